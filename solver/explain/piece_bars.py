"""What the rules say of the pieces, counts and origins that a wish names, once its action is allowed."""

from collections.abc import Callable, Iterable, Sequence

from ...graph.cuba import ADJACENT
from ...graph.spaces import SPACES, Space
from ...model.actions import MOVING, Action
from ...model.cards import Card
from ...model.errors import Ban, ban
from ...model.language.conditions import Doing
from ...model.language.kinds import other_side, pieces_in
from ...model.operations import assault, attack, construct, march, rally, sweep, train
from ...model.operations.selecting import enemies, unmoved
from ...model.pieces import CLOSED_CASINO, GOVT, POLICE, UNITS, Piece
from ...model.redeploy import redeployment
from ...model.specials import dr, govt, m26, syndicate
from ...model.supply import can_supply
from ...model.turn import Turn
from .granting import present, span_of

_MOVE_RULES: dict[Action | None, str] = {action: action.rule for action in (*MOVING, Action.REPRISAL)}
_MOVE_RULES[Action.ASSAULT] = "5.4"  # Armored Cars
_MOST_MOVED: dict[Action | None, int] = {
    Action.TRANSPORT: govt.TRANSPORT_TROOPS,
    Action.MUSCLE: syndicate.MUSCLE_CUBES,
    Action.REPRISAL: 1,
}
_HIT_LIMITS = {
    Action.ASSAULT: "has too few cubes there for that, or Underground Guerrillas are in the way",
    Action.AIR_STRIKE: "removes 1 Active Guerrilla, or a Base whose Faction has no Guerrilla there",
    Action.ATTACK: "removes up to 2 pieces, and a Base only after all that guard it",
    Action.AMBUSH: "removes up to 2 pieces, and a Base only after all that guard it",
    Action.INFILTRATE: "removes 1 cube, a Police before a Troop",
    Action.ASSASSINATE: "removes 1 enemy piece",
    Action.BRIBE: "takes up to 2 cubes, or up to 2 Guerrillas, or 1 enemy Base",
}


def _movable(turn: Turn, doing: Doing, origins: Iterable[Space]) -> int:
    if doing.things.cash:
        return present(turn, tuple(origins), doing.things)
    pieces = set(pieces_in(doing.things.kinds))
    if doing.action in (Action.SWEEP, Action.ASSAULT):
        pieces &= set(sweep.sweepers(turn))
    elif doing.action in (Action.MARCH, Action.GARRISON):
        pieces &= set(UNITS[turn.op.faction])
    # Only an Operation's own moves are one to a piece.
    is_fresh = unmoved if doing.action in (Action.MARCH, Action.SWEEP) else lambda t, s, p: t.spaces[s].of(p)
    return sum(is_fresh(turn, origin, piece) for origin in origins for piece in pieces)


def source_bar(turn: Turn, doing: Doing) -> Ban | None:
    """Why some pieces cannot move at all, wherever to."""
    action, origin = doing.action, doing.origin[0] if len(doing.origin) == 1 else None
    if doing.effect != "move" or action not in _MOVE_RULES:
        return None
    rule, least = _MOVE_RULES[action], span_of(doing, turn.start).low
    if action == Action.ASSAULT and (bar := assault.armored_cars_bar(turn)):
        return bar
    if action in (Action.SWEEP, Action.ASSAULT):
        if not {*pieces_in(doing.things.kinds)} & {*sweep.sweepers(turn)}:
            return ban(f"{action} moves only Troops", rule)
        if turn.op.resolved:
            return ban("all Troops move before any space is resolved", rule)
    if least > _MOST_MOVED.get(action, least):
        return ban(f"{action} moves at most {_MOST_MOVED[action]}", rule)
    leaving = {Action.TRANSPORT: govt.transport_bar, Action.REPRISAL: govt.reprisal_bar}
    if origin and action and action in leaving and (bar := leaving[action](turn, origin)):
        return bar
    if (there := _movable(turn, doing, doing.origin)) < least:
        return ban(f"{origin or 'the map'} has {there or 'none'} that can move so", rule)
    return None


def pieces_bar(turn: Turn, doing: Doing, space: Space) -> Ban | None:
    """Why an action that is allowed in a space cannot do this to pieces there."""
    # Over several spaces, each need only give one.
    if not (wished := span_of(doing, turn.start).low):
        return None
    least = wished if doing.space else 1
    match doing.effect:
        case "move":
            return _arrival_bar(turn, doing, space, least)
        case "place" if doing.things.cash:
            is_there = any(carrier.faction is not turn.op.faction for carrier in turn.spaces[space].cash)
            is_free = is_there or doing.action == Action.PROFIT
            return None if is_free else ban("no enemy there has Cash to take", "4.5.2")
        case "place":
            return _placing_bar(turn, doing, space, least)
        case "flip":
            return _flip_bar(turn, doing, space, least)
        case "remove" | "hit":
            return _target_bar(turn, doing, space, least)
    return None


