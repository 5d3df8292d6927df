before:
  to_act: DR
  capabilities: [Morgan]
  available: {dr_guerrillas: 0, dr_bases: 0}
  spaces:
    Oriente: 4 DR Guerrillas
    Camagüey Province: 3 Police
    Las Villas: 3 Police
    Camagüey City: 3 Police
    Sierra Maestra: 3 Police
    Santiago de Cuba: 3 Police
after:
  resources: {DR: 6}
  moves: [3 Underground DR Guerrillas Oriente -> Camagüey Province]
