"""What an allocation aims for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

Plan = Sequence[tuple[Any, Any]]  # each slot, with its value
Draw = Callable[[Any, Any], tuple[int, int]]  # for a slot and a value: a stack, and how many leave it


@dataclass(frozen=True, eq=False)
class Objective:
    """One line of a chart: `count(slot, value)` summed over the slots, to be the most or the least."""

    name: str
    count: Callable[[Any, Any], int]
    least: bool = False
    of: type = object  # the kind of slot that it counts, in a model with two
    show: Callable[[Plan], str] | None = None  # where a bare sum would mean nothing to a player
    measure: str = ""  # how such a sum is made, for whoever reads a proof
    spares_ecs: bool = False  # it is 8.2's, and no line of the chart

    def total(self, plan: Plan) -> int:
        """Greater is better."""
        count = sum(self.count(slot, value) for slot, value in plan if isinstance(slot, self.of))
        return -count if self.least else count

    def shown(self, plan: Plan) -> str:
        """A plan's result, as a player would count it."""
        return self.show(plan) if self.show else str(-self.total(plan) if self.least else self.total(plan))


def ecs_last(name: str, count: Callable[[Any, Any], int], of: type = object) -> Objective:
    """What is left of a tie between spaces goes to Cities and Provinces (8.2)."""
    return Objective(
        name, lambda slot, value: slot.space.is_ec and count(slot, value), least=True, of=of, spares_ecs=True
    )


def _origins(draw: Draw, plan: Plan) -> str:
    drawn = [(slot.space, *draw(slot, value)) for slot, value in plan]
    return ", ".join(f"{taken} of {stack} in {space}" for space, stack, taken in drawn if taken > 0) or "none"


def largest_stacks(pieces: str, draw: Draw) -> tuple[Objective, Objective]:
    """Each piece comes from the space that has the most at that moment."""

    def heights(slot: Any, value: Any) -> int:
        # A piece is worth the height of its stack as it leaves.
        stack, taken = draw(slot, value)
        return taken * (2 * stack - taken + 1) // 2 if taken > 0 else 0

    return (
        Objective(
            f"{pieces} from the largest stacks",
            heights,
            show=partial(_origins, draw),
            measure="Each piece counts the size of its stack as it leaves: 2 from a stack of 4 count 4 + 3.",
        ),
        ecs_last(f"fewest {pieces} from ECs", lambda slot, value: max(0, draw(slot, value)[1])),
    )
