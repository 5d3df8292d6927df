"""A player's side of the rules: every legal turn, as questions. The seat itself is in `seat`."""
