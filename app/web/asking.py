"""Ask and Check: what a bot does in a position, and whether a turn was allowed."""

from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ... import solver
from ...model.errors import InputError
from ...model.position import Position
from ...model.questions import Question
from ...solver import explain
from ...solver.deciding.odds import given_words, odds
from ...solver.deciding.other_readings import readings_that_matter
from ...solver.deciding.seating import prepared
from ...solver.search.answerers import seed_of
from ..files import from_data
from .models import Judgement, PositionData, Sent, Turn, WhyNot, Wish, judgement_of, turn_of

router = APIRouter(tags=["Ask and Check"])
OUTCOME_LIMIT = 500  # more than anyone will flip through


class Asked(Sent):
    """One result in a position: the `draw` of that number, or else that `outcome`, likeliest first."""

    position: PositionData
    draw: int = Field(0, ge=0)
    outcome: int | None = Field(None, ge=0)
    choices: list[Annotated[int, Field(ge=0)]] = Field(
        [], description="The index taken at each of the players' choices; those left out take the default"
    )

    def decision(self) -> solver.Decision:
        position, choices = from_data(self.position), iter(self.choices)
        if self.outcome is not None:
            found = _outcomes(position)
            if self.outcome >= len(found):
                raise InputError(f"there is no outcome {self.outcome}: use 0 to {len(found) - 1}")
            return found[self.outcome]

        def ask(question: Question) -> int | None:
            return next(choices, None) if question.kind == "choice" else None

        seed = f"{seed_of(prepared(position))}/{self.draw}" if self.draw else None
        return solver.decide(position, seed=seed, ask=ask)


@lru_cache(maxsize=4)
def _outcomes(position: Position) -> solver.Outcomes:
    return solver.outcomes(position, engine="hybrid", limit=OUTCOME_LIMIT)


@router.post("/decide")
def decide(asked: Asked) -> Turn:
    """What the bot does."""
    return turn_of(asked.decision())


class Chance(BaseModel):
    fraction: str
    percent: float


class Odds(BaseModel):
    """`index` is the place of the result asked about. If not `complete`, the chances are lower bounds."""

    complete: bool
    given: str
    index: int | None
    outcomes: list[Chance]
    tables: dict[str, dict[str, Chance]]


@router.post("/odds")
def chances(asked: Asked) -> Odds:
    """The chance of each result over all ties and dice, and of each action, space and change of Control."""
    found, after = _outcomes(from_data(asked.position)), asked.decision().after

    def chance(fraction: Fraction) -> Chance:
        return Chance(fraction=str(fraction), percent=float(100 * fraction))

    return Odds(
        complete=found.complete,
        given=given_words(found.choices) if found.choices else "",
        index=next((index for index, outcome in enumerate(found) if outcome.after == after), None),
        outcomes=[chance(outcome.probability or Fraction()) for outcome in found],
        tables={
            name: {words: chance(fraction) for words, fraction in table.items()}
            for name, table in odds(found)._asdict().items()
        },
    )


class Wished(Asked):
    wish: Wish


@router.post("/why-not")
def why_not(wished: Wished) -> WhyNot:
    """Why the bot did not make another play, or go to another space."""
    return WhyNot(**explain.why_not(wished.decision(), wished.wish).data())


class Sway(BaseModel):
    ruling: str
    reading: str
    effect: str


@router.post("/readings")
def readings(asked: Asked) -> list[Sway]:
    """The other readings of the rules that would change this decision."""
    sways = readings_that_matter(prepared(from_data(asked.position)), asked.decision())
    return [Sway(**sway._asdict()) for sway in sways]


class Played(Sent):
    before: PositionData
    after: PositionData


@router.post("/verify")
def verify(played: Played) -> Judgement:
    """Could a bot following its chart have played this? Was a player's turn legal?"""
    return judgement_of(solver.verify(from_data(played.before, "before"), from_data(played.after, "after")))
