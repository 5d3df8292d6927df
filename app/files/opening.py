"""Any file at any turn: a position, a case, a game record or a save."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from ...model.actions import Action
from ...model.errors import InputError
from ...model.names import fold
from ...model.position import Position
from ...solver.referee.cases import UNDECLARED, Case, Declared, Record
from .cases import loads_played
from .disk import MAX_SAVE_BYTES, FilePath, file_name, naming, read_bytes
from .entries import has_key, reading
from .positions import assumed, read_position
from .saves import game_in, save_in
from .tree import Source

if TYPE_CHECKING:
    from ..game import Game

_DECLARED = {"pass": Declared(Action.PASS), "event": Declared(Action.EVENT)}


class Moment(NamedTuple):
    """The position before a turn, what is in doubt about it, and that turn as played, if it has been."""

    position: Position
    doubts: tuple[str, ...] = ()
    played: Case | None = None
    given: set[str] | None = None  # the keys of a typed position
    turn: int = 0  # in a game
    short: bool = False  # which only a save can tell

    def check_is_open(self, name: str) -> None:
        """For a caller that will play on from here."""
        if self.turn > 1 and self.position.game_over:
            raise InputError(
                f"{name}: this game is over; pick a turn, from --turn 1 to --turn {self.turn - 1}"
            )


class Reading(NamedTuple):
    position: Position
    assumed: list[str]


def load(path: FilePath, turn: int | None = None) -> Position:
    """Read a position from a file, or from standard input if `path` is `-`.

    A case gives its `before`. A game record or a save gives the position before `turn`, counted from 1,
    or else its latest.
    """
    return load_moment(path, turn).position


def loads(source: str | bytes | Mapping[str, Any], turn: int | None = None) -> Position:
    """As `load`, from YAML or JSON text, or from a mapping with the same keys."""
    return moment_in(source, "", turn).position


def load_moment(path: FilePath, turn: int | None = None) -> Moment:
    return moment_in(read_bytes(path, MAX_SAVE_BYTES), file_name(path), turn)


def moment_in(source: Source, name: str = "", turn: int | None = None) -> Moment:
    if isinstance(found := _contents(source, name), Moment):
        if turn is not None and not (found.played and turn == 1):
            what = "a case, which is one turn" if found.played else "one position"
            raise InputError(f"{name or 'the text'}: this is {what}, not a game; leave out the turn")
        return found
    last = len(found.turns) if isinstance(found, Record) else len(found) - 1
    turn = last + 1 if turn is None else turn
    if type(turn) is not int or not 1 <= turn <= last + 1:
        held = f"{last} turn{'s' * (last != 1)}"
        raise InputError(
            f"{name or 'the text'}: this game has {held}, so there is no turn {turn!r}; use 1 to {last + 1}"
        )
    return (_walk(found, turn, name) if isinstance(found, Record) else found)[turn - 1]


def moments_in(source: Source, name: str = "") -> list[Moment]:
    """One for each turn of a game, and then its latest. A position or a case has only one."""
    found = _contents(source, name)
    if isinstance(found, Record):
        return _walk(found, len(found.turns), name)
    return [found] if isinstance(found, Moment) else found


def reading_at(moment: Moment, overrides: Mapping[str, Any] | None = None) -> Reading:
    """`overrides` replaces fields of the position, as options on the command line do."""
    position = moment.position.replace(**overrides) if overrides else moment.position
    left_out = [] if moment.given is None else assumed(position, moment.given.union(overrides or ()))
    return Reading(position, [*left_out, *moment.doubts])


def _contents(source: Source, name: str) -> Moment | Record | list[Moment]:
    if data := save_in(source):
        return moments_of(game_in(data, name))
    with reading(source, name) as top:
        is_played = has_key(top, "before", "start", "turns")
        position, given = (Position(), set[str]()) if is_played else read_position(top)
    if not is_played:
        return Moment(position, given=given)
    if isinstance(played := loads_played(source, name), Record):
        return played
    before = next(node for key, node in top.node.pairs or () if fold(key.text or "").startswith("b"))
    return Moment(played.before, played=played, given=read_position(top.child(before, "before"))[1])


def _played(before: Position, after: Position, did: str | None, declared: Declared = UNDECLARED) -> Case:
    """Two actions can leave one board, so the case says which this was."""
    return Case(before, after, declared=declared or _DECLARED.get(did or "", UNDECLARED))


def moments_of(game: "Game") -> list[Moment]:
    turns = [entry for entry in game.history() if entry.kind == "turn"]
    half_made = ("the half-made turn has not begun",) * ("back" in game.can)
    return [
        *(
            Moment(one.before, played=_played(one.before, one.after, one.did), turn=n, short=game.is_short)
            for n, one in enumerate(turns, 1)
        ),
        Moment(game.position, half_made, turn=len(turns) + 1, short=game.is_short),
    ]


def _walk(record: Record, turns: int, name: str) -> list[Moment]:
    """A record gives only boards. Who is Eligible follows from what its turns are judged to have been."""
    from ...solver.deciding.seating import checked
    from ...solver.engines import engine_named
    from ...solver.referee.whole_game import review
    from ...solver.work import SEARCH_LIMIT

    with naming(name):
        record = replace(record, start=checked(record.start), turns=record.turns[:turns])
    possible: list[list[Position]] = []
    remarks = review(record, engine_named("hybrid"), SEARCH_LIMIT, possible.append)
    faulty = sorted({remark.number for remark in remarks if not remark.allowed})
    moments = []
    for number, (position, *others) in enumerate(possible, 1):
        doubts = ["one of several turn orders that fit the record"] * bool(others)
        if earlier := [str(one) for one in faulty if one < number]:
            doubts.append(f"the board as recorded, though `verify` does not allow turn {', '.join(earlier)}")
        turn = record.turns[number - 1] if number <= len(record.turns) else None
        played = turn and _played(position, turn.after, "pass" if turn.passed else turn.did, turn.declared)
        moments.append(Moment(position, tuple(doubts), played, turn=number))
    return moments
