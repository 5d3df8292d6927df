"""`chart` and `card`, held against the printed charts and against what the bots do."""

import json

import pytest
from boards import board
from click.testing import CliRunner

from cubalibre.app.cli import cli
from cubalibre.model import Card, Faction, Position
from cubalibre.model.cards import EVENTS
from cubalibre.solver import card_of, chart_of, decide
from cubalibre.solver.flowchart.outline import is_diamond, parts_of, step_of
from cubalibre.solver.simulation.game import Game, Setup
from cubalibre.solver.steps.records import Allot, Diamond, Pick

CHARTS = {faction: chart_of(faction) for faction in Faction}


def steps_of(chart):
    boxes = [*chart["operations"], *chart["special_activities"]]
    return [*(step for box in boxes for step in box["steps"]), *chart["propaganda"]]


def in_order(some, whole):
    rest = iter(whole)
    return all(one in rest for one in some)


def key(step):
    return (step["rule"], step["name"], step["text"]) if isinstance(step, dict) else tuple(step[:3])


@pytest.fixture(scope="module")
def turns():
    return [turn for index in range(4) for turn in Game(Setup(2), index, logged=True)]


@pytest.mark.parametrize(
    ("faction", "diamonds", "otherwise", "arrows"),
    [
        ("Govt", "Assault Assault Sweep Train Garrison Assault", "Sweep", "Garrison Sweep Assault Pass"),
        ("26July", "Terror Rally Attack", "March", "Rally March Attack Pass"),
        ("DR", "Terror Rally Attack", "March", "Rally March Attack March"),
        ("Syndicate", "Rally March Construct", "Terror", "Pass Pass Terror Construct"),
    ],
)
def test_diamonds_and_arrows_are_those_of_the_printed_chart(faction, diamonds, otherwise, arrows):
    chart, wanted = chart_of(faction), diamonds.split()
    assert [one["yes"] for one in chart["diamonds"][-len(wanted) :]] == wanted
    assert chart["diamonds"][-1]["no"] == otherwise
    assert [box["if_none"] for box in chart["operations"]] == arrows.split()


@pytest.mark.parametrize("faction", Faction)
def test_no_step_is_left_out(faction):
    listed = set(map(key, steps_of(CHARTS[faction])))
    assert {key(step_of(part)) for part in parts_of(faction) if not is_diamond(part)} <= listed


def test_bots_ask_the_diamonds_in_the_order_shown_and_go_where_they_lead(turns):
    routed = 0
    for turn in turns:
        asked = [one for one in turn.log if isinstance(one, Diamond) and one.step.name != "Event?"]
        if turn.faction is None or not turn.deed.operation:
            continue
        shown = {one["name"]: one for one in CHARTS[turn.faction]["diamonds"]}
        names = [one.step.name for one in asked if one.step.name != "End the Pact?"]
        assert in_order(names, shown)
        assert all(
            name in names
            for name in list(shown)[1 : list(shown).index(names[-1])]
            if not shown[name]["proviso"]
        )
        last = next(one for one in asked if one.step.name == names[-1])
        box = shown[names[-1]]["yes" if last.answer else "no"]
        arrows = [
            one.step.name for one in turn.log if getattr(one, "step", None) and "if none" in one.step.name
        ]
        assert arrows[:1] == [f"{box}, if none"] if arrows else turn.deed.operation == box
        routed += 1
    assert routed > 100


def test_steps_run_in_the_order_shown_with_the_priorities_and_objectives_shown(turns):
    every = [step for chart in CHARTS.values() for step in steps_of(chart)]
    seen = set()
    for turn in turns:
        records = [one for one in turn.log if isinstance(one, Pick | Allot)]
        for record in records:
            if not (shown := [step for step in every if key(step) == key(record.step)]):
                assert record.step.rule in ("8.1.2", "8.4.4") or record.step.name == "Eulogio Cantillo"
            elif isinstance(record, Pick):
                lists = {
                    name: [one.name for one in getattr(record.priorities, name)]
                    for name in ("first_of", "then", "within")
                }
                assert any(lists.items() <= step.items() for step in shown)
            else:
                used = [one.name for level in record.allocation.levels for one in level]
                aims = shown[0]["objectives"]
                assert in_order(used, [aim["name"] for aim in aims])
                assert all(
                    aim["name"] in used for aim in aims if not (aim["proviso"] or "S.I.M." in aim["name"])
                )
                seen.add(record.step)
        if turn.deed and turn.deed.operation and Card.EL_CHE not in turn.capabilities:
            box = next(b for b in CHARTS[turn.faction]["operations"] if b["name"] == turn.deed.operation)
            order = list(map(key, box["steps"]))
            ran = [step for one in records if (step := key(one.step)) in order and "target" not in step[1]]
            assert in_order(dict.fromkeys(ran), order)
            assert turn.deed.special_activity in (None, "Assault", *box["special_activities"])
    assert len(seen) >= 10


def test_bots_play_the_side_that_the_card_shows(turns):
    played = [turn for turn in turns if turn.deed and turn.deed.event]
    for turn in played:
        bots = card_of(turn.start.card)["bots"]
        assert {bot["faction"]: bot["side"] for bot in bots}[str(turn.faction)] == turn.deed.event
    assert len(played) > 50


def test_a_bot_declines_for_the_reason_that_the_card_gives():
    reason = card_of("Coup")["bots"][0]["not_if"][0]
    assert reason == "the US Alliance is not Embargoed"
    assert reason in decide(board("Govt", card="Coup"), engine="hybrid").steps[0]["cause"]
    assert card_of("MAP")["bots"][0]["side"] is None
    assert decide(Position.standard().replace(card="MAP"), engine="hybrid").action == "operation"


def test_every_card_and_chart_prints_and_a_wrong_name_is_refused():
    def run(*words):
        return CliRunner().invoke(cli, words, catch_exceptions=False)

    for card in EVENTS:
        text = run("card", *card.label.split()).stdout
        assert f"#{int(card)} {card}" in text and all(
            side in text for side in card_of(card)["sides"].values()
        )
    assert "Propaganda Round" in run("card", "propaganda").stdout
    for faction, chart in CHARTS.items():
        text = run("chart", str(faction)).stdout
        assert all(
            step["text"] in text and all(line in text for line in step["then"]) for step in steps_of(chart)
        )
        assert json.loads(run("chart", str(faction), "--json").stdout) == chart
    assert run("card", "Bay of Pigs").exit_code == run("chart", "Batista's dog").exit_code == 2
