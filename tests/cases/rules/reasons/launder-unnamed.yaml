before:
  players:
  - Govt
  - 26July
  - DR
  - Syndicate
  to_act: Govt
  spaces:
    Oriente: 4 Troops, 2 26July Guerrillas, 1 Cash on Troops
after:
  Oriente: 4 Troops
  resources:
    Govt: 13
