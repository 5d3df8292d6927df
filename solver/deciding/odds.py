"""A turn's outcomes, summed up as the chances that a player cares about."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from ...graph.spaces import SPACES
from ...model.changes import control_changes
from ...model.log import Answer
from ...model.turn import Deed
from .decision import Outcomes, deeds_of

Chances = dict[str, Fraction]


class Odds(NamedTuple):
    """Each is likeliest first, and leaves out what cannot happen."""

    actions: Chances
    selected: Chances  # the spaces of an Operation or Special Activity, as in "Sweep in Oriente"
    changed: Chances  # the spaces in which anything changes
    control: Chances


def odds(found: Outcomes) -> Odds:
    deeds = deeds_of(found).items()
    results = [(outcome.before, outcome.after, outcome.probability or Fraction()) for outcome in found]
    return Odds(
        _summed(([action_words(deed)], chance) for deed, chance in deeds),
        _summed((_selections(deed), chance) for deed, chance in deeds),
        _summed(
            ([str(space) for space in SPACES if before.spaces[space] != after.spaces[space]], chance)
            for before, after, chance in results
        ),
        _summed((control_changes(before, after), chance) for before, after, chance in results),
    )


def action_words(deed: Deed) -> str:
    if deed.action == "operation":
        return " with ".join(filter(None, [deed.operation, deed.special_activity])) or "No Special Activity"
    return f"Event ({deed.event})" if deed.event else deed.action.title()


def given_words(choices: Iterable[Answer]) -> str:
    """What chances rest on, where a player has a say in the turn."""
    players = ", ".join(dict.fromkeys(str(answer.question.faction) for answer in choices))
    return f"Part of this is a player's choice ({players}), so it holds only for the choice shown."


def _selections(deed: Deed) -> list[str]:
    special = [f"{deed.special_activity} in {deed.special_space}"] if deed.special_space else []
    return [*(f"{deed.operation} in {space}" for space in sorted(deed.spaces)), *special]


def _summed(cases: Iterable[tuple[list[str], Fraction]]) -> Chances:
    chances: Chances = defaultdict(Fraction)
    for names, chance in cases:
        for name in names:
            chances[name] += chance
    return dict(sorted(chances.items(), key=lambda pair: -pair[1]))
