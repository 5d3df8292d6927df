"""Whether a bot plays the Event, and which side (8.1)."""

import pytest
from events.stagehand import HABANA, HAVANA, PINAR, SANTIAGO, SIERRA, VILLAS, at, setting, side_played

from cubalibre.model import Alliance, Card, Piece
from cubalibre.model.cards import EVENTS
from cubalibre.model.pieces import COUNTERPART, DR, FACTIONS, GOVT, M26, SYNDICATE

NEVER = {
    GOVT: "Anastasia, Batista Flees, El Che, Eloy Gutiérrez Menoyo, Fat Butcher, MAP, Mafia Offensive, "
    "Pact of Caracas, Resistencia Cívica, Santo Trafficante Jr, The Guerrilla Life",
    M26: "Anastasia, BRAC, Eloy Gutiérrez Menoyo, Sinatra, Santo Trafficante Jr",
    DR: "Anastasia, BRAC, Come Comrades!, El Che, Fat Butcher, Guantánamo Bay, Larrazábal, "
    "Operation Fisherman, Raúl, Santo Trafficante Jr, Sinatra",
    SYNDICATE: "Batista Flees, Carlos Prío, El Che, Election, MAP, Pact of Caracas, Resistencia Cívica, "
    "Sierra Maestra Manifesto, The Guerrilla Life",
}
OTHER_SIDE = {GOVT: {38}, M26: set(), DR: {30, 32}, SYNDICATE: {12, 34}}
# Something for every card to do.
BUSY = {
    HAVANA: at(
        troops=4, police=1, m=1, d=1, s=1, open_casinos=1, support=1, cash=[Piece.SYNDICATE_UNDERGROUND]
    ),
    HABANA: at(m=3, d=3, s=1, closed_casinos=1, police=1, support=-1),
    VILLAS: at(troops=2, m=1, dr_bases=1, support=1),
    SANTIAGO: at(m=1, support=-1),
    SIERRA: at(m26_bases=1, da=1),
}


@pytest.mark.parametrize("faction", FACTIONS, ids=str)
def test_on_a_busy_board_a_bot_plays_every_card_that_its_chart_allows(faction):
    alliance = "Embargoed" if faction is GOVT else "Firm"
    played = {card: side_played(setting(card, faction, BUSY, us_alliance=alliance)) for card in EVENTS}
    assert {card.label for card in EVENTS if not played[card]} == set(NEVER[faction].split(", "))
    for card, side in played.items():
        shaded = (faction in (GOVT, SYNDICATE)) != (card in OTHER_SIDE[faction]) and len(card.sides) > 1
        assert side in (None, "shaded" if shaded else "unshaded"), card


@pytest.mark.parametrize(
    ("card", "faction", "change"),
    [
        *((37, bot, {"first_eligible_did": "op+special", "players": [COUNTERPART[bot]]}) for bot in FACTIONS),
        (37, GOVT, {"momentum": [Card.SIM]}),
        (Card.SIM, GOVT, {"next_card": Card.PROPAGANDA}),
        (Card.COUP, M26, {"us_alliance": "Reluctant"}),
        *((card, DR, {"players": [M26]}) for card in (18, 21, 23, 24)),
        *((card, SYNDICATE, {"players": [GOVT]}) for card in (3, 28, 40)),
        *((card, GOVT, {"spaces": {SANTIAGO: at(support=0)}}) for card in (7, 42)),
        (Card.CARLOS_PRIO, GOVT, {"spaces": {SANTIAGO: at(troops=2), HABANA: at(support=0)}}),
        (Card.FANGIO, GOVT, {"spaces": {HABANA: at(closed_casinos=0)}}),
        (Card.FANGIO, SYNDICATE, {"spaces": {HAVANA: at(s=0, cash=[])}}),
        *((Card.MEYER_LANSKY, bot, {"spaces": {HAVANA: at(cash=[])}}) for bot in (GOVT, M26, DR)),
        *((43, bot, {"spaces": {HAVANA: at(support=0), HABANA: at(m=2, d=2)}}) for bot in (M26, DR)),
        *((26, bot, {"spaces": {PINAR: at(d=9)}}) for bot in (M26, DR)),
        (26, DR, {"spaces": {HAVANA: at(troops=0, police=0, m=0, s=0, open_casinos=0, cash=[])}}),
        (Card.ELOY_GUTIERREZ_MENOYO, SYNDICATE, {"spaces": {PINAR: at(s=4)}}),
        # Ineffective.
        (Card.ANASTASIA, SYNDICATE, {"resources": {SYNDICATE: 49}}),
        (Card.REBEL_AIR_FORCE, GOVT, {"resources": {M26: 0, DR: 0}}),
        (Card.SIM, M26, {"spaces": {VILLAS: at(police=1)}}),
        (Card.ALBERTO_BAYO, M26, {"spaces": {SIERRA: at(m26_bases=0)}, "players": [DR]}),
    ],
    ids=lambda value: None if isinstance(value, dict) else str(value),
)
def test_one_change_makes_it_take_an_operation(card, faction, change):
    position = setting(card, faction, BUSY)
    assert side_played(position)
    assert side_played(position.replace(**change)) is None


def test_govt_plays_coup_only_when_embargoed():
    sides = [side_played(setting(Card.COUP, GOVT, BUSY, us_alliance=level)) for level in Alliance]
    assert sides == [None, None, "shaded"]


def test_second_eligible_plays_when_its_counterpart_is_a_bot():
    assert side_played(setting(37, M26, first_eligible_did="op+special", players=[GOVT])) == "unshaded"


def test_a_capability_is_effective_even_before_propaganda():
    assert side_played(setting(Card.EL_CHE, M26, next_card=Card.PROPAGANDA)) == "unshaded"


def test_staying_eligible_is_no_effect_but_sidelining_is():
    assert side_played(setting(Card.SIERRA_MAESTRA_MANIFESTO, M26)) is None
    assert side_played(setting(Card.PACT_OF_MIAMI, M26)) == "unshaded"


def test_one_draw_that_changes_something_is_enough():
    assert side_played(setting(Card.REBEL_AIR_FORCE, GOVT, resources={M26: 0, DR: 1})) == "shaded"
