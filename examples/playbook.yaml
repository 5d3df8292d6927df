# Cards 1-13 of a solitaire game, as one record. Check it with: cubalibre verify examples/playbook.yaml
source: Cuba Libre Playbook, 3rd printing (GMT Games, 2018), 1-Player Example of Play by Örjan Ariander
start: {setup: standard, players: [26July]}
turns:
  # Card 1
  - card: Escapade
    faction: DR
    note: Unshaded Event. Oriente and Camagüey Province tie.
    after:
      Oriente: +1 Underground DR Guerrilla, +1 DR Base
  - card: Escapade
    faction: Govt
    note: Sweep in Havana, La Habana, Santiago and Camagüey Province (tied with Sierra Maestra); Air Strike in La Habana.
    moves:
      - 3 Troops Havana -> La Habana
      - 2 Troops Las Villas -> Camagüey Province
    after:
      La Habana: -1 Underground 26July Guerrilla
      Havana: -2 Underground DR Guerrillas, +2 Active DR Guerrillas
      Camagüey Province: -1 Underground DR Guerrilla, +1 Active DR Guerrilla
      Santiago de Cuba: -1 Underground 26July Guerrilla, +1 Active 26July Guerrilla
      Govt Resources: 15 -> 7

  # Card 2
  - card: Eloy Gutiérrez Menoyo
    faction: Syndicate
    note: "Shaded Event: any space with a DR Guerrilla ties."
    after:
      Camagüey Province: -1 Active DR Guerrilla, +1 Underground Syndicate Guerrilla
  - card: Eloy Gutiérrez Menoyo
    faction: 26July
    note: Rally in Sierra Maestra (4), Las Villas, Santiago and Matanzas; Infiltrate replaces a Police in Santiago.
    after:
      Matanzas: +1 Underground 26July Guerrilla
      Las Villas: +1 Underground 26July Guerrilla
      Sierra Maestra: +4 Underground 26July Guerrillas
      Santiago de Cuba: -1 Police, +2 Underground 26July Guerrillas
      26July Resources: 10 -> 6

  # Card 3
  - card: Anastasia
    faction: DR
    note: Rally at the Oriente Base and in 1 random space; Subvert Oriente.
    after:
      Las Villas: +1 Underground DR Guerrilla
      Oriente: +3 Underground DR Guerrillas, Passive Opposition -> Neutral
  - card: Anastasia
    faction: Govt
    note: Train in Santiago; Base in Camagüey Province (tied with La Habana); Transport from Santiago to Pinar del Río.
    moves:
      - 3 Troops Santiago de Cuba -> Pinar del Río
    after:
      Camagüey Province: -2 Troops, +1 Govt Base
      Santiago de Cuba: +2 Troops, +2 Police
      Govt Resources: 7 -> 3

  # Card 4
  - card: Ambassador Smith
    faction: Syndicate
    note: Shaded Event.
    after:
      Syndicate Resources: 15 -> 24
      Aid: 15 -> 24
  - card: Ambassador Smith
    faction: 26July
    note: "Rally: Bases in Sierra Maestra and Santiago, 1 Guerrilla in Las Villas; Infiltrate replaces the Troop there."
    after:
      Las Villas: -1 Troop, +2 Underground 26July Guerrillas
      Sierra Maestra: -2 Underground 26July Guerrillas, +1 26July Base
      Santiago de Cuba: -1 Underground 26July Guerrilla, -1 Active 26July Guerrilla, +1 26July Base
      26July Resources: 6 -> 3

  # Card 5
  - card: Sierra Maestra Manifesto
    faction: DR
    note: Every Faction places 2 pieces. The player picks Las Villas; DR goes where 2 Bases fit. DR stays Eligible.
    after:
      La Habana: +1 Police, +1 Govt Base
      Havana: +2 DR Bases, +2 Underground Syndicate Guerrillas
      Las Villas: +1 Underground 26July Guerrilla, +1 26July Base
  - card: Sierra Maestra Manifesto
    faction: Govt
    note: "Resources pay for 1 space: Camagüey Province (tied with Havana). Transport 1 Troop to Matanzas."
    moves:
      - 1 Troop Camagüey City -> Matanzas
    after:
      Camagüey Province: +2 Troops, +2 Police
      Govt Resources: 3 -> 1

  # Card 6
  - card: Larrazábal
    faction: 26July
    note: "Operation only: Rally in Santiago (4) and Matanzas."
    after:
      Matanzas: +1 Underground 26July Guerrilla
      Santiago de Cuba: +4 Underground 26July Guerrillas
      26July Resources: 3 -> 1
  - card: Larrazábal
    faction: Syndicate
    note: Rally at the unguarded Casinos; Profit in 2 of 3 tied spaces.
    after:
      Pinar del Río: +1 Underground Syndicate Guerrilla
      La Habana: +1 Underground Syndicate Guerrilla, +1 Cash on Underground Syndicate Guerrilla
      Havana: +1 Cash on Underground Syndicate Guerrilla
      Syndicate Resources: 24 -> 22

  # Card 7
  - card: Propaganda
    note: Cash buys Casinos; 4 Civic Actions; the player Agitates in Matanzas and Las Villas; Expat Base; Redeploy; Reset.
    moves:
      - 2 Police Havana -> Pinar del Río
      - 1 Police Santiago de Cuba -> Pinar del Río
      - 1 Troop Pinar del Río -> Camagüey Province
      - 2 Troops Pinar del Río -> Camagüey City
      - 1 Troop Matanzas -> Camagüey City
    after:
      La Habana: +1 Open Casino, Passive Support -> Active Support, -1 Cash on Underground Syndicate Guerrilla
      Havana: +2 Underground DR Guerrillas, -2 Active DR Guerrillas, +1 Open Casino, -1 Cash on Underground Syndicate Guerrilla
      Matanzas: Passive Opposition -> Active Opposition
      Las Villas: Neutral -> Active Opposition
      Camagüey Province: Passive Opposition -> Active Support
      Oriente: -2 Underground DR Guerrillas, +1 DR Base
      Govt Resources: 1 -> 21
      26July Resources: 1 -> 2
      DR Resources: 5 -> 8
      Syndicate Resources: 22 -> 24
      Aid: 24 -> 14
      US Alliance: Firm -> Reluctant

  # Card 8
  - card: Pact of Caracas
    faction: 26July
    note: Capability; 26July stays Eligible.
    after:
      Capabilities: +Pact of Caracas
  - card: Pact of Caracas
    faction: DR
    note: Terror in Havana. The Pact bars Las Villas; too many Police to Assassinate.
    after:
      Havana: -1 Underground DR Guerrilla, +1 Active DR Guerrilla, Active Support -> Passive Support, +1 Terror
      DR Resources: 8 -> 7

  # Card 9
  - card: Sánchez Mosquera
    faction: Govt
    note: "Shaded Event: Momentum."
    after:
      Momentum: +Sánchez Mosquera
  - card: Sánchez Mosquera
    faction: 26July
    note: Terror in Santiago; Kidnap from the Government, die 5.
    after:
      Santiago de Cuba: -1 Underground 26July Guerrilla, +1 Active 26July Guerrilla, Neutral -> Passive Opposition, +1 Terror
      Govt Resources: 21 -> 16
      26July Resources: 2 -> 6

  # Card 10
  - card: MAP
    faction: Syndicate
    note: March to both reachable empty ECs (Pinar del Río tied with La Habana as origin); Profit.
    moves:
      - 1 Underground Syndicate Guerrilla Pinar del Río -> Cigar EC
      - 1 Underground Syndicate Guerrilla Camagüey Province -> Factory EC
    after:
      La Habana: +1 Cash on Underground Syndicate Guerrilla
      Havana: +1 Cash on Underground Syndicate Guerrilla
  - card: MAP
    faction: DR
    note: Rally at both Base spaces, Oriente first by tie; Subvert Oriente.
    after:
      Havana: +6 Underground DR Guerrillas
      Oriente: +4 Underground DR Guerrillas

  # Card 11
  - card: Operation Fisherman
    faction: 26July
    note: Unshaded Event, with a Base and a Guerrilla taken off Las Villas.
    after:
      Pinar del Río: +1 Underground 26July Guerrilla, +1 26July Base
      Las Villas: -1 Underground 26July Guerrilla, -1 26July Base
  - card: Operation Fisherman
    faction: Govt
    note: Train in Santiago (tied with Havana); no Civic Action, as it would shift nothing; Transport to Pinar del Río.
    moves:
      - 3 Troops Camagüey City -> Pinar del Río
    after:
      Santiago de Cuba: +2 Troops, +2 Police
      Govt Resources: 16 -> 13

  # Card 12
  - card: Batista Flees
    faction: Syndicate
    note: Rally in Pinar del Río; Profit there and in La Habana (tied with Havana).
    after:
      Pinar del Río: +1 Underground Syndicate Guerrilla, +1 Cash on Underground Syndicate Guerrilla
      La Habana: +1 Cash on Underground Syndicate Guerrilla
      Syndicate Resources: 24 -> 23
  - card: Batista Flees
    faction: DR
    note: No Control to take, so 5 March from Oriente toward Havana; Subvert Oriente.
    moves:
      - 5 Underground DR Guerrillas Oriente -> Camagüey Province
    after:
      Camagüey Province: -5 Underground DR Guerrillas, +5 Active DR Guerrillas
      DR Resources: 7 -> 8

  # Card 13
  - card: Santo Trafficante Jr
    next_card: Coup
    faction: 26July
    note: Attack with Ambush in Pinar del Río removes 2 Police; the new Guerrilla is taken off Las Villas.
    after:
      Pinar del Río: -2 Police, +1 Active 26July Guerrilla
      Las Villas: -1 Underground 26July Guerrilla
      26July Resources: 6 -> 5
  - card: Santo Trafficante Jr
    next_card: Coup
    faction: Govt
    note: "Train is impossible, so Garrison. Cubes are 2 short: Santiago goes without (tied with Havana). Air Strike."
    moves:
      - 1 Police Santiago de Cuba -> Cigar EC
      - 1 Police Santiago de Cuba -> Factory EC
      - 1 Police Camagüey Province -> Havana
      - 1 Police Camagüey City -> Havana
      - 3 Troops Pinar del Río -> Havana
      - 3 Troops La Habana -> Havana
      - 2 Troops Camagüey Province -> Havana
      - 1 Troop Camagüey Province -> Camagüey City
    after:
      Pinar del Río: -1 Active 26July Guerrilla
      Cigar EC: -1 Underground Syndicate Guerrilla, +1 Active Syndicate Guerrilla
      Factory EC: -1 Underground Syndicate Guerrilla, +1 Active Syndicate Guerrilla
      Govt Resources: 13 -> 10
