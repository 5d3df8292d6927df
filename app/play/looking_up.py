"""`card` and `chart` at the prompt."""

from typing import TYPE_CHECKING

from ...model.errors import InputError
from ...model.language import read_card
from ...solver import card_of, chart_of
from ..views.lines import rows_view
from ..views.looking_up import card_rows, chart_rows

if TYPE_CHECKING:
    from .session import Session


def show_card(session: "Session", text: str) -> None:
    if not (card := read_card(text) if text else session.game.position.card):
        raise InputError("no card is being played: name one, as in `card Coup`")
    session.terminal.show(rows_view(card_rows(card_of(card))))


def show_chart(session: "Session", text: str) -> None:
    position = session.game.position
    if not text and position.to_act in (None, *position.players):
        raise InputError("no bot is to act: name a Faction, as in `chart Govt`")
    session.terminal.show(rows_view(chart_rows(chart_of(text or str(position.to_act)))))
