"""What the charts' Event instructions measure."""

from collections.abc import Callable, Sequence
from functools import partial

from ....graph.spaces import POPULATED
from ....model.actions import Action
from ....model.cards import Card
from ....model.events import mafia_offensive
from ....model.events.choices import Choice, Option
from ....model.events.event import Event
from ....model.events.govt_cards import OFFENSIVE, sweep_and_assault
from ....model.events.m26_cards import favours
from ....model.operations.attack import attack_results
from ....model.operations.selecting import begin
from ....model.pieces import ACTIVE_SUPPORT, FACTIONS, GOVT, SYNDICATE, TRACK_MAX, Faction, Pool
from ....model.stack import Stack
from ....model.turn import Turn
from ...search.explorer import DepthFirst, could, foresee
from ..chart import achieved, boxes_from, trying
from ..charts import CHARTS
from ..dr.attack import ATTACK as DR_ATTACK
from ..insurgents.attack import ATTACKERS
from ..m26.attack import ATTACK as M26_ATTACK
from ..within_space import Target, owned
from .instruction import Aim

Scores = tuple[int, ...]
ATTACKS = {Faction.M26: M26_ATTACK, Faction.DR: DR_ATTACK}


def there(test: Callable[[Stack], object]) -> Callable[[Turn, Choice, Option], bool]:
    """A test of what an option's space holds."""
    return lambda turn, _, option: option.space is not None and bool(test(turn.spaces[option.space]))


def _in_order(
    names: Sequence[str], scores: Callable[[Turn, Choice, Option], Scores], topic: str | None = None
) -> tuple[Aim, ...]:
    """An aim for each of the scores of an option's best sequel."""
    return tuple(Aim(name, scores, topic, part) for part, name in enumerate(names))


def opposition_removed(turn: Turn, choice: Choice, option: Option) -> int:
    return sum(space.pop * max(0, -old) for space, old, _ in option.shifts(turn))


def reaches_govt_base(turn: Turn, choice: Choice, option: Option) -> bool:
    faction = option.faction
    if faction is None or faction in turn.players:
        return False
    return any(stack.govt_bases and stack.units(faction) for stack in turn.spaces)


# Eulogio Cantillo


def _offensive(turn: Turn, choice: Choice, option: Option) -> Scores:
    space = option.space
    assert space, "every option names a space"
    before = turn.spaces[space]
    if not (before.guerrillas or before.m26_bases or before.dr_bases or before.open_casinos):
        return 0, 0, 0, False

    def tally(after: Stack) -> Scores:
        lost = [before.pieces(faction) - after.pieces(faction) for faction in FACTIONS]
        players, own = sum(lost[faction] for faction in turn.players), lost[choice.faction]
        return players, sum(lost) - players - own, -own, after != before

    def offensive(trial: Turn) -> None:
        sweep_and_assault(Event(trial, choice.faction, choice.card, choice.side), space)

    ends = foresee(turn, offensive, DepthFirst)
    return max(tally(trial.spaces[space]) for _, trial in ends)


CANTILLO = _in_order(
    ("most players' pieces removed", "most other bots' pieces", "own pieces spared", "changes something"),
    _offensive,
    OFFENSIVE,
)


# Fangio: the two spaces are chosen together, as the first may take what only it could give to the second.


def _with_second(
    worth: Callable[[Option], Scores], turn: Turn, options: Sequence[Option], first: Option
) -> Scores:
    spare_cash = turn.available(Pool.CASH) > len(first.cash)
    seconds = [worth(one) for one in options if one.space is not first.space and (spare_cash or not one.cash)]
    return tuple(map(sum, zip(worth(first), max(seconds), strict=True))) if seconds else worth(first)


def _fangio(worth: Callable[[Option], Scores], turn: Turn, choice: Choice, option: Option) -> Scores:
    return _with_second(worth, turn, choice.options if choice.left > 1 else (), option)


def _best_pair(worth: Callable[[Option], Scores], turn: Turn) -> Scores:
    options = favours(turn)
    return max((_with_second(worth, turn, options, first) for first in options), default=worth(Option()))


def _to_govt(option: Option) -> Scores:
    return sum(carrier.is_cube for carrier in option.cash), len(option.flips)


def _to_syndicate(option: Option) -> Scores:
    own = sum(carrier.faction is SYNDICATE for carrier in option.cash)
    return len(option.flips), own, own - len(option.cash)


FANGIO_FOR_GOVT = _in_order(("most Cash on cubes", "most Casinos opened"), partial(_fangio, _to_govt))
FANGIO_FOR_SYNDICATE = _in_order(
    ("most Casinos opened", "most Cash on Syndicate Guerrillas", "Cash kept from other Factions"),
    partial(_fangio, _to_syndicate),
)


