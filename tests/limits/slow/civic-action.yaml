card: Propaganda
propaganda_played: 3
us_alliance: Firm
aid: 15
resources: {Govt: 49, 26July: 0, DR: 0, Syndicate: 0}
spaces:
  Pinar del Río: {support: Active Opposition, troops: 1, police: 1}
  La Habana: {support: Active Opposition, troops: 1, police: 1}
  Matanzas: {support: Active Opposition, troops: 1, police: 1}
  Las Villas: {support: Active Support, troops: 1, police: 1}
  Camagüey Province: {support: Active Opposition, troops: 1, police: 1}
  Camagüey City: {support: Active Opposition, troops: 1, police: 1}
  Oriente: {support: Active Support, troops: 1, police: 1}
  Sierra Maestra: {support: Active Opposition, troops: 1, police: 1}
  Santiago de Cuba: {support: Active Opposition, troops: 1, police: 1}
