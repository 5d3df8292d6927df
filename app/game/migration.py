"""Opening format 1, which kept each answer as its prompt and label, where format 2 keeps values."""

from ...model import questions
from ...model.cards import EVENTS, PROPAGANDA_CARDS
from ...model.deck import SHORT_GAME_CUT, in_play
from ...model.moves import Topic
from .answers import Said, sayings
from .running import Misfit, Script, run, state_at
from .save import Answers, Link, Place, Save, read_save

# Format 1 asked none of these, and did as their first options do.
_ASKED_SINCE = (Topic.PICK_CASH, Topic.KEEP_CASH, Topic.KIDNAP_CASH)
_GO = "Play it"


def opened(data: bytes, name: str, engine: str) -> Save:
    """A save of any format, as one of today's."""
    save, version = read_save(data, name)
    return _from_format_1(save, engine) if version == 1 else save


class _ByLabel(Script):
    """A label that is reworded must have its old words known here; a prompt need not."""

    def take(self, question: questions.Question) -> int:
        if question.topic in _ASKED_SINCE:
            self.left.insert(0, ("", question.labels[0]))
        if self.left and (label := self.left[0][1]) in question.labels:
            self.left[0] = sayings(question)[question.labels.index(label)]
        return super().take(question)


def _from_format_1(save: Save, engine: str) -> Save:
    """Only answers change. Entries keep their positions and reasoning, whatever today's bots would do."""

    def values(link: int, worded: Answers) -> tuple[Said, ...]:
        if not worded:
            return ()
        state = state_at(save, link, engine)
        if [label for _, label in worded] == [_GO]:  # most turns, which need not be played to tell
            return (((Topic.BOT_NEXT if state.start.to_act else Topic.PROPAGANDA_NEXT).name.lower(), "play"),)
        try:
            return run(state, save.settings, worded, _ByLabel).answers
        except Misfit:
            return worded  # these fit no question, but nothing is lost

    def place(old: Place) -> Place:
        return old.but(answers=values(old.link, old.answers))

    def link(old: Link) -> Link:
        return old.but(answers=values(old.parent or 0, old.answers))

    first = save.links[0]
    cards = len(save.settings.deck) - first.drawn + len(first.position.played_cards) + 2 * bool(first.drawn)
    short = cards == len(EVENTS) - SHORT_GAME_CUT + PROPAGANDA_CARDS
    save = save.but(settings=save.settings.but(short=short, deck=in_play(save.settings.deck)))
    return save.but(
        now=place(save.now), redo=tuple(map(place, save.redo)), links=tuple(map(link, save.links))
    )
