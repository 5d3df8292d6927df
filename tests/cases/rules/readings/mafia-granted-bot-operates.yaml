before:
  players: [Govt]
  to_act: Govt
  card: Mafia Offensive
  spaces: {Havana: "Active Support, 1 DR Guerrilla"}
after:
  spaces: {Havana: "Passive Support, 1 Active DR, 1 Terror"}
