"""One lone player's game for the adviser's benchmark, with what the adviser said on the way."""

import random
import time
from statistics import fmean

from cubalibre.model.pieces import Faction
from cubalibre.model.position import Position
from cubalibre.solver import Adviser, verify
from cubalibre.solver.adviser.network import shipped
from cubalibre.solver.adviser.prospects import lead_of, logit
from cubalibre.solver.adviser.weighing import EFFORTS, Weighed, Weigher
from cubalibre.solver.simulation.game import Game, Setup, play_game


class Noted:
    """Plays as an `Adviser` does, and notes the chance and the CPU time of each turn's advice."""

    def __init__(self, effort: str) -> None:
        self.effort = effort
        self.chances: list[float] = []
        self.seconds: list[float] = []
        self.gap_shifts: list[float] = []

    def plan(self, start: Position, faction: Faction, given: tuple[int, ...], short: bool) -> tuple[int, ...]:
        if given or start.to_act is not faction:
            return tuple(Adviser(self.effort).plan(start, faction, given, short))
        began = time.process_time()
        weigher = Weigher(shipped(), start, faction, short=short)
        best, *others = weigher.best(EFFORTS[self.effort])
        self.seconds.append(time.process_time() - began)
        self.chances.append(best.chance)
        self.gap_shifts += [
            _shift(weigher, best) - _shift(weigher, other)
            for other in others
            if not any(end.game_over for end in best.ends + other.ends)
        ]
        return best.plan.answers


def _shift(weigher: Weigher, one: Weighed) -> float:
    """How far the bots' replies moved a turn's log-odds."""
    return fmean(map(logit, one.chances)) - logit(weigher.prospects.chance(one.plan.after, one.plan.promise))


def play(player: str, faction: Faction, seed: int, index: int) -> dict:
    noted = Noted(player)
    record = play_game(
        Setup(seed, seats={faction: noted if player in EFFORTS else player}, positions=True), index
    )
    if record.error:
        raise RuntimeError(f"{player} as {faction}, game {index} of seed {seed}: {record.error}")
    return {
        "result": record.solo,
        "at_check": record.at_check,
        "lead": lead_of(record.positions[-1], faction),
        "chances": [round(chance, 3) for chance in noted.chances],
        "seconds": round(fmean(noted.seconds or [0]), 3),
        "gap_shift": round(fmean([shift**2 for shift in noted.gap_shifts] or [0]), 5),
    }


def verified(faction: Faction, seed: int, index: int) -> dict:
    """How many of the adviser's turns and Rounds `verify` judged, and those that it found fault with."""
    judged, faults = 0, []
    for turn in Game(Setup(seed, seats={faction: Adviser()}), index):
        if turn.faction in (faction, None):
            verdict = verify(turn.start, turn.position())
            judged += 1
            if not verdict.allowed or verdict.caveats:
                faults.append(
                    f"{faction}, game {index}, {turn.start.card}: {verdict} {' '.join(verdict.caveats)}"
                )
    return {"judged": judged, "faults": faults}


def played_out(faction: Faction, seed: int, index: int, times: int) -> dict:
    """The chance given at one turn of a game, and how many times it is won from there on other deals."""
    card = random.Random(f"{seed}/{index}").randrange(20, 40)
    game = Game(Setup(seed, seats={faction: Adviser()}), index)
    for _ in game:
        if (start := game.state.start).to_act is faction and len(start.played_cards) >= card:
            noted = Noted("quick")
            setup = Setup(seed + 1, start=start, seats={faction: noted})
            wins = sum(play_game(setup, again).solo == "win" for again in range(times))
            return {"chance": noted.chances[0], "wins": wins, "times": times}
    return {}
