to_act: Govt
us_alliance: Reluctant
aid: 15
capabilities: [Guantánamo Bay, Pact of Caracas, Mafia Offensive, Santo Trafficante Jr]
momentum: [S.I.M., Rolando Masferrer, MAP]
resources: {Govt: 11, 26July: 27, DR: 48, Syndicate: 42}
spaces:
  Pinar del Río: {support: Active Opposition, troops: 2, police: 1, m26_bases: 2, dr_underground: 1, cash: {dr_underground: 1}}
  La Habana: {support: Neutral, troops: 2, police: 2, m26_active: 1, m26_bases: 1, dr_underground: 1, syndicate_active: 1}
  Havana: {support: Neutral, police: 1, m26_active: 1, cash: {m26_active: 1}}
  Matanzas: {support: Passive Opposition, troops: 1, police: 2, m26_bases: 1, dr_underground: 2}
  Las Villas: {support: Passive Opposition, troops: 2, govt_bases: 1, m26_active: 1, dr_underground: 1, syndicate_active: 1}
  Factory EC: {syndicate_active: 1, cash: {syndicate_active: 1}}
  Camagüey Province: {support: Neutral, police: 1, m26_active: 2, dr_underground: 1, syndicate_active: 1, closed_casinos: 1}
  Camagüey City: {support: Passive Opposition, troops: 2, m26_active: 2, dr_underground: 1, dr_active: 1, dr_bases: 1}
  Oriente: {support: Neutral, troops: 1, police: 1, dr_underground: 1, open_casinos: 1}
  Sugar Cane EC: {syndicate_active: 2}
  Sierra Maestra: {support: Neutral, police: 2, m26_active: 1, dr_underground: 1, cash: {m26_active: 1}}
  Santiago de Cuba: {support: Neutral, troops: 1, police: 1, m26_active: 1, dr_underground: 1}
