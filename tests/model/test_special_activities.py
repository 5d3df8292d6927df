"""The Special Activities (4.0), and the cards that alter them."""

import pytest
from table import CIGAR, HAVANA, LA_HABANA, MATANZAS, PINAR, SANTIAGO, SIERRA, VILLAS, refused, under_way

from cubalibre.model import Piece, Stack
from cubalibre.model.operations import attack, march
from cubalibre.model.operations.selecting import finish
from cubalibre.model.pieces import DR, GOVT, GOVT_BASE, M26, OPEN_CASINO, POLICE, SYNDICATE, TROOPS
from cubalibre.model.specials import dr, govt, m26, syndicate
from cubalibre.model.specials.declaring import SPECIALS, special_bar
from cubalibre.model.specials.syndicate import Bribery

HIDDEN, SEEN, BASE = Piece.M26_UNDERGROUND, Piece.M26_ACTIVE, Piece.M26_BASES
THUG = Piece.SYNDICATE_UNDERGROUND


def keep(_):
    return False


@pytest.mark.parametrize(
    ("what", "cards", "allowed"),
    [
        ("Govt Train", {}, "Transport"),
        ("Govt Garrison", {}, "Transport, Air Strike, Reprisal"),
        ("Govt Sweep", {}, "Transport, Air Strike, Reprisal"),
        ("Govt Sweep", {"momentum": "Rolando Masferrer"}, "Transport, Air Strike, Reprisal, Assault"),
        ("Govt Assault", {"us_alliance": "Embargoed"}, "Transport, Reprisal"),
        ("Govt Assault", {"us_alliance": "Embargoed", "momentum": 2}, "Transport, Air Strike, Reprisal"),
        ("Govt Train", {"limits": {"most": 1}}, ""),
        ("Govt Train", {"limits": {"most": 1}, "momentum": "MAP"}, "Transport"),
        ("DR Rally", {"limits": {"most": 1}, "momentum": "MAP"}, ""),
        ("DR Rally", {"limits": {"free": True}}, ""),
        ("26July Rally", {}, "Infiltrate"),
        ("26July March", {}, "Infiltrate"),
        ("26July Attack", {}, "Ambush"),
        ("26July Terror", {}, "Kidnap"),
        ("DR March", {}, "Subvert"),
        ("DR Attack", {}, "Ambush"),
        ("DR Terror", {}, "Assassinate"),
        ("Syndicate Construct", {}, "Profit, Muscle, Bribe"),
        ("Syndicate Rally", {"resources": {"Syndicate": 2}}, "Profit, Muscle"),
        ("Syndicate Terror", {}, "Bribe"),
        ("Syndicate Terror", {"capabilities": "Mafia Offensive"}, "Bribe, Assassinate"),
    ],
)
def test_what_goes_with_each_operation(what, cards, allowed):
    turn = under_way(what, **cards)
    assert ", ".join(name for name in SPECIALS[turn.faction] if not special_bar(turn, name)) == allowed


def test_transport_is_three_troops_from_a_city_or_base_once_and_needs_an_operation():
    turn = under_way("Govt Train", {HAVANA: Stack(5), VILLAS: Stack(1)})
    refused("City or a Govt Base", govt.transport, turn, VILLAS, PINAR, 1)
    refused("1 to 3", govt.transport, turn, HAVANA, SIERRA, 4)
    govt.transport(turn, HAVANA, SIERRA, 3)
    assert (turn.spaces[HAVANA], turn.spaces[SIERRA]) == (Stack(2), Stack(3))
    refused("one Special Activity", govt.transport, turn, HAVANA, SIERRA, 1)
    refused("at least one space", finish, turn)


@pytest.mark.parametrize(
    ("space", "stack", "momentum", "results"),
    [
        (VILLAS, Stack(0, 0, 0, 0, 1, 1), [], [(SEEN,)]),
        (VILLAS, Stack(0, 0, 0, 0, 1, 1), ["Guantánamo Bay"], [(SEEN, BASE)]),
        (VILLAS, Stack(m26_bases=1, dr_underground=1), [], [(BASE,)]),
        (VILLAS, Stack(0, 0, 0, 1, 0, 1), [], []),
        (CIGAR, Stack(m26_active=2), [], [(SEEN,)]),
        (HAVANA, Stack(m26_active=2), [], []),
    ],
)
def test_air_strike(space, stack, momentum, results):
    turn = under_way("Govt Sweep", {space: stack}, momentum=momentum)
    assert govt.air_strike_results(turn, space) == results
    refused("4.2.2", govt.air_strike, turn, space, [HIDDEN])
    for hits in results:
        govt.air_strike(turn, space, hits)
        assert turn.spaces[space].pieces(M26) == 2 - len(hits) - stack.dr_underground


