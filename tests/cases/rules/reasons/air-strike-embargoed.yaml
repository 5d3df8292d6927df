before:
  players:
  - Govt
  - 26July
  - DR
  - Syndicate
  to_act: Govt
  us_alliance: Embargoed
  spaces:
    Las Villas: 1 Troop, 1 Active 26July
after:
  Las Villas: 1 Troop
  resources:
    Govt: 11
