"""Whoever decides for a Faction: a bot, or a player answering questions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from ..graph.spaces import Space
from .pieces import Piece

if TYPE_CHECKING:
    from .events.choices import Choice, Option
    from .redeploy import Redeployment
    from .turn import Turn


class Seat(Protocol):
    """A seat keeps no state of its own, and changes the board only through the model's actions."""

    def take_turn(self, turn: "Turn") -> None:
        """Act on the current Event card, by `sequence`'s pass_turn, play_event or record_operation."""

    def operate(self, turn: "Turn") -> None:
        """Carry out the free Operation that a card has begun, within the limits in `turn.op`."""

    def choose(self, turn: "Turn", choice: "Choice") -> "Option":
        """Make one of an Event's choices."""
        ...

    def carrier(self, turn: "Turn", space: Space, options: Sequence[Piece | None]) -> Piece | None:
        """Where a loose Cash marker goes (4.5.2). Own pieces come first; None lets it go."""

    def deposit_cash(self, turn: "Turn") -> None:
        """Cash in all of the Faction's markers (6.2.4)."""

    def win_support(self, turn: "Turn") -> None:
        """Govt's Civic Action, 26July's Agitation or DR's Expat Backing (6.3.2-6.3.4)."""

    def redeploy(self, turn: "Turn", plan: "Redeployment") -> None:
        """Govt's Redeploy (6.4)."""
