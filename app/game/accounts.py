"""What a save keeps of a finished turn's words and reasoning, so that the turn is never played again."""

import base64
import zlib
from functools import cache
from typing import Annotated, Any, TypeVar

import pydantic
from pydantic import Field
from pydantic_core import SchemaValidator, to_json

from ...solver.steps.shapes import StepData

MAX_STEPS_BYTES = 2 << 20
MAX_RATIO = 16  # of unpacked to packed size, which bounds the time that any file takes to read

_PRINTABLE = r"^[^\x00-\x1f\x7f-\x9f]*$"  # it is printed to terminals
Text = Annotated[str, Field(pattern=_PRINTABLE)]
T = TypeVar("T")
Many = Annotated[list[T], Field(fail_fast=True)]  # a long run of faults would fill the memory
Texts = Many[Text]
Steps = list[StepData]


class _Drawn(pydantic.BaseModel):
    question: Text
    chosen: Text
    others: Texts = []


class Account(pydantic.BaseModel):
    """The parts of `decide --json` that tell a turn."""

    why: Text = ""
    summary: Texts = []
    moves: Texts = []
    changes: Texts = []
    control: Texts = []
    victory: Texts = []
    dice: Many[_Drawn] = []
    ties: Many[_Drawn] = []


def _wary(schema: Any) -> Any:
    """A schema in which every string is a `Text`, and every list is `Many`."""
    if isinstance(schema, list):
        return list(map(_wary, schema))
    if not isinstance(schema, dict):
        return schema
    checks = {"str": {"pattern": _PRINTABLE}, "list": {"fail_fast": True}}.get(schema.get("type", ""), {})
    return {key: _wary(part) for key, part in schema.items()} | checks


@cache  # it is slow to build, and only a game needs it
def _steps() -> SchemaValidator:
    steps = pydantic.TypeAdapter(list[Annotated[StepData, Field(discriminator="kind")]])
    return SchemaValidator(_wary(steps.core_schema))


def pack(steps: Steps) -> str:
    """Reasoning would be nine tenths of the file, so it is stored compressed."""
    if not steps:
        return ""
    text = to_json(_steps().validate_python(steps))
    data = zlib.compress(text)
    if len(text) > MAX_RATIO * len(data):
        gentle = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)  # at most 8 to 1
        data = gentle.compress(text) + gentle.flush()
    return base64.b64encode(data).decode()


def unpack(packed: str) -> Steps:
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
    return _steps().validate_json(text)


def _sound(packed: str) -> str:
    unpack(packed)
    return packed


Packed = Annotated[str, pydantic.AfterValidator(_sound)]
