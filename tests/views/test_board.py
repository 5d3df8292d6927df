"""The text board and the example file."""

import re

from hypothesis import given, settings
from strategies import positions

from cubalibre.app import loads
from cubalibre.app.files.opening import moment_in, reading_at
from cubalibre.app.views.board import board_text, example_text
from cubalibre.model import Card, Position
from cubalibre.model.changes import contents


def test_the_opening_board():
    position = Position.standard().replace(card="Coup", to_act="Govt", players="26July", ineligible="DR")
    text = re.sub(r"\s+", " ", board_text(position))
    # The set-up's 16, 7, 1 and 3, against 18, 15, 9 and 7; but the Syndicate is 15 Resources short.
    for words in (
        "Card: 9 Coup (Govt, Syndicate, 26July, DR) Next card: none Players: 26July To act: Govt",
        "Aid: 15 US Alliance: Firm",
        "Govt (bot) To act 15 Total Support 16 -2",
        "26July (player) Eligible 10 Opposition + Bases 7 -8",
        "DR (bot) Ineligible 5 DR Pop + Bases 1 -8",
        "Syndicate (bot) Eligible 15 Open Casinos 3 -15",
        "Las Villas (Mountain, Pop 2): Neutral, Govt Control, 3 Troops",
        "Available: Troops 3, Police 7, Govt Bases 2, 26July Guerrillas 11",
    ):
        assert words in text


@settings(derandomize=True, max_examples=40, deadline=None)
@given(positions(turn_order=True, partial=True))
def test_any_board_fits_80_columns_with_no_item_split_and_reads_back(position):
    text = board_text(position)
    assert max(map(len, text.splitlines())) <= 80
    assert all(item in text for stack in position.spaces for item in contents(stack))
    assert loads(text) == position
    assert loads(re.sub(r"(?m)^ +", "", text)) == position  # as a forum shows it


def test_the_example_is_the_standard_set_up_with_or_without_its_commented_keys():
    assert example_text().isascii()
    reading = reading_at(moment_in(example_text()))
    assert reading.position == Position.standard().replace(players="26July", to_act="Govt")
    assert reading.assumed == ["no card, so the Event is not on offer"]
    dealt = loads(re.sub(r"(?m)^# (\w+: )", r"\1", example_text()))
    assert (dealt.card, dealt.next_card) == (Card.ARMORED_CARS, Card.PROPAGANDA)
