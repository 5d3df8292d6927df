"""What a player is asked, and what it answers, as values. Their words are derived here.

Saves keep the members' names, so the words may change freely and the names may not.
"""

from enum import Enum
from typing import Any, NamedTuple, Self

from ..graph.spaces import Space
from .pieces import Piece, listed


class Worded(Enum):
    """Members that are known by name, and have words to be shown by."""

    words: str

    def __new__(cls, words: str = "", *facts: object) -> Self:
        member = object.__new__(cls)
        member._value_ = len(cls.__members__)  # members may share their words
        member.words = words
        return member

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    __hash__ = object.__hash__


class Verb(Worded):
    """What a move does with its value."""

    # Naming a thing that the question asks for
    SPACE = "{}"
    PIECE = "{}"
    PIECES = "{}"
    SPOT = "{}"
    COUNT = "{}"
    FACTION = "{}"
    CARD = "{}"
    OPTION = "{}"  # of an Event
    CASH = "{} Cash"
    RESOURCES = "{} Resource{s}"

    YES = "Yes"
    NO = "No"
    NOBODY = "Nobody"
    REFUSE = "Refuse"
    BACK = "Back"
    DONE = "Done"

    # The turn
    PLAY = "Play it"
    PASS = "Pass"
    EVENT = "Event"
    EVENT_UNSHADED = "Event, unshaded"
    EVENT_SHADED = "Event, shaded"
    OPERATION = "{}"
    LIMITED = "Limited {}"
    SPECIAL = "{}"
    LAUNDER = "Cash on {}"

    # Operations
    IDLE = "Select a space to no effect"
    PLACE_CUBES = "Place cubes in {}"
    BUILD_BASE = "Build a Base in {}"
    CIVIC_ACTION = "Civic Action in {}"
    MOVE_CUBES = "Move cubes to {}"
    PATROL = "Finish moving, and Activate on the ECs"
    SWEEP = "Sweep in {}"
    ACTIVATE = "Finish moving, and Activate in {}"
    SPARE = "Leave a Faction untargeted"
    ASSAULT = "Assault in {}"
    RALLY = "Rally in {}"
    RECRUIT = "Place {} Guerrilla{s}"
    BASE = "Build a Base"
    HIDE = "Turn all Guerrillas Underground"
    MARCH = "March to {}"
    ATTACK = "Attack in {}"
    AMBUSH = "Ambush in {}"
    KEEP_ROLL = "Keep it"
    REROLL = "Roll again"
    TERROR = "Terror in {}"
    BUILD_CASINO = "Build a Casino in {}"
    OPEN_CASINO = "Open a Casino in {}"
    TAKE_NONE = "Take none off the map"

    # Special Activities
    REPLACE = "Replace it with a Guerrilla"
    REMOVE = "Remove it"
    PROFIT_CASH = "Profit: place Cash"
    PROFIT_RESOURCES = "Profit: take Resources"
    SELL_CASINO = "Close an Open Casino in {}"
    SELL_CASH = "Remove Cash from {}"
    NO_SECOND = "No second cube"
    BRIBE = "{}"
    CASH_GOES = "A piece that goes"
    CASH_STAYS = "{} that stays"

    # On the side
    OTHER = "Other..."
    TAKE_OFF = "Take an own piece off the map"
    CLOSE_CASINO = "Close an own Casino"
    END_PACT = "End the Pact of Caracas"
    GIVE = "Give Resources"
    SHIFT_CASH = "Shift or give Cash"
    SHIFT_FIRST = "First shift or give {}'s Cash"
    ASK_RESOURCES = "Ask {} for Resources"
    ASK_SHIFT = "Ask {} to shift Cash"

    # The Propaganda Round
    BUY_RESOURCES = "Resources"
    BUY_BASE = "Base"
    BUY_OPENING = "Open a Casino"
    AGITATE = "Agitation in {}"
    REDEPLOY = "Move {0.piece.pool} from {0.space}"


class Counted(NamedTuple):
    """So many of a piece."""

    number: int
    piece: Piece

    def __str__(self) -> str:
        return self.piece.counted(self.number)


class Move(NamedTuple):
    """One answer of a player's, such as `Move(Verb.RALLY, Space.ORIENTE)`. It prints as its label."""

    verb: Verb
    value: Any = None

    @property
    def space(self) -> Space | None:
        """The space that it is about, if any."""
        return space_of(self.value)

    @property
    def label(self) -> str:
        verb, value = self
        if verb is Verb.PIECES:
            return listed(value, ", ") if value else "Nothing"
        text = verb.words.format(value, s="s" * (value != 1))
        return text[0].upper() + text[1:] if verb is Verb.BRIBE else text

    def __str__(self) -> str:
        return self.label


def space_of(thing: object) -> Space | None:
    return thing if type(thing) is Space else getattr(thing, "space", None)


