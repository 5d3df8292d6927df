"""A player's Operation, a step at a time, with its Special Activity at any point (3.1, 4.1)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ..actions import Action
from ..moves import Move, Topic, Verb
from ..operation import Term
from ..operations.selecting import CONSTRUCT_COST
from ..pieces import GOVT, SYNDICATE
from ..specials.declaring import BRIBE_COST, SPECIALS, special_bar
from ..trials import tried
from ..turn import Turn
from . import govt, insurgents, specials
from .extras import other
from .menu import DONE, Entry, Plan, narrow, work_through

_STEPS: dict[Action, Callable[[Turn], Iterator[Entry]]] = {
    Action.TRAIN: govt.train_entries,
    Action.GARRISON: govt.garrison_entries,
    Action.SWEEP: govt.sweep_entries,
    Action.ASSAULT: govt.assault_entries,
    Action.RALLY: insurgents.rally_entries,
    Action.MARCH: insurgents.march_entries,
    Action.ATTACK: insurgents.attack_entries,
    Action.TERROR: insurgents.terror_entries,
    Action.CONSTRUCT: insurgents.construct_entries,
}


def _begun(turn: Turn) -> bool:
    return bool(turn.op.chosen or turn.op.closed)


def _has_space(turn: Turn) -> bool:
    return _begun(turn) or any(_STEPS[turn.op.name](turn))


def _bears_on_spaces(turn: Turn, name: Action) -> bool:
    """Whether a Special Activity could give the Operation its first space, or take its last."""
    constructs, purse = turn.op.name == Action.CONSTRUCT, turn.resources[SYNDICATE]
    if name == Action.MUSCLE:  # by way of Control
        return constructs and purse >= CONSTRUCT_COST
    if name == Action.BRIBE and turn.op.name != Action.TERROR:  # by way of Control, or by its price
        return (constructs and purse >= CONSTRUCT_COST + BRIBE_COST) or _has_space(turn)
    # Govt can lack nothing but Resources, which none of its own brings. Nor does placing Cash.
    return turn.op.faction is not GOVT and name != Action.PROFIT


def _special_plans(turn: Turn, name: Action) -> Iterable[Plan]:
    """One that comes first must leave the Operation a space (4.1)."""
    plans = specials.PLANS[name](turn)
    if _begun(turn) or not _bears_on_spaces(turn, name):
        return plans if _has_space(turn) else ()
    return (plan for plan in plans if _has_space(tried(turn, plan.do)))


def _take_special(turn: Turn, name: Action) -> None:
    narrow(turn, turn.op.faction, lambda: _special_plans(turn, name))


def _special_entries(turn: Turn) -> Iterator[Entry]:
    for name in SPECIALS[turn.op.faction]:
        if special_bar(turn, name):
            continue
        if any(_special_plans(turn, name)):
            move = Move(Verb.PROFIT_CASH) if name == Action.PROFIT else Move(Verb.SPECIAL, name)
            yield move, partial(_take_special, name=name)
        if name == Action.PROFIT and specials.can_cash_out(turn, _has_space):
            yield Move(Verb.PROFIT_RESOURCES), partial(specials.cash_out, check=_has_space)


def can_operate(turn: Turn) -> bool:
    """Whether the Operation under way has a space, or can get one, if need be by its Special Activity."""
    return _has_space(turn) or any(_special_entries(turn))


def _title(turn: Turn) -> str:
    op = turn.op
    if turn.faction is None:
        return "Expat Backing, a free Rally in one space"
    return ("Free " if op.free else "Limited " if op.most == 1 else "") + op.name


def operate(turn: Turn, *, granted: bool = False, extras: bool = True) -> None:
    """Carry out `turn.op`. One that is `granted` by a card may come to nothing."""
    faction = turn.op.faction

    def menu() -> list[Entry]:
        op = turn.op
        steps = list(_STEPS[op.name](turn))
        if Term.EVERY_SPACE in op.terms:
            may_stop = not steps
        elif op.name == Action.GARRISON:
            may_stop = op.closed  # so that its free Assault, which follows the Activation, is not missed
        else:
            may_stop = _begun(turn) or (granted and not (op.name == Action.MARCH and steps))
        entries = [DONE] * may_stop + steps + list(_special_entries(turn))
        if extras and (steps or not granted):
            check = (lambda turn: True) if granted and may_stop else can_operate
            entries.append((Move(Verb.OTHER), partial(other, faction=faction, check=check)))
        return entries

    work_through(turn, faction, Topic.OPERATION, menu, lambda: [_title(turn)])
    turn.stage(lambda: govt.wind_up(turn))
