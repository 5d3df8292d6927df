# S.I.M. lets Police Sweep too, so every neighbour has two kinds of cube to give.
to_act: Govt
momentum: [S.I.M.]
resources: {Govt: 30}
spaces:
  Pinar del Río: 3 Troops, 3 Police
  La Habana: Passive Support, 5 26July Guerrillas, 2 DR Guerrillas
  Havana: Active Support, 3 Troops, 3 Police
  Matanzas: 3 Troops, 3 Police
  Las Villas: Passive Support, 4 DR Guerrillas
  Camagüey Province: Passive Support, 3 26July Guerrillas, 2 DR Guerrillas
  Camagüey City: Active Support, 2 Troops, 2 Police
  Oriente: 2 Troops, 2 Police
  Santiago de Cuba: Active Support, 2 Troops, 2 Police
