"""Position files, as people type and save them."""

import json
import re

import jsonschema
import pytest
from hypothesis import given, settings
from strategies import positions

from cubalibre.app import dump, dumps, load, loads
from cubalibre.app.files import json_schema, to_data
from cubalibre.app.files.opening import moment_in, reading_at
from cubalibre.model import Card, Faction, InputError, Piece, Pool, Position, Stack
from cubalibre.model.changes import contents
from cubalibre.model.pieces import LEVELS

TEXT = """\
players: [26July]
to_act: Govt
card: Raúl
aid: 10
resources: {Govt: 13, 26July: 5}
spaces:
  Camagüey City: {support: Passive Support, troops: 3}
  Oriente: 2 DR Guerrillas, 1 DR Base
"""
EXPECTED = Position().replace(
    players=["26July"],
    to_act="Govt",
    card=22,
    aid=10,
    resources={"Govt": 13, "26July": 5},
    spaces={"Camaguey City": Stack(support=1, troops=3), "Oriente": Stack(dr_underground=2, dr_bases=1)},
)
VALIDATOR = jsonschema.Draft202012Validator(json_schema())


def faults(source):
    with pytest.raises(InputError) as caught:
        loads(source)
    return caught.value.faults


@settings(derandomize=True, max_examples=60, deadline=None)
@given(positions(turn_order=True, partial=True))
def test_any_position_survives_each_form(position):
    assert loads(dumps(position)) == loads(dumps(position, "json")) == position
    data = to_data(position)
    VALIDATOR.validate(data)
    lines = {
        name: ", ".join([LEVELS[position[name].support], *contents(position[name])])
        for name in data["spaces"]
    }
    assert loads(data | {"spaces": lines}) == position


def test_every_field_is_written_and_in_the_schema():
    keys = {"available" if name == "out_of_reach" else name for name in Position.__dataclass_fields__}
    assert set(json_schema()["properties"]) == keys | {"format", "setup"}
    ended = Position(game_over="final", propaganda_played=4)
    assert loads(dumps(ended)) == ended
    assert not VALIDATOR.is_valid({"spaces": {"Havana": {"troops": 16}}})


def test_output_leaves_out_zeros_but_always_gives_the_tracks():
    assert dumps(Position(aid=0, resources=(0, 1, 2, 3))) == (
        "us_alliance: Firm\naid: 0\nresources: {Govt: 0, 26July: 1, DR: 2, Syndicate: 3}\nspaces: {}\n"
    )


