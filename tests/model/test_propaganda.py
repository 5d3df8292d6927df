"""The Propaganda Round (6.0), with players in every seat."""

import pytest
from table import CIGAR, FACTORY, HAVANA, MATANZAS, ORIENTE, PINAR, SANTIAGO, VILLAS, board, offered, played

from cubalibre.model import Alliance, Piece, Stack
from cubalibre.model.pieces import DR, GOVT, M26, SYNDICATE

THUG = Piece.SYNDICATE_UNDERGROUND
DR_AT_VICTORY = {HAVANA: Stack(dr_bases=2), VILLAS: Stack(dr_active=1)}  # Pop 6 + 2, and 2 Bases


def round_on(spaces=None, **fields):
    return board(spaces, card="Propaganda", **{"resources": (0, 0, 0, 0), "aid": 0, **fields})


def test_govt_gains_aid_and_the_ecs_that_rebels_do_not_outnumber():
    stacks = {CIGAR: Stack(1, m26_active=1, dr_active=1), FACTORY: Stack(1, m26_active=1, syndicate_active=3)}
    assert played(round_on(stacks, aid=11)).resources[GOVT] == 11 + 3 + 2


def test_rebels_gain_by_bases_and_by_spaces():
    stacks = {VILLAS: Stack(m26_bases=2, dr_active=3), PINAR: Stack(dr_bases=1), CIGAR: Stack(dr_active=1)}
    assert played(round_on(stacks)).resources[M26 : DR + 1] == [2, 3]


def test_the_syndicate_gains_by_casinos_cities_and_ecs():
    stacks = {
        HAVANA: Stack(syndicate_active=1, open_casinos=1, closed_casinos=1),  # 2 + Pop 6
        SANTIAGO: Stack(0, 1, syndicate_active=1),  # no more than the Police
        VILLAS: Stack(syndicate_active=1),  # a Province
        CIGAR: Stack(3, syndicate_active=1),  # Econ 3
        FACTORY: Stack(syndicate_active=1, sabotage=True),
    }
    assert played(round_on(stacks)).resources[SYNDICATE] == 11


@pytest.mark.parametrize(("capabilities", "skim"), [([], 2), (["Santo Trafficante Jr"], 0)])
def test_skim_is_two_per_space(capabilities, skim):
    stacks = {PINAR: Stack(m26_active=4, syndicate_underground=1, open_casinos=2)}
    turn = played(round_on(stacks, capabilities=capabilities))
    assert (turn.resources[M26], turn.resources[SYNDICATE]) == (skim, 4 - skim)


@pytest.mark.parametrize(
    ("use", "gain", "casinos"), [("Resources", 6, 1), ("Base", 0, 2), ("Open a Casino", 0, 1)]
)
def test_cash_is_deposited(use, gain, casinos):
    turn = played(round_on({PINAR: Stack(syndicate_underground=1, closed_casinos=1, cash=(THUG,))}), use)
    assert turn.spaces[PINAR] == Stack(syndicate_underground=1, open_casinos=casinos)
    assert turn.resources[SYNDICATE] == gain


# Havana and Las Villas at Active Support make 16, and Oriente at Passive 18.
@pytest.mark.parametrize(
    ("pinar", "alliance", "after", "aid"),
    [
        (0, "Firm", Alliance.RELUCTANT, 5),
        (0, "Embargoed", Alliance.EMBARGOED, 5),
        (1, "Firm", Alliance.FIRM, 15),
    ],
)
def test_the_alliance_needs_support_over_18(pinar, alliance, after, aid):
    levels = {HAVANA: 2, VILLAS: 2, ORIENTE: 1, PINAR: pinar}
    turn = played(round_on({s: Stack(support=n) for s, n in levels.items()}, us_alliance=alliance, aid=15))
    assert (turn.us_alliance, turn.aid) == (after, aid)


