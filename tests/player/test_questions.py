"""What a player is offered, and what its answers do."""

import pytest
from table import CIGAR, HAVANA, LA_HABANA, MATANZAS, PINAR, VILLAS, board, offered, played, under_way

from cubalibre.model import Card, Piece, Stack, sequence
from cubalibre.model.operation import Term
from cubalibre.model.pieces import DR, GOVT, M26, SYNDICATE

IDLE = "Select a space to no effect"
HIDDEN = Piece.M26_UNDERGROUND
LAUNDER = "Cash on Underground 26July Guerrilla in Pinar del Río"
PACT = "Pact of Caracas"
WITH_CASH = {PINAR: Stack(m26_underground=1, cash=(HIDDEN,))}


@pytest.mark.parametrize(
    ("did", "options"),
    [
        (None, ["Event, unshaded", "Event, shaded", "Rally", "March", "Terror"]),
        ("event", ["Rally", "March", "Terror"]),
        ("op", ["Limited Rally", "Limited March", "Limited Terror"]),
    ],
)
def test_the_turn_offers_what_the_sequence_and_the_board_allow(did, options):
    position = board(WITH_CASH, to_act="26July", card="Sinatra", first_eligible_did=did)
    assert offered(position) == ["Pass", *options, "Other..."]


def test_an_operation_cannot_end_before_it_has_a_space():
    position = board(to_act="DR")
    assert "Done" not in offered(position, "Rally")
    assert offered(position, "Rally", "Rally in Havana")[0] == "Done"


def test_options_name_their_spaces():
    question = played(board(to_act="DR"), "Rally").answerer.asked[1]
    assert dict(zip(question.labels, question.spaces, strict=True))["Rally in Havana"] is HAVANA


def test_a_limited_operation_has_a_special_activity_only_with_map():
    steps = ("Limited Train", "Place cubes in Havana", "1 Troop")
    position = board(to_act="Govt", first_eligible_did="op")
    assert offered(position, *steps) == ["Done", "Other..."]
    assert offered(position.replace(momentum="MAP"), *steps) == ["Done", "Transport", "Other..."]


def test_a_special_activity_can_pay_for_its_operation():
    position = board({VILLAS: Stack(dr_active=1, support=2)}, to_act="DR", resources={"DR": 0})
    assert offered(position, "Rally") == ["Subvert", "Other..."]
    turn = played(position, "Rally", "Subvert", "Rally in Las Villas", "Done")
    assert (turn.spaces[VILLAS], turn.resources[DR]) == (Stack(dr_underground=1, dr_active=1), 1)


def test_a_bribe_that_would_leave_nothing_to_rally_with_is_not_offered():
    position = board({HAVANA: Stack(1)}, to_act="Syndicate")
    assert "Bribe" in offered(position.replace(resources={"Syndicate": 4}), "Rally")
    assert "Bribe" not in offered(position.replace(resources={"Syndicate": 3}), "Rally")


def test_infiltrate_cannot_take_off_the_only_guerrilla_that_can_march():
    spaces = {PINAR: Stack(m26_underground=1), MATANZAS: Stack(1, m26_underground=14)}
    position = board(spaces, to_act="26July", resources={"26July": 0})  # so it can March only to an EC
    asked = ("March", "Infiltrate", "Replace it with a Guerrilla")
    in_pinar, in_matanzas = (f"Underground 26July Guerrilla in {space}" for space in spaces)
    assert offered(position, *asked)[1:] == [in_matanzas]
    assert offered(position.replace(resources={"26July": 1}), *asked)[1:] == [in_pinar, in_matanzas]


def test_a_kidnap_can_pay_for_its_terror():
    position = board({HAVANA: Stack(m26_underground=1)}, to_act="26July", resources={"26July": 0})
    turn = played(position, "Terror", "Kidnap", 4)
    assert (turn.spaces[HAVANA].terror, turn.resources[M26], turn.resources[GOVT]) == (1, 3, 11)


def test_air_strike_after_the_sweep_has_activated():
    position = board({HAVANA: Stack(2), LA_HABANA: Stack(m26_underground=1)}, to_act="Govt")
    steps = ("Sweep", "Move cubes to La Habana", "1 Troop", "Finish moving, and Activate in La Habana")
    turn = played(position, *steps, "Air Strike", "Done")
    assert (turn.spaces[LA_HABANA], turn.deed.special_activity) == (Stack(1), "Air Strike")


def test_a_sweep_or_garrison_leaves_a_faction_untargeted_only_on_request():
    mixed, spare = Stack(3, dr_underground=2, syndicate_underground=1), "Leave a Faction untargeted"
    position = board({HAVANA: mixed, CIGAR: mixed}, to_act="Govt")
    usual = played(position, "Sweep", "Sweep in Havana", "Done")
    assert (len(usual.answerer.asked), usual.spaces[HAVANA].active) == (3, 3)
    # A Faction that is targeted loses all that the cubes can find (3.1), so never 1 of DR's 2.
    dr, syndicate = "2 Underground DR Guerrillas", "1 Underground Syndicate Guerrilla"
    for space, steps in (HAVANA, ("Sweep", "Sweep in Havana", spare)), (CIGAR, ("Garrison", spare)):
        assert offered(position, *steps) == [f"{dr}, {syndicate}", dr, syndicate, "Nothing"]
        assert played(position, *steps, dr).spaces[space] == Stack(3, dr_active=2, syndicate_underground=1)