def fangio_suits_govt(turn: Turn) -> bool:
    return sum(_best_pair(_to_govt, turn)) == 2


def fangio_suits_syndicate(turn: Turn) -> bool:
    return _best_pair(_to_syndicate, turn)[-1] == 0


# Meyer Lansky


def is_haven(stack: Stack) -> bool:
    return stack.casinos == 1 and stack.majority in (GOVT, SYNDICATE)


def stray(turn: Turn, choice: Choice, option: Option) -> bool:
    if option.space is None or not any(is_haven(turn.spaces[space]) for space in POPULATED):
        return False
    return turn.spaces[option.space].casinos == 1 and not is_haven(turn.spaces[option.space])


# Mafia Offensive


def _attack_scores(turn: Turn, faction: Faction, loan: Option) -> Scores:
    """Whether the chart would Attack with this loan, then the best that the Attack could do."""
    aims, space = ATTACKS[faction].aims, loan.space
    scores: list[Scores] = [(False, *[0] * len(aims))]
    if space and turn.spaces[space].units(faction) + 1 >= ATTACKERS:
        trial = mafia_offensive.with_loan(trying(turn, faction, Action.ATTACK), mafia_offensive.lent_by(loan))
        targets = [Target(space, hits) for hits in attack_results(trial, space)]
        scores += [(True, *[aim.value(trial, target) for aim in aims]) for target in targets]
    return max(scores)


def mafia_attack(faction: Faction) -> tuple[Aim, ...]:
    names = ("4+ Guerrillas with the borrowed one", *[aim.name for aim in ATTACKS[faction].aims])
    return _in_order(
        names, lambda t, _, o: _attack_scores(t, faction, o), mafia_offensive.BORROW[Action.ATTACK]
    )


def mafia_plan(turn: Turn, faction: Faction) -> str | None:
    """The Operation that a rebel bot would make with a Syndicate Guerrilla, if any."""
    if any(stack.support > 0 and stack.syndicate_underground for stack in turn.spaces):
        return Action.TERROR
    loans = mafia_offensive.loans(
        Event(turn, faction, Card.MAFIA_OFFENSIVE, "unshaded"), faction, Action.ATTACK
    )
    return Action.ATTACK if any(_attack_scores(turn, faction, loan)[0] for loan in loans) else None


def mafia_terror(faction: Faction) -> tuple[Aim, ...]:
    """The instruction, then the chart's own order for Terror (8.6.1). 8.4.4 settles the rest."""
    topic = mafia_offensive.BORROW[Action.TERROR]
    active = Aim("at Active Support", there(lambda stack: stack.support == ACTIVE_SUPPORT), topic)
    return Aim("at Support", there(lambda stack: stack.support > 0), topic), *[active] * (
        faction is Faction.DR
    )


MAFIA_ALONE = tuple(
    Aim("otherwise its own pieces alone", lambda t, _, option: option == mafia_offensive.ALONE, topic)
    for topic in mafia_offensive.BORROW.values()
)


def _by_its_chart(turn: Turn, faction: Faction) -> str | None:
    """The first Operation along the chart's diamonds and arrows that achieves anything when Limited."""
    chart, funded = CHARTS[faction], turn.fork()
    funded.resources[faction] = TRACK_MAX  # it is free

    def achieves(trial: Turn, name: Action) -> bool:
        begin(trial, faction, name, free=True, most=1)
        chart.boxes[name].steps(trial)
        return achieved(trial)

    for name in boxes_from(chart, chart.diamonds(funded).operation):
        if could(turn, partial(achieves, name=name)):
            return name
    return None


def mafia_operation(turn: Turn, choice: Choice, option: Option) -> bool:
    """A bot that another Faction has named may have no use for a Syndicate piece (ruling mafia-granted)."""
    name = mafia_plan(turn, choice.faction) or _by_its_chart(turn, choice.faction)
    return option.text == (name or mafia_offensive.DECLINE.text)


# Pact of Miami


def control_now(turn: Turn, choice: Choice, option: Option) -> int:
    if (space := option.space) is None:
        return 0
    lead = turn.spaces[space].lead(choice.faction)
    if lead > 0 or lead + len(option.removes) <= 0:
        return 0
    return space.pop * (lead + len(option.removes) - 2 * owned(option.removes, choice.faction) > 0)


def control_in_all(turn: Turn, choice: Choice, option: Option) -> int:
    """With what the second removal could then gain in another space."""
    second = 0
    for space in POPULATED if choice.left > len(option.removes) else ():
        stack = turn.spaces[space]
        if space.pop > second and stack.majority is None and space is not option.space:
            is_level = not stack.lead(choice.faction) and stack.guerrillas > stack.units(choice.faction)
            second = space.pop if is_level else second
    return control_now(turn, choice, option) + second
