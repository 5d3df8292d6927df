"""The report of what bot-only games never reach: its list, its reading of a log, and its explanations."""

from collections import Counter

import pytest
import reach
from boards import TOWNS, board

from cubalibre.graph.spaces import POPULATED
from cubalibre.model.sequence import play
from cubalibre.solver.deciding.seating import new_turn, prepared
from cubalibre.solver.search.answerers import Seeded

ALONE = {"ineligible": ["26July", "DR", "Syndicate"]}
# Every space is at an Active level, where DR cannot Rally.
POLARISED = "; ".join(f"{space}: Active Support" for space in POPULATED)
STUCK = board("M26", "Havana: 1 Active M26", available={"m26_guerrillas": 0})
WITNESSES = [
    board("Govt", TOWNS),
    board("Govt", "Oriente: 1 M26 Base", card="Radio Rebelde", **ALONE),
    board("Govt", "Santiago: 1 M26", card="Vilma Espín", **ALONE),
    board("Govt", "Santiago: 1 M26, 1 Troop", card="Defections", **ALONE),
    board("Govt", card="Pact of Miami", **ALONE),
    STUCK,
    board("DR", POLARISED),
    board(
        "Syndicate",
        "Havana: Passive Support, 1 Syn, 1 DR, 1 Cash on DR",
        capabilities=["Mafia Offensive"],
        purse=4,
    ),
    board("M26", "Pinar: 1 Troop, 1 Syn", card="Eulogio Cantillo"),
    board(
        "M26",
        "Matanzas: 1 Troop, 1 Syn, 1 Cash on Syn; La Habana: 1 Closed Casino",
        card="Eulogio Cantillo",
        propaganda_played=3,
    ),
]


def reached(position):
    position = prepared(position)
    turn = new_turn(position, Seeded("", position), "hybrid", log=[])
    play(turn)
    return set(reach.reached(turn))


def test_a_turn_reaches_its_diamonds_and_arrows_but_no_idle_step():
    # A lone Active Guerrilla and none Available: no at each diamond, then nothing in March or Attack.
    assert {item.name for item in reached(STUCK)} == {
        "Resources? (8.1) yes",
        "Terror? (8.7.1) no",
        "Rally? (8.7.2) no",
        "Attack? (8.7.4) no",
        "March, if none (8.7.3)",
        "Attack (8.7.4), Could an Attack take Cash or hit a Govt piece?",
        "Attack, if none (8.7.4)",
    }


def test_all_that_is_called_unlikely_can_be_reached_without_a_player():
    seen = set().union(*map(reached, WITNESSES))
    assert seen <= set(reach.catalogue())
    assert set(reach.UNLIKELY) <= set(map(str, seen))


@pytest.mark.parametrize(
    ("name", "games"), [("Govt: Train? (8.8.2) yes", 0), ("DR: Terror, if none (8.6.1)", 1)]
)
def test_a_miss_with_no_explanation_is_a_surprise_and_so_is_the_impossible(name, games):
    items = {str(item): item for item in reach.catalogue()}
    counts = Counter(item for key, item in items.items() if key not in reach.IMPOSSIBLE)
    assert set(reach.IMPOSSIBLE) <= set(items)
    assert reach.report(counts) == 0
    counts[items[name]] = games
    assert reach.report(counts) == 1
