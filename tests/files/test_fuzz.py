"""Whatever is thrown at a reader, it gives a possible board or a printable `InputError`."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from cubalibre.app import loads
from cubalibre.app.files import apply_after, loads_played
from cubalibre.app.files.fields import KEYS
from cubalibre.model import InputError, Position
from cubalibre.model.invariants import faults

FUZZ = settings(derandomize=True, max_examples=150, deadline=None)
WORDS = re.split(
    " ",
    "+ - -> to , ; : \n 0 1 2 99 26 July on and Cash Troops Police DR Active Syndicate Base Casino Terror "
    "Sabotage Neutral Support Havana Cigar La Habana now no ² ٣ ſix { } [ ] &a *a << ' \" ? | \x1b",
)
phrases = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)
keys = st.sampled_from(
    [
        *KEYS,
        "setup",
        "moves",
        "Havana",
        "Cigar",
        "troops",
        "cash",
        "DR",
        "DR Resources",
        "after",
        "pass",
        "did",
    ]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | phrases,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys | phrases, inner, max_size=3),
    max_leaves=6,
)
BEFORE = Position.standard().replace(spaces={"Havana": {"dr_active": 1}})


def survives(read, *arguments):
    try:
        result = read(*arguments)
    except InputError as error:
        assert error.faults and all(fault.isprintable() for fault in error.faults)
    else:
        assert not isinstance(result, Position) or not faults(result)


@FUZZ
@given(st.binary(max_size=30) | st.text(max_size=30) | phrases)
def test_any_text(source):
    survives(loads, source)
    survives(loads_played, source)


@FUZZ
@given(phrases)
def test_any_line(line):
    survives(loads, {"spaces": {"Havana": line}})
    for after in line, {"Havana": line}, {"moves": [f"{line} Havana -> Cigar"]}, {"momentum": line}:
        survives(apply_after, BEFORE, after)


@FUZZ
@given(st.dictionaries(keys, values, max_size=3))
def test_any_data(data):
    survives(loads, data)
    survives(apply_after, BEFORE, data)
    survives(loads_played, {"before": {"setup": "standard"}, "after": data})
    survives(loads_played, {"start": {"setup": "standard"}, "turns": [data]})