@pytest.mark.parametrize(
    "source",
    [
        *(
            TEXT.encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("  ", "\t").replace(": ", ":\t"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace("  Oriente", "\tOriente"),
        TEXT.upper(),
        "---\n" + TEXT + "---\n",
        "format: 1\n" + TEXT,
        f"```yaml\n{TEXT}```\n",
        dumps(EXPECTED, "json").replace("{", "{\n  // a comment: mine\n", 1),
        TEXT.replace("aid: 10", "aid: 010"),  # not octal 8
        TEXT.replace("aid: 10", "Aid: '10'").replace("to_act: Govt", "To-Act: government"),
        TEXT.replace("Raúl", "#22"),
        TEXT.replace("Raúl", "22 Raul"),
        TEXT.replace("[26July]", "M26").replace("resources", "res").replace("troops", "Troop"),
        TEXT.replace("2 DR Guerrillas, 1 DR Base", "“2 DR Guerrillas, 1 DR Base”"),
        TEXT.replace("2 DR Guerrillas, 1 DR Base", "[2 DR Guerrillas, 1 DR Base]"),
        TEXT.replace("2 DR Guerrillas, 1 DR Base", "{Directorio Guerrillas: 2, DR-Base: 1, terror: 0}"),
        json.dumps(to_data(EXPECTED), indent="\t"),
        re.sub(r'"(.*?)"', r"“\1”", dumps(EXPECTED, "json")),
    ],
    ids=lambda source: "",
)
def test_however_it_is_typed_or_saved(source):
    assert loads(source) == EXPECTED


@pytest.mark.parametrize(
    ("line", "stack"),
    [
        ("passive opp, 1 troop; 2 Police and 1 Govt Base", Stack(1, 2, 1, support=-1)),
        ("1 Active 26July, 2 26 July Guerrillas, 26July Base", Stack(0, 0, 0, 2, 1, 1)),
        ("2 DR Active Guerillas, 1 underground directorio", Stack(dr_underground=1, dr_active=2)),
        ("1 Casino, 1 Closed Casino, 2 Terror", Stack(open_casinos=1, closed_casinos=1, terror=2)),
        ("3 m26_underground, Terror", Stack(m26_underground=3, terror=1)),
        ("2 Cash on Syndicate, 1 Active Syn", Stack(syndicate_active=1, cash=(Piece.SYNDICATE_ACTIVE,) * 2)),
        ("1 Police, 1 Cash", Stack(police=1, cash=(Piece.POLICE,))),
        ("empty", Stack()),
    ],
)
def test_one_line_form(line, stack):
    assert loads(f"spaces:\n  Oriente: {line}")["Oriente"] == stack


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("spaces: {Camaguey: 1 Troop}", "Camagüey Province or Camagüey City"),
        ("spaces: {Havana: 2 Guerrillas}", "ambiguous"),
        ("spaces: {Havana: 1 Base}", "ambiguous"),
        ("spaces: {Havana: 3 Govt}", "ambiguous"),
        ("spaces: {Havana: {govt: 1}}", "troops or police or govt_bases"),
        ("spaces: {Havana: Active}", "Active Support or Active Opposition"),
        ("spaces: {Havana: Troops}", "how many"),
        ("spaces: {Havana: 1.5 Troops}", "cannot read"),
        ("spaces: {Havana: 3 Troops Police}", "commas"),
        ("spaces: {Havana: 1 Active Troop}", "cannot read"),
        ("spaces: {Havana: '1 DR, 1 Active DR, 1 Cash on DR'}", "ambiguous"),
        ("spaces: {Havana: '1 Troop, 2 Troops'}", "repeated"),
        ("spaces: {Havana: 1 Troop, HAVANA: 1 Police}", "Havana is repeated"),
        ("spaces: {Havana: {troops: -1}}", "negative"),
        ("spaces: {Havana: {troops: some}}", "not a whole number"),
        ("spaces: {Havana: 16 Troops}", "the game has 15"),
        ("spaces: {Cigar: 1 DR Base}", "EC cannot hold"),
        ("spaces: {Havana: 1 Cash on Police}", "no carrier"),
        ("spaces: {Havana: '1 Casino, 1 Cash on Casino'}", "cannot ride"),
        ("aid: 1:30", "not a whole number"),
        ("aid: 1\nAID: 2", "first on line 1"),
        ('{"aid": 1, "aid": 2}', "repeated"),
        ("aid:\n", "found nothing"),
        ("card: 1.3", "unknown card"),
        ("card: 13 Coup", "card 13 is El Che"),
        ("momentum: [Coup]", "not Momentum"),
        ("rulings: {assault-test: never}", "with-special, alone"),
        ("available: {troops: 16}", "0 to 15"),
        ("format: 2\nnovelty: 1", "newer"),
        ("# nothing\n", "empty"),
        ("- [aid]", "keys and values"),
        ("aid: 1\n---\naid: 2", "second document"),
        ("aid: 1\nresources: {Govt: 1\ncard: 3", "line 2: not valid YAML"),
        ("aid: !!python/object/apply:os.getcwd []", "tag"),
        ("aid: &a [*a]", "anchor"),
        ("[" * 500_000, "nested"),
        ("players: [" + "DR," * 300 + "]", "over 200 items"),
        ("#" * (2**20 + 1), "1 MB"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)), "aliases"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x81", "plain text"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_faults_name_their_cause(source, words):
    (fault,) = faults(source)
    assert words in fault


def test_all_faults_come_at_once_with_file_line_and_key(tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text(
        "aid: 50\ncrad: Coup\nspaces:\n  Havana:\n    trops: 1\n  Oriente: 2 DR Bases, 1 Govt Base\n"
    )
    with pytest.raises(InputError) as caught:
        load(path)
    assert [fault.removeprefix(f"{path}, ") for fault in caught.value.faults] == [
        "line 1, aid: 50 is off the track (1.8); use 0 to 49",
        "line 2: unknown key 'crad': did you mean card?",
        "line 5, spaces.Havana: unknown key 'trops': did you mean troops?",
        "line 6, spaces.Oriente: 3 Bases, but a space holds 2 (1.4.2); remove the extra",
    ]


def test_setup_is_replaced_space_by_space():
    position = loads("setup: standard\nspaces: {Havana: Neutral 1 Troop, Las Villas: -1 Troop}")
    assert position == Position.standard().replace(
        spaces={"Havana": Stack(troops=1), "Las Villas": Stack(troops=2)}
    )


def test_available_puts_the_rest_out_of_reach():
    position = loads("available: {Troops: 0, 26July Guerrillas: 3}\nspaces: {Havana: 4 Troops}")
    assert position.out_of_reach[Pool.TROOPS] == 15 - 4
    assert (position.available(Pool.M26_GUERRILLAS), position.available(Pool.POLICE)) == (3, 15)


def test_assumed_values_are_those_left_out():
    assert reading_at(moment_in(TEXT)).assumed == [
        "Govt is 1st Eligible",
        "US Alliance Firm",
        "DR Resources 5",
        "Syndicate Resources 15",
    ]
    reading = reading_at(moment_in("setup: standard\nplayers: []"), {"card": "Coup"})
    assert (reading.position.card, reading.assumed) == (Card.COUP, [])


def test_members_may_stand_in_a_mapping():
    assert loads({"players": {Faction.DR}, "card": Card.COUP}) == Position().replace(players="DR", card=9)


def test_dump_goes_by_suffix(tmp_path):
    dump(EXPECTED, tmp_path / "p.JSON")
    assert json.loads((tmp_path / "p.JSON").read_bytes())["card"] == "Raúl"
    assert load(tmp_path / "p.JSON") == EXPECTED
