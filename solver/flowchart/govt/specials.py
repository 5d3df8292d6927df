"""Govt's Transport, Air Strike and Reprisal (8.8.2-8.8.5)."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ....graph.cuba import ADJACENT
from ....graph.spaces import CITIES, SPACES, Space
from ....model.actions import Action
from ....model.board import clamp
from ....model.cards import Card
from ....model.operations.assault import strength
from ....model.pieces import BASE, CARRIERS, GOVT, SYNDICATE, TROOPS, Faction, Piece
from ....model.specials import govt as rules
from ....model.stack import Stack
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, pick
from ...steps.records import Step, is_examined
from ..within_space import Target, cash_along, target_order
from .assault import spare_troops
from .budget import spare_cubes


def _spare(turn: Turn, city: Space) -> int:
    stack = turn.spaces[city]
    return clamp(spare_cubes(city, stack), 0, stack.troops)


class Convoy(NamedTuple):
    space: Space
    troops: int

    def __str__(self) -> str:
        return f"{TROOPS.counted(self.troops)} to {self.space}"


def _relieves_police(turn: Turn, convoy: Convoy) -> bool:
    stack = turn.spaces[convoy.space]
    return not stack.troops and stack.police > 0 and convoy.space.is_province


def _outnumbered(turn: Turn, convoy: Convoy) -> bool:
    stack = turn.spaces[convoy.space]
    return stack.active > stack.troops


def _ends_control(turn: Turn, convoy: Convoy) -> bool:
    stack = turn.spaces[convoy.space]
    if (holder := stack.majority) is None or holder is GOVT or convoy.space.is_ec:
        return False
    return stack.lead(holder) <= convoy.troops


def _adds_control(turn: Turn, convoy: Convoy) -> bool:
    stack = turn.spaces[convoy.space]
    return stack.majority is None and not convoy.space.is_ec and stack.lead(GOVT) + convoy.troops > 0


TRANSPORT_FROM = Priorities(
    Step("8.8.2", "Transport from", "Pick a Govt-Controlled City", (Action.TRANSPORT,), picks_origin=True),
    first_of=(Priority("most Troops that Control can spare", _spare),),
)
TRANSPORT_TO = Priorities(
    Step("8.8.2", Action.TRANSPORT, "Pick where the Troops go"),
    first_of=(
        Priority("a Province with Police and no Troops", _relieves_police),
        Priority("more Active Guerrillas than Troops", _outnumbered),
        Priority("they end an enemy's Control", _ends_control),
        Priority("they add Govt Control", _adds_control),
    ),
)


@cache
def _convoys(origin: Space, troops: int) -> tuple[Convoy, ...]:
    return tuple(Convoy(space, troops) for space in SPACES if space is not origin)


def transport(turn: Turn) -> None:
    def lacks_control(turn: Turn, city: Space) -> str | None:
        return None if turn.control(city) is GOVT else "it is not Govt-Controlled (8.8.2)"

    if origin := pick(turn, TRANSPORT_FROM, CITIES, lacks_control):
        troops = min(rules.TRANSPORT_TROOPS, _spare(turn, origin))
        if to := pick(turn, TRANSPORT_TO, _convoys(origin, troops)):
            rules.transport(turn, origin, to.space, troops, cash_along(turn.spaces[origin], TROOPS, to.space))


def _standing(turn: Turn, faction: Faction) -> int:
    """3 for Govt's first target down to 1; 0 for the Syndicate, unless it is a player at victory."""
    if faction is SYNDICATE and not turn.player_at_victory(SYNDICATE):
        return 0
    return 3 - target_order(turn).index(faction)


def _target_rank(turn: Turn, target: Target) -> int:
    # With two pieces, a Base's owner counts first, then the better piece, then the other.
    return sum(4 ** (_standing(turn, piece.faction) + 3 * piece.is_base) for piece in target.hits)


def _last_guerrilla(turn: Turn, target: Target) -> bool:
    guerrillas = [piece.faction for piece in target.hits if piece.is_guerrilla]
    return any(
        guerrillas.count(faction) == turn.spaces[target.space].units(faction) for faction in guerrillas
    )


