"""Looking back over a game, without changing it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import starmap
from typing import Any

from ...model.cards import Card
from ...model.changes import control_changes, describe, distance
from ...model.errors import InputError
from ...model.log import Relocation
from ...model.pieces import FACTIONS, Faction
from ...model.position import Position
from ...solver.deciding.decision import Decision
from ...solver.referee.cases import Interlude, Record, RecordedTurn
from ..files.writing import keys_changed
from ..views.account import table_data
from ..views.facts import eligibility
from ..views.parts import Part, whole
from . import by_hand
from .accounts import Steps, unpack
from .running import Misfit, run, state_at
from .save import Done, Kind, Link, Save


@dataclass(frozen=True)
class Entry:
    """Something finished: the "start", the "deployment", a "card" named, a "turn", a "gift" of Cash
    between turns, an "adjustment", or the note of an "amendment".
    """

    number: int
    kind: Kind
    summary: str
    did: Done | None
    by_hand: bool
    undone: bool
    before: Position = field(repr=False)
    after: Position = field(repr=False)
    _link: Link = field(repr=False, compare=False)

    @property
    def card(self) -> Card | None:
        return self.before.card

    @property
    def faction(self) -> Faction | None:
        return self.before.to_act if self.kind == "turn" else None

    @property
    def changes(self) -> list[str]:
        """What it changed on the table, a line for each space or track."""
        return describe(self.before, self.after)

    @property
    def table(self) -> list[dict[str, Any]]:
        """The same in the table's verbs, as under `table` in `decide --json`."""
        return table_data(self.before, self.after, parts_in(self))

    @property
    def passed_over(self) -> list[str]:
        """A line for each card that came up next, and on which nobody could act."""
        if self.kind not in ("turn", "card"):
            return []
        return passed_over(self.after.played_cards[len(self.before.played_cards) + (self.kind == "turn") :])

    @property
    def steps(self) -> Steps:
        """The reasoning as it was at the time, in the form of `Decision.steps`."""
        return unpack(self._link.steps)

    @property
    def account(self) -> dict[str, Any] | None:
        """The turn in words, under the keys of `decide --json`. None but for allowed turns and amendments."""
        if not self._link.account:
            return None
        heading = {"title": self.summary, "faction": self.faction and str(self.faction), "forced": False}
        return heading | self._link.account.model_dump() | {"table": self.table, "choices": [], "next": ""}


def passed_over(cards: Sequence[Card]) -> list[str]:
    return [f"On {card} nobody is Eligible, so it is passed over (2.3.7)" for card in cards]


def parts_in(entry: Entry) -> list[Part]:
    return [
        Part(part.title, tuple(part.notes), part.change, tuple(starmap(Relocation, part.moves)))
        for part in entry._link.parts
    ] or [whole(entry.before, entry.after)]


def entry_of(save: Save, number: int, undone: bool = False) -> Entry:
    link = save.links[number]
    before = save.links[link.parent or 0].position
    return Entry(number, link.kind, link.summary, link.did, link.by_hand, undone, before, link.position, link)


def afresh(save: Save, entry: Entry, engine: str) -> Decision | None:
    """A finished turn worked out again, if today's rules and bots give the same board."""
    if entry.kind != "turn":
        return None
    if entry.by_hand:
        board = by_hand.with_board(entry.before, entry.after)
        return by_hand.judge(entry.before, board, entry.did, engine).decision
    try:
        link = save.links[entry.number]
        decision = run(state_at(save, link.parent or 0, engine), save.settings, link.answers).decision
    except Misfit:
        return None
    return decision if decision and not distance(decision.after, entry.after) else None


def table_changes(old: Position, new: Position) -> list[str]:
    """How to turn one table into another: pieces and tracks, then Control, cards and Eligibility."""
    lines = describe(old, new) + control_changes(old, new)
    for title, was, now in ("Card", old.card, new.card), ("Next card", old.next_card, new.next_card):
        if was is not now:
            lines.append(f"{title}: {was or 'none'} -> {now or 'none'}")
    for faction in FACTIONS:
        was, now = (eligibility(position.evolve(to_act=None), faction) for position in (old, new))
        if was != now:
            lines.append(f"{faction} cylinder: {was} -> {now}")
    return lines


def record_of(entries: Sequence[Entry]) -> Record:
    """It starts where the first turn did, so it holds nothing that came before that."""
    start, turns = None, []
    for entry in entries:
        if entry.kind == "turn" and entry.card:
            start = start or entry.before
            did = None if entry.did == "pass" else entry.did
            passed = entry.did == "pass"
            turns.append(
                RecordedTurn(entry.card, entry.faction, entry.after, passed, entry.before.next_card, did)
            )
        elif entry.kind in ("adjustment", "gift") and turns:
            keys = keys_changed(entry.before, entry.after) if entry.kind == "adjustment" else frozenset[str]()
            turns[-1] = replace(turns[-1], then=(*turns[-1].then, Interlude(entry.kind, entry.after, keys)))
    if not start:
        raise InputError("no turn has been played yet, so there is no record; export the position instead")
    return Record(start, tuple(turns))
