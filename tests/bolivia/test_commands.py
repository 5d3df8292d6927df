import json
import re
import shlex
import subprocess
import sys
from fractions import Fraction as F
from pathlib import Path

import pytest
from click.testing import CliRunner

from cubalibre.app.cli.bolivia import bolivia
from cubalibre.app.cli.bolivia_report import percent
from cubalibre.bolivia.rulings import RULINGS
from cubalibre.model.errors import InputError

DOCS = (Path(__file__).parents[2] / "docs" / "bolivia.md").read_text(encoding="utf-8")


def invoke(line):
    return CliRunner().invoke(bolivia, shlex.split(line), catch_exceptions=False)


def run(line):
    result = invoke(line)
    assert result.exit_code == 0, result.output
    return result.stdout


def data(line):
    return json.loads(run(f"{line} --json"))


def test_reinforce_both_sides():
    answer = data("reinforce --last-turn unit --success 2 --tcg-sites 2 --waiting 8 --dice 2")
    assert answer["guerrillas"]["probability"] == "1/3"
    assert answer["bolivians"] == {
        "tcg_sites": 2,
        "limit": 6,
        "entering": 6,
        "held_back": 2,
        "turns_needed": 2,
    }
    assert answer["resolution"]["units"] == 1
    assert "1 free unit" in run("reinforce --last-turn none")


def test_leave_rolls_in_the_advised_order_unless_told_to_keep_it():
    # The 3 can't get past a 3 on the first try, but can on the second, with a 1.
    assert data("leave -b 5,3 -g 3 --dice 1,3")["resolution"]["out"] == ["SF1"]
    kept = data("leave -b 5,3 -g 3 --keep-order --dice 3,1,6")
    assert [unit["probability"] for unit in kept["order"]] == ["1/3", "1/6"]
    assert (kept["resolution"]["out"], kept["resolution"]["unused_dice"]) == (["SF2"], [6])


def test_leave_into_a_free_province():
    assert "No roll is needed" in run("leave -b 1 -g 6 --into-free-province")
    assert data("leave -b 1,1 -g none --seed 1")["resolution"]["out"] == ["SF1", "SF2"]


def test_combat_with_given_dice():
    # G1 sets its ambush (1) and hits (2) the 4. Che fails to escape (3), and the free shot misses (4).
    # In the round the 3 hits (3) G1, and both guerrillas miss (5, 3).
    answer = data("combat -b 4,3 -g Che:4,2 --choose che=escape,ambush --dice 1,2,3,4,3,5,3")["resolution"]
    assert [roll["success"] for roll in answer["rolls"]] == [True, True, False, False, True, False, False]
    assert (answer["attackers_lost"], answer["defenders_lost"], answer["escaped"]) == (["SF1"], ["G1"], [])


def test_combat_results_by_unit_with_guerrillas_attacking():
    # The 6 always removes the TCG unit, which hits back with 1/3.
    answer = data("combat -g Che:6 -b TCG:2 --attacker guerrillas --by-unit")
    assert answer["choices"] == {"TCG1": "stand"}
    assert answer["results"] == [
        {"attackers_lost": [], "defenders_lost": ["TCG1"], "escaped": [], "probability": "2/3"},
        {"attackers_lost": ["Che"], "defenders_lost": ["TCG1"], "escaped": [], "probability": "1/3"},
    ]


def test_combat_states_its_assumptions_and_can_list_every_result():
    line = "combat -b 4x3 -g 4x3 --choose stand"
    assert "Assumed: a unit hits on a modified die at or under its combat factor" in run(line)
    # 0 to 4 lost on each side is 25 results, of which 12 are shown. No hits at all is (1/2)^8.
    assert "13 rarer results" in run(line)
    assert re.search(r"^  0 +0 +0 +0.4% +1/256$", run(f"{line} --all"), re.MULTILINE)


def test_a_fresh_seed_is_shown_and_repeats_the_roll():
    first = data("combat -b 3x3 -g 3x3 --roll")
    assert data(f"combat -b 3x3 -g 3x3 --seed {first['resolution']['seed']}") == first


