# Civic Action has eight spaces to choose among; then all thirty cubes are in the Redeploy.
card: Propaganda
aid: 40
resources: {Govt: 20}
spaces:
  Pinar del Río: 2 Troops, 1 Police, 1 Terror
  La Habana: 2 Troops, 1 Police, 1 Govt Base
  Havana: Passive Opposition, 1 Troop, 4 Police, 2 Terror
  Matanzas: 2 Troops, 1 Police, 1 DR Guerrilla
  Las Villas: 2 Troops, 1 Police, 1 Govt Base, 1 Terror
  Camagüey Province: 2 Troops, 1 DR Guerrilla
  Camagüey City: 1 Troop, 3 Police
  Oriente: 2 Troops, 1 Police, 1 26July Guerrilla, 1 Terror
  Santiago de Cuba: 1 Troop, 3 Police
  Cigar EC: 1 26July Guerrilla
  Factory EC: 2 26July Guerrillas
  Sugar Cane EC: 1 26July Guerrilla
