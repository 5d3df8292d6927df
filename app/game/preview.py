"""What the bots would do next. It sees the cards on show and the dice already rolled, and nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial

from ...model import sequence
from ...model.cards import Card
from ...model.deck import is_unseen
from ...model.moves import Topic, Verb
from ...model.position import Position
from ...model.questions import Question
from ...model.turn import Deed, Turn
from ...solver.deciding.decision import Decision, account_of, decision_of
from ...solver.deciding.seating import new_turn
from ...solver.referee.cases import DEEDS
from ...solver.search.explorer import CERTAIN, Explorer, Sampler
from ...solver.work import OutOfWork, allowance, spend
from .running import Script, state_at
from .save import Done, Save

FIRST_STEPS, LATER_STEPS = 60_000, 10_000  # of work: for the first reply, and for each after it
_TALLY_STEPS = 4
_EVENTS = {Verb.EVENT: "", Verb.EVENT_UNSHADED: ", unshaded", Verb.EVENT_SHADED: ", shaded"}

Chances = dict[Position, Fraction]


@dataclass(frozen=True)
class Play:
    """One kind of turn, such as "26July: Terror with Kidnap". `results` has each way that it may go."""

    summary: str
    chance: Fraction
    results: tuple[Decision, ...] = field(repr=False)  # likeliest first


@dataclass(frozen=True)
class Reply:
    """One turn to come. If it is not `complete`, the search was cut short and chances are lower bounds."""

    card: Card
    plays: tuple[Play, ...]
    complete: bool
    player_chooses: bool  # the plays take each such choice's first option
    if_propaganda: bool = False  # it takes the place of the reply before, if Propaganda is turned up next


@dataclass(frozen=True)
class Preview:
    """The bots' turns after one thing that a player could do; or from now, if `did` is None.

    Unless it is `exact`, the player's turn has changes still to come, and the board is taken as it stands.
    """

    did: Done | None
    title: str
    exact: bool
    replies: tuple[Reply, ...]


def previews(save: Save, engine: str) -> list[Preview]:
    script = Noting(save.settings, start := save.last.position, save.now.answers)
    _, turn = state_at(save, save.now.link, engine).play_on(script, pause=True)
    asked, taken = script.asked, script.taken
    if start.to_act in start.players:
        chosen = turn.deed or turn.op.name
        options = _begun(turn, taken, engine) if chosen else _open(turn, asked, taken, engine)
        return [
            Preview(did, title, exact, tuple(_replies(start, chances, engine)))
            for did, title, exact, chances in options
        ]
    # The word to go is no part of the turn, and a shift of Cash in its place is not yet made.
    so_far = taken[1:] if taken[:1] == [0] else []
    return [Preview(None, "From here", True, tuple(_replies(start, {start: CERTAIN}, engine, so_far)))]


class Noting(Script):
    """Notes each question, and the option taken: dice and ties too, up to the one that is pending."""

    def __init__(self, *given: object) -> None:
        super().__init__(*given)  # pyright: ignore[reportArgumentType]
        self.asked: list[Question] = []
        self.taken: list[int] = []

    def answer(self, turn: Turn, question: Question) -> int:
        self.asked.append(question)
        self.taken.append(super().answer(turn, question))
        return self.taken[-1]


class _Unfinished(Exception):
    """A player has more to choose."""


class _Onward(Explorer):
    """Follows a turn's answers so far, and then tries every die and tie."""

    def __init__(self, so_far: Sequence[int], closing: Sequence[Verb] | None = None) -> None:
        """With `closing`, the only choices that it makes for a player are those."""
        super().__init__(choosing=[lambda _, index=index: index for index in so_far])
        self.closing, self.player_chooses = closing, False

    def answer(self, turn: Turn, question: Question) -> int:
        if self.chosen < len(self.choosing):
            return self._given(question)
        if question.kind == "choice":
            if self.closing is not None and question.moves[0].verb not in self.closing:
                raise _Unfinished
            self.player_chooses = True
        return super().answer(turn, question)


class _Sampling(_Onward, Sampler):
    pass


def _results(position: Position, explorer: Explorer, engine: str) -> Iterator[tuple[Decision, Fraction]]:
    turn = new_turn(position, explorer, engine)
    for end in explorer.ends(turn, lambda: sequence.play(turn)):
        yield decision_of(turn, partial(account_of, position, end.path, engine)), end.chance
        spend(_TALLY_STEPS)


# What the player could do

_Option = tuple[Done, str, bool, Chances]


def _finished(start: Position, so_far: Sequence[int], closing: Sequence[Verb], engine: str) -> Chances:
    """Where a player's turn ends; nowhere, if that rests on choices to come or is too much work to tell."""
    chances: Chances = defaultdict(Fraction)
    with allowance(FIRST_STEPS), suppress(_Unfinished, OutOfWork):
        for decision, chance in _results(start, _Onward(so_far, closing), engine):
            chances[decision.after] += chance
        return chances
    return {}


def _option(turn: Turn, did: Done, title: str, known: Chances | None = None) -> _Option:
    after = sequence.advance(turn.position(), turn.faction, DEEDS[did])
    return did, title, bool(known), known or {after: CERTAIN}


