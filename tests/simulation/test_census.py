"""The census of rulings agrees with playing each game again from its start."""

from census import changes

from cubalibre.solver import simulate


def test_a_winner_changes_just_where_the_whole_game_under_that_reading_has_another():
    for index in range(2):
        counts = changes(0, index)
        (usual,) = simulate(1, first=index)
        switches = sorted({switch for switch, _ in counts if switch})
        assert switches
        for switch in [*switches, "expat-base=two"]:
            (other,) = simulate(1, first=index, rulings=dict([switch.split("=")]))
            assert counts[switch, "winners"] == (other.winner is not usual.winner)
            assert counts[switch, "games"] or other == usual
