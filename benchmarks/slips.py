"""Put one seeded slip into each of many legal turns. A refusal must name the right rule for 90% of them.

python benchmarks/slips.py [--slips 500] [--seed 0] [--jobs 2] [--show]

The right rules are known from how the slip was made, and never from `verify`.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from typing import Any, NamedTuple

from cubalibre.graph.spaces import SPACES, Space
from cubalibre.model import Alliance, Position
from cubalibre.model.actions import Action
from cubalibre.model.deck import build_deck
from cubalibre.model.invariants import faults
from cubalibre.model.log import Act, Change, Edit, Heading, Relocation
from cubalibre.model.operation import Operation
from cubalibre.model.pieces import ACTIVE, CARRIERS, CLOSED_CASINO, OPEN_CASINO, UNDERGROUND, Piece
from cubalibre.model.player.specials import PLANS
from cubalibre.model.questions import Answerer, Question
from cubalibre.model.sequence import allowance, reveal
from cubalibre.model.specials.declaring import SPECIALS, special_bar
from cubalibre.model.turn import Turn
from cubalibre.solver import Decision, Verdict, decide, verify
from cubalibre.solver.deciding.decision import log_of, played
from cubalibre.solver.deciding.seating import new_turn, seats_for
from cubalibre.solver.flowchart.bot import Bot
from cubalibre.solver.flowchart.charts import CHARTS
from cubalibre.solver.steps.records import Diamond, Record

TARGET = 0.9
RULES: dict[Any, str] = {
    **{name: f"3.2.{n}" for n, name in enumerate(("Train", "Garrison", "Sweep", "Assault"), 1)},
    **{name: f"3.3.{n}" for n, name in enumerate(("Rally", "March", "Attack", "Terror", "Construct"), 1)},
    **{name: f"4.2.{n}" for n, name in enumerate(("Transport", "Air Strike", "Reprisal"), 1)},
    **{name: f"4.3.{n}" for n, name in enumerate(("Infiltrate", "Ambush", "Kidnap"), 1)},
    **{"Subvert": "4.4.1", "Assassinate": "4.4.3", "Profit": "4.5.1", "Muscle": "4.5.3", "Bribe": "4.5.4"},
    **{"Civic Action": "6.3.2", Heading.EVENT: "5.1", Heading.PATROL: "3.2.2"},
    **{Heading.GARRISON_ASSAULT: "3.2.4", Heading.IDLE_ASSAULT: "3.2.4"},
}
# The others are part of their Operation's own work in a space, so can't be added to another.
STANDALONE = ("Transport", "Air Strike", "Reprisal", "Infiltrate", "Subvert", "Profit", "Muscle", "Bribe")
SELDOM = ("Pass", "Other", "Select a space to no", "Leave a Faction", "Nothing", "Cash on", "Place 0")


class Slip(NamedTuple):
    after: Position
    rules: set[str]  # any of these leads a player to it
    words: str


class Part(NamedTuple):
    """One change of a legal turn, with the action that made it, and that action's rules."""

    entry: Change | Relocation
    act: Act
    rules: set[str]


class Player(Answerer):
    """Plays at random, but for what people seldom mean."""

    def __init__(self, rng: random.Random, shuns: tuple[str, ...]) -> None:
        self.rng, self.shuns, self.asked = rng, shuns, 0

    def answer(self, turn: Turn, question: Question) -> int:
        self.asked += 1
        liked = [index for index, label in enumerate(question.labels) if not label.startswith(self.shuns)]
        done = question.labels[0] == "Done" and self.rng.random() < 0.3
        return 0 if done or not liked or self.asked > 40 else self.rng.choice(liked)


def some_position(rng: random.Random) -> Position:
    """Before one of the Factions' turns in a game of four bots."""
    deck, position, seed = build_deck(rng), Position.standard(), rng.getrandbits(32)
    seen: list[Position] = []
    for _ in range(rng.randint(1, 60)):
        while deck and not (position.card and position.next_card):
            position = reveal(position, deck.pop(0))
        seen += [position] * bool(position.to_act)
        position = decide(position, seed=seed, engine="hybrid").after
        if position.game_over:
            break
    return seen[-1] if seen else some_position(rng)


def legal_turn(rng: random.Random, before: Position, *, special: bool) -> Decision:
    faction = before.to_act
    assert faction is not None
    if faction in before.players:
        shuns = SELDOM if special else (*SELDOM, "Event", *SPECIALS[faction].keys() - {Action.ASSAULT})
        return played(before, Player(rng, shuns), "hybrid")
    turn = decide(before, seed=rng.getrandbits(32), engine="hybrid")
    if special or not (turn.operation and turn.special_activity):
        return turn
    seats = seats_for(before)
    seats[faction] = Bot(faction, turn.operation, Action.PASS)  # which goes with no Operation
    return played(before, Player(rng, ()), "hybrid", seats)


