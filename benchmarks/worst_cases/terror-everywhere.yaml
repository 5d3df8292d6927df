# 26July can Terrorise all thirteen spaces, and can't pay for them all.
to_act: 26July
resources: {26July: 7}
spaces:
  Pinar del Río: Passive Support, 1 26July Guerrilla, 1 Open Casino
  La Habana: Passive Support, 1 26July Guerrilla, 1 Open Casino
  Havana: Passive Support, 2 26July Guerrillas, 1 Open Casino
  Matanzas: Passive Support, 1 26July Guerrilla
  Las Villas: Passive Support, 1 26July Guerrilla
  Camagüey Province: Passive Support, 1 26July Guerrilla
  Camagüey City: Passive Support, 1 26July Guerrilla
  Oriente: Passive Support, 1 26July Guerrilla
  Sierra Maestra: Passive Support, 2 26July Guerrillas
  Santiago de Cuba: Passive Support, 1 26July Guerrilla
  Cigar EC: 1 26July Guerrilla
  Factory EC: 1 26July Guerrilla
  Sugar Cane EC: 1 26July Guerrilla
