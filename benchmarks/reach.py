"""Play bot-only games with the invariants on, and list what of the charts they never reached.

Exits with 1 if a game fails, or if something unreached has no explanation, or was reached in spite of one.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from cubalibre.model import Card, Position
from cubalibre.model.cards import EVENTS
from cubalibre.model.events.choices import Choice
from cubalibre.model.events.govt_cards import WITHDRAW
from cubalibre.model.log import Change, Relocation
from cubalibre.model.pieces import FACTIONS, INSURGENTS, Faction
from cubalibre.model.turn import Turn
from cubalibre.solver.deciding.seating import new_turn
from cubalibre.solver.flowchart import bot
from cubalibre.solver.flowchart import cash_deposits as cash
from cubalibre.solver.flowchart.chart import arrow
from cubalibre.solver.flowchart.charts import CHARTS
from cubalibre.solver.flowchart.events.instructions import NEVER, instruction_for, side_of
from cubalibre.solver.flowchart.events.withdrawal import withdrawal
from cubalibre.solver.flowchart.outline import is_diamond, opening_diamonds, parts_of, step_of
from cubalibre.solver.search.answerers import Seeded
from cubalibre.solver.simulation.game import Setup, play_game
from cubalibre.solver.simulation.workers import worker_pool
from cubalibre.solver.steps.priorities import Priorities
from cubalibre.solver.steps.records import Allot, Diamond, Note, Pick, Record, Step

ANY_BOT = "Any bot"  # Cash is spent in the Round, which is no one Faction's turn
RARE = 10

_PACT = "It needs a player: the other rebel, at victory."
_SURE = "The diamond before it has found a space where the Operation will act. Only --operation leads here."
_LAST = "Govt is last on this card, so each Eligible bot before it must turn the Event down."
_STUCK = "March must first move nobody: every 26July Guerrilla alone in its space, or in Havana."
_EXILES = "A rebel must pick the Syndicate for Eulogio Cantillo"

# Why no bot-only game can reach an item, by its name as printed.
IMPOSSIBLE = {
    "26July: End the Pact? (8.6.5, 8.7.6) yes": _PACT,
    "DR: End the Pact? (8.6.5, 8.7.6) yes": _PACT,
    "Syndicate: Terror 1 (8.5.4), 26July is a player at victory: one space at Opposition": (
        "It needs a player: 26July, at victory."
    ),
    "Syndicate: Terror 2 (8.5.4), Govt is a player at victory: one space at Support": (
        "It needs a player: Govt, at victory."
    ),
    "DR: Terror, if none (8.6.1)": _SURE,
    "Syndicate: Rally, if none (8.5.1)": _SURE,
    "Syndicate: March, if none (8.5.2)": _SURE,
}
# Why an item may not come up, though the tests reach it on a board with no players.
UNLIKELY = {
    "Govt: Assault, if none (8.8.5)": "Sweep, Assault and its Special Activities must all find nothing.",
    "Govt: Radio Rebelde, shaded": _LAST,
    "Govt: Vilma Espín, shaded": _LAST,
    "Govt: Defections, unshaded": _LAST,
    "Govt: Pact of Miami, shaded": "No bot turns this Event down, so Govt must be the only one Eligible.",
    "26July: March, if none (8.7.3)": _STUCK,
    "26July: Attack (8.7.4), Could an Attack take Cash or hit a Govt piece?": _STUCK,
    "26July: Attack, if none (8.7.4)": _STUCK,
    "DR: Rally, if none (8.6.2)": "Every City and Province must be at Active Support or Active Opposition.",
    "Syndicate: Assassinate (8.5.5), takes Cash": (
        "With Mafia Offensive, its Terror space must hold an enemy's only carrier, with Cash."
    ),
    "Syndicate: Eulogio Cantillo (8.5.2), one to an empty EC": f"{_EXILES}, beside an empty EC.",
    "Syndicate: Eulogio Cantillo (8.5.2), Cash to a closed Casino before the last Propaganda": (
        f"{_EXILES} in the last campaign, with Cash, beside a closed Casino."
    ),
}


class Item(NamedTuple):
    owner: str
    kind: str
    name: str

    def __str__(self) -> str:
        return f"{self.owner}: {self.name}"


def _chart_lists(faction: Faction) -> Iterator[Step | Priorities]:
    """The chart's diamonds and steps, and the one that an Event makes of its March."""
    yield from parts_of(faction)
    if faction in INSURGENTS:
        start = Position.standard()
        choice = Choice(faction, Card.EULOGIO_CANTILLO, "unshaded", WITHDRAW, ())
        yield withdrawal(new_turn(start, Seeded("", start), "hybrid"), choice)


@cache
def _owners() -> dict[Step, str]:
    """An Event can hand a Faction its step in another's turn, so a step is known by its chart."""
    owners = {step_of(one): str(faction) for faction in FACTIONS for one in _chart_lists(faction)}
    return owners | {priorities.step: ANY_BOT for priorities in cash.STEPS.values()}


def _answer(owner: str, step: Step, answer: bool) -> Item:
    return Item(owner, "diamonds' answers", f"{step} {'yes' if answer else 'no'}")


def _step(owner: str, step: Step) -> Item:
    return Item(owner, "steps", f"{step}, {step.text}")


def _entry(owner: str, priorities: Priorities, entry: int) -> Item:
    return Item(owner, '"first of" entries', f"{priorities.step}, {priorities.first_of[entry].name}")


