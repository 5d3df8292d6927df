"""DR's Terror and Assassinate (8.6.1)."""

from ....graph.spaces import POPULATED, SPACES, Space
from ....model.actions import Action
from ....model.operations.terror import terror_bar
from ....model.pieces import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, DR, GOVT, LEVELS
from ....model.specials import dr as rules
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, pick
from ...steps.records import Step, is_examined
from ..chart import trying
from ..insurgents.attack import cash_seized
from ..insurgents.terror import at_levels, terror_space_bar, terrorise
from ..within_space import ENEMY_ORDER, Target


def _players_base(turn: Turn, space: Space) -> bool:
    return any(piece.is_base and piece.faction in turn.players for piece in rules.victims(turn, space))


AT_SUPPORT = Priorities(Step("8.6.1", "Terror 1", "Every space at Active Support"))
AT_OPPOSITION = Priorities(Step("8.6.1", "Terror 2", "Every space at Active Opposition"))
FOR_ASSASSINATION = Priorities(
    Step("8.6.1", "Terror 3", "One other space where it could Assassinate"),
    then=(
        Priority("a Govt Base", lambda turn, space: turn.spaces[space].govt_bases > 0),
        Priority("a player's Base", _players_base),
    ),
)
ASSASSINATE = Priorities(
    Step("8.6.1", Action.ASSASSINATE, "Pick one enemy piece in a Terror space"),
    first_of=(
        Priority("a Base or open Casino", lambda turn, target: target.hits[0].is_base),
        Priority("takes Cash", lambda turn, target: cash_seized(turn, target) > 0),
        Priority("any other piece", lambda turn, target: True),
    ),
    then=(
        Priority("Govt's", lambda turn, target: target.hits[0].faction is GOVT),
        Priority("a player's", lambda turn, target: target.hits[0].faction in turn.players),
    ),
    within=ENEMY_ORDER,
)

_not_active_support = at_levels("Active Support", ACTIVE_SUPPORT)
_not_active_opposition = at_levels("Active Opposition", ACTIVE_OPPOSITION)


def prospect(turn: Turn) -> str | None:
    for space in POPULATED:
        stack = turn.spaces[space]
        if not stack.dr_underground:
            continue
        is_active = stack.support in (ACTIVE_SUPPORT, ACTIVE_OPPOSITION)
        if (is_active or stack.govt_bases) and not terror_bar(
            trial := trying(turn, DR, Action.TERROR), space
        ):
            if is_active:
                return f"it can reach {space}, at {LEVELS[stack.support]}"
            if not rules.assassinate_bar(trial, space):
                return f"it could Assassinate the Govt Base in {space}"
    return None


def terror(turn: Turn) -> None:
    terrorise(turn, AT_SUPPORT, _not_active_support)
    terrorise(turn, AT_OPPOSITION, _not_active_opposition)
    terrorise(turn, FOR_ASSASSINATION, rules.assassinate_bar, once=True)


def victims(turn: Turn) -> list[Target]:
    """Each piece that could be Assassinated; an empty target stands for a space with none."""
    return [
        Target(space, hits)
        for space in (SPACES if is_examined(turn) else sorted(turn.op.chosen))
        for hits in (space in turn.op.chosen and [(piece,) for piece in rules.victims(turn, space)]) or [()]
    ]


def victim_bar(turn: Turn, target: Target) -> str | None:
    return terror_space_bar(turn, target.space) or rules.assassinate_bar(turn, target.space)


def assassinate(turn: Turn) -> None:
    if target := pick(turn, ASSASSINATE, victims(turn), victim_bar):
        rules.assassinate(turn, target.space, target.hits[0])
