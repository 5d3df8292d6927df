before:
  players: [26July, DR, Syndicate]
  card: Propaganda
  aid: 0
  resources: {Govt: 0}
  spaces:
    Havana: 3 Troops, 1 Police, 2 Closed Casinos
    Santiago de Cuba: 1 Police
    Camagüey City: 1 Police
after:
  resources: {Govt: 8}
  us_alliance: Reluctant
  spaces:
    Havana: 2 Troops, 1 Police, 2 Casinos
    Santiago de Cuba: 1 Police, 1 Troops
