"""The Rally of 26July (8.7.2) and DR (8.6.2), with the parts that the Syndicate shares."""

from collections.abc import Sequence
from itertools import repeat

from ....graph.spaces import SPACES, Space
from ....model.actions import Action
from ....model.operations import rally as rules
from ....model.operations.selecting import select
from ....model.pieces import ACTIVE, BASE, UNDERGROUND, UNITS, Faction
from ....model.turn import Turn
from ...steps.priorities import Priorities, each, holding
from ...steps.records import Step, diamond, is_examined
from ..chart import affordable, trying

PLENTY = 6
BASE_GUERRILLAS = 3

# By Faction.
EXPOSED = [holding(piece) for piece in ACTIVE]
PRESENT = [holding(*pieces) for pieces in UNITS]
_BASED = [holding(piece) for piece in BASE]


class Rally:
    """One Faction's Rally box, and the diamond that leads to it."""

    def __init__(self, faction: Faction, rule: str) -> None:
        self.faction = faction
        self.test = Step(
            rule, "Rally?", "Are 6+ Guerrillas Available, or would Rally place a Base?", (Action.RALLY,)
        )
        self.hide = Priorities(
            Step(rule, "Rally 1", "Go Underground where all are Active, with a Base and a cube", gives="flip")
        )
        self.build = Priorities(
            Step(rule, "Rally 2", "Place a Base where there are 3+ Guerrillas and room", gives="Base")
        )
        self.at_bases = Priorities(
            Step(rule, "Rally 3a", "Place the most Guerrillas allowed at each Base", gives="units")
        )
        self.at_guerrillas = Priorities(
            Step(rule, "Rally 3b", "Place 1 Guerrilla in each space with Guerrillas", gives="units")
        )
        self.elsewhere = Priorities(
            Step(rule, "Rally 3c", "Place 1 Guerrilla in one other space", gives="units")
        )

    def diamond(self, turn: Turn) -> bool:
        available = turn.available(UNDERGROUND[self.faction].pool)
        cause = f"{available} Guerrillas are Available" if available >= PLENTY else self._base_to_place(turn)
        return diamond(
            turn, self.test, cause, lambda: f"only {available} Available, and it would place no Base"
        )

    def _base_to_place(self, turn: Turn) -> str | None:
        if not turn.available(BASE[self.faction].pool):
            return None
        trial = trying(turn, self.faction, Action.RALLY)
        # Step 1 comes first, and takes its spaces and their price.
        hiding = [space for space in EXPOSED[self.faction](trial) if not hide_bar(trial, space)]
        sites = [space for space in PRESENT[self.faction](trial) if not base_bar(trial, space)]
        if sites and hiding and self.faction is Faction.M26 and turn.reads("rally-test", "could"):
            return f"it could place a Base in {sites[0]}"
        sites = [space for space in sites if space not in hiding]
        if sites and turn.resources[self.faction] > len(hiding):
            return f"it would place a Base in {sites[0]}"
        return None

    def steps(self, turn: Turn) -> None:
        # With The Guerrilla Life, step 1's spaces go Underground as step 3 places Guerrillas there.
        each(
            turn,
            self.hide,
            EXPOSED[self.faction],
            hide_bar,
            select if rules.has_guerrilla_life(turn) else rules.hide,
            affordable,
        )
        each(turn, self.build, PRESENT[self.faction], base_bar, build_base, _bases_fit)
        each(turn, self.at_bases, _BASED[self.faction], _at_base_bar, recruit, guerrillas_fit)
        for space in sorted(turn.op.chosen - turn.op.resolved):
            rules.hide(turn, space)
        if _may_recruit(turn):
            each(turn, self.at_guerrillas, PRESENT[self.faction], _at_guerrillas_bar, recruit, guerrillas_fit)
        if _may_recruit(turn):
            each(turn, self.elsewhere, SPACES, recruit_bar, recruit, once=True)


def _may_recruit(turn: Turn) -> bool:
    """False if no new space could get a Guerrilla, and nobody will ask why."""
    op = turn.op
    may_select = len(op.chosen) < op.most and (op.free or turn.resources[op.faction])
    return is_examined(turn) or bool(may_select and turn.available(UNDERGROUND[op.faction].pool))


def hide_bar(turn: Turn, space: Space) -> str | None:
    faction, stack = turn.op.faction, turn.spaces[space]
    if stack[UNDERGROUND[faction]] or not stack[ACTIVE[faction]] or not stack.cubes:
        return "going Underground needs a cube, and own Guerrillas that are all Active"
    return "it has been selected already (3.1)" if space in turn.op.chosen else rules.hide_bar(turn, space)


def base_bar(turn: Turn, space: Space, needed: int = BASE_GUERRILLAS) -> str | None:
    if turn.spaces[space].units(turn.op.faction) < needed:
        return f"a bot builds a Base only with {needed}+ Guerrillas there"
    return "it has been selected already (3.1)" if space in turn.op.chosen else rules.base_bar(turn, space)


def build_base(turn: Turn, space: Space) -> None:
    rules.build_base(turn, space, active=min(2, turn.spaces[space].of(ACTIVE[turn.op.faction])))


def _bases_fit(turn: Turn, spaces: Sequence[Space]) -> bool:
    return affordable(turn, spaces) and len(spaces) <= turn.available(BASE[turn.op.faction].pool)


def recruit_bar(turn: Turn, space: Space) -> str | None:
    if bar := rules.rally_bar(turn, space):
        return bar
    return None if turn.available(UNDERGROUND[turn.op.faction].pool) else "no Guerrilla is Available (1.4.1)"


def _at_base_bar(turn: Turn, space: Space) -> str | None:
    return recruit_bar(turn, space) if turn.spaces[space][BASE[turn.op.faction]] else "it has no own Base"


def _at_guerrillas_bar(turn: Turn, space: Space) -> str | None:
    return (
        recruit_bar(turn, space) if turn.spaces[space].units(turn.op.faction) else "it has no own Guerrilla"
    )


def recruit(turn: Turn, space: Space) -> None:
    rules.recruit(turn, space, rules.rally_size(turn, space))


def guerrillas_fit(turn: Turn, spaces: Sequence[Space]) -> bool:
    wanted = sum(map(rules.rally_size, repeat(turn), spaces))
    return affordable(turn, spaces) and wanted <= turn.available(UNDERGROUND[turn.op.faction].pool)
