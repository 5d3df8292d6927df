"""What each side does, with a player in every seat. Tracks start at Aid 15 and Resources 15, 10, 5, 15."""

import pytest
from events.stagehand import (
    CIGAR,
    HABANA,
    HAVANA,
    MATANZAS,
    ORIENTE,
    PINAR,
    SANTIAGO,
    SIERRA,
    VILLAS,
    at,
    changes,
    scripted,
    setting,
)

from cubalibre.model import Card, Piece
from cubalibre.model.cards import CAPABILITIES, EVENTS, MOMENTUM
from cubalibre.model.pieces import DR, FACTIONS, GOVT, M26

U, S = "unshaded", "shaded"
M, D = "Underground 26July Guerrilla", "Underground DR Guerrilla"
MOBSTER = "Underground Syndicate Guerrilla"


def case(card, side, expected, spaces=None, *answers, by=M26, **fields):
    position = setting(card, by, spaces, players=FACTIONS, **fields)
    return pytest.param(position, side, answers, expected, id=f"{card}-{side}")


CASES = [
    # The 2 Marchers and 2 cubes at Support are over 3, so arrive Active, and Ambush all the same.
    case(
        1,
        U,
        "La Habana m26_underground-2; Havana police-2 m26_underground+1 m26_active+2",
        {HABANA: at(m=2), HAVANA: at(police=2, support=1)},
        "26July",
        "March to Havana",
        f"2 {M}s",
    ),
    case(
        3,
        U,
        "La Habana dr_underground+3; Havana dr_underground-1 dr_active-2",
        {HAVANA: at(troops=1, d=1, da=2), MATANZAS: at(d=1)},
    ),
    # 2 Troops Activate both Guerrillas and remove both; the Troops next door stay there.
    case(
        3,
        S,
        "Matanzas m26_underground-2",
        {MATANZAS: at(troops=2, m=2, m26_bases=1), VILLAS: at(troops=3)},
        "Matanzas",
    ),
    case(
        4,
        U,
        "Matanzas support-2",
        {HAVANA: at(support=2, police=1), MATANZAS: at(support=2), ORIENTE: at(support=-1)},
    ),
    case(
        5,
        U,
        "Oriente support+1; Sierra Maestra support-3",
        {SIERRA: at(troops=1, support=2), ORIENTE: at(support=-2)},
    ),
    case(6, U, "Sierra Maestra troops-3", {SIERRA: at(troops=3, police=1), HAVANA: at(troops=5)}),
    case(
        7,
        U,
        "Havana dr_underground+1; Camagüey City m26_underground+1; Santiago de Cuba m26_underground+1",
        {},
        f"Havana: place 1 {D}",
    ),
    case(7, S, "Havana support+2; aid+10", {HAVANA: at(support=-2)}),
    case(
        8,
        U,
        "Havana m26_underground+1 support-1; Camagüey City m26_underground+1; "
        "Santiago de Cuba m26_underground+1 support+1",
        {HAVANA: at(support=2), SANTIAGO: at(support=-1)},
    ),
    case(
        8,
        S,
        "Havana dr_underground-1 dr_active+1 support+3; Oriente open_casinos+1 closed_casinos-1",
        {HAVANA: at(support=-1, d=1), ORIENTE: at(closed_casinos=2)},
    ),
    case(
        9,
        U,
        "Havana support-1; Oriente support+1; us_alliance=Firm",
        {HAVANA: at(troops=1, support=2), VILLAS: at(support=2), ORIENTE: at(police=1, support=-2)},
        us_alliance="Reluctant",
    ),
    # 3 cubes take DR's 2 Guerrillas and then its Base, and spare 26July. Santiago has no cube.
    case(
        9,
        S,
        "Havana dr_underground-2 dr_bases-1; us_alliance=Reluctant",
        {HAVANA: at(troops=1, police=2, d=2, dr_bases=1, ma=1), SANTIAGO: at(d=1)},
    ),
    case(
        10,
        U,
        "Havana police-1 m26_underground+1 dr_underground+1",
        {HAVANA: at(police=2)},
        f"Havana: place 1 {D}",
    ),
    # A roll of 2 leaves 1 Troop, which must Redeploy out of its Province.
    case(
        11,
        U,
        "Havana troops+1; Oriente troops-3; Govt-10; aid+10; us_alliance=Reluctant",
        {ORIENTE: at(troops=3)},
        2,
        "Oriente: remove 2 Troops",
        us_alliance="Embargoed",
    ),
    case(
        12,
        U,
        "Havana dr_underground-1; Oriente syndicate_active-1",
        {HAVANA: at(d=1), ORIENTE: at(sa=1, troops=1)},
    ),
    case(12, S, "Cigar EC police+1; Govt+4", {}, "Cigar EC: place 1 Police", aid=4),
    case(14, U, "Pinar del Río m26_underground+1 m26_bases+1"),
    case(14, S, "Pinar del Río support+2", {PINAR: at(support=-1)}),
    case(
        15,
        U,
        "Havana m26_underground+1; Sugar Cane EC m26_underground+2",
        {},
        f"Sugar Cane EC: place 2 {M}s",
        f"Havana: place 1 {M}",
    ),
    # Govt gains the Aid as it was before the +5.
    case(15, S, "Govt+7; aid+5", aid=7),
    case(16, U, "Oriente m26_bases+1", {ORIENTE: at(ma=1)}),
    case(16, S, "Oriente m26_bases-1; 26July-3", {ORIENTE: at(m=1, m26_bases=2)}),
    # 2 x (1 Base + Pop), whatever the Support.
    case(
        17,
        U,
        "Matanzas m26_underground+4; Oriente m26_underground+6",
        {MATANZAS: at(m26_bases=1, support=2), ORIENTE: at(m26_bases=1)},
    ),
    case(17, S, "Oriente m26_underground-2 m26_active+2", {ORIENTE: at(m=2, d=1)}),
    case(
        19,
        U,
        "Havana troops+1 police+1; Oriente m26_bases+2 syndicate_underground+2",
        {HAVANA: at(troops=1, d=1), ORIENTE: at(m=1, open_casinos=1)},
        "Oriente: place 2 26July Bases",
        "place nothing",
        f"Oriente: place 2 {MOBSTER}s",
        "Havana: place 1 Police and 1 Troop",
    ),
    case(
        20,
        U,
        "La Habana dr_underground+2; Havana dr_underground-1",
        {HAVANA: at(d=1)},
        "DR",
        "March to La Habana",
        "Rally in La Habana",
    ),
    # 5 Guerrillas lose 3.
    case(
        20,
        S,
        "Oriente m26_underground-1 dr_active-2",
        {ORIENTE: at(m=3, da=2), HAVANA: at(d=4)},
        f"Oriente: remove 1 {M} and 2 Active DR Guerrillas",
    ),
    case(21, U, "Havana support-2", {HAVANA: at(support=2, m26_bases=1)}),
    case(21, U, "Havana support-1", {HAVANA: at(support=2)}),
    case(
        21,
        S,
        "Havana cash=police; Oriente open_casinos+1 closed_casinos-1",
        {HAVANA: at(police=1, open_casinos=1), ORIENTE: at(closed_casinos=2), VILLAS: at(troops=1)},
    ),
    case(23, U, "Pinar del Río support-1; La Habana support-1"),
    case(23, S, "Oriente m26_bases-1", {HAVANA: at(m26_bases=1), ORIENTE: at(m26_bases=1)}),
    case(
        24,
        U,
        "Santiago de Cuba support-4",
        {SANTIAGO: at(support=2)},
        "Santiago de Cuba: to Active Opposition",
    ),
    case(
        24,
        S,
        "Santiago de Cuba m26_underground-1 m26_active-1 m26_bases-1",
        {HAVANA: at(m=5), SANTIAGO: at(m=1, ma=1, m26_bases=1, d=1)},
    ),
    case(25, U, "Camagüey Province dr_underground+1 dr_bases+1"),
    case(25, S, "Havana dr_bases-1", {HAVANA: at(d=3, dr_bases=1)}),
    # The new Guerrilla turns Active to Ambush, and the Ambush places another.
    case(
        26,
        U,
        "Havana troops-2 dr_underground+1 dr_active+1",
        {HAVANA: at(troops=3)},
        f"Havana: place 1 {D}",
        "Ambush",
    ),
    case(26, U, "Havana dr_underground+2", {}, f"Havana: place 1 {D}", "Rally", "Rally in Havana"),
    case(
        26,
        U,
        "La Habana dr_underground-1; Havana dr_underground+2",
        {HABANA: at(d=1)},
        f"Havana: place 1 {D}",
        "March",
    ),
    case(26, S, "Havana dr_underground-1; DR-5", {HAVANA: at(d=2)}),
    case(27, U, "Pinar del Río dr_underground+2; Havana support-2", {HAVANA: at(support=2)}),
    case(
        27,
        S,
        "Havana dr_bases-1; Las Villas dr_active-1; DR-3",
        {HAVANA: at(dr_bases=1), VILLAS: at(da=2), ORIENTE: at(d=4)},
    ),
    case(28, S, "Oriente support+4", {CIGAR: at(d=1), VILLAS: at(dr_bases=1), ORIENTE: at(da=1, support=-2)}),
    case(29, U, "Las Villas dr_underground+2 dr_bases+1", {}, "DR"),
    case(29, S, "Havana dr_bases-1", {HAVANA: at(dr_bases=2)}),
    case(
        29,
        S,
        "Havana m26_bases+1 dr_bases-1",
        {HAVANA: at(dr_bases=2)},
        "Havana: remove 1 DR Base, place 1 26July Base",
    ),
    case(30, S, "Havana dr_underground+1; Oriente dr_underground+2 dr_active-2", {ORIENTE: at(da=2, ma=1)}),
    case(
        31,
        U,
        "Sierra Maestra govt_bases+1 syndicate_underground+1",
        {},
        f"Sierra Maestra: place 1 Govt Base and 1 {MOBSTER}",
    ),
    case(31, S, "Las Villas support+1"),
    case(
        32,
        U,
        "Havana m26_underground+2 m26_bases+2 dr_underground-1 dr_active-1 dr_bases-2",
        {HAVANA: at(d=1, da=1, dr_bases=2)},
    ),
    # All 4 DR Bases are out, so the Base is removed and not replaced.
    case(
        32,
        S,
        "Havana m26_underground-1 m26_bases-1 dr_underground+1",
        {HAVANA: at(m=1, m26_bases=1), VILLAS: at(dr_bases=2), ORIENTE: at(dr_bases=2)},
    ),
    case(33, U, "DR+5", {}, "DR"),
    case(33, S, "La Habana dr_bases+1 support+2", {PINAR: at(troops=1), HABANA: at(support=-2)}),
    case(34, U, "26July+2; DR+6; Syndicate+2", {}, "DR", 6),
    case(34, S, "Govt+8; aid+8"),
    case(
        35,
        U,
        "Havana troops-1 police-1 m26_underground+2",
        {HAVANA: at(m26_bases=1, troops=1, police=1), ORIENTE: at(troops=4)},
    ),
    case(35, U, "Havana police+2 dr_underground-2", {HAVANA: at(troops=1, d=3)}, by=GOVT),
    case(
        36,
        U,
        "Matanzas govt_bases-1 dr_underground+2",
        {MATANZAS: at(govt_bases=1, open_casinos=1, d=1), HAVANA: at(troops=1)},
    ),
    case(36, S, "Havana m26_underground+1 dr_active-1", {HAVANA: at(da=1)}),
    case(37, U, "26July+5; aid-6"),
    case(37, S, "DR+3; Syndicate+5; aid+10"),
    case(
        38,
        U,
        "Havana cash=police,m26_underground",
        {HAVANA: at(police=1, m=1, s=1, cash=[Piece.SYNDICATE_UNDERGROUND] * 2)},
        f"Havana: 1 Cash on Police, 1 Cash on {M}",
    ),
    case(
        38,
        S,
        "Pinar del Río closed_casinos-1; Havana open_casinos+1 closed_casinos-1; Oriente open_casinos+1",
        {PINAR: at(closed_casinos=1), HAVANA: at(closed_casinos=1)},
        "Pinar del Río",
        "Oriente: move 1 Closed Casino from Pinar del Río",
    ),
    case(
        39,
        U,
        "Havana support-1; Oriente support+1",
        {
            HAVANA: at(support=2, closed_casinos=1),
            PINAR: at(support=1),
            ORIENTE: at(support=-1, open_casinos=1),
        },
    ),
    case(
        39,
        S,
        "Govt+3; Syndicate+3",
        {
            HAVANA: at(police=2, open_casinos=2),
            PINAR: at(police=1, closed_casinos=1),
            ORIENTE: at(troops=1, open_casinos=1),
        },
    ),
    case(40, U, "us_alliance=Reluctant"),
    # Aid 6 + 9 = 15, and half of that is 7.
    case(40, S, "Syndicate+7; aid+9; us_alliance=Firm", aid=6, us_alliance="Reluctant"),
    case(41, U, "Havana open_casinos-1 closed_casinos+1", {HAVANA: at(open_casinos=2)}),
    case(41, U, "aid-8", {HAVANA: at(open_casinos=2)}, "Aid -8"),
    case(
        41,
        S,
        "Havana troops-2 syndicate_active+1; Oriente open_casinos+1 closed_casinos-1",
        {HAVANA: at(s=1, troops=3), ORIENTE: at(closed_casinos=1)},
    ),
    case(42, U, "Havana m26_bases+1 dr_underground+1", {}, f"Havana: place 1 26July Base and 1 {D}"),
    case(42, S, "Havana open_casinos+1 support+2", {HAVANA: at(support=-2)}),
    case(42, S, "Havana open_casinos+1", {HAVANA: at(support=1)}),
    case(43, U, "Havana syndicate_underground-1 syndicate_active+1 support-1 terror+1", {HAVANA: at(s=1)}),
    case(
        44,
        U,
        "Oriente troops-1 govt_bases-1 m26_underground+1",
        {ORIENTE: at(ma=1, troops=3, govt_bases=1, d=1)},
    ),
    # DR has only 5 of the 6 rolled.
    case(44, S, "DR-5; Syndicate+5", {}, "DR", 6),
    case(
        45,
        U,
        "Havana open_casinos-2 closed_casinos+2; Syndicate-5",
        {HAVANA: at(open_casinos=2), PINAR: at(open_casinos=1)},
    ),
    case(45, S, "Syndicate+10"),
    case(46, U, "Syndicate-6"),
    case(46, S, "Havana open_casinos+1 cash=police", {HAVANA: at(open_casinos=2, police=1)}),
    case(47, U, "Havana dr_underground-2", {HAVANA: at(d=3)}),
    case(47, S, "26July-3; DR-3"),
    case(48, U, "Havana syndicate_underground-2 syndicate_active+2; Syndicate-10", {HAVANA: at(s=2, d=1)}),
    *(case(card, card.capability, f"capabilities={card}") for card in CAPABILITIES),
    *(case(card, S, f"momentum={card}") for card in MOMENTUM),
]


@pytest.mark.parametrize(("position", "side", "answers", "expected"), CASES)
def test_effect(position, side, answers, expected):
    assert changes(scripted(position, side, *answers)) == expected


def test_every_side_has_a_case():
    covered = {(case.values[0].card, case.values[1]) for case in CASES}
    assert covered == {(card, side) for card in EVENTS for side in card.sides}


@pytest.mark.parametrize(
    ("card", "side", "by", "out", "kept"),
    [
        (Card.ALBERTO_BAYO, S, GOVT, {M26}, set()),
        (Card.PACT_OF_CARACAS, U, DR, set(), {DR}),
        (Card.SIERRA_MAESTRA_MANIFESTO, U, GOVT, set(), {GOVT}),
        (Card.ECHEVERRIA, U, DR, set(), {DR}),
        (Card.PACT_OF_MIAMI, U, DR, {GOVT}, set()),
        (Card.PACT_OF_MIAMI, S, GOVT, {M26, DR}, set()),
    ],
)
def test_eligibility(card, side, by, out, kept):
    turn = scripted(setting(card, by), side)
    assert (turn.ineligible_next, turn.eligible_next) == (out, kept)
