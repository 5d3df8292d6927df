format: 2
start:
  setup: standard
  players: [Govt, 26July, DR, Syndicate]
  spaces: {Havana: +1 Cash on Police}
turns:
  - {card: Armored Cars, faction: Govt, pass: true, after: {Total Support: 16}}
  - gift: {Havana: "-1 Cash on Police, +1 Cash on Troops"}
  - card: Armored Cars
    faction: 26July
    operation: Rally
    special_activity: none
    after:
      Oriente: +1 26July Guerrilla
      26July Resources: 9
      Total Support: 16 # 2
  - adjustment: {aid: 12, ineligible: [DR]}
    note: DR had acted on the card before
  - {card: Armored Cars, faction: Syndicate, pass: true}
  - card: Coup
    faction: Govt
    pass: true
    after:
      Total Support: 16 # 4
