before:
  to_act: DR
  spaces:
    Matanzas: Active Support, 2 DR Guerrillas, 1 Police
    Oriente: Active Support, 2 DR Guerrillas, 1 Troop
after:
  resources: {DR: 3}
  Matanzas: -1 Underground DR, +1 Active DR, Active Support -> Passive Support, +1 Terror
  Oriente: -1 Troop, -1 Underground DR, +1 Active DR, Active Support -> Passive Support, +1 Terror
