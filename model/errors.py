"""What can go wrong with a user's input or a move."""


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
