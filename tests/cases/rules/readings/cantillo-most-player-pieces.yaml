before:
  players: [Syndicate]
  to_act: Govt
  card: Eulogio Cantillo
  spaces:
    Havana: 4 Troops, 2 Casinos
    Matanzas: 2 Troops, 1 DR Guerrilla
after:
  spaces: {Havana: "4 Troops, 2 Closed Casinos"}
