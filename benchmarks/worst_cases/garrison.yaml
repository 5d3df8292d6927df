# Every EC and City wants cubes, and six Provinces have equal stacks to give.
# No cube or Base is Available, so Train's arrow leads to Garrison.
to_act: Govt
resources: {Govt: 30}
spaces:
  Pinar del Río: 3 Troops, 2 Police
  La Habana: 2 Troops, 3 Police
  Matanzas: 2 Troops, 2 Police
  Las Villas: 3 Troops, 2 Police
  Camagüey Province: 2 Troops, 3 Police
  Oriente: 3 Troops, 3 Police
  Cigar EC: 2 26July Guerrillas
  Factory EC: 2 DR Guerrillas
  Sugar Cane EC: 2 26July Guerrillas
  Havana: 4 Active DR, 1 Govt Base
  Camagüey City: 2 Active DR
  Santiago de Cuba: 4 Active 26July, 1 Govt Base
