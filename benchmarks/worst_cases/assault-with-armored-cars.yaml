# Armored Cars lets any spare Troop join any Assault, and there are targets everywhere.
to_act: Govt
momentum: [Armored Cars]
resources: {Govt: 30}
spaces:
  Pinar del Río: 1 Troop, 2 Active 26July, 2 Active DR, 1 26July Base
  La Habana: 1 Troop, 2 Active 26July, 2 Active DR, 1 DR Base
  Matanzas: 1 Troop, 2 Active 26July, 2 Active DR, 1 26July Base
  Las Villas: 1 Troop, 2 Active 26July, 2 Active DR, 1 DR Base
  Camagüey Province: 1 Troop, 2 Active 26July, 2 Active DR, 1 26July Base
  Oriente: 1 Troop, 2 Active 26July, 2 Active DR, 1 DR Base
  Havana: Active Support, 3 Troops, 5 Police
  Camagüey City: Active Support, 3 Troops, 5 Police
  Santiago de Cuba: Active Support, 3 Troops, 5 Police
