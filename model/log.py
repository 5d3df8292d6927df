"""The entries of a turn's account, in the order things happened. They are values, worded when shown."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..graph.spaces import Space
from .actions import Action
from .moves import Worded
from .pieces import LEVELS, Piece
from .position import Position
from .questions import Question


class Heading(Worded):
    """What is announced, where it is not simply an `Action`. `part_of` is the action that it belongs to."""

    def __init__(self, words: str, part_of: Action | None = None) -> None:
        self.part_of = part_of

    DEPLOYMENT = "{} deploys"
    EVENT = "{}, {}"
    GIFT = "{} gives {} Resources"
    END_OF_PACT = "End of the Pact of Caracas"
    PATROL = "Activation on the ECs", Action.GARRISON
    GARRISON_ASSAULT = "Garrison's Assault", Action.ASSAULT
    IDLE_ASSAULT = "Assault, paid for in one space with nothing to remove", Action.ASSAULT
    NO_ROUND = "No Round, as the last card was Propaganda too"
    VICTORY = "Victory check passed by {all}"
    RESOURCES = "Resources"
    CASH = "{}'s Cash"
    ALLIANCE_TEST = "US Alliance test"
    RESET = "Reset"


@dataclass(frozen=True, slots=True)
class Act:
    """A heading, such as "Sweep in Havana". The entries after it are what it did."""

    name: Action | Heading
    space: Space | None = None
    about: tuple[object, ...] = ()  # what a `Heading` names, or a Kidnap's target
    board: Position | None = field(default=None, compare=False, repr=False)  # as it stands then

    @property
    def title(self) -> str:
        if isinstance(self.name, Heading):
            return self.name.words.format(*self.about, all=" and ".join(map(str, self.about)))
        return str(self.name)

    def __str__(self) -> str:
        return f"{self.title} in {self.space}" if self.space else self.title


class Relocation(NamedTuple):
    """Pieces that go from one space to another, as they were on leaving, and the Cash they take."""

    count: int  # pyright: ignore[reportIncompatibleMethodOverride]
    piece: Piece
    origin: Space
    destination: Space
    cash: int = 0

    def __str__(self) -> str:
        return f"{self.piece.counted(self.count)} {self.origin} -> {self.destination}"


class Edit(Worded):
    """A kind of change. `field` is what it changes, as a `changes.Cell` names it, unless that is pieces."""

    def __init__(self, words: str, field: str | None = None) -> None:
        self.field = field

    PLACE = "place {0.pieces}"
    REMOVE = "remove {0.pieces}"
    CLOSE = "close {0.pieces}"
    TAKE_OFF = "take {0.pieces} off the map"
    CLOSE_OWN = "close {0.pieces} by choice"
    SPARE = "leave a Faction untargeted"
    FLIP = "{0.turning}"
    PUT_CASH = "put 1 Cash on {0.subject}", "cash"
    TAKE_CASH = "take 1 Cash off {0.subject}", "cash"
    LEVEL = "set to {0.level}", "support"
    TERROR = "add 1 Terror", "terror"
    LIFT_TERROR = "lift 1 Terror", "terror"
    LIFT_ALL_TERROR = "lift all Terror", "terror"
    SABOTAGE = "add Sabotage", "sabotage"
    LIFT_SABOTAGE = "lift Sabotage", "sabotage"
    RESOURCES = "{0.subject} Resources {0.amount:+} to {0.now}", "resources"
    AID = "Aid {0.amount:+} to {0.now}", "aid"
    ALLIANCE = "US Alliance to {0.now}", "us_alliance"
    CAPABILITY = "{0.subject} is in effect for the rest of the game"
    MOMENTUM = "{0.subject} is in effect until the next Reset"
    CARD_ENDS = "{0.subject} ends"
    SIDELINED = "{0.subject} is Ineligible through the next card"
    STAYS_ELIGIBLE = "{0.subject} stays Eligible"
    MISS = "the Attack fails"


class Change(NamedTuple):
    """Any other change to the table."""

    edit: Edit
    space: Space | None = None
    subject: Any = None  # the piece, Faction or card; a piece that is turned over as it is afterwards
    amount: int = 0
    now: int = 0  # where a track or level ends

    @property
    def pieces(self) -> str:
        return self.subject.counted(self.amount)

    @property
    def turning(self) -> str:
        piece: Piece = self.subject
        if piece.is_casino:
            verb, kind = "open" if piece is Piece.OPEN_CASINOS else "close", "Casino"
        else:
            verb, kind = "Activate" if piece.is_active else "turn Underground", f"{piece.faction} Guerrilla"
        return f"{verb} {self.amount} {kind}{'s' * (self.amount != 1)}"

    @property
    def level(self) -> str:
        return LEVELS[self.now]

    @property
    def words(self) -> str:
        return self.edit.words.format(self)

    def __str__(self) -> str:
        return f"{self.space}: {self.words}" if self.space else self.words


class Answer(NamedTuple):
    """A question, and the option taken."""

    question: Question
    taken: int

    @property
    def label(self) -> str:
        return self.question.label(self.question.options[self.taken])

    def __str__(self) -> str:
        return f"{self.question.prompt}: {self.label}"
