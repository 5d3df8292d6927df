"""Files as people type them: each reads as its clean twin, or gets one message that names the cause."""

import random
import re
import textwrap
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import positions

from cubalibre.app import loads
from cubalibre.app.cli import cli
from cubalibre.app.files import apply_after, loads_played, tree
from cubalibre.app.views.account import decision_data
from cubalibre.graph import Space
from cubalibre.model import Card, Faction, InputError, Piece, Position, Stack
from cubalibre.model.changes import describe
from cubalibre.solver import decide

STANDARD = Position.standard()
FACTIONS = [
    ["Govt", "gov", "Government"],
    ["M26", "26July", "26J", "July 26"],
    ["DR", "Directorio"],
    ["Syn", "Syndicate"],
]
LEVELS = {
    2: ["AS", "active support"],
    1: ["PS", "Passive Support"],
    0: ["N", "neutral"],
    -1: ["PO", "passive opp"],
    -2: ["AO", "Act Opp", "active opposition"],
}
SPACES = {
    "Pinar del Río": "Pinar",
    "Sierra Maestra": "SM",
    "Santiago de Cuba": "Santiago",
    "Las Villas": "LV",
    "Camagüey City": "Cam City",
    "Sugar Cane EC": "sugar",
}
NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]


def sample(name):
    return (Path(__file__).parent / "typed" / f"{name}.yaml").read_text(encoding="utf-8")


def read(text):
    return loads_played(text) if re.search(r"(?m)^before:", text) else loads(text)


def faults(text):
    with pytest.raises(InputError) as caught:
        read(text)
    return caught.value.faults


