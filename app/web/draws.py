"""One result of a bot's turn, named so that the page can ask for it again."""

from collections import defaultdict
from functools import lru_cache
from typing import Annotated

from pydantic import Field, NonNegativeInt

from ... import solver
from ...model.changes import distance
from ...model.errors import InputError
from ...model.position import Position
from ...model.questions import FACES, Question
from ...solver.deciding.decision import answers_of, outcomes_choosing
from ...solver.deciding.seating import prepared
from ...solver.search.answerers import option_labelled, seed_of
from ..files import from_data
from .links import Face
from .models import Data, Sent

OUTCOME_LIMIT = 500  # more than anyone will flip through

_outcomes = lru_cache(maxsize=4)(outcomes_choosing)
Label = Annotated[str, Field(max_length=10_000)]  # a tie of whole plans lists every move


class Drawn(Sent):
    """How the dice fell, in order, and each tie's question with its answer."""

    dice: list[Face] = Field(default=[], max_length=100)
    ties: list[tuple[Label, Label]] = Field(default=[], max_length=500)

    @classmethod
    def of(cls, decision: solver.Decision) -> "Drawn":
        return cls(
            dice=[FACES[one.taken] for one in answers_of(decision, "die")],
            ties=[(one.question.prompt, one.label) for one in answers_of(decision, "tie")],
        )


class Asked(Sent):
    """The `outcome` of that number, likeliest first. Or else the real `dice`, then what was `drawn`
    before as far as it still applies, and for the rest the `draw` of that number."""

    position: Data
    choices: list[Label] = Field(default=[], max_length=500)  # the players', in order
    outcome: NonNegativeInt | None = None
    dice: list[Face | None] = Field(default=[], max_length=100)
    drawn: Drawn = Field(default_factory=Drawn)
    draw: NonNegativeInt = 0

    def outcomes(self) -> solver.Outcomes:
        return _outcomes(from_data(self.position), tuple(self.choices), OUTCOME_LIMIT)

    def decision(self, engine: str) -> solver.Decision:
        if self.outcome is None:
            return self._played(self.drawn, engine)
        if self.outcome >= len(found := self.outcomes()):
            raise InputError(f"there is no outcome {self.outcome}: use 0 to {len(found) - 1}")
        return found[self.outcome]

    def leaving(self, board: Position, engine: str) -> solver.Decision | None:
        """A decision that leaves this board, if the position, choices and real dice allow one."""
        if not distance((decision := self.decision(engine)).after, board):
            return decision
        verdict = solver.verify(decision.before, board, engine="hybrid")
        if not (verdict.allowed and verdict.decision):
            return None
        decision = self._played(Drawn.of(verdict.decision), engine)
        return None if distance(decision.after, board) else decision

    def _played(self, drawn: Drawn, engine: str) -> solver.Decision:
        position = from_data(self.position)
        choices, real, rolled = iter(self.choices), iter(self.dice), iter(drawn.dice)
        ties: dict[str, list[str]] = defaultdict(list)
        for prompt, label in drawn.ties:
            ties[prompt].append(label)

        def ask(question: Question) -> int | None:
            if question.kind == "choice":
                return option_labelled(next(choices, ""), question)
            if question.kind == "die":
                faces = filter(None, [next(real, None), next(rolled, None)])
                return next(map(FACES.index, faces), None)
            label = earlier.pop(0) if (earlier := ties[question.prompt]) else None
            return question.labels.index(label) if label in question.labels else None

        seed = f"{seed_of(prepared(position))}/{self.draw}" if self.draw else None
        return solver.decide(position, seed=seed, ask=ask, engine=engine)
