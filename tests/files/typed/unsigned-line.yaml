before:
  faction: Government
  alliance: reluctant
  aid: 8
  resources: {Govt: 18, M26: 7, DR: 4, Syn: 12}
  players: M26
  spaces:
    Pinar: active support, 1 casino, 1 Syn guerrilla, 1 cash
    Havana: active support, 5 troops, 4 police, 3 DR, 1 casino
    Las Villas: neutral, 3 troops, 2 underground DR, 1 DR base
    Camaguey Prov: passive opposition, 1 DR
    Camaguey City: passive support, 1 troop, 2 police
    Oriente: active opposition, 3 26July, 1 26July base, terror
    Sierra: active opp, 4 26J, 2 26J bases
    Santiago: 2 troops and 2 police, 1 active M26
after:
  resources: {Govt: 9}
  Havana: 3 Active DR
  Las Villas: -2 underground DR, +2 active DR
  Sierra: -2 underground M26, +1 active M26
  moves: [2 troops Santiago -> Sierra]
