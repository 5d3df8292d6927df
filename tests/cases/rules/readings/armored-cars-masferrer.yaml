before:
  players: [Govt, 26July, DR, Syndicate]
  to_act: Govt
  momentum: [Armored Cars, Rolando Masferrer]
  spaces: {Havana: 5 Troops, Santiago: "1 Police, 1 DR Guerrilla", Oriente: 2 Active 26July}
after:
  moves: [4 Troops Havana -> Santiago]
  Santiago: -1 DR Guerrilla
  Govt Resources: 13
