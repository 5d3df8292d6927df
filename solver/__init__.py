"""The bots. Public: the names below."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .deciding.decision import Decision, Outcomes, decide, outcomes
from .referee.cases import Case, Record

if TYPE_CHECKING:
    from .adviser import Advice, Adviser, Candidate, advise
    from .explain import Explanation, WhyNot, explanation, proof, why_not
    from .flowchart.events.outline import card_of
    from .flowchart.outline import chart_of
    from .referee.verdict import Verdict, verify
    from .simulation import GameRecord, GameState, simulate

__all__ = [
    "Advice",
    "Adviser",
    "Candidate",
    "Case",
    "Decision",
    "Explanation",
    "GameRecord",
    "GameState",
    "Outcomes",
    "Record",
    "Verdict",
    "WhyNot",
    "advise",
    "card_of",
    "chart_of",
    "decide",
    "explanation",
    "outcomes",
    "proof",
    "simulate",
    "verify",
    "why_not",
]

# These rooms are imported on first use, so that `cubalibre decide` loads none of them.
_HOMES = {
    **dict.fromkeys(("Advice", "Adviser", "Candidate", "advise"), ".adviser"),
    "card_of": ".flowchart.events.outline",
    "chart_of": ".flowchart.outline",
    **dict.fromkeys(("Explanation", "WhyNot", "explanation", "proof", "why_not"), ".explain"),
    **dict.fromkeys(("Verdict", "verify"), ".referee.verdict"),
    **dict.fromkeys(("GameRecord", "GameState", "simulate"), ".simulation"),
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)
