"""Any wish, in the turns of bots' games: its verdict and chance agree with the list of outcomes."""

from fractions import Fraction
from functools import cache
from itertools import islice
from random import Random

from hypothesis import assume, given
from hypothesis import strategies as st
from properties.dealing import examples

from cubalibre.graph.spaces import POPULATED, SPACES
from cubalibre.model import Position
from cubalibre.model.deck import build_deck
from cubalibre.model.language.wishes import read_wish
from cubalibre.model.log import Change, Edit
from cubalibre.model.operation import OPERATIONS
from cubalibre.model.pieces import FACTIONS, LEVELS, PIECES
from cubalibre.model.sequence import reveal
from cubalibre.model.specials.declaring import SPECIALS
from cubalibre.solver import decide, outcomes, why_not
from cubalibre.solver.deciding.decision import deeds_of, log_of
from cubalibre.solver.engines import engine_named
from cubalibre.solver.explain.drawn import Draw
from cubalibre.solver.explain.wishes import wishes_in


def game(seed):
    rng = Random(seed)
    deck, position = build_deck(rng), Position.standard()
    while not position.game_over:
        while deck and not position.next_card:
            position = reveal(position, deck.pop(0))
        yield (decision := decide(position, seed=seed, engine="hybrid"))
        position = decision.after


@cache
def turns():
    return [decision for seed in (1, 2) for decision in islice(game(seed), 30)]


@cache
def listed(decision):
    return outcomes(decision.before, limit=40)


@st.composite
def results(draw, found):
    """A wish for the board after a turn, and the test of a board that its words stand for."""
    before, some = found[0].before, draw(st.sampled_from(found.outcomes)).after
    space = draw(st.sampled_from([s for s in SPACES if before[s] != some[s]] or SPACES))
    piece = draw(st.sampled_from([p for p in PIECES if before[space][p] or some[space][p]] or PIECES))
    count = max(1, some[space][piece] + draw(st.integers(-1, 1)))
    faction, level = draw(st.sampled_from(FACTIONS)), draw(st.sampled_from(list(LEVELS)))
    kinds = [
        (f"keep {piece.counted(count)} in {space}", lambda after: after[space][piece] >= count),
        (f"leave exactly {piece.counted(count)} in {space}", lambda after: after[space][piece] == count),
        (f"get {faction} Control of {space}", lambda after: after.control(space) is faction),
        (f"keep {count} Cash in {space}", lambda after: len(after[space].cash) >= count),
    ]
    if space in POPULATED:
        kinds.append((f"shift {space} to {LEVELS[level]}", lambda after: after[space].support == level))
    text, holds = draw(st.sampled_from(kinds))
    return (f"don't {text}", lambda after: not holds(after)) if draw(st.booleans()) else (text, holds)


def agrees(answer, chance, drawn):
    assert answer.chance == chance
    assert answer.verdict in (["chosen"] if drawn else ["tied"] if chance else ["beaten", "illegal"])
    assert answer.verdict == "chosen" or answer.rule, "it names the step at which it lost, or the rule"


@given(st.data())
@examples(60)
def test_a_result_has_the_chance_of_the_outcomes_that_hold_it(data):
    decision = data.draw(st.sampled_from(turns()))
    assume((found := listed(decision)).complete)
    wishes = data.draw(st.lists(results(found), min_size=1, max_size=2))

    def holds(after):
        return all(test(after) for _, test in wishes)

    answer = why_not(decision, " and ".join(text for text, _ in wishes), engine="hybrid")
    agrees(answer, sum(one.probability for one in found if holds(one.after)), holds(decision.after))


@given(st.data())
@examples(40)
def test_an_action_has_the_chance_of_the_outcomes_that_take_it(data):
    decision = data.draw(st.sampled_from([one for one in turns() if one.action == "operation"]))
    assume((found := listed(decision)).complete)
    deeds, faction = deeds_of(found), decision.faction
    assume(all(deed.action == "operation" for deed in deeds))
    operation = data.draw(st.sampled_from([decision.operation, *OPERATIONS[faction]]))
    assume(operation not in ("Garrison", "Assault"))  # each may be part of the other
    special = data.draw(st.sampled_from([name for name in SPECIALS[faction] if name != "Assault"]))
    spaces = sorted({space for deed in deeds for space in deed.spaces} | {SPACES[9], SPACES[3]})
    one, other = data.draw(st.permutations(spaces))[:2]
    text, holds = data.draw(
        st.sampled_from(
            [
                (f"{operation} with {special}", lambda deed: deed.special_activity == special),
                (f"{operation} in {one} and {other}", lambda deed: {one, other} <= deed.spaces),
                (f"{operation} {one} instead of {other}", lambda deed: deed.spaces & {one, other} == {one}),
            ]
        )
    )
    chance = sum((p for deed, p in deeds.items() if deed.operation == operation and holds(deed)), Fraction())
    answer = why_not(decision, text, engine="hybrid")
    agrees(answer, chance, chance == 1 or (chance and answer.verdict == "chosen"))


def things_done(decision):
    """A wish for each thing that a turn moved, placed, removed or turned over."""
    for move in decision.moves:
        yield f"move at least {move.piece.counted(move.count)} from {move.origin} to {move.destination}"
    for change in (entry for entry in log_of(decision) if isinstance(entry, Change)):
        if change.edit in (Edit.PLACE, Edit.REMOVE):
            yield f"{change.edit.name} at least {change.pieces} in {change.space}"
        elif change.edit is Edit.FLIP:
            yield change.turning.replace("turn Underground", "hide").replace(" ", " at least ", 1) + (
                f" in {change.space}"
            )
        elif change.edit in (Edit.TERROR, Edit.PUT_CASH):
            yield f"place {'Terror' if change.edit is Edit.TERROR else 'Cash'} in {change.space}"


@given(st.data())
@examples(40)
def test_what_some_outcome_does_has_at_least_its_chance(data):
    decision = data.draw(st.sampled_from(turns()))
    assume((found := listed(decision)).complete)
    outcome = data.draw(st.sampled_from(found.outcomes))
    assume(done := list(things_done(outcome)))
    text = data.draw(st.sampled_from(done))
    assert why_not(outcome, text, engine="hybrid").verdict == "chosen"
    wish, against = (why_not(decision, one, engine="hybrid") for one in (text, f"don't {text}"))
    assert wish.chance > 0 and wish.chance + against.chance == 1
    assert (wish.verdict == "chosen") != (against.verdict == "chosen")


def test_nothing_that_a_bot_does_is_said_to_be_forbidden():
    for decision in turns():
        for text in things_done(decision):
            wish = read_wish(text, decision.faction)
            assert Draw(decision, wish, engine_named("hybrid")).bar(*wish.wanted) is None, (decision, text)


def test_a_space_offers_only_wishes_that_are_neither_granted_nor_forbidden():
    for decision, space in zip(turns()[:8], SPACES[2:], strict=False):
        for text in wishes_in(decision, space):
            verdict = why_not(decision, text, engine="hybrid", limit=200).verdict
            assert verdict in ("beaten", "tied", "undecided"), (decision, text)
