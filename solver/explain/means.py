"""Which of a Faction's actions could bring a thing about, on some board."""

from dataclasses import replace

from ...graph.spaces import SPACES
from ...model.actions import OF_THE_ROUND, Action
from ...model.language.clauses import HOSTILE
from ...model.language.conditions import Controlling, Doing, Having, Result, Shifting, Standing, Things, Where
from ...model.language.kinds import ANY_PIECE, OF_FACTION, TWO_SIDED, pieces_in, turned
from ...model.operation import OPERATIONS
from ...model.operations.terror import terror_goal
from ...model.pieces import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, DR, GOVT, NEUTRAL, OPEN_CASINO, Faction, Piece
from ...model.position import Position
from ...model.specials.declaring import SPECIALS
from .granting import present, span_of

_REMOVING = tuple(one for one in HOSTILE if one not in (Action.SWEEP, Action.INFILTRATE, Action.KIDNAP))
_SHIFTING = {  # and toward what
    Action.CIVIC_ACTION: ACTIVE_SUPPORT,
    Action.AGITATION: ACTIVE_OPPOSITION,
    **dict.fromkeys((Action.REPRISAL, Action.TERROR, Action.SUBVERT), NEUTRAL),
}
_MARKING: dict[tuple[str | None, str], tuple[Action, ...]] = {
    ("place", "terror"): (Action.TERROR, Action.REPRISAL),
    ("place", "sabotage"): (Action.TERROR,),
    ("remove", "terror"): (Action.CIVIC_ACTION, Action.AGITATION),
}


def operations_for(faction: Faction, action: Action) -> tuple[Action, ...]:
    """The Operations by which a Faction can take an action."""
    if action in OPERATIONS[faction]:
        return (action,)
    if (faction, action) == (GOVT, Action.CIVIC_ACTION):
        return (Action.TRAIN,)
    return SPECIALS[faction].get(action, ())


def actions_of(faction: Faction | None) -> list[Action]:
    """All that a Faction can do but the Event and a Pass; with None, all that a Round holds."""
    if faction is None:
        return list(OF_THE_ROUND)
    return [action for action in Action if operations_for(faction, action)]


def _by_piece(effect: str | None, piece: Piece, faction: Faction | None) -> tuple[Action, ...]:
    is_own = piece.faction is (faction or DR)
    if effect == "place" and is_own:
        if piece.is_casino:
            return (Action.CONSTRUCT,)
        taking = (Action.INFILTRATE, Action.ATTACK, Action.AMBUSH) * piece.is_guerrilla
        return Action.TRAIN, Action.RALLY, Action.EXPAT_BACKING, *taking
    if effect == "move" and piece.is_cube:
        troops = (Action.TRANSPORT,) * (piece is Piece.TROOPS)
        return Action.GARRISON, Action.SWEEP, *troops, Action.ASSAULT, Action.MUSCLE, Action.REDEPLOY
    if effect == "move" and piece.is_guerrilla:
        return (Action.MARCH if is_own else Action.REPRISAL,)
    if effect in ("remove", "hit") and not is_own:
        return *_REMOVING, *(Action.INFILTRATE,) * piece.is_cube, *(Action.KIDNAP,) * piece.is_casino
    if effect == "remove":
        return (Action.PROFIT,) if piece.is_casino else (Action.TRAIN, Action.RALLY, Action.BRIBE)
    if effect != "flip":
        return ()
    if piece.is_casino:
        return (Action.CONSTRUCT,) if piece is OPEN_CASINO else (*_REMOVING, Action.KIDNAP, Action.PROFIT)
    if piece.is_active:
        own = (Action.MARCH, Action.ATTACK, Action.AMBUSH, Action.TERROR) * is_own
        return Action.SWEEP, Action.GARRISON, Action.BRIBE, *own
    return Action.BRIBE, *(Action.RALLY, Action.EXPAT_BACKING, Action.MARCH) * is_own


def means(doing: Doing, faction: Faction | None) -> list[Doing]:
    """The same thing, done by each action that can do it."""
    things, found = doing.things, []
    for effect in ("place", "move") if doing.effect == "bring" else (doing.effect,):
        if things.cash and effect != "move":
            # Whoever removes a carrier may take its Cash (4.5.2).
            actions = [Action.PROFIT, Action.KIDNAP, Action.INFILTRATE, *_REMOVING]
        else:
            actions = [
                action for piece in pieces_in(things.kinds) for action in _by_piece(effect, piece, faction)
            ]
            actions += [
                action for kind in sorted(things.kinds) for action in _MARKING.get((effect, kind), ())
            ]
        found += [replace(doing, action=one, effect=effect) for one in actions if one in actions_of(faction)]
    return list(dict.fromkeys(found))


def means_toward(result: Result, denied: bool, start: Position) -> list[Doing]:
    """Each thing that whoever acts can do toward a result or, if it is `denied`, against it."""
    wanted: list[Doing] = []
    match result:
        case Having(where, things):
            is_short = present(start, where, things) < span_of(result, start).low
            some = Things(things.kinds, things.cash)
            wanted = _more(where, some) if is_short else _fewer(where, some)
            other = turned(things.kinds & TWO_SIDED)
            if other and other.isdisjoint(things.kinds):
                wanted.append(Doing(None, where, "flip", Things(things.kinds if is_short else other)))
        case Controlling(where, owner):
            theirs = OF_FACTION[side] if (side := owner or start.control(where[0])) else frozenset[str]()
            gain, lose = (
                (theirs, ANY_PIECE - theirs) if owner and not denied else (ANY_PIECE - theirs, theirs)
            )
            wanted = _more(where, Things(gain)) + _fewer(where, Things(lose))
        case Standing(where) | Shifting(where):
            shifting = [one for one in actions_of(start.to_act) if one in _SHIFTING]
            return [Doing(one, where) for one in shifting if denied or _heads_for(result, one, start)]
    return [one for doing in wanted for one in means(doing, start.to_act)]


def _more(where: Where, things: Things) -> list[Doing]:
    return [Doing(None, where, "bring", things)]


def _fewer(where: Where, things: Things) -> list[Doing]:
    return [Doing(None, where, "remove", things), Doing(None, SPACES, "move", things, where)]


def _heads_for(result: Standing | Shifting, action: Action, start: Position) -> bool:
    """Whether an action shifts some space the way that is wished."""
    wished = result.levels[0] if isinstance(result, Standing) else result.toward
    goal = terror_goal(start.to_act) if action == Action.TERROR and start.to_act else _SHIFTING[action]
    levels = [start.spaces[space].support for space in result.where]
    levels = [now for now in levels if action != Action.REPRISAL or now < 0]
    return any(wished is None or (wished - now) * (goal - now) > 0 for now in levels)
