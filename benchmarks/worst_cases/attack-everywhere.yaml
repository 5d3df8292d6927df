# 26July has every Guerrilla out, all but one Active, and Govt pieces to Attack in four spaces.
to_act: 26July
resources: {26July: 3}
spaces:
  Havana: Active Support, 5 Active 26July Guerrillas, 2 Troops, 2 Police, 1 Open Casino, 2 DR Guerrillas
  Las Villas: Active Support, 4 Active 26July Guerrillas, 2 Troops, 2 Police, 1 Govt Base
  Oriente: Active Support, 4 Active 26July Guerrillas, 2 Troops, 2 Police, 1 Govt Base
  Sierra Maestra: Active Opposition, 1 Active 26July Guerrilla, 1 26July Guerrilla, 2 Troops, 2 Police
