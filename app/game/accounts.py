"""What a save keeps of a finished turn's words and reasoning, so that the turn is never played again."""

import base64
import zlib
from typing import Annotated, Any, Literal, TypeVar

import pydantic
from pydantic import Field

MAX_STEPS_BYTES = 2 << 20
MAX_RATIO = 16  # of unpacked to packed size, which bounds the time that any file takes to read

Text = Annotated[str, Field(pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]  # it is printed to terminals
T = TypeVar("T")
Many = Annotated[list[T], Field(fail_fast=True)]  # a long run of faults would fill the memory
Texts = Many[Text]
Steps = list[dict[str, Any]]


class _Drawn(pydantic.BaseModel):
    question: Text
    chosen: Text
    others: Texts = []


class Account(pydantic.BaseModel):
    """The parts of `decide --json` that tell a turn."""

    summary: Texts = []
    moves: Texts = []
    changes: Texts = []
    control: Texts = []
    victory: Texts = []
    dice: Many[_Drawn] = []
    ties: Many[_Drawn] = []


# The kinds of `Decision.steps`. A later release may add to them, but must still show these.


class _Action(pydantic.BaseModel):
    kind: Literal["action"]
    did: Texts


class _Answered(pydantic.BaseModel):
    text: Text
    chosen: Text
    did: Texts


class _Die(_Answered):
    kind: Literal["die"]


class _Tie(_Answered):
    kind: Literal["tie"]
    options: Texts
    chances: Texts = []


class _Choice(_Answered):
    kind: Literal["choice"]
    options: Texts
    faction: Text
    default: bool


class _Ruled(pydantic.BaseModel):
    rule: Text
    name: Text
    text: Text
    did: Texts


class _Diamond(_Ruled):
    kind: Literal["diamond"]
    answer: bool
    cause: Text


class _Note(_Ruled):
    kind: Literal["note"]
    note: Text


class _Candidate(pydantic.BaseModel):
    name: Text
    values: dict[Text, Text]
    status: Literal["chosen", "tied", "beaten", "out"]


class _Barred(pydantic.BaseModel):
    name: Text
    reason: Text


class _Pick(_Ruled):
    kind: Literal["pick"]
    first_of: Texts
    then: Texts
    candidates: Many[_Candidate]
    barred: Many[_Barred]


class _Aim(pydantic.BaseModel):
    name: Text
    value: Text


class _Allocation(_Ruled):
    kind: Literal["allocation"]
    optimum: Many[_Aim]
    chosen: Text
    tied_goals: Texts
    tied_ways: Texts


_Step = _Action | _Die | _Tie | _Choice | _Diamond | _Note | _Pick | _Allocation
_STEPS = pydantic.TypeAdapter(Many[Annotated[_Step, Field(discriminator="kind")]])


def pack(steps: Steps) -> str:
    """Reasoning would be nine tenths of the file, so it is stored compressed."""
    if not steps:
        return ""
    text = _STEPS.dump_json(_STEPS.validate_python(steps), exclude_unset=True)
    data = zlib.compress(text)
    if len(text) > MAX_RATIO * len(data):
        gentle = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)  # at most 8 to 1
        data = gentle.compress(text) + gentle.flush()
    return base64.b64encode(data).decode()


def _read(packed: str) -> list[_Step]:
    if not packed:
        return []
    stream = zlib.decompressobj()
    try:
        data = base64.b64decode(packed, validate=True)
        text = stream.decompress(data, min(MAX_STEPS_BYTES, MAX_RATIO * len(data)) + 1)
    except (zlib.error, ValueError) as error:
        raise ValueError("the reasoning cannot be unpacked") from error
    if not stream.eof:
        raise ValueError("the reasoning is cut short, or too long")
    return _STEPS.validate_json(text)


def unpack(packed: str) -> Steps:
    return _STEPS.dump_python(_read(packed), exclude_unset=True)


def _sound(packed: str) -> str:
    _read(packed)
    return packed


Packed = Annotated[str, pydantic.AfterValidator(_sound)]
