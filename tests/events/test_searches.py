"""What a card promises a search must never make `verify` refuse a turn that was really played."""

import random
from pathlib import Path

import pytest
from events.stagehand import CAMAGUEY, CAMAGUEY_CITY, HAVANA, VILLAS, at, run, setting, side_played, turn_on
from table import Dabbler

from cubalibre.app import load_case
from cubalibre.graph.spaces import PROVINCES
from cubalibre.model import Card, Piece
from cubalibre.model.cards import EVENTS
from cubalibre.model.pieces import DR, FACTIONS, GOVT, M26, SYNDICATE
from cubalibre.solver import verify

RECORDED = sorted((Path(__file__).parent.parent / "cases").glob("*/*-event.yaml"))
MIDGAME = load_case(next(path for path in RECORDED if "05-dr" in path.name)).before
# Meyer Lansky needs Cash to move, or a lone Casino outside Govt and Syndicate Control.
LANSKYS_BOARD = MIDGAME.replace(
    spaces={VILLAS: at(troops=1, s=1, open_casinos=1, cash=[Piece.SYNDICATE_UNDERGROUND])}
)


def allowed(position, side, seed):
    turn = run(turn_on(position, Dabbler(random.Random(seed), shuns=("Other", "Done"), patience=5)), side)
    return verify(position, turn.position(), engine="hybrid").allowed


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_the_playbooks_events_are_allowed(path):
    verdict = verify(load_case(path), engine="hybrid")
    assert verdict.allowed, verdict.reason


@pytest.mark.parametrize("card", EVENTS, ids=str)
def test_a_bots_event_is_allowed(card):
    board = LANSKYS_BOARD if card is Card.MEYER_LANSKY else MIDGAME
    seats = [board.replace(card=card, next_card=None, to_act=f, players={M26} - {f}) for f in FACTIONS]
    played = [(position, side) for position in seats if (side := side_played(position))]
    assert played, "no bot plays the card on this board"
    for position, side in played:
        assert allowed(position, side, int(card)), position.to_act


@pytest.mark.parametrize(
    ("card", "side"),
    [
        (Card.EULOGIO_CANTILLO, "unshaded"),
        (Card.BATISTA_FLEES, "unshaded"),
        (Card.BRAC, "unshaded"),
        (Card.BRAC, "shaded"),
        (Card.COME_COMRADES, "unshaded"),
        (Card.SIERRA_MAESTRA_MANIFESTO, "unshaded"),
        (Card.THE_TWELVE, "unshaded"),
        (Card.ECHEVERRIA, "unshaded"),
        (Card.ECHEVERRIA, "shaded"),
        (Card.MEYER_LANSKY, "shaded"),
    ],
    ids=str,
)
def test_players_answers_are_allowed(card, side):
    position = MIDGAME.replace(card=card, next_card=None, to_act=M26, players=FACTIONS)
    assert allowed(position, side, int(card))


@pytest.mark.parametrize(
    ("faction", "carrier"), [(GOVT, Piece.TROOPS), (M26, Piece.M26_UNDERGROUND), (DR, Piece.DR_UNDERGROUND)]
)
def test_a_bots_meyer_lansky_takes_the_most_cash_in_one_space(faction, carrier):
    def held(*cash):
        return at(troops=1, police=1, m=1, d=1, s=1, cash=cash)

    def verdict(havana, villas):
        return verify(before, before.replace(spaces={HAVANA: held(*havana), VILLAS: held(*villas)})).allowed

    mob = Piece.SYNDICATE_UNDERGROUND
    before = setting(Card.MEYER_LANSKY, faction, {HAVANA: held(mob, mob), VILLAS: held(mob)})
    assert verdict([carrier, carrier], [mob])
    assert verdict([carrier, mob], [mob]) is False
    assert verdict([mob, mob], [carrier]) is False
    assert verdict([carrier, carrier], [carrier]) is False
    assert verdict([Piece.POLICE, Piece.POLICE], [mob]) is False  # Govt's goes to Troops first


def test_the_syndicate_bots_meyer_lansky_pairs_a_stranded_casino_and_opens_all():
    # Las Villas's Casino is alone under DR Control, and Havana's is alone under Govt's.
    spaces = {VILLAS: at(d=2, open_casinos=1), HAVANA: at(troops=2, closed_casinos=1)}
    before = setting(Card.MEYER_LANSKY, SYNDICATE, spaces)
    opened = before.replace(spaces={HAVANA: at(open_casinos=1, closed_casinos=0)})
    left = opened.replace(spaces={VILLAS: at(open_casinos=0)})
    assert verify(before, left.replace(spaces={HAVANA: at(open_casinos=2)})).allowed
    assert verify(before, left.replace(spaces={HAVANA: at(closed_casinos=1)})).allowed is False
    assert verify(before, left.replace(spaces={CAMAGUEY: at(open_casinos=1)})).allowed is False
    assert verify(before, opened).allowed is False


def test_the_twelve_may_march_where_it_cannot_rally():
    spaces = {"Havana": {"dr_underground": 1}, "La Habana": {"support": 2}}
    before = setting(Card.THE_TWELVE, GOVT, spaces, players=FACTIONS)
    after = before.replace(spaces={"Havana": {"dr_underground": 0}, "La Habana": {"dr_underground": 1}})
    assert verify(before, after, engine="hybrid").allowed


def test_cash_may_change_hands_between_two_marching_groups():
    # One brings it to Camagüey Province, and the one who was there takes it on (4.5.2).
    cash = [Piece.DR_UNDERGROUND]
    spaces = {CAMAGUEY_CITY: at(d=1, cash=cash), CAMAGUEY: at(d=1, support=2), VILLAS: at(support=2)}
    before = setting(Card.THE_TWELVE, DR, spaces, players=[DR])
    after = before.replace(spaces={CAMAGUEY_CITY: at(d=0, cash=[]), VILLAS: at(d=1, cash=cash)})
    assert verify(before, after).allowed
    assert verify(before, after.replace(resources={DR: 3})).allowed  # a paid March to the same two spaces
    assert verify(before, after.replace(spaces={CAMAGUEY: at(cash=cash)})).allowed is False


def test_a_search_takes_off_only_pieces_that_the_record_lacks():
    # All 15 are on the map, so there are over 3,000 ways to supply Havana's 5.
    spaces = {space: at(m=1, ma=1) for space in PROVINCES} | {HAVANA: at(d=5), CAMAGUEY_CITY: at(m=1)}
    before = setting(Card.RESISTENCIA_CIVICA, M26, spaces, players=[M26])
    supplied = before.replace(spaces={HAVANA: at(d=0, m=2), VILLAS: at(m=0, ma=0)})
    assert verify(before, supplied, limit=10_000).allowed
    assert verify(before, before.replace(spaces={HAVANA: at(d=0, m=0)}, aid=3), limit=10_000).allowed is False
