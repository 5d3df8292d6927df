"""The few best turns for a player, each with its chance and a reason."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...model.errors import InputError
from ...model.moves import Move
from ...model.names import Names
from ...model.pieces import Faction
from ...model.position import Position
from ...model.victory import is_solo
from ..deciding.decision import Decision
from ..deciding.seating import prepared
from ..simulation.state import GameState
from .doubt import error_of, is_clearly_better
from .network import Network, shipped
from .reasons import reason_for
from .titles import title_of
from .weighing import EFFORTS, Effort, Weighed, Weigher
from .wording import give_or_take

_EFFORTS = Names("effort", EFFORTS)
NOT_ALONE = (
    "The chances are for a Faction that plays alone against three bots, so here they are only a guide: "
    "the adviser takes every other Faction to follow its chart."
)


@dataclass(frozen=True)
class Candidate:
    """One turn. `chance` is of a full win (8.9) for a player that goes on as advised, give or take `error`.

    `moves` are the player's choices from here, in order. If the turn rolls `dice`, they and `decision` follow
    one possible roll: ask again after it.
    """

    title: str
    chance: float
    error: float
    reason: str
    dice: bool
    moves: tuple[Move, ...] = field(repr=False)
    decision: Decision = field(repr=False)
    answers: tuple[int, ...] = field(
        repr=False
    )  # by index, from the turn's start, dice and ties too. Not public

    @property
    def after(self) -> Position:
        return self.decision.after

    def __str__(self) -> str:
        return f"{self.title}: {give_or_take(self.chance, self.error)}. {self.reason}"


@dataclass(frozen=True)
class Advice:
    """`candidates` are best first. The first `level` of them are too close to call, if that is over 1."""

    faction: Faction
    candidates: tuple[Candidate, ...]
    level: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Adviser:
    """A seat for `simulate`, which takes the first of what `advise` would give."""

    effort: str = "quick"
    network: Network | None = field(default=None, repr=False)  # not public

    def __post_init__(self) -> None:
        effort_named(self.effort)

    def plan(self, start: Position, faction: Faction, given: Sequence[int], short: bool) -> Sequence[int]:
        weigher = Weigher(self.network or shipped(), start, faction, given, short=short)
        return weigher.choice(effort_named(self.effort)).answers


def effort_named(name: str) -> Effort:
    return _EFFORTS.find(name)


def advise(
    position: Position | GameState,
    *,
    effort: str = "quick",
    seed: int = 0,
    short: bool = False,
    rulings: Mapping[str, str] | None = None,
) -> Advice:
    """The best turns for the player who is to act, or for a `GameState`'s open choice.

    It knows only what the table shows. `seed` sets the deals and dice that it imagines, and `effort`
    ("quick", "normal" or "deep") how many turns and deals it tries. `short` is for the short game (2.1).
    """
    if isinstance(state := position, GameState):
        if not state.to_move:
            raise InputError("the game is over: there is nothing left to advise")
        start = prepared(state.start, rulings) if rulings else state.start
        return advise_from(
            start, state.to_move, state.answers, effort=effort, seed=seed, short=state.table.short
        )
    start = prepared(state, rulings)
    return advise_from(start, whose_choice(start), (), effort=effort, seed=seed, short=short)


def whose_choice(start: Position) -> Faction:
    faction = start.to_act or min(start.players, default=None)
    if faction is None or faction not in start.players:
        whose = f"it is the turn of {faction}, a bot" if faction else "no Faction is a player"
        raise InputError(f"{whose}: list your Faction under players, or use decide to see what a bot does")
    return faction


def advise_from(
    start: Position,
    faction: Faction,
    given: Sequence[int],
    *,
    effort: str,
    seed: int = 0,
    short: bool = False,
) -> Advice:
    """`advise`, once a turn has had some answers: the index of each, dice and ties too. Not public."""
    weigher = Weigher(shipped(), start, faction, given, short=short, seed=seed)
    best = weigher.best(effort_named(effort))
    level = next((rank for rank, one in enumerate(best) if is_clearly_better(best[0], one)), len(best))
    notes = [] if is_solo(start) and not start.paired else [NOT_ALONE]
    if level > 1:
        notes.insert(0, f"The first {('two', 'three')[level - 2]} are too close to call.")
    if best[0].chance < 0.005:
        notes.append("A full win is all but out of reach, so these play for the best margin.")
    return Advice(faction, tuple(candidate(weigher, one) for one in best), level, tuple(notes))


def candidate(weigher: Weigher, one: Weighed) -> Candidate:
    decision, ahead = weigher.decision(one.plan), one.plan.path[len(weigher.given) :]
    dice = any(answered.kind == "die" for answered in ahead)
    moves = tuple(answered.move for answered in ahead if answered.faction is weigher.faction)
    title = title_of(one.plan, weigher.start, weigher.faction, moves)
    reason = reason_for(one, weigher, dice=dice)
    return Candidate(title, one.chance, error_of(one), reason, dice, moves, decision, one.plan.answers)
