before:
  players: [Govt, 26July, DR, Syndicate]
  to_act: DR
  capabilities: [Morgan]
  spaces: {Matanzas: 2 DR Guerrillas, La Habana: "Active Support, 4 Troops"}
after:
  moves: [2 DR Guerrillas Matanzas -> Havana]
  DR Resources: 4
