"""What can be wrong with a situation that a player describes."""


class Refused(ValueError):
    """Bad input. `faults` holds every fault found, each with its cause and likely fix."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


def quoted(text: str) -> str:
    """A user's words, short and safe to show in a terminal."""
    return repr(text if len(text) <= 40 else text[:40] + "...")
