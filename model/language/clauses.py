"""One clause of a wish: what it says, what it takes from its neighbours, and the condition that it means."""

from dataclasses import dataclass, field, replace
from typing import Any

from ...graph.spaces import SPACES
from ..actions import MOVING, Action
from ..errors import InputError
from ..pieces import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, CUBES, FACTIONS, GOVT, UNITS, Faction
from .conditions import (
    MANY,
    SOME,
    Condition,
    Controlling,
    Doing,
    Effect,
    Having,
    Saving,
    Shifting,
    Span,
    Standing,
    Taking,
    Things,
    Where,
)
from .kinds import (
    ANY_CARRIER,
    ANY_PIECE,
    CASH,
    GUERRILLAS,
    IN_PLAY,
    OF_FACTION,
    SABOTAGE,
    STATES,
    TWO_SIDED,
    Kinds,
    kinds_of,
    turned,
)
from .trees import Node, branches, leaves, words_of

HOSTILE = (
    Action.SWEEP,
    Action.ASSAULT,
    Action.AIR_STRIKE,
    Action.ATTACK,
    Action.AMBUSH,
    Action.INFILTRATE,
    Action.KIDNAP,
    Action.ASSASSINATE,
    Action.BRIBE,
)
_PLACING = (Action.TRAIN, Action.RALLY, Action.CONSTRUCT, Action.PROFIT, Action.EXPAT_BACKING)


@dataclass
class Clause:
    """What a clause's words say, each None or empty where they say nothing."""

    joint: str = "and"  # to the clause before
    denied: bool = False
    only: bool = False
    action: Action | None = None
    verb: str | None = None
    kind: Taking | None = None
    names: list[Kinds] = field(default_factory=list)  # each word for its things, in order
    span: Span | None = None
    instrument: bool = False  # its things are what it is done "with"
    where: Where | None = None
    origin: Where | None = None
    bare: Where | None = None  # a space with no "in", "to" or "from"
    ends_in_origin: bool = False
    arrives: bool = False  # its space has a "to"
    there: bool = False
    levels: tuple[int, ...] = ()
    toward: bool = False
    control: bool | None = None
    resources: bool = False

    @property
    def is_fragment(self) -> bool:
        return not (self.action or self.verb or self.kind or self.levels or self.control is not None)


def _one(found: list[Any], what: str) -> Any:
    if len(found) > 1:
        raise InputError(f'it has two {what} with no "and" between them')
    return found[0] if found else None


def clause_of(node: Node, joint: str) -> Clause:
    def said(role: str, what: str) -> Any:
        return _one([word.meaning for word in leaves(node, role)], what)

    clause = Clause(joint, action=said("ACTION", "actions"), verb=said("VERB", "verbs"))
    clause.kind, clause.control = said("KIND", "actions"), said("CONTROLS", "Controls")
    clause.levels, clause.toward = said("LEVEL", "levels") or (), bool(leaves(node, "TOWARD"))
    clause.only, clause.there = bool(leaves(node, "ONLY")), bool(leaves(node, "THERE"))
    clause.resources, clause.instrument = bool(leaves(node, "RESOURCES")), bool(leaves(node, "WITH"))
    clause.denied = len(leaves(node, "NOT")) % 2 == 1
    if any(word.meaning == "alone" for word in leaves(node, "NOT")):
        clause.verb = None  # "leave Havana alone"
    places: dict[str, list[Where]] = {"IN": [], "FROM": [], "SPACE": [], "TO_SPACE": []}
    for place in branches(node, "place"):
        words = words_of(place)
        places[words[0].role].append(tuple(words[-1].meaning))
        clause.ends_in_origin = words[0].role == "FROM"
    if places["TO_SPACE"]:  # "move the Troops in Havana to Oriente"
        places["FROM"] += places["IN"]
        places["IN"], clause.arrives = places["TO_SPACE"], True
    clause.where, clause.origin, clause.bare = (
        _one(places[role], "spaces") for role in ("IN", "FROM", "SPACE")
    )
    somes = branches(node, "some")
    clause.names = [word.meaning for some in somes for word in leaves(some, "THING")]
    spans = [span for some in somes if (span := _span(some))]
    clause.span = _one([span for span in spans if span != SOME], "numbers") or (SOME if spans else None)
    return clause


