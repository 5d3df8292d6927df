"""What a map that stands alone has beside the island: cards, tracks, the turn and a legend."""

import textwrap
from collections.abc import Iterable
from typing import NamedTuple

from ...model.pieces import FACTIONS, Piece
from ...model.position import Position
from . import facts
from .shapes import (
    ARROW,
    CHANGED,
    COLOURS,
    FAINT,
    INK,
    PAPER,
    at,
    badge,
    cash_symbol,
    ink_on,
    rect,
    symbol,
    text,
)

WIDTH = 488
_LINE = 20
_LETTERS = 64  # to a line, with room for a wide font


class Panel(NamedTuple):
    markup: str
    height: int


def _panel(title: str, height: int, *parts: str) -> Panel:
    frame = rect(0, 0, WIDTH, height, PAPER, rx=8, stroke=INK, stroke_width=1.5)
    heading = text(12, 24, title, 16, bold=True)
    return Panel(at(0, 0, frame, heading, *parts, class_="panel", role="group", aria_label=title), height)


def cards_panel(position: Position) -> Panel:
    parts = []
    for y, title, card in (52, "Now", position.card), (106, "Next", position.next_card):
        parts += [text(12, y, title, fill=FAINT), text(56, y, facts.card_words(card), 18, bold=bool(card))]
        for place, faction in enumerate(card.order if card else ()):
            name = text(41, 15, faction, bold=True, fill=ink_on(faction), text_anchor="middle")
            parts.append(at(56 + 86 * place, y + 8, rect(0, 0, 82, 20, COLOURS[faction], rx=10), name))
    return _panel("Cards", 146, *parts)


def tracks_panel(position: Position) -> Panel:
    parts = [
        text(390, 24, "Resources", 13, fill=FAINT, text_anchor="end"),
        text(476, 24, "Margin", 13, fill=FAINT, text_anchor="end"),
    ]
    y = 36
    for faction in FACTIONS:
        acts = faction is position.to_act
        status = f"{facts.eligibility(position, faction)} ({facts.seat_words(position, faction)})"
        row = [
            rect(12, 0, 88, 36, COLOURS[faction], rx=6),
            text(56, 23, faction, 15, bold=True, fill=ink_on(faction), text_anchor="middle"),
            text(110, 23, status, bold=acts),
            text(390, 22, position.resources[faction], 20, bold=True, text_anchor="end"),
            text(476, 22, f"{position.margin(faction):+}", 20, bold=True, text_anchor="end"),
        ]
        if position.at_victory(faction):
            row.append(text(476, 37, "at victory", 12, bold=True, fill=ARROW, text_anchor="end"))
        elif source := facts.margin_source(position, faction):
            row.append(text(476, 37, source, 12, fill=FAINT, text_anchor="end"))
        goals = [
            line for goal in facts.goal_words(position, faction) for line in textwrap.wrap(goal, _LETTERS)
        ]
        parts.append(at(0, y, *row, *(text(12, 54 + 18 * n, goal) for n, goal in enumerate(goals))))
        y += 46 + 18 * len(goals)
    return _panel("Tracks", y + 28, *parts, text(12, y + 16, ", ".join(facts.track_words(position))))


def words_panel(title: str, paragraphs: Iterable[str]) -> Panel:
    parts = []
    for paragraph in paragraphs:
        for index, line in enumerate(facts.wrap_items(paragraph, _LETTERS)):
            parts.append(text(24 if index else 12, 48 + _LINE * len(parts), line))
    return _panel(title, 42 + _LINE * len(parts), *parts)


def legend_keys(with_turn: bool) -> list[tuple[str, str]]:
    """Each mark, centred on the origin, and what it means."""
    keys = [
        (symbol(Piece.TROOPS), "Troops"),
        (symbol(Piece.POLICE), "Police"),
        (symbol(Piece.M26_UNDERGROUND), "Underground Guerrillas"),
        (symbol(Piece.M26_ACTIVE), "Active Guerrillas"),
        (symbol(Piece.OPEN_CASINOS), "Open Casinos"),
        (symbol(Piece.CLOSED_CASINOS), "Closed Casinos"),
        (symbol(Piece.DR_BASES), "Bases"),
        (cash_symbol(1), "Cash on those pieces"),
    ]
    if with_turn:
        changed = text(0, 6, 2, 18, bold=True, text_anchor="middle", text_decoration="underline")
        keys += [(badge(3), "Pieces moved"), (rect(-11, -12, 22, 24, CHANGED, rx=5) + changed, "Changed")]
    return keys


def legend_panel(with_turn: bool) -> Panel:
    keys = legend_keys(with_turn)
    parts = [
        at(24 + 240 * (index % 2), 48 + 27 * (index // 2), mark, text(18, 5, words))
        for index, (mark, words) in enumerate(keys)
    ]
    height = 62 + 27 * (len(keys) // 2)
    note = "On the island, spaces that touch are adjacent, and colour is Control."
    return _panel("Legend", height, *parts, text(12, height - 11, note, fill=FAINT))