class Typist:
    """Types a position in a random mix of forms."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def any(self, *forms):
        return self.rng.choice(forms)

    def number(self, count):
        return self.any(str(count), str(count), *NUMBERS[count : count + 1])

    def faction(self, faction):
        return self.any(*FACTIONS[faction])

    def card(self, card):
        word = max(card.label.split(), key=len)
        is_its_own = sum(word in other.label for other in Card) == 1
        return self.any(
            card.label, f"#{card.value}", f"#{card.value} {card}", word if is_its_own else card.value
        )

    def listed(self, names):
        *others, last = [*map(str, names)] or ["none"]
        joined = f"{', '.join(others)}{self.any(', ', ' and ', ' & ')}{last}" if others else last
        return self.any(joined, f"[{', '.join([*others, last])}]")

    def two_sided(self, name, usual, turned, state):
        if turned and self.any(True, False):
            return [f"{self.number(usual + turned)} {name} ({self.number(turned)} {state})"]
        turned_ones = self.any(f"{state} {name}", f"{name} {state}")
        return [f"{self.number(usual)} {name}"] * bool(usual) + [f"{turned} {turned_ones}"] * bool(turned)

    def items(self, space, stack):
        items = [] if space.is_ec else [self.any(*LEVELS[stack.support])]
        for count, name in (stack.troops, "Troops"), (stack.police, "Police"):
            items += [self.any(f"{count}{name[0]}", f"{self.number(count)} {name.lower()}")] * bool(count)
        for faction in list(Faction)[1:]:
            name = self.faction(faction) + self.any("", " guerrillas", " guerillas")
            items += self.two_sided(name, stack[3 * faction], stack[3 * faction + 1], "active")
        for faction in list(Faction)[:3]:
            items += [f"{stack[3 * faction + 2]} {self.faction(faction)} bases"] * bool(
                stack[3 * faction + 2]
            )
        items += self.two_sided("casinos", stack.open_casinos, stack.closed_casinos, "closed")
        items += [f"{stack.terror} terror"] * bool(stack.terror) + ["sabotage"] * stack.sabotage
        items += [f"{stack.cash.count(carrier)} cash on {carrier}" for carrier in set(stack.cash)]
        self.rng.shuffle(items)
        return self.any(", ", "; ", " and ").join(items) or "empty"

    def position(self, position):
        resources = [(self.faction(f), position.resources[f]) for f in Faction]
        cards = {"card": position.card, "Next card": position.next_card}
        lines = [
            self.any("to_act: {}", "{} to act", "Faction: {}").format(self.faction(position.to_act)),
            f"players: {self.listed(map(self.faction, position.players))}",
            *(f"{key}: {self.card(card)}" for key, card in cards.items()),
            f"capabilities: {self.listed(map(self.card, position.capabilities))}",
            f"Momentum: {self.listed(map(self.card, position.momentum))}",
            f"propaganda played: {self.number(position.propaganda_played)}",
            self.any("aid: {}", "Aid {}", "aid:{}").format(self.number(position.aid)),
            self.any("US Alliance: {}", "alliance {}").format(position.us_alliance),
            self.any(
                "resources: " + ", ".join(f"{name} {amount}" for name, amount in resources),
                "Resources: " + ", ".join(f"{name}: {amount}" for name, amount in resources),
                "\n".join(f"{name} Resources: {amount}" for name, amount in resources),
            ),
        ]
        spaces = [
            self.any(space.label, SPACES.get(space.label, space.label.upper()))
            + f": {self.items(space, position[space])}"
            for space in Space
        ]
        cut = self.rng.randint(0, len(spaces))
        lines += [*spaces[:cut], "\n  ".join(["spaces:", *spaces[cut:]])]
        self.rng.shuffle(lines)
        return "\n".join(lines)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(positions(cards=True), st.integers(0, 2**32))
def test_any_mix_of_forms_reads_as_its_clean_twin(position, seed):
    assert loads(Typist(seed).position(position)) == position


@pytest.mark.parametrize(
    ("text", "twin"),
    [
        (sample("card-hash-name"), {"to_act": "26July", "card": 13}),
        (sample("eligible-prefix"), {"card": "Coup", "ineligible": ["Govt", "26July"]}),
        (
            sample("plus-track"),
            {"to_act": "Govt", "aid": 19, "resources": {"Govt": 18}, "spaces": {"Havana": {"troops": 7}}},
        ),
        ("setup: standard\ncard:\n  #13\nnext: Smith # 40", {"card": 13, "next_card": 40}),
        ("setup: standard\ncapabilities:\n- #13 El Che\n- Morgan, #22", {"capabilities": [13, 28, 22]}),
        (
            "setup: standard\nplayed cards: #1 #2 and Bayo\ncard: Coup #1 of mine",
            {"played_cards": [1, 2, 17], "card": 9},
        ),
        (
            "setup: standard\nplayers: all\npropaganda_played: +1",
            {"players": list(Faction), "propaganda_played": 1},
        ),
        ("setup: standard\nAlliance: Reluctant, Aid: 8", {"us_alliance": "Reluctant", "aid": 8}),
        ("setup: standard\nplayers: all but DR and Syn", {"players": ["Govt", "26July"]}),
        (
            "setup: standard\nto act: DR\npassed: Govt\neligible: Syn",
            {"to_act": "DR", "passed": "Govt", "ineligible": "M26"},
        ),
    ],
    ids=lambda value: "",
)
def test_over_the_set_up(text, twin):
    assert loads(text) == STANDARD.replace(**twin)


@pytest.mark.parametrize(
    ("text", "twin"),
    [
        ("Havana (AS): 5T", "Havana: AS, 5T"),
        ("spaces:\n  Oriente (Neutral): 2 DR", "Oriente: Neutral, 2 DR"),
        ("Havana: remove all DR", "Havana: -2 DR"),
        ("Remove all cubes from Havana", "Havana: -6 Troops, -4 Police"),
        ("SM: remove all 26July Guerrillas and 1 26July Base", "SM: -2 26July, -1 26July Base"),
        ("Havana: replace all Police with 1 26July", "Havana: -4 Police, +1 26July"),
    ],
)
def test_a_level_in_brackets_and_removing_all(text, twin):
    assert loads(f"setup: standard\n{text}") == loads(f"setup: standard\n{twin}") != STANDARD


def test_a_forum_post():
    (fault,) = faults(sample("forum-post"))
    assert fault.startswith("line 5, Oriente: 'base' is ambiguous")
    position = loads(sample("top-level-spaces"))
    assert loads(sample("forum-post").replace("1 base", "1 M26 base")) == position
    assert position["Oriente"] == Stack(m26_underground=2, m26_active=1, m26_bases=1, support=-1)


def test_shorthand():
    assert [fault[:26] for fault in faults(sample("shorthand"))] == [
        "line 10, spaces: 'Camaguey",
        "line 14, spaces: unknown s",
    ]
    position = loads(sample("shorthand").replace("Camaguey", "Camaguey Prov").replace("Textile", "Factory"))
    assert position.resources == (18, 7, 4, 12)
    assert position["Pinar"].cash == (Piece.SYNDICATE_UNDERGROUND,)
    assert position["Havana"] == Stack(5, 4, dr_underground=3, open_casinos=1, support=2)
    assert position["Sierra"] == Stack(m26_underground=4, m26_bases=2, support=-2)


def test_verbs_in_after():
    case = read(sample("verbs-in-after"))
    assert describe(case.before, case.after) == [
        "Havana: -3 Underground DR Guerrillas, +3 Active DR Guerrillas",
        "Las Villas: -2 Underground DR Guerrillas, +2 Active DR Guerrillas",
        "Govt Resources: 18 -> 9",
    ]


@pytest.mark.parametrize(
    ("text", "line", "meanings"),
    [
        (sample("level-lost"), 4, ["Active Opposition, 3 26July", "Neutral, 3 26July", "+3 26July"]),
        (sample("pieces-lost"), 7, ["Passive Opposition -> Neutral", "Neutral, empty"]),
        (sample("unsigned-line"), 18, ["Flip 3 DR Guerrillas Active", "+3 Active DR"]),
        ("setup: standard\nHavana: Terror", 2, ["+1 Terror", "Active Support, 1 Terror, no pieces"]),
        ("setup: standard\nSierra: empty", 2, ["Active Opposition, empty", "Neutral, empty"]),
        (
            "setup: standard\nSierra: {support: Neutral}",
            2,
            ["Active Opposition -> Neutral", "Neutral, empty"],
        ),
        (
            "setup: standard\nSantiago: 1 Active M26",
            2,
            ["Flip 1 26July Guerrilla Active", "+1 Active 26July"],
        ),
    ],
    ids=lambda value: "",
)
def test_a_doubtful_space_gets_a_line_that_reads_for_each_meaning(text, line, meanings):
    (fault,) = faults(text)
    offered = re.findall(r"`(.*?)`", fault)
    assert fault.startswith(f"line {line},") and len(offered) == len(meanings)
    lines, results = text.split("\n"), set()
    for one, meaning in zip(offered, meanings, strict=True):
        assert meaning in one
        lines[line - 1] = re.match(" *", lines[line - 1])[0] + one
        results.add(read("\n".join(lines)))
    assert len(results) == len(meanings)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (sample("minus-space"), "`- 2 Troops` is an item of a YAML list, and `-2 Troops` a change"),
        *((f"{key}: # something", "comment") for key in ("to_act", "card", "players", "Havana", "resources")),
        ("to_act:\n  # Govt\naid: 3", "comment"),
        *((f"{word}: 2", "unknown key") for word in ("in", "propaganda", "played", "game", "previous", "to")),
        ("players: 2", "unknown Faction"),
        ("aid: +4", "needs an earlier board"),
        ("momentum: -MAP", "needs an earlier board"),
        ("Havana: flip 2 DR", "needs an earlier board"),
        ("eligible: DR\nineligible: DR", "name it once"),
        ("setup: standard\nHavana: AS - 5 troops", "may be a sign"),
        ("setup: standard\nresources: Govt - 5", "may be a sign"),
        *((f"resources: {text}", "which number is which") for text in ("15/10/5/15", "15, 10, 5, 15")),
        ("Havana (AS): PS, 5T", "level of Support is repeated"),
        ("Havana: remove all DR", "needs an earlier board"),
        ("setup: standard\nremove all DR", "names no space"),
        ("setup: standard\nOriente: remove all DR", "finds none in Oriente"),
        ("setup: standard\nSM: remove all 26July", "may or may not take a Base"),
        ("setup: standard\nHavana: remove all DR, place 1 DR", "before or after"),
        ("setup: standard\nHavana: remove all Troops\n1 Troop LV -> Havana", "before or after"),
        ("Havana: 2 Syn w/ cash", "how much Cash"),
        ("Havana: 3 M26 (4 active)", "don't add up"),
        ("Havana: 3 Troops, DR Control", "make it Govt Control"),
        ("My game\ncard: Coup", "line 1: cannot read 'My game'"),
        ("before: {setup: standard}\nafter:\n  aid: 3\n  flip 3 DR in Havana", "line 4"),
        ("before: {Havana: '1 DR, 1 Active DR'}\nafter: {Havana: flip 1 DR}", "ambiguous which turns over"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_one_message_names_the_cause(text, words):
    (fault,) = faults(text)
    assert words in fault


@pytest.mark.parametrize("card", ["Coup", "Escapade", "Fat Butcher", "Propaganda"])
def test_all_that_decide_prints_is_an_after(card):
    text = f"{{setup: standard, card: {card}, next_card: MAP}}"
    printed = CliRunner().invoke(cli, ["decide", "-", "--engine", "hybrid"], text).stdout
    expected = decide(loads(text), engine="hybrid").after
    for opening in ("after:", "after: |"):
        case = loads_played(f"before: {text}\n{opening}\n{textwrap.indent(printed, '  ')}")
        assert describe(case.after, expected) == [] != describe(case.before, expected)


def test_a_whole_board_from_json_may_leave_a_space_only_its_level():
    before = loads("to_act: Govt\nHavana: 3 Troops\nOriente: Passive Opposition, 1 Active DR")
    decision = decide(before, special="Air Strike", engine="hybrid")
    after = decision_data(decision)["after"]
    assert after["spaces"]["Oriente"] == {"support": "Passive Opposition"}
    assert apply_after(before, after).spaces == decision.after.spaces


def test_the_json_after_a_propaganda_card_reads_back():
    before = STANDARD.replace(card="Coup", next_card="MAP", previous_was_propaganda=True, propaganda_played=1)
    before = decide(before, engine="hybrid").after
    after = decision_data(decide(before, engine="hybrid"))["after"]
    assert before.previous_was_propaganda and not apply_after(before, after).previous_was_propaganda


def test_a_record_past_its_limit_of_turns():
    with pytest.raises(InputError, match="over 500 turns"):
        loads_played({"start": {"setup": "standard"}, "turns": [{"card": "Propaganda"}] * 501})


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is only one loader")
@pytest.mark.parametrize(
    "text", ["{b: why?}", "[why ? not, ?]", "{a: # why?\n}", "a: b?\n? c\nd e", "a:\n  b\n  c"]
)
def test_both_loaders_read_alike(text, monkeypatch):
    by_c = tree.parse(text)
    monkeypatch.setattr(tree, "_LOADER", yaml.BaseLoader)
    assert tree.parse(text) == by_c
