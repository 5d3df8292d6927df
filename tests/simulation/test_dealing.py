"""The rest of a deck: four piles of 13, each with one Propaganda (2.1)."""

import random
from collections import Counter

import pytest

from cubalibre.model import Card, Faction, InputError, Position
from cubalibre.model.cards import EVENTS
from cubalibre.model.deck import Dealer, dealt

PROPAGANDA = Card.PROPAGANDA


def deals(count=200, short=False, **fields):
    dealer = Dealer(Position.standard().replace(**fields), short=short)
    for seed in range(count):
        yield dealer.deal(random.Random(seed))


def propaganda_places(deck):
    """Counted from the top of the whole deck of 52, of which this is the bottom."""
    return [place for place, card in enumerate(deck, 52 - len(deck)) if card is PROPAGANDA]


def test_a_new_game_has_every_event_once_and_a_propaganda_anywhere_in_each_pile():
    seen = set()
    for _, deck in deals():
        assert sorted(deck) == [*EVENTS, *[PROPAGANDA] * 4]
        assert [place // 13 for place in propaganda_places(deck)] == [0, 1, 2, 3]
        seen.update(propaganda_places(deck))
    assert seen == set(range(52))


def test_a_short_game_has_piles_of_11_from_its_start_or_under_way():
    for _, deck in deals(50, short=True):
        assert (len(deck), len(set(deck))) == (44, 41)
        assert [place // 11 for place, card in enumerate(deck) if card is PROPAGANDA] == [0, 1, 2, 3]
    for _, deck in deals(5, short=True, played_cards=EVENTS[:8], card=EVENTS[8], next_card=EVENTS[9]):
        assert (deck[0], len(deck)) == (PROPAGANDA, 34)


def test_a_full_list_of_played_cards_fixes_what_is_left():
    # 15 cards have gone and 2 are on show, so the second Propaganda is in places 17 to 25.
    played, second = [*EVENTS[:3], PROPAGANDA, *EVENTS[3:14]], set()
    for _, deck in deals(played_cards=played, propaganda_played=1, card=EVENTS[14], next_card=EVENTS[15]):
        assert sorted(deck) == [*EVENTS[16:], *[PROPAGANDA] * 3]
        second.add(propaganda_places(deck)[0])
    assert second == set(range(17, 26))


def test_twelve_events_seen_put_the_propaganda_on_top():
    for _, deck in deals(5, played_cards=EVENTS[:10], card=EVENTS[10], next_card=EVENTS[11]):
        assert deck[0] is PROPAGANDA


def test_without_a_list_the_game_is_anywhere_in_its_campaign_and_lasting_cards_are_gone():
    depths = Counter()
    fields = {"card": "Coup", "next_card": "Propaganda", "capabilities": ["El Che"], "momentum": ["MAP"]}
    for _, deck in deals(propaganda_played=2, **fields):
        assert not {Card.COUP, Card.EL_CHE, Card.MAP} & set(deck)
        assert [place // 13 for place in propaganda_places(deck)] == [3]
        depths[52 - len(deck) - 1] += 1
    assert set(depths) == set(range(26, 39))  # the Propaganda on show is the third pile's


def test_a_faction_to_act_on_an_unnamed_card_gets_an_event():
    for start, deck in deals(30, to_act="DR"):
        assert start.card in EVENTS and start.card not in deck and start.to_act is Faction.DR


@pytest.mark.parametrize(
    "fields",
    [
        {"played_cards": EVENTS[:13]},  # the first pile has only 12 Events
        {"card": PROPAGANDA, "next_card": PROPAGANDA, "propaganda_played": 3},  # a fifth
    ],
)
def test_a_position_that_fits_no_deck_is_refused(fields):
    with pytest.raises(InputError, match="no deck has"):
        next(deals(**fields))


def test_a_card_on_which_nobody_is_eligible_is_passed_over_with_the_next_card_known():
    position = Position.standard().replace(card="Coup", ineligible=list(Faction))
    ready, _ = dealt(position, [Card.EL_CHE, Card.LLANO, Card.MAP], 0)
    assert (ready.played_cards, ready.card, ready.next_card) == ((Card.COUP,), Card.EL_CHE, Card.LLANO)
    assert ready.to_act is Faction.M26  # first on El Che, and all are Eligible again (2.3.7)
