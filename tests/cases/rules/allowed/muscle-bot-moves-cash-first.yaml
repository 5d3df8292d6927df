note: "8.1.2, last bullet: a bot moving cubes to a City or Province moves Cash first. Govt is a bot too and shifts nothing by choice, so the Syndicate's Muscle takes the Troop with the Cash."
before:
  players: [26July]
  to_act: Syndicate
  available: {cash: 0}
  spaces:
    Havana: 4 Troops, 1 Cash on Troops
    Matanzas: 1 Casino, 3 26July Guerrillas
after:
  resources: {Syndicate: 14}
  spaces:
    Havana: 2 Troops
    Matanzas: 1 Casino, 3 26July Guerrillas, 1 Syndicate Guerrilla, 2 Troops, 1 Cash on Troops
