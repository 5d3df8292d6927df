"""Pools, stacking, tracks, Control and Cash (1.4-1.8, 4.5.2)."""

import pytest
from table import CIGAR, HAVANA, PINAR, board, refused, turn_on

from cubalibre.model import Piece, Pool, Position, Stack
from cubalibre.model.pieces import CLOSED_CASINO, DR, FACTIONS, GOVT, M26, OPEN_CASINO, POLICE, TROOPS

HIDDEN, SEEN = Piece.M26_UNDERGROUND, Piece.M26_ACTIVE


def test_the_standard_totals():
    assert [Position.standard().total(faction) for faction in FACTIONS] == [16, 7, 1, 3]


def test_a_placement_stops_at_the_pool():
    turn = turn_on(board({PINAR: Stack(0, 0, 0, 7, 7)}))
    assert turn.place(HAVANA, HIDDEN, 3) == 1
    assert (turn.spaces[HAVANA].m26_underground, turn.available(Pool.M26_GUERRILLAS)) == (1, 0)


def test_bases_and_casinos_stack_apart_and_never_on_an_ec():
    turn = turn_on(board({HAVANA: Stack(govt_bases=1, closed_casinos=1)}))
    assert [turn.place(HAVANA, piece, 2) for piece in (Piece.DR_BASES, Piece.M26_BASES, OPEN_CASINO)] == [
        1,
        0,
        1,
    ]
    assert turn.place(CIGAR, OPEN_CASINO) == turn.place(CIGAR, Piece.DR_BASES) == 0


def test_removal_closes_a_casino_and_cannot_touch_a_closed_one():
    turn = turn_on(board({HAVANA: Stack(open_casinos=1)}))
    turn.remove(HAVANA, [OPEN_CASINO])
    assert turn.spaces[HAVANA] == Stack(closed_casinos=1)
    refused("no such pieces", turn.remove, HAVANA, [CLOSED_CASINO])


def test_tracks_stay_between_0_and_49():
    turn = turn_on(board())
    assert (turn.gain(GOVT, 40), turn.gain(DR, -9)) == (34, -5)
    turn.add_aid(40)
    assert (turn.resources, turn.aid) == ([49, 10, 0, 15], 49)
    refused("cannot pay", turn.pay, M26, 11)


@pytest.mark.parametrize(
    ("space", "stack", "owner"),
    [
        (HAVANA, Stack(1, 1, dr_active=1, closed_casinos=2), GOVT),
        (HAVANA, Stack(1, 1, dr_active=1, open_casinos=1), None),
        (HAVANA, Stack(dr_bases=1), DR),
        (CIGAR, Stack(3), None),
    ],
)
def test_control_is_more_than_all_others(space, stack, owner):
    assert board({space: stack}).control(space) is owner


def test_there_are_four_cash_markers():
    turn = turn_on(board({HAVANA: Stack(1)}))
    assert [turn.add_cash(HAVANA, TROOPS) for _ in range(5)] == [True] * 4 + [False]
    refused("no Police", turn.add_cash, HAVANA, POLICE)


def test_cash_stays_until_it_is_taken_along_or_the_last_carrier_goes():
    turn = turn_on(board({HAVANA: Stack(0, 0, 0, 3, cash=(HIDDEN, HIDDEN))}))
    turn.move(HAVANA, PINAR, HIDDEN)
    turn.move(HAVANA, CIGAR, HIDDEN, cash=1)
    turn.flip(HAVANA, HIDDEN)
    assert [turn.spaces[space].cash for space in (PINAR, CIGAR, HAVANA)] == [(), (HIDDEN,), (SEEN,)]


@pytest.mark.parametrize(
    ("answer", "taker", "cash"),
    [("Underground 26July Guerrilla", GOVT, (HIDDEN,)), ("Nobody", GOVT, (TROOPS,)), ("Nobody", None, ())],
)
def test_a_fallen_carriers_cash_is_shifted_taken_or_lost(answer, taker, cash):
    turn = turn_on(board({HAVANA: Stack(1, 0, 0, 1, 1, cash=(SEEN,))}), answer)
    turn.remove(HAVANA, [SEEN], taker)
    assert turn.spaces[HAVANA].cash == cash
