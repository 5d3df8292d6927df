before:
  players: [Govt]
  to_act: 26July
  card: Mafia Offensive
  spaces:
    Havana: Active Support, 1 Syndicate Guerrilla
    La Habana: Passive Support, 1 Syndicate Guerrilla
after:
  spaces: {La Habana: "Neutral, 1 Active Syndicate, 1 Terror"}