def _open(turn: Turn, asked: list[Question], taken: list[int], engine: str) -> Iterator[_Option]:
    """Each action on the turn's menu."""
    menu = max(number for number, question in enumerate(asked) if question.topic is Topic.TURN)
    verbs = [move.verb for move in asked[menu].moves]

    def known(verb: Verb) -> Chances:
        return _finished(turn.start, [*taken[:menu], verbs.index(verb)], (), engine)

    if Verb.PASS in verbs:
        yield _option(turn, "pass", "If you Pass", known(Verb.PASS))
    sides = {words: known(verb) for verb, words in _EVENTS.items() if verb in verbs}
    if sides and not any(sides.values()):
        sides = {"": {}}
    for words, chances in sides.items():
        yield _option(turn, "event", f"If you take the Event{words}", chances)
    if Verb.LIMITED in verbs:
        yield _option(turn, "op", "If you take a Limited Operation")
    elif Verb.OPERATION in verbs and turn.start.first_eligible_did:
        yield _option(turn, "op", "If you take an Operation, with or without a Special Activity")
    elif Verb.OPERATION in verbs:
        yield _option(turn, "op", "If you take an Operation alone")
        yield _option(turn, "op+special", "If you take an Operation with a Special Activity")


def _begun(turn: Turn, taken: list[int], engine: str) -> Iterator[_Option]:
    """The action as made so far, and with the Special Activity that could still be added."""
    op, start = turn.op, turn.start
    did = sequence.did(turn.deed or Deed("operation", special_activity=op.special, limited=op.most == 1))
    known = _finished(start, taken, (Verb.DONE, Verb.NO), engine)
    what = "the Event" if did == "event" else (turn.deed and turn.deed.operation) or op.name
    with_what = " with no Special Activity" * (did == "op" and not op.special)
    yield _option(turn, did, f"If you {'stop here, after' if known else 'finish'} {what}{with_what}", known)
    if did == "op" and not (turn.deed or op.most == 1 or start.first_eligible_did):
        yield _option(turn, "op+special", "If you add a Special Activity")


# What the bots then do


def _replies(start: Position, chances: Chances, engine: str, so_far: Sequence[int] = ()) -> Iterator[Reply]:
    """Each bot's turn on this card, up to a player's; then the first turn on the next, if it is a bot's."""
    steps, later = FIRST_STEPS, defaultdict[Position, Fraction](Fraction)
    while True:
        now: Chances = {}
        for at, chance in chances.items():
            if at.card and at.to_act not in at.players:
                if len(at.played_cards) == len(start.played_cards):
                    now[at] = chance
                else:
                    later[at] += chance
        if not (now and start.card):
            break
        reply, chances = _reply(start.card, now, steps, engine, so_far)
        yield reply
        if not reply.complete or reply.player_chooses:
            return
        steps, so_far = LATER_STEPS, ()
    if not (later and start.next_card):
        return
    yield (reply := _reply(start.next_card, later, steps, engine)[0])
    # Of the face-down card, a bot heeds only whether it is Propaganda.
    if start.next_card is not Card.PROPAGANDA and is_unseen(next(iter(later)), Card.PROPAGANDA):
        under = {sequence.reveal(at, Card.PROPAGANDA): chance for at, chance in later.items()}
        other, _ = _reply(start.next_card, under, steps, engine)
        if _odds(other) != _odds(reply):
            yield replace(other, if_propaganda=True)


def _odds(reply: Reply) -> dict[str, Fraction | None]:
    return {play.summary: play.chance if reply.complete else None for play in reply.plays}


def _reply(
    card: Card, starts: Chances, steps: int, engine: str, so_far: Sequence[int] = ()
) -> tuple[Reply, Chances]:
    """One turn from each of some positions, and the positions that it leaves."""
    found: list[tuple[Decision, Fraction]] = []
    explorers: list[_Onward] = []

    def search(kind: type[_Onward], steps: int) -> bool:
        with allowance(steps), suppress(OutOfWork):
            for at in sorted(starts, key=lambda at: -starts[at]):
                explorers.append(kind(so_far))
                for decision, chance in _results(at, explorers[-1], engine):
                    found.append((decision, starts[at] * chance))
            return True
        return False

    complete = search(_Onward, steps)
    if not found:
        search(_Sampling, steps // 4)
    after: Chances = defaultdict(Fraction)
    for decision, chance in found:
        after[decision.after] += chance
    return Reply(card, _plays(found), complete, any(one.player_chooses for one in explorers)), after


def _plays(found: Iterable[tuple[Decision, Fraction]]) -> tuple[Play, ...]:
    kinds: dict[str, dict[Decision, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for decision, chance in found:
        kinds[f"{decision}{', which ends the game' * bool(decision.after.game_over)}"][decision] += chance
    plays = [
        Play(summary, sum(ways.values(), Fraction()), tuple(sorted(ways, key=lambda one: -ways[one])))
        for summary, ways in kinds.items()
    ]
    return tuple(sorted(plays, key=lambda play: -play.chance))
