"""26July's Terror and Kidnap (8.7.1)."""

from typing import NamedTuple

from ....graph.spaces import SPACES, Space
from ....model.actions import Action
from ....model.cards import Card
from ....model.operations.terror import terror_bar
from ....model.pieces import GOVT, M26, PASSIVE_OPPOSITION, SYNDICATE, Faction, Pool
from ....model.specials import m26 as rules
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, pick
from ...steps.records import Step, is_examined
from ..chart import trying
from ..insurgents.terror import at_levels, terror_space_bar, terrorise

FOR_KIDNAP = Priorities(
    Step("8.7.1", "Terror 1", "One space where Kidnap could take Cash or Resources"),
    first_of=(
        Priority("an EC", lambda turn, space: space.is_ec),
        Priority("a City", lambda turn, space: GOVT in rules.kidnap_targets(turn, space)),
        Priority("an open Casino", lambda turn, space: turn.spaces[space].open_casinos > 0),
    ),
)
ON_ECS = Priorities(Step("8.7.1", "Terror 2", "Every other unsabotaged EC"))
AT_SUPPORT = Priorities(Step("8.7.1", "Terror 3", "Every City and Province at Support or Neutral"))
AT_OPPOSITION = Priorities(Step("8.7.1", "Terror 4", "Every City and Province at Passive Opposition"))


class Hostage(NamedTuple):
    space: Space
    target: Faction

    def __str__(self) -> str:
        return f"{self.target} in {self.space}"


KIDNAP = Priorities(
    Step("8.7.1", Action.KIDNAP, "Pick a Terror space and a target"),
    first_of=(
        Priority("takes Cash", lambda turn, hostage: turn.spaces[hostage.space].cash_of(hostage.target) > 0),
        Priority(
            "takes Govt's Resources", lambda t, hostage: hostage.target is GOVT and t.resources[GOVT] > 0
        ),
        Priority(
            "takes the Syndicate's Resources",
            lambda turn, hostage: hostage.target is SYNDICATE and turn.resources[SYNDICATE] > 0,
        ),
    ),
    then=(Priority("the EC that Terror 1 picked for it", lambda turn, hostage: hostage.space.is_ec),),
)

_not_above_opposition = at_levels("Support or Neutral", 0, 1, 2)
_not_passive_opposition = at_levels("Passive Opposition", PASSIVE_OPPOSITION)


def _ransom_bar(turn: Turn, space: Space) -> str | None:
    if bar := rules.kidnap_bar(turn, space):
        return bar
    if any(turn.resources[f] or turn.spaces[space].cash_of(f) for f in rules.kidnap_targets(turn, space)):
        return None
    return "Kidnap could take neither Cash nor Resources there (8.7.1)"


def _sabotage_bar(turn: Turn, space: Space) -> str | None:
    if not space.is_ec or turn.spaces[space].sabotage:
        return "it is not an unsabotaged EC"
    return None if turn.available(Pool.MARKERS) else "all 20 markers are out (3.3.4)"


def prospect(turn: Turn) -> tuple[str | None, bool]:
    """Why Terror would Kidnap, Sabotage or shift, if it would; and whether it is "none" all the same."""
    trial = trying(turn, M26, Action.TERROR)
    hidden = [space for space in SPACES if turn.spaces[space].m26_underground]
    for space in hidden:
        if not terror_bar(trial, space):
            if not _not_above_opposition(trial, space):
                return f"it could shift {space}", False
            if not _sabotage_bar(trial, space):
                return f"it could Sabotage {space}", False
            if not _ransom_bar(trial, space):
                return f"it could Kidnap in {space}", False
    for space in hidden:
        if not _not_passive_opposition(trial, space):
            if Card.PACT_OF_CARACAS in turn.capabilities:
                return f"without the Pact of Caracas it could shift {space}", True
            return f"it could shift {space}", turn.reads("terror-none", "as-printed")
    return None, False


def terror(turn: Turn) -> None:
    terrorise(turn, FOR_KIDNAP, _ransom_bar, once=True)
    terrorise(turn, ON_ECS, _sabotage_bar)
    terrorise(turn, AT_SUPPORT, _not_above_opposition)
    terrorise(turn, AT_OPPOSITION, _not_passive_opposition)


def kidnap(turn: Turn) -> None:
    def bar(turn: Turn, hostage: Hostage) -> str | None:
        return terror_space_bar(turn, hostage.space) or rules.kidnap_bar(turn, hostage.space)

    spaces = SPACES if is_examined(turn) else sorted(turn.op.chosen)
    hostages = [Hostage(space, target) for space in spaces for target in rules.kidnap_targets(turn, space)]
    if hostage := pick(turn, KIDNAP, hostages, bar):
        rules.kidnap(turn, *hostage, reroll=lambda roll: roll <= 2)
