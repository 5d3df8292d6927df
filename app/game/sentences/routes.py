"""The answers that make a move such as "2 police havana -> cigar", found by what they do to the board."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ....model.actions import Action
from ....model.errors import AmbiguousName, InputError
from ....model.language import Route, read_line
from ....model.language.kinds import pieces_in
from ....model.language.words import scan
from ....model.moves import Verb
from ....model.names import has_words, options_named
from ....model.pieces import Piece
from ....model.questions import Question
from .groups import group_of, is_group, own
from .trial import MENUS, STARTS, Path, Trial

_MOVING = (Action.GARRISON, Action.SWEEP, Action.MARCH)
_ON_THE_WAY = (Verb.MOVE_CUBES, Verb.MARCH, Verb.REDEPLOY, Verb.SPOT, Verb.SPACE, Verb.NO_SECOND)


def routes_in(choice: Question, text: str) -> list[Route]:
    roles = [word.role for word in scan(text)]
    if roles.count("SPACE") < 2 or roles[0] not in ("NUMBER", "THING", "VERB", "SPACE") or "TO" not in roles:
        return []
    if options_named(choice.labels, text) or (
        options_named(choice.labels, text.split()[0], [has_words]) and roles[0] == "THING"
    ):
        return []
    line = read_line(own(choice.faction, text))
    routes = [said for said in line if isinstance(said, Route)]
    return routes if len(routes) == len(line) else []


def moved(now: Trial, routes: list[Route]) -> Trial:
    """Each group that goes one way is one move. What the words leave open is still asked."""
    groups: dict[object, list[Route]] = defaultdict(list)
    for route in routes:
        if route.what.cash:
            raise InputError(
                "name only the pieces that move; you are then asked how much Cash goes with them"
            )
        groups[route.origin, route.destination, pieces_in(route.what.kinds)[0].pool].append(route)
    for group in groups.values():
        paths = list(_ways(now, now, group))
        what = " and ".join(str(route.what) for route in group)
        words = f"{what} from {group[0].origin} to {group[0].destination}"
        if not paths:
            raise InputError(f"moving {words} is not on offer here, so nothing was done")
        shared = next(
            (n for n, steps in enumerate(zip(*paths, strict=False)) if len(set(steps)) > 1), len(paths[0])
        )
        if shared == len(now.path):
            assert now.choice
            ways = " or ".join(dict.fromkeys(now.choice.labels[path[shared]] for path in paths))
            raise AmbiguousName(f"moving {words} could be {ways}; name that first")
        now = now.then(*paths[0][len(now.path) : shared])
    return now


def _ways(start: Trial, now: Trial, group: list[Route]) -> Iterator[Path]:
    """The answers that move just these pieces."""
    if not (choice := now.choice):
        return
    origin, destination = group[0].origin, group[0].destination
    counts = [route.what for route in group]
    for index, move in enumerate(choice.moves):
        if move.verb is Verb.CASH:  # it is the player's to say, but the pieces move only once it has
            yield from (now.path for _ in _arrivals(start, now.then(0), group))
            return
        begins = move.verb in STARTS and now is start and move.value in _MOVING
        leads_on = move.verb in _ON_THE_WAY and move.space in (None, origin, destination)
        if begins or leads_on or is_group(group_of(choice, move), counts):
            yield from _arrivals(start, now.then(index), group, is_begun=move.verb in STARTS)


def _arrivals(start: Trial, now: Trial, group: list[Route], is_begun: bool = False) -> Iterator[Path]:
    old, new = start.progress.board.spaces, now.progress.board.spaces
    origin, destination = group[0].origin, group[0].destination
    gone = +Counter({piece: old[origin].of(piece) - new[origin].of(piece) for piece in Piece})
    came = sum(new[destination].of(piece) - old[destination].of(piece) for piece in Piece)
    if gone or came:
        if is_group(gone, [route.what for route in group]) and came == gone.total():
            yield now.path
    elif now.choice and (is_begun or now.choice.topic not in MENUS):
        yield from _ways(start, now, group)
