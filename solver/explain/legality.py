"""What the game's rules forbid, as against what a chart merely never does."""

from collections.abc import Callable, Sequence
from itertools import combinations

from ...graph.spaces import Space
from ...model.actions import OF_THE_ROUND, Action
from ...model.errors import Ban, ban
from ...model.language.conditions import Condition, Controlling, Doing, Shifting, Standing, Taking
from ...model.language.kinds import OF_FACTION
from ...model.launder import launderers
from ...model.operation import OPERATIONS, Term
from ...model.operations import attack, construct, garrison, march, rally, sweep, terror, train
from ...model.operations.selecting import begin, cost, reach_bar, select_bar, unmoved
from ...model.pieces import CUBES, DR, GOVT, UNITS, Faction
from ...model.propaganda import agitate_bar
from ...model.redeploy import redeployment
from ...model.sequence import event_bar
from ...model.specials import dr, govt, m26, syndicate
from ...model.specials.declaring import SPECIALS, special_bar
from ...model.turn import Turn
from .causes import listing
from .granting import present
from .means import means, operations_for
from .piece_bars import pieces_bar, source_bar

Bar = Callable[[Turn, Space], Ban | None]


def _train_bar(turn: Turn, space: Space) -> Ban | None:
    uses = (train.base_bar, train.train_civic_bar, train.train_bar)
    return train.train_bar(turn, space) if all(bar(turn, space) for bar in uses) else None


def _civic_bar(turn: Turn, space: Space) -> Ban | None:
    if bar := (train.train_civic_bar if turn.faction else train.civic_bar)(turn, space):
        return bar
    is_dear = turn.resources[GOVT] < train.CIVIC_COST + (cost(turn, space) if turn.faction else 0)
    return ban("too few Resources are left for Civic Action, at 4 a step", "6.3.2") if is_dear else None


def _march_bar(turn: Turn, space: Space) -> Ban | None:
    units = UNITS[turn.op.faction]
    near = any(unmoved(turn, origin, piece) for origin in march.reach(turn, space) for piece in units)
    return reach_bar(turn, space) if near else ban("no own Guerrilla is in reach of it", "3.3.2")


def _expat_bar(turn: Turn, space: Space) -> Ban | None:
    taken = turn.control(space) not in (None, DR)
    return ban("another Faction Controls it", "6.3.4") if taken else rally.rally_bar(turn, space)


def _redeploy_bar(turn: Turn, space: Space) -> Ban | None:
    is_open = any(space in redeployment(turn).destinations(cube) for cube in CUBES)
    return None if is_open else ban("cubes Redeploy only to ECs and Govt-Controlled spaces", "6.4")


def _assault_bar(turn: Turn, space: Space) -> Ban | None:
    if turn.op.name == Action.GARRISON:
        ending = turn.fork()
        ending.op = turn.op._replace(closed=True)
        return garrison.garrison_assault_bar(ending, space)
    return select_bar(turn, space) if turn.op.name == Action.ASSAULT else None


def _either(*bars: Bar) -> Bar:
    return lambda turn, space: next(filter(None, (bar(turn, space) for bar in bars)), None)


_BARS: dict[Action, Bar] = {
    Action.TRAIN: _train_bar,
    Action.GARRISON: garrison.garrison_bar,
    Action.SWEEP: _either(sweep.sweep_bar, select_bar),
    Action.ASSAULT: _assault_bar,
    Action.RALLY: rally.rally_bar,
    Action.MARCH: _march_bar,
    Action.ATTACK: attack.attack_bar,
    Action.TERROR: terror.terror_bar,
    Action.CONSTRUCT: construct.construct_bar,
    Action.TRANSPORT: _either(),
    Action.AIR_STRIKE: govt.air_strike_bar,
    Action.REPRISAL: govt.reprisal_bar,
    Action.INFILTRATE: m26.infiltrate_bar,
    Action.AMBUSH: attack.ambush_bar,
    Action.KIDNAP: _either(m26.terror_space_bar, m26.kidnap_bar),
    Action.SUBVERT: dr.subvert_bar,
    Action.ASSASSINATE: _either(m26.terror_space_bar, dr.assassinate_bar),
    Action.PROFIT: syndicate.profit_bar,
    Action.MUSCLE: syndicate.muscle_bar,
    Action.BRIBE: _either(),
    Action.CIVIC_ACTION: _civic_bar,
    Action.AGITATION: agitate_bar,
    Action.EXPAT_BACKING: _expat_bar,
    Action.REDEPLOY: _redeploy_bar,
}


