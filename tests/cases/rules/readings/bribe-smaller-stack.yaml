before:
  to_act: Syndicate
  available: {cash: 0}
  spaces:
    Havana: 1 Casino, 6 Police, 2 26July Guerrillas
    Santiago de Cuba: 1 Casino, 1 Syndicate Guerrilla, 4 Police, 1 26July Guerrilla
after:
  resources: {Syndicate: 11}
  Havana: +1 Syndicate Guerrilla
  Santiago de Cuba: -1 Underground 26July
