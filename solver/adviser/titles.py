"""A plan in a few words."""

from collections.abc import Iterable, Sequence

from ...graph.spaces import SPACES
from ...model.actions import Action
from ...model.moves import Move, Topic, Verb
from ...model.pieces import Faction
from ...model.position import Position
from .planning import Plan

_MOVING = (Action.MARCH, Action.GARRISON, Action.TRANSPORT, Action.MUSCLE)
_BOUGHT = {
    Verb.BUY_RESOURCES: "Cash for Resources",
    Verb.BUY_BASE: "Cash for a Base",
    Verb.BUY_OPENING: "Cash to open a Casino",
}
_MOST_TOLD = 3


def in_a_row(things: Iterable[object]) -> str:
    *first, last = map(str, things)
    return f"{', '.join(first)} and {last}" if first else last


def _at(name: Action | None, spaces: Iterable[object]) -> str:
    there = [space for space in spaces if space]
    return f"{name} {'to' if name in _MOVING else 'in'} {in_a_row(there)}" if there else str(name)


def title_of(plan: Plan, start: Position, faction: Faction, moves: Sequence[Move]) -> str:
    """`moves` are the Faction's own choices in it."""
    deed = plan.deed
    if start.to_act is not faction:
        return _choices(moves) or "Do nothing more"
    if deed.action == "pass":
        return "Pass"
    if deed.action == "event":
        title = "Event" + f", {deed.event}" * (len(start.card.sides if start.card else ()) > 1)
        changed = [space for space in SPACES if start.spaces[space] != plan.after.spaces[space]]
        if 0 < len(changed) <= _MOST_TOLD:
            return f"{title}, in {in_a_row(changed)}"
        return f"{title} ({told})" if (told := _choices(m for m in moves if m.verb is Verb.OPTION)) else title
    title = "Limited " * deed.limited + _at(deed.operation, sorted(deed.spaces))
    if deed.special_activity:
        title += f", with {_at(deed.special_activity, [deed.special_space])}"
    return title + ", and Launder" * any(one.topic is Topic.LAUNDER and one.taken for one in plan.path)


def _choices(moves: Iterable[Move]) -> str:
    """Those of a Round or an Event, each kind told once."""
    told: dict[str, list[object]] = {}
    for move in moves:
        if move.verb is Verb.REDEPLOY:
            told.setdefault("Redeploy from ", []).append(move.space)
        elif move.verb.words.endswith((" in {}", " to {}")):
            told.setdefault(move.verb.words.removesuffix("{}"), []).append(move.space)
        elif move.verb not in (Verb.DONE, Verb.SPACE, Verb.COUNT, Verb.CASH, Verb.PIECES):
            told[_BOUGHT.get(move.verb, move.label)] = []
    parts = [words + (in_a_row(dict.fromkeys(spaces)) if spaces else "") for words, spaces in told.items()]
    return "; ".join(parts[:_MOST_TOLD]) + "; ..." * (len(parts) > _MOST_TOLD)
