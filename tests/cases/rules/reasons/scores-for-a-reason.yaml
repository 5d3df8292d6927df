before:
  setup: standard
  to_act: Syndicate
  resources: {Syndicate: 22}
  spaces:
    Pinar del Rio: Active Support, 2 casinos, 2 Syndicate guerrillas, 1 cash
    La Habana: Neutral, 1 casino, 1 Syndicate, 3 M26
    Havana: Active Support, 6 troops, 4 police, 1 casino, 1 syndicate guerrilla, 2 DR
    Oriente: Neutral, 1 closed casino, 1 syndicate guerrilla
after:
  Pinar: +1 cash on syndicate
  Havana: +1 cash on syndicate
  moves: [1 Syndicate La Habana -> Cigar, 1 Syndicate Oriente -> Sugar]
