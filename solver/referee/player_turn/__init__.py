"""Judging a player's recorded play: a legal way to the recorded board, or why there is none."""
