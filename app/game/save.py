"""What a save file holds. Every later release must read what this writes."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import Field, PlainSerializer, PlainValidator, StrictBool, StrictInt

from ...graph.spaces import Space
from ...model.cards import Card
from ...model.errors import InputError
from ...model.pieces import Piece
from ...model.position import Position
from ..files import from_data, to_data
from ..files.disk import MAX_SAVE_BYTES
from ..views.cells import Cells, is_sound
from .accounts import Account, Many, Packed, Text, Texts

FORMAT = 2
MARK = "cubalibre game"
MAX_BYTES = MAX_SAVE_BYTES
MAX_LINKS = 2500  # a game has about 100, or 150 with its cards named
MAX_ANSWERS = 500  # in one turn
MAX_CELLS = 1000  # of the table, which has about 400

Kind = Literal["start", "deployment", "card", "turn", "gift", "adjustment", "amendment"]
Done = Literal["pass", "event", "op", "op+special"]
Count = Annotated[StrictInt, Field(ge=0, lt=1 << 53)]
Stored = Annotated[
    Position,
    PlainValidator(lambda value: value if isinstance(value, Position) else from_data(value, "it")),
    PlainSerializer(to_data),
]
StoredMove = tuple[Annotated[Count, Field(le=99)], Piece, Space, Space, Annotated[Count, Field(le=99)]]
# What each question was about and the option taken, as `answers.sayings` gives them.
Answers = Annotated[tuple[tuple[Text, Text], ...], Field(max_length=MAX_ANSWERS)]


class _Part(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Settings(_Part):
    seed: Annotated[StrictInt, Field(gt=-1 << 63, lt=1 << 63)]
    variable_deployment: StrictBool = False
    short: StrictBool = False
    real_dice: StrictBool = False
    real_ties: StrictBool = False
    deck: Annotated[tuple[Card, ...], Field(max_length=52)] = ()  # top first; with none, the user names cards


class Draft(_Part):
    """The open turn as entered by hand, but not yet kept."""

    board: Stored
    did: Done | None = None


def _sound(cells: Cells) -> Cells:
    if not is_sound(cells):
        raise ValueError("no table shows that")
    return cells


Change = Annotated[Mapping[Text, StrictInt], Field(max_length=MAX_CELLS)]
Shown = Annotated[Change, pydantic.AfterValidator(_sound)]


class Table(_Part):
    """What the real table is known to show, in the cells of `views.cells`."""

    shows: Shown
    ticked: Annotated[
        tuple[Change, ...], Field(max_length=MAX_CELLS, fail_fast=True)
    ] = ()  # still on the list
    unticked: Shown | None = None  # where a list led that was left unfinished by going back


class Stretch(_Part):
    """A `views.parts.Part` of a finished turn."""

    title: Text = ""
    notes: Texts = []
    change: Change = {}
    moves: Many[StoredMove] = []


class Place(_Part):
    """A moment of the game: a link, and the answers given since."""

    link: Count
    answers: Answers = ()
    board: Stored | None = None  # the table after those answers, in case they cease to fit
    draft: Draft | None = None


class Link(_Part):
    """Something finished, and the position that it left. Links form a tree, and are never removed."""

    parent: Count | None
    kind: Kind
    summary: Text
    position: Stored
    drawn: Count = 0  # cards taken from the program's deck so far
    did: Done | None = None
    by_hand: StrictBool = False
    answers: Answers = ()
    account: Account | None = None
    parts: Annotated[tuple[Stretch, ...], Field(max_length=5)] = ()
    steps: Packed = ""
    replaces: Place | None = None  # an amendment ends a line played anew; undo goes back to the old one

    @cached_property
    def line(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Save(_Part):
    revision: Count
    settings: Settings
    now: Place
    redo: Annotated[tuple[Place, ...], Field(max_length=MAX_LINKS, fail_fast=True)] = ()
    table: Table | None = None  # format 1 has none, and opens with its table in step
    links: Annotated[tuple[Link, ...], Field(min_length=1, max_length=MAX_LINKS, fail_fast=True)]

    @pydantic.model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if any(place.link >= len(self.links) for place in (self.now, *self.redo)):
            raise ValueError("it points to a turn that it does not hold")
        for number, link in enumerate(self.links):
            is_start = link.parent is None
            if is_start != (link.kind == "start") or is_start != (not number):
                raise ValueError("it must have one start, ahead of its turns")
            if link.parent is None:
                continue
            if link.parent >= number:
                raise ValueError(f"entry {number} follows one that comes after it")
            if (link.kind == "amendment") != bool(link.replaces and link.replaces.link < number):
                raise ValueError(f"entry {number} must replace an earlier line if, and only if, it amends")
            before = self.links[link.parent].position
            if link.kind == "turn" and not (
                before.card and (before.to_act or before.card is Card.PROPAGANDA)
            ):
                raise ValueError(f"entry {number} is a turn, but nobody was to act")
        return self

    def line(self, last: int | None = None) -> list[int]:
        """The links from the start to one of them, by default to now."""
        numbers = [self.now.link if last is None else last]
        while (parent := self.links[numbers[-1]].parent) is not None:
            numbers.append(parent)
        return numbers[::-1]

    @property
    def last(self) -> Link:
        return self.links[self.now.link]


def save_bytes(save: Save) -> bytes:
    """JSON, with a line for each link."""
    head = save.model_dump_json(exclude={"links"}, exclude_defaults=True)[1:-1]
    links = ",\n".join(link.line for link in save.links)
    data = f'{{"kind":"{MARK}","format":{FORMAT},\n{head},\n"links":[\n{links}\n]}}\n'.encode()
    if len(data) > MAX_BYTES or len(save.links) > MAX_LINKS:
        limits = f"{MAX_LINKS:,} entries or {MAX_BYTES >> 20} MB"
        raise InputError(f"the save is full, at {limits}; export the position, and start a new game from it")
    return data


def read_save(data: bytes, name: str) -> tuple[Save, int]:
    """The inverse of `save_bytes`, and the format. Whatever is wrong with the data is an `InputError`."""

    def refusal(problem: str, fix: str = "restore it from a copy, or name another file") -> InputError:
        return InputError(f"{name}: {problem}. The file is left untouched; {fix}")

    if len(data) > MAX_BYTES:
        raise refusal(f"it is over {MAX_BYTES >> 20} MB, too large for a saved game")
    try:
        top = _TOP.validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except pydantic.ValidationError as error:
        if MARK.encode() in data:
            raise refusal(f"this saved game is damaged ({_first(error)})") from None
        top = {}
    if top.pop("kind", None) != MARK:
        fix = "name another file, and give a position to start from with --from"
        raise refusal("this is not a saved game, or it is damaged", fix)
    version = top.pop("format", None)
    if type(version) is not int or version < 1:
        raise refusal("this saved game is damaged (its format is missing)")
    if version > FORMAT:
        raise refusal(
            f"it was saved in format {version}, by a newer cubalibre", "upgrade cubalibre to open it"
        )
    if isinstance(links := top.get("links"), list) and len(links) > MAX_LINKS:
        raise refusal(f"it has {len(links):,} entries, and a saved game holds at most {MAX_LINKS:,}")
    try:
        return Save.model_validate(top), version
    except pydantic.ValidationError as error:
        raise refusal(f"this saved game is damaged ({_first(error)})") from None


_TOP = pydantic.TypeAdapter(dict[str, Any])


def _first(error: pydantic.ValidationError) -> str:
    fault = error.errors()[0]
    place, message = ".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, ")
    text = f"{place}: {message}" if place else message
    return "".join(char if char.isprintable() else " " for char in text[:200])
