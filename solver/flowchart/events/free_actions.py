"""A bot's free action: the steps of its own chart, with no diamond, fallback or Special Activity (8.4)."""

from collections.abc import Callable
from dataclasses import replace

from ....graph.spaces import SPACES
from ....model.actions import Action
from ....model.cards import Card
from ....model.events.choices import Choice, Option
from ....model.operation import Term
from ....model.operations import attack, sweep
from ....model.pieces import GOVT, SYNDICATE
from ....model.stack import Stack
from ....model.turn import Turn
from ...steps.records import Step, note
from ..chart import Part
from ..charts import CHARTS
from ..govt.sweep import to_activate
from .aims import ATTACKS
from .choosing import choose
from .instructions import BUTCHER_TARGET

# The rebel charts' instructions that narrow a free action's spaces, if it can then do anything.
PREFERRED: dict[tuple[Card | None, str], tuple[str, Callable[[Stack], int]]] = {
    (Card.ARMORED_CARS, Action.MARCH): ("a destination with Govt pieces", lambda stack: stack.pieces(GOVT)),
    (Card.REBEL_AIR_FORCE, Action.ATTACK): ("a space with a Govt Base", lambda stack: stack.govt_bases),
}


def operate(turn: Turn) -> None:
    """Carry out the free Operation in `turn.op`."""
    op, card = turn.op, turn.start.card
    steps = _steps(turn)
    if card and (preferred := PREFERRED.get((card, op.name))):
        what, test = preferred
        step = Step("8.4", card.label, f"Select {what}, if possible")
        note(turn, step, f"{op.faction} first tries for {what}.")
        turn.op = op.having(only=frozenset(space for space in SPACES if test(turn.spaces[space])))
        steps(turn)
        if turn.op.chosen:
            return
        note(turn, step, "Its steps reach none, so any space will do.")
        turn.op = op
    steps(turn)


def _steps(turn: Turn) -> Part:
    op = turn.op
    if Term.AMBUSH in op.terms:
        return _syndicate_ambush if op.faction is SYNDICATE else _ambush
    if op.borrowed:
        return _attack_with_loan
    return _sweep_in_place if op.name == Action.SWEEP else CHARTS[op.faction].boxes[op.name].steps


def _ambush(turn: Turn) -> None:
    box = ATTACKS[turn.op.faction]
    box.ambush(turn)
    if not turn.op.chosen and any(not attack.ambush_bar(turn, space) for space in SPACES):
        # The card calls for an Ambush, even one that the chart would pass over (ruling free-ambush).
        replace(box, ambush_at_ecs=True, bar=lambda *_: None).ambush(turn)


def _syndicate_ambush(turn: Turn) -> None:
    """The Syndicate's chart has no Attack, so the card's instruction and 8.4.4 choose."""
    spaces = [space for space in SPACES if not attack.ambush_bar(turn, space)]
    if options := [Option(s, removes=hits) for s in spaces for hits in attack.attack_results(turn, s)]:
        option = choose(
            turn, SYNDICATE, Choice(SYNDICATE, Card.FAT_BUTCHER, "shaded", BUTCHER_TARGET, options)
        )
        if option.space:
            attack.ambush(turn, option.space, lambda _: option.removes)


def _attack_with_loan(turn: Turn) -> None:
    for space in turn.op.only or ():
        ATTACKS[turn.op.faction].attack_in(turn, space)


def _sweep_in_place(turn: Turn) -> None:
    """The card has picked the space, whoever is there to be Activated."""
    for space in turn.op.only or ():
        sweep.sweep(turn, space, to_activate(turn, space))
