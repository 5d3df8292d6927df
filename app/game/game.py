"""A game in progress: one question at a time, saved after every answer."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal

from ...model import victory
from ...model.errors import InputError
from ...model.pieces import Faction
from ...model.position import Position
from ...solver import Decision, Verdict
from ...solver.engines import engine_named
from ...solver.explain import WhyNot, why_not
from ...solver.referee.cases import Record
from ...solver.rulings import read_rulings
from ...solver.steps.as_data import reasoning
from ..files import dumps, dumps_record
from ..files.disk import FilePath
from . import by_hand
from .accounts import Steps
from .by_hand import Changes
from .dealing import left_by
from .looking import Entry, Preview, afresh, entry_of, previews, record_of, table_changes
from .menus import label_meant
from .running import Question
from .save import MAX_ANSWERS, MAX_REDO, Kind, Place, Save, read_save, save_bytes
from .starting import first_save
from .state import RESTART, State, details_of, finished, progress_of, resumed, stage_of
from .storage import GameChanged, Storage


def _storage(place: FilePath | Storage) -> Storage:
    if isinstance(place, Storage):
        return place
    from .save_file import SaveFile  # a browser has no file locks to import

    return SaveFile(place)


class Game:
    """A game of Cuba Libre. Get one from `create` or `open`, then `answer` each `question`.

    Each change is saved before it takes effect; one that raises `InputError` has changed nothing. Each takes
    the `revision` that the caller last saw, and is refused if the game has moved on. One thread at a time
    may use it.
    """

    def __init__(self, save: Save, storage: Storage | None, engine: str) -> None:
        engine_named(engine)
        self._storage, self._engine = storage, engine
        self._seen: bytes | None = None
        self._state = resumed(save, engine)

    @classmethod
    def create(
        cls,
        path: FilePath | Storage | None = None,
        *,
        players: Iterable[Faction | str] | None = None,
        paired: Iterable[Faction | str] = (),
        variable_deployment: bool = False,
        short: bool = False,
        sudden_propaganda: bool = False,
        start: Position | None = None,
        real_deck: bool = False,
        real_dice: bool = False,
        real_ties: bool = False,
        seed: int | None = None,
        rulings: Mapping[str, str] | None = None,
        engine: str = "hybrid",
    ) -> "Game":
        """A new game in a new file or an empty `Storage`, or with no `path` in memory only.

        `players` are the Factions run by people: by default those of `start`, or else none. `paired`
        are those of them that one person holds with their Counterpart. With `real_deck`, `real_dice` or
        `real_ties`, the user is asked for each card, roll or tie.
        """
        if variable_deployment and start:
            raise InputError("a start position is deployed already; leave out it, or variable deployment")
        position = start or Position.standard()
        position = position.replace(
            players=position.players if players is None else players,
            paired=paired or (position.paired if players is None else ()),
            sudden_propaganda=sudden_propaganda or position.sudden_propaganda,
            rulings=read_rulings([*position.rulings, *(rulings or {}).items()]),
        )
        save = first_save(
            position,
            seed,
            variable_deployment=variable_deployment,
            short=short,
            real_deck=real_deck,
            real_dice=real_dice,
            real_ties=real_ties,
        )
        game = cls(save, None if path is None else _storage(path), engine)
        game._write(save)
        return game

    @classmethod
    def open(cls, path: FilePath | Storage, *, engine: str = "hybrid") -> "Game":
        """Resume a saved game. Opening never writes to the file."""
        storage = _storage(path)
        if (data := storage.read()) is None:
            raise InputError(f"{storage.name}: no such file; check the name and the folder")
        game = cls(read_save(data, storage.name), storage, engine)
        game._seen = data
        return game

    # How things stand

    @property
    def position(self) -> Position:
        """The position at the start of the open turn."""
        return self._save.last.position

    @property
    def board(self) -> Position:
        """The position part-way through the open turn: what the table should show now."""
        return self._state.progress.board

    @property
    def revision(self) -> int:
        """A number that rises with every change."""
        return self._save.revision

    @property
    def question(self) -> Question | None:
        """What the game is waiting for; None once it is over."""
        save, progress, _ = self._state
        return progress.question and replace(progress.question, revision=save.revision)

    @property
    def notice(self) -> list[str]:
        """Lines for the user after a half-made turn had to start again; empty after the next change."""
        return list(self._state.notice)

    @property
    def steps(self) -> Steps:
        """The open turn so far, in the form of `Decision.steps`."""
        return reasoning(self._state.progress.log)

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
            "enter": not self.position.game_over and stage_of(save) == "turn",
        }
        return frozenset(name for name, so in able.items() if so)

    def refresh(self) -> bool:
        """Take in what another program has saved, and say whether there was anything."""
        if self._storage is None or (data := self._storage.read()) in (None, self._seen):
            return False
        self._state, self._seen = resumed(read_save(data or b"", self._storage.name), self._engine), data
        return True

    # Playing

    def answer(self, option: int | str, revision: int | None = None) -> Entry | None:
        """Take an option, by its index or as a user would type it. Returns what that finished."""
        with self._changing(revision) as save:
            if not (question := self.question):
                raise InputError("the game is over; undo, to play on from an earlier turn")
            if len(save.now.answers) == MAX_ANSWERS:
                raise InputError(f"a turn holds at most {MAX_ANSWERS} answers; undo this one, or enter it")
            answers = (*save.now.answers, (question.prompt, label_meant(question, option)))
            progress = progress_of(save, answers, self._engine)
            if progress.question:
                now = Place(link=save.now.link, answers=answers, board=progress.board)
                self._commit(State(save.but(now=now, redo=()), progress))
                return None
            details = details_of(progress.decision) if progress.decision else {}
            return self._finish(stage_of(save), progress.summary, progress.board, answers=answers, **details)

    def check(self, changes: Changes, did: str | None = None) -> Verdict:
        """Judge the open turn as played on the table, and change nothing.

        `changes` is all that differs from `position`, as a case's `after` gives it; or "pass"; or the whole
        board. `did` is "pass", "event", "op" or "op+special", where the board alone may not tell.
        """
        before = self._enterable()
        return by_hand.judge(before, *by_hand.entered(before, changes, did), self._engine)

    def enter(
        self, changes: Changes, did: str | None = None, *, keep: bool = False, revision: int | None = None
    ) -> Entry:
        """Finish the open turn as played on the table; see `check`.

        A turn that is not allowed is refused, unless `keep`; a Faction's turn then needs `did`.
        """
        with self._changing(revision):
            before = self._enterable()
            board, done = by_hand.entered(before, changes, did)
            verdict = by_hand.judge(before, board, done, self._engine)
            if verdict.allowed and (decision := verdict.decision):
                details = details_of(decision)
                return self._finish("turn", str(decision), left_by(decision), by_hand=True, **details)
            if not keep:
                raise InputError(str(verdict))
            after = by_hand.moved_on(before, board, done)
            summary = f"{before.to_act}: {by_hand.WORDS[done]}" if done else "Propaganda"
            doubt = "undecided" if verdict.allowed is None else "refused"
            return self._finish("turn", f"{summary}, kept though {doubt}", after, by_hand=True, did=done)

    def adjust(self, changes: Changes, revision: int | None = None) -> list[str]:
        """Correct `position`: any count, track or key. Returns how `board` changed.

        A half-made turn goes on from the corrected position if its answers still fit.
        """
        with self._changing(revision) as save:
            old, new = self.position, by_hand.corrected(self.position, changes)
            summary = "Adjusted " + ("; ".join(table_changes(old, new)) or "the turn order or options")
            adjusted = finished(save, "adjustment", summary, new)
            return self._go(adjusted.but(now=adjusted.now.but(answers=save.now.answers)))

    # Going back. Each returns how to change the table, in lines.

    def back(self, revision: int | None = None) -> list[str]:
        """Take back the last answer of the open turn."""
        with self._changing(revision) as save:
            if not save.now.answers:
                raise InputError("this turn has no answer to take back; undo takes back the one before")
            return self._leave(Place(link=save.now.link, answers=save.now.answers[:-1]))

    def undo(self, revision: int | None = None) -> list[str]:
        """Take back the whole of a half-made turn, or else the last entry of `history`."""
        with self._changing(revision) as save:
            link = save.now.link if save.now.answers else save.last.parent
            if link is None:
                raise InputError("there is nothing to undo: this is the start of the game")
            return self._leave(Place(link=link))

    def redo(self, revision: int | None = None) -> list[str]:
        """Return to where the last `back`, `undo` or `go_to` was made."""
        with self._changing(revision) as save:
            if not save.redo:
                raise InputError("there is nothing to redo")
            return self._go(save.but(now=save.redo[-1], redo=save.redo[:-1]))

    def go_to(self, number: int, revision: int | None = None) -> list[str]:
        """Go to just after any entry, even one that was undone and played over."""
        with self._changing(revision):
            return self._leave(Place(link=self._entry(number).number))

    # Looking

    def history(self, *, undone: bool = False) -> list[Entry]:
        """All that led here, oldest first; with `undone`, also all that was taken back."""
        save = self._save
        line = set(save.line())
        return [entry_of(save, n, n not in line) for n in range(len(save.links)) if undone or n in line]

    def why(self, number: int | None = None) -> Entry:
        """An entry, whose `steps` are the reasoning: by default the last bot's turn or Propaganda card."""
        if number is not None:
            return self._entry(number)
        for entry in reversed(self.history()):
            if entry.kind == "turn" and entry.faction not in entry.before.players:
                return entry
        raise InputError("no bot has finished a turn yet; preview shows what each would do")

    def decision(self, number: int | None = None) -> Decision | None:
        """The turn of `why` worked out afresh; None if today's rules and bots would not have played it."""
        return afresh(self._save, self.why(number), self._engine)

    def why_not(self, wish: str, number: int | None = None) -> WhyNot:
        """Why the turn of `why` did not do something else, such as "March" or "Havana"."""
        if not (decision := self.decision(number)):
            raise InputError(f"today's bots would not have played this: {self.why(number).summary}")
        return why_not(decision, wish, engine=self._engine)

    def preview(self) -> list[Preview]:
        """What each bot yet to act would do on this card, and each as 1st Eligible on the next."""
        if "enter" not in self.can:
            raise InputError("there is nothing to preview until a turn is due")
        return list(previews(self.position, self._engine))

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
    def _save(self) -> Save:
        return self._state.save

    def _entry(self, number: int) -> Entry:
        save = self._save
        if not isinstance(number, int) or number not in range(len(save.links)):
            raise InputError(f"the history has no entry {number}: use 0 to {len(save.links) - 1}")
        return entry_of(save, number, number not in save.line())

    def _enterable(self) -> Position:
        if "enter" not in self.can:
            raise InputError(by_hand.NOT_DUE)
        return self.position

    @contextmanager
    def _changing(self, revision: int | None) -> Iterator[Save]:
        known = self.revision
        unseen = self.refresh() and revision in (None, known)
        if unseen or revision not in (None, self.revision):
            raise GameChanged("the game has moved on since that was asked, so nothing was done; look again")
        yield self._save

    def _write(self, save: Save) -> None:
        if self._storage is None:
            return
        data, name = save_bytes(save), self._storage.name
        if not self._storage.swap(self._seen, data):
            if self._seen is None:
                raise InputError(f"{name}: this file exists already; name another for a new game")
            raise GameChanged(f"{name}: another program has just moved this game on; look again")
        self._seen = data

    def _commit(self, state: State) -> None:
        save = state.save.but(revision=self.revision + 1)
        self._write(save)
        self._state = state._replace(save=save)

    def _finish(self, kind: Kind, summary: str, position: Position, **details: Any) -> Entry:
        self._commit(resumed(finished(self._save, kind, summary, position, **details), self._engine))
        return entry_of(self._save, self._save.now.link, False)

    def _leave(self, place: Place) -> list[str]:
        return self._go(self._save.but(now=place, redo=(*self._save.redo, self._save.now)[-MAX_REDO:]))

    def _go(self, save: Save) -> list[str]:
        table, state = self.board, resumed(save, self._engine)
        self._commit(state._replace(notice=(RESTART,) if state.notice else ()))
        return table_changes(table, self.board)
