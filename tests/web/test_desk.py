"""Ask and Check: their requests, and their screens in Chromium."""

import base64
import json
from dataclasses import fields, replace

import pytest
from playwright.sync_api import expect
from serving import CARD_13, User

from cubalibre.app import load, load_case, loads
from cubalibre.app.files import from_data, load_played, to_data
from cubalibre.app.web.api import Api
from cubalibre.app.web.entering import Typed
from cubalibre.model import Position
from cubalibre.solver import Case, outcomes

CASES = CARD_13.parents[1] / "tests" / "cases"
KIDNAP = CASES / "rules" / "allowed" / "broke-stops-before-free-ec.yaml"
MANIFESTO = CASES / "allowed" / "playbook-05-dr-event.yaml"  # the player places first, then ties are drawn
RALLY = """
before: {setup: standard, players: [26July], card: El Che}
after: {Oriente: +1 26July Guerrilla, 26July Resources: -1, first_eligible_did: %s}
"""


def post(request, **body):
    reply = Api(None, "hybrid").reply(request, json.dumps(body).encode())
    assert reply.status == 200, reply.text
    return json.loads(reply.text)


def read(content):
    loaded = post("read", content=base64.b64encode(content).decode())
    return {"position": loaded["position"], "changes": "\n".join(loaded["changes"])}


def kept(user):
    return from_data(user.page.evaluate("JSON.parse(localStorage.cubalibre).position"))


def to_do(user):
    return user.panel.locator(".todo").all_inner_texts()


def test_check_judges_the_very_case_that_verify_does():
    paths = [path for path in CASES.rglob("*.yaml") if isinstance(load_played(path), Case)]
    assert len(paths) > 70
    for path in paths:
        assert Typed(**read(path.read_bytes())).case() == replace(load_case(path), source="", note=""), path


