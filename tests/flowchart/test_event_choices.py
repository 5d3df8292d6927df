"""8.4.4 and 8.1.2, and each chart's instructions for a card's choices. A set holds every tie."""

import pytest
from events.stagehand import (
    CAMAGUEY_CITY,
    CIGAR,
    FACTORY,
    HABANA,
    HAVANA,
    MATANZAS,
    ORIENTE,
    PINAR,
    SANTIAGO,
    SIERRA,
    SUGAR,
    VILLAS,
    at,
    results,
    scripted,
    setting,
    side_played,
)

from cubalibre.graph.spaces import POPULATED
from cubalibre.model import Card, Piece
from cubalibre.model.pieces import DR, GOVT, M26, SYNDICATE

MOB_CASH = [Piece.SYNDICATE_UNDERGROUND]


def case(name, card, by, spaces, *expected, **fields):
    return pytest.param(setting(card, by, spaces, **fields), set(expected), id=f"{name}-{by}")


def each(factions, name, card, *args, **fields):
    return [case(name, card, by, *args, **fields) for by in factions]


GENERAL = [
    case(
        "Bases before pieces",
        24,
        GOVT,
        {CAMAGUEY_CITY: at(m=4), SANTIAGO: at(m26_bases=1)},
        "Santiago de Cuba m26_bases-1",
    ),
    case("most pieces", 6, M26, {VILLAS: at(troops=2), SIERRA: at(troops=3)}, "Sierra Maestra troops-3"),
    # Oriente is 2 Pop x 3 levels; Havana 6 x 0.
    case(
        "greatest shift",
        28,
        GOVT,
        {HAVANA: at(d=1, support=2), ORIENTE: at(d=1, support=-1), PINAR: at(d=1, support=-2)},
        "Oriente support+3",
    ),
    case(
        "DR toward Neutral",
        21,
        DR,
        {HAVANA: at(support=0), SANTIAGO: at(support=1)},
        "Santiago de Cuba support-1",
    ),
    case(
        "size alone",
        21,
        DR,
        {SANTIAGO: at(support=1)},
        "Havana support-1",
        rulings={"event-shift": "absolute"},
    ),
    # Only Oriente's level would move against DR; the others are where the card would set them.
    case(
        "a shift against itself",
        24,
        DR,
        {SIERRA: at(support=-2), SANTIAGO: at(support=-2)},
        "Oriente support-2",
        rulings={"event-no-change": "last"},
    ),
    case(
        "a closed Casino is a piece",
        35,
        SYNDICATE,
        {HAVANA: at(closed_casinos=1, d=2)},
        "Havana dr_underground-2 syndicate_underground+2",
    ),
    case(
        "a closed Casino is a piece",
        19,
        M26,
        {HAVANA: at(closed_casinos=1)},
        "Havana syndicate_underground+2",
    ),
    # The other bot is drawn before its space is ranked, so 26July's larger group doesn't decide.
    case(
        "a random other bot",
        3,
        DR,
        {HAVANA: at(troops=1, m=2), SANTIAGO: at(troops=1, s=1)},
        "La Habana m26_underground+2; Havana m26_underground-2",
        "Sierra Maestra syndicate_underground+1; Santiago de Cuba syndicate_underground-1",
    ),
    case(
        "a space for each piece",
        12,
        SYNDICATE,
        {HAVANA: at(d=2), ORIENTE: at(m=1)},
        "Havana dr_underground-2",
        "Havana dr_underground-1; Oriente m26_underground-1",
        rulings={"event-one-space": "each-piece"},
    ),
    case("one space", 12, SYNDICATE, {HAVANA: at(d=2), ORIENTE: at(m=1)}, "Havana dr_underground-2"),
    # Sierra Maestra and Oriente come to 1 x 3 + 2 x 1; Matanzas and Las Villas to 1 + 2.
    case(
        "both Provinces count",
        5,
        M26,
        {MATANZAS: at(troops=1), SIERRA: at(troops=1, support=2)},
        "Oriente support-1; Sierra Maestra support-3",
    ),
    # In Matanzas 8.1.2 takes the player's Guerrilla, so its Base doesn't rank it.
    case(
        "8.1.2 first",
        36,
        DR,
        {MATANZAS: at(m=1, s=1), VILLAS: at(s=1)},
        "Matanzas m26_underground-1 dr_underground+2",
        "Las Villas dr_underground+2 syndicate_underground-1",
        players=[M26],
    ),
    case("Underground first", 26, GOVT, {HAVANA: at(d=1, da=1)}, "Havana dr_underground-1; DR-5"),
    case("Police first", 10, M26, {HAVANA: at(troops=2, police=1)}, "Havana police-1 m26_underground+2"),
    case(
        "own pieces last",
        12,
        SYNDICATE,
        {HAVANA: at(s=2), ORIENTE: at(m=1), SIERRA: at(da=1)},
        "Oriente m26_underground-1; Sierra Maestra dr_active-1",
    ),
    case(
        "own Active first",
        12,
        SYNDICATE,
        {HAVANA: at(s=1, sa=1, m=1)},
        "Havana m26_underground-1 syndicate_active-1",
    ),
    case("itself", 33, DR, {}, "DR+5"),
    case("another bot", 17, M26, {PINAR: at(dr_bases=1)}, "Pinar del Río dr_underground+2"),
    case(
        "a player only if required",
        10,
        M26,
        {HAVANA: at(police=1), SIERRA: at(m=14)},
        "Havana police-1 m26_underground+1 syndicate_underground+1",
        players=[DR],
    ),
    case(
        "required",
        10,
        M26,
        {HAVANA: at(police=1), SIERRA: at(m=15, s=6)},
        "Havana police-1 dr_underground+2",
        players=[DR],
    ),
    case("no Govt Base in a City", 19, GOVT, {HAVANA: at(troops=1)}, "Havana troops+1 police+1"),
    case(
        "one Govt Base",
        19,
        GOVT,
        {HAVANA: at(troops=1), PINAR: at(troops=1)},
        "Pinar del Río police+1 govt_bases+1",
    ),
    case(
        "the last Guerrilla's City is drawn",
        7,
        DR,
        {SIERRA: at(d=14, m=15, s=6)},
        "Havana dr_underground+1",
        "Camagüey City dr_underground+1",
        "Santiago de Cuba dr_underground+1",
    ),
    case(
        "withdraws to an EC, then toward Havana",
        3,
        M26,
        {ORIENTE: at(troops=1, ma=3)},
        "Camagüey Province m26_underground+2; Oriente m26_active-3; Sugar Cane EC m26_underground+1",
    ),
    # 2 outnumber the Police in Oriente (Pop 2), and the third takes empty Santiago.
    case(
        "withdraws for Control",
        3,
        DR,
        {SIERRA: at(troops=1, d=3), ORIENTE: at(police=1)},
        "Oriente dr_underground+2; Sierra Maestra dr_underground-3; Santiago de Cuba dr_underground+1",
    ),
]