def test_a_player_who_sweeps_or_uses_reprisal_or_muscle_may_pick_a_bots_carrier():
    position = board({HAVANA: Stack(1, m26_underground=2, cash=(HIDDEN,))}, to_act="Govt", players="Govt")
    assert played(position, "Sweep", "Sweep in Havana", "Done", "1 Cash").spaces[HAVANA].cash == (
        Piece.M26_ACTIVE,
    )
    position = position.replace(spaces={HAVANA: {"troops": 3}})
    assert played(position, "Assault", "Reprisal", "1 Cash").spaces[LA_HABANA].cash == (HIDDEN,)
    position = board({VILLAS: Stack(2, cash=(Piece.TROOPS,))}, to_act="Syndicate", players="Syndicate")
    turn = played(position, "Rally", "Muscle", "Cigar EC", "No second cube", "1 Cash")
    assert turn.spaces[CIGAR] == Stack(1, cash=(Piece.TROOPS,))


def test_a_garrison_cannot_end_before_its_assault_has_been_offered():
    position = board({HAVANA: Stack(0, 1), CIGAR: Stack(m26_underground=2)}, to_act="Govt")
    moving = ("Garrison", "Move cubes to Cigar EC")
    assert "Done" not in offered(position, *moving)
    steps = (*moving, "Finish moving, and Activate on the ECs")
    assert offered(position, *steps)[:2] == ["Done", "Assault in Cigar EC"]
    assert played(position, *steps, "Done").spaces[CIGAR] == Stack(0, 1, 0, 1, 1)


@pytest.mark.parametrize(
    ("name", "useful", "empty"),
    [
        ("Train", ["Place cubes in Havana"], "Matanzas"),
        ("Sweep", ["Move cubes to La Habana", "Sweep in Havana"], "Matanzas"),
        ("Assault", ["Assault in Havana"], "Cigar EC"),
    ],
)
def test_spaces_where_nothing_would_happen_share_one_line(name, useful, empty):
    position = board({HAVANA: Stack(1, dr_underground=1, dr_active=1)}, to_act="Govt")
    options = offered(position, name)
    assert options[: len(useful)] == useful
    assert not any(empty in option for option in options)
    turn = played(position, name, IDLE, empty, "Done")
    assert (tuple(turn.spaces), turn.resources[GOVT]) == (position.spaces, 13)


def test_a_rally_offers_going_underground_where_someone_is_active():
    hidden, seen = (Stack(open_casinos=1, syndicate_active=active) for active in (0, 1))
    position = board({PINAR: hidden, HAVANA: seen}, to_act="Syndicate")
    assert "Turn all Guerrillas Underground" in offered(position, "Rally", "Rally in Havana")
    assert offered(position, "Rally", "Rally in Pinar del Río")[0] == "Done"
    assert played(position, "Rally", IDLE, "Done").spaces[PINAR] == hidden


def test_the_prompts_of_a_round_say_what_is_owed_and_why():
    asked = played(board({MATANZAS: Stack(1), HAVANA: Stack(0, 1)}, card="Propaganda")).answerer.asked
    assert [question.prompt for question in asked][:2] == [
        "Expat Backing, a free Rally in one space: what next?",
        "Redeploy (Troops must leave Matanzas): what next?",
    ]


@pytest.mark.parametrize(("answer", "carried"), [("0 Cash", ()), ("1 Cash", (HIDDEN,))])
def test_cash_may_go_with_movers(answer, carried):
    position = board({PINAR: Stack(m26_underground=2, cash=(HIDDEN,))}, to_act="26July")
    turn = played(position, "March", "March to Cigar EC", "1 Underground 26July Guerrilla", answer)
    assert turn.spaces[CIGAR].cash == carried


def test_launder_buys_a_free_limited_operation():
    steps = ("Rally", "Rally in Havana", "Done", LAUNDER, "Terror", "Terror in Havana")
    turn = played(board(WITH_CASH, to_act="26July"), *steps)
    assert (turn.spaces[HAVANA].terror, turn.spaces[PINAR].cash, turn.resources[M26]) == (1, (), 9)
    assert (turn.deed.operation, turn.deed.special_activity) == ("Rally", None)


def test_map_adds_a_special_activity_to_a_laundered_operation_and_it_is_free():
    spaces = {HAVANA: Stack(2, cash=(Piece.TROOPS,)), PINAR: Stack(m26_active=1)}
    train = ("Train", "Place cubes in Havana", "1 Troop", "Done", "Cash on Troop in Havana")
    turn = played(board(spaces, to_act="Govt", momentum="MAP"), *train, "Assault", "Air Strike")
    assert (turn.spaces[PINAR].m26_active, sequence.did(turn.deed)) == (0, "op")


