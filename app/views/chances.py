"""Each Faction's chances through a game, as SVG. The lines differ by their dashes as well as by colour."""

from collections.abc import Iterator

from ...model.cards import Card
from .account import Data
from .review import series
from .shapes import COLOURS, FAINT, INK, PAPER, at, element, points, rect, text

_WIDTH, _HEIGHT = 720, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 702, 62, 318
_DASHES = ("12 5", None, "3 4", "14 4 3 4", "1 5")  # by Faction, and then a stalemate's
_GRID = "#d9d3c1"
_TITLE = "Each Faction's chance of a win, turn by turn"
_SLIP = element("path", d="M-9-8H9L0 9z", fill=INK, stroke=PAPER)
_BAD_LUCK = element("circle", r=6, fill=PAPER, stroke=INK, stroke_width=2)


def chances_svg(data: Data) -> str:
    """The picture of what `review_data` gives."""
    lines, count = series(data), len(data["points"])

    def x(turn: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (turn - 1) / max(1, count - 1)

    parts = [element("title", _TITLE), rect(0, 0, _WIDTH, _HEIGHT, PAPER)]
    for share in 0, 0.25, 0.5, 0.75, 1:
        parts += [rect(_LEFT, _y(share), _RIGHT - _LEFT, 1, _GRID)]
        parts += [text(_LEFT - 8, _y(share) + 5, f"{share:.0%}", 15, text_anchor="end", fill=FAINT)]
    step = next((step for step in (1, 2, 5, 10, 20) if count <= 14 * step), 50)
    for turn in sorted({1, *range(step, count + 1, step)}):
        parts.append(text(x(turn), _BOTTOM + 22, turn, 15, text_anchor="middle", fill=FAINT))
    for point in data["points"][:-1]:
        if point["card"] == str(Card.PROPAGANDA):
            parts += [
                rect(x(point["turn"]), _TOP - 4, 1, _BOTTOM - _TOP + 4, FAINT),
                _round(x(point["turn"])),
            ]
    for number, (name, chances) in enumerate(lines.items()):
        parts += _line(number, points((x(turn), _y(chance)) for turn, chance in enumerate(chances, 1)))
        key = _line(number, "0,-5 44,-5")
        parts.append(at(16 + 138 * number, 26, *key, text(50, 0, name, 16, bold=True)))
    for mark, flagged in (_BAD_LUCK, data["bad_luck"]), (_SLIP, data["slips"]):
        for one in flagged:
            turn = one["turn"] + (mark is _BAD_LUCK)
            said = element("title", f"Turn {one['turn']}")
            parts.append(at(x(turn), _y(lines[one["faction"]][turn - 1]), mark, said))
    return element(
        "svg",
        *parts,
        *_foot(),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        width=_WIDTH,
        height=_HEIGHT,
        class_="chances",
        role="img",
        aria_label=_TITLE,
        font_family="Arial, Helvetica, 'Liberation Sans', sans-serif",
        fill=INK,
    )


def _y(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance


def _round(x: float) -> str:
    return text(x, _TOP - 8, "P", 15, bold=True, text_anchor="middle", fill=FAINT)


def _line(number: int, path: str) -> Iterator[str]:
    """On a dark edge, without which DR's yellow would be lost on the paper."""
    look = {"points": path, "fill": "none", "stroke_dasharray": _DASHES[number], "stroke_linejoin": "round"}
    yield element("polyline", stroke=INK, stroke_width=4, stroke_opacity=0.6, **look)
    yield element("polyline", stroke=(*COLOURS, FAINT)[number], stroke_width=2.8, **look)


def _foot() -> Iterator[str]:
    y = _HEIGHT - 14
    yield text((_LEFT + _RIGHT) / 2, _BOTTOM + 42, "Before turn", 15, text_anchor="middle", fill=FAINT)
    for x, mark, words in (90, _SLIP, "Costly choice"), (300, _BAD_LUCK, "Bad luck follows"):
        yield at(x, y - 5, mark) + text(x + 16, y, words, 15)
    yield text(520, y, "P", 15, bold=True, fill=FAINT) + text(538, y, "Propaganda", 15)
