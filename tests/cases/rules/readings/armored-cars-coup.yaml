before:
  players: [Govt, 26July, DR, Syndicate]
  card: Coup
  momentum: [Armored Cars]
  spaces: {Havana: 5 Troops, Santiago: "1 Troop, 3 DR Guerrillas"}
after:
  moves: [2 Troops Havana -> Santiago]
  Santiago: -3 DR Guerrillas
  us_alliance: Reluctant