def never_bar(faction: Faction | None, action: Action | None) -> Ban | None:
    """Why no board lets a Faction, or with None a Round, take an action."""
    if action is None or (faction and action in (Action.EVENT, Action.PASS, Action.LAUNDER)):
        return None
    if faction is None:
        only = ban(f"a Propaganda Round has no {action}, only {', '.join(OF_THE_ROUND)}", "6.0")
        return None if action in OF_THE_ROUND else only
    if operations_for(faction, action):
        return None
    if action in OF_THE_ROUND and action != Action.CIVIC_ACTION:
        return ban(f"{action} is part of the Propaganda Round", "6.0")
    rule = "3.0" if any(action in names for names in OPERATIONS) else "4.0"
    return ban(f"{faction} has no {action}", action.rule if action in OF_THE_ROUND else rule)


def forbidden(doing: Doing, boards: Sequence[Turn]) -> Ban | None:
    """The rule that forbids an action on every one of a turn's boards, of which the first is its start."""
    start, action = boards[0], doing.action
    if action is None or action == Action.PASS or never_bar(start.faction, action):
        return never_bar(start.faction, action)
    if action == Action.EVENT:
        bar = event_bar(start.start)
        return ban(f"{bar}, so no Event is on offer", "2.3.4") if bar and start.start.card is None else bar
    if action == Action.LAUNDER:
        has_cash = start.faction and any(launderers(board, start.faction) for board in boards)
        return None if has_cash else ban("it has no Cash to Launder", "2.3.6")
    if doing.effect and doing.space:  # an Operation does one thing in a space
        boards = [b for b in boards if b.op.name != action or doing.space not in b.op.resolved]
    return barred(doing, [trial_of(board, action) for board in boards])


def barred(doing: Doing, trials: Sequence[Turn]) -> Ban | None:
    """The same, on boards where its Operation is under way."""
    action = doing.action
    assert action
    faction = trials[0].op.faction
    is_able = doing.effect in (None, "hit") or any(way.action == action for way in means(doing, faction))
    if trials[0].faction and not is_able:
        rule = "3.0" if action in OPERATIONS[faction] else "4.0"
        return ban(f"{action} does not {doing.effect} such pieces", rule)
    overall = [_special_bar(trial, action) or source_bar(trial, doing) for trial in trials]
    if all(overall):
        return overall[0]
    trials = [trial for trial, bar in zip(trials, overall, strict=True) if not bar]
    where = doing.where
    if doing.effect in ("hit", "remove"):  # why not where such pieces are, if there are any
        where = [space for space in where if any(present(t, (space,), doing.things) for t in trials)] or where
    found = [[_bar(trial, doing, space) for trial in trials] for space in where]
    if not all(map(all, found)):
        return None
    firsts = [bars[-1 if doing.effect == "hit" else 0] or ban("") for bars in found]
    usual = max(firsts, key=firsts.count)
    if doing.space:
        return usual
    return ban(f"no space allows it; in {'most' if where[1:] else where[0]}, {usual.grounds}", *usual.rules)


def _special_bar(turn: Turn, action: Action) -> Ban | None:
    op = turn.op
    is_special = turn.faction and action in SPECIALS[op.faction]
    if not is_special or action == op.name or (action, op.name) == (Action.ASSAULT, Action.GARRISON):
        return None
    is_granted = action == Action.AMBUSH and Term.AMBUSH in op.terms
    return None if is_granted else special_bar(turn, action)


def trial_of(board: Turn, action: Action) -> Turn:
    """The board with the action about to begin, and nothing yet spent."""
    trial = board.fork()
    trial.resources = list(map(max, board.resources, board.start.resources))
    if board.faction:
        begin(trial, board.faction, operations_for(board.faction, action)[0])
    else:
        begin(trial, DR, Action.RALLY, free=True)
    return trial