def _arrival_bar(turn: Turn, doing: Doing, space: Space, least: int) -> Ban | None:
    action, kinds = doing.action, doing.things.kinds
    if action not in _MOVE_RULES:
        return None
    if action == Action.MUSCLE and (cube := syndicate.muscle_cube(space)).key not in kinds:
        return ban(f"Muscle brings only {cube.pool} there", "4.5.3")
    if action == Action.REDEPLOY and POLICE.key not in kinds and space not in redeployment(turn).barracks:
        return ban("Troops Redeploy only to Govt-Controlled Cities and Bases", "6.4")
    near = ADJACENT[space] if action in (Action.SWEEP, Action.REPRISAL) else SPACES
    near = march.reach(turn, space) if action == Action.MARCH else near
    origins = [origin for origin in doing.origin if origin in near and origin is not space]
    if not origins and len(doing.origin) == 1:
        return ban(f"{doing.origin[0]} is not adjacent to {doing.space or 'it'}", _MOVE_RULES[action])
    if (there := _movable(turn, doing, origins)) < least:
        return ban(f"{f'only {there}' if there else 'none'} can reach it by {action}", _MOVE_RULES[action])
    return None


def _supply_bar(turn: Turn, space: Space, piece: Piece, bar: Callable[..., Ban | None]) -> Ban | None:
    return None if can_supply(turn, space, piece, bar) else bar(turn, space)


def _placing_bar(turn: Turn, doing: Doing, space: Space, least: int) -> Ban | None:
    action, pieces = doing.action, pieces_in(doing.things.kinds)
    if action == Action.CONSTRUCT:
        return _supply_bar(turn, space, CLOSED_CASINO, construct.build_bar)
    if action not in (Action.TRAIN, Action.RALLY, Action.EXPAT_BACKING):
        return None
    own = [piece for piece in pieces if piece.faction is turn.op.faction]
    if own and all(piece.is_base for piece in own):
        # Train may first place the cubes that become the Base.
        if action == Action.TRAIN and not train.train_bar(turn, space) and turn.placeable(space, own[0]):
            return None
        return _supply_bar(turn, space, own[0], train.base_bar if action == Action.TRAIN else rally.base_bar)
    if action == Action.TRAIN:
        too_many = ban(f"Train places up to {train.TRAIN_CUBES} cubes in a space", "3.2.1")
        return train.train_bar(turn, space) or (too_many if least > train.TRAIN_CUBES else None)
    most = rally.rally_size(turn, space)
    return ban(f"Rally places at most {most} there", "3.3.1") if least > most else None


def _flip_bar(turn: Turn, doing: Doing, space: Space, least: int) -> Ban | None:
    action, pieces = doing.action, pieces_in(doing.things.kinds)
    if action == Action.MARCH:
        hides = any(piece.is_active for piece in pieces) or march.has_el_che(turn)
        return None if hides else ban("only El Che's group Marches Underground", "3.3.2")
    if action == Action.CONSTRUCT:
        return construct.open_bar(turn, space)
    if sum(turn.spaces[space].of(other_side(piece)) for piece in pieces) < least:
        return ban("too few such pieces are there to turn over", "1.4.3")
    is_rally = action in (Action.RALLY, Action.EXPAT_BACKING) and not rally.has_guerrilla_life(turn)
    return rally.hide_bar(turn, space) if is_rally else None


def _target_bar(turn: Turn, doing: Doing, space: Space, least: int) -> Ban | None:
    action, faction, things = doing.action, turn.op.faction, doing.things
    targets = {piece.faction for piece in pieces_in(things.kinds)}
    if action == Action.KIDNAP and doing.effect == "hit":
        allowed = targets & {*m26.kidnap_targets(turn, space)}
        return None if allowed else ban(f"Kidnap cannot target {min(targets)} there", "4.3.3")
    if targets and action in (*_HIT_LIMITS, Action.SWEEP) and action != Action.BRIBE:
        if targets == {faction}:
            return ban(f"{faction} is not its own enemy", "1.5")
        if targets.isdisjoint(enemies(turn, faction)):
            return ban(f"the Pact of Caracas bars {faction} from removing {min(targets)}'s pieces", "5.3")
    if action == Action.INFILTRATE and GOVT not in targets:
        return ban("Infiltrate removes only cubes", "4.3.1")
    if (there := present(turn, (space,), things)) < least:
        return ban(f"it has {f'only {there}' if there else 'no'} {things.name}", "3.1")
    if things.cash or (results := _results(turn, action, space)) is None:
        return None
    reaches = any(sum(piece.key in things.kinds for piece in hits) >= least for hits in results)
    return None if reaches or action is None else ban(f"{action} {_HIT_LIMITS[action]}", action.rule)


def _results(turn: Turn, action: Action | None, space: Space) -> Sequence[Sequence[Piece]] | None:
    """Every set of pieces that an action can hit in a space; None if the board alone does not tell."""
    match action:
        case Action.ASSAULT if not space.is_ec and Card.ARMORED_CARS not in turn.momentum:
            return assault.assault_results(turn, space)
        case Action.AIR_STRIKE:
            return govt.air_strike_results(turn, space)
        case Action.ATTACK | Action.AMBUSH:
            return attack.attack_results(turn, space)
        case Action.INFILTRATE:
            return [[m26.infiltrated(turn, space)]]
        case Action.ASSASSINATE:
            return [[piece] for piece in dr.victims(turn, space)]
        case Action.BRIBE:
            return [(*one.removes, *one.flips) for one in syndicate.bribe_results(turn.spaces[space])]
    return None
