"""Play: whole games, kept by name. A change names the revision that it was made on."""

from typing import Annotated, Literal

from pydantic import Field

from ...model.pieces import FACTIONS
from ..files import from_data
from ..files.disk import MAX_BYTES
from ..game import Game
from ..game.preview_words import preview_data
from ..game.save import Done
from ..game.touching import changes_to, subject_named
from .game_state import line_of, past_of, state_of, table_of
from .house import House
from .models import Data, Sent, judgement_of

Factions = Annotated[list[str], Field(max_length=len(FACTIONS))]


class Named(Sent):
    name: str


class Renamed(Named):
    to: str


class NewGame(Named):
    players: Factions | None = None
    paired: Factions = Field(default=[])
    real_deck: bool = False
    real_dice: bool = False
    real_ties: bool = False
    short: bool = False
    sudden_propaganda: bool = False
    variable_deployment: bool = False
    start: Data | None = None
    seed: int | None = None


def create(new: NewGame, house: House) -> Data:
    """Start a game, with the options of `cubalibre play`."""
    start = None if new.start is None else from_data(new.start, "start")
    house.create(**new.model_dump(exclude={"start"}), start=start)
    with house.game(new.name) as game:
        return state_of(new.name, game)


class Change(Named):
    revision: int


class Answer(Change):
    option: int


def answer(given: Answer, game: Game) -> None:
    """Take one of the question's options, by its index."""
    game.answer(given.option, given.revision)


class Step(Change):
    to: Literal["back", "undo", "redo"] | int


def step(given: Step, game: Game) -> None:
    """Take back an answer or a turn, redo it, or go to just after an entry of the history."""
    if isinstance(given.to, int):
        game.go_to(given.to, given.revision)
    else:
        {"back": game.back, "undo": game.undo, "redo": game.redo}[given.to](revision=given.revision)


class Tick(Change):
    line: int | Literal["all", "dropped"]
    done: bool = True


def tick(given: Tick, game: Game) -> Data:
    """Note what has been done on the table: a line, all of them, or those that going back dropped."""
    if given.line == "dropped":
        game.tick_dropped(given.revision)
    else:
        game.tick(None if given.line == "all" else [given.line], given.revision, done=given.done)
    return table_of(game)


class Drafted(Change):
    changes: str = Field(max_length=MAX_BYTES)


def draft(given: Drafted, game: Game) -> Data:
    """Keep a turn that is being entered by hand, and note that the table shows it."""
    game.keep_draft(given.changes.strip(), revision=given.revision)
    return table_of(game)


class Adjustment(Change):
    position: Data
    on_table: bool = True


def adjust(given: Adjustment, game: Game) -> None:
    """Correct the position at the start of the open turn."""
    game.adjust(from_data(given.position), given.revision, on_table=given.on_table)


class ByHand(Named):
    position: Data
    did: Done | None = None


def check(given: ByHand, game: Game) -> Data:
    """Judge the open turn by the board that it left on the table, and change nothing."""
    entered = from_data(given.position)
    return judgement_of(game.check(entered, given.did), entered)


class Entered(ByHand, Change):
    keep: bool = False
    on_table: bool = True


def enter(given: Entered, game: Game) -> None:
    """Finish the open turn as played on the table. One that is not allowed needs `keep` and `did`."""
    board = from_data(given.position)
    game.enter(board, given.did, keep=given.keep, on_table=given.on_table, revision=given.revision)


class About(Named):
    about: str | None = None


def history(given: About, game: Game) -> list[Data]:
    """Every entry, oldest first, even if taken back; or those that touched a space or a Faction."""
    if not given.about:
        return [line_of(entry) for entry in game.history(undone=True)]
    about = subject_named(given.about)
    return [line_of(entry) | {"changes": changes_to(about, entry)} for entry in game.history(about)]


class Numbered(Named):
    number: int


def entry(given: Numbered, game: Game) -> Data:
    """One entry, with its changes and reasoning."""
    return past_of(game, game.why(given.number))


class OfATurn(Named):
    """The entry of that `number`, or with none the player's turn that is open."""

    number: int | None = None


class Wished(OfATurn):
    wish: str


def why_not(given: Wished, game: Game) -> Data:
    """Why a bot's turn did not do something else, or which rule keeps a move from a player."""
    is_own = given.number is None
    return (game.why_not_now(given.wish) if is_own else game.why_not(given.wish, given.number)).data()


class Tapped(OfATurn):
    space: str


def wishes(given: Tapped, game: Game) -> list[str]:
    """What it makes sense to ask about one space."""
    return game.wishes(given.space, given.number)


def preview(_: Named, game: Game) -> list[Data]:
    """The bots' reply to each thing that the player could do."""
    return list(map(preview_data, game.preview()))


class Export(Named):
    what: Literal["position", "record"]


def export(given: Export, game: Game) -> Data:
    """The position, or the record of the finished turns, as a file."""
    return {"name": f"{given.name} {given.what}.yaml", "text": game.export(given.what)}
