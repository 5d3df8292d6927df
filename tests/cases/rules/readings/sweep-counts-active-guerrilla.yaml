before:
  players: [Govt, 26July, DR, Syndicate]
  to_act: Govt
  spaces: {Matanzas: "2 Troops, 2 26July Guerrillas, 1 Active 26July"}
after:
  Matanzas: -1 Underground 26July, +1 Active 26July
  Govt Resources: 13
