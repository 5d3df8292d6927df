"""A bounded search for the result nearest a recorded board. Only explanations rest on it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import Any, NamedTuple

from ....model.changes import distance
from ....model.pieces import FACTIONS
from ....model.seat import Seat
from ....model.sequence import play
from ....model.turn import Deed
from ...deciding.decision import Decision, played
from ...deciding.seating import new_turn, seats_for
from ...engines import engine_named
from ...engines.hybrid import Hybrid
from ...engines.problem import Engine
from ...search.answerers import Replay
from ...search.explorer import Explorer, Path
from ...work import SearchLimit, share, spend
from ..arrivals import closeness_to, witnesses
from ..cases import UNDECLARED, Case

QUICK = engine_named("hybrid")  # both engines give the same ties
_FIRST_SEARCH, _LATER_SEARCH = 0.5, 0.15  # shares of the work that is left
_LATER_ENDS = 200


class _Quick(Hybrid):
    """QUICK for the bots' steps, and the given engine for a player's Operation."""

    def __init__(self, given: Engine) -> None:
        self.cheapest = given.cheapest


class Near(NamedTuple):
    distance: int
    path: Path
    deed: Deed


class Searcher:
    """Searches one case again and again, within one allowance."""

    def __init__(self, case: Case, engine: Engine) -> None:
        self.case = case
        self.engine = _Quick(engine)
        self.free_players = True  # whether players' choices are searched, or take their defaults

    def seats(self, bot: Seat | None = None) -> list[Seat]:
        """With `bot` in the seat of the Faction to act."""
        before = self.case.before
        seats = witnesses(self.case, self.engine) if self.free_players else seats_for(before)
        if bot and before.to_act is not None:
            seats[before.to_act] = bot
        return seats

    def nearest(self) -> Decision | None:
        """The nearest allowed result that can be found: of the kind declared, if there is such a one."""
        kinds = dict.fromkeys([self.case.declared, UNDECLARED])
        for declared, self.free_players in product(kinds, (True, False)):
            if near := self._search(self.seats(), QUICK, _FIRST_SEARCH, None, declared.fits):
                return played(self.case.before, Replay(near.path), QUICK, self.seats())
        return None

    def trying(
        self, bot: Seat | None = None, engine: Any = QUICK, fits: Callable[[Deed], bool] = lambda deed: True
    ) -> Near | None:
        """The nearest result of a misplay: a seat or an engine that strays from the chart."""
        return self._search(self.seats(bot), engine, _LATER_SEARCH, _LATER_ENDS, fits)

    def _search(
        self, seats: Sequence[Seat], engine: Any, part: float, ends: int | None, fits: Callable[[Deed], bool]
    ) -> Near | None:
        target, best, least = self.case.after, None, (0, 0)
        explorer = Explorer(all_choices=self.free_players, closeness=closeness_to(target))
        turn = new_turn(self.case.before, explorer, QUICK, seats)
        turn.engine = engine
        with suppress(SearchLimit), share(part):
            for end in islice(explorer.ends(turn, lambda: play(turn)), ends):
                spend(2)
                gap = distance(turn.position(), target)
                # Of two as near, a slip in the Faction's own Resources is the likelier.
                others = [f for f in FACTIONS if f is not turn.faction]
                rank = gap, sum(turn.resources[f] != target.resources[f] for f in others)
                if turn.deed and fits(turn.deed) and (best is None or rank < least):
                    best, least = Near(gap, end.path, turn.deed), rank
                    if not gap:
                        break
        return best
