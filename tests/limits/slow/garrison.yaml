players: [26July, DR, Syndicate]
to_act: Govt
us_alliance: Embargoed
aid: 6
capabilities: [Guantánamo Bay, El Che, Pact of Caracas, Raúl, Morgan, The Guerrilla Life, Mafia Offensive, Santo Trafficante Jr]
momentum: [Armored Cars]
resources: {Govt: 7, 26July: 23, DR: 49, Syndicate: 15}
spaces:
  Pinar del Río: {support: Neutral, troops: 14, police: 2, m26_underground: 1, dr_active: 1, open_casinos: 2}
  Cigar EC: {dr_active: 2}
  La Habana: {support: Active Opposition, troops: 1, m26_underground: 1, m26_bases: 1, dr_active: 1, dr_bases: 1}
  Havana: {support: Active Opposition, police: 2, m26_underground: 1, dr_active: 1, syndicate_underground: 1, cash: {syndicate_underground: 1}}
  Matanzas: {support: Active Opposition, police: 2, m26_underground: 1, m26_bases: 1, dr_active: 1, dr_bases: 1, syndicate_underground: 2}
  Las Villas: {support: Active Opposition, m26_underground: 1, m26_bases: 1, dr_active: 2}
  Factory EC: {dr_active: 1}
  Camagüey Province: {support: Active Opposition, police: 2, m26_underground: 1, dr_active: 1}
  Camagüey City: {support: Active Opposition, m26_underground: 1, dr_active: 1, dr_bases: 1, syndicate_underground: 1}
  Oriente: {support: Active Opposition, police: 2, m26_underground: 1, m26_bases: 1, dr_active: 1, dr_bases: 1, syndicate_underground: 1}
  Sugar Cane EC: {dr_active: 1, cash: {dr_active: 1}}
  Sierra Maestra: {support: Active Opposition, police: 2, govt_bases: 1, m26_underground: 1, dr_active: 1, syndicate_underground: 1}
  Santiago de Cuba: {support: Active Opposition, police: 3, govt_bases: 1, m26_underground: 1, dr_active: 1}
