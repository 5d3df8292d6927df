"""The Syndicate's Profit, Muscle and Bribe, and Mafia Offensive's Assassinate (8.5.5)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from ....graph.spaces import SPACES, Space
from ....model.actions import Action
from ....model.pieces import ACTIVE, DR, GOVT, M26, SYNDICATE, UNDERGROUND, Piece, Pool
from ....model.specials import syndicate as rules
from ....model.specials.dr import assassinate as assassination
from ....model.stack import EMPTY, Stack
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, each, holding, pick
from ...steps.records import Step, is_examined
from ..dr.terror import victim_bar, victims
from ..insurgents.attack import cash_seized
from ..within_space import ENEMY_ORDER, Target

PROFIT = Priorities(
    Step("8.5.5", Action.PROFIT, "One Cash onto a Syndicate Guerrilla in each of up to 2 open-Casino spaces"),
    then=(
        Priority("no Syndicate Cash there", lambda turn, space: not turn.spaces[space].cash_of(SYNDICATE)),
        Priority("no enemy piece there", lambda turn, space: not turn.spaces[space].enemies(SYNDICATE)),
    ),
)


def profit(turn: Turn) -> None:
    most, outer = min(rules.PROFIT_SPACES, turn.available(Pool.CASH)), turn.memo

    if not (most or is_examined(turn)):
        return

    def bar(turn: Turn, space: Space) -> str | None:
        if not turn.spaces[space].units(SYNDICATE):
            return "it has no Syndicate Guerrilla (8.5.5)"
        if space in turn.memo or len(turn.memo) == most:
            return rules.profit_bar(turn, space) or "Profit has placed all the Cash that it may (4.5.1)"
        return rules.profit_bar(turn, space)

    def sites(turn: Turn) -> Sequence[Space]:
        return _OPEN_CASINOS(turn) if len(turn.memo) < most or is_examined(turn) else ()

    def add(turn: Turn, space: Space) -> None:
        turn.memo |= {space}

    turn.memo = frozenset()  # the spaces picked
    each(turn, PROFIT, sites, bar, add, lambda turn, spaces: len(turn.memo) + len(spaces) <= most)
    spaces, turn.memo = sorted(turn.memo), outer
    if spaces:
        hidden, seen = UNDERGROUND[SYNDICATE], ACTIVE[SYNDICATE]
        rules.profit(turn, [(space, hidden if turn.spaces[space][hidden] else seen) for space in spaces])


MUSCLE_TO = Priorities(
    Step("8.5.5", Action.MUSCLE, "Pick an open Casino for two cubes to go to"),
    first_of=(
        Priority("26July Control", lambda turn, space: turn.control(space) is M26),
        Priority("DR Control", lambda turn, space: turn.control(space) is DR),
    ),
)
MUSCLE_FROM = Priorities(
    Step(
        "8.5.5",
        "Muscle from",
        "Pick another space with the type of cube needed",
        (Action.MUSCLE,),
        picks_origin=True,
    ),
    then=(Priority("most cubes", lambda turn, space: turn.spaces[space].cubes),),
)


_OPEN_CASINOS = holding("open_casinos")


def muscle(turn: Turn) -> None:
    if not (destination := pick(turn, MUSCLE_TO, _OPEN_CASINOS(turn), rules.muscle_bar)):
        return
    cube, origins = rules.muscle_cube(destination), []
    while len(origins) < rules.MUSCLE_CUBES:
        others = [s for s in SPACES if turn.spaces[s][cube] and s is not destination and s not in origins]
        if not (origin := pick(turn, MUSCLE_FROM, others)):
            break
        origins += [origin] * turn.spaces[origin].of(cube)
    rules.muscle(
        turn, destination, origins[: rules.MUSCLE_CUBES], carrier_first=not destination.is_ec
    )  # 8.1.2


def _hits_rebels(turn: Turn, target: Target) -> bool:
    return target.of(M26, DR) == len(target.hits)


def _without_cash(name: str, value: Callable[[Target], int]) -> Priority:
    """These tie-breakers are only for the entries after "takes Cash"."""
    return Priority(name, lambda turn, target: not cash_seized(turn, target) and value(target))


BRIBE = Priorities(
    Step("8.5.5", Action.BRIBE, "Pick the pieces to remove"),
    first_of=(
        Priority("takes Cash", lambda turn, target: cash_seized(turn, target) > 0),
        Priority(
            "26July or DR pieces at an open Casino",
            lambda turn, target: _hits_rebels(turn, target) and turn.spaces[target.space].open_casinos > 0,
        ),
        Priority(
            "26July or DR pieces at any Syndicate piece",
            lambda turn, target: _hits_rebels(turn, target) and any(turn.spaces[target.space][9:13]),
        ),
    ),
    then=(
        _without_cash("26July's", lambda target: target.of(M26) > 0),
        _without_cash("a Base", lambda target: target.hits[0].is_base),
        _without_cash("not an EC", lambda target: not target.space.is_ec),
        _without_cash("most pieces", lambda target: len(target.hits)),
    ),
    within=(
        Priority("most Cash taken", cash_seized),
        _without_cash("most 26July pieces", lambda target: target.of(M26)),
        *ENEMY_ORDER,
    ),
)
BRIBE_ANY_SIZE = replace(BRIBE, then=BRIBE.then[:-1], within=(BRIBE.then[-1], *BRIBE.within))
ASSASSINATE = replace(
    BRIBE, step=Step("8.5.5", Action.ASSASSINATE, "Pick one piece in a Terror space, as for Bribe")
)


def _bribable(turn: Turn, stack: Stack) -> tuple[int, ...]:
    """A space's enemy pieces, up to 2 of each. Govt's meet an entry of the list only by their Cash."""
    counts = stack[:9] if stack.cash_of(GOVT) or is_examined(turn) else (0, 0, 0, *stack[3:9])
    return tuple([2 if count > 2 else count for count in counts])


@lru_cache(maxsize=512)
def _removals(enemies: tuple[int, ...]) -> list[tuple[Piece, ...]]:
    """The bot never flips a Guerrilla or removes its own (ruling bribe-pieces)."""
    results = rules.bribe_results(EMPTY.changed(*enumerate(enemies)))
    return [bribery.removes for bribery in results if not bribery.flips]


def bribe(turn: Turn) -> None:
    targets = [
        Target(space, hits)
        for space, stack in zip(SPACES, turn.spaces, strict=True)
        # Every entry needs a Syndicate piece there: Cash can't be taken without a Guerrilla to carry it.
        if any(stack[9:13])
        for hits in _removals(_bribable(turn, stack))
    ]
    if target := pick(turn, BRIBE_ANY_SIZE if turn.reads("bribe-size", "tie") else BRIBE, targets):
        rules.bribe(turn, target.space, rules.Bribery(target.hits))


def assassinate(turn: Turn) -> None:
    if target := pick(turn, ASSASSINATE, victims(turn), victim_bar):
        assassination(turn, target.space, target.hits[0])
