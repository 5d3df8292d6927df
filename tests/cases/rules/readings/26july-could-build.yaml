before:
  to_act: 26July
  available: {m26_guerrillas: 2}
  spaces:
    Oriente: Active Opposition, 3 Active 26July, 1 26July Base, 1 Troop
after:
  resources: {26July: 8}
  Oriente: Active Opposition, 4 26July Guerrillas, 1 26July Base
  Matanzas: +1 26July Guerrilla
