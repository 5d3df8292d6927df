"""An answer as a save keeps it: what was asked and what was taken, by their values and not their words."""

from collections import Counter
from enum import Enum
from hashlib import blake2b

from ...model.events.choices import Option
from ...model.moves import Move, space_of
from ...model.questions import Question

Said = tuple[str, str]  # as in ("operation", "rally oriente")
LONGEST = 80


def _spelled(value: object) -> str:
    """Members by name, numbers and tuples. Text is left out, since it may be reworded."""
    match value:
        case Enum():
            return value.name.lower()
        case int():
            return str(value)
        case Move():
            return f"{_spelled(value.verb)} {_spelled(value.value)}".strip()
        case Option():
            fields = ((name, _spelled(part)) for name, part in value._asdict().items() if part != ())
            return " ".join(f"{name}={part}" for name, part in fields if part)
        case tuple() | list():
            return f"({' '.join(map(_spelled, value))})"
        case frozenset():
            return f"({' '.join(sorted(map(_spelled, value)))})"
    return _spelled(space) if (space := space_of(value)) else ""


def sayings(question: Question) -> list[Said]:
    """How each option is kept. Those that differ only in their text are told apart by their order."""
    topic = _spelled(question.topic) or question.kind
    seen, found = Counter[str](), []
    for value in map(_spelled, question.moves or question.options):
        seen[value] += 1
        numbered = f"{value} #{seen[value]}" if seen[value] > 1 else value
        long = len(numbered) > LONGEST  # a bot's tie may be between whole plans
        found.append((topic, blake2b(numbered.encode(), digest_size=8).hexdigest() if long else numbered))
    return found
