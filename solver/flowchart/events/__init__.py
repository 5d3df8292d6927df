"""The bots' side of the Events: whether to play one (8.1), its choices (8.4.4) and its free actions."""

from .choosing import choose
from .deciding import side_to_play
from .free_actions import operate

__all__ = ["choose", "operate", "side_to_play"]