def parts_of(turn: Decision) -> list[Part]:
    """A bot's change answers to its chart's step as well as to the game's rule."""
    parts: list[Part] = []
    act, chart = None, set[str]()
    for entry in log_of(turn):
        if isinstance(entry, Record) and not isinstance(entry, Diamond):
            chart = {entry.step.rule} | (chart if entry.step.rule == "8.1.2" else set())
        elif isinstance(entry, Act):
            act = entry
        elif isinstance(entry, Change | Relocation) and act and act.name in RULES:
            parts.append(Part(entry, act, {RULES[act.name], *chart, *["5.1"] * bool(turn.event)}))
    return parts


def _units(entry: Change | Relocation) -> list[tuple[Space, Piece, int]]:
    """What one piece's share of a change does to the board."""
    if isinstance(entry, Relocation):
        return [(entry.origin, entry.piece, -1), (entry.destination, entry.piece, 1)]
    space, piece = entry.space, entry.subject
    if space is None or entry.edit not in (Edit.PLACE, Edit.REMOVE, Edit.FLIP, Edit.CLOSE):
        return []
    if entry.edit is Edit.CLOSE:
        return [(space, OPEN_CASINO, -1), (space, CLOSED_CASINO, 1)]
    if entry.edit is not Edit.FLIP:
        return [(space, piece, 1 if entry.edit is Edit.PLACE else -1)]
    if piece.is_casino:
        return [(space, piece, 1), (space, CLOSED_CASINO if piece is OPEN_CASINO else OPEN_CASINO, -1)]
    return [(space, piece, 1), (space, (UNDERGROUND if piece.is_active else ACTIVE)[piece.faction], -1)]


def _with(board: Position, entry: Change | Relocation, times: int) -> Position:
    spaces = list(board.spaces)
    for space, piece, sign in _units(entry):
        spaces[space] = spaces[space].plus(piece, sign * times)
    return board.evolve(spaces=tuple(spaces))


def _size(entry: Change | Relocation) -> int:
    return entry.count if isinstance(entry, Relocation) else entry.amount


def _place(entry: Change | Relocation) -> Space | None:
    return entry.destination if isinstance(entry, Relocation) else entry.space


def wrong_cost(rng: random.Random, turn: Decision) -> Slip | None:
    parts = [p for p in parts_of(turn) if isinstance(p.entry, Change) and p.entry.edit is Edit.RESOURCES]
    paid = [p.act for p in parts if p.entry.subject is turn.faction and p.entry.amount < 0]  # pyright: ignore
    if not (paid and turn.operation and turn.faction):
        return None
    resources, change = list(turn.after.resources), rng.choice((-1, 1))
    resources[turn.faction] += change
    rules = {"3.1", *(RULES[act.name] for act in paid)}
    return Slip(turn.after.evolve(resources=tuple(resources)), rules, f"{change:+} Resource")


def wrong_count(rng: random.Random, turn: Decision) -> Slip | None:
    if not (parts := [part for part in parts_of(turn) if _units(part.entry)]):
        return None
    part, change = rng.choice(parts), rng.choice((-1, 1))
    rules = part.rules | ({"3.1"} if change < 0 else set())  # which has an action do all that it can
    return Slip(_with(turn.after, part.entry, change), rules, f"{change:+} at {part.act}, {part.entry}")


def wrong_piece(rng: random.Random, turn: Decision) -> Slip | None:
    if not (parts := [part for part in parts_of(turn) if _units(part.entry)]):
        return None
    entry = (part := rng.choice(parts)).entry
    piece = entry.piece if isinstance(entry, Relocation) else entry.subject
    if piece not in CARRIERS:
        return None
    if piece.faction is turn.faction:
        others = [p for p in CARRIERS if p.faction is piece.faction]
    else:
        others = [p for p in CARRIERS if p.faction is not turn.faction]
    other = rng.choice([p for p in others if p is not piece])
    if isinstance(entry, Relocation):
        instead = entry._replace(piece=other)
    elif entry.edit is Edit.FLIP and (other.is_cube or other.is_active != piece.is_active):
        return None
    else:
        instead = entry._replace(subject=other)
    return Slip(
        _with(_with(turn.after, entry, -1), instead, 1), part.rules, f"{other} at {part.act}, {entry}"
    )


