"""`cubalibre play`, driven by a script."""

import pytest
from click.testing import CliRunner
from game.sitting import left, on_card
from serving import CARD_13

from cubalibre.app import Game, dump, load, load_record
from cubalibre.app.cli import cli
from cubalibre.app.game.menus import Menu
from cubalibre.app.play.session import Session
from cubalibre.graph import Space
from cubalibre.model import Card, Faction, Move, Piece, Verb
from cubalibre.model.events.choices import Option
from cubalibre.model.moves import Counted

START = ("--from", "start.yaml", "--seed", "1")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dump(on_card(players=["26July"]), "start.yaml")
    return tmp_path


def play(*lines, options=START, status=0):
    typed = "".join(f"{line}\n" for line in lines)
    result = CliRunner().invoke(cli, ["play", "game.json", *options], typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def saved():
    return Game.open("game.json")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("2", [1]),
        ("rally", [0, 1, 2]),
        ("r sierra", [2]),
        ("CAMAGUEY", [0, 1]),
        ("cam c", [1]),
        ("4", []),
        ("-", []),
    ],
)
def test_an_option_is_found_by_number_or_by_the_beginnings_of_its_words(typed, found):
    labels = ["Rally in Camagüey Province", "Rally in Camagüey City", "Rally in Sierra Maestra"]
    assert Menu(labels).matches(typed) == found


def test_a_number_means_that_amount():
    def menu(*moves):
        return Menu([move.label for move in moves], moves)

    troop, police = Piece.TROOPS, Piece.POLICE
    assert menu(*(Move(Verb.COUNT, Counted(n, troop)) for n in range(3))).find("2") == 2
    assert menu(*(Move(Verb.RECRUIT, n) for n in (3, 2, 1)), Move(Verb.BASE)).keys == [3, 2, 1, 4]
    assert menu(*(Move(Verb.PIECES, (troop,) * n) for n in (2, 1, 0))).keys == [2, 1, 3]
    assert menu(Move(Verb.PIECES, (troop, troop)), Move(Verb.PIECES, (police,))).keys == [1, 2]
    two, one = (Option(Space.HAVANA, removes=(troop,) * n) for n in (2, 1))
    assert menu(Move(Verb.OPTION, two), Move(Verb.OPTION, one)).keys == [2, 1]
    assert menu(Move(Verb.OPTION, two), Move(Verb.OPTION, one._replace(space=Space.ORIENTE))).keys == [1, 2]
    assert Menu(["Pay 3", "Pay 2"]).keys == [1, 2]  # words alone are no amounts


def test_a_new_game_is_set_up_by_prompts():
    play("Castro", "m26, dr", "one", "real", "", "", "yes", "yes", "no", options=())
    game = saved()
    assert game.position.players == {Faction.M26, Faction.DR}
    assert game.position.paired == game.position.players
    assert game.position.sudden_propaganda
    assert game.question.kind == "card"


def test_a_pair_is_among_the_players():
    play(options=("--paired", "26July,DR", "--players", "Govt"))
    assert saved().position.paired == {Faction.M26, Faction.DR}
    assert saved().position.players == {Faction.M26, Faction.DR, Faction.GOVT}


def test_input_that_ends_during_set_up_leaves_no_file(folder):
    assert "No game was started" in play("Govt", options=()).stdout
    assert not (folder / "game.json").exists()


def test_a_game_resumes_in_the_middle_of_a_turn():
    play("ral", "orie")
    resumed = play("done", options=("--players", "Govt")).stdout
    assert "keeps its own options" in resumed
    assert resumed.count("Place 1 Underground 26July Guerrilla in Oriente") == 1
    assert saved().history()[-1].summary == "26July: Rally"


def test_a_damaged_file_is_bad_input(folder):
    (folder / "game.json").write_text("{")
    assert "game.json" in play(status=2).stderr
    assert (folder / "game.json").read_text() == "{"


def test_a_slip_is_explained_and_the_question_stands():
    slips = [
        "xyzzy",
        "99",
        "back",
        "undo",
        "redo",
        "goto 7",
        "goto",
        "why",
        "why not",
        "history x",
        "auto",
        "h",
    ]
    slips += [
        "adjust Aid: 99",
        "enter Atlantis: +1 Police",
        "export record",
        "export deck",
        "show deck",
        "\x1b[2J",
    ]
    slips += ["export position game.json", "export position no/such/folder.yaml", "undo ²", "²", "[bold]"]
    result = play(*slips)
    assert len(result.stderr.splitlines()) == len(slips)
    assert "\x1b" not in result.output
    assert "'[bold]'" in result.stderr
    assert saved().revision == 0