def _rank_text(rank: int) -> str:
    digits = [power % 3 or 3 for power in range(6, 0, -1) for _ in range(rank // 4**power % 4)]
    return " and ".join(("3rd", "2nd", "1st")[digit - 1] for digit in digits) + " in the order"


def _doubled(entry: Priority) -> Priority:
    return Priority(
        f"2 pieces, and {entry.name}", lambda t, target: len(target.hits) == 2 and entry.value(t, target)
    )


_STRIKE = Step("8.8.3", Action.AIR_STRIKE, "Pick a target in a Province or on an EC")
_STRIKES = (
    Priority("removes a Base or closes a Casino", lambda turn, target: any(p.is_base for p in target.hits)),
    Priority("removes a Guerrilla where there is a cube", lambda t, target: t.spaces[target.space].cubes > 0),
    Priority("removes a Faction's last Guerrilla there", _last_guerrilla),
)
_STRIKE_ORDER = (
    Priority("a player at victory, then 26July, then DR", _target_rank, _rank_text),
    Priority("a Province before an EC", lambda turn, target: target.space.is_province),
)
AIR_STRIKE = Priorities(_STRIKE, _STRIKES, _STRIKE_ORDER)
GUANTANAMO_STRIKE = Priorities(
    _STRIKE,
    (*map(_doubled, _STRIKES), Priority("2 pieces", lambda turn, target: len(target.hits) == 2), *_STRIKES),
    _STRIKE_ORDER,
)


def _strike_bar(turn: Turn, target: Target) -> str | None:
    if not target.hits:
        return rules.air_strike_bar(turn, target.space)
    if target.of(SYNDICATE) and not turn.player_at_victory(SYNDICATE):
        return "the Syndicate is a target only as a player at victory (8.8.3)"
    return None


def offers_base(turn: Turn, stack: Stack, hidden: int) -> bool:
    """Whether a Base or Casino that Govt aims at is guarded by at most so many Underground Guerrillas."""
    return bool(
        (stack.m26_bases and stack.m26_underground <= hidden)
        or (stack.dr_bases and stack.dr_underground <= hidden)
        or (stack.open_casinos and turn.player_at_victory(SYNDICATE))
    )


def air_strike(turn: Turn) -> None:
    examined, targets = is_examined(turn), []
    for space in SPACES:
        stack = turn.spaces[space]
        if examined or (not space.is_city and (stack.active or offers_base(turn, stack, 0))):
            targets += [Target(space, hits) for hits in rules.air_strike_results(turn, space) or [()]]
    priorities = GUANTANAMO_STRIKE if Card.GUANTANAMO_BAY in turn.momentum else AIR_STRIKE
    if target := pick(turn, priorities, targets, _strike_bar):
        rules.air_strike(turn, *target)


class Eviction(NamedTuple):
    space: Space
    guerrilla: Piece | None = None
    destination: Space | None = None

    def __str__(self) -> str:
        return f"{self.space}, {self.guerrilla} to {self.destination}" if self.guerrilla else str(self.space)


def _may_expose(turn: Turn, stack: Stack) -> bool:
    return offers_base(turn, stack, 1) and turn.op.name == Action.ASSAULT


def _exposes_base(turn: Turn, eviction: Eviction) -> int:
    space, guerrilla, destination = eviction
    if not (guerrilla and destination and turn.spaces[space][BASE[guerrilla.faction]]):
        return 0
    if not _may_expose(turn, turn.spaces[space]):
        return 0
    spare = spare_troops(turn)

    def falling(space: Space, guerrillas: int) -> int:
        stack = turn.spaces[space].plus(guerrilla, guerrillas).plus(TROOPS, sum(spare) - spare[space])
        line = stack.in_the_open[guerrilla.faction]
        return sum(piece.is_base for piece in line[: strength(space, stack, turn.momentum)])

    helps = falling(space, -1) > falling(space, 0) and falling(destination, 1) == falling(destination, 0)
    return _standing(turn, guerrilla.faction) if helps else 0


def _moving(test: Callable[[Turn, Piece, Space], bool]) -> Callable[[Turn, Eviction], bool]:
    return lambda turn, e: bool(e.guerrilla and e.destination and test(turn, e.guerrilla, e.destination))


REPRISAL = Priorities(
    Step("8.8.3", Action.REPRISAL, "Pick a Govt-Controlled space, and a Guerrilla to move"),
    first_of=(
        Priority("the move exposes a Base to the Assault: a player at victory, 26July, DR", _exposes_base),
        Priority("highest Pop at Opposition", lambda t, e: e.space.pop * (t.spaces[e.space].support < 0)),
    ),
    then=(
        Priority("an Underground Guerrilla", _moving(lambda turn, piece, to: piece.is_underground)),
        Priority(
            "to a Neutral or Opposition City or Province",
            _moving(lambda turn, piece, to: not to.is_ec and turn.spaces[to].support <= 0),
        ),
    ),
    within=(
        Priority("players' pieces", _moving(lambda turn, piece, to: piece.faction in turn.players)),
        Priority("to a City or Province before an EC (8.2)", _moving(lambda turn, piece, to: not to.is_ec)),
    ),
)


def _evictions(turn: Turn) -> list[Eviction]:
    examined, evictions = is_examined(turn), []
    for space in SPACES:
        stack = turn.spaces[space]
        # Only a space at Opposition, or one with a Base to expose, can meet an entry of the list.
        if not (examined or (stack.majority is GOVT and (stack.support < 0 or _may_expose(turn, stack)))):
            continue
        if stack.guerrillas and not rules.reprisal_bar(turn, space):
            evictions += [Eviction(space, g, to) for g in CARRIERS[2:] if stack[g] for to in ADJACENT[space]]
        else:
            evictions.append(Eviction(space))
    return evictions


def reprisal(turn: Turn) -> None:
    if eviction := pick(turn, REPRISAL, _evictions(turn), lambda turn, e: rules.reprisal_bar(turn, e.space)):
        rules.reprisal(turn, *eviction)
