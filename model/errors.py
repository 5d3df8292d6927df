"""What can go wrong with a user's input or a move."""

from functools import lru_cache


class InputError(ValueError):
    """Bad input. `faults` holds every fault found, each with its place, cause and likely fix."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(self.faults)


class AmbiguousName(InputError):
    """A name that fits more than one thing."""


class WriteFailed(InputError):
    """A file could not be written, and is as it was."""


class IllegalMove(Exception):
    """An action that the rules forbid. The message cites the rule."""


class Ban(str):
    """Why the rules forbid something. It reads as its `grounds`, then its `rules` in brackets."""

    grounds: str
    rules: tuple[str, ...]

    @property
    def rule(self) -> str:
        return self.rules[0] if self.rules else ""


@lru_cache(maxsize=4096)  # bots ask the same few bars all the time
def ban(grounds: str, *rules: str) -> Ban:
    made = Ban(f"{grounds} ({', '.join(rules)})" if rules else grounds)
    made.grounds, made.rules = grounds, rules
    return made