def test_civic_action_costs_four_and_terror_goes_first():
    # Govt's 8 from the ECs buy two steps.
    turn = played(round_on({HAVANA: Stack(1, 1, terror=1)}), *["Civic Action in Havana"] * 2)
    assert (turn.spaces[HAVANA].support, turn.resources[GOVT]) == (1, 0)


def test_agitation_costs_one_and_needs_control():
    position = round_on(
        {VILLAS: Stack(m26_bases=2, terror=1), PINAR: Stack(m26_active=1, syndicate_active=1)}
    )
    assert offered(position) == ["Done", "Agitation in Las Villas"]
    turn = played(position, *["Agitation in Las Villas"] * 2)
    assert (turn.spaces[VILLAS].support, turn.resources[M26]) == (-1, 0)


def test_expat_backing_is_one_free_rally_where_no_other_faction_rules():
    position = round_on({HAVANA: Stack(1), PINAR: Stack(support=2), VILLAS: Stack(support=-2)})
    assert not {"Rally in Havana", "Rally in Pinar del Río", "Rally in Las Villas"} & set(offered(position))
    turn = played(position, "Rally in Matanzas")
    assert (turn.spaces[MATANZAS].dr_underground, turn.resources[DR]) == (1, 0)


def test_troops_must_leave_ecs_and_provinces_without_a_base():
    position = round_on({MATANZAS: Stack(2), VILLAS: Stack(1, 0, 1), SANTIAGO: Stack(0, 1)})
    assert "Done" not in offered(position, "Done")
    assert offered(position, "Done", "Move Troops from Matanzas") == ["Las Villas", "Santiago de Cuba"]
    police = ["Cigar EC", "Matanzas", "Las Villas", "Factory EC", "Sugar Cane EC"]
    assert offered(position, "Done", "Move Police from Santiago de Cuba") == police


def test_troops_with_nowhere_to_go_go_to_havana():
    assert played(round_on({CIGAR: Stack(2)})).spaces[HAVANA].troops == 2


def test_reset():
    stacks = {PINAR: Stack(m26_active=1, closed_casinos=1, terror=2), CIGAR: Stack(sabotage=True)}
    turn = played(
        round_on(stacks, momentum="MAP", capabilities="Morgan", ineligible="DR", ineligible_next="Govt")
    )
    assert (turn.spaces[PINAR], turn.spaces[CIGAR]) == (Stack(m26_underground=1, open_casinos=1), Stack())
    assert turn.capabilities
    assert not (turn.momentum or turn.ineligible or turn.ineligible_next or turn.game_over)


def test_the_fourth_round_ends_the_game_before_redeploy():
    turn = played(round_on({MATANZAS: Stack(2, terror=1)}, propaganda_played=3))
    assert (turn.game_over, turn.spaces[MATANZAS], turn.resources[GOVT]) == ("final", Stack(2, terror=1), 8)


@pytest.mark.parametrize(("before", "ending"), [(1, None), (3, "final")])
def test_a_propaganda_straight_after_another_has_no_round(before, ending):
    turn = played(round_on(DR_AT_VICTORY, propaganda_played=before, previous_was_propaganda=True))
    assert (turn.game_over, turn.resources) == (ending, [0, 0, 0, 0])


@pytest.mark.parametrize(("players", "ending"), [([], "check"), (["DR", "Govt"], "check"), (["DR"], None)])
def test_a_victory_check_ends_the_game_except_for_a_lone_player(players, ending):
    assert played(round_on(DR_AT_VICTORY, players=players)).game_over == ending


@pytest.mark.parametrize(("paired", "ending"), [(["Govt", "Syndicate"], "check"), (["26July", "DR"], None)])
def test_a_pair_passes_a_check_only_together(paired, ending):
    # Only DR is at victory.
    position = round_on(DR_AT_VICTORY, players=["Govt", "26July", "DR", "Syndicate"], paired=paired)
    assert played(position).game_over == ending
