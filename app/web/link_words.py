"""zlib's preset dictionary for links of version 1. Changing one letter would break every link ever posted."""

WORDS = (
    '["Armored Cars","Guantánamo Bay","Eulogio Cantillo","S.I.M.","Rolando Masferrer","Sánchez Mosquera",'
    '"Election","General Strike","Coup","MAP","Batista Flees","BRAC","El Che","Operation Fisherman","Come'
    ' Comrades!","Larrazábal","Alberto Bayo","Pact of Caracas","Sierra Maestra Manifesto","The Twelve","F'
    'angio","Raúl","Radio Rebelde","Vilma Espín","Escapade","Rodríguez Loeches","Echeverría","Morgan","Fa'
    'uré Chomón","The Guerrilla Life","Escopeteros","Resistencia Cívica","Carlos Prío","US Speaking Tour"'
    ',"Defections","Eloy Gutiérrez Menoyo","Herbert Matthews","Meyer Lansky","Turismo","Ambassador Smith"'
    ',"Fat Butcher","Llano","Mafia Offensive","Rebel Air Force","Anastasia","Sinatra","Pact of Miami","Sa'
    'nto Trafficante Jr","Propaganda"]"rulings":{"available":{"sabotage":true,"closed_casinos":1,"syndica'
    'te_active":1,"m26_active":1,"dr_active":1,"dr_bases":1,"govt_bases":1,"terror":1,"cash":{"syndicate_'
    'underground":1}},"Cigar EC":{"Factory EC":{"Textile EC":{"turn":"Move 1 Underground 26July Guerrilla'
    " from Place 2 Active DR Guerrillas in Remove Troops Police Base Casino Cash Terror Flip Shift Set Go"
    'vt Resources from to \\noperation: "choices":["rolls":[null,"dice":["draw":1,"why_not":"ties":[["Trai'
    'n 1","Garrison Sweep Assault Transport Air Strike Reprisal Rally March Attack Infiltrate Ambush Kidn'
    'ap Subvert Assassinate Construct Profit Muscle Bribe Event Pass"result":{"position":{"players":["26J'
    'uly"],"to_act":"Govt","card":"next_card":"first_eligible":"26July","first_eligible_did":"op+special"'
    ',"ineligible":["DR","Syndicate"],"played_cards":["propaganda_played":1,"us_alliance":"Reluctant","Em'
    'bargoed","capabilities":["momentum":[{"us_alliance":"Firm","aid":15,"resources":{"Govt":15,"26July":'
    '10,"DR":5,"Syndicate":15},"spaces":{"Pinar del Río":{"support":"Active Support","open_casinos":1},"L'
    'a Habana":{"support":"Passive Support","m26_underground":1,"open_casinos":1},"Havana":{"support":"Ac'
    'tive Support","troops":6,"police":4,"dr_underground":2,"open_casinos":1},"Matanzas":{"support":"Pass'
    'ive Opposition"},"Las Villas":{"support":"Neutral","troops":3},"Camagüey Province":{"support":"Passi'
    've Opposition","dr_underground":1},"Camagüey City":{"support":"Passive Support","troops":1,"police":'
    '2},"Oriente":{"support":"Passive Opposition"},"Sierra Maestra":{"support":"Active Opposition","m26_u'
    'nderground":2,"m26_bases":1},"Santiago de Cuba":{"support":"Neutral","troops":2,"police":2,"m26_unde'
    'rground":1}}}'
).encode()