def _span(node: Node) -> Span | None:
    if not (numbers := leaves(node, "NUMBER")):
        return None
    number, bounds = numbers[0].meaning, leaves(node, "BOUND")
    if number is None or number == "some":
        return Span(every=number is None)
    if type(number) is not int or number >= MANY:
        raise InputError(f"there are not {numbers[0].text} of anything")
    if not bounds:
        return Span(number, -1)  # exactly or at least: its verb will say
    low, high = bounds[0].meaning
    return Span(0 if low is None else number + low, MANY if high is None else max(0, number + high))


def fill(clauses: list[Clause]) -> None:
    """Give each clause what it leaves to its neighbours, as in "Sweep Oriente and Havana"."""
    run: list[Clause] = []  # those that share a verb
    for before, clause in zip([None, *clauses], clauses, strict=False):
        if before is None or not clause.is_fragment or (before.is_fragment and clause.names):
            _place(clause, as_origin=clause.verb == "leave" and not clause.names and not clause.span)
            if before:
                _borrow(before, clause)
            run = [clause]
            continue
        is_like = clause.joint == "instead" and before.bare  # "Sweep Oriente from Havana instead of Matanzas"
        _place(clause, as_origin=before.bare == before.origin if is_like else before.ends_in_origin)
        for other in run:
            if clause.where and not other.where and not (other.origin and clause.joint == "instead"):
                other.origin, other.where = other.origin or clause.origin, clause.where
            elif clause.origin and not (other.where or other.origin):
                other.origin = clause.origin
        if not clause.names:
            clause.span = clause.span or (None if clause.joint == "instead" else before.span)
        for name in ("action", "verb", "kind", "names", "where", "origin", "levels", "toward", "instrument"):
            setattr(clause, name, getattr(clause, name) or getattr(before, name))
        clause.control, clause.only = before.control, before.only and clause.joint == "and"
        clause.denied = clause.denied or (before.denied and clause.joint == "and")
        run.append(clause)


def _place(clause: Clause, *, as_origin: bool) -> None:
    """Settle whether a bare space is where something happens, or whence."""
    if clause.bare is None:
        return
    if clause.where and clause.origin:
        raise InputError('it has three spaces with no "and" between them')
    if clause.where or (as_origin and not clause.origin):  # "March La Habana to Cigar"
        clause.origin, clause.ends_in_origin = clause.bare, not clause.where
    else:
        clause.where = clause.bare


def _borrow(before: Clause, clause: Clause) -> None:
    """What two whole clauses share: "Sweep Oriente to take Control", "Assault instead of Sweep in Havana"."""
    is_purpose = clause.joint == "with" and not (before.action and clause.action)
    is_open = not (
        before.where or before.origin or before.kind or before.action in (Action.PASS, Action.EVENT)
    )
    is_result = clause.control is not None or clause.levels
    if not clause.where and (clause.there or is_purpose or (is_result and not clause.origin)):
        clause.where = before.where or (before.origin if is_result or clause.there else None)
    elif is_open and (is_purpose or clause.joint == "instead"):
        before.where = clause.where
    if clause.span and not clause.names and not (clause.resources or clause.levels):
        clause.names = before.names


def meant(clause: Clause, actor: Faction | None) -> tuple[Condition, bool]:
    """The condition, and whether the clause's own verb denies it, as "lose Control" does."""
    if clause.resources:
        return _saving(clause, actor), False
    if clause.kind:
        if clause != Clause(clause.joint, clause.denied, kind=clause.kind):
            raise InputError(f"nothing more can be said of {clause.kind.words}; name the action")
        return clause.kind, False
    is_bare = not (clause.names or clause.span or clause.action)
    if clause.control is not None or (
        is_bare and not clause.levels and clause.verb in ("take", "lose", "keep")
    ):
        return _controlling(clause, actor)
    if clause.levels or (clause.verb == "shift" and not clause.names):
        return _level(clause), False
    if clause.verb == "empty":
        return _having(replace(clause, span=Span(0, 0)), actor), False
    if is_bare and clause.verb == "stay":  # "stay in Havana"
        return _doing(replace(clause, verb="move", origin=clause.where, where=None), actor), True
    if clause.verb in ("keep", "stay", "leave", "end", "lose") and not is_bare:
        return _having(clause, actor), clause.verb == "lose"
    is_a_state = clause.is_fragment and clause.where and not (clause.origin or clause.arrives)
    if is_a_state and clause.span not in (None, SOME):
        return _having(clause, actor), False
    return _doing(clause, actor), False


