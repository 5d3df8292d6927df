before:
  players: [Govt, 26July, DR, Syndicate]
  setup: standard
  card: Sierra Maestra Manifesto
after:
  Sierra Maestra: +2 26July Guerrillas
  Havana: +1 DR Guerrilla
