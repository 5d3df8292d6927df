"""Ask and Check: what a bot does in a position, and whether a turn was allowed."""

from fractions import Fraction
from functools import lru_cache

from pydantic import Field, NonNegativeInt

from ... import solver
from ...model.errors import InputError
from ...model.position import Position
from ...model.questions import Question
from ...solver.deciding.odds import given_words, odds
from ...solver.deciding.other_readings import readings_that_matter
from ...solver.deciding.seating import prepared
from ...solver.search.answerers import seed_of
from ..files import from_data
from .house import House
from .models import Data, Sent, judgement_of, turn_of

OUTCOME_LIMIT = 500  # more than anyone will flip through


class Asked(Sent):
    """One result in a position: the `draw` of that number, or else that `outcome`, likeliest first."""

    position: Data
    draw: NonNegativeInt = 0
    outcome: NonNegativeInt | None = None
    # The index taken at each of the players' choices; those left out take the default.
    choices: list[NonNegativeInt] = Field(default=[], max_length=500)

    def decision(self, engine: str) -> solver.Decision:
        position, choices = from_data(self.position), iter(self.choices)
        if self.outcome is not None:
            found = _outcomes(position)
            if self.outcome >= len(found):
                raise InputError(f"there is no outcome {self.outcome}: use 0 to {len(found) - 1}")
            return found[self.outcome]

        def ask(question: Question) -> int | None:
            return next(choices, None) if question.kind == "choice" else None

        seed = f"{seed_of(prepared(position))}/{self.draw}" if self.draw else None
        return solver.decide(position, seed=seed, ask=ask, engine=engine)


@lru_cache(maxsize=4)
def _outcomes(position: Position) -> solver.Outcomes:
    return solver.outcomes(position, engine="hybrid", limit=OUTCOME_LIMIT)


def decide(asked: Asked, house: House) -> Data:
    """What the bot does."""
    return turn_of(asked.decision(house.engine))


def chances(asked: Asked, house: House) -> Data:
    """The chance of each result over all ties and dice, and of each action, space and change of Control.

    `index` is the place of the result asked about. If not `complete`, the chances are lower bounds.
    """
    found, after = _outcomes(from_data(asked.position)), asked.decision(house.engine).after

    def chance(fraction: Fraction) -> Data:
        return {"fraction": str(fraction), "percent": float(100 * fraction)}

    return {
        "complete": found.complete,
        "given": given_words(found.choices) if found.choices else "",
        "index": next((index for index, outcome in enumerate(found) if outcome.after == after), None),
        "outcomes": [chance(outcome.probability or Fraction()) for outcome in found],
        "tables": {
            name: {words: chance(fraction) for words, fraction in table.items()}
            for name, table in odds(found)._asdict().items()
        },
    }


class Wished(Asked):
    wish: str


def why_not(wished: Wished, house: House) -> Data:
    """Why the bot did not make another play, or go to another space."""
    return solver.why_not(wished.decision(house.engine), wished.wish, engine=house.engine).data()


def readings(asked: Asked, house: House) -> Data:
    """The other readings of the rules that would change this decision."""
    sways = readings_that_matter(prepared(from_data(asked.position)), asked.decision(house.engine))
    return {"found": [sway._asdict() for sway in sways.found], "doubt": sways.doubt}


class Played(Sent):
    before: Data
    after: Data


def verify(played: Played, house: House) -> Data:
    """Could a bot following its chart have played this? Was a player's turn legal?"""
    before, after = from_data(played.before, "before"), from_data(played.after, "after")
    return judgement_of(solver.verify(before, after, engine=house.engine), after)
