"""Positions: reading, changing, drawing and downloading them. Nothing here is stored."""

from fastapi import APIRouter
from pydantic import Base64Bytes, BaseModel, Field

from ...model import log
from ...model.changes import describe
from ...model.errors import InputError
from ...model.names import Names, space_named
from ...model.pieces import FACTIONS, PIECES, Faction
from ...model.position import Position
from ...solver import Case
from ..files import apply_after, dumps, from_data, loads_played, loads_reading, to_data
from ..files.entries import has_key, reading
from ..views import facts
from ..views.layout import Layout
from ..views.svg import map_svg
from .models import Download, PositionData, Scene, Sent

router = APIRouter(tags=["Positions"])
_PIECE_KEYS = Names("piece", {piece.key: piece for piece in PIECES})


class Drawing(Scene):
    layout: Layout = "wide"


class Standing(BaseModel):
    faction: str
    seat: str
    eligibility: str
    resources: int
    total: str
    margin: int
    at_victory: bool


class Board(BaseModel):
    """`position` is the one sent, spelled out. `changes` lead to it from the scene's `before`."""

    position: PositionData
    svg: str
    standings: list[Standing]
    tracks: str
    notes: list[str]
    changes: list[str]


@router.post("/board")
def board(drawing: Drawing) -> Board:
    """Check a position and draw it."""
    position, before = from_data(drawing.position), _before(drawing)
    svg = _svg(drawing, position, before, standalone=False)
    return Board(
        position=to_data(position),
        svg=svg,
        standings=[_standing(position, faction) for faction in FACTIONS],
        tracks=facts.track_words(position),
        notes=facts.notes(position),
        changes=describe(before or position, position),
    )


@router.post("/picture")
def picture(drawing: Drawing) -> Download:
    """The map with its cards, tracks and legend, as `decide --svg` writes it."""
    svg = _svg(drawing, from_data(drawing.position), _before(drawing), standalone=True)
    return Download(name="map.svg", text=svg)


def _before(scene: Scene) -> Position | None:
    return None if scene.before is None else from_data(scene.before)


def _svg(drawing: Drawing, position: Position, before: Position | None, standalone: bool) -> str:
    moves = [
        log.Move(m.count, _PIECE_KEYS.find(m.piece), space_named(m.origin), space_named(m.destination))
        for m in drawing.moves
    ]
    return map_svg(
        position,
        before=before,
        moves=moves,
        highlight=drawing.lit,
        standalone=standalone,
        layout=drawing.layout,
    )


def _standing(position: Position, faction: Faction) -> Standing:
    return Standing(
        faction=str(faction),
        seat=facts.seat_words(position, faction),
        eligibility=facts.eligibility(position, faction),
        resources=position.resources[faction],
        total=facts.total_words(position, faction),
        margin=position.margin(faction),
        at_victory=position.at_victory(faction),
    )


class File(Sent):
    content: Base64Bytes = Field(
        description="The file's bytes in base64, in any encoding that files may have"
    )
    name: str = Field("", max_length=300)


class Loaded(BaseModel):
    """A position with what its file left out; or a case's `before` with its `changes`."""

    position: PositionData
    assumed: list[str] = []
    changes: list[str] = []


@router.post("/read")
def read(file: File) -> Loaded:
    """Read a position or a case."""
    with reading(file.content, file.name) as top:
        is_played = has_key(top, "before", "turns")
    if not is_played:
        position, assumed = loads_reading(file.content, file.name)
        return Loaded(position=to_data(position), assumed=assumed)
    case = loads_played(file.content, file.name)
    if not isinstance(case, Case):
        raise InputError("this is a whole game's record; give it to `cubalibre verify`")
    return Loaded(position=to_data(case.before), changes=describe(case.before, case.after))


class Changed(Sent):
    position: PositionData
    changes: str = Field("", examples=["3 Troops Havana -> La Habana\nGovt Resources: -2"])


@router.post("/change")
def change(changed: Changed) -> Scene:
    """Carry out changes, written as in a case's `after`."""
    before = from_data(changed.position)
    after = apply_after(before, changed.changes) if changed.changes.strip() else before
    return Scene(position=to_data(after), before=to_data(before))


class Written(Sent):
    position: PositionData


@router.post("/write")
def write(written: Written) -> Download:
    """A position as the text of a file."""
    return Download(name="position.yaml", text=dumps(from_data(written.position)))
