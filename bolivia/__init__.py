"""Odds, advice and dice for optional rules 7.1-7.6 of a short game about Che in Bolivia.

Nothing here is public: the way in is the `cubalibre bolivia` command.
"""

__all__: list[str] = []
