"""Who picks a carrier, and who may shift its Cash (3.1, 4.1, 4.5.2, 8.1.2)."""

import pytest
from table import HAVANA, LA_HABANA, MATANZAS, board, refused, turn_on, under_way

from cubalibre.model import Piece, Stack
from cubalibre.model.gifts import give_resources, pass_cash
from cubalibre.model.operations import sweep
from cubalibre.model.pieces import DR, GOVT, POLICE, SYNDICATE, TROOPS
from cubalibre.model.specials import govt, syndicate

THUG, SEEN_THUG, STUDENT = Piece.SYNDICATE_UNDERGROUND, Piece.SYNDICATE_ACTIVE, Piece.DR_UNDERGROUND
HIDEOUT = {HAVANA: Stack(police=3, syndicate_underground=2, cash=(THUG,))}


def test_a_sweep_may_ignore_a_faction_but_not_part_of_one():
    stack = Stack(troops=3, dr_underground=2, syndicate_underground=2)
    assert set(sweep.activations(HAVANA, stack)) == {
        (STUDENT, STUDENT, THUG),
        (STUDENT, THUG, THUG),
        (STUDENT, STUDENT),
        (THUG, THUG),
        (),
    }


@pytest.mark.parametrize(("answer", "carrier"), [("0 Cash", THUG), ("1 Cash", SEEN_THUG)])
def test_a_player_who_sweeps_picks_the_bots_carrier(answer, carrier):
    spaces = {HAVANA: HIDEOUT[HAVANA]._replace(police=1)}
    turn = under_way("Govt Sweep", spaces, answer, players=[GOVT])
    sweep.sweep(turn, HAVANA, [THUG])
    assert turn.spaces[HAVANA].cash == (carrier,)


@pytest.mark.parametrize(("answer", "goes"), [("0 Cash", ()), ("1 Cash", (THUG,))])
def test_a_players_reprisal_picks_the_bots_carrier(answer, goes):
    turn = under_way("Govt Sweep", HIDEOUT, answer, players=[GOVT])
    govt.reprisal(turn, HAVANA, THUG, LA_HABANA)
    assert turn.spaces[LA_HABANA].cash == goes


@pytest.mark.parametrize(
    ("answer", "stays", "goes"), [("Police that stays", (POLICE,), ()), ("A piece that goes", (), (TROOPS,))]
)
def test_a_player_may_shift_its_cash_before_muscle_takes_the_carrier(answer, stays, goes):
    spaces = {HAVANA: Stack(2, 1, cash=(TROOPS,)), MATANZAS: Stack(open_casinos=1)}
    turn = under_way("Syndicate Rally", spaces, answer, players=[GOVT])
    syndicate.muscle(turn, MATANZAS, [HAVANA, HAVANA], carrier_first=True)
    assert (turn.spaces[HAVANA].cash, turn.spaces[MATANZAS].cash) == (stays, goes)


def test_neither_a_bot_nor_one_players_pair_gives():
    refused("a bot gives nothing", pass_cash, turn_on(board(HIDEOUT, players=[GOVT])), HAVANA, THUG, POLICE)
    refused("a bot gives nothing", give_resources, turn_on(board(players=[GOVT])), DR, GOVT, 1)
    paired = turn_on(board(HIDEOUT, paired=[GOVT, SYNDICATE]))
    refused("may not deal", pass_cash, paired, HAVANA, THUG, POLICE)
    refused("may not deal", give_resources, paired, GOVT, SYNDICATE, 1)
