"""One typed line that answers several of a player's questions: "sweep havana", "2 police havana -> oriente".

The line is tried on a copy of the turn, so that it is taken whole or not at all.
"""

from .following import answers_meant
from .trial import Path, Trial

__all__ = ["Path", "Trial", "answers_meant"]
