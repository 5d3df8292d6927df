"""The bots' side of the Events: whether to play one (8.1), its choices (8.4.4) and its free actions."""

from .choosing import choose
from .deciding import take_event
from .free_actions import operate

__all__ = ["choose", "operate", "take_event"]
