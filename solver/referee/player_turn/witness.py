"""A player's seat that heads for a recorded board."""

from collections.abc import Callable
from functools import partial
from itertools import product

from ....graph.spaces import POPULATED, SPACES
from ....model import propaganda, sequence
from ....model.actions import Action
from ....model.cards import Side
from ....model.operations import march, train
from ....model.operations.selecting import reach_bar, unmoved
from ....model.pieces import CUBES, DR, GOVT, TROOPS, UNITS, Faction
from ....model.player.insurgents import march_entries
from ....model.player.menu import ask_cash
from ....model.player.operating import operate
from ....model.player.seat import PlayerSeat
from ....model.position import Position
from ....model.redeploy import Redeployment
from ....model.supply import Spot
from ....model.turn import Turn
from ...engines.problem import Engine
from ...search.explorer import DeadEnd
from ...work import OutOfWork, SearchLimit, share
from ..cases import UNDECLARED, Declared
from ..giving import GivingTurn
from .events import find_event, surplus, take_away
from .ledger import Ledger
from .replay import Play, arrive, realise, shift_cash
from .shapes import Shape, granted, is_declared, shapes, special_refusal, whole_turn

GIVE_UP = "none of these"


class WitnessSeat(PlayerSeat):
    """For use under an `Explorer`. Its questions offer only what could lead to the target.

    It finds one turn of each kind, as the turn order tells those apart; if `thorough`, one of each shape.
    """

    def __init__(
        self,
        faction: Faction,
        target: Position,
        engine: Engine,
        declared: Declared = UNDECLARED,
        *,
        thorough: bool = False,
    ) -> None:
        super().__init__(faction)
        self.target, self.engine = target, engine
        self.declared, self.thorough = declared, thorough
        self.found: set[bool] = set()  # whether with a Special Activity, for each Operation found
        self.doubt: SearchLimit | None = None

    def take_turn(self, turn: Turn) -> None:
        searches: dict[str, Callable[[Turn], Play | None]] = {}
        if self.declared.admits(Action.PASS, None):
            searches[Action.PASS] = lambda _: partial(sequence.pass_turn, faction=self.faction)
        searches["Operation"] = partial(self._find_operation, special=False)
        searches["Operation with a Special Activity"] = partial(self._find_operation, special=True)
        may_take = self.declared.admits(Action.EVENT, None) and not sequence.event_bar(turn.start)
        for side in turn.start.card.sides if turn.start.card and may_take else ():
            searches[f"Event, {side}"] = partial(self._find_event, side=side)
        kind = turn.choose(self.faction, f"What did {self.faction} do?", [*searches, GIVE_UP])
        if kind == GIVE_UP:
            raise self.doubt or DeadEnd
        try:
            play = searches[kind](turn)
        except SearchLimit as limit:
            # A search that can't tell is held against a refusal, once all the others have failed.
            if not isinstance(self.doubt, OutOfWork):  # which a higher limit might clear
                self.doubt = limit
            raise DeadEnd from None
        if not play:
            raise DeadEnd
        play(turn)

    def _find_event(self, turn: Turn, side: Side) -> Play | None:
        with share(0.8):  # so that the other side is tried too
            return find_event(turn, self.faction, side, self.target)

    def _ledger(self, turn: Turn) -> Ledger:
        gifts = self.target if isinstance(turn, GivingTurn) else None
        return Ledger(turn.fork(turn.answerer), self.faction, gifts=gifts)

    def _shapes(self, turn: Turn, special: bool) -> list[Shape]:
        every = shapes(turn, self.faction, self.target, special=special, gifts=isinstance(turn, GivingTurn))
        return [
            shape
            for shape in every
            if is_declared(shape, self.declared) and not special_refusal(turn, self.faction, shape)
        ]

    def _find_operation(self, turn: Turn, *, special: bool) -> Play | None:
        if not (options := turn.listing(partial(self._shapes, turn, special))):
            return None
        shape = turn.choose(self.faction, "Which Operation?", options)
        if special in self.found and not self.thorough:
            return None
        ledger = self._ledger(turn)
        whole_turn(ledger, shape, self.target, telling=bool(self.declared.special_activity))
        if play := realise(ledger, self.engine, partial(arrive, target=self.target)):
            self.found.add(special)
        return play

    def operate(self, turn: Turn) -> None:
        op, target = turn.op, self.target
        if op.name == Action.RALLY or (op.name == Action.MARCH and op.most > 1):
            ledger = self._ledger(turn)
            granted(ledger, target, must_move=op.name == Action.MARCH and any(march_entries(turn)))
            play = realise(ledger, self.engine, lambda turn: None)
            if not play:
                raise DeadEnd
            play(turn)
        else:
            if op.name == Action.MARCH:
                self._march(turn)
            else:
                operate(turn, granted=True, extras=False)
            spare = turn.faction is not self.faction and surplus(turn, self.faction, target)
            if spare and turn.choose(self.faction, "Take the missing pieces off now?", (False, True)):
                take_away(turn, self.faction, target)
        shift_cash(turn, self.faction, target)

    def _march(self, turn: Turn) -> None:
        """Into one space, with no more from each origin than the target is missing there."""
        faction, could_move = self.faction, any(march_entries(turn))
        space = turn.choose(faction, "March to where?", [s for s in SPACES if not reach_bar(turn, s)])
        spare = surplus(turn, faction, self.target)
        origins = [o for o in march.reach(turn, space) if any((o, kind) in spare for kind in UNITS[faction])]
        if origins and march.led_by_el_che(turn, origins[0], space):
            first = turn.choose(faction, "Which group does El Che lead?", origins)
            origins.sort(key=lambda origin: origin is not first)
        for origin in origins:
            most = [min(unmoved(turn, origin, k), spare.get(Spot(origin, k), 0)) for k in UNITS[faction]]
            groups = list(product(*(range(count, -1, -1) for count in most)))
            underground, active = turn.choose(faction, f"Who Marches from {origin}?", groups)
            if underground or active:
                hidden, seen = UNITS[faction]
                low = ask_cash(turn, faction, origin, hidden, underground)
                high = ask_cash(turn, faction, origin, seen, active)
                march.march(turn, origin, space, underground, active, (low, high))
        if could_move and not turn.op.moved:
            raise DeadEnd

    def win_support(self, turn: Turn) -> None:
        if self.faction is DR:
            self.operate(turn)
            return
        govt = self.faction is GOVT
        bar, buy = (
            (train.civic_bar, train.civic_action) if govt else (propaganda.agitate_bar, propaganda.agitate)
        )
        price = train.CIVIC_COST if govt else propaganda.AGITATE_COST
        # The Reset hides which Terror was lifted for its own sake, so any that fits the Resources will do.
        budget = (turn.resources[self.faction] - self.target.resources[self.faction]) // price
        if isinstance(turn, GivingTurn):  # the rest may be given in Expat Backing
            budget = turn.choose(self.faction, "How many purchases?", range(max(0, budget), -1, -1))
        spaces = [space for space in POPULATED if not bar(turn, space)]
        final, purchases = propaganda.is_last_campaign(turn), {}
        for space in spaces:
            now, wanted = turn.spaces[space], self.target.spaces[space]
            levels = max(0, (wanted.support - now.support) * (1 if govt else -1))
            purchases[space] = now.terror + levels if levels else max(0, now.terror - wanted.terror) * final
        for space in spaces:
            if not purchases[space] and not final:
                purchases[space] = max(0, min(turn.spaces[space].terror, budget - sum(purchases.values())))
        if sum(purchases.values()) * price > turn.resources[self.faction]:
            raise DeadEnd
        for space, count in purchases.items():
            if count:
                buy(turn, space, count)

    def redeploy(self, turn: Turn, plan: Redeployment) -> None:
        """Cubes go straight from where the target has fewer to where it has more."""
        self._redeploy_cash(turn, plan)
        for cube in CUBES:
            roads = [(start, to) for start in SPACES for to in plan.destinations(cube, start)]
            for origin, space in roads:
                spare = turn.spaces[origin].of(cube) - self.target.spaces[origin].of(cube)
                short = self.target.spaces[space].of(cube) - turn.spaces[space].of(cube)
                if min(spare, short) > 0:
                    plan.move(turn, origin, space, cube, min(spare, short))
        for origin in plan.vacate:
            # These fit nowhere, though an executing Govt may yet take them off the map.
            plan.move(turn, origin, plan.barracks[0], TROOPS, turn.spaces[origin].troops)

    def _redeploy_cash(self, turn: Turn, plan: Redeployment) -> None:
        for cube, origin in product(CUBES, SPACES):
            for space in plan.destinations(cube, origin):
                spare = turn.spaces[origin].cash.count(cube) - self.target.spaces[origin].cash.count(cube)
                short = self.target.spaces[space].cash.count(cube) - turn.spaces[space].cash.count(cube)
                if min(spare, short) > 0:
                    plan.move(turn, origin, space, cube, 1, min(spare, short))
