# The Govt bot's Sweep and Assault, recorded with a DR Guerrilla and a Casino that no Sweep places.
before:
  to_act: Govt
  us_alliance: Embargoed
  aid: 5
  capabilities: [Guantánamo Bay, El Che, Pact of Caracas, Raúl, Morgan, The Guerrilla Life, Mafia Offensive, Santo Trafficante Jr]
  momentum: [Rolando Masferrer]
  resources: {Govt: 49, 26July: 39, DR: 49, Syndicate: 39}
  spaces:
    Pinar del Río: {support: Passive Support, police: 1, m26_underground: 1, syndicate_active: 1}
    Cigar EC: {police: 2, m26_underground: 1, cash: {police: 1}}
    La Habana: {support: Passive Support, troops: 1, police: 1, m26_underground: 1, dr_bases: 1, cash: {m26_underground: 1}}
    Havana: {support: Passive Opposition, troops: 2, police: 2, m26_underground: 1, syndicate_active: 1, cash: {m26_underground: 1}}
    Matanzas: {support: Active Opposition, troops: 1, m26_underground: 1, dr_underground: 1, dr_bases: 1, cash: {troops: 1}}
    Las Villas: {support: Passive Support, troops: 2, police: 1, m26_underground: 1, closed_casinos: 1}
    Factory EC: {police: 1, m26_underground: 1}
    Camagüey Province: {support: Passive Support, troops: 2, m26_underground: 1, m26_bases: 1, dr_bases: 1, syndicate_active: 1}
    Camagüey City: {support: Passive Support, troops: 2, police: 1, m26_underground: 1}
    Oriente: {support: Passive Support, troops: 3, police: 1, govt_bases: 2, m26_underground: 1, syndicate_active: 1}
    Sugar Cane EC: {police: 1, m26_underground: 1, m26_active: 1}
    Sierra Maestra: {support: Passive Support, troops: 1, police: 2, m26_underground: 1, dr_bases: 1, syndicate_active: 1}
    Santiago de Cuba: {support: Passive Support, troops: 1, police: 1, m26_underground: 1, syndicate_active: 1, closed_casinos: 1}
after:
  first_eligible: Govt
  first_eligible_did: op+special
  us_alliance: Embargoed
  aid: 5
  capabilities: [Guantánamo Bay, El Che, Pact of Caracas, Raúl, Morgan, The Guerrilla Life, Mafia Offensive, Santo Trafficante Jr]
  momentum: [Rolando Masferrer]
  resources: {Govt: 41, 26July: 39, DR: 49, Syndicate: 39}
  spaces:
    Pinar del Río: {support: Passive Support, troops: 1, police: 1, m26_active: 1, syndicate_active: 1, closed_casinos: 1}
    Cigar EC: {police: 2, m26_underground: 1, cash: {police: 1}}
    La Habana: {support: Passive Support, police: 1, m26_underground: 1, dr_bases: 1, cash: {m26_underground: 1}}
    Havana: {support: Passive Opposition, troops: 2, police: 2, m26_underground: 1, syndicate_active: 1, cash: {m26_underground: 1}}
    Matanzas: {support: Active Opposition, troops: 1, m26_underground: 1, dr_underground: 2, dr_bases: 1, cash: {troops: 1}}
    Las Villas: {support: Passive Support, troops: 2, police: 1, m26_underground: 1, closed_casinos: 1}
    Factory EC: {police: 1, m26_underground: 1}
    Camagüey Province: {support: Passive Support, troops: 5, m26_active: 1}
    Camagüey City: {support: Passive Support, troops: 2, police: 1, m26_underground: 1}
    Oriente: {support: Passive Support, police: 1, govt_bases: 2, m26_underground: 1, syndicate_active: 1}
    Sugar Cane EC: {police: 1, m26_underground: 1, m26_active: 1}
    Sierra Maestra: {support: Passive Support, troops: 1, police: 2, m26_underground: 1, dr_bases: 1, syndicate_active: 1}
    Santiago de Cuba: {support: Passive Support, troops: 1, police: 1, m26_underground: 1, syndicate_active: 1, closed_casinos: 1}
