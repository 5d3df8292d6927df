before:
  players:
  - Govt
  - 26July
  - DR
  - Syndicate
  to_act: Govt
  card: Sinatra
  available:
    casinos: 0
  spaces:
    Havana: 1 Police
after:
  Havana: +1 Open Casino, +1 Cash on Police
