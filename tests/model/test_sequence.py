"""The sequence of play (2.3), the deck (2.1) and the end of the game (7.0, 8.9)."""

import random

import pytest
from table import HAVANA, ORIENTE, SANTIAGO, VILLAS, board, played

from cubalibre.graph.spaces import CITIES, POPULATED
from cubalibre.model import Card, InputError, Stack
from cubalibre.model.deck import build_deck
from cubalibre.model.pieces import DR, FACTIONS, GOVT, M26, SYNDICATE
from cubalibre.model.sequence import advance, allowance, due, reveal
from cubalibre.model.turn import Deed
from cubalibre.model.victory import result

PASS, EVENT, OP = Deed("pass"), Deed("event", "unshaded"), Deed("operation", None, "Rally")
SPECIAL = OP._replace(special_activity="Subvert")


def after(*deeds, **fields):
    """Armored Cars is in the order Govt, 26July, DR, Syndicate; Sinatra in Syndicate, DR, Govt, 26July."""
    position = due(board(**{"card": "Armored Cars", "next_card": "Sinatra", **fields}))
    for deed in deeds:
        position = advance(position, position.to_act, deed)
    return position


def test_the_first_eligible_in_the_cards_order_acts():
    assert (after().to_act, after(ineligible=["Govt", "26July"]).to_act) == (GOVT, DR)


@pytest.mark.parametrize(
    ("deeds", "event", "limited"),
    [
        ([], True, False),
        ([PASS], True, False),
        ([OP], False, True),
        ([SPECIAL], True, True),
        ([EVENT], False, False),
    ],
)
def test_what_the_next_faction_may_do(deeds, event, limited):
    assert allowance(after(*deeds)) == (event, limited)


def test_passing_pays_three_to_govt_and_one_to_others():
    gains = [played(board(to_act=f), "Pass").resources[f] - board().resources[f] for f in FACTIONS]
    assert gains == [3, 1, 1, 1]


@pytest.mark.parametrize(
    ("deeds", "ineligible", "to_act"),
    [
        ([OP, OP], {GOVT, M26}, SYNDICATE),
        ([PASS, OP, PASS, OP], {M26, SYNDICATE}, DR),
        ([EVENT, PASS, PASS, PASS], {GOVT}, SYNDICATE),
        ([PASS] * 4, set(), SYNDICATE),
    ],
)
def test_those_who_act_sit_out_the_next_card(deeds, ineligible, to_act):
    position = after(*deeds)
    assert (position.card, position.ineligible, position.to_act) == (Card.SINATRA, ineligible, to_act)


def test_the_ineligible_come_back():
    assert after(OP, OP, ineligible=["Govt", "DR"]).ineligible == {M26, SYNDICATE}


def test_events_override_eligibility():
    assert after(EVENT, ineligible_next="26July").to_act is DR
    assert after(EVENT, OP, ineligible_next="26July", eligible_next="Govt").ineligible == {M26, DR}


def test_a_card_with_all_four_ineligible_is_skipped():
    position = after(ineligible=FACTIONS)
    assert (position.card, position.to_act, position.ineligible) == (Card.SINATRA, SYNDICATE, set())


@pytest.mark.parametrize(
    ("before", "sudden", "limited"), [(3, False, True), (2, False, False), (3, True, False)]
)
def test_the_last_card_is_limited(before, sudden, limited):
    position = after(next_card="Propaganda", propaganda_played=before, sudden_propaganda=sudden)
    assert allowance(position) == (True, limited)


def test_sudden_propaganda_jumps_the_current_card():
    usual = reveal(after(next_card=None), Card.PROPAGANDA)
    assert (usual.card, usual.to_act) == (Card.ARMORED_CARS, GOVT)
    sudden = reveal(after(next_card=None, sudden_propaganda=True), Card.PROPAGANDA)
    assert (sudden.card, sudden.to_act) == (Card.PROPAGANDA, None)
    resumed = advance(sudden, None, Deed("propaganda"))
    assert (resumed.card, resumed.to_act, resumed.propaganda_played) == (Card.ARMORED_CARS, GOVT, 1)


