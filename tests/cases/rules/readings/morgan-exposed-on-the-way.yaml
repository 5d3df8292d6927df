before:
  players: [Govt, 26July, DR, Syndicate]
  to_act: DR
  capabilities: [Morgan]
  spaces: {Matanzas: 2 DR Guerrillas, La Habana: "Active Support, 4 Troops"}
after:
  Matanzas: -2 DR Guerrillas
  Havana: +2 Active DR
  DR Resources: 4
