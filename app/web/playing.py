"""Play: whole games, kept in the games folder. A change names the revision that it was made on."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from ..files import from_data
from ..game.save import Done
from .folder import Folder
from .game_state import GameState, Line, Past, line_of, past_of, state_of
from .models import Download, Faults, Judgement, PositionData, Sent, Turn, WhyNot, Wish, judgement_of, turn_of

router = APIRouter(
    prefix="/games",
    tags=["Play"],
    responses={
        404: {"model": Faults, "description": "No such game"},
        409: {"model": Faults, "description": "The game has moved on, so nothing was done"},
    },
)


def _folder(request: Request) -> Folder:
    return request.app.state.folder


Games = Annotated[Folder, Depends(_folder)]


@router.get("")
def games(folder: Games) -> list[str]:
    """The saved games, last played first."""
    return folder.names()


class NewGame(Sent):
    name: str
    players: list[str] | None = None
    paired: tuple[str, ...] = ()
    real_deck: bool = False
    real_dice: bool = False
    real_ties: bool = False
    short: bool = False
    sudden_propaganda: bool = False
    variable_deployment: bool = False
    start: PositionData | None = None
    seed: int | None = None


@router.post("", status_code=201)
def create(new: NewGame, folder: Games) -> GameState:
    """Start a game, with the options of `cubalibre play`."""
    start = None if new.start is None else from_data(new.start, "start")
    folder.create(**new.model_dump(exclude={"start"}), start=start)
    return state(new.name, folder)


@router.get("/{name}")
def state(name: str, folder: Games) -> GameState:
    """The board, and the question that the game is waiting on."""
    with folder.game(name) as game:
        return state_of(name, game)


class Change(Sent):
    revision: int


class Answer(Change):
    option: int


@router.post("/{name}/answer")
def answer(name: str, given: Answer, folder: Games) -> GameState:
    """Take one of the question's options, by its index."""
    with folder.game(name) as game:
        game.answer(given.option, given.revision)
        return state_of(name, game)


class Step(Change):
    to: Literal["back", "undo", "redo"] | int


@router.post("/{name}/step")
def step(name: str, given: Step, folder: Games) -> GameState:
    """Take back an answer or a turn, redo it, or go to just after an entry of the history."""
    with folder.game(name) as game:
        if isinstance(given.to, int):
            return state_of(name, game, game.go_to(given.to, given.revision))
        move = {"back": game.back, "undo": game.undo, "redo": game.redo}[given.to]
        return state_of(name, game, move(given.revision))


class Adjustment(Change):
    position: PositionData


@router.post("/{name}/adjust")
def adjust(name: str, given: Adjustment, folder: Games) -> GameState:
    """Correct the position at the start of the open turn."""
    with folder.game(name) as game:
        return state_of(name, game, game.adjust(from_data(given.position), given.revision))


class ByHand(Sent):
    position: PositionData
    did: Done | None = None


@router.post("/{name}/check")
def check(name: str, given: ByHand, folder: Games) -> Judgement:
    """Judge the open turn by the board that it left on the table, and change nothing."""
    with folder.game(name) as game:
        return judgement_of(game.check(from_data(given.position), given.did))


class Entered(ByHand, Change):
    keep: bool = False


@router.post("/{name}/enter")
def enter(name: str, given: Entered, folder: Games) -> GameState:
    """Finish the open turn as played on the table. One that is not allowed needs `keep` and `did`."""
    with folder.game(name) as game:
        game.enter(from_data(given.position), given.did, keep=given.keep, revision=given.revision)
        return state_of(name, game)


@router.get("/{name}/history")
def history(name: str, folder: Games) -> list[Line]:
    """Every entry, oldest first, with those that were taken back."""
    with folder.game(name) as game:
        return [line_of(entry) for entry in game.history(undone=True)]


@router.get("/{name}/history/{number}")
def entry(name: str, number: int, folder: Games) -> Past:
    """One entry, with its changes and reasoning."""
    with folder.game(name) as game:
        return past_of(game, game.why(number))


class Wished(Sent):
    wish: Wish


@router.post("/{name}/history/{number}/why-not")
def why_not(name: str, number: int, given: Wished, folder: Games) -> WhyNot:
    """Why a bot's turn did not make another play, or go to another space."""
    with folder.game(name) as game:
        return WhyNot(**game.why_not(given.wish, number).data())


class Foreseen(BaseModel):
    card: str
    is_next_card: bool
    by_chance: bool
    turn: Turn


@router.get("/{name}/preview")
def preview(name: str, folder: Games) -> list[Foreseen]:
    """What each bot would do on this card and the next, on the board as it is."""
    with folder.game(name) as game:
        return [
            Foreseen(
                card=str(p.card), is_next_card=p.is_next_card, by_chance=p.by_chance, turn=turn_of(p.decision)
            )
            for p in game.preview()
        ]


@router.get("/{name}/export/{what}")
def export(name: str, what: Literal["position", "record"], folder: Games) -> Download:
    """The position, or the record of the finished turns, as the text of a file."""
    with folder.game(name) as game:
        return Download(name=f"{name} {what}.yaml", text=game.export(what))
