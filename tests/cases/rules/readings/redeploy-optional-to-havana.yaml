before:
  players: [Govt, 26July, DR, Syndicate]
  card: Propaganda
  spaces: {Santiago: "2 Troops, 2 DR Guerrillas"}
after:
  moves: [2 Troops Santiago -> Havana]
  resources: {Govt: 38, DR: 6}
  aid: 5
  us_alliance: Reluctant