def test_armored_cars_brings_troops_to_masferrers_assault():
    spaces = {HAVANA: Stack(2), PINAR: Stack(police=2, m26_underground=1)}
    position = board(spaces, to_act="Govt", momentum=["Armored Cars", "Rolando Masferrer"])
    sweep = ("Sweep", "Sweep in Pinar del Río", "Finish moving, and Activate in Pinar del Río")
    cars = ("Assault", "Pinar del Río", "Move cubes to Pinar del Río", "2 Troops")
    assert played(position, *sweep, *cars).spaces[PINAR] == Stack(2, 2)


def test_an_operation_that_cost_nothing_cannot_launder():
    turn = played(board(WITH_CASH, to_act="26July"), "March", "March to Cigar EC", "Done")
    assert len(turn.answerer.asked) == 3


@pytest.mark.parametrize(("players", "asked"), [(["DR", "26July"], True), (["DR"], False)])
def test_only_a_player_launders_for_another(players, asked):
    turn = played(board(WITH_CASH, to_act="DR", players=players), "Rally", "Rally in Havana", "Done")
    assert (LAUNDER in turn.answerer.asked[-1].labels) == asked


def test_with_none_available_a_piece_comes_off_the_map():
    position = board({PINAR: Stack(syndicate_underground=6)}, to_act="Syndicate")
    turn = played(position, "Rally", "Rally in Havana", "Underground Syndicate Guerrilla in Pinar del Río")
    assert (turn.spaces[PINAR].guerrillas, turn.spaces[HAVANA].guerrillas) == (5, 1)


def test_a_base_can_be_moved_by_building_it_anew():
    position = board({PINAR: Stack(govt_bases=2), VILLAS: Stack(2)}, to_act="Govt")
    turn = played(position, "Train", "Build a Base in Las Villas")
    assert (turn.spaces[PINAR], turn.spaces[VILLAS]) == (Stack(govt_bases=1), Stack(govt_bases=1))


def test_closing_a_casino_rules_out_a_pass():
    position = board({PINAR: Stack(open_casinos=1)}, to_act="Syndicate")
    assert "Pass" in offered(position, "Other...", "Back")
    assert "Pass" not in offered(position, "Other...", "Close an own Casino")


def test_two_bases_at_once_end_the_pact():
    position = board({PINAR: Stack(dr_bases=2)}, to_act="DR", capabilities=PACT)
    turn = played(position, "Other...", "End the Pact of Caracas")
    assert (turn.spaces[PINAR].dr_bases, turn.capabilities) == (0, set())
    assert played(position, "Other...", "Take an own piece off the map").capabilities == {
        Card.PACT_OF_CARACAS
    }


def test_a_gift_leaves_enough_for_the_operation():
    position, steps = board(to_act="DR", players="DR"), ("Rally", "Other...", "Give Resources", "Syndicate")
    assert offered(position, *steps)[-1] == "4 Resources"
    turn = played(position, *steps, "4 Resources")
    assert (turn.resources[DR], turn.resources[SYNDICATE]) == (0, 19)


@pytest.mark.parametrize(("capabilities", "may"), [([], False), ([PACT], True)])
@pytest.mark.parametrize("players", [[M26, DR], [M26, DR, GOVT]])
def test_one_players_rebels_deal_only_under_the_pact(players, capabilities, may):
    stacks = {PINAR: Stack(m26_underground=1, dr_active=1, cash=(HIDDEN,))}
    position = board(stacks, to_act="26July", players=players, paired=[M26, DR], capabilities=capabilities)
    assert ("DR" in offered(position, "Other...", "Give Resources")) == may
    assert ("Shift or give Cash" in offered(position, "Other...")) == may
    assert ("Ask DR for Resources" in offered(position, "Other...")) == may


def test_another_player_can_fund_an_operation():
    position = board(to_act="DR", resources={"DR": 0})
    turn = played(position, "Other...", "Ask Govt for Resources", "2 Resources", "Rally")
    assert (turn.resources[GOVT], turn.resources[DR]) == (13, 1)
    assert turn.answerer.asked[2].faction is GOVT


def test_a_granted_march_moves_someone_but_a_granted_rally_may_be_declined():
    for name, moved in (("March", 0), ("Rally", 1)):
        turn = under_way(f"DR {name}", {PINAR: Stack(dr_underground=1)}, limits={"free": True})
        turn.seats[DR].operate(turn)
        assert turn.spaces[PINAR].dr_underground == moved


def test_a_card_can_demand_every_space():
    limits = {"free": True, "only": frozenset({PINAR, MATANZAS}), "terms": frozenset({Term.EVERY_SPACE})}
    turn = under_way("DR Rally", limits=limits)
    turn.seats[DR].operate(turn)
    assert turn.op.chosen == {PINAR, MATANZAS}
