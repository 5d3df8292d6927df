before:
  players: [Govt, 26July, DR, Syndicate]
  card: Eulogio Cantillo
  momentum: [Armored Cars]
  spaces: {Havana: 5 Troops, Matanzas: "1 Troop, 3 Active DR"}
after:
  moves: [2 Troops Havana -> Matanzas]
  Matanzas: -3 Active DR
