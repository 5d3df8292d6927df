"""An allocation's objectives whose bare scores would mean nothing to a player."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

Plan = Sequence[tuple[Any, Any]]  # each slot, with its value
Draw = Callable[[Any, Any], tuple[int, int]]  # for a slot and a value: a stack, and how many leave it


class Worded(str):
    """An objective's name, with a way to put a plan's score in the game's terms."""

    show: Callable[[Plan, int], str]


def worded(name: str, show: Callable[[Plan, int], str]) -> Worded:
    objective = Worded(name)
    objective.show = show
    return objective


def shown(objective: str, plan: Plan, score: int) -> str:
    return objective.show(plan, score) if isinstance(objective, Worded) else str(score)


def _negated(plan: Plan, score: int) -> str:
    return str(-score)


def least(name: str) -> Worded:
    """For a count that is scored as a minus, since every objective is maximised."""
    return worded(name, _negated)


def height(stack: int, taken: int) -> int:
    """What pieces are worth when each is to come from the tallest stack: its height as it leaves."""
    return taken * (2 * stack - taken + 1) // 2 if taken > 0 else 0


def stacks_of(heights: Sequence[int]) -> str:
    return f"stacks of {', '.join(map(str, sorted(heights, reverse=True)))}" if heights else "none"


def _heights(draw: Draw, plan: Plan, score: int) -> str:
    drawn = [draw(slot, value) for slot, value in plan]
    return stacks_of([stack - gone for stack, taken in drawn for gone in range(taken)])


def largest_stacks(pieces: str, draw: Draw) -> Worded:
    """For a score made with `height`."""
    return worded(f"{pieces} from the largest stacks", partial(_heights, draw))