CANTILLO = {MATANZAS: at(troops=3, m=3), HAVANA: at(troops=1, d=1), PINAR: at(troops=1)}
INSTRUCTED = [
    case(
        "BRAC", 12, GOVT, {HAVANA: at(troops=1, police=1), ORIENTE: at(troops=1)}, "Oriente police+1; Govt+6"
    ),
    # Oriente has no room for the Base, but the most Opposition.
    case(
        "Prío", 33, GOVT, {ORIENTE: at(support=-2, m26_bases=2), SIERRA: at(support=-2)}, "Oriente support+2"
    ),
    case("Election", 7, GOVT, {HAVANA: at(support=-1), SANTIAGO: at(support=-2)}, "Havana support+1; aid+10"),
    case(
        "Llano",
        42,
        GOVT,
        {HAVANA: at(support=-1, open_casinos=2), SANTIAGO: at(support=-2)},
        "Havana support+1",
    ),
    *each((GOVT, SYNDICATE), "Cantillo, players", 3, CANTILLO, "Havana dr_underground-1", players=[DR]),
    *each((GOVT, SYNDICATE), "Cantillo, bots", 3, CANTILLO, "Matanzas m26_underground-3"),
    # The last Cash must go to Pinar del Río, for Havana's Casino to open too.
    case(
        "Fangio",
        21,
        GOVT,
        {
            HAVANA: at(police=1, closed_casinos=1),
            PINAR: at(troops=1, police=1, open_casinos=1),
            SUGAR: at(s=1, cash=MOB_CASH * 3),
        },
        "Pinar del Río cash=troops; Havana open_casinos+1 closed_casinos-1",
        "Pinar del Río cash=police; Havana open_casinos+1 closed_casinos-1",
    ),
    case(
        "Fangio",
        21,
        SYNDICATE,
        {HAVANA: at(s=1, closed_casinos=1), PINAR: at(s=1, sa=1, troops=1, open_casinos=1)},
        "Pinar del Río cash=syndicate_underground; Havana open_casinos+1 closed_casinos-1",
    ),
    *each(
        (GOVT, SYNDICATE), "Chomón", 29, {HAVANA: at(d=1), ORIENTE: at(d=1, dr_bases=1)}, "Oriente dr_bases-1"
    ),
    case(
        "Lansky",
        38,
        GOVT,
        {HAVANA: at(troops=1, police=1, s=1, cash=MOB_CASH * 2), PINAR: at(troops=1, s=1, cash=MOB_CASH)},
        "Havana cash=troops,troops",
    ),
    case("Lansky", 38, M26, {HAVANA: at(m=1, ma=1, s=1, cash=MOB_CASH)}, "Havana cash=m26_underground"),
    case(
        "Lansky",
        38,
        DR,
        {HAVANA: at(da=1, s=1, cash=MOB_CASH), PINAR: at(m=1, s=1, cash=MOB_CASH * 2)},
        "Havana cash=dr_active",
    ),
    # Oriente's two Casinos stay, and so does Matanzas's, under Syndicate Control.
    case(
        "Lansky",
        38,
        SYNDICATE,
        {
            PINAR: at(m=1, closed_casinos=1),
            ORIENTE: at(m=3, open_casinos=2),
            HAVANA: at(troops=3, open_casinos=1),
            MATANZAS: at(open_casinos=1),
        },
        "Pinar del Río closed_casinos-1; Havana open_casinos+1",
        "Pinar del Río closed_casinos-1; Matanzas open_casinos+1",
    ),
    *each(
        (GOVT, SYNDICATE), "Air Force, a player", 44, {}, "DR-1; Syndicate+1", players=[DR], resources=[1] * 4
    ),
    *each(
        (GOVT, SYNDICATE),
        "Air Force, random",
        44,
        {},
        "DR-1; Syndicate+1",
        "26July-1; Syndicate+1",
        resources=[1] * 4,
    ),
    # Without the instruction, step 1 would send one to Cigar EC.
    case(
        "Armored Cars",
        1,
        M26,
        {HABANA: at(m=2, support=-1), HAVANA: at(police=1)},
        "La Habana m26_underground-1; Havana police-1 m26_underground+1 m26_active+1",
    ),
    # Without it, DR would take Las Villas, with its 2 Pop.
    case(
        "Armored Cars",
        1,
        DR,
        {MATANZAS: at(d=3), HABANA: at(police=1)},
        "La Habana police-1 dr_underground+2 dr_active+1; Matanzas dr_underground-2",
    ),
    case(
        "Armored Cars, no Govt",
        1,
        DR,
        {MATANZAS: at(d=3)},
        "Matanzas dr_underground-1; Las Villas dr_underground+1",
    ),
    case("Butcher, Aid", 41, M26, {HAVANA: at(open_casinos=1)}, "aid-1", aid=1),
    case(
        "Butcher, no Aid",
        41,
        M26,
        {HAVANA: at(open_casinos=1)},
        "Havana open_casinos-1 closed_casinos+1",
        aid=0,
    ),
    case(
        "Butcher",
        41,
        SYNDICATE,
        {HAVANA: at(s=1, troops=2), PINAR: at(s=1, d=1)},
        "Pinar del Río dr_underground-1 syndicate_active+1",
        players=[DR],
    ),
    *each(
        (M26, DR),
        "Mafia, Terror",
        43,
        {HAVANA: at(s=1), PINAR: at(s=1, support=1)},
        "Pinar del Río syndicate_underground-1 syndicate_active+1 support-1 terror+1",
    ),
    *each(
        (M26, DR),
        "Mafia, the greatest shift",
        43,
        {HAVANA: at(s=1, support=2), PINAR: at(s=1, support=1)},
        "Havana syndicate_underground-1 syndicate_active+1 support-1 terror+1",
    ),
    # A miss, a hit and a capture. Oriente has no Govt piece.
    case(
        "Mafia, Attack",
        43,
        DR,
        {HAVANA: at(da=3, sa=1, police=1), ORIENTE: at(da=3, sa=1, m=2)},
        "",
        "Havana police-1",
        "Havana police-1 dr_underground+1",
    ),
    # Two single removals gain 2 + 2 Pop; both from Pinar del Río would gain 1.
    case(
        "Miami",
        47,
        M26,
        {PINAR: at(m=1, d=2), VILLAS: at(m=1, d=1), ORIENTE: at(m=1, s=1)},
        "Las Villas dr_underground-1; Oriente syndicate_underground-1",
    ),
    case(
        "Miami",
        47,
        DR,
        {HAVANA: at(d=1, m=2), VILLAS: at(d=1, m=1), ORIENTE: at(d=1, s=1)},
        "Havana m26_underground-2",
    ),
    case(
        "Miami, random",
        47,
        DR,
        {HAVANA: at(m=2), VILLAS: at(s=1)},
        "Havana m26_underground-2",
        "Havana m26_underground-1; Las Villas syndicate_underground-1",
    ),
    case(
        "Air Force",
        44,
        M26,
        {HAVANA: at(m=1, troops=2), PINAR: at(m=1, ma=1, govt_bases=1)},
        "Pinar del Río govt_bases-1 m26_underground+1",
    ),
    case(
        "Air Force",
        44,
        DR,
        {HAVANA: at(d=1, troops=2), PINAR: at(ma=1, govt_bases=1)},
        "Pinar del Río govt_bases-1 m26_underground+1",
    ),
    case("Air Force, on an EC", 44, M26, {CIGAR: at(ma=1, troops=2)}, "Cigar EC troops-2 m26_underground+1"),
    *each((M26, DR), "Loeches", 26, {HAVANA: at(police=2)}, "Havana police-2 dr_underground+1 dr_active+1"),
    case(
        "Menoyo",
        36,
        DR,
        {FACTORY: at(police=1), MATANZAS: at(troops=1, m=1), VILLAS: at(m26_bases=1)},
        "Matanzas troops-1 dr_underground+2",
        players=[M26],
    ),
    case(
        "Menoyo, EC last",
        36,
        DR,
        {FACTORY: at(police=1), VILLAS: at(m26_bases=1)},
        "Factory EC police-1 dr_underground+2",
    ),
]


@pytest.mark.parametrize(("position", "expected"), [*GENERAL, *INSTRUCTED])
def test_choice(position, expected):
    assert results(position) == expected


def test_the_engines_agree():
    for one in (*GENERAL, *INSTRUCTED):
        position, expected = one.values
        assert results(position, engine="cp-sat") == expected, one.id


def test_a_space_is_finished_before_the_next_is_drawn():
    assert results(setting(Card.COME_COMRADES, M26)) == {f"{space} m26_underground+3" for space in POPULATED}


def test_cities_are_not_drawn_when_the_executor_has_guerrillas_for_all():
    turn = scripted(setting(Card.ELECTION, DR, {SIERRA: at(s=5)}), "unshaded")
    assert not turn.answerer.asked


def test_no_change_comes_before_a_shift_against_the_executor():
    # Sierra Maestra scores 0 for DR and the others less, so its own choice leaves the Event ineffective.
    assert side_played(setting(Card.VILMA_ESPIN, DR, {SIERRA: at(support=-2)})) is None


def test_cantillo_is_not_handed_to_a_player():
    assert side_played(setting(Card.EULOGIO_CANTILLO, DR, {HAVANA: at(troops=1, m=2)}, players=[M26])) is None
