"""Shared links: their format, and opening one in the page."""

import json
import re
import string
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect
from serving import CARD_13, OPENING

from cubalibre.app.files import load, to_data
from cubalibre.app.web.link_words import WORDS
from cubalibre.app.web.links import MAX_LETTERS, MAX_UNPACKED, Shared, fragment_of, shared_in
from cubalibre.model.errors import InputError

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
POSITION = to_data(load(CARD_13))
LINK = fragment_of(Shared(position=POSITION))
# Links as version 1 made them. Never make this file again.
VERSION_1 = json.loads(Path(__file__).with_name("links-1.json").read_text("utf-8"))

faces, words = st.integers(1, 6), st.text('Aa1 ü→🎲"\\<#%\n\0', max_size=30)
anything_shared = st.builds(
    Shared,
    position=st.just(POSITION),
    result=st.none() | st.just(OPENING),
    choices=st.lists(words, max_size=3),
    rolls=st.lists(st.none() | faces, max_size=3),
    dice=st.lists(faces, max_size=3),
    ties=st.lists(st.tuples(words, words), max_size=3),
    draw=st.integers(0, 99),
    why_not=words,
    turn=st.none() | words,
)


def packed(text):
    """A link made as docs/links.md says, of any text."""
    packer = zlib.compressobj(zdict=WORDS)
    number, letters = int.from_bytes(packer.compress(text.encode()) + packer.flush()), ""
    while number:
        number, letters = number // 62, DIGITS[number % 62] + letters
    return f"#share/1/{letters}"


def post(client, request, status=200, **body):
    reply = client.post(f"/api/{request}", json=body)
    assert reply.status_code == status, reply.text
    return reply.json()


def replayed(client, link):
    shared = post(client, "link/read", link=link)
    asked = {key: shared[key] for key in ("position", "choices", "draw")}
    drawn = {key: shared[key] for key in ("dice", "ties")}
    return post(client, "decide", **asked, dice=shared["rolls"], drawn=drawn, keep=shared["result"])


@settings(max_examples=40)
@given(anything_shared)
def test_a_link_is_letters_and_digits_and_gives_back_what_it_was_given(shared):
    link = fragment_of(shared)
    assert re.fullmatch("#share/1/[0-9A-Za-z]+", link)
    assert shared_in(f"https://example.org/cuba/{link}") == shared


@settings(max_examples=60)
@given(st.integers(1, len(LINK) - 1), st.sampled_from(DIGITS))
def test_a_link_that_is_cut_or_changed_is_never_misread(place, letter):
    head, tail = LINK[:place], LINK[place + 1 :]
    for damaged in {head, head + tail, head + letter + tail, LINK + letter} - {LINK}:
        with pytest.raises(InputError, match=r"damaged or cut off|newer cubalibre"):
            shared_in(damaged)


