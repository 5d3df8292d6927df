"""Lines about what lies beside the map: lasting cards, victory markers, the cards on show and cylinders.

They are read whole, since a card's name or a total's has words that the grammar would take for others.
"""

import re
from dataclasses import dataclass

from ...graph.spaces import Labelled
from ..cards import CAPABILITIES, MOMENTUM, Card
from ..changes import TOTAL_NAMES
from ..names import FACTION_NAMES, Names, fold
from ..pieces import FACTIONS, Faction
from ..position import Did, Position
from .lists import read_card

LASTING = {"capabilities": CAPABILITIES, "momentum": MOMENTUM}


class Box(Labelled):
    """Where an Eligibility cylinder stands (2.3)."""

    ELIGIBLE = 0, "Eligible"
    PASS = 1, "Pass"
    OP = 2, "1st Op Only"
    OP_SPECIAL = 3, "1st Op + Special Activity"
    EVENT = 4, "1st Event"
    INELIGIBLE = 5, "Ineligible"


_BOX_NAMES = Names("box", {box.label: box for box in Box})
_ACTED: dict[Did, Box] = {"op": Box.OP, "op+special": Box.OP_SPECIAL, "event": Box.EVENT}


def box_of(position: Position, faction: Faction) -> Box:
    if faction is position.first_eligible and position.first_eligible_did:
        return _ACTED[position.first_eligible_did]
    if faction in position.passed:
        return Box.PASS
    return Box.INELIGIBLE if faction in position.ineligible | position.ineligible_next else Box.ELIGIBLE


@dataclass(frozen=True)
class Cylinder:
    faction: Faction
    box: Box

    def __str__(self) -> str:
        return f"Set {self.faction}'s cylinder to {self.box}"

    def applied(self, position: Position) -> Position:
        """Who is to act is left to be found again."""
        own = frozenset({self.faction})
        if position.first_eligible is self.faction:
            position = position.evolve(first_eligible=None, first_eligible_did=None)
        if did := next((did for did, box in _ACTED.items() if box is self.box), None):
            position = position.evolve(first_eligible=self.faction, first_eligible_did=did)
        is_out = self.box is Box.INELIGIBLE
        return position.evolve(
            to_act=None,
            passed=position.passed | own if self.box is Box.PASS else position.passed - own,
            ineligible=position.ineligible | own if is_out else position.ineligible - own,
            ineligible_next=position.ineligible_next if is_out else position.ineligible_next - own,
        )


@dataclass(frozen=True)
class Shown:
    """The card being played, or the next one."""

    is_next: bool
    card: Card | None

    def __str__(self) -> str:
        return f"Set the {'next' if self.is_next else 'current'} card to {self.card or 'none'}"


@dataclass(frozen=True)
class Total:
    """A victory marker. It changes nothing, and is checked against the board."""

    faction: Faction
    number: int

    def __str__(self) -> str:
        return f"Set {TOTAL_NAMES[self.faction]} to {self.number}"


@dataclass(frozen=True)
class Lasting:
    """A Capability or Momentum that begins, or ends. Some cards are one or the other, by their side."""

    field: str  # of a position: a key of `LASTING`
    card: Card
    begins: bool

    def __str__(self) -> str:
        what = f"{'Momentum' if self.field == 'momentum' else 'Capability'} {self.card}"
        return f"Place {what} in play" if self.begins else f"Remove {what} from play"


Marker = Cylinder | Shown | Total | Lasting

_TOTALS = dict(zip(map(fold, TOTAL_NAMES), FACTIONS, strict=True))
_LASTING = re.compile(r"(place|remove) (capability|momentum) (.+) (?:in|from) play", re.I)
_SET = re.compile(r"set (?:the )?(.+?) to (.+)", re.I)
_CYLINDER = re.compile(r"(.+?)(?:['’]s)? cylinder", re.I)


def read_marker(text: str) -> Marker | None:
    """What a line says, if it is one of these."""
    text = " ".join(text.split())
    if found := _LASTING.fullmatch(text):
        field = "momentum" if fold(found[2]) == "momentum" else "capabilities"
        return Lasting(field, read_card(found[3]), fold(found[1]) == "place")
    if not (found := _SET.fullmatch(text)):
        return None
    name, value = fold(found[1]), found[2]
    if name in _TOTALS and value.isdecimal() and len(value) < 9:
        return Total(_TOTALS[name], int(value))
    if name in ("card", "currentcard", "nextcard"):
        return Shown(name == "nextcard", None if fold(value) == "none" else read_card(value))
    if owner := _CYLINDER.fullmatch(found[1]):
        return Cylinder(FACTION_NAMES.find(owner[1]), _BOX_NAMES.find(value))
    return None
