note: >-
  The example under 8.1.2 sends Guerrillas without Cash first, though the bullet above it says the reverse. This follows the example,
  so it needs the ruling march-cash=last.
before:
  to_act: 26July
  available: {m26_guerrillas: 0, m26_bases: 0}
  spaces:
    Matanzas: Active Opposition, 5 26July Guerrillas, 1 Cash on 26July
    La Habana: Passive Support
after:
  resources: {26July: 9}
  moves: [3 Underground 26July Guerrillas Matanzas -> La Habana]
