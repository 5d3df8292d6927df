before:
  players: [Govt, 26July, DR, Syndicate]
  to_act: DR
  spaces: {Oriente: "Passive Opposition, 3 DR Guerrillas, 1 DR Base"}
after:
  Matanzas: +1 DR Guerrilla
  Oriente: Neutral
  DR Resources: 6
