"""A rebel bot's ending of the Pact of Caracas (8.6.5, 8.7.6)."""

from collections.abc import Callable
from functools import partial

from ...graph.spaces import POPULATED, Space
from ...model.cards import Card
from ...model.pact import end_pact
from ...model.pieces import BASE, COUNTERPART, REBELS, Faction
from ...model.turn import Turn
from ..search.explorer import could, prospects, steer
from ..steps.records import Step, diamond

PACT = Step(
    "8.6.5, 8.7.6", "End the Pact?", "Is the other rebel a player at victory, and has this bot 2+ Bases?"
)


def consider_pact(turn: Turn, faction: Faction, operate: Callable[[Turn], bool] | None = None) -> None:
    """End it if the chart says to. Only a bot that acts can, so `operate` must still achieve something."""
    if faction not in REBELS or Card.PACT_OF_CARACAS not in turn.capabilities:
        return
    other = COUNTERPART[faction]
    if turn.log is None and not turn.player_at_victory(other):
        return
    bases = [space for space in POPULATED for _ in range(turn.spaces[space].of(BASE[faction]))]
    count = f"{other} is, and this bot has {len(bases)}"
    ending, ways = partial(_end, faction=faction, bases=bases), []
    if not turn.player_at_victory(other):
        cause, otherwise = None, f"{other} is not"
    elif len(bases) < 2:
        cause, otherwise = None, count
    else:
        ways = turn.listing(lambda: prospects(turn, ending, lambda t, _: not operate or could(t, operate)))
        cause, otherwise = count if ways else None, f"{count}, but it would be left with no Operation"
    if diamond(turn, PACT, cause, otherwise):
        steer(turn, "The Bases that end the Pact", ending, ways)


def _end(turn: Turn, faction: Faction, bases: list[Space]) -> None:
    left, ending = list(bases), []
    while len(left) > 2 - len(ending) > 0:
        ending.append(turn.tie("A Base to end the Pact", list(dict.fromkeys(left))))
        left.remove(ending[-1])
    end_pact(turn, faction, ending or left)
