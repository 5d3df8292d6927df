before:
  players:
  - Govt
  - 26July
  - DR
  - Syndicate
  to_act: Govt
  card: Eulogio Cantillo
  spaces:
    Cigar EC: 2 Troops, 1 26July Guerrilla
    Havana: 1 Troop
after:
  Cigar EC: 2 Troops