def test_the_looking_commands_change_nothing():
    play("pass", "")
    revision = saved().revision
    commands = [
        "?",
        "show",
        "sh cards",
        "why",
        "why not Assault",
        "why 1",
        "prev",
        "history",
        "history 2",
        "export",
    ]
    result = play(*commands, "quit", "")
    assert not result.stderr
    for expected in (
        "goto N",
        "Total Support",
        "Played: none",
        "(8.1)",
        "No face-down card is used",
        "to_act: DR",
    ):
        assert expected in result.stdout
    assert saved().revision == revision


def test_a_player_shifts_its_cash_while_a_bot_waits():
    held = {"Sierra Maestra": {"m26_active": 1, "cash": [Piece.M26_ACTIVE]}}
    dump(on_card(players=["26July"], spaces=held), "start.yaml")
    assert "2) First shift or give 26July's Cash" in play("pass", "shift").stdout
    game = saved()
    assert game.position["Sierra Maestra"].cash == (Piece.M26_UNDERGROUND,)
    assert (game.history()[-1].kind, game.question.kind, game.question.faction) == (
        "gift",
        "go",
        Faction.GOVT,
    )
    assert game.record().turns[0].left == game.position


def test_undo_lists_how_to_put_the_table_back():
    screen = play("rally", "oriente", "done", "", "undo 2").stdout.split("> undo 2")[1]
    assert "Undone: 26July: Rally" in screen
    assert "Remove 1 Underground 26July Guerrilla from Oriente" in screen
    assert saved().position.to_act is Faction.M26


def test_a_players_changes_are_judged_and_kept():
    screen = play("enter", "Oriente: +1 26July Guerrilla", "26July Resources: 9", "", "").stdout
    assert "Allowed" in screen
    assert saved().position.first_eligible_did == "op"


@pytest.mark.parametrize(
    ("taken", "turns", "kept"),
    [("keep", 2, True), ("nearest", 2, False), ("bot", 2, False), ("drop", 1, False)],
)
def test_a_bots_turn_by_hand_is_kept_or_replaced(taken, turns, kept):
    # Govt has 15 Resources and things to do, so its chart never Passes here.
    assert "Refused" in play("pass", "enter pass", taken).stdout
    game = saved()
    assert len(game.history()) == turns + 1
    assert (Faction.GOVT in game.position.passed) == kept


def test_a_bots_turn_has_its_bound_brief_and_proof(folder):
    dump(load(CARD_13).replace(first_eligible_did="op"), "13.yaml")
    typed = ("", "why 1", "why 1 brief", "export proof 1 my proof", "export proof 1 game.json", "why 0 brief")
    result = play(*typed, options=("--from", "13.yaml", "--deck", "real"))
    said = " ".join(result.stdout.split())
    assert said.count("Govt takes Garrison: Havana lacks Govt Control") == 2  # as it plays, and in the brief
    assert said.count("would take 12 cubes, and 11 can come") == 2
    assert (folder / "my proof" / "01-garrison-1-ecs-covered.lp").exists()
    assert "give the name of a folder" in result.stderr
    assert "no turn that today's bots would play" in result.stderr


def test_adjust_and_export():
    play("adjust Aid: 3; Havana: +1 Police", "pass", "export pos now.json", "export record my game.yaml")
    assert (load("now.json").aid, load("now.json")["Havana"].police) == (3, 5)
    assert load_record("my game.yaml").turns[0].passed
    play("adjust Aid: 4", "export position now.json", "no")
    assert load("now.json").aid == 3


def test_a_card_is_named_by_any_of_its_words():
    play("menoyo", "1", options=("--players", "none", "--deck", "real"))
    assert (saved().position.card, saved().position.next_card) == (
        Card.ELOY_GUTIERREZ_MENOYO,
        Card.ARMORED_CARS,
    )


def test_auto_plays_the_bots_to_the_end():
    assert "The game is over" in play("auto", options=("--players", "none", "--short", "--seed", "4")).stdout
    assert saved().result


