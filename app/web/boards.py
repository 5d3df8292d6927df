"""Positions: reading, changing, drawing and downloading them. Nothing here is stored."""

from pydantic import Base64Bytes, Field

from ...graph.spaces import Space
from ...model.log import Relocation
from ...model.names import space_named
from ...model.pieces import FACTIONS, Faction, Pool
from ...model.position import Position
from ..files import dumps, from_data, to_data
from ..files.opening import moments_in, reading_at
from ..game.save import StoredMove
from ..views import facts
from ..views.layout import Layout
from ..views.svg import map_svg
from .entering import lines_of
from .house import House
from .models import Data, Sent
from .stepping import turns_of


class Drawing(Sent):
    """What to draw: a position, with what differs from `before` marked, `lit` spaces, and some `alone`."""

    position: Data
    before: Data | None = None
    moves: list[StoredMove] = Field(default=[], max_length=200)
    lit: list[Space] = Field(default=[], max_length=len(Space))
    alone: list[str] = Field(default=[], max_length=len(Space))
    layout: Layout = "shores"


def board(drawing: Drawing, _: House) -> Data:
    """Check a position, spell it out and draw it."""
    position = from_data(drawing.position)
    return {
        "position": to_data(position),
        "svg": _svg(drawing, position, standalone=False),
        "standings": [_standing(position, faction) for faction in FACTIONS],
        "tracks": facts.track_words(position),
        "notes": facts.notes(position),
        "available": {pool.key: position.available(pool) for pool in Pool},
    }


def picture(drawing: Drawing, _: House) -> Data:
    """The map with its cards, tracks and legend, as `decide --svg` writes it."""
    return {"name": "map.svg", "text": _svg(drawing, from_data(drawing.position), standalone=True)}


def _svg(drawing: Drawing, position: Position, standalone: bool) -> str:
    return map_svg(
        position,
        before=None if drawing.before is None else from_data(drawing.before),
        moves=map(Relocation._make, drawing.moves),
        lit=drawing.lit,
        alone=list(map(space_named, drawing.alone)),
        standalone=standalone,
        layout=drawing.layout,
    )


def _standing(position: Position, faction: Faction) -> Data:
    return {
        "faction": str(faction),
        "seat": facts.seat_words(position, faction),
        "eligibility": facts.eligibility(position, faction),
        "resources": position.resources[faction],
        "goals": facts.goal_words(position, faction),
        "margin_source": facts.margin_source(position, faction),
        "margin": position.margin(faction),
        "at_victory": position.at_victory(faction),
    }


class File(Sent):
    content: Base64Bytes  # in any encoding that files may have
    name: str = ""


def read(file: File, _: House) -> Data:
    """A position with what its file left out; a case's `before` with its `changes`; or a game's `turns`."""
    moments = moments_in(file.content, file.name)
    if (moment := moments[0]).turn:
        return {"turns": turns_of(moments)}
    changes = lines_of(moment.played) if moment.played else []
    return {"position": to_data(moment.position), "assumed": reading_at(moment).assumed, "changes": changes}


class Written(Sent):
    position: Data


def write(written: Written, _: House) -> Data:
    """A position as a file."""
    return {"name": "position.yaml", "text": dumps(from_data(written.position))}
