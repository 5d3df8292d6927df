"""All that can be asked of a game without changing it."""

from dataclasses import replace
from typing import Literal

from ...graph.spaces import Space
from ...model import victory
from ...model.errors import InputError
from ...model.names import space_named
from ...model.position import Position
from ...solver import Decision
from ...solver.explain import WhyNot, why_not
from ...solver.explain.explanations import argued
from ...solver.explain.wishes import wishes_in, wishes_now
from ...solver.referee.cases import Record
from ...solver.steps.as_data import reasoning
from ..files import dumps, dumps_record
from ..views.cells import all_cells
from . import table, wishing
from .accounts import Steps
from .hinting import Seen, seen_in
from .kept import KeptGame
from .looking import Entry, afresh, entry_of, record_of
from .preview import Preview, previews
from .running import Question
from .save import Draft, Table
from .sitting import Sitting, chores_of
from .table import Section
from .touching import Subject, subject_named, touches


class ViewedGame(KeptGame):
    _listed: tuple[Sitting | None, table.Chores | None] = None, None

    # How things stand

    @property
    def position(self) -> Position:
        """The position at the start of the open turn."""
        return self._save.last.position

    @property
    def board(self) -> Position:
        """The position part-way through the open turn: what the table should show now."""
        return self._sitting.progress.board

    @property
    def question(self) -> Question | None:
        """What the game is waiting for; None once it is over."""
        save, progress, _ = self._sitting
        return progress.question and replace(progress.question, revision=save.revision)

    @property
    def notice(self) -> list[str]:
        """Lines for the user after a half-made turn had to start again; empty after the next change."""
        return list(self._sitting.notice)

    @property
    def steps(self) -> Steps:
        """The open turn so far, in the form of `Decision.steps`."""
        return reasoning(self._sitting.progress.log)

    def steps_argued(self) -> Steps:
        """`steps`, with the bounds and runners-up of an explanation. Not public."""
        return argued(self._sitting.progress.log)

    @property
    def result(self) -> victory.Result | None:
        """How the game ended: `winner`, `ranking`, `margins` and `solo`. None while it goes on."""
        return victory.result(self.position)

    @property
    def can(self) -> frozenset[str]:
        """Which of "back", "undo", "redo" and "enter" have something to do."""
        save = self._save
        able = {
            "back": save.now.answers,
            "undo": save.now.answers or save.now.link,
            "redo": save.redo,
            "enter": not self.position.game_over and self._sitting.progress.stage == "turn",
        }
        return frozenset(name for name, so in able.items() if so)

    # The real table

    @property
    def to_do(self) -> list[Section]:
        """The way from what the real table is known to show to `board`. Ticked lines stay in it a while."""
        return self._chores.sections

    @property
    def unticked(self) -> bool:
        """Whether going back has just dropped lines that were not ticked; see `tick_dropped`."""
        return self._table.unticked not in (None, all_cells(self.board))

    @property
    def draft(self) -> Draft | None:
        """The open turn as entered by hand, but not yet kept."""
        return self._save.now.draft

    # Looking back and ahead

    def history(self, about: Subject | str | None = None, *, undone: bool = False) -> list[Entry]:
        """All that led here, oldest first; with `undone`, also all that was taken back.

        `about` keeps only the entries that touched a space or a Faction.
        """
        save, subject = self._save, None if about is None else subject_named(about)
        line = set(save.line())
        entries = [entry_of(save, n, n not in line) for n in range(len(save.links)) if undone or n in line]
        return [entry for entry in entries if subject is None or touches(subject, entry)]

    def why(self, number: int | None = None) -> Entry:
        """An entry, whose `steps` are the reasoning: by default the last bot's turn or Propaganda card."""
        if number is not None:
            return self._entry(number)
        if entry := self._last_bot():
            return entry
        raise InputError("no bot has finished a turn yet; preview shows what each would do")

    def decision(self, number: int | None = None) -> Decision | None:
        """The turn of `why` worked out afresh; None if today's rules and bots would not have played it."""
        return afresh(self._save, self.why(number), self._engine)

    def why_not(self, wish: str, number: int | None = None) -> WhyNot:
        """Why the turn of `why` did not do something else; or, if `is_own_wish`, `why_not_now`."""
        if number is None and self.is_own_wish(wish):
            return self.why_not_now(wish)
        if not (decision := self.decision(number)):
            raise InputError(f"today's bots would not have played this: {self.why(number).summary}")
        return why_not(decision, wish, engine=self._engine)

    def why_not_now(self, wish: str) -> WhyNot:
        """The rule, if any, that keeps a move from the player whose turn is open."""
        return wishing.of_the_player(self._sitting.progress, wish)

    @property
    def has_a_move(self) -> bool:
        """Whether the question is a move of a player's own, which `why_not_now` can be asked about."""
        return wishing.waiting_player(self._sitting.progress) is not None

    def is_own_wish(self, wish: str) -> bool:
        """Whether a wish is taken to be about the player's open turn, and not the last bot's."""
        return wishing.is_the_players(self._sitting.progress, self._last_bot(), wish)

    def wishes(self, space: Space | str, number: int | None = None) -> list[str]:
        """What it makes sense to ask about a space: of an entry, or else of the player's open turn."""
        if number is None and (waiting := wishing.waiting_player(self._sitting.progress)):
            return wishes_now(*waiting, space_named(space))
        decision = self.decision(number)
        return wishes_in(decision, space_named(space)) if decision else []

    def preview(self) -> list[Preview]:
        """The bots' reply to each action open to a player, or to its turn so far; else their next turns."""
        if "enter" not in self.can:
            raise InputError("there is nothing to preview until a turn is due")
        return previews(self._save, self._engine)

    @property
    def is_short(self) -> bool:
        """Whether 8 Events were left out of the deck (2.1). Not public."""
        return self._save.settings.short

    @property
    def has_a_hint(self) -> bool:
        """Whether a player has a choice that the adviser can be asked about. Not public."""
        return bool(self.question and self.question.kind == "choice") and self.seen() is not None

    def seen(self, number: int | None = None) -> Seen | None:
        """The questions and answers of an entry's turn, or of the open one so far. Not public."""
        save = self._save
        if number is None:
            return seen_in(save, save.now.link, save.now.answers, self._engine)
        return seen_in(save, save.links[number].parent or 0, save.links[number].answers, self._engine)

    def record(self) -> Record:
        """The finished turns, as `verify` takes them."""
        return record_of(self.history())

    def export(
        self, what: Literal["position", "record"] = "position", format: Literal["yaml", "json"] = "yaml"
    ) -> str:
        """`position` or `record` as the text of a file. Neither tells the deck or the seed."""
        if what not in ("position", "record"):
            raise InputError(f"cannot export {what!r}: use 'position' or 'record'")
        return dumps(self.position, format) if what == "position" else dumps_record(self.record(), format)

    # The workings

    @property
    def _table(self) -> Table:
        assert self._save.table, "`resumed` gives every save one"
        return self._save.table

    @property
    def _chores(self) -> table.Chores:
        if self._listed[0] is not self._sitting:
            self._listed = self._sitting, chores_of(self._sitting)
        assert self._listed[1]
        return self._listed[1]

    def _last_bot(self) -> Entry | None:
        turns = (entry for entry in reversed(self.history()) if entry.kind == "turn")
        return next((entry for entry in turns if entry.faction not in entry.before.players), None)

    def _entry(self, number: int) -> Entry:
        save = self._save
        if not isinstance(number, int) or number not in range(len(save.links)):
            raise InputError(f"the history has no entry {number}: use 0 to {len(save.links) - 1}")
        return entry_of(save, number, number not in save.line())
