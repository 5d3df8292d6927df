"""The points on which the printed rules can be read more than one way."""

from collections.abc import Iterable
from dataclasses import dataclass

from .errors import Refused, quoted
from .units import fold


@dataclass(frozen=True, eq=False)
class Ruling:
    """`readings` maps each reading's name to what it says. The first is the default."""

    name: str
    readings: dict[str, str]


TRY_MODIFIER = Ruling(
    "try-modifier",
    {
        "die": "each try after the first takes a further 1 off the die, so later tries are easier (7.3)",
        "needed": "each try after the first takes a further 1 off the number needed, "
        "so later tries are harder (7.3)",
    },
)
MOUNTAIN_AMBUSH = Ruling(
    "mountain-ambush",
    {
        "test": "the mountains' -1 helps only the roll to set an ambush (7.5)",
        "shot": "the mountains' -1 helps the roll to set an ambush and its free shot (7.5)",
        "all-fire": "the mountains' -1 helps the ambush roll and every shot of every defender (chart)",
    },
)
FAILED_ESCAPE = Ruling(
    "failed-escape",
    {
        "at-runner": "each failed escape gives every attacker a free shot at the unit that failed (7.6)",
        "at-anyone": "each failed escape gives every attacker a free shot; hits fall as in a round (7.6)",
        "one-volley": "however many escapes fail, every attacker gets one free shot; "
        "hits fall as in a round (7.6)",
    },
)
MOUNTAIN_ATTACK = Ruling(
    "mountain-attack",
    {
        "rounds": "the attackers' +1 in the mountains applies in rounds, not to free shots (7.4)",
        "all-fire": "the attackers' +1 in the mountains applies to their free shots too (chart)",
    },
)
RULINGS = (TRY_MODIFIER, MOUNTAIN_ATTACK, MOUNTAIN_AMBUSH, FAILED_ESCAPE)


class Readings:
    """The reading in force for each ruling, from switches written NAME=READING."""

    def __init__(self, switches: Iterable[str] = ()) -> None:
        known = {
            (fold(ruling.name), fold(reading)): (ruling, reading)
            for ruling in RULINGS
            for reading in ruling.readings
        }
        self._switched: dict[Ruling, str] = {}
        faults = []
        for switch in switches:
            name, _, wanted = switch.partition("=")
            if (found := known.get((fold(name), fold(wanted)))) is None:
                offered = ", ".join(f"{ruling.name}={'|'.join(ruling.readings)}" for ruling in RULINGS)
                faults.append(f"unknown ruling {quoted(switch)}: use {offered}")
            elif self._switched.setdefault(*found) != found[1]:
                faults.append(f"ruling {found[0].name} is given two readings: keep one")
        if faults:
            raise Refused(*faults)

    def __getitem__(self, ruling: Ruling) -> str:
        return self._switched.get(ruling, next(iter(ruling.readings)))


DEFAULTS = Readings()
