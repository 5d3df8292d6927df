"""Why a move is not on offer to a player, part-way through its own turn."""

from collections.abc import Iterator

from ...graph.spaces import SPACES
from ...model.actions import Action
from ...model.errors import Ban, ban
from ...model.language.conditions import Condition, Doing, Taking, Wish
from ...model.launder import launderers
from ...model.operation import OPERATIONS
from ...model.operations.selecting import begin, reach_bar, select
from ...model.pieces import Faction
from ...model.player.operating import can_operate
from ...model.sequence import allowance
from ...model.specials.declaring import SPECIALS
from ...model.turn import Turn
from .legality import (
    barred,
    clash,
    forbidden,
    never_bar,
    partners_bar,
    result_bar,
    takes_own_off,
    without_means,
)
from .means import means, operations_for
from .why_not import WhyNot


def why_not_now(wish: Wish, turn: Turn, player: Faction) -> WhyNot:
    """Judge a wish as what `player` does next in a turn that waits for it."""
    doings = [one for one in wish.wanted if isinstance(one, Doing)]
    bars = (move_bar(one, turn, player) for one in wish.wanted)
    bar = next(filter(None, bars), None) or clash(doings, turn) or _too_many(doings, turn, player)
    is_plain = all(isinstance(one, Doing) and (one.action or one.effect) for one in wish.wanted)
    if bar:
        line = f"not open to {player} now: {bar}."
    elif _is_in_an_event(turn):
        line = "the card's text decides that, and the options shown are all that it allows."
    elif is_plain:
        line = f"that is {player}'s own choice. No rule bars {'any one part' if doings[1:] else 'it'} now."
    else:
        line = f"that is up to {player}. Name a move, such as an action in a space, to learn what bars it."
    verdict, rule = ("illegal", bar.rule) if bar else ("player", None)
    return WhyNot(str(wish), verdict, rule, None, None, (f"{wish}: {line}",))


def _is_in_an_event(turn: Turn) -> bool:
    return bool(turn.deed and turn.deed.action == "event" and not turn.op.name)


def move_bar(condition: Condition, turn: Turn, player: Faction) -> Ban | None:
    """The rule that keeps one condition off a player's menu."""
    if _is_in_an_event(turn):
        return None
    if condition is Taking.SPECIAL and turn.faction:
        ways = [Doing(name) for name in SPECIALS[player]]
        return without_means(ways, player, lambda way: move_bar(way, turn, player))
    if isinstance(condition, Taking) and condition.side:
        return result_bar(condition, turn) or move_bar(Doing(Action.EVENT), turn, player)
    if not isinstance(condition, Doing):
        return result_bar(condition, turn)
    if condition.action:
        return _action_bar(condition, turn, player)
    if not condition.effect or takes_own_off(condition, player):
        return None
    ways = means(condition, turn.faction and player)
    ways = [way for way in ways if turn.op.name in operations_for(player, way.action or Action.PASS)] or ways
    return without_means(ways, player, lambda way: _action_bar(way, turn, player))


def _action_bar(doing: Doing, turn: Turn, player: Faction) -> Ban | None:
    action, op = doing.action, turn.op
    assert action
    if turn.faction is None:
        return _round_bar(doing, turn)
    if op.name == action:  # a card may grant another Faction's Operation
        return barred(doing, [turn])
    if bar := never_bar(player, action):
        return bar
    has_begun = bool(op.name or turn.deed)
    if action in (Action.EVENT, Action.PASS):
        once = ban(f"its turn has begun{f', with {op.name}' if op.name else ''}, and has one action", "2.3.4")
        return forbidden(doing, [turn]) or (once if has_begun else None)
    if action == Action.LAUNDER:
        if not launderers(turn, player):
            return ban("it has no Cash to Launder", "2.3.6")
        is_paid = not (op.name and (op.free or op.special))
        return None if is_paid else ban("Launder follows a paid Operation with no Special Activity", "2.3.6")
    if not op.name:
        trials = list(_begun(turn, player, action))
        # Its Special Activity may give an Operation its first space (4.1).
        if doing == Doing(action) and any(one.op.name == action and can_operate(one) for one in trials):
            return None
        bars = [barred(doing, [trial]) for trial in trials]
        return (bars[0] if all(bars) else None) if bars else ban("Construct is never free", "3.3.5")
    partners = operations_for(player, action)
    if op.name in partners or (action == Action.ASSAULT and op.name in (Action.GARRISON, Action.SWEEP)):
        return barred(doing, [turn])
    if action in OPERATIONS[player]:
        return ban(f"{op.name} is under way, and a turn has one Operation", "2.3.4")
    return partners_bar(player, action)


def _round_bar(doing: Doing, turn: Turn) -> Ban | None:
    """Only on the board as it stands; each phase may change what the next allows."""
    if doing.action == Action.RALLY and turn.op.name == Action.RALLY:
        doing = Doing(Action.EXPAT_BACKING, doing.where, doing.effect, doing.things)
    if turn.op.name:
        return never_bar(None, doing.action) or barred(doing, [turn])
    now = turn.fork()
    now.start = turn.position()  # what was spent in this Round is gone
    return forbidden(doing, [now])


def _begun(turn: Turn, player: Faction, action: Action) -> Iterator[Turn]:
    """The turn with each Operation begun that has an action, as Limited as it would be."""
    is_laundered = turn.deed is not None
    most = 1 if is_laundered or allowance(turn.start).limited else len(SPACES)
    for name in operations_for(player, action):
        if not (is_laundered and name == Action.CONSTRUCT):
            begin(trial := turn.fork(), player, name, most=most, free=is_laundered)
            yield trial


def _too_many(doings: list[Doing], turn: Turn, player: Faction) -> Ban | None:
    """Whether the spaces wished for one Operation are more than it may select, or pay for."""
    named = [doing for doing in doings if doing.action in OPERATIONS[player] and doing.space]
    if not (named and named[0].action and turn.faction) or _is_in_an_event(turn):
        return None
    trial = turn.fork() if turn.op.name else next(_begun(turn, player, named[0].action))
    for doing in named:
        if doing.action == trial.op.name and doing.space:
            if bar := reach_bar(trial, doing.space):
                return ban(f"by {doing.space}, {bar.grounds}", *bar.rules)
            select(trial, doing.space)
    return None
