"""`hint` and `review` at the prompt."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from ...model.errors import InputError
from ...model.names import Names
from ..cli.common import EFFORTS, showing_progress
from ..files.opening import moments_of
from ..game.hinting import STALE, OpenChoice, follow, open_choice

if TYPE_CHECKING:
    from ...solver import Advice
    from .session import Session

_EFFORTS = Names("effort", {name: name for name in EFFORTS})


class Hint(NamedTuple):
    choice: OpenChoice
    advice: "Advice"


@contextmanager
def _working(words: str) -> Iterator[None]:
    """Ctrl-C ends the work, and not the game."""
    try:
        with showing_progress(words):
            yield
    except KeyboardInterrupt:
        raise InputError("Stopped: nothing was changed.") from None


def hint(session: "Session", text: str) -> None:
    from ..views.advising import advice_view

    word, _, number = text.lower().partition(" ")
    if word == "play":
        _play(session, number.strip() or "1")
        return
    if word.isdecimal():
        raise InputError("to play one of the turns that a hint gave, write, say, `hint play 2`")
    effort, choice = _EFFORTS.find(text or "normal"), open_choice(session.game)
    with _working("Thinking"):
        advice = choice.advice(effort)
    session.hint = Hint(choice, advice)
    session.terminal.show(advice_view(choice.data(advice)))
    longer = " `hint deep` thinks longer." * (effort != "deep")
    session.terminal.say(f"`hint play 1` plays the first, or answer as usual.{longer}", "dim")


def _play(session: "Session", number: str) -> None:
    if not session.hint:
        raise InputError("there is no hint to play: type `hint` first")
    choice, advice = session.hint
    if not session.game.has_a_hint or open_choice(session.game) != choice:
        raise InputError(STALE)
    numbered = {str(place): one for place, one in enumerate(advice.candidates, 1)}
    if number not in numbered:
        raise InputError(f"the hint has no such turn: write `hint play` and {' or '.join(numbered)}")
    session.terminal.say(f"Playing: {numbered[number].title}", "dim")
    if upset := follow(session.game, numbered[number].answers, session.answer):
        session.terminal.say(upset, "bold yellow")


def review(session: "Session", text: str) -> None:
    from ..files.reviewing import reviewed
    from ..views.advising import review_view

    game, terminal, effort = session.game, session.terminal, _EFFORTS.find(text or "quick")
    with _working("Reviewing"):
        found, data = reviewed(moments_of(game), effort)
    terminal.show(review_view(data, terminal.out.width))
    history = game.history()
    before = [history[place - 1].number for place, entry in enumerate(history) if entry.kind == "turn"]
    if ways := [f"`goto {before[slip.turn - 1]}` for turn {slip.turn}" for slip in found.slips]:
        terminal.say(f"To try again: {', '.join(ways)}. `goto {history[-1].number}` comes back.", "dim")
