before:
  players: [Govt, 26July, DR, Syndicate]
  to_act: Govt
  momentum: [MAP]
  spaces: {Havana: "3 Troops, 1 Cash", Matanzas: "1 Troop, 1 DR Guerrilla", Oriente: 1 Active 26July}
after:
  Havana: -1 Cash
  Matanzas: -1 DR Guerrilla
  Oriente: -1 Active 26July
  Govt Resources: 13
