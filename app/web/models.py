"""The shapes that several parts of the API share."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ...graph.spaces import Space
from ...model import log
from ...model.position import Position
from ...solver import Decision, Verdict
from ...solver.referee.verdict import WORDS, verdict_data
from ..files import to_data
from ..game.by_hand import done_in, with_board
from ..game.save import Done
from ..views.account import decision_data

PositionData = Annotated[
    dict[str, Any],
    Field(description="A position, as in a file", examples=[{"setup": "standard", "to_act": "Govt"}]),
]
Wish = Annotated[str, Field(max_length=300, examples=["Sweep in Oriente", "Havana"])]


class Sent(BaseModel):
    """A request's body, in which a misspelled key is an error."""

    model_config = ConfigDict(extra="forbid")


class Faults(BaseModel):
    faults: list[str]


class Download(BaseModel):
    name: str
    text: str


class Move(Sent):
    count: int = Field(ge=0, le=99)
    piece: str
    origin: str
    destination: str


class Scene(Sent):
    """What to draw: a position, with what differs from `before` marked, and `lit` spaces."""

    position: PositionData
    before: PositionData | None = None
    moves: list[Move] = Field(default=[], max_length=200)
    lit: list[str] = Field(default=[], max_length=len(Space))


def scene_of(
    position: Position, before: Position, moves: Iterable[log.Move] = (), lit: Iterable[Space] = ()
) -> Scene:
    return Scene(
        position=to_data(position),
        before=to_data(before),
        moves=[
            Move(count=m.count, piece=m.piece.key, origin=str(m.origin), destination=str(m.destination))
            for m in moves
        ],
        lit=[str(space) for space in sorted(set(lit))],
    )


class Drawn(BaseModel):
    """A die, a tie or a player's choice."""

    question: str
    chosen: str
    others: list[str] = []


class Account(BaseModel):
    """A turn in words. `moves` and then `changes` are what to do on the table."""

    title: str
    faction: str | None = None
    summary: list[str] = []
    moves: list[str] = []
    changes: list[str] = []
    control: list[str] = []
    victory: list[str] = []
    dice: list[Drawn] = []
    ties: list[Drawn] = []
    next: str = ""
    steps: list[dict[str, Any]] = Field(default=[], description="The reasoning, as in `decide --json`")


class Turn(Account):
    did: Done | None
    probability: str | None = None
    scene: Scene
    after: PositionData


def turn_of(decision: Decision) -> Turn:
    before = decision.before
    scene = scene_of(with_board(before, decision.after), before, decision.moves)
    more = {"after": to_data(decision.after), "did": done_in(decision), "scene": scene}
    return Turn.model_validate(decision_data(decision) | more)


class WhyNot(BaseModel):
    verdict: Literal["illegal", "beaten", "tied", "chosen", "player"]
    rule: str | None
    step: str | None
    chance: str | None
    lines: list[str]


class Judgement(BaseModel):
    """`allowed` is null if the search could not tell. `differences` turn the entered board into `nearest`."""

    allowed: bool | None
    word: str
    reason: str
    step: str | None
    rule: str | None
    draws: list[str]
    differences: list[str]
    readings: list[str]
    turn: Turn | None
    nearest: Turn | None


def judgement_of(verdict: Verdict) -> Judgement:
    turns = {"turn": verdict.decision, "nearest": verdict.nearest}
    data = verdict_data(verdict) | {name: turn and turn_of(turn) for name, turn in turns.items()}
    return Judgement.model_validate(data | {"word": WORDS[verdict.allowed]})