@pytest.mark.parametrize(
    "stated",
    [
        "first_eligible_did: null, passed: [], previous_was_propaganda: false, game_over: null",
        "card: S.I.M., next_card: S.I.M., played_cards: [Fangio, Propaganda], propaganda_played: 2",
        "eligible: [DR], to_act: DR, first_eligible: 26July, game_over: check",
        "ineligible_next: [Govt], eligible_next: [DR], available: {troops: 1}",
    ],
)
def test_the_turn_order_that_a_case_states_survives_loading_and_tapping(stated, tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text(f"before: {{setup: standard, card: El Che}}\nafter: {{aid: 3, {stated}}}")
    sent, case = read(path.read_bytes()), load_case(path)
    assert Typed(**sent).case() == case
    board = post("change", **sent, is_turn=True)["position"]
    sent["changes"] = post("change", **sent, is_turn=True, tapped=board | {"aid": 4})["changes"]
    assert Typed(**sent).case() == replace(case, after=case.after.evolve(aid=4))


def test_a_draw_is_kept_by_just_the_rulings_that_allow_it():
    position = load(CARD_13)
    switched = position.replace(rulings={"garrison-shortfall": "population"})
    allowed = [outcome.after.spaces for outcome in outcomes(switched)]
    verdicts = []
    for outcome in outcomes(position):
        board = to_data(outcome.after)
        turn = post("decide", position=to_data(switched), keep=board)
        verdicts.append(outcome.after.spaces in allowed)
        assert (turn["after"]["spaces"] == board["spaces"]) == verdicts[-1] == (not turn["lost"])
        # And on the way back, whatever the seed would draw.
        assert post("decide", position=to_data(position), keep=board)["after"]["spaces"] == board["spaces"]
    assert set(verdicts) == {True, False}


def test_every_piece_that_turns_over_has_a_line_that_flips_it():
    pieces = [piece for piece in post("catalogue")["spaces"]["Oriente"]["pieces"] if piece["flip"]]
    assert len(pieces) == 8
    for one, other in (
        pair for two in zip(pieces[::2], pieces[1::2], strict=True) for pair in (two, two[::-1])
    ):
        position = {"spaces": {"Oriente": {one["key"]: 1, other["key"]: 1}}}
        flipped = post("change", position=position, changes=f"Oriente: {one['flip'].replace('N', '1')}")
        assert flipped["position"]["spaces"]["Oriente"] == {"support": "Neutral", other["key"]: 2}


def test_a_rally_recorded_as_an_event_is_refused(user):
    user.open("/#check")
    for did, word in ("event", "Refused"), ("op", "Allowed"):
        user.paste(RALLY % did)
        user.tap("Enter the turn", "Check it")
        expect(user.panel.get_by_role("heading", level=2)).to_have_text(word)
        user.tap("Edit", "The board before")


def test_a_draw_and_a_choice_stay_until_another_is_asked_for(user):
    user.open("/")
    user.load(MANIFESTO)
    user.tap("Decide")
    choice = user.panel.get_by_role("combobox").first
    choice.select_option(index=2)
    user.wait()
    chosen, first = choice.input_value(), to_do(user)
    user.tap("Draw again")
    drawn = to_do(user)
    assert drawn != first and choice.input_value() == chosen
    user.tap("Ties and odds", "Next outcome")
    expect(user.panel.locator("section", has_text="Players' choices")).to_contain_text(chosen)
    user.reload()
    assert to_do(user) == drawn
    user.tap("Edit", "Rulings")
    user.sheet.get_by_role("group", name="garrison-donors").locator("[aria-pressed=false]").first.tap()
    user.tap("Done", "Decide")
    assert to_do(user) == drawn and choice.input_value() == chosen


def test_a_real_die_is_tapped_or_typed(user):
    user.open("/")
    user.load(KIDNAP)
    user.tap("Decide", "5")
    # The Terror took 26July's last Resource, and Kidnap takes the roll from Govt's 15 (4.3.3).
    assert from_data(user.page.evaluate("JSON.parse(localStorage.cubalibre).draw.board")).resources[:2] == (
        10,
        5,
    )
    user.page.keyboard.press("2")
    user.wait()
    user.reload()
    expect(user.button("Draw again")).to_be_disabled()
    user.tap("Carry on from here")
    assert kept(user).resources[:2] == (13, 2)


def test_every_field_of_a_position_has_a_control(user):
    def tick(title, name):
        user.sheet.get_by_role("group", name=title, exact=True).get_by_role("button", name=name).tap()

    user.open("/")
    user.tap("Tracks", "More Aid", "More DR Resources", "More Propaganda played", "Fewer Available Police")
    user.tap("26July and DR", "Sudden Propaganda", "The card before was Propaganda")
    for label, value in {
        "Card": "Coup",
        "Next card": "Fangio",
        "To act": "DR",
        "1st Eligible took": "op",
        "Has acted on this card": "Govt",
        "US Alliance": "Reluctant",
        "Add a card played": "El Che",
        "The game is": "check",
    }.items():
        user.sheet.get_by_label(label, exact=True).select_option(value)
    tick("Ineligible", "26July")
    tick("Passed on this card", "Syndicate")
    tick("Ineligible through the next card", "Govt")
    tick("Staying Eligible for the next card", "DR")
    tick("Capabilities", "Morgan")
    tick("Momentum", "MAP")
    user.tap("Done", "Rulings")
    user.sheet.locator("[aria-pressed=false]").first.tap()
    user.tap("Done")
    user.panel.get_by_label("Typed lines").fill("Oriente: AO, 3 DR\nCigar: sabotage")
    user.tap("Enter")
    position, standard = kept(user), Position.standard()
    assert [f.name for f in fields(Position) if getattr(position, f.name) == getattr(standard, f.name)] == []
    # What "Carry on from here" can leave behind is in plain view.
    user.panel.get_by_role("button", name="The card before was Propaganda").tap()
    user.pick("The game is", "")
    assert kept(user) == position.evolve(previous_was_propaganda=False, game_over=None)


def test_an_old_tab_never_overwrites_newer_work(user):
    awake, asleep = User(user.page.context.new_page()), User(user.page.context.new_page())
    asleep.page.add_init_script(
        "for (const type of ['storage', 'focus']) addEventListener(type, (e) => e.stopImmediatePropagation())"
    )
    for tab in awake, asleep, user:
        tab.open("/")
    user.load(CARD_13)
    expect(awake.panel.get_by_label("Card", exact=True)).to_have_value("Santo Trafficante Jr")
    asleep.pick("To act", "DR")
    expect(asleep.page.locator("#side").get_by_role("alert")).to_contain_text("nothing was done")
    assert kept(user) == load(CARD_13)
    asleep.pick("Next card", "Fangio")
    assert kept(user) == load(CARD_13).replace(next_card="Fangio")


def test_leaving_a_field_loses_no_click_and_no_typing(user):
    user.open("/#check")
    user.tap("Tracks")
    aid = user.sheet.get_by_label("Aid", exact=True)
    aid.fill("20")
    user.button("More DR Resources").click(delay=200)
    user.wait()
    assert (kept(user).aid, kept(user).resources[2]) == (20, 6)
    # The answer to one field arrives while the next is half typed.
    held = []
    user.page.route("**/api/board", lambda route: held.append(route), times=1)
    with user.page.expect_request("**/api/board"):
        aid.fill("7")
        user.sheet.get_by_label("Govt Resources", exact=True).click()
    user.page.keyboard.type("2")
    held[0].continue_()
    user.wait()
    user.page.keyboard.type("1")
    user.tap("Done", "Enter the turn")
    assert (kept(user).aid, kept(user).resources[0]) == (7, 21)
    user.page.get_by_label("Changes").fill("Aid: 9")
    user.space("Oriente").click(delay=200)
    expect(user.sheet).to_be_visible()


def test_card_13_is_set_up_in_half_of_106_taps(user):
    user.open("/")
    user.page.evaluate("() => { window.taps = 0; addEventListener('click', () => taps++) }")
    catalogue, target = post("catalogue"), load(CARD_13)
    user.tap_space("Pinar del Río")
    for name, facts in catalogue["spaces"].items():
        old, new = (data["spaces"].get(name, {}) for data in (catalogue["standard"], to_data(target)))
        labels = {piece["key"]: piece["label"] for piece in facts["pieces"]} | {"terror": "Terror"}
        taps = [f"{new.get(key, 0)} {labels[key]}" for key in labels if old.get(key) != new.get(key)]
        taps += [f"{count} Cash on {labels[key]}" for key, count in new.get("cash", {}).items()]
        if name == "Havana":  # by now there are 18 Troops of 15, until Havana gives some up
            expect(user.panel.get_by_role("status")).to_contain_text("18 Troops on the map")
        part = user.panel.locator(f'section[aria-label="{name}"]')
        if old.get("support") != new.get("support"):
            part.get_by_text(new["support"], exact=True).dispatch_event("click")
        for label in taps:
            part.locator(f'[aria-label="{label}"]').dispatch_event("click")  # far cheaper than a touch
    user.wait()
    assert kept(user).spaces == target.spaces
    assert user.page.evaluate("taps") <= 106 // 2
    expect(user.button("Decide")).to_be_in_viewport()


def test_a_sweep_is_entered_by_moving_and_flipping(user):
    start = "{setup: standard, players: [Govt], to_act: Govt, Havana: +1 Cash on Troops}"
    user.open("/#check")
    user.paste(start)
    user.tap("Enter the turn")
    user.tap_space("Havana")
    user.tap("Move 6 Troops", "To La Habana", "Done")
    user.tap_space("La Habana")
    user.tap("Flip 1 Underground 26July Guerrillas", "Done", "Tracks", *["Fewer Govt Resources"] * 2, "Done")
    user.tap("Check it")
    expect(user.panel.get_by_role("heading", level=2)).to_have_text("Allowed")  # 3.2.3
    user.tap("Carry on from here")
    moved = loads("La Habana: PS, 6 Troops, 1 Cash on Troops, 1 Active 26July, 1 Casino")
    assert kept(user)["La Habana"] == moved["La Habana"]


def test_what_to_do_now_is_in_view_at_every_size(user):
    def in_view():
        """Of the lines to tick off, how many show whole."""
        return user.panel.evaluate("""panel => [...panel.querySelectorAll('.todo')]
            .filter(line => line.getBoundingClientRect().bottom <= innerHeight).length""")

    def at_every_size(on_a_phone):
        for width, height, least in (390, 844, on_a_phone), (820, 1180, 12), (1400, 900, 12):
            user.page.set_viewport_size({"width": width, "height": height})
            assert in_view() >= min(least, len(to_do(user))) > 0, width

    user.open("/")
    user.load(CARD_13)
    user.tap("Decide")
    at_every_size(on_a_phone=6)
    user.open("/#check")
    user.load(CASES / "refused" / "playbook-07-troops-uneven.yaml")
    user.tap("Enter the turn", "Check it")
    at_every_size(on_a_phone=2)
