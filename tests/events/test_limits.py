"""What no card may do (5.1), and the ways in which a player's choices go beyond a bot's."""

import pytest
from events.stagehand import (
    CAMAGUEY,
    CAMAGUEY_CITY,
    CIGAR,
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
    changes,
    results,
    scripted,
    setting,
)

from cubalibre.model import Card, Piece, Pool
from cubalibre.model.pieces import DR, FACTIONS, GOVT, M26, SYNDICATE

M = "Underground 26July Guerrilla"
MOBSTER = "Underground Syndicate Guerrilla"
MOB_CASH = [Piece.SYNDICATE_UNDERGROUND]


def by_player(card, side, spaces, *answers, by=M26, **fields):
    return scripted(setting(card, by, spaces, players=FACTIONS, **fields), side, *answers)


@pytest.mark.parametrize("resources", [0, 9])
@pytest.mark.parametrize("players", [(), FACTIONS])
@pytest.mark.parametrize(
    ("card", "side", "by"),
    [
        (Card.ARMORED_CARS, "unshaded", M26),
        (Card.EULOGIO_CANTILLO, "unshaded", M26),
        (Card.EULOGIO_CANTILLO, "shaded", GOVT),
        (Card.COUP, "shaded", GOVT),
        (Card.ALBERTO_BAYO, "unshaded", M26),
        (Card.THE_TWELVE, "unshaded", M26),
        (Card.FAT_BUTCHER, "shaded", SYNDICATE),
        (Card.MAFIA_OFFENSIVE, "unshaded", DR),
        (Card.REBEL_AIR_FORCE, "unshaded", M26),
    ],
)
def test_a_free_action_is_neither_charged_nor_refused(card, side, by, players, resources):
    spaces = {HAVANA: at(troops=2, d=1, s=1, support=1), HABANA: at(m=3, m26_bases=1, troops=1, support=-1)}
    turn = scripted(setting(card, by, spaces, players=players, resources=[resources] * 4), side)
    assert tuple(turn.spaces) != turn.start.spaces
    assert turn.resources == [resources] * 4


@pytest.mark.parametrize("players", [(), FACTIONS])
@pytest.mark.parametrize("card", [14, 16, 19, 25, 29, 31, 33, 42])
def test_no_third_base_and_none_on_an_ec(card, players):
    # Each card's Base would go to a full space or an EC, where the only 26July Guerrillas are.
    full = {14: [PINAR], 25: [CAMAGUEY, ORIENTE], 29: [VILLAS], 31: [VILLAS, SIERRA]}.get(
        card, [HAVANA, CAMAGUEY_CITY, SANTIAGO]
    )
    pairs = (at(govt_bases=1, m26_bases=1), at(m26_bases=1, dr_bases=1), at(govt_bases=1, dr_bases=1))
    spaces = {
        space: at(police=1)
        for space in (PINAR, HABANA, MATANZAS, VILLAS, CAMAGUEY, ORIENTE, SIERRA)
        if card == 33
    }
    spaces |= {CIGAR: at(m=1, d=1), **dict(zip(full, pairs, strict=False))}
    turn = scripted(setting(card, M26, spaces, players=players), "shaded" if card == 33 else "unshaded")
    assert [stack.bases for stack in turn.spaces] == [stack.bases for stack in turn.start.spaces]


@pytest.mark.parametrize("card", [Card.FANGIO, Card.SINATRA])
@pytest.mark.parametrize("out", [3, 4])
def test_no_fifth_cash(card, out):
    spaces = {
        HAVANA: at(police=1, open_casinos=1),
        PINAR: at(troops=1, open_casinos=1),
        SUGAR: at(s=1, cash=MOB_CASH * out),
    }
    assert by_player(card, "shaded", spaces).on_map(Pool.CASH) == 4


def test_a_second_removal_sees_what_the_first_left():
    turn = by_player(Card.BRAC, "unshaded", {PINAR: at(m=1), HAVANA: at(d=1), ORIENTE: at(d=1)})
    assert [question.spaces for question in turn.answerer.asked] == [
        [PINAR, HAVANA, ORIENTE],
        [HAVANA, ORIENTE],
    ]