@pytest.mark.parametrize(("level", "after"), [(-2, -1), (-1, 0), (1, 1)])
def test_reprisal_marks_shifts_opposition_and_moves_a_guerrilla(level, after):
    turn = under_way("Govt Sweep", {HAVANA: Stack(2, 0, 0, 1, support=level), VILLAS: Stack(1, 0, 0, 1)})
    refused("Govt Control", govt.reprisal, turn, VILLAS, HIDDEN, MATANZAS)
    refused("adjacent", govt.reprisal, turn, HAVANA, HIDDEN, MATANZAS)
    refused("moves one Guerrilla", govt.reprisal, turn, HAVANA, None, None)
    govt.reprisal(turn, HAVANA, HIDDEN, LA_HABANA)
    assert (turn.spaces[HAVANA], turn.spaces[LA_HABANA]) == (
        Stack(2, support=after, terror=1),
        Stack(0, 0, 0, 1),
    )


def test_masferrer_assaults_free():
    turn = under_way("Govt Sweep", {PINAR: Stack(1, m26_active=1)}, momentum="Rolando Masferrer")
    govt.masferrer_assault(turn, PINAR, [SEEN])
    assert (turn.spaces[PINAR], turn.resources[GOVT]) == (Stack(1), 15)


def test_infiltrate_takes_police_first_near_an_underground_guerrilla():
    stacks = {LA_HABANA: Stack(1, 0, 0, 1, support=1), HAVANA: Stack(1, 1, cash=(POLICE,)), VILLAS: Stack(1)}
    turn = under_way("26July Rally", stacks, "Nobody")
    refused("at Support", m26.infiltrate, turn, LA_HABANA)
    refused("there or adjacent", m26.infiltrate, turn, VILLAS)
    m26.infiltrate(turn, HAVANA)
    assert turn.spaces[HAVANA] == Stack(1, 0, 0, 1, cash=(HIDDEN,))


def test_ambush_activates_one_needs_no_roll_and_places_one():
    turn = under_way("26July Attack", {VILLAS: Stack(3, 0, 0, 2), PINAR: Stack(1, m26_active=1)})
    refused("Underground", attack.ambush, turn, PINAR, min)
    attack.ambush(turn, VILLAS, min)
    assert (turn.spaces[VILLAS], turn.resources[M26]) == (Stack(1, 0, 0, 2, 1), 9)
    assert not turn.answerer.asked


@pytest.mark.parametrize(("purse", "taken"), [(15, 5), (3, 3)])
def test_kidnap_takes_a_die_of_resources_and_closes_a_casino(purse, taken):
    stacks = {HAVANA: Stack(0, 1, 0, 2, open_casinos=1)}
    turn = under_way("26July Terror", stacks, 5, resources={"Govt": purse})
    m26.kidnap(turn, HAVANA, GOVT, keep)
    assert (turn.resources[GOVT], turn.resources[M26], turn.aid) == (purse - taken, 10 + taken, 15)
    assert turn.spaces[HAVANA].closed_casinos == 1
    refused("Terror in the same space|at least one space", finish, turn)


def test_kidnap_takes_cash_before_resources():
    stack = Stack(m26_underground=1, syndicate_underground=1, open_casinos=1, cash=(THUG,))
    turn = under_way("26July Terror", {PINAR: stack})
    refused("targets Govt in a City or EC", m26.kidnap, turn, PINAR, GOVT, keep)
    m26.kidnap(turn, PINAR, SYNDICATE, keep)
    assert (turn.spaces[PINAR].cash, turn.resources[SYNDICATE]) == ((HIDDEN,), 15)


def test_kidnap_must_outnumber_police_and_guantanamo_adds_sierra_maestra():
    stacks = {HAVANA: Stack(0, 1, 0, 1), SIERRA: Stack(0, 0, 0, 1)}
    turn = under_way("26July Terror", stacks)
    refused("outnumber Police", m26.kidnap, turn, HAVANA, GOVT, keep)
    refused("needs a City", m26.kidnap, turn, SIERRA, GOVT, keep)
    assert not m26.kidnap_bar(under_way("26July Terror", stacks, capabilities="Guantánamo Bay"), SIERRA)


@pytest.mark.parametrize(("card", "taken", "aid"), [("capabilities", 4, 15), ("momentum", 1, 17)])
def test_raul_rolls_a_kidnap_again_or_doubles_it_in_aid(card, taken, aid):
    turn = under_way("26July Terror", {HAVANA: Stack(0, 0, 0, 1)}, 1, 4, **{card: "Raúl"})
    m26.kidnap(turn, HAVANA, GOVT, lambda _: True)
    assert (turn.resources[M26], turn.aid) == (10 + taken, aid)


