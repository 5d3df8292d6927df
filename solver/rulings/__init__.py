"""Every ruling, and the checking of a user's choice of readings."""

from collections.abc import Iterable, Mapping

from ...model.errors import InputError
from ...model.names import Names
from . import charts, events, play
from .ruling import Ruling

RULINGS: dict[str, Ruling] = {
    ruling.name: ruling for ruling in (*charts.RULINGS, *events.RULINGS, *play.RULINGS)
}
RULING_NAMES = Names("ruling", RULINGS)


def read_ruling(name: object, reading: object) -> tuple[str, str]:
    """The exact spelling of a typed ruling and reading."""
    ruling = RULING_NAMES.find(name)
    if not ruling.alternatives and reading != ruling.default:
        raise InputError(f"the ruling {ruling.name} has no other reading: leave it out")
    return ruling.name, Names(f"reading of {ruling.name}", {r: r for r in ruling.readings}).find(reading)


def read_rulings(given: Mapping[str, str] | Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Readings as a position holds them. Of two for one ruling, the later wins."""
    pairs = given.items() if isinstance(given, Mapping) else given
    return tuple(sorted(dict(read_ruling(name, reading) for name, reading in pairs).items()))
