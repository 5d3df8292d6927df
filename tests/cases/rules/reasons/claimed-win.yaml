before:
  players: [26July]
  card: Propaganda
  spaces: {Havana: Active Opposition, Oriente: Active Opposition}
after: {game_over: check}
