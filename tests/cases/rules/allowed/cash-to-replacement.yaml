note: "4.5.2: Cash may be passed on as its carrier is replaced."
before:
  players: [Govt, 26July, DR, Syndicate]
  card: Eloy Gutiérrez Menoyo
  spaces: {Matanzas: "1 Syndicate Guerrilla, 1 Cash"}
after:
  Matanzas: 2 DR Guerrillas, 1 Cash