class Topic(Worded):
    """What a question is about: its prompt, and the verb of any option that is not a `Move` already."""

    def __init__(self, words: str = "", verb: Verb = Verb.SPACE) -> None:
        self.verb = verb

    def move(self, option: object) -> Move:
        return option if isinstance(option, Move) else Move(self.verb, option)

    def label(self, option: object) -> str:
        return self.move(option).label

    # Between turns
    DEPLOY_PIECE = "Place {} {} of {} where?"
    DEPLOY_CUBES = "Of {} left for the Cities, how many go to {}?", Verb.COUNT
    DEPLOY_TROOPS = "Place 3 Troops in which Province?"
    FIRST_CARD = "Which card is played now?", Verb.CARD
    NEXT_CARD = "Which card is turned up after {}?", Verb.CARD
    BOT_NEXT = "The {} bot is next"
    PROPAGANDA_NEXT = "The Propaganda card is next"

    # The turn
    TURN = "What does {} do?"
    EVENT = "{}", Verb.OPTION
    OPERATION = "{}: what next?"
    LAUNDER = "Launder: remove a Cash marker for a free Limited Operation?"
    LEND_CASH = "Remove the Cash on {} for {} to Launder?"
    LAUNDERED = "Launder for which Operation?", Verb.OPERATION

    # Operations
    IDLE = "Select which space, to no effect?"
    TRAIN_CUBES = "Place which cubes in {}?", Verb.PIECES
    BASE_CUBES = "Which cubes become the Base in {}?", Verb.PIECES
    CIVIC_SPEND = "Spend how much on Civic Action in {}?", Verb.RESOURCES
    MOVERS = "Move which cubes to {}?", Verb.SPOT
    HOW_MANY = "How many go from {} to {}?", Verb.COUNT
    CASH_ALONG = "How much Cash goes with the {} from {}?", Verb.CASH
    SPARE = "Finish moving, and leave a Faction untargeted where?"
    ACTIVATE = "Activate which Guerrillas in {}?", Verb.PIECES
    HITS = "Remove which pieces in {}?", Verb.PIECES
    RALLY = "Rally in {}: do what?"
    BASE_GUERRILLAS = "Which Guerrillas become the Base in {}?", Verb.PIECES
    MARCH_ORIGIN = "March to {} from where?"
    MARCHERS = "Who Marches from {} to {}?", Verb.PIECES
    REROLL = "The roll is a {}. Roll again with Raúl?"
    AMBUSHER = "Who Ambushes in {}?", Verb.PIECE
    TOO_FEW = "Too few {} are Available. Take one off the map?", Verb.SPOT
    NONE_LEFT = "No {} are Available. Take which off the map?", Verb.SPOT
    PICK_CASH = "How much of the Cash in {} is on the {} picked?", Verb.CASH
    KEEP_CASH = "{} will go from {} to {}. Who carries the Cash?", Verb.CASH_STAYS
    LOOSE_CASH = "A Cash marker is loose in {}. Who carries it?", Verb.PIECE

    # Special Activities
    WHERE = "{} where?"
    TRANSPORT_ORIGIN = "Transport from where?"
    TRANSPORT_TO = "Transport from {} to where?"
    TRANSPORT_TROOPS = "Transport how many?", Verb.COUNT
    TRANSPORT_CASH = "How much Cash goes with them?", Verb.CASH
    DRIVEN_OUT = "Drive which Guerrilla out of {}?", Verb.PIECE
    DRIVEN_TO = "Drive it to where?"
    INFILTRATE = "Do what with 1 {} in {}?"
    KIDNAP = "Kidnap from whom?", Verb.FACTION
    KIDNAP_CASH = "Take the Cash of which piece?", Verb.PIECE
    ASSASSINATE = "Assassinate whom in {}?", Verb.PIECE
    PROFIT = "Put Cash on whom?", Verb.SPOT
    PROFIT_SECOND = "Put a second Cash on whom?", Verb.SPOT
    PROFIT_SALE = "Profit: give up what for 3 Resources?"
    MUSCLE = "Bring 1 {} to {} from where?"
    MUSCLE_SECOND = "Bring a second from where?"
    BRIBE = "Bribe in {}: do what?", Verb.BRIBE

    # On the side
    OTHER = "Do what on the side?"
    TAKE_OFF = "Take which piece off the map?", Verb.SPOT
    CLOSE_CASINO = "Close a Casino where?"
    PACT_BASE = "Remove a Base where?"
    PACT_SECOND = "Remove a second Base where?"
    GIVE_TO = "Give Resources to whom?", Verb.FACTION
    GIVE = "Give {} how many?", Verb.RESOURCES
    DONATE = "Give {} how many Resources?", Verb.RESOURCES
    CASH_FROM = "Take the Cash from whom?", Verb.SPOT
    CASH_TO = "Pass it to whom?", Verb.PIECE

    # The Propaganda Round
    DEPOSIT = "What does the Cash on {} in {} buy?"
    SUPPORT = "{}: pay {} to lift a Terror marker or shift a level?"
    REDEPLOY = "Redeploy{}: what next?"
    REDEPLOY_TO = "Redeploy {} from {} to where?"
