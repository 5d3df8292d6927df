"""What a card promises a search must never make `verify` refuse a turn that was really played."""

import random
from pathlib import Path

import pytest
from events.stagehand import run, setting, side_played, turn_on
from table import Dabbler

from cubalibre.app import load_case
from cubalibre.model import Card
from cubalibre.model.cards import EVENTS
from cubalibre.model.pieces import FACTIONS, GOVT, M26
from cubalibre.solver import verify

RECORDED = sorted((Path(__file__).parent.parent / "cases").glob("*/*-event.yaml"))
MIDGAME = load_case(next(path for path in RECORDED if "05-dr" in path.name)).before


def allowed(position, side, seed):
    turn = run(turn_on(position, Dabbler(random.Random(seed), shuns=("Other", "Done"), patience=5)), side)
    return verify(position, turn.position(), engine="hybrid", limit=20_000).allowed


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_the_playbooks_events_are_allowed(path):
    verdict = verify(load_case(path), engine="hybrid")
    assert verdict.allowed, verdict.reason


@pytest.mark.parametrize("card", EVENTS, ids=str)
def test_a_bots_event_is_allowed(card):
    for faction in FACTIONS:
        position = MIDGAME.replace(card=card, next_card=None, to_act=faction, players={M26} - {faction})
        if side := side_played(position):
            assert allowed(position, side, int(card)), faction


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


def test_the_twelve_may_march_where_it_cannot_rally():
    spaces = {"Havana": {"dr_underground": 1}, "La Habana": {"support": 2}}
    before = setting(Card.THE_TWELVE, GOVT, spaces, players=FACTIONS)
    after = before.replace(spaces={"Havana": {"dr_underground": 0}, "La Habana": {"dr_underground": 1}})
    assert verify(before, after, engine="hybrid").allowed
