"""What the game's rules forbid, as against what a chart merely never does."""

from collections.abc import Callable, Sequence

from ...graph.spaces import SPACES, Space
from ...model.actions import Action
from ...model.errors import Ban, ban
from ...model.operation import OPERATIONS
from ...model.operations import attack, construct, garrison, march, rally, sweep, terror, train
from ...model.operations.selecting import begin, enemies, reach_bar
from ...model.pieces import CUBES, DR, GOVT, M26, Faction
from ...model.propaganda import agitate_bar
from ...model.redeploy import redeployment
from ...model.sequence import event_bar
from ...model.specials import dr, govt, m26, syndicate
from ...model.specials.declaring import SPECIALS, special_bar
from ...model.turn import Turn
from .wishes import ROUND_RULES, Wish

Bar = Callable[[Turn, Space], Ban | None]


def _train_bar(turn: Turn, space: Space) -> Ban | None:
    uses = (train.base_bar, train.train_civic_bar, train.train_bar)
    return train.train_bar(turn, space) if all(bar(turn, space) for bar in uses) else None


def _march_bar(turn: Turn, space: Space) -> Ban | None:
    near = any(turn.spaces[origin].units(turn.op.faction) for origin in march.reach(turn, space))
    return reach_bar(turn, space) if near else ban("no own Guerrilla is in reach of it", "3.3.2")


def _expat_bar(turn: Turn, space: Space) -> Ban | None:
    taken = turn.control(space) not in (None, DR)
    return ban("another Faction Controls it", "6.3.4") if taken else rally.rally_bar(turn, space)


def _redeploy_bar(turn: Turn, space: Space) -> Ban | None:
    is_open = any(space in redeployment(turn).destinations(cube) for cube in CUBES)
    return None if is_open else ban("cubes Redeploy only to ECs and Govt-Controlled spaces", "6.4")


_BARS: dict[Action, Bar] = {
    Action.TRAIN: _train_bar,
    Action.GARRISON: garrison.garrison_bar,
    Action.SWEEP: sweep.sweep_bar,
    Action.ASSAULT: reach_bar,
    Action.RALLY: rally.rally_bar,
    Action.MARCH: _march_bar,
    Action.ATTACK: attack.attack_bar,
    Action.TERROR: terror.terror_bar,
    Action.CONSTRUCT: construct.construct_bar,
    Action.TRANSPORT: lambda turn, space: None,
    Action.AIR_STRIKE: govt.air_strike_bar,
    Action.REPRISAL: govt.reprisal_bar,
    Action.INFILTRATE: m26.infiltrate_bar,
    Action.AMBUSH: attack.ambush_bar,
    Action.KIDNAP: lambda turn, space: terror.terror_bar(turn, space) or m26.kidnap_bar(turn, space),
    Action.SUBVERT: dr.subvert_bar,
    Action.ASSASSINATE: lambda turn, space: terror.terror_bar(turn, space) or dr.assassinate_bar(turn, space),
    Action.PROFIT: syndicate.profit_bar,
    Action.MUSCLE: syndicate.muscle_bar,
    Action.BRIBE: lambda turn, space: None,
    Action.CIVIC_ACTION: train.civic_bar,
    Action.AGITATION: agitate_bar,
    Action.EXPAT_BACKING: _expat_bar,
    Action.REDEPLOY: _redeploy_bar,
}


def operations_for(faction: Faction, action: Action) -> tuple[Action, ...]:
    """The Operations by which a Faction can take an action."""
    if action in OPERATIONS[faction]:
        return (action,)
    return (
        (Action.TRAIN,)
        if (faction, action) == (GOVT, Action.CIVIC_ACTION)
        else SPECIALS[faction].get(action, ())
    )


def forbidden(wish: Wish, boards: Sequence[Turn]) -> Ban | None:
    """The rule that forbids a wish on every one of a turn's boards, of which the first is its start."""
    start, action = boards[0], wish.action
    faction = start.faction
    if action is None:
        return None
    if faction is None and action not in ROUND_RULES:
        return ban(f"a Propaganda Round has no {action}, only {', '.join(ROUND_RULES)}", "6.0")
    if action in (Action.EVENT, Action.PASS):
        bar = event_bar(start.start) if action == Action.EVENT else None
        return ban(f"{bar}, so no Event is on offer", "2.3.4") if bar and start.start.card is None else bar
    if faction and not operations_for(faction, action):
        if action in ROUND_RULES and action != Action.CIVIC_ACTION:
            return ban(f"{action} is part of the Propaganda Round", "6.0")
        rule = "3.0" if any(action in names for names in OPERATIONS) else "4.0"
        return ban(f"{faction} has no {action}", ROUND_RULES.get(action, rule))
    trials = [_trial(board, action) for board in boards]
    if faction and action in SPECIALS[faction] and action not in OPERATIONS[faction]:
        bars = [special_bar(trial, action) for trial in trials]
        if all(bars):
            return bars[0]
    spaces = [wish.space] if wish.space else SPACES
    found = [[_bar(trial, action, space, wish.target) for trial in trials] for space in spaces]
    if not all(map(all, found)):
        return None
    firsts = [bars[0] for bars in found if bars[0]]
    usual = max(firsts, key=firsts.count)
    return usual if wish.space else ban(f"no space allows it; in most, {usual.grounds}", *usual.rules)


def _trial(board: Turn, action: Action) -> Turn:
    """The board with the action about to begin, and nothing yet spent."""
    trial = board.fork()
    trial.resources = list(map(max, board.resources, board.start.resources))
    if board.faction:
        begin(trial, board.faction, operations_for(board.faction, action)[0])
    else:
        begin(trial, DR, Action.RALLY, free=True)
    return trial


def _bar(turn: Turn, action: Action, space: Space, target: Faction | None) -> Ban | None:
    if bar := _BARS[action](turn, space):
        return bar
    faction = turn.op.faction
    if target is None:
        return None
    if target is faction:
        return ban(f"{faction} is not its own enemy", "1.5")
    if (faction, action) == (M26, Action.KIDNAP):
        allowed = target in m26.kidnap_targets(turn, space)
        return None if allowed else ban(f"Kidnap cannot target {target} there", "4.3.3")
    if target not in enemies(turn, faction):
        return ban(f"the Pact of Caracas bars {faction} from removing {target}'s pieces", "5.3")
    if action == Action.INFILTRATE and target is not GOVT:
        return ban("Infiltrate removes only cubes", "4.3.1")
    if action == Action.AIR_STRIKE:
        hit = any(piece.faction is target for hits in govt.air_strike_results(turn, space) for piece in hits)
        return None if hit else ban(f"{target} has no Active Guerrilla or unguarded Base there", "4.2.2")
    return None if turn.spaces[space].pieces(target) else ban(f"{target} has no piece there to target", "3.1")
