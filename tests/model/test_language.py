"""The table's language: what its verbs mean, and that all that it prints reads back."""

from itertools import cycle

import pytest

from cubalibre.graph import Space
from cubalibre.model import Alliance, Faction, InputError, Piece
from cubalibre.model.language import (
    Amount,
    Control,
    Count,
    Empty,
    Flip,
    Level,
    Located,
    Route,
    Shift,
    Track,
    read_line,
)
from cubalibre.model.language.kinds import (
    ANY_CARRIER,
    GUERRILLAS,
    OF_POOL,
    SABOTAGE,
    STATES,
    TERROR,
    TWO_SIDED,
)
from cubalibre.model.pieces import LEVELS

KINDS = [*(frozenset({piece.key}) for piece in Piece), *filter(None, OF_POOL)]
COUNTS = [
    *(Count(kinds, number) for kinds in (*KINDS, TERROR, SABOTAGE) for number in (1, 2)),
    *(Count(kinds, 2, cash=True) for kinds in (*KINDS, ANY_CARRIER) if kinds <= ANY_CARRIER),
]
ITEMS = [
    *COUNTS,
    *(Count(count.kinds, sign * count.number, True, count.cash) for count in COUNTS for sign in (1, -1)),
    *(
        Flip(kinds, number)
        for kinds in (*KINDS, GUERRILLAS, TWO_SIDED, STATES["Active"])
        if kinds <= TWO_SIDED
        for number in (1, 3, None)
    ),
    *(
        level
        for new in LEVELS
        for level in (Level(new), Level(new, True), Level(new, True, -new), Shift(new, 2))
    ),
    *map(Control, (*Faction, None)),
    Empty(),
]


def test_every_phrase_reads_back():
    routes = zip(COUNTS, cycle(Space), cycle([*list(Space)[1:], Space(0)]))
    phrases = [
        *map(Located, cycle(Space), ITEMS),
        *(Route(count, *ends) for count, *ends in routes if count.is_pieces or count.cash),
        *(
            Track(name, amount)
            for name in ("Aid", *Faction)
            for amount in (Amount(0), Amount(-3, True), Amount(3, True), Amount(26, old=0))
        ),
        Track("US Alliance", Amount(Alliance.RELUCTANT, old=Alliance.FIRM)),
    ]
    assert [phrase for phrase in phrases if read_line(str(phrase)) != (phrase,)] == []
    for item in ITEMS:
        assert read_line(str(item), Space.HAVANA) == (Located(Space.HAVANA, item),)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("3 DR activated", "Flip 3 DR Guerrillas Active in Havana"),
        ("flip 2 active DR", "Flip 2 DR Guerrillas Underground in Havana"),
        ("flip 2 DR active", "Flip 2 DR Guerrillas Active in Havana"),
        ("2 M26 go underground", "Flip 2 26July Guerrillas Underground in Havana"),
        ("open 2 casinos", "Flip 2 Casinos Open in Havana"),
        ("close the casino", "Flip 1 Casino Closed in Havana"),
        ("remove 2T and a cop", "Remove 2 Troops from Havana; Remove 1 Police from Havana"),
        ("replace 1 police with 1 DR", "Remove 1 Police from Havana; Place 1 DR Guerrilla in Havana"),
        ("2 police from SM", "Move 2 Police from Sierra Maestra to Havana"),
        ("shift toward opposition", "Havana: Shift 1 toward Active Opposition"),
        ("3 DR (1 underground)", "Havana: 2 Active DR Guerrillas; Havana: 1 Underground DR Guerrilla"),
        (
            "3 DRs, 1 of them active, 2P",
            "Havana: 2 Underground DR Guerrillas; Havana: 1 Active DR Guerrilla; Havana: 2 Police",
        ),
        ("2 casinos of which one is closed", "Havana: 1 Open Casino; Havana: 1 Closed Casino"),
        ("2 more troops, 1 fewer police", "Place 2 Troops in Havana; Remove 1 Police from Havana"),
        ("troops 3, police: 2", "Havana: 3 Troops; Havana: 2 Police"),
    ],
)
def test_what_is_typed_on_havanas_line(typed, printed):
    assert "; ".join(map(str, read_line(typed, Space.HAVANA))) == printed


@pytest.mark.parametrize(
    "typed",
    [
        "flip 2 troops",
        "flip 2 underground",
        "remove -1 police",
        "3 DR with 1 active",
        "2-3 troops",
        "2 DR in Oriente",
    ],
)
def test_what_is_in_doubt_is_refused(typed):
    with pytest.raises(InputError):
        read_line(typed, Space.HAVANA)
