before:
  players: [26July]
  card: Propaganda
  capabilities: [Pact of Caracas]
  aid: 0
  resources: {Govt: 0}
  spaces:
    Havana: Active Opposition
    Las Villas: Active Opposition
    Matanzas: 2 DR Bases
after:
  resources: {Govt: 8, DR: 6}
  us_alliance: Reluctant
  capabilities: []
  spaces: {Matanzas: empty, Oriente: 1 DR Guerrilla}
