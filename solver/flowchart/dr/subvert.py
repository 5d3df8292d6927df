"""DR's Subvert (8.6.2)."""

from ....graph.spaces import Space
from ....model.actions import Action
from ....model.pieces import M26, NEUTRAL
from ....model.specials import dr as rules
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, holding, pick
from ...steps.records import Step


def _opposition_removed(turn: Turn, space: Space) -> int:
    removed = -space.pop * turn.spaces[space].support
    return removed if removed > 0 and turn.at_victory(M26) else 0


SUBVERT = Priorities(
    Step("8.6.2", Action.SUBVERT, "Pick a DR-Controlled Province"),
    first_of=(
        Priority("most Opposition removed, with 26July at victory", _opposition_removed),
        Priority("most Support removed", lambda turn, space: space.pop * turn.spaces[space].support),
        Priority("highest Pop", lambda turn, space: space.pop),
    ),
    then=(Priority("Neutral", lambda turn, space: turn.spaces[space].support == NEUTRAL),),
)


_WITH_DR = holding("dr_underground", "dr_active", "dr_bases")


def subvert(turn: Turn) -> None:
    if space := pick(turn, SUBVERT, _WITH_DR(turn), rules.subvert_bar):
        rules.subvert(turn, space)
