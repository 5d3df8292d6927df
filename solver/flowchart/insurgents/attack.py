"""The Attack and Ambush of 26July (8.7.4) and DR (8.6.4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ....graph.spaces import Space
from ....model.actions import Action
from ....model.errors import IllegalMove
from ....model.operations import attack as rules
from ....model.operations.assault import Hits
from ....model.pieces import UNDERGROUND
from ....model.turn import Turn
from ...steps.priorities import Bar, Priorities, Priority, each, pick
from ...steps.records import Step, is_examined
from ..chart import Part, affordable
from ..within_space import ENEMY_ORDER, Target, cash_taken
from .rally import PRESENT

ATTACKERS = 4


def cash_seized(turn: Turn, target: Target) -> int:
    stack = turn.spaces[target.space]
    return len(cash_taken(turn.players, stack, target.hits, turn.op.faction)) if stack.cash else 0


MOST_CASH = Priority("most Cash taken", cash_seized)


def targets(turn: Turn, least: int = 1) -> list[Target]:
    """Every result of a successful Attack; an empty one stands for a space with none."""
    faction = turn.op.faction
    return [
        Target(space, hits)
        for space in PRESENT[faction](turn)
        if turn.spaces[space].units(faction) >= least or is_examined(turn)
        for hits in (turn.spaces[space].units(faction) and rules.attack_results(turn, space)) or [()]
    ]


_in_strength = partial(targets, least=ATTACKERS)


def _no_target(target: Target) -> str | None:
    return None if target.hits else "its only enemy pieces are guarded Bases (3.3.3)"


@dataclass
class Attack:
    """One Faction's Attack box."""

    rule: str
    aims: tuple[Priority, ...]
    ambush_aims: tuple[Priority, ...]  # the same, knowing that an Ambush places a Guerrilla
    ambush_at_ecs: bool
    most: int
    bar: Bar[Target]

    def __post_init__(self) -> None:
        rule, aims, either = self.rule, self.aims, (Action.ATTACK, Action.AMBUSH)
        self.first = Priorities(Step(rule, "Attack 1", "Ambush in one space", either), then=self.ambush_aims)
        self.others = Priorities(Step(rule, "Attack 2", "Attack elsewhere with 4+ Guerrillas"), then=aims)
        self.hits = Priorities(
            Step(rule, "Attack's target", "Pick the pieces", either), (), aims, ENEMY_ORDER
        )

    def ambush_bar(self, turn: Turn, target: Target) -> str | None:
        if target.space.is_ec and not self.ambush_at_ecs:
            return f"this bot Ambushes in a City or Province ({self.rule})"
        return rules.ambush_bar(turn, target.space) or _no_target(target) or self.bar(turn, target)

    def attack_bar(self, turn: Turn, target: Target) -> str | None:
        if bar := rules.attack_bar(turn, target.space):
            return bar
        if turn.spaces[target.space].units(turn.op.faction) < ATTACKERS:
            return f"a bot Attacks without Ambush only with 4+ Guerrillas ({self.rule})"
        if len(turn.op.chosen) >= self.most:
            return f"this bot Attacks in at most {self.most} spaces ({self.rule})"
        return _no_target(target) or self.bar(turn, target)

    def aim(self, turn: Turn, space: Space, results: Sequence[Hits]) -> Hits:
        target = pick(turn, self.hits, [Target(space, hits) for hits in results])
        if not target:  # as when `verify` overrules this step
            raise IllegalMove(f"a successful Attack in {space} removes something (3.3.3)")
        return target.hits

    def ambush(self, turn: Turn) -> None:
        def act(turn: Turn, space: Space) -> None:
            rules.ambush(turn, space, lambda results: self.aim(turn, space, results), stay_hidden=True)

        each(turn, self.first, targets, self.ambush_bar, act, once=True)

    def attack_in(self, turn: Turn, space: Space) -> None:
        rules.attack(turn, space, lambda results: self.aim(turn, space, results), lambda roll: roll == "miss")

    def attack_others(self, turn: Turn) -> None:
        each(turn, self.others, _in_strength, self.attack_bar, self.attack_in, self._all_fit)

    def _all_fit(self, turn: Turn, spaces: Sequence[Space]) -> bool:
        # A roll of 1 places a Guerrilla, so order matters while the pool could run out.
        scarce = 0 < turn.available(UNDERGROUND[turn.op.faction].pool) < len(spaces)
        return affordable(turn, spaces) and len(turn.op.chosen) + len(spaces) <= self.most and not scarce

    def run(self, turn: Turn, special: Part) -> None:
        special(turn)
        self.attack_others(turn)