def test_only_a_propaganda_straight_after_another_is_marked():
    assert after(Deed("propaganda"), card="Propaganda", next_card="Propaganda").previous_was_propaganda
    between = reveal(after(Deed("propaganda"), card="Propaganda"), Card.PROPAGANDA)
    for _ in range(2):
        between = advance(between, between.to_act, OP)
    assert (between.card, between.previous_was_propaganda) == (Card.PROPAGANDA, False)


def test_nothing_is_due_once_the_game_is_over():
    with pytest.raises(InputError, match="over"):
        after(game_over="final")


@pytest.mark.parametrize(("short", "pile"), [(False, 13), (True, 11)])
def test_each_quarter_of_the_deck_has_one_propaganda(short, pile):
    places = set()
    for seed in range(40):
        deck = build_deck(random.Random(seed), short=short)
        assert (len(deck), len(set(deck))) == (4 * pile, 4 * pile - 3)
        marks = [index for index, card in enumerate(deck) if card is Card.PROPAGANDA]
        assert [index // pile for index in marks] == [0, 1, 2, 3]
        places.update(index % pile for index in marks)
    assert places == set(range(pile))


def test_govt_needs_every_city_and_the_syndicate_its_resources():
    loyal = {space: Stack(support=2) for space in (*CITIES, VILLAS)}  # 2 x (6 + 1 + 1 + 2) = 20
    assert board(loyal).at_victory(GOVT)
    assert not board(loyal | {SANTIAGO: Stack(support=1)}).at_victory(GOVT)
    casinos = {space: Stack(open_casinos=2) for space in POPULATED[:4]}
    assert [board(casinos, resources={"Syndicate": n}).at_victory(SYNDICATE) for n in (30, 31)] == [
        False,
        True,
    ]


# Margins: Govt 4 - 18, 26July 12 - 15, DR 6 - 9, and the Syndicate 15 - 30.
LEVEL = {HAVANA: Stack(dr_active=1, support=-2), VILLAS: Stack(support=2)}


@pytest.mark.parametrize(("players", "winner"), [([], DR), (["DR"], M26), (["DR", "26July"], DR)])
def test_ties_go_to_bots_and_then_dr_before_26july(players, winner):
    assert result(board(LEVEL, players=players)) is None
    assert result(board(LEVEL, players=players, game_over="final")).winner is winner


@pytest.mark.parametrize(
    ("level", "bases", "solo"), [(0, 0, "loss"), (0, 1, "stalemate"), (-2, 0, "stalemate"), (-2, 1, "win")]
)
def test_a_lone_player_needs_a_lead_of_five(level, bases, solo):
    # Oriente adds 4 at Active Opposition, and a Base 1, to a lead of 0.
    position = board(
        LEVEL | {ORIENTE: Stack(support=level, m26_bases=bases)}, players="26July", game_over="final"
    )
    assert result(position).solo == solo


def test_a_bots_win_at_a_check_beats_a_lone_player_with_more():
    # DR is at 6 + 2 + 2 Bases = 10, and 26July at 12 + 4 + 4 = 20.
    stacks = {
        HAVANA: Stack(dr_bases=2, support=-2),
        VILLAS: Stack(dr_active=1, support=-2),
        ORIENTE: Stack(support=-2),
    }
    ending = result(board(stacks, players="26July", game_over="check"))
    assert (ending.winner, ending.solo, ending.margins[M26]) == (DR, "loss", 5)


@pytest.mark.parametrize(("others", "solo"), [([], "loss"), ([DR], None)])
def test_one_player_with_two_factions_scores_the_lower_margin(others, solo):
    pair = [GOVT, SYNDICATE]
    ending = result(board(LEVEL, players=pair + others, paired=pair, game_over="final"))
    assert ending.solo == solo
    assert (ending.margins[GOVT], ending.margins[SYNDICATE]) == (-15, -15)
