"""How an allowed turn was played: its steps in order, and those that people seldom mean."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ...graph.spaces import Space
from ...model.actions import TO_A_SPACE, Action
from ...model.log import Act, Answer, Change, Edit, Heading, Relocation
from ...model.operation import OPERATIONS
from ...model.pieces import UNITS, Faction
from ..deciding.decision import Decision, log_of

Effect = Change | Relocation

_OPERATIONS = {name for names in OPERATIONS for name in names}
_BY_CHOICE = (Edit.TAKE_OFF, Edit.CLOSE_OWN)


@dataclass
class _Step:
    """`act` is None for what a player does on the side."""

    act: Act | None
    laundered: bool
    paid: int = 0
    effects: list[Effect] = field(default_factory=list)
    rolled: bool = False

    def __str__(self) -> str:
        space = self.act and self.act.space
        words = [f"pay {self.paid}"] * bool(self.paid)
        for one in self.effects:
            words.append(one.words if isinstance(one, Change) and one.space is space else str(one))
        if not self.act:
            return "; ".join(words)
        name = self.act.name
        title = f"{name} to {space}" if space and name in TO_A_SPACE else str(self.act)
        title = f"Free {title}" if self.laundered and name in _OPERATIONS else title
        return f"{title}: {'; '.join(words)}" if words else title


def _steps(decision: Decision) -> list[_Step]:
    steps: list[_Step] = []
    act, laundered = None, False
    for entry in log_of(decision):
        if isinstance(entry, Act):
            act, laundered = entry, laundered or entry.name is Action.LAUNDER
            if not steps or steps[-1].act != act:
                steps.append(_Step(act, laundered))
        elif isinstance(entry, Answer) and entry.question.kind == "die" and steps:
            steps[-1].rolled = True
        elif isinstance(entry, Change | Relocation):
            if isinstance(entry, Relocation) and act and act.name in _OPERATIONS:
                act = replace(act, space=entry.destination)  # a space is announced once, when it is paid for
            owner = None if isinstance(entry, Change) and entry.edit in _BY_CHOICE else act
            if not steps or steps[-1].act != owner:
                steps.append(_Step(owner, laundered))
            if owner and (price := _price(entry, owner, decision.faction)):
                steps[-1].paid += price
            else:
                steps[-1].effects.append(entry)
    return _without_mere_payments(steps)


def _price(entry: Effect, act: Act, faction: Faction | None) -> int:
    if not isinstance(entry, Change) or act.name in (Heading.EVENT, Heading.GIFT):
        return 0
    return max(0, -entry.amount) if entry.edit is Edit.RESOURCES and entry.subject is faction else 0


def _without_mere_payments(steps: list[_Step]) -> list[_Step]:
    """A space that is paid for and resolved later is told once, where something happens."""
    kept: list[_Step] = []
    for index, step in enumerate(steps):
        others = [*steps[index + 1 :], *kept]
        same = next((s for s in others if (s.act, s.laundered) == (step.act, step.laundered)), None)
        if same and not step.effects:
            same.paid += step.paid
        else:
            kept.append(step)
    return kept


def how(decision: Decision) -> tuple[str, ...]:
    return tuple(map(str, _steps(decision)))


def laundered_for(decision: Decision) -> Action | None:
    """The free Operation that a Launder bought, if there was one."""
    names = [step.act.name for step in _steps(decision) if step.act and step.laundered]
    found = next((name for name in names if name in _OPERATIONS or name is Heading.PATROL), None)
    return found.part_of if isinstance(found, Heading) else found


def caveats(decision: Decision, *, gifts: bool) -> tuple[str, ...]:
    """Only a player has such steps. `gifts` is whether the turn needs a gift, or a shift of Cash."""
    steps = _steps(decision)
    found = [*_taken_off(decision, steps), *_gifts(steps if gifts else [], gifts)]
    if decision.faction in decision.before.players:
        found += _spared(steps)
        if decision.operation:
            found += [*_idle(decision, steps), *_round_trips(decision)]
    return tuple(dict.fromkeys(found))


def _changes(steps: list[_Step], *edits: Edit) -> list[Change]:
    return [e for step in steps for e in step.effects if isinstance(e, Change) and e.edit in edits]


def _taken_off(decision: Decision, steps: list[_Step]) -> Iterator[str]:
    """Pieces that were wanted, with none Available, are taken off on purpose."""
    counts: Counter[Change] = Counter()
    placed = {change.subject.pool for change in _changes(steps, Edit.PLACE)}
    for change in _changes(steps, *_BY_CHOICE):
        pool = change.subject.pool
        if change.edit is Edit.CLOSE_OWN or pool not in placed or decision.after.available(pool):
            counts[change._replace(amount=0)] += change.amount
    for change, count in counts.items():
        pieces, space = change.subject.counted(count), change.space
        does = (
            f"closes {pieces} in {space}"
            if change.edit is Edit.CLOSE_OWN
            else f"takes {pieces} in {space} off the map"
        )
        yield f"{change.subject.faction} {does} by its own choice (1.4.1)."


def _gifts(steps: list[_Step], needed: bool) -> Iterator[str]:
    given = [step for step in steps if step.act and step.act.name is Heading.GIFT]
    for step in given:
        assert step.act
        amount = -_changes([step], Edit.RESOURCES)[0].amount
        giver, receiver = step.act.about
        yield f"{giver} gives {receiver} {amount} Resource{'s' * (amount != 1)} (1.5.1)."
    if needed and not given:
        spaces = dict.fromkeys(str(change.space) for change in _changes(steps, Edit.TAKE_CASH))
        where = f" in {' or '.join(spaces)}" * bool(spaces)
        yield f"A player gives away Cash{where}, or picks another piece to carry it (4.5.2)."


def _spared(steps: list[_Step]) -> list[str]:
    return [
        f"Govt leaves Guerrillas in {change.space} Underground that it could Activate (3.1)."
        for change in _changes(steps, Edit.SPARE)
    ]


def _tells(step: _Step) -> bool:
    """Whether a step changes anything, or might have: turning one Guerrilla up and another down does not."""
    flips = Counter({c.subject: c.amount for c in _changes([step], Edit.FLIP)})
    undone = flips and all(flips[one] == flips[other] for one, other in UNITS[1:])
    undone = undone and not any(piece.is_casino for piece in flips)
    idle = (Edit.SPARE, Edit.FLIP) if undone else (Edit.SPARE,)
    return step.rolled or len(step.effects) > len(_changes([step], *idle))


def _idle(decision: Decision, steps: list[_Step]) -> Iterator[str]:
    for laundered in (False, True):
        acts = [(step.act, _tells(step)) for step in steps if step.act and step.laundered == laundered]
        special = None if laundered else decision.special_activity
        if special and not any(tells for act, tells in acts if act.name is special):
            yield f"The {special} has no effect (4.1)."
        aside = (special, Action.LAUNDER, Heading.GIFT, Heading.END_OF_PACT)
        acts = [(act, tells) for act, tells in acts if act.name not in aside or act.name is Action.AMBUSH]
        busy: set[Space | None] = {act.space for act, tells in acts if tells}
        does = "Launders" if laundered else "pays"
        if any(act.name is Heading.PATROL for act, _ in acts):
            if not busy:
                yield f"{decision.faction} {does} for a Garrison that has no effect (3.2.2)."
            continue
        for act, _ in acts:
            if act.name in _OPERATIONS and act.space not in busy:
                yield f"{decision.faction} {does} for {act}, where it has no effect (3.1)."


def _round_trips(decision: Decision) -> Iterator[str]:
    roads = {(move.piece, move.origin, move.destination) for move in decision.moves}
    for piece, origin, destination in sorted(roads):
        if origin < destination and (piece, destination, origin) in roads:
            yield f"Like pieces move both ways between {origin} and {destination}, and so change places."
