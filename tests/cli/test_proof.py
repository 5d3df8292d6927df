import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from cubalibre.app.cli import cli

CARD_13 = str(Path(__file__).parents[2] / "examples" / "card-13.yaml")
FIRST = Path("proof/01-garrison-1-ecs-covered.lp")
INDEX = Path("proof/proof.json")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def decide(*args, file=CARD_13, stdin=None):
    return CliRunner().invoke(
        cli, ["decide", file, "--engine", "hybrid", *args], stdin, catch_exceptions=False
    )


def test_the_folder_holds_what_its_list_says():
    assert json.loads(decide("--proof", "proof", "--json").stdout)["operation"] == "Garrison"
    models = json.loads(INDEX.read_bytes())["models"]
    first = {"file": FIRST.name, "step": "Garrison 1", "objective": "ECs covered", "optimum": 2}
    assert models[0].items() >= first.items()
    assert {path.name for path in INDEX.parent.iterdir()} == {INDEX.name, *(m["file"] for m in models)}


def test_a_new_proof_clears_the_old_one_and_nothing_else():
    decide("--proof", "proof")
    Path("proof/copy.lp").write_bytes(FIRST.read_bytes())
    FIRST.write_text("my own notes")
    result = decide("--proof", "proof", file="-", stdin="setup: standard\nto_act: DR")  # a Rally
    assert "names no LP file" in result.stderr
    assert {path.name for path in INDEX.parent.iterdir()} == {INDEX.name, FIRST.name, "copy.lp"}


@pytest.mark.parametrize("path", [FIRST, INDEX])
@pytest.mark.parametrize("is_read_only", [False, True])
def test_only_force_replaces_another_kind_or_a_read_only_file(path, is_read_only):
    if is_read_only:
        decide("--proof", "proof")
        path.chmod(0o444)
    else:
        path.parent.mkdir()
        path.write_text("my own notes")
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    result = decide("--proof", "proof", "--svg", "turn.svg")
    assert (result.exit_code, result.stdout, "--force" in result.stderr) == (2, "", True)
    assert {file: file.read_bytes() for file in Path().rglob("*.*")} == before
    assert decide("--proof", "proof", "--force").exit_code == 0
    assert b"cubalibre proof" in path.read_bytes()


def test_no_other_option_replaces_a_proof():
    decide("--proof", "proof")
    assert "holds a proof's list" in decide("--out", str(INDEX)).stderr
    assert "names that file too" in decide("--proof", "proof", "--svg", str(FIRST), "--force").stderr


@pytest.mark.parametrize(
    "args", [[""], ["-"], [CARD_13], ["no/such/folder"], ["proof", "--all"], ["proof", "--out", "proof"]]
)
def test_a_proof_that_cannot_be_written_is_refused_first(args):
    result = decide("--proof", *args)
    assert (result.exit_code, result.stdout, list(Path().iterdir())) == (2, "", [])


def test_the_brief_is_all_that_is_printed():
    text = decide("--explain", "--brief", "--choose", "Havana gets").stdout
    assert len(text.splitlines()) <= 15
    assert max(map(len, text.splitlines())) <= 80
    said = ("Train achieves nothing", "12 cubes, and 11 can come", "by a draw", "garrison-shortfall")
    assert all(words in " ".join(text.split()) for words in said)
