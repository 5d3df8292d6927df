"""The one list: a table that does only what it says ends as the game's board."""

import io
import random
import re
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from game.sitting import Kept, answer, left, on_card, solo
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from rich.console import Console
from strategies import random_position

from cubalibre.app import Game, loads
from cubalibre.app.files import apply_after
from cubalibre.app.views.acts import board_acts, order_acts, tally_acts
from cubalibre.app.views.cells import all_cells, board_cells
from cubalibre.app.views.decision import decision_view
from cubalibre.app.views.facts import goal_words, margin_source
from cubalibre.graph import Space
from cubalibre.model import Faction, InputError, Position
from cubalibre.model.changes import TOTAL_NAMES, control_words, differences
from cubalibre.model.language import Flip, Level, Located, Route, Track, read_line
from cubalibre.model.language.kinds import other_side, pieces_in
from cubalibre.model.language.markers import Lasting, read_marker
from cubalibre.solver import decide

DID = {"op": "1st Op Only", "op+special": "1st Op + Special Activity", "event": "1st Event"}


def tallies(board):
    control = {str(space): control_words(board.control(space)) for space in Space if not space.is_ec}
    return control | {TOTAL_NAMES[faction]: str(board.total(faction)) for faction in Faction}


def pieces(board):
    held = {name: getattr(board, name.lower().replace(" ", "_")) for name in ("Aid", "US Alliance")}
    held |= dict(zip(Faction, board.resources, strict=True))
    held |= {(field, card): 1 for field in ("capabilities", "momentum") for card in getattr(board, field)}
    for space, stack in zip(Space, board.spaces, strict=True):
        held |= {(space, key, False): n for key, n in stack._asdict().items() if key != "cash"}
        held |= {(space, piece.key, True): stack.cash.count(piece) for piece in stack.cash}
    return {key: n for key, n in held.items() if n}


def order(board):
    boxes = dict.fromkeys(Faction, "Eligible") | dict.fromkeys(
        board.ineligible | board.ineligible_next, "Ineligible"
    )
    boxes |= dict.fromkeys(board.passed, "Pass")
    if board.first_eligible:
        boxes[board.first_eligible] = DID[board.first_eligible_did]
    cards = {"the current card": str(board.card or "none"), "the next card": str(board.next_card or "none")}
    return cards | {f"{faction}'s cylinder": box for faction, box in boxes.items()}


class RealTable:
    """Someone who reads only a line's words, and fails if they cannot be carried out."""

    def __init__(self, board):
        self.held, self.markers = pieces(board), tallies(board) | order(board)

    def add(self, key, number):
        self.held[key] = self.held.get(key, 0) + number
        assert self.held[key] >= 0, key

    def put(self, key, old, new):
        assert self.held.get(key, 0) == old, key
        self.held[key] = new

    def do(self, text):
        name, value = re.fullmatch(r"(?:Set (.+?) to (.+))?.*", text).groups()
        if name in self.markers:
            if name == "the current card" and self.markers["the next card"] == value:
                self.markers["the next card"] = "none"
            self.markers[name] = value
            return
        match read_marker(text) or read_line(text)[0]:
            case Lasting(field, card, begins):
                self.put((field, card), not begins, begins)
            case Track(name, amount):
                self.put(name, amount.old, amount.number)
            case Route(what, origin, destination):
                self.add((origin, *what.kinds, what.cash), -what.number)
                self.add((destination, *what.kinds, what.cash), what.number)
            case Located(space, Level(new, old=old)):
                self.put((space, "support", False), old, new)
            case Located(space, Flip(kinds, number)):
                (piece,) = pieces_in(kinds)
                self.add((space, piece.key, False), -number)
                self.add((space, other_side(piece).key, False), number)
                if not self.held[space, piece.key, False]:
                    self.add((space, other_side(piece).key, True), self.held.pop((space, piece.key, True), 0))
            case Located(space, count):
                self.add((space, *count.kinds, count.cash), count.number)

    def check(self, board):
        assert {key: n for key, n in self.held.items() if n} == pieces(board)
        assert self.markers == tallies(board) | order(board)


ENTRIES = st.sampled_from(
    ["Oriente: +1 DR", "Matanzas: +1 26July; Aid: +1", "1 Police Havana -> Cigar", "Aid: 3"]
)


REFUSED = SimpleNamespace(allowed=False)  # a verdict would take most of the time, and bears on no list


