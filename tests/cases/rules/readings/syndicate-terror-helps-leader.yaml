before:
  to_act: Syndicate
  players: [26July]
  available: {casinos: 0}
  spaces:
    Havana: Active Opposition
    Oriente: Active Opposition
    Matanzas: Active Support, 1 Syndicate Guerrilla
    La Habana: 1 Syndicate Guerrilla, 1 Closed Casino, 1 Cash on Syndicate
    Cigar EC: 1 Police
after:
  resources: {Syndicate: 14}
  Matanzas: -1 Underground Syndicate, +1 Active Syndicate, Active Support -> Passive Support, +1 Terror
