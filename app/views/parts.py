"""A turn as the table takes it: whole, or a Propaganda Round by phase, with what each phase came to (6.0)."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from ...model.actions import Action
from ...model.log import Act, Change, Edit, Heading, Relocation
from ...model.pieces import FACTIONS, GOVT
from ...model.position import Position
from ...model.propaganda import AID_CUT, earnings
from ...model.tallies import THRESHOLD
from ...model.victory import is_solo
from .acts import act_data, board_acts
from .cells import Cells, board_cells, is_sound, plus

VICTORY, RESOURCES, SUPPORT = "Victory check (6.1)", "Resources (6.2)", "Support (6.3)"
REDEPLOY, RESET = "Redeploy (6.4)", "Reset (6.5)"
TALLIES = "Control and victory"
_OPENS = {
    Heading.RESOURCES: RESOURCES,
    Heading.ALLIANCE_TEST: SUPPORT,
    Action.CIVIC_ACTION: SUPPORT,
    Action.AGITATION: SUPPORT,
    Action.EXPAT_BACKING: SUPPORT,
    Action.REDEPLOY: REDEPLOY,
    Heading.RESET: RESET,
}


class Part(NamedTuple):
    """A stretch of a turn: what it adds to the table's cells, and the moves among that, if they are known."""

    title: str
    notes: tuple[str, ...]
    change: Cells
    moves: tuple[Relocation, ...] | None


def whole(before: Position, after: Position) -> Part:
    """A change of which only the two ends are known."""
    return Part("", (), plus(board_cells(after), board_cells(before), -1), None)


def parts_of(before: Position, after: Position, log: Sequence[Any]) -> list[Part]:
    """A turn that may be unfinished. A Faction's is one part, with no title."""
    phases: dict[str, list[Any]] = {(title := "" if before.to_act else VICTORY): []}
    for entry in log:
        if title and isinstance(entry, Act):
            title = _OPENS.get(entry.name, title)
        phases.setdefault(title, []).append(entry)
    # Each later phase opens with a heading.
    boards = [before, *(entries[0].board for entries in list(phases.values())[1:]), after]
    parts = []
    for (name, entries), (start, end) in zip(phases.items(), pairwise(boards), strict=True):
        moves = tuple(entry for entry in entries if isinstance(entry, Relocation))
        parts.append(Part(name, tuple(_notes(name, start, end, entries)), whole(start, end).change, moves))
    return parts


def parts_data(before: Position, after: Position, parts: Sequence[Part]) -> list[dict[str, Any]]:
    """Each part's `title`, `notes` and `lines`; and each line's `text` and `spaces`."""
    data, shown = [], board_cells(before)
    ends = list(accumulate((part.change for part in parts), plus, initial=shown))
    if ends[-1] != board_cells(after) or not all(map(is_sound, ends)):  # as in a save that was edited
        return parts_data(before, after, [whole(before, after)])
    for part, end in zip(parts, ends[1:], strict=True):
        acts, shown = board_acts(shown, end, part.moves), end
        data.append({"title": part.title, "notes": list(part.notes), "lines": list(map(act_data, acts))})
    return data


def _notes(phase: str, start: Position, end: Position, entries: list[Any]) -> Iterator[str]:
    acts: list[tuple[Act, list[Any]]] = []  # each with what it did
    for entry in entries:
        if isinstance(entry, Act):
            acts.append((entry, []))
        elif acts:
            acts[-1][1].append(entry)
    if phase == VICTORY:
        yield from _check(start, [act for act, _ in acts])
    elif phase == RESOURCES:
        yield from _income(next((act.board for act, _ in acts[1:] if act.board), end), acts)
    elif phase == SUPPORT:
        yield from _support(start, [act for act, _ in acts])
    elif phase == REDEPLOY:
        moved = any(isinstance(entry, Relocation) for entry in entries)
        yield "Troops leave ECs, and Provinces with no Govt Base." if moved else "No cube has moved."
    elif phase == RESET:
        yield "All are Eligible. Terror, Sabotage and Momentum end, Guerrillas hide and Casinos open."


def _check(start: Position, acts: list[Act]) -> Iterator[str]:
    if start.previous_was_propaganda:
        yield "There is no check and no Round, as the last card was Propaganda too."
        return
    passing = [faction for act in acts if act.name is Heading.VICTORY for faction in act.about]
    yield f"Passed by {' and '.join(map(str, passing))}: the game ends." if passing else "Nobody passes it."
    for faction in FACTIONS:
        if start.at_victory(faction) and faction not in passing:
            alone = is_solo(start) and faction in start.players
            why = "a lone player never wins at a check (8.9)" if alone else "its Counterpart does not (1.5)"
            yield f"{faction} meets its condition, but {why}."


def _income(earned: Position, acts: list[tuple[Act, list[Any]]]) -> Iterator[str]:
    """`earned` is the board once Sabotage is placed and the Factions are paid."""
    for act, did in acts:
        changes = [entry for entry in did if isinstance(entry, Change)]
        gains = {change.subject: change.amount for change in changes if change.edit is Edit.RESOURCES}
        if act.name is Heading.RESOURCES:
            for ec in (change.space for change in changes if change.edit is Edit.SABOTAGE):
                yield f"{ec} is Sabotaged, as 26July and DR Guerrillas outnumber its cubes."
            for faction, sources in zip(FACTIONS, earnings(earned, earned.aid), strict=True):
                why = " and ".join(f"{amount} for {source.words}" for source, amount in sources.items())
                total, gained = sum(sources.values()), gains.get(faction, 0)
                full = f" Its track has room for only {gained}." * (gained < total)
                yield f"{faction} earns {total}: {why}.{full}"
        elif act.name is Action.SKIM and gains:
            paid = ", ".join(f"{faction} {amount:+}" for faction, amount in gains.items())
            yield f"Skim in {act.space}, which another Faction Controls: {paid}."
        elif act.name is Heading.CASH:
            bought = [f"{sum(_amounts(changes, Edit.RESOURCES))} Resources"] if gains else []
            bought += [change.pieces for change in changes if change.edit in (Edit.PLACE, Edit.FLIP)]
            markers = len(_amounts(changes, Edit.TAKE_CASH))
            yield f"{act.about[0]} turns in {markers} Cash, for {' and '.join(bought) or 'nothing'}."


def _amounts(changes: list[Change], edit: Edit) -> list[int]:
    return [change.amount for change in changes if change.edit is edit]


def _support(start: Position, acts: list[Act]) -> Iterator[str]:
    total, names = f"Total Support is {start.total_support}", [act.name for act in acts]
    if Heading.ALLIANCE_TEST in names:
        yield f"{total}, not over {THRESHOLD[GOVT]}: the US Alliance drops if it can, and Aid by {AID_CUT}."
    else:
        yield f"{total}, over {THRESHOLD[GOVT]}: the US Alliance holds."
    for name, words in (
        (Action.CIVIC_ACTION, "Govt buys Civic Action"),
        (Action.AGITATION, "26July Agitates"),
        (Action.RALLY, "Expat Backing: DR Rallies free"),
    ):
        if spaces := sorted({act.space for act in acts if act.name is name and act.space is not None}):
            yield f"{words} in {', '.join(map(str, spaces))}."
