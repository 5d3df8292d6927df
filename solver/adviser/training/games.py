"""Games to learn from, as rows of facts."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ....graph.spaces import SPACES, Space
from ....model.cards import Card
from ....model.deck import Dealer
from ....model.moves import Move, Verb
from ....model.pieces import FACTIONS, REBELS, Faction
from ....model.position import Position
from ....model.sequence import advance
from ....model.stack import Stack
from ....model.victory import result
from ...search.answerers import Seeded
from ...simulation.seats import Seats
from ...simulation.state import GameState, Table
from .. import facts
from ..advice import Adviser
from ..facts import NOBODY, Clock
from ..network import Network, Weights
from ..planning import Style
from ..prospects import ENDINGS, Prospects, final_worth, logistic
from ..weighing import Effort, Weighed, Weigher
from .luck import sequels
from .nudging import Whim, nudged
from .standing import standing

PRACTICE = Effort((Style(),), ((3, 2),), width=1)
OUTPUTS = (
    1 + ENDINGS + len(FACTIONS)
)  # promise, endings, and the margins of the next few cards, which only steady the learning
ONWARD, CUT, LAST, ASIDE = range(4)  # how a row leads to the next
_EXPLORING, _BOT_TURNS_KEPT, _SEQUELS = 0.04, 0.15, 4


class Rows(NamedTuple):
    spaces: np.ndarray
    whole: np.ndarray
    gates: np.ndarray
    seat: np.ndarray
    link: np.ndarray
    outcome: np.ndarray  # of a row that ends its game
    standing: np.ndarray  # worth and margins, by how the board looks now
    cards: np.ndarray  # how many have gone
    played: np.ndarray  # whether a row came up in its game, and not in a look ahead
    luck: np.ndarray  # by how much the next row's worth beat that of other deals


class Step(NamedTuple):
    position: Position
    seat: int
    link: int
    played: bool = True
    luck: float = 0.0


@lru_cache(1 << 16)
def _space(space: Space, stack: Stack) -> tuple[np.ndarray, np.ndarray]:
    return np.array(facts.space_facts(space, stack), np.int8), np.array(facts.space_sums(space, stack))


def _outcome(position: Position, seat: int, margins: Sequence[float]) -> list[float]:
    if not (end := result(position)):
        return [0.0] * OUTPUTS
    ending = ENDINGS - 1 if end.solo == "stalemate" else end.winner
    worth = 0.0 if seat == NOBODY else final_worth(position, Faction(seat))
    return [worth, *(ending == one for one in range(ENDINGS)), *margins]


def rows_of(steps: Sequence[Step], clock: Clock) -> Rows:
    spaces, whole, standings, outcomes = [], [], [], []
    for position, seat, *_ in steps:
        known, parts = zip(*map(_space, SPACES, position.spaces), strict=True)
        sums = facts.Sums._make(np.sum(parts, 0).tolist())
        spaces.append(known)
        whole.append(
            facts.board_facts(position, position.aid, position.us_alliance, sums, seat)
            + facts.lasting_facts(position.capabilities, position.momentum)
            + facts.table_facts(position, seat, clock)
        )
        standings.append(standing(position, sums, seat))
        outcomes.append(_outcome(position, seat, standings[-1][1:]))
    return Rows(
        np.array(spaces),
        np.array(whole, np.int8),
        np.array([facts.gates(step.position, clock) for step in steps], np.float32),
        np.array([step.seat for step in steps], np.int8),
        np.array([LAST if step.position.game_over else step.link for step in steps], np.int8),
        np.array(outcomes, np.float32),
        np.array(standings, np.float32),
        np.array([len(step.position.played_cards) for step in steps], np.int8),
        np.array([step.played for step in steps]),
        np.array([step.luck for step in steps], np.float32),
    )


def _table(key: str, players: frozenset[Faction]) -> GameState:
    start, deck = Dealer(Position.standard().evolve(players=players)).deal(random.Random(key))
    state = GameState(Table(key, deck, False, "hybrid"), start)
    state.move_on(start)
    return state


CLOCK = Clock.of(Dealer(Position.standard()))


def watch(keys: Sequence[str], seats: Sequence[int]) -> Rows:
    """Games of four bots, seen from some seats as if a player sat there and kept to the chart."""
    steps = []
    for key in keys:
        state, rng, positions = _table(key, frozenset()), random.Random(key), []
        while not state.start.game_over:
            positions.append(state.start)
            state.play_on(Seeded(key, state.start))
        for seat in seats:
            end = state.start.evolve(players=frozenset(FACTIONS[seat : seat + 1]))
            if seat != NOBODY and end.game_over == "check" and result(state.start).winner == seat:  # pyright: ignore
                end = end.evolve(
                    game_over="final"
                )  # a lone player would play on; this is near enough to start from
            steps += [
                Step(at, seat, ONWARD) for at in positions if rng.random() < 0.4 / len(seats) ** 0.7
            ] + [Step(end, seat, LAST)]
    return rows_of(steps, CLOCK)


def _luck(promises: Sequence[float]) -> float:
    """Of the first of some deals."""
    return logistic(promises[0]) - fmean(map(logistic, promises))


class _Pupil:
    """A hasty adviser, which now and then tries a lesser turn. `steps` are the rows of its game so far."""

    def __init__(self, network: Network, key: str) -> None:
        self.network, self.rng = network, random.Random(key)
        self.taken = Counter[Move]()
        self.whim: Whim | None = None
        self.steps: list[Step] = []
        self.asides: list[Step] = []

    def plan(self, start: Position, faction: Faction, given: Sequence[int], short: bool) -> Sequence[int]:
        weigher = Weigher(self.network, start, faction, given, seed=self.rng.getrandbits(32))
        weigher.prospects = self.whim or weigher.prospects
        is_urgent = start.next_card is Card.PROPAGANDA
        style = Style(specials=self.rng.random() > _EXPLORING)
        plans = weigher.plans(
            PRACTICE._replace(styles=(style,)), lambda move: is_urgent or self._is_searched(move)
        )
        if start.to_act is not faction or given:
            return plans[0].answers
        tried = [Weighed(plan) for plan in plans[: PRACTICE.rounds[0][0]]]
        for one in tried:
            weigher.deal_up_to(one, PRACTICE.rounds[0][1])
        plan = max(tried, key=lambda one: one.worth).plan
        if self.rng.random() < _EXPLORING:
            plan, self.steps[-1] = self.rng.choice(plans[:6]), self.steps[-1]._replace(link=CUT)
        self.taken[plan.path[0].option] += 1
        # What the bots made of the turns not taken keeps the estimate honest about those too.
        for one in tried:
            if one.plan is not plan:
                self.asides += [
                    Step(one.plan.after, faction, CUT, False, _luck(one.promises)),
                    Step(one.ends[0], faction, ASIDE, False),
                ]
        return plan.answers

    def _is_searched(self, move: Move) -> bool:
        """An Operation that is seldom taken is seldom searched, which saves time."""
        share = (self.taken[move] + 1) / (
            sum(n for one, n in self.taken.items() if one.verb is move.verb) + 4
        )
        return move.verb not in (Verb.OPERATION, Verb.LIMITED) or self.rng.random() < 0.2 + 3.5 * share


def practise(
    weights: Weights, faction: Faction, keys: Sequence[str], in_earnest: bool, nudges: float, whims: float
) -> Rows:
    """The adviser's own games: a pupil's or, `in_earnest`, those of the quick effort.

    `nudges` is the chance that the board is changed before each of its turns, and `whims` that the pupil
    has one in a game.
    """
    network = Network(weights)
    pupil = _Pupil(network, keys[0])
    players = {faction: Adviser("quick", network=network) if in_earnest else pupil}
    prospects, rng = Prospects(network, faction, CLOCK), pupil.rng
    for key in keys:
        state = _table(key, frozenset({faction}))
        has_whim = faction in REBELS and rng.random() < whims
        pupil.whim = Whim(network, faction, CLOCK, rng) if has_whim else None
        while not (start := state.start).game_over:
            if start.to_act is faction and rng.random() < nudges:
                pupil.steps.append(Step(start, faction, ASIDE))
                state.move_on(start := nudged(start, faction, rng))
            pupil.steps.append(Step(start, faction, ONWARD))
            _, turn = state.play_on(Seats(state.table, start, players))
            kept = []
            while not state.start.game_over and state.start.to_act not in (faction, None):
                kept += [state.start] * (rng.random() < _BOT_TURNS_KEPT)
                state.play_on(Seats(state.table, state.start, players))
            for at in kept:  # a review draws the chances before bots' turns too
                pupil.asides += [Step(at, faction, CUT, False), Step(state.start, faction, ASIDE, False)]
            if turn.deed and not turn.game_over:
                after = advance(turn.position(), turn.faction, turn.deed, settle=False)
                ends = [state.start, *islice(sequels(start, after, faction, rng, other_next=True), _SEQUELS)]
                pupil.steps.append(Step(after, faction, ONWARD, True, _luck([*map(prospects.promise, ends)])))
        pupil.steps.append(Step(state.start, faction, LAST))
    return rows_of(pupil.steps + pupil.asides, CLOCK)
