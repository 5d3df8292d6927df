"""Play: whole games, kept by name. A change names the revision that it was made on."""

from typing import Annotated, Literal

from pydantic import Field

from ...model.pieces import FACTIONS
from ..files import from_data
from ..files.disk import MAX_BYTES
from ..game.preview_words import preview_data
from ..game.save import Done
from ..game.touching import changes_to, subject_named
from .game_state import line_of, past_of, state_of, table_of
from .house import House
from .models import Data, Sent, judgement_of

Factions = Annotated[list[str], Field(max_length=len(FACTIONS))]


def games(_: Sent, house: House) -> list[str]:
    """The saved games, last played first."""
    return house.names()


class Named(Sent):
    name: str


def deleted(_: Sent, house: House) -> list[str]:
    """The games that can be restored, last deleted first."""
    return house.deleted()


class Renamed(Named):
    to: str


def rename(given: Renamed, house: House) -> None:
    house.rename(given.name, given.to)


def delete(given: Named, house: House) -> None:
    house.delete(given.name)


def restore(given: Named, house: House) -> None:
    house.restore(given.name)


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
    return state(new, house)


def state(given: Named, house: House) -> Data:
    """The board, and the question that the game is waiting on."""
    with house.game(given.name) as game:
        return state_of(given.name, game)


class Change(Named):
    revision: int


class Answer(Change):
    option: int


def answer(given: Answer, house: House) -> Data:
    """Take one of the question's options, by its index."""
    with house.game(given.name) as game:
        game.answer(given.option, given.revision)
        return state_of(given.name, game)


class Step(Change):
    to: Literal["back", "undo", "redo"] | int


def step(given: Step, house: House) -> Data:
    """Take back an answer or a turn, redo it, or go to just after an entry of the history."""
    with house.game(given.name) as game:
        if isinstance(given.to, int):
            game.go_to(given.to, given.revision)
        else:
            {"back": game.back, "undo": game.undo, "redo": game.redo}[given.to](revision=given.revision)
        return state_of(given.name, game)


class Tick(Change):
    line: int | Literal["all", "dropped"]
    done: bool = True


def tick(given: Tick, house: House) -> Data:
    """Note what has been done on the table: a line, all of them, or those that going back dropped."""
    with house.game(given.name) as game:
        if given.line == "dropped":
            game.tick_dropped(given.revision)
        else:
            game.tick(None if given.line == "all" else [given.line], given.revision, done=given.done)
        return table_of(game)


class Drafted(Change):
    changes: str = Field(max_length=MAX_BYTES)


def draft(given: Drafted, house: House) -> Data:
    """Keep a turn that is being entered by hand, and note that the table shows it."""
    with house.game(given.name) as game:
        game.keep_draft(given.changes.strip(), revision=given.revision)
        return table_of(game)


class Adjustment(Change):
    position: Data
    on_table: bool = True


def adjust(given: Adjustment, house: House) -> Data:
    """Correct the position at the start of the open turn."""
    with house.game(given.name) as game:
        game.adjust(from_data(given.position), given.revision, on_table=given.on_table)
        return state_of(given.name, game)


class ByHand(Named):
    position: Data
    did: Done | None = None


def check(given: ByHand, house: House) -> Data:
    """Judge the open turn by the board that it left on the table, and change nothing."""
    with house.game(given.name) as game:
        entered = from_data(given.position)
        return judgement_of(game.check(entered, given.did), entered)


class Entered(ByHand, Change):
    keep: bool = False
    on_table: bool = True


def enter(given: Entered, house: House) -> Data:
    """Finish the open turn as played on the table. One that is not allowed needs `keep` and `did`."""
    with house.game(given.name) as game:
        board = from_data(given.position)
        game.enter(board, given.did, keep=given.keep, on_table=given.on_table, revision=given.revision)
        return state_of(given.name, game)


class About(Named):
    about: str | None = None


def history(given: About, house: House) -> list[Data]:
    """Every entry, oldest first, even if taken back; or those that touched a space or a Faction."""
    with house.game(given.name) as game:
        if not given.about:
            return [line_of(entry) for entry in game.history(undone=True)]
        about = subject_named(given.about)
        return [line_of(entry) | {"changes": changes_to(about, entry)} for entry in game.history(about)]


class Numbered(Named):
    number: int


def entry(given: Numbered, house: House) -> Data:
    """One entry, with its changes and reasoning."""
    with house.game(given.name) as game:
        return past_of(game, game.why(given.number))


class OfATurn(Named):
    """The entry of that `number`, or with none the player's turn that is open."""

    number: int | None = None


class Wished(OfATurn):
    wish: str


def why_not(given: Wished, house: House) -> Data:
    """Why a bot's turn did not do something else, or which rule keeps a move from a player."""
    with house.game(given.name) as game:
        is_own = given.number is None
        return (game.why_not_now(given.wish) if is_own else game.why_not(given.wish, given.number)).data()


class Tapped(OfATurn):
    space: str


def wishes(given: Tapped, house: House) -> list[str]:
    """What it makes sense to ask about one space."""
    with house.game(given.name) as game:
        return game.wishes(given.space, given.number)


def preview(given: Named, house: House) -> list[Data]:
    """The bots' reply to each thing that the player could do."""
    with house.game(given.name) as game:
        return list(map(preview_data, game.preview()))


class Export(Named):
    what: Literal["position", "record"]


def export(given: Export, house: House) -> Data:
    """The position, or the record of the finished turns, as a file."""
    with house.game(given.name) as game:
        return {"name": f"{given.name} {given.what}.yaml", "text": game.export(given.what)}