def _arrow(faction: Faction, operation: str) -> Item:
    return Item(str(faction), '"if none" arrows', str(arrow(CHARTS[faction], operation)))


def _pairing(faction: Faction, operation: str, special: str | None) -> Item:
    return Item(str(faction), "Special Activities", f"{operation} with {special or 'no Special Activity'}")


def _side(faction: Faction, card: Card, side: str | None) -> Item:
    return Item(str(faction), "card sides", f"{card}, {side}")


def _items(owner: str, one: Step | Priorities) -> list[Item]:
    step = step_of(one)
    if is_diamond(one):
        return [_answer(owner, step, True), _answer(owner, step, False)]
    if isinstance(one, Priorities):
        return [_step(owner, step), *(_entry(owner, one, entry) for entry in range(len(one.first_of)))]
    return [_step(owner, step)]


def catalogue() -> list[Item]:
    """All that the charts hold. A bot has one side of each card, unless its chart never plays that card."""
    items = []
    for faction, chart in zip(FACTIONS, CHARTS, strict=True):
        for one in (*opening_diamonds(faction), *_chart_lists(faction)):
            items += _items(str(faction), one)
        for operation, box in chart.boxes.items():
            items.append(_arrow(faction, operation))
            items += [_pairing(faction, operation, special) for special in (*box.specials, None)]
        cards = [card for card in EVENTS if instruction_for(faction, card) is not NEVER]
        items += [_side(faction, card, side_of(faction, card)) for card in cards]
    items += [item for priorities in cash.STEPS.values() for item in _items(ANY_BOT, priorities)]
    return list(dict.fromkeys(items))


def _acted(record: Record, later: list[object]) -> bool:
    """A step that finds nothing to do has not been reached."""
    if isinstance(record, Pick):
        return bool(record.chosen)
    if isinstance(record, Allot):
        return any(
            slot.text(value) for slot, value in zip(record.allocation.slots, record.chosen, strict=True)
        )
    following = next((entry for entry in later if isinstance(entry, Record | Change | Relocation)), None)
    return record.step.text.endswith("?") or isinstance(following, Change | Relocation)


def reached(turn: Turn) -> Iterator[Item]:
    log, faction, deed = turn.log or [], turn.faction, turn.deed
    arrows = {arrow(CHARTS[faction], name): name for name in CHARTS[faction].boxes} if faction else {}
    for index, record in enumerate(log):
        if not isinstance(record, Record):
            continue
        owner = _owners().get(record.step)
        if isinstance(record, Diamond):
            # bot.EVENT says only that the turn order has closed the Event.
            if record.step != bot.EVENT:
                yield _answer(owner or str(faction), record.step, record.answer)
        elif faction and isinstance(record, Note) and record.step in arrows:
            yield _arrow(faction, arrows[record.step])
        elif owner and _acted(record, log[index + 1 :]):
            yield _step(owner, record.step)
            if isinstance(record, Pick) and record.priorities.first_of:
                entries = {one.entry for one in record.ranked if one.candidate in record.chosen}
                yield from (_entry(owner, record.priorities, entry) for entry in entries if entry is not None)
    if faction and deed and deed.operation:
        yield _pairing(faction, deed.operation, deed.special_activity)
    elif faction and deed and deed.event and turn.start.card:
        yield _side(faction, turn.start.card, deed.event)


def play(setup: Setup, index: int) -> tuple[set[Item], str | None]:
    """What one game reached, and its error if it failed."""
    seen: set[Item] = set()
    return seen, play_game(setup, index, lambda turn: seen.update(reached(turn))).error


def report(games: Counter[Item]) -> int:
    """Print what was missed, given how many games reached each item. Returns the number of surprises."""
    items, surprises = catalogue(), 0
    for kind, total in Counter(item.kind for item in items).items():
        print(f"{sum(games[item] > 0 for item in items if item.kind == kind):4} of {total:3} {kind}")
    print("\nNever reached:")
    for item in items:
        if not games[item]:
            why = IMPOSSIBLE.get(str(item)) or UNLIKELY.get(str(item))
            surprises += not why
            print(f"  {item}\n      {why or 'UNEXPLAINED'}")
    print(f"\nReached in under {RARE} games:")
    for item in items:
        if 0 < games[item] < RARE:
            print(f"  {item}: {games[item]}")
    played = {item.name for item in items}
    sides = [f"{card}, {side}" for card in EVENTS for side in card.sides]
    print(f"\nSides that only a player can play: {'; '.join(side for side in sides if side not in played)}")
    for item in items:
        if games[item] and str(item) in IMPOSSIBLE:
            surprises += 1
            print(f"REACHED, though said to be impossible: {item}")
    return surprises


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if min(options.games, options.jobs) < 1:
        parser.error("--games and --jobs must be 1 or more")
    games: Counter[Item] = Counter()
    failures = 0
    with worker_pool(options.jobs, play) as pool:
        ends = pool.map(partial(play, Setup(options.seed, check=True)), range(options.games), chunksize=8)
        for index, (seen, error) in enumerate(ends):
            games.update(seen)
            if error:
                failures += 1
                print(f"FAILED: game {index}, {error}", flush=True)
    print(f"{options.games:,} games of seed {options.seed}, with the invariants on: {failures} failed")
    return int(report(games) + failures > 0)


if __name__ == "__main__":
    sys.exit(main())
