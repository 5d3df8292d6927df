"""26July's Attack and Ambush (8.7.4)."""

from functools import partial

from ....graph.spaces import SPACES
from ....model.actions import Action
from ....model.board import without
from ....model.pieces import GOVT, M26, UNDERGROUND, Pool
from ....model.turn import Turn
from ...steps.priorities import Priority
from ...steps.records import Step, note
from ..chart import Part
from ..insurgents.attack import MOST_CASH, Attack, cash_seized, targets
from ..within_space import Target

WORTHWHILE = Step("8.7.4", Action.ATTACK, "Could an Attack take Cash or hit a Govt piece?")


def _ends_control(turn: Turn, target: Target, *, ambush: bool) -> bool:
    holder = turn.control(target.space)
    if holder not in turn.players:
        return False
    placed = ambush and turn.available(Pool.M26_GUERRILLAS) > 0
    return (
        without(turn.spaces[target.space], target.hits).plus(UNDERGROUND[M26], placed).majority is not holder
    )


def _aims(*, ambush: bool) -> tuple[Priority, ...]:
    return (
        MOST_CASH,
        Priority("most Govt pieces removed", lambda turn, target: target.of(GOVT)),
        Priority("a player's Control ended", partial(_ends_control, ambush=ambush)),
    )


def _is_listed(turn: Turn, target: Target) -> bool:
    return bool(target.of(GOVT) or cash_seized(turn, target))


def _unlisted_bar(turn: Turn, target: Target) -> str | None:
    if turn.reads("attack-targets", "listed") and not _is_listed(turn, target):
        return "it would neither take Cash nor hit Govt (ruling attack-targets)"
    return None


ATTACK = Attack("8.7.4", _aims(ambush=False), _aims(ambush=True), False, len(SPACES), _unlisted_bar)


def run(turn: Turn, special: Part) -> None:
    possible = (t for t in targets(turn) if not (ATTACK.ambush_bar(turn, t) and ATTACK.attack_bar(turn, t)))
    if any(_is_listed(turn, target) for target in possible):
        ATTACK.run(turn, special)
    else:
        note(turn, WORTHWHILE, "No: neither an Ambush nor an Attack by 4+ Guerrillas could.", idle=True)
