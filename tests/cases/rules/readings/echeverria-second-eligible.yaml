start: {setup: standard, players: [Govt, 26July, DR, Syndicate], ineligible: [DR]}
turns:
  - card: Echeverría
    faction: Govt
    after: {Havana: Active Support -> Neutral, Oriente: +2 DR Guerrillas}
  - card: Echeverría
    faction: DR
    after: {Oriente: +1 DR Guerrilla, DR Resources: 4}