class Playing(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 99),
        real_deck=st.booleans(),
        player=st.sampled_from(Faction),
        cards=st.sampled_from([("El Che", "Coup"), ("Coup", "Propaganda"), ("Propaganda", "Raúl")]),
    )
    def start(self, seed, real_deck, player, cards):
        start = apply_after(on_card(*cards), "Havana: +1 Cash on Police, +1 Cash on DR, +1 Terror")
        self.kept = Kept()
        self.game = solo(self.kept, start, players=[player], seed=seed, real_deck=real_deck)
        self.table = RealTable(self.game.board)

    @precondition(lambda self: self.game.question)
    @rule(picks=st.lists(st.integers(0, 12), min_size=1, max_size=4))
    def answer(self, picks):
        for pick in picks:
            if question := self.game.question:
                pick %= len(question.options)
                if question.kind == "card":
                    place = "the next card" if self.game.position.card else "the current card"
                    self.table.markers[place] = question.options[pick]
                self.game.answer(pick)

    @rule(pick=st.integers(0, 30), everything=st.booleans())
    def tick(self, pick, everything):
        lines = [line for section in self.game.to_do for line in section.lines if not line.done]
        if lines:
            self.game.tick(None if everything else [lines[pick % len(lines)].number])
            still = left(self.game)
            assert len(still) < len(lines) and not (everything and still)
            for line in reversed(lines[:]):
                if still and line.text == still[-1]:
                    lines.remove(line)
                    still.pop()
            assert not still, "the other lines stay as they were"
            for line in lines:
                self.table.do(line.text)

    @rule(how=st.sampled_from(["back", "undo", "redo"]))
    def step(self, how):
        if how in self.game.can:
            getattr(self.game, how)()

    @rule(number=st.integers(0, 30))
    def go_to(self, number):
        self.game.go_to(number % len(self.game.history(undone=True)))

    @precondition(lambda self: "enter" in self.game.can)
    @rule(changes=ENTRIES, then=st.sampled_from(["cancel", "keep", "another"]))
    def by_hand(self, changes, then):
        try:
            board = apply_after(self.game.position, changes)
        except InputError:  # no such piece is left
            return
        self.table.held, self.table.markers = pieces(board), self.table.markers | tallies(board)
        self.game.keep_draft(changes)
        if then != "cancel":
            kept = changes if then == "keep" else "Aid: 49"
            with patch("cubalibre.app.game.by_hand.judge", return_value=REFUSED):
                self.game.enter(kept, "op", keep=True, on_table=then == "keep")
        if then == "keep":
            assert {section.title for section in self.game.to_do} <= {"Cylinders and cards"}

    @rule(terror=st.integers(1, 2), on_table=st.booleans())
    def adjust(self, terror, on_table):
        if on_table:
            self.table.held[Space.MATANZAS, "terror", False] = self.game.board["Matanzas"].terror + terror
        self.game.adjust(f"Matanzas: +{terror} Terror", on_table=on_table)

    @rule()
    def reopen(self):
        listed, draft = self.game.to_do, self.game.draft
        self.game = Game.open(self.kept)
        assert (self.game.to_do, self.game.draft) == (listed, draft)

    @invariant()
    def the_list_leads_to_the_board(self):
        table = RealTable(Position())
        table.held, table.markers = dict(self.table.held), dict(self.table.markers)
        for text in left(self.game):
            table.do(text)
        table.check(self.game.board)


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(
    derandomize=True,
    max_examples=20,
    stateful_step_count=15,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def test_the_lines_between_any_two_boards_can_be_typed_back():
    rng = random.Random(1)
    for _ in range(8):
        old, new = (random_position(rng).evolve(out_of_reach=Position().out_of_reach) for _ in range(2))
        acts = board_acts(board_cells(old), board_cells(new)) + tally_acts(all_cells(old), all_cells(new))
        assert {act.text.split()[0] for act in acts} <= {"Move", "Place", "Remove", "Flip", "Shift", "Set"}
        assert not differences(apply_after(old, "\n".join(act.text for act in acts)), new)


def test_the_lines_for_cards_and_cylinders_can_be_typed_back():
    game = solo(players=[])
    for _ in range(4):
        entry = game.answer(0)
        acts = order_acts(all_cells(entry.before), all_cells(entry.after))
        assert order(apply_after(entry.before, "\n".join(act.text for act in acts))) == order(entry.after)


def test_a_tick_takes_with_it_what_it_rests_on_and_can_be_undone():
    game = solo(start=on_card("Propaganda", "Coup"), players=[])
    game.answer(0)
    earned, spent = (
        line for section in game.to_do for line in section.lines if "Govt Resources" in line.text
    )
    whole = left(game)
    game.tick([spent.number])
    assert set(whole) - set(left(game)) == {earned.text, spent.text}
    game.tick([earned.number], done=False)
    assert left(game) == whole


def test_lines_that_an_undo_dropped_can_be_owned_up_to():
    game = solo()
    answer(game, "Rally", "Oriente", "Done")
    game.undo()
    assert game.unticked and not game.to_do
    game.tick_dropped()
    assert left(game) == [
        "Remove 1 Underground 26July Guerrilla from Oriente",
        "Set 26July Resources from 9 to 10",
        "Set Oriente to Uncontrolled",
        "Set 26July's cylinder to Eligible",
    ]


def test_a_round_goes_by_phase_though_a_player_stops_it():
    game = solo(start=on_card("Propaganda", "Coup", spaces={"Sierra Maestra": {"terror": 1}}))  # to Agitate
    game.answer(0)
    told = {section.title: section for section in game.to_do}
    assert told["Victory check (6.1)"].notes == ("Nobody passes it.",)
    # Aid 15, and ECs of 3, 3 and 2 (6.2.1); the Skim from Havana's Casino adds 2 (6.2.3).
    assert "Govt earns 23: 15 for Aid and 8 for the unSabotaged ECs." in told["Resources (6.2)"].notes
    assert told["Resources (6.2)"].lines[0].text == "Set Govt Resources from 15 to 40"
    game.tick()
    game.answer("Done")
    assert [section.title for section in game.to_do][:3] == ["Support (6.3)", "Redeploy (6.4)", "Reset (6.5)"]
    assert not any("Govt Resources" in text for text in left(game))


@pytest.mark.parametrize("real_deck", [False, True])
def test_a_card_on_which_nobody_is_eligible_is_in_the_history(real_deck):
    game = solo(start=on_card(ineligible_next=["Govt", "DR", "Syndicate"]), real_deck=real_deck)
    answer(game, "Rally", "Oriente", "Done", *["Raúl"] * real_deck)
    told = [line for entry in game.history() for line in entry.passed_over]
    assert told == ["On Coup nobody is Eligible, so it is passed over (2.3.7)"]


@pytest.mark.parametrize(
    ("faction", "operation", "costs"),
    [
        (
            "Govt",
            "Train",
            {"Place cubes in Havana": 2, "Civic Action in Santiago de Cuba": 6},
        ),  # 3.2.1, 6.3.2
        ("26July", "March", {"March to Oriente": 1, "March to Cigar EC": 0}),  # 3.3.2
        ("Syndicate", "Construct", {"Build a Casino in Havana": 5}),  # 3.3.5
    ],
)
def test_a_menu_has_each_spaces_cost(faction, operation, costs):
    game = solo(start=on_card(to_act=faction), players=[faction])
    game.answer(operation)
    assert costs.items() <= dict(zip(game.question.options, game.question.costs, strict=True)).items()


def test_the_standings_tell_the_whole_condition():
    board = loads("setup: standard\nSyndicate Resources: 2")  # 7.2, 7.3
    assert goal_words(board, Faction.GOVT) == [
        "Total Support 16 of 19: 3 short",
        "Active Support in every City: not in Camagüey City or Santiago de Cuba",
    ]
    assert goal_words(board, Faction.SYNDICATE) == [
        "Open Casinos 3 of 8: 5 short",
        "Resources 2 of 31: 29 short",
    ]
    assert margin_source(board, Faction.SYNDICATE) == "from Resources"
    assert margin_source(board.replace(resources={"Syndicate": 40}), Faction.SYNDICATE) == "from Casinos"


def test_a_round_as_decide_prints_it_can_be_pasted_back():
    held = "Havana: +2 Cash on Police, +1 Terror\nCigar EC: +1 Active DR\nmomentum: [MAP]"
    decision = decide(apply_after(on_card("Propaganda"), held), engine="hybrid")
    screen = Console(file=io.StringIO())
    screen.print(decision_view(decision), crop=False)
    printed = screen.file.getvalue()
    assert "Cigar EC is Sabotaged" in printed and "Govt turns in 2 Cash" in printed
    assert not differences(apply_after(decision.before, printed), decision.after)
