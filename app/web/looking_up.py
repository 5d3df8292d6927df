"""A card or a chart, in the words that the terminal prints."""

from collections.abc import Iterable

from ... import solver
from ..views.looking_up import Row, card_rows, chart_rows
from .house import House
from .models import Data, Sent


class Name(Sent):
    name: str


def card(sent: Name, _: House) -> Data:
    """A card's order and sides, and what each bot does with it."""
    return _page(card_rows(solver.card_of(sent.name)))


def chart(sent: Name, _: House) -> Data:
    """A Faction's diamonds, steps and Event instructions."""
    return _page(chart_rows(solver.chart_of(sent.name)))


def _page(rows: Iterable[Row]) -> Data:
    title, *rest = rows
    return {"title": title.lead, "rows": [row._asdict() for row in rest]}
