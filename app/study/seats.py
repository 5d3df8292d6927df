"""The seats of `simulate --seat`, from their words."""

import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, reduce
from importlib import import_module

from ...model.errors import InputError
from ...model.names import Names, faction_named, shown
from ...model.pieces import Faction
from ...model.position import Position
from ...model.questions import Question
from ...solver.simulation.seats import Player

_FORMS = "adviser, adviser:EFFORT, random, chart or package.module:function"
_KINDS = Names("seat", {"adviser": "adviser", "advisor": "adviser", "random": "random", "chart": "chart"})


@dataclass(frozen=True)
class _Imported:
    """A user's function. Each process imports it for itself, so it need not pickle."""

    name: str
    folder: str

    def __call__(self, position: Position, question: Question) -> int:
        return _function(self.name, self.folder)(position, question)


@cache
def _function(name: str, folder: str) -> Callable[[Position, Question], int]:
    module, _, attribute = name.partition(":")
    sys.path.insert(0, folder)
    try:
        home = import_module(module)
    except (Exception, SystemExit) as error:  # a module's own code may raise anything
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise InputError(f"no module {module} is in the current folder, or installed") from None
        raise InputError(f"importing {module} failed: {type(error).__name__}: {error}") from None
    finally:
        # It stays for the function's own imports, but where it can hide no module of ours.
        sys.path.remove(folder)
        sys.path.append(folder)
    found = reduce(lambda owner, part: getattr(owner, part, None), attribute.split("."), home)
    if not callable(found):
        raise InputError(f"{getattr(home, '__file__', None) or module} has no function {attribute}")
    return found  # pyright: ignore[reportReturnType]


def _seat(text: str) -> tuple[str, Player]:
    first, colon, rest = text.partition(":")
    kind = _KINDS.exact(first)
    if kind == "adviser":
        from ...solver.adviser import Adviser
        from ...solver.adviser.weighing import EFFORTS

        effort = Names("effort", {name: name for name in EFFORTS}).find(rest) if colon else "quick"
        return "adviser" if effort == "quick" else f"adviser:{effort}", Adviser(effort)
    if kind and not colon:
        return kind, "random" if kind == "random" else "chart"
    if not (colon and all(part.isidentifier() for part in f"{first}.{rest}".split("."))):
        raise InputError(f"a seat is {_FORMS}")
    if first.endswith(".py"):
        raise InputError(f"name the module without .py, as in {first.removesuffix('.py')}:{rest}")
    _function(text, os.getcwd())
    return text, _Imported(text, os.getcwd())


def read_seats(texts: Iterable[str]) -> dict[Faction, tuple[str, Player]]:
    """Each FACTION=SEAT, spelled out, and who then sits there."""
    seats: dict[Faction, tuple[str, Player]] = {}
    for text in texts:
        name, equals, seat = map(str.strip, text.partition("="))
        try:
            if not equals:
                raise InputError(f"write FACTION=SEAT, as in 26July=adviser; a seat is {_FORMS}")
            if (faction := faction_named(name)) in seats:
                raise InputError(f"{faction} has a seat already; give each Faction one")
            seats[faction] = _seat(seat)
        except InputError as error:
            raise InputError(*(f"--seat {shown(text)}: {fault}" for fault in error.faults)) from None
    return dict(sorted(seats.items()))