def test_an_amount_keeps_to_its_own_piece_and_any_name_of_a_space_serves():
    assert Menu(["2 Troops, 1 Police", "1 Troop, 2 Police"]).matches("2 police") == [1]
    assert Menu(["Rally in Santiago de Cuba", "Rally in Sierra Maestra"]).matches("rally SM") == [1]
    assert Menu(["Event, unshaded", "Event, shaded"]).matches("shaded event") == [1]


@pytest.mark.parametrize("typed", ["sh", "p", "u", "r", "e", "p; done"])
def test_what_could_be_a_command_or_a_move_is_neither(typed):
    dump(on_card("Fangio", players=["26July"]), "start.yaml")
    assert "could be the command" in play(typed).stderr
    assert saved().revision == 0


def test_more_letters_settle_it():
    dump(on_card("Fangio", players=["26July"]), "start.yaml")
    result = play("sho", "ra oriente", "bac", "und", "pa")
    assert result.stderr == "" and "Total Support 16" in result.stdout
    assert saved().history()[-1].summary == "26July: Pass"


@pytest.mark.parametrize(
    ("lines", "rescued"),
    [
        ([], "game-rescued.json"),
        (["quit", "start.yaml", "mine.json"], "mine.json"),
        (["done", "save", "quit"], "game-rescued.json"),
        (["quit", "drop"], None),
    ],
)
def test_the_only_good_copy_is_not_dropped(folder, monkeypatch, lines, rescued):
    answer = Session.answer

    def damaging(*arguments):
        is_finished = answer(*arguments)
        if saved().board["Oriente"].m26_underground:
            (folder / "game.json").write_text("{")
        return is_finished

    monkeypatch.setattr(Session, "answer", damaging)
    result = play("rally oriente", *lines)
    assert "saved in game.json" not in result.stdout and (folder / "game.json").read_text() == "{"
    assert {file.name for file in folder.glob("[!.]*.json")} == {"game.json", rescued or "game.json"}
    assert not rescued or Game.open(rescued).board["Oriente"].m26_underground == 1


def test_export_replaces_no_other_game(folder):
    Game.create("other.json")
    kept = (folder / "other.json").read_bytes()
    assert "holds a saved game" in play("export position other.json", "yes").stderr
    assert (folder / "other.json").read_bytes() == kept


def test_the_list_lasts_until_it_is_ticked_or_played_past():
    real = ("--players", "26July", "--deck", "real", "--seed", "1")
    screen = play("armored", "guant", "", "pass", "", "tick 2", "coup", options=real).stdout
    assert screen.count("Flip 1 DR Guerrilla Active in Havana") == 1
    assert left(saved())[:2] == [
        "Flip 1 DR Guerrilla Active in Havana",
        "Shift Havana from Active Support to Passive Support",
    ]
    assert "2. Place 1 Terror in Havana (done)" in play("undo 2").stdout
    assert left(saved())[0] == "Remove 1 Terror from Havana"
    assert "Set Total Support to 16" in play("did").stdout
    assert "in step" in play("tick", "table").stdout


def test_a_turn_with_caveats_can_be_checked_as_what_was_meant():
    said = play("enter 1 26July La Habana -> Oriente; 26July Resources: -1", "check", "march", "drop").stdout
    assert "Allowed, with caveats" in said and "Caveat: 26July takes" in said
    assert "Not legal as March: Oriente is too far from La Habana" in " ".join(said.split())


def test_a_turn_that_is_entered_and_dropped_is_taken_back_and_kept():
    play("enter Oriente: +1 26July Guerrilla; 26July Resources: -1", "drop")
    assert left(saved())[0] == "Remove 1 Underground 26July Guerrilla from Oriente"
    assert "Place 1 Underground 26July Guerrilla in Oriente" in play("enter").stdout


def test_an_entry_is_amended_by_its_answers_or_its_changes():
    out = play(
        "rally oriente; done", "", "amend 1", "answer", "rally matanzas; done", "history matanzas"
    ).stdout
    assert "Played again, to the end: 1 later entry" in out
    assert "Matanzas: +1 Underground 26July Guerrilla" in out
    play("undo", "amend 1 pass", options=())
    assert saved().history()[1].did == "pass"