def _counted(span: Span | None, *, at_least: bool = False) -> Span:
    """A plain number is exact, but for what is kept."""
    if span and span.high < 0:
        return Span(span.low, MANY if at_least and span.low else span.low)
    return span or SOME


def _saving(clause: Clause, actor: Faction | None) -> Saving:
    faction = _faction(clause) or actor
    if not (faction and clause.span and clause.verb in ("keep", "leave", "end", None)) or clause.action:
        raise InputError("say how many Resources are left, as in `keep 5 Resources`")
    return Saving(faction, _counted(clause.span, at_least=True))


def _faction(clause: Clause) -> Faction | None:
    if not clause.names:
        return None
    if clause.names[1:] or clause.names[0] not in OF_FACTION:
        raise InputError('put "and" between the pieces and the result')
    return FACTIONS[OF_FACTION.index(clause.names[0])]


def _controlling(clause: Clause, actor: Faction | None) -> tuple[Controlling, bool]:
    where, named = clause.where or clause.origin or SPACES, _faction(clause)
    if clause.action or clause.levels or clause.span not in (None, SOME):
        raise InputError('put "and" before Control')
    if clause.control is False:
        return Controlling(where, None), False
    ends = clause.verb in ("remove", "lose")
    faction = named or (None if clause.verb == "remove" else actor)
    if faction is None or (len(where) > 1 and (ends or clause.verb in ("keep", "leave"))):
        raise InputError("say whose Control, and of which space, as in `Govt Control of Havana`")
    return Controlling(where, faction), ends


def _level(clause: Clause) -> Standing | Shifting:
    where, levels = clause.where or clause.origin or SPACES, clause.levels
    if clause.names or clause.action or clause.span not in (None, SOME):
        raise InputError("name a level by itself, as in `shift Havana to Neutral`")
    if not levels:
        return Shifting(where, None)
    if clause.verb in ("remove", "lose"):
        if not levels[0]:
            raise InputError("say which way it shifts")
        return Shifting(where, ACTIVE_OPPOSITION if levels[0] > 0 else ACTIVE_SUPPORT)
    if clause.toward or (levels[1:] and clause.verb in (None, "place", "bring")):
        return Shifting(where, levels[-1])
    if len(where) > 1:
        raise InputError("say which space is to end at that level")
    return Standing(where, levels)


def _things(clause: Clause, names: list[Kinds], actor: Faction | None, *, own: bool) -> Things:
    """Pieces of no named Faction are the actor's `own` or else its enemies', if there are such."""
    cash, span = CASH in names, _counted(clause.span)
    names = [kinds for kinds in names if not (cash and kinds >= CASH)]
    kinds = frozenset.intersection(*names) if names else ANY_PIECE
    if not kinds:
        raise InputError('no piece is all of that; put "and" between two kinds')
    if cash and not names:
        return Things(ANY_PIECE, True, span)
    if actor:
        ours = OF_FACTION[actor]
        kinds = (kinds & ours if own and IN_PLAY not in names else (kinds & IN_PLAY) - ours) or kinds
    if own and kinds in OF_FACTION:
        kinds = kinds_of(UNITS[OF_FACTION.index(kinds)])
    return Things(kinds & ANY_CARRIER if cash else kinds, cash, span)


