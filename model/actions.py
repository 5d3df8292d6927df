"""What a Faction can do, by name."""

from enum import StrEnum
from typing import Self


class Action(StrEnum):
    """Equal to its name, and shown as it: `decision.operation == "Sweep"`."""

    rule: str

    def __new__(cls, name: str, rule: str = "") -> Self:
        member = str.__new__(cls, name)
        member._value_, member.rule = name, rule
        return member

    # Operations (3.0)
    TRAIN = "Train", "3.2.1"
    GARRISON = "Garrison", "3.2.2"
    SWEEP = "Sweep", "3.2.3"
    ASSAULT = "Assault", "3.2.4"
    RALLY = "Rally", "3.3.1"
    MARCH = "March", "3.3.2"
    ATTACK = "Attack", "3.3.3"
    TERROR = "Terror", "3.3.4"
    CONSTRUCT = "Construct", "3.3.5"

    # Special Activities (4.0)
    TRANSPORT = "Transport", "4.2.1"
    AIR_STRIKE = "Air Strike", "4.2.2"
    REPRISAL = "Reprisal", "4.2.3"
    INFILTRATE = "Infiltrate", "4.3.1"
    AMBUSH = "Ambush", "4.3.2"
    KIDNAP = "Kidnap", "4.3.3"
    SUBVERT = "Subvert", "4.4.1"
    ASSASSINATE = "Assassinate", "4.4.3"
    PROFIT = "Profit", "4.5.1"
    MUSCLE = "Muscle", "4.5.3"
    BRIBE = "Bribe", "4.5.4"

    # The Sequence of Play (2.3)
    EVENT = "Event", "5.1"
    PASS = "Pass", "2.3.3"
    LAUNDER = "Launder", "2.3.6"

    # The Propaganda Round (6.0)
    SKIM = "Skim", "6.2.3"
    CIVIC_ACTION = "Civic Action", "6.3.2"
    AGITATION = "Agitation", "6.3.3"
    EXPAT_BACKING = "Expat Backing", "6.3.4"
    REDEPLOY = "Redeploy", "6.4"

    def __repr__(self) -> str:
        return repr(self.value)


# What a Faction chooses to do in a Propaganda Round.
OF_THE_ROUND = (Action.CIVIC_ACTION, Action.AGITATION, Action.EXPAT_BACKING, Action.REDEPLOY)
# The space that these name is where pieces go to.
TO_A_SPACE = (Action.GARRISON, Action.MARCH, Action.TRANSPORT, Action.MUSCLE)
MOVING = (*TO_A_SPACE, Action.SWEEP, Action.ASSAULT, Action.REDEPLOY)
