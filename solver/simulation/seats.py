"""Who may sit in a player's seat in a study, and how their answers are got."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, Protocol, runtime_checkable

from ...model.errors import InputError
from ...model.moves import Verb
from ...model.pieces import Faction
from ...model.position import Position
from ...model.questions import Question
from ...model.turn import Turn
from ..search.answerers import Seeded
from .state import Table

MOST_CHOICES = 10_000  # in one turn, so that a function which never finishes one can't hang a study


@runtime_checkable
class Strategist(Protocol):
    """Thinks of a whole turn at once, and again whenever a die or another Faction upsets its plan."""

    def plan(self, start: Position, faction: Faction, given: Sequence[int], short: bool) -> Sequence[int]:
        """The index of every answer in the turn that is due at `start`, beginning with those `given`."""
        ...


Player = Callable[[Position, Question], int] | Strategist | Literal["random", "chart"]


def check_player(faction: Faction, player: object) -> None:
    if not (callable(player) or isinstance(player, Strategist) or player in ("random", "chart")):
        raise InputError(
            f"the seat of {faction} is {player!r}: give a function(position, question), "
            'an Adviser(), "random" or "chart"'
        )


class Seats(Seeded):
    """Leaves one turn's dice and ties to the seed, and puts each player's choices to whoever sits there."""

    def __init__(self, table: Table, position: Position, players: Mapping[Faction, Player]) -> None:
        Seeded.__init__(self, table.seed, position)
        self.players, self.short, self.choices = players, table.short, 0
        self.given: list[int] = []
        self.plans: dict[Faction, list[int]] = {}

    def rewinder(self) -> Callable[[], None] | None:
        return None if self.players else partial(setattr, self, "draws", self.draws)

    def answer(self, turn: Turn, question: Question) -> int:
        if question.faction is None or question.kind != "choice":
            self.given.append(Seeded.answer(self, turn, question))
        else:
            self.given.append(self._choice(turn, question.faction, question))
        return self.given[-1]

    def _choice(self, turn: Turn, faction: Faction, question: Question) -> int:
        player, given = self.players[faction], self.given
        self.choices += 1
        if self.choices > MOST_CHOICES:
            raise InputError(f"{faction} has made {MOST_CHOICES} choices without ending the turn")
        if (
            player == "chart"
        ):  # its bot takes the turn; these are the few questions that only a player is asked
            return 0
        if player == "random":
            moves = [index for index, move in enumerate(question.moves) if move.verb is not Verb.OTHER]
            return moves[super().answer(turn, Question("tie", question.prompt, moves))]
        if isinstance(player, Strategist):
            plan = self.plans.get(faction, [])
            if len(plan) <= len(given) or plan[: len(given)] != given:
                plan = self.plans[faction] = list(
                    player.plan(self.position, faction, tuple(given), self.short)
                )
            return plan[len(given)]
        taken = player(turn.position(), question)
        if taken not in range(len(question.options)):
            raise InputError(
                f"{faction} answered {taken!r} to {question.prompt!r}: "
                f"return an option's index, from 0 to {len(question.options) - 1}"
            )
        return int(taken)
