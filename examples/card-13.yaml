# Card 13 of the 1-Player Example of Play by Örjan Ariander, in GMT's Cuba Libre Playbook.
players: [26July]
card: Santo Trafficante Jr
next_card: Coup
to_act: Govt
first_eligible: 26July
first_eligible_did: op+special
ineligible: [DR, Syndicate]
propaganda_played: 1
us_alliance: Reluctant
aid: 14
capabilities: [Pact of Caracas]
momentum: [Sánchez Mosquera]
resources: {Govt: 13, 26July: 5, DR: 8, Syndicate: 23}
spaces:
  Pinar del Río: Active Support, 3 Troops, 1 Police, 1 26July Guerrilla, 1 Active 26July Guerrilla, 1 26July Base, 1 Syndicate Guerrilla, 1 Casino, 1 Cash on Syndicate
  Cigar EC: 1 Syndicate Guerrilla
  La Habana: Active Support, 3 Troops, 1 Police, 1 Govt Base, 1 Syndicate Guerrilla, 2 Casinos, 2 Cash on Syndicate
  Havana: Passive Support, 3 Troops, 2 Police, 7 DR Guerrillas, 1 Active DR Guerrilla, 2 DR Bases, 2 Syndicate Guerrillas, 2 Casinos, 1 Cash on Syndicate, 1 Terror
  Matanzas: Active Opposition, 2 26July Guerrillas
  Las Villas: Active Opposition, 2 26July Guerrillas, 1 DR Guerrilla
  Factory EC: 1 Syndicate Guerrilla
  Camagüey Province: Active Support, 3 Troops, 2 Police, 1 Govt Base, 5 Active DR Guerrillas
  Camagüey City: Passive Support, 2 Police
  Oriente: Neutral, 1 DR Guerrilla, 2 DR Bases
  Sierra Maestra: Active Opposition, 4 26July Guerrillas, 2 26July Bases
  Santiago de Cuba: Passive Opposition, 3 Troops, 4 Police, 4 26July Guerrillas, 1 Active 26July Guerrilla, 1 26July Base, 1 Terror
