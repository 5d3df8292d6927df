"""Where a bot's Guerrillas go when Eulogio Cantillo makes all of them leave (ruling cantillo-march)."""

from collections.abc import Callable

from ....graph.cuba import DISTANCE_TO_HAVANA
from ....graph.spaces import SPACES, Space
from ....model.cards import Card
from ....model.events.choices import Choice, Option
from ....model.pieces import DR, GOVT, M26
from ....model.propaganda import is_last_campaign
from ....model.stack import Stack
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority
from ...steps.records import Step

Goal = Callable[[Turn, Space, Stack, Option], int]


def _goal(name: str, value: Goal) -> Priority:
    return Priority(name, lambda turn, option: value(turn, option.space, turn.spaces[option.space], option))


def _against_govt(turn: Turn, space: Space, stack: Stack, option: Option) -> int:
    origin = option.origin
    may_go = origin is not None and (origin.is_ec or turn.spaces[origin].support < 0)
    return (1 + (stack.support > 0)) * (may_go and turn.control(space) is GOVT)


def _to_casino(turn: Turn, space: Space, stack: Stack, option: Option) -> bool:
    return is_last_campaign(turn) and bool(option.cash and stack.closed_casinos)


_M26_EC = _goal(
    "one to an EC with no Underground 26July Guerrilla",
    lambda _, space, stack, option: space.is_ec and not stack.m26_underground and len(option.moves) == 1,
)
_M26_GOVT = _goal("into Govt Control, at Support first", _against_govt)
_DR_CONTROL = _goal(
    "just enough to take Control of the most Population",
    lambda _, space, stack, option: space.pop * (stack.lead(DR) + len(option.moves) == 1),
)
_HAVANA = _goal("nearest Havana", lambda _, space, stack, option: len(SPACES) - DISTANCE_TO_HAVANA[space])
_SYNDICATE = (
    _goal(
        "one to an empty EC",
        lambda _, space, stack, option: space.is_ec and not any(stack[:13]) and len(option.moves) == 1,
    ),
    _goal("Cash to a closed Casino before the last Propaganda", _to_casino),
    _goal("any other space", lambda *_: True),
)
_WITHIN = (
    Priority("most Guerrillas", lambda _, option: len(option.moves)),
    _goal(
        "Cash stays off ECs", lambda _, space, stack, option: len(option.cash) * (-1 if space.is_ec else 1)
    ),
)


def withdrawal(turn: Turn, choice: Choice) -> Priorities:
    """The destinations of the Faction's own March steps, in their order."""
    if choice.faction is M26:
        swapped = Card.EL_CHE in turn.capabilities
        rule, goals = "8.7.3", (*((_M26_GOVT, _M26_EC) if swapped else (_M26_EC, _M26_GOVT)), _HAVANA)
    else:
        rule, goals = ("8.6.3", (_DR_CONTROL, _HAVANA)) if choice.faction is DR else ("8.5.2", _SYNDICATE)
    step = Step(rule, choice.card.label, f"{choice.faction} chooses {choice.topic}")
    return Priorities(step, first_of=goals, within=_WITHIN)