def wrong_space(rng: random.Random, turn: Decision) -> Slip | None:
    """All that an action did in one space is done in another."""
    parts = parts_of(turn)
    if not (placed := [part for part in parts if _units(part.entry)]):
        return None
    part, other = rng.choice(placed), rng.choice(SPACES)
    space, board = _place(part.entry), turn.after
    same = [p for p in parts if p.act.name is part.act.name and _place(p.entry) is space]
    if (
        space is None
        or other is space
        or (space.is_ec != other.is_ec and part.act.name in ("March", "Terror"))
    ):
        return None  # or its price would be wrong too
    for entry, *_ in same:
        moved = entry._replace(**{"destination" if isinstance(entry, Relocation) else "space": other})
        board = _with(_with(board, entry, -_size(entry)), moved, _size(entry))
        if isinstance(entry, Change) and entry.edit in (Edit.TERROR, Edit.SABOTAGE, Edit.LEVEL):
            name, spaces = entry.edit.field or "", list(board.spaces)
            change = getattr(turn.after[space], name) - getattr(turn.before[space], name)
            for where, sign in ((space, -1), (other, 1)):
                spaces[where] = spaces[where]._replace(**{name: getattr(spaces[where], name) + sign * change})
            board = board.evolve(spaces=tuple(spaces))
    rules = set[str]().union(*(p.rules for p in same if _units(p.entry)))
    return Slip(board, rules, f"{other} for {space} at {part.act.title}")


def forbidden_special(rng: random.Random, turn: Decision) -> Slip | None:
    """One that doesn't go with the Operation, or with a Limited one, or with the Embargo."""
    faction, before = turn.faction, turn.before
    if faction is None or turn.operation is None or turn.special_activity:
        return None
    name = rng.choice([name for name in SPECIALS[faction] if name in STANDALONE])
    trial = new_turn(turn.after.evolve(to_act=faction), Player(rng, ()), "hybrid")
    limited = faction in before.players and allowance(before).limited
    trial.op = Operation(faction, turn.operation, most=1 if limited else len(SPACES))
    if not (bar := special_bar(trial, name)) or bar.rule not in ("4.1", "2.3.5", "4.2.2"):
        return None
    trial.op, trial.us_alliance = Operation(faction, SPECIALS[faction][name][0]), Alliance.FIRM
    if special_bar(trial, name) or not (plans := list(PLANS[name](trial))):
        return None
    rng.choice(plans).do(trial)
    after = turn.after.evolve(spaces=tuple(trial.spaces), resources=tuple(trial.resources))
    chart = set() if faction in before.players else {CHARTS[faction].boxes[turn.operation].rule}
    return Slip(after, {bar.rule, *chart}, f"{name} with {turn.operation}") if after != turn.after else None


KINDS: dict[str, Callable[[random.Random, Decision], Slip | None]] = {
    "cost": wrong_cost,
    "space": wrong_space,
    "count": wrong_count,
    "piece": wrong_piece,
    "Special Activity": forbidden_special,
}


class Trial(NamedTuple):
    kind: str
    who: str
    turn: Decision
    slip: Slip
    verdict: Verdict

    @property
    def is_right(self) -> bool:
        return self.verdict.allowed is False and self.verdict.rule in self.slip.rules


def trials(number: int) -> Iterator[Trial]:
    """The slips made for one number. Those before the last happen to be legal turns too."""
    kind, who = list(KINDS)[number // 2 % len(KINDS)], ("bot", "player")[number % 2]
    rng = random.Random(number)
    positions = (position for _ in count() for position in [some_position(rng)] * 10)
    for position in positions:
        before = position.evolve(players=frozenset([position.to_act] * (who == "player")))
        turn = legal_turn(rng, before, special=kind != "Special Activity")
        slip = KINDS[kind](rng, turn)
        if slip and min(min(stack[:13]) for stack in slip.after.spaces) >= 0 and not faults(slip.after):
            verdict = verify(before, slip.after)
            yield Trial(kind, who, turn, slip, verdict)
            if not verdict.allowed:
                return


class Score(NamedTuple):
    groups: tuple[str, ...]
    is_right: bool
    redrawn: int
    words: str


def score(number: int) -> Score:
    *legal, trial = trials(number)
    kind, who, turn, slip, verdict = trial
    sureness = "undecided" if verdict.allowed is None else "a guess" if verdict.guess else "no guess"
    words = (
        f"{number}, {who}, {turn}; {slip.words}; {sorted(slip.rules)}\n    [{verdict.rule}] {verdict.reason}"
    )
    return Score(("all", who, kind, sureness), trial.is_right, len(legal), words)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slips", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--show", action="store_true", help="print each reason that names a wrong rule")
    options = parser.parse_args()
    made, right, redrawn = Counter[str](), Counter[str](), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for one in pool.map(score, range(options.seed, options.seed + options.slips)):
            made.update(one.groups)
            right.update(one.groups * one.is_right)
            redrawn += one.redrawn
            if options.show and not one.is_right:
                print(one.words, flush=True)
    for group in ("all", "bot", "player", *KINDS, "no guess", "a guess", "undecided"):
        print(f"{group:<17} {right[group]:>4} of {made[group]:>4}  {right[group] / max(1, made[group]):.1%}")
    print(f"{redrawn} more slips gave another legal turn, and were drawn again")
    return int(right["all"] < TARGET * made["all"])


if __name__ == "__main__":
    sys.exit(main())