def test_the_seed_takes_over_when_given_dice_run_out():
    rolls = data("leave -b 3x4 -g 2 --dice 6 --seed 0")["resolution"]["rolls"]
    assert (rolls[0]["die"], len(rolls)) == (6, 3)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("reinforce", "give --last-turn"),
        ("reinforce --last-turn unit", "add --success"),
        ("reinforce --last-turn none --turns 2", "add --success"),
        ("reinforce --success 2", "add --last-turn"),
        ("reinforce --waiting 2", "add --tcg-sites"),
        ("leave -b none -g 2", "no Special Forces"),
        ("leave -b x -g 2,y", "(?s)bolivians: .*'x'.*guerrillas: .*'y'"),
        ("leave -b 4 -g 2 --dice 7", "from 1 to 6"),
        ("leave -b 4 -g 2 --dice ''", "none are given"),
        ("leave -b 4,4 -g 2 --dice 1", r"next is for \"SF2 \(4\) tries to leave"),
        ("leave -b 4 -g 2 --ruling try-modifier=both", r"try-modifier=die\|needed"),
        ("leave -b 4 -g 2 --ruling try-modifier=die --ruling try-modifier=needed", "two readings"),
        ("combat -b 4 -g none", "at least one unit on each side"),
        ("combat -b 4 -g 9x2", "limit of 8"),
        ("combat -b 13x4 -g 2", "limit of 12"),
        ("combat -b Che:4 -g Che:2", "both sides have"),
        ("combat -b 4 -g 2 --protect Che", "not one of the units: use G1, SF1"),
        ("combat -b 4 -g 2 --choose G1=hide", r"stand\|ambush\|escape"),
    ],
)
def test_bad_input_is_refused(line, complaint):
    with pytest.raises(InputError, match=complaint):
        invoke(line)


@pytest.mark.parametrize("line", ["combat -b 4 -g 2 --rounds 11", "reinforce --success 7", "leave -b 4"])
def test_bad_usage_exits_with_2(line):
    result = invoke(line)
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_doubt_is_never_rounded_to_a_certainty():
    chances = [F(0), F(1, 10**6), 1 - F(1, 10**6), F(1)]
    assert list(map(percent, chances)) == ["0%", "<0.1%", ">99.9%", "100%"]


def test_or_tools_and_the_other_game_are_not_loaded_with_the_rules():
    code = "import sys, cubalibre.bolivia.leave, cubalibre.bolivia.advice; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not re.search(r"ortools|cubalibre\.(?!bolivia)", loaded)


def test_the_manual_is_true_to_the_commands():
    examples = re.findall(r"^\$ cubalibre bolivia (.*)\n((?:(?!\$ |```).*\n)*)", DOCS, re.MULTILINE)
    assert examples
    for line, shown in examples:
        assert run(line).startswith(shown.removesuffix("...\n"))
    assert all(f"`{word}`" in DOCS for ruling in RULINGS for word in (ruling.name, *ruling.readings))


def test_the_bolivians_stay_to_get_che_where_they_would_run_from_the_exchange():
    # Standing, SF1 hits Che on a 1. After a failed escape (4/6) it must survive his free shot (1/6) to fire.
    fight = "combat -b 1 -g Che:5 --attacker guerrillas"
    assert data(fight)["choices"] == {"SF1": "escape"}
    hunt, guard = data(f"{fight} --aim che"), data(f"{fight} --protect Che")
    assert hunt["choices"] == guard["choices"] == {"SF1": "stand"}
    assert hunt["alternatives"] == {"SF1": {"stand": "1/6", "escape": "1/54"}}
    assert (hunt["score"], guard["score"]) == ("1/6", "5/6")
    assert "Best choices for Che's removal: 16.7%" in run(f"{fight} --aim che")
    assert "their best against Che's survival: 83.3%" in " ".join(run(f"{fight} --protect Che").split())


def test_the_hunt_for_a_defending_che_meets_his_best_choice():
    fight = "combat -b 5,5 -g Che:2 --mountains"
    hunt, guard = data(f"{fight} --aim che"), data(f"{fight} --protect Che")
    assert hunt["choices"] == guard["choices"] and F(hunt["score"]) + F(guard["score"]) == 1


@pytest.mark.parametrize("rest", ["-g 3", "-g Che:3,2 --protect G1"])
def test_the_aim_of_che_needs_him_and_no_other_prize(rest):
    with pytest.raises(InputError, match="--aim che"):
        invoke(f"combat -b 3 {rest} --aim che")
