before:
  players: [Govt]
  to_act: 26July
  card: Alberto Bayo
  spaces:
    Oriente: Active Support, 1 26July Base
    Sierra Maestra: 1 26July Base
after:
  spaces: {Sierra Maestra: +4 26July Guerrillas}
