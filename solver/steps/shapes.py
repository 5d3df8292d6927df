"""The shape of `Decision.steps`, which JSON, saves and the wording all share.

A later release may add to these, but saves hold them, so it must still show them.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # pydantic can't read the standard one before Python 3.12


class ActionStep(TypedDict):
    kind: Literal["action"]
    did: list[str]


class Answered(TypedDict):
    text: str
    chosen: str
    did: list[str]


class DieStep(Answered):
    kind: Literal["die"]


class TieStep(Answered):
    kind: Literal["tie"]
    options: list[str]
    chances: NotRequired[list[str]]


class ChoiceStep(Answered):
    kind: Literal["choice"]
    options: list[str]
    faction: str
    default: bool


class Ruled(TypedDict):
    rule: str
    name: str
    text: str
    did: list[str]


class DiamondStep(Ruled):
    kind: Literal["diamond"]
    answer: bool
    cause: str


class NoteStep(Ruled):
    kind: Literal["note"]
    note: str


class Candidate(TypedDict):
    name: str
    values: dict[str, str]
    status: Literal["chosen", "tied", "beaten", "out"]


class Barred(TypedDict):
    name: str
    reason: str


class PickStep(Ruled):
    kind: Literal["pick"]
    first_of: list[str]
    then: list[str]
    candidates: list[Candidate]
    barred: list[Barred]


class Attained(TypedDict):
    name: str
    value: str
    decided: NotRequired[bool]  # whether it set any plan apart


class AllocationStep(Ruled):
    kind: Literal["allocation"]
    optimum: list[Attained]
    chosen: str
    tied_goals: list[str]
    tied_ways: list[str]
    # Only an explanation works out these two, and `decided`.
    bound: NotRequired[str]
    runner_up: NotRequired[str]


StepData = ActionStep | DieStep | TieStep | ChoiceStep | DiamondStep | NoteStep | PickStep | AllocationStep