def _bar(turn: Turn, doing: Doing, space: Space) -> Ban | None:
    assert doing.action
    # These name another space than the action's own, or use Profit's other half.
    is_apart = (doing.action, doing.effect) == (Action.REPRISAL, "move") or (
        doing.action == Action.PROFIT and doing.effect in ("remove", "flip")
    )
    return (None if is_apart else _BARS[doing.action](turn, space)) or pieces_bar(turn, doing, space)


def without_means(ways: Sequence[Doing], faction: Faction, bar: Callable[[Doing], Ban | None]) -> Ban | None:
    """Why none of a Faction's ways to do a thing is open, given what bars each."""
    if not ways:
        return ban(f"no Operation or Special Activity of {faction} does that", "3.0", "4.0")
    bars = [found for way in ways if (found := bar(way))]
    if len(bars) < len(ways) or len(set(bars)) == 1:
        return bars[0] if len(bars) == len(ways) else None
    each = [
        found.grounds if str(way.action) in found.grounds else f"for {way.action}, {found.grounds}"
        for way, found in zip(ways, bars, strict=True)
    ]
    return ban("; ".join(each), *dict.fromkeys(found.rule for found in bars))


def takes_own_off(doing: Doing, faction: Faction) -> bool:
    """Whether it is what a player may do at any time (1.4.1)."""
    is_own = not doing.things.cash and bool(doing.things.kinds & OF_FACTION[faction])
    return is_own and (
        doing.effect == "remove" or ("closed_casinos" in doing.things.kinds and doing.effect == "flip")
    )


def result_bar(condition: Condition, start: Turn) -> Ban | None:
    """Why no turn at all can end so."""
    if isinstance(condition, Taking) and start.faction is None:
        return ban("a Propaganda Round has no Event, Operation or Special Activity", "6.0")
    if isinstance(condition, Taking) and condition.side:
        card, bar = start.start.card, forbidden(Doing(Action.EVENT), [start])
        is_printed = card and condition.side in card.sides
        return bar or (None if is_printed else ban(f"{card} has one text only", "5.2"))
    if isinstance(condition, Controlling) and condition.faction and all(s.is_ec for s in condition.where):
        return ban("nobody Controls an EC", "1.7")
    if isinstance(condition, Standing | Shifting) and all(space.is_ec for space in condition.where):
        return ban("an EC has no Support or Opposition", "1.6")
    return None


def partners_bar(faction: Faction, action: Action) -> Ban:
    """For an action that is wished with the wrong Operation."""
    partners = operations_for(faction, action)
    rule = Action.TRAIN.rule if action == Action.CIVIC_ACTION else "4.1"
    return ban(f"{action} goes only with {listing(partners, 'or')}", rule)


def clash(doings: Sequence[Doing], start: Turn) -> Ban | None:
    """Why things that may each be legal cannot be in one turn. Launder and Events add Operations."""
    faction = start.faction
    if faction is None:
        return None
    actions = list(dict.fromkeys(doing.action for doing in doings if doing.action))
    if Action.PASS in actions and actions[1:]:
        return ban("a Faction that Passes does nothing else", "2.3.3")
    if Action.EVENT in actions:
        return None
    # Assault may be part of Garrison, or of Rolando Masferrer's Sweep.
    own = [one for one in actions if operations_for(faction, one)]
    own = [one for one in own if one != Action.ASSAULT or not {Action.GARRISON, Action.SWEEP} & {*own}]
    specials = [one for one in own if one in SPECIALS[faction] and one not in OPERATIONS[faction]]
    if specials[1:]:
        return ban("an Operation has one Special Activity", "4.1")
    sites = {doing.space for doing in doings if doing.action in specials and doing.space}
    if len(sites) > 1 and specials != [Action.PROFIT]:
        return ban(f"{specials[0]} is for one space", "4.1")
    for one, other in combinations(own, 2):
        if set(operations_for(faction, one)).isdisjoint(operations_for(faction, other)):
            if specials:
                return partners_bar(faction, specials[0])
            if not launderers(start, faction):
                return ban(
                    "a turn has one Operation, and there is no Cash to Launder for another", "2.3.4", "2.3.6"
                )
    return None
