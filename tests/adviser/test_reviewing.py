import pytest
from adviser.endings import RICH, WIN, last_turn
from boards import board, changed

from cubalibre.model import Faction
from cubalibre.model.sequence import advance
from cubalibre.model.turn import Deed
from cubalibre.solver import Case, decide
from cubalibre.solver.adviser.review import review


def ended(before, changes):
    """The review of a last turn, and of a Propaganda Round in which 26July buys nothing."""
    after = advance(changed(before, changes), Faction.M26, Deed("operation"))
    round_ = decide(after, engine="hybrid")
    return review([Case(before, after), Case(after, round_.after)], round_.after)


def test_a_win_thrown_away_is_a_slip():
    found = ended(last_turn(WIN, resources=RICH), "Oriente: +1 M26; M26: -1")
    (slip,) = found.slips
    assert (slip.turn, slip.played, slip.cost) == (1, "Limited Rally in Oriente", 1)
    assert slip.better.after["Havana"].support == -2
    assert not found.bad_luck
    assert found.points[-1].stalemate == 1


def test_a_win_taken_is_no_slip():
    found = ended(
        last_turn(WIN, resources=RICH), "Havana: Active Opposition, Activate 1 M26, +1 Terror; M26: -1"
    )
    assert (found.slips, found.bad_luck) == ((), ())
    assert found.points[-1].chances[Faction.M26] == 1
    assert all(abs(sum(point.chances.values()) + point.stalemate - 1) < 1e-9 for point in found.points)


def test_a_good_attack_that_fails_is_bad_luck():
    # An Attack was the only way to win, and succeeds on 1-4 (3.3.3).
    before = last_turn(WIN.replace("1 M26", "4 Active M26"), resources=RICH | {"26July": 2})
    found = ended(before, "M26: -1")
    assert not found.slips
    (luck,) = found.bad_luck
    assert (round(luck.expected * 6), luck.chance, luck.cause) == (4, 0, "the dice of that turn")


@pytest.mark.parametrize("players", [[], ["26July"], ["26July", "Govt"]])
def test_a_check_that_nobody_can_stop_is_certain(players):
    # DR has Pop 9 and a Base, which is over 9 (7.2), and acts last before the Propaganda.
    spaces = "Havana: 6 DR, 1 DR Base; Las Villas: 1 DR; Matanzas: 1 DR"
    keys = {"first_eligible": "Govt", "first_eligible_did": "event", "players": players}
    before = board("DR", spaces, card="Armored Cars", next_card="Propaganda", resources={"DR": 0}, **keys)
    assert review([], before).points[0].chances[Faction.DR] == 1
