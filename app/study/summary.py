"""Running totals over games. They take the same memory for ten games as for a million."""

from collections import Counter, defaultdict
from typing import Any

from ...model.actions import Action
from ...model.cards import EVENTS, Card
from ...model.operation import OPERATIONS
from ...model.pieces import FACTIONS, Faction
from ...model.specials.declaring import SPECIALS
from ...solver.simulation import GameRecord
from .intervals import Mean, paired_change, rate

Data = dict[str, Any]
FAILURES_KEPT = 20
_OTHERS = (Action.EVENT, Action.PASS)


def _means() -> dict[Faction, Mean]:
    return {faction: Mean() for faction in FACTIONS}


def _estimates(means: dict[Faction, Mean]) -> Data:
    return {str(faction): mean.estimate() for faction, mean in means.items()}


class Summary:
    """A game that failed counts in `games` and `errors`, and nowhere else."""

    def __init__(self, is_solo: bool = False) -> None:
        self.solo: dict[str, int] = dict.fromkeys(("win", "stalemate", "loss"), 0) if is_solo else {}
        self.games = self.errors = self.bot_turns = self.at_check = 0
        self.failures: list[Data] = []
        self.wins = Counter[Faction]()
        self.final = _means()
        self.campaigns = defaultdict[int, dict[Faction, Mean]](_means)
        self.actions = {faction: Counter[str]() for faction in FACTIONS}
        self.specials = {faction: Counter[str]() for faction in FACTIONS}
        self.came_up = Counter[Card]()
        self.events = Counter[tuple[Card, str | Faction]]()  # by side, and by who played it

    def add(self, record: GameRecord) -> None:
        self.games += 1
        if record.winner is None:
            self.errors += 1
            if len(self.failures) < FAILURES_KEPT:
                self.failures.append({"seed": record.seed, "game": record.index, "error": record.error})
            return
        self.wins[record.winner] += 1
        if record.solo:
            self.solo[record.solo] += 1
        self.bot_turns += record.bot_turns
        self.at_check += record.at_check
        for faction in FACTIONS:
            self.final[faction].add(record.margins[faction])
            for number, margins in record.campaigns.items():
                self.campaigns[number][faction].add(margins[faction])
        self.came_up.update({play.card for play in record.turns})
        for play in record.turns:
            self.actions[play.faction][play.operation or play.action.title()] += 1
            if play.special_activity:
                self.specials[play.faction][play.special_activity] += 1
            if play.event:
                self.events.update([(play.card, play.event), (play.card, play.faction)])

    def data(self) -> Data:
        finished = self.games - self.errors
        solo = {
            "solo": dict(self.solo),
            "solo_rates": {end: rate(n, finished) for end, n in self.solo.items()},
        }
        return {
            "games": self.games,
            "wins": {str(faction): self.wins[faction] for faction in FACTIONS},
            **(solo if self.solo else {}),
            "bot_turns": self.bot_turns,
            "errors": self.errors,
            "failures": self.failures,
            "ended_at_check": self.at_check,
            "win_rates": {str(faction): rate(self.wins[faction], finished) for faction in FACTIONS},
            "final_margins": _estimates(self.final),
            "campaigns": [
                {"campaign": number, "games": means[Faction.GOVT].count, "margins": _estimates(means)}
                for number, means in sorted(self.campaigns.items())
            ],
            "actions": {
                str(faction): {name: counts[name] for name in (*OPERATIONS[faction], *_OTHERS)}
                for faction, counts in self.actions.items()
            },
            "special_activities": {
                str(faction): dict.fromkeys(SPECIALS[faction], 0) | dict(sorted(counts.items()))
                for faction, counts in self.specials.items()
            },
            "events": {str(card): self._event_data(card) for card in EVENTS},
        }

    def _event_data(self, card: Card) -> Data:
        sides = {side: self.events[card, side] for side in card.sides}
        players = {str(faction): self.events[card, faction] for faction in FACTIONS}
        return {"came_up": self.came_up[card], **sides, "by": players}


class Comparison:
    """The same games from another set-up. A pair counts only if both of its games finished."""

    def __init__(self, is_solo: bool = False) -> None:
        self.summary = Summary(is_solo)
        self.solo_gained, self.solo_lost = Counter[str](), Counter[str]()
        self.pairs = self.differing = 0
        self.gained, self.lost = Counter[Faction](), Counter[Faction]()
        self.margins = _means()

    def add(self, base: GameRecord, other: GameRecord) -> None:
        self.summary.add(other)
        if base.winner is None or other.winner is None:
            return
        self.pairs += 1
        self.differing += base != other
        if base.winner is not other.winner:
            self.gained[other.winner] += 1
            self.lost[base.winner] += 1
        if base.solo and other.solo and base.solo != other.solo:
            self.solo_gained[other.solo] += 1
            self.solo_lost[base.solo] += 1
        for faction, mean in self.margins.items():
            mean.add(other.margins[faction] - base.margins[faction])

    def data(self) -> Data:
        solo = {
            end: paired_change(self.solo_gained[end], self.solo_lost[end], self.pairs)
            for end in self.summary.solo
        }
        return {
            "pairs": self.pairs,
            "games_changed": self.differing,
            "winners_changed": self.gained.total(),
            "win_rate_changes": {
                str(faction): paired_change(self.gained[faction], self.lost[faction], self.pairs)
                for faction in FACTIONS
            },
            **({"solo_changes": solo} if solo else {}),
            "margin_changes": _estimates(self.margins),
            **self.summary.data(),
        }


def readings_text(rulings: dict[str, str]) -> str:
    return " ".join(f"{name}={reading}" for name, reading in rulings.items())