@pytest.mark.parametrize("mark", ["\r\n", " ", "%20", "%E2%80%8B"])
def test_a_link_survives_a_broken_line_and_a_full_stop(mark):
    assert shared_in(f"{LINK[:70]}{mark}{LINK[70:]}).").position == POSITION


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        ("#share", "damaged or cut off"),
        ("#share/2/abc", "made by a newer cubalibre (link version 2)"),
        ("#share/1/" + "z" * (MAX_LETTERS + 1), "holds more than any"),
        ("#share/1/" + "z" * 100_000, "holds more than any"),
        (packed(" " * 20 * MAX_UNPACKED), "holds more than any"),
        (packed("[" * 50_000), "not one that cubalibre made"),
        (packed('{"position": {}, "dice": [7]}'), "dice.0"),
        (packed('{"position": {"aid": 99}}'), "because of what it holds"),
        (packed('{"position": {"setup": "standard"}, "turn": "Atlantis: 3T"}'), "Atlantis"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_is_refused_in_words(client, link, fault):
    assert fault in " ".join(post(client, "link/read", 422, link=link)["faults"])


def test_no_link_is_made_that_could_not_be_opened():
    for turn in "#" * MAX_UNPACKED, "#".join(str(number**7) for number in range(2000)):
        with pytest.raises(InputError, match="too much for a link"):
            fragment_of(Shared(position=POSITION, turn=turn))


def test_links_of_version_1_open_whole(client):
    for one in VERSION_1:
        assert shared_in(one["link"]) == Shared(**one["holds"])
        post(client, "link/read", link=one["link"])


def test_a_result_is_found_again_if_a_release_words_its_ties_anew(client):
    turns = [post(client, "decide", position=POSITION, outcome=outcome) for outcome in (0, 1)]
    for board in (turn["scene"]["position"] for turn in turns):
        link = post(client, "link/make", position=POSITION, result=board, ties=[["Old words", "Havana"]])
        assert replayed(client, link)["scene"]["position"] == board
    assert replayed(client, post(client, "link/make", position=POSITION, result=POSITION))["lost"]


def test_a_game_s_turns_are_shared_as_played_without_its_seed_or_deck(client):
    state = post(client, "game/new", name="Secret", players=[], seed=987654321)
    for _ in range(3):
        state = post(client, "game/answer", name="Secret", revision=state["revision"], option=0)
        scene = state["last"]["scene"]
        link = post(client, "game/link", name="Secret", number=state["last"]["number"])
        again = replayed(client, link)
        assert (again["table"], again["lost"]) == (state["last"]["table"], False)
        assert shared_in(link).position == scene["before"]  # which is what the table shows
        assert "987654321" not in shared_in(link).model_dump_json()


def test_a_reader_sees_what_was_shared_and_keeps_what_was_theirs(user, url):
    page, banner = user.page, user.page.locator("#visiting")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def go(link):
        """As when it is pasted into a tab that is open."""
        page.evaluate("link => new Promise(done => { onhashchange = done; location = link })", link)
        user.wait()

    user.open("/?token=secret")
    user.load(CARD_13)
    user.tap("Decide", "Ties and odds", "Next outcome")
    lines = user.panel.locator(".todos").first.inner_text()
    user.panel.get_by_label("Why not?").fill("Transport in Oriente")
    user.tap("Why not?", "Share this answer")
    expect(user.sheet).to_contain_text("Copied.")
    expect(user.sheet).to_contain_text("only on this computer")
    link = user.sheet.get_by_label("Link").input_value()
    assert link == page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{url}/#share/1/") and len(link) < 700
    own = page.evaluate("localStorage.cubalibre")

    go(link[link.index("#") :])
    expect(user.sheet).to_contain_text("so Transport is never tried")
    user.tap("Done")
    assert user.panel.locator(".todos").first.inner_text() == lines
    user.panel.get_by_role("checkbox").first.check()
    user.wait()
    user.reload()
    expect(user.panel.get_by_role("checkbox").first).to_be_checked()
    expect(banner).to_contain_text("A shared position")
    assert page.evaluate("localStorage.cubalibre") == own
    user.tap("Back to mine")
    assert user.panel.locator(".todos").first.inner_text() != lines
    user.tap("Edit")
    own = page.evaluate("localStorage.cubalibre")
    expect(banner).to_be_empty()

    go(packed('{"position": {}, "<b>bold</b> text": 1}'))
    expect(page.locator("#side").get_by_role("alert")).to_contain_text("<b>bold</b> text")
    # A Pass earns the Government 3 Resources, not 4 (2.3.3).
    user.paste(url + fragment_of(Shared(position=OPENING | {"players": ["Govt"]}, turn="Govt Resources: +4")))
    expect(user.panel.locator(".verdict")).to_have_text("Refused")
    assert page.evaluate("localStorage.cubalibre") == own
    user.tap("Keep it", "Replace mine")
    assert json.loads(page.evaluate("localStorage.cubalibre"))["changes"] == "Govt Resources: +4"
