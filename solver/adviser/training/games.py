"""Games to learn from, as rows of facts."""

from collections import Counter
from ....model.moves import Move, Verb
import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ....graph.spaces import SPACES, Space
from ....model.deck import Dealer
from ....model.pieces import FACTIONS, Faction
from ....model.position import Position
from ....model.sequence import advance
from ....model.stack import Stack
from ....model.victory import result
from ...search.answerers import Seeded
from ...simulation.state import GameState, Table
from .. import facts
from ..facts import NOBODY, Clock
from ..network import Network, Weights
from ..planning import Style
from ..player import Following
from ..prospects import final_worth, lead_of
from ..weighing import Effort, Weigher

PRACTICE = Effort((Style(),), ((3, 1),), width=1)
ENDINGS = len(FACTIONS) + 1  # each Faction's win, and a stalemate
OUTPUTS = 1 + ENDINGS + len(FACTIONS)  # promise, endings, and the final margins, which only steady the learning
ONWARD, CUT, LAST, ASIDE = range(4)  # how a row leads to the next
_EXPLORING, _BOT_TURNS_KEPT = 0.06, 0.25


class Rows(NamedTuple):
    spaces: np.ndarray
    whole: np.ndarray
    gates: np.ndarray
    seat: np.ndarray
    link: np.ndarray
    outcome: np.ndarray  # of a row that ends its game


class Step(NamedTuple):
    position: Position
    seat: int
    link: int


@lru_cache(1 << 16)
def _space(space: Space, stack: Stack) -> tuple[np.ndarray, np.ndarray]:
    return np.array(facts.space_facts(space, stack), np.int8), np.array(facts.space_sums(space, stack))


def _outcome(position: Position, seat: int) -> list[float]:
    if not (end := result(position)):
        return [0.0] * OUTPUTS
    ending = ENDINGS - 1 if end.solo == "stalemate" else end.winner
    worth = 0.0 if seat == NOBODY else final_worth(position, Faction(seat))
    return [worth, *(ending == one for one in range(ENDINGS)), *(end.margins[f] / 8 for f in FACTIONS)]


def rows_of(steps: Sequence[Step], clock: Clock) -> Rows:
    spaces, whole = [], []
    for position, seat, _ in steps:
        known, sums = zip(*map(_space, SPACES, position.spaces), strict=True)
        spaces.append(known)
        whole.append(
            facts.board_facts(position, position.aid, position.us_alliance, sum(sums).tolist(), seat)  # pyright: ignore
            + facts.lasting_facts(position.capabilities, position.momentum)
            + facts.table_facts(position, seat, clock)
        )
    return Rows(
        np.array(spaces),
        np.array(whole, np.int8),
        np.array([facts.gates(step.position, clock) for step in steps], np.float32),
        np.array([step.seat for step in steps], np.int8),
        np.array([LAST if step.position.game_over else step.link for step in steps], np.int8),
        np.array([_outcome(step.position, step.seat) for step in steps], np.float32),
    )


def _table(key: str, players: frozenset[Faction]) -> GameState:
    start, deck = Dealer(Position.standard().evolve(players=players)).deal(random.Random(key))
    state = GameState(Table(key, deck, False, "hybrid"), start)
    state.move_on(start)
    return state


CLOCK = Clock.of(Dealer(Position.standard()))


def watch(keys: Sequence[str]) -> Rows:
    """Games of four bots, each seen from every seat as if a player sat there and kept to the chart."""
    steps = []
    for key in keys:
        state, rng, positions = _table(key, frozenset()), random.Random(key), []
        while not state.start.game_over:
            positions.append(state.start)
            state.play_on(Seeded(key, state.start))
        for seat in range(facts.SEATS):
            end = state.start.evolve(players=frozenset(FACTIONS[seat : seat + 1]))
            if seat != NOBODY and end.game_over == "check" and result(state.start).winner == seat:  # pyright: ignore
                end = end.evolve(game_over="final")  # a lone player would play on; this is near enough to start from
            steps += [Step(at, seat, ONWARD) for at in positions if rng.random() < 0.15] + [Step(end, seat, LAST)]
    return rows_of(steps, CLOCK)


def practise(weights: Weights, games: Sequence[tuple[str, Faction]]) -> tuple[Rows, list[Position]]:
    """The adviser's own games, and how each ended."""
    network, steps, ends, taken = Network(weights), [], [], Counter[Move]()
    for key, faction in games:
        steps += _practised(network, key, faction, taken)
        ends.append(steps[-1].position)
    return rows_of(steps, CLOCK), ends


def _practised(network: Network, key: str, faction: Faction, taken: Counter[Move]) -> list[Step]:
    state, rng, line, asides = _table(key, frozenset({faction})), random.Random(key), [], []

    def searched(move: Move) -> bool:
        """An Operation that is seldom taken is seldom searched, which saves time."""
        share = (taken[move] + 1) / (sum(n for other, n in taken.items() if other.verb is move.verb) + 4)
        return move.verb not in (Verb.OPERATION, Verb.LIMITED) or rng.random() < 0.2 + 3.5 * share

    def plan(start: Position, given: Sequence[int]) -> list[int]:
        weigher = Weigher(network, start, faction, given, seed=key)
        plans = weigher.plans(PRACTICE._replace(styles=(Style(specials=rng.random() > 0.05),)), searched)
        if start.to_act is not faction or given:
            return [answered.taken for answered in plans[0].path]
        weighed = weigher.weighed(plans, PRACTICE)
        if rng.random() < _EXPLORING:
            line[-1] = line[-1]._replace(link=CUT)
            weighed.insert(0, weigher.weighed([rng.choice(plans[:6])], PRACTICE)[0])
        taken[weighed[0].plan.path[0].option] += 1
        # What the bots made of the turns not taken keeps the estimate honest about those too.
        for other in weighed[1:]:
            asides.extend([Step(other.plan.after, faction, CUT), Step(other.ends[0], faction, ASIDE)])
        return [answered.taken for answered in weighed[0].plan.path]

    while not (start := state.start).game_over:
        if start.to_act in (faction, None) or rng.random() < _BOT_TURNS_KEPT:
            line.append(Step(start, faction, ONWARD))
        _, turn = state.play_on(Following(key, start, plan))
        if start.to_act in (faction, None) and not turn.game_over:
            line.append(Step(advance(turn.position(), turn.faction, turn.deed, settle=False), faction, ONWARD))
    return [*asides, *line, Step(state.start, faction, LAST)]
