before:
  to_act: DR
  available: {dr_guerrillas: 0, dr_bases: 0}
  spaces:
    Camagüey Province: 5 DR Guerrillas
    Sierra Maestra: 4 DR Guerrillas
    Oriente: 2 Troops
    Las Villas: 8 Troops
after:
  resources: {DR: 6}
  moves: [3 Underground DR Guerrillas Camagüey Province -> Oriente, 3 Underground DR Guerrillas Sierra Maestra -> Oriente]