def test_the_twelve_rallies_only_where_it_has_just_marched():
    turn = by_player(
        Card.THE_TWELVE,
        "unshaded",
        {HAVANA: at(m=1), ORIENTE: at(m=1)},
        "26July",
        "March to La Habana",
        "Done",
        "Rally in La Habana",
    )
    assert changes(turn) == "La Habana m26_underground+2; Havana m26_underground-1"


def test_no_rally_or_ambush_follows_a_march_that_moves_nobody():
    # A bot's lone Guerrilla must stay (8.7.3).
    for card in (Card.ARMORED_CARS, Card.THE_TWELVE):
        assert results(setting(card, M26, {VILLAS: at(m=1, troops=1)}), "unshaded") == {""}


def test_an_executing_player_may_take_its_own_piece_back_but_nobody_else_may():
    spaces = {ORIENTE: at(m26_bases=2), SIERRA: at(m26_bases=2), HAVANA: at(m=1)}
    turn = by_player(Card.LARRAZABAL, "unshaded", spaces, "26July Base in Oriente")
    assert changes(turn) == "Havana m26_bases+1; Oriente m26_bases-1"
    assert changes(by_player(Card.LARRAZABAL, "unshaded", spaces, by=DR)) == ""


def test_removing_two_own_bases_ends_the_pact():
    spaces, pact = {HAVANA: at(dr_bases=2)}, [Card.PACT_OF_CARACAS]
    assert not by_player(Card.RESISTENCIA_CIVICA, "unshaded", spaces, by=DR, capabilities=pact).capabilities
    assert by_player(Card.RESISTENCIA_CIVICA, "unshaded", spaces, by=M26, capabilities=pact).capabilities


@pytest.mark.parametrize(
    ("spaces", "answers", "expected"),
    [
        # 1 own and 1 borrowed Guerrilla hit on a 2, and the borrowed one is no target.
        (
            {HAVANA: at(m=1, s=1, police=1, cash=MOB_CASH)},
            ["Attack", f"Havana: turn over 1 {MOBSTER}", "Attack in Havana", 2],
            "Havana police-1 m26_underground-1 m26_active+1 "
            "syndicate_underground-1 syndicate_active+1 cash=syndicate_active",
        ),
        (
            {HAVANA: at(ma=1, sa=1, police=1)},
            ["Attack", "Havana: 1 Active Syndicate Guerrilla", "Attack in Havana", 3],
            "",
        ),
        # Alone it hits on a 1, which places a Guerrilla of the Faction that borrowed it.
        (
            {HAVANA: at(sa=1, police=1)},
            ["Attack", "Havana: 1 Active Syndicate Guerrilla", "Attack in Havana", 1],
            "Havana police-1 m26_underground+1",
        ),
        # A group of 2 and 2 cubes at Support are over 3; without the borrowed one they wouldn't be.
        (
            {HABANA: at(m=1, s=1, cash=MOB_CASH), HAVANA: at(police=2, support=1)},
            ["March", f"Havana: move 1 {MOBSTER} from La Habana", "March to Havana"],
            "La Habana m26_underground-1 syndicate_underground-1 cash=; "
            "Havana m26_active+1 syndicate_active+1 cash=syndicate_active",
        ),
        (
            {ORIENTE: at(m=1, s=1)},
            ["Rally", f"Oriente: remove 1 {M} and 1 {MOBSTER}, place 1 26July Base"],
            "Oriente m26_underground-1 m26_bases+1 syndicate_underground-1",
        ),
        # With the Casino as a Base: 2 x (1 + Pop 2).
        ({ORIENTE: at(open_casinos=1)}, ["Rally"], "Oriente m26_underground+6"),
        (
            {ORIENTE: at(m=1, s=1)},
            ["Terror", "borrow no piece", "Terror in Oriente"],
            "Oriente m26_underground-1 m26_active+1 support-1 terror+1",
        ),
    ],
)
def test_mafia_offensive_borrows_a_piece(spaces, answers, expected):
    assert changes(by_player(Card.MAFIA_OFFENSIVE, "unshaded", spaces, "26July", *answers)) == expected
