before:
  players:
  - Govt
  - 26July
  - DR
  - Syndicate
  to_act: 26July
  spaces:
    Matanzas: 1 26July Guerrilla
after:
  moves:
  - 1 26July Guerrilla Matanzas -> Camagüey Province
  resources:
    26July: 8