def test_subvert_pays_pop_and_sets_neutral():
    stacks = {VILLAS: Stack(dr_active=1, support=-2), HAVANA: Stack(dr_active=1)}
    refused("Pact", dr.subvert, under_way("DR Rally", stacks, capabilities="Pact of Caracas"), VILLAS)
    turn = under_way("DR Rally", stacks)
    for space in (HAVANA, PINAR):
        refused("DR-Controlled Province", dr.subvert, turn, space)
    dr.subvert(turn, VILLAS)
    assert (turn.spaces[VILLAS].support, turn.resources[DR]) == (0, 7)


def test_assassinate_takes_a_guarded_base_past_fewer_police():
    turn = under_way(
        "DR Terror", {HAVANA: Stack(4, 1, 1, dr_underground=2), PINAR: Stack(0, 1, dr_underground=1)}
    )
    refused("outnumber Police", dr.assassinate, turn, PINAR, POLICE)
    dr.assassinate(turn, HAVANA, GOVT_BASE)
    assert turn.spaces[HAVANA] == Stack(4, 1, dr_underground=2)


def test_mafia_offensive_assassinates_whatever_the_police():
    turn = under_way("Syndicate Terror", {HAVANA: Stack(0, 3, syndicate_underground=1)}, capabilities=43)
    dr.assassinate(turn, HAVANA, POLICE)
    assert turn.spaces[HAVANA].police == 2


def test_profit_places_one_cash_in_each_of_two_casino_spaces():
    stacks = {HAVANA: Stack(1, open_casinos=2), PINAR: Stack(0, 0, 0, 1, open_casinos=1), VILLAS: Stack(1)}
    refused("open Casino", syndicate.profit, under_way("Syndicate Rally", stacks), [(VILLAS, TROOPS)])
    turn = under_way("Syndicate Rally", stacks)
    refused("one or two spaces", syndicate.profit, turn, [(HAVANA, TROOPS)] * 2)
    syndicate.profit(turn, [(HAVANA, TROOPS), (PINAR, HIDDEN)])
    assert (turn.spaces[HAVANA].cash, turn.spaces[PINAR].cash) == ((TROOPS,), (HIDDEN,))


def test_profit_sells_casinos_and_own_cash_for_three_each():
    stack = Stack(1, syndicate_underground=1, open_casinos=1, cash=(TROOPS, THUG))
    turn = under_way("Syndicate March", {HAVANA: stack})
    refused("own Cash", syndicate.cash_out, turn, [(HAVANA, TROOPS)])
    syndicate.cash_out(turn, [(HAVANA, OPEN_CASINO), (HAVANA, THUG)])
    assert turn.spaces[HAVANA] == Stack(1, syndicate_underground=1, closed_casinos=1, cash=(TROOPS,))
    assert turn.resources[SYNDICATE] == 21


@pytest.mark.parametrize(("space", "cube"), [(HAVANA, POLICE), (PINAR, TROOPS), (CIGAR, TROOPS)])
def test_muscle_brings_police_to_a_city_and_troops_elsewhere(space, cube):
    stacks = {SANTIAGO: Stack(3, 3), HAVANA: Stack(open_casinos=1), PINAR: Stack(open_casinos=1)}
    turn = under_way("Syndicate Rally", stacks)
    refused("open Casino or an EC", syndicate.muscle, turn, VILLAS, [SANTIAGO])
    refused("1 or 2", syndicate.muscle, turn, space, [SANTIAGO] * 3)
    syndicate.muscle(turn, space, [SANTIAGO] * 2)
    assert (turn.spaces[space][cube], turn.spaces[SANTIAGO][cube]) == (2, 1)


@pytest.mark.parametrize(
    ("bribery", "after"),
    [
        (Bribery((TROOPS, POLICE)), Stack(0, 0, 0, 3, 0, 1)),
        (Bribery((HIDDEN,), (HIDDEN,)), Stack(1, 1, 0, 1, 1, 1)),
        (Bribery((BASE,)), Stack(1, 1, 0, 3)),
    ],
)
def test_bribe(bribery, after):
    turn = under_way("Syndicate Terror", {VILLAS: Stack(1, 1, 0, 3, 0, 1)})
    for illegal in ((TROOPS, HIDDEN), (HIDDEN,) * 3, (HIDDEN, BASE)):
        refused("Bribe takes", syndicate.bribe, turn, VILLAS, Bribery(illegal))
    syndicate.bribe(turn, VILLAS, bribery)
    assert (turn.spaces[VILLAS], turn.resources[SYNDICATE]) == (after, 12)


def test_a_bribe_does_not_let_a_guerrilla_march_twice():
    turn = under_way("Syndicate March", {PINAR: Stack(syndicate_underground=1)})
    march.march(turn, PINAR, LA_HABANA, 1, 0)
    syndicate.bribe(turn, LA_HABANA, Bribery((), (THUG,)))
    refused("can still move", march.march, turn, LA_HABANA, HAVANA, 0, 1)