def _having(clause: Clause, actor: Faction | None) -> Having:
    if clause.action or (clause.where and clause.origin):
        raise InputError('put "and" between what is done and what is kept')
    where, things = clause.where or clause.origin or SPACES, _things(clause, clause.names, actor, own=True)
    span = _counted(clause.span, at_least=True)
    if clause.verb == "lose" and span != SOME:
        raise InputError("say how many are kept, as in `keep 3 Troops in Havana`")
    if clause.verb == "lose" or (clause.span is None and len(where) > 1 and clause.verb != "end"):
        span = Span(every=True)
    return Having(where, things._replace(span=span))


def _effect(clause: Clause, actor: Faction | None) -> Effect | None:
    """What happens to the pieces named, where the verb does not say."""
    action, verb, names = clause.action, clause.verb, clause.names
    kinds = frozenset.intersection(*names) if names else ANY_PIECE
    if verb in STATES or verb == "flip" or (names == [STATES["Underground"]] and action not in HOSTILE):
        return "flip"
    if verb == "remove" or (verb == "take" and actor and kinds <= ANY_PIECE - OF_FACTION[actor]):
        return "remove"
    if verb == "take" and not clause.origin:
        raise InputError('write "move", "place" or "remove" for what is taken')
    if verb in ("move", "leave", "take", "shift") or (clause.origin and action in (None, *MOVING)):
        return "move"
    if clause.origin:
        raise InputError(f"{action} moves nothing from a space")
    if verb or (names and not action):
        return "place" if verb == "place" or CASH in names or not kinds & ANY_CARRIER else "bring"
    if not (names or clause.span):
        return None
    is_own = not names or (action in MOVING and (kinds <= kinds_of(CUBES) or CASH in names))
    if action in HOSTILE and not is_own:
        if clause.instrument:
            raise InputError(f'say whom {action} is "on", not what it is done with')
        return "hit"
    if action in MOVING and (is_own or not actor or action == Action.MUSCLE or kinds & OF_FACTION[actor]):
        return "move"
    if action in _PLACING and (not actor or CASH in names or kinds & OF_FACTION[actor]):
        return "place"
    if action == Action.TERROR and kinds == SABOTAGE:
        return "place"
    raise InputError(f"only these have pieces or a Faction as their target: {', '.join(HOSTILE)}")


def _doing(clause: Clause, actor: Faction | None) -> Doing:
    action, effect = clause.action, _effect(clause, actor)
    where, origin = clause.where or SPACES, clause.origin or SPACES
    if action in (Action.PASS, Action.LAUNDER) and (effect or clause.where):
        raise InputError(f"a {action} has no space and no pieces")
    if effect is None:
        if not (action or clause.where):
            raise InputError("it names nothing")
        return Doing(action, where)
    if effect in ("remove", "flip", "place") and clause.origin:
        if clause.where or effect == "place":
            raise InputError('write "move" for what goes from one space to another')
        where, origin = origin, SPACES
    if len(where) == 1 and where == origin:
        raise InputError("the move ends where it starts")
    if effect == "flip":
        return Doing(action, where, effect, _flipped(clause, actor))
    owner = GOVT if action in (Action.MUSCLE, Action.REDEPLOY) else actor
    things = _things(clause, clause.names, owner, own=effect not in ("remove", "hit"))
    if things.span.every and effect == "move" and len(origin) > 1:
        raise InputError("say where all of them come from")
    if things.span.every and effect in ("place", "bring"):
        raise InputError("say how many, with a number")
    return Doing(action, where, effect, things, origin)


def _flipped(clause: Clause, actor: Faction | None) -> Things:
    """In "flip DR Active" the last word is the new state; in "flip Active DR" the first is the old one."""
    names, state = list(clause.names), STATES.get(clause.verb or "")
    if state is None and names and names[-1] in STATES.values():
        state = names.pop()
    turning = turned(state) if state else GUERRILLAS
    if state is None and any(not kinds & GUERRILLAS for kinds in names):
        turning = TWO_SIDED
    if CASH in names or not turning.intersection(*names):
        raise InputError("a Guerrilla turns Active or Underground, and a Casino open or closed")
    things = _things(clause, [turning, *names], actor, own=True)
    return things._replace(kinds=turned(things.kinds))
