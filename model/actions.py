"""What a Faction can do, by name."""

from enum import StrEnum


class Action(StrEnum):
    """Equal to its name, and shown as it: `decision.operation == "Sweep"`."""

    # Operations (3.0)
    TRAIN = "Train"
    GARRISON = "Garrison"
    SWEEP = "Sweep"
    ASSAULT = "Assault"
    RALLY = "Rally"
    MARCH = "March"
    ATTACK = "Attack"
    TERROR = "Terror"
    CONSTRUCT = "Construct"

    # Special Activities (4.0)
    TRANSPORT = "Transport"
    AIR_STRIKE = "Air Strike"
    REPRISAL = "Reprisal"
    INFILTRATE = "Infiltrate"
    AMBUSH = "Ambush"
    KIDNAP = "Kidnap"
    SUBVERT = "Subvert"
    ASSASSINATE = "Assassinate"
    PROFIT = "Profit"
    MUSCLE = "Muscle"
    BRIBE = "Bribe"

    # The Sequence of Play (2.3)
    EVENT = "Event"
    PASS = "Pass"
    LAUNDER = "Launder"

    # The Propaganda Round (6.0)
    SKIM = "Skim"
    CIVIC_ACTION = "Civic Action"
    AGITATION = "Agitation"
    EXPAT_BACKING = "Expat Backing"
    REDEPLOY = "Redeploy"

    def __repr__(self) -> str:
        return repr(self.value)
