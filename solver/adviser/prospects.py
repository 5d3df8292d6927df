"""How a position stands for one seat: its promise, which the search climbs, and its chance of a win."""

import math
from collections.abc import Callable
from operator import mul
from typing import Any

from ...model import victory
from ...model.cards import PROPAGANDA_CARDS
from ...model.pieces import FACTIONS, Faction
from ...model.position import Position
from ...model.propaganda import reset
from ...model.sequence import advance
from ...model.turn import Deed, Turn
from .facts import NOBODY, Clock, gates
from .network import SCALE, Network, read

PROMISE = 0  # the network's first output; the chances of each ending follow
ENDINGS = len(FACTIONS) + 1  # each Faction's win, and a stalemate


def logistic(x: float) -> float:
    return 0.5 + 0.5 * math.tanh(x / 2)


def logit(p: float) -> float:
    return math.log(p / (1 - p))


def worth(lead: int) -> float:
    """What a final lead is worth, from 0 to 1. It rises smoothly, so that even a loss teaches something."""
    return 0.005 + 0.69 * logistic((lead - victory.FULL_WIN + 0.5) / 5) + 0.3 * (lead >= victory.FULL_WIN)


def lead_of(position: Position, faction: Faction) -> int:
    """One person's two Factions score the lower margin (1.5)."""
    held = victory.held_with(position, faction)
    return min(map(position.margin, held)) - max(position.margin(one) for one in FACTIONS if one not in held)


def has_won(position: Position, faction: Faction) -> bool:
    """A lone player needs a full win (8.9), and one of several only the first place (7.1)."""
    end = victory.result(position)
    return end is not None and (
        end.solo == "win" if end.solo else end.winner in victory.held_with(position, faction)
    )


def final_worth(position: Position, faction: Faction) -> float:
    lead = lead_of(position, faction)
    if has_won(position, faction):
        return worth(max(lead, victory.FULL_WIN))
    if position.game_over == "check":
        return worth(min(lead, 0)) * position.propaganda_played / PROPAGANDA_CARDS / 3
    return worth(lead)


def chance_terms(promise: Any, early: Any) -> tuple[Any, ...]:
    """The log-odds of a win are a weighted sum of these. `early` is the gate that falls through the game."""
    return 1 + 0 * early, early, promise, promise * early


def chances(network: Network, position: Position, player: Faction | None, clock: Clock) -> list[float]:
    """Of each Faction's win, and last of a lone `player`'s stalemate."""
    if end := victory.result(position):
        return [
            float(one == (len(FACTIONS) if end.solo == "stalemate" else end.winner)) for one in range(ENDINGS)
        ]
    seat = NOBODY if player is None else player
    features = network.features(position, seat, network.table_row(position, seat, clock))
    promise, *scores = (
        read(network.head(seat, out, gates(position, clock)), features) for out in range(1 + ENDINGS)
    )
    shares = [math.exp(score) for score in scores]
    own = ENDINGS - 1 if player is None else player
    shares[own] = 0.0
    chance = 0.0 if player is None else Prospects(network, player, clock).chance(position, promise)
    return [chance if one == own else (1 - chance) * share / sum(shares) for one, share in enumerate(shares)]


class Prospects:
    """Judges for a Faction that plays alone against three bots. Promise is the log-odds of expected worth."""

    def __init__(self, network: Network, faction: Faction, clock: Clock) -> None:
        self.network, self.faction, self.clock = network, faction, clock

    def promise(self, position: Position) -> float:
        if position.game_over:
            return logit(final_worth(position, self.faction))
        return self._at(position)(position)

    def chance(self, position: Position, promise: float) -> float:
        """Of a full win (8.9), for a player that goes on as advised."""
        if position.game_over:
            return float(has_won(position, self.faction))
        scale = self.network.weights["calibration"][self.faction]
        return logistic(sum(map(mul, scale, chance_terms(promise, gates(position, self.clock)[1]))) / SCALE)

    def _at(self, table: Position) -> Callable[[Turn | Position], float]:
        network, seat = self.network, self.faction
        row, head = (
            network.table_row(table, seat, self.clock),
            network.head(seat, PROMISE, gates(table, self.clock)),
        )
        return lambda board: read(head, network.features(board, seat, row))

    def during(self, start: Position) -> Callable[[Turn], float]:
        """The promise of each board on the way through the turn or Round that is due."""
        if start.to_act:
            return self._at(advance(start, start.to_act, Deed("event"), settle=False))
        if start.propaganda_played == PROPAGANDA_CARDS - 1:
            return lambda turn: logit(worth(lead_of(turn.position(), self.faction)))
        judge = self._at(
            advance(start, None, Deed("propaganda"), settle=False).evolve(ineligible=frozenset())
        )

        def after_reset(turn: Turn) -> float:
            reset(turn := turn.fork())
            return judge(turn)

        return after_reset
