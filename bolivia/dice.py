"""A die test, its odds, and the dice that resolve it."""

import random
import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from .errors import Refused, quoted

FACES = 6


@dataclass(frozen=True)
class Check:
    """Passes when the die plus `modifier` is at or under `needed`. No face passes or fails by itself."""

    needed: int
    modifier: int = 0

    @property
    def faces(self) -> int:
        """How many faces pass, which is also the highest that does."""
        return min(max(self.needed - self.modifier, 0), FACES)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.faces, FACES)


@lru_cache(maxsize=4096)
def ways_to_pass(each: tuple[int, ...], out_of: int = FACES) -> tuple[int, ...]:
    """In how many ways 0, 1, 2... independent tests pass, when each passes in so many ways `out_of`."""
    ways = [1]
    for good in each:
        ways = [
            same * (out_of - good) + fewer * good for same, fewer in zip([*ways, 0], [0, *ways], strict=True)
        ]
    return tuple(ways)


@dataclass(frozen=True)
class Roll:
    purpose: str
    check: Check
    die: int

    @property
    def passed(self) -> bool:
        return self.die <= self.check.faces

    def __str__(self) -> str:
        modifier = self.check.modifier
        rolled = f"{self.die}{modifier:+} = {self.die + modifier}" if modifier else self.die
        verdict = "succeeds" if self.passed else "fails"
        return f"{self.purpose}: rolls {rolled}, needs {self.check.needed} or less, {verdict}"


def read_dice(text: str) -> list[int]:
    words = re.findall(r"[^,\s]+", text)
    if not words:
        raise Refused("dice: none are given: write them in order, such as 5,2,6")
    if bad := [word for word in words if not re.fullmatch("[1-6]", word)]:
        raise Refused(f"dice: {quoted(','.join(bad))}: write each die from 1 to 6, with commas between")
    return [int(word) for word in words]


class Dice:
    """The given dice in order, then the seed's. `log` tells each roll and what came of it."""

    def __init__(self, given: Iterable[int] = (), seed: int | None = None) -> None:
        self.unused = deque(given)
        self.seed = seed
        self.log: list[Roll | str] = []
        self._random = None if seed is None else random.Random(seed)

    def passes(self, purpose: str, check: Check) -> bool:
        if self.unused:
            die = self.unused.popleft()
        elif self._random:
            # Only random() is promised to give the same numbers in every version of Python.
            die = 1 + int(self._random.random() * FACES)
        else:
            story = "".join(f"\n  {entry}" for entry in self.log)
            raise Refused(
                f'the dice ran out: the next is for "{purpose}". Give more, or a seed for the rest. '
                f"So far:{story}"
            )
        roll = Roll(purpose, check, die)
        self.log.append(roll)
        return roll.passed
