"""Reading wishes as people type them."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from properties.dealing import examples

from cubalibre.model import InputError
from cubalibre.model.language.wishes import read_wish
from cubalibre.model.names import faction_named
from cubalibre.model.pieces import FACTIONS, GOVT

ROWS = [
    line.split(" | ") for line in Path(__file__).with_name("wishes.txt").read_text("utf-8").splitlines()[1:]
]


def test_a_wish_is_said_back_as_it_was_meant_and_that_reads_the_same():
    for name, typed, meant in ROWS:
        actor = None if name == "-" else faction_named(name)
        wish = read_wish(typed, actor)
        assert str(wish) == meant, typed
        assert read_wish(meant, actor).parts == wish.parts, typed


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [
        ("sweap orinte", "`Sweep in Oriente`"),
        ("Sweep Camaguey", "`Sweep in Camagüey Province` or `Sweep in Camagüey City`"),
        ("Sweep Oriente or Havana", "`Sweep in Oriente`"),
        ("move more troops to Havana", "`Move Troops to Havana`"),
        ("don't quickly Train", "`No Train`"),
        ("Train on DR", "`Train`"),
    ],
)
def test_one_that_cannot_be_read_names_the_nearest_that_can(typed, nearest):
    with pytest.raises(InputError) as error:
        read_wish(typed, GOVT)
    assert error.value.faults[0].endswith(f"Did you mean {nearest}?")


WORDS = sorted({word for _, typed, _ in ROWS for word in typed.split()} | {"(", "-", ":", "0", "except"})


@given(st.lists(st.sampled_from(WORDS), max_size=8), st.sampled_from([*FACTIONS, None]))
@examples(300)
def test_any_words_make_a_wish_or_an_error_whose_advice_can_be_read(words, actor):
    try:
        assert str(read_wish(" ".join(words), actor))
    except InputError as error:
        for advice in error.faults[0].partition("Did you mean")[2].split("`")[1::2]:
            assert read_wish(advice, actor).parts
