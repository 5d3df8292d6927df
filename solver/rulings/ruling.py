"""A point that the printed rules leave open, and how it is settled here."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Ruling:
    """`readings` maps each reading's name to what it says. The first is the default."""

    name: str
    evidence: str
    readings: dict[str, str] = field(hash=False)

    @property
    def default(self) -> str:
        return next(iter(self.readings))

    @property
    def alternatives(self) -> list[str]:
        return list(self.readings)[1:]

    def data(self) -> dict[str, object]:
        """For JSON."""
        keys = "name", "default", "alternatives", "readings", "evidence"
        return {key: getattr(self, key) for key in keys}


def settled(name: str, text: str, evidence: str = "none") -> Ruling:
    """A ruling with no alternative."""
    return Ruling(name, evidence, {"default": text})
