"""A game in progress: one question at a time, saved after every answer."""

import secrets
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal

from ...model import questions, victory
from ...model.changes import describe, distance
from ...model.deployment import undeployed
from ...model.errors import InputError
from ...model.names import card_named
from ...model.pieces import Faction
from ...model.position import Position
from ...solver import Decision, Verdict
from ...solver.answers import option_named
from ...solver.cases import Record
from ...solver.engines import engine_named
from ...solver.reasoning import reasoning
from ...solver.rulings import read_rulings
from ..files import dumps, dumps_record
from ..files.disk import FilePath
from . import by_hand
from .by_hand import Changes
from .dealing import dealt, deck_for, left_by
from .looking import Entry, Preview, entry_of, previews, record_of, table_changes
from .running import Misfit, Progress, Question, Stage, run, stage_of
from .save import Answers, Kind, Link, Place, Save, Settings, Steps, pack
from .store import GameChanged, Store

RESTART = "The answers given so far no longer fit this turn, so it starts again."


class Game:
    """A game of Cuba Libre. Get one from `create` or `open`, then `answer` each `question`.

    Each change is saved before it takes effect; one that raises `InputError` has changed nothing. Each takes
    the `revision` that the caller last saw, and is refused if the game has moved on. `notice` has lines for
    the user after a half-made turn had to start again, until the next change.
    """

    def __init__(self, save: Save, store: Store | None, engine: str) -> None:
        engine_named(engine)
        self._store, self._engine, self._lock = store, engine, threading.RLock()
        self._save, self._progress, self.notice = self._resumed(save)

    @classmethod
    def create(
        cls,
        path: FilePath | None = None,
        *,
        players: Iterable[Faction | str] | None = None,
        one_player: bool = False,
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
        """A new game in a new file, or with no `path` in memory only.

        `players` are the Factions run by people: by default those of `start`, or else none. With
        `real_deck`, `real_dice` or `real_ties`, the user is asked for each card, roll or tie.
        """
        if variable_deployment and start:
            raise InputError("a start position is deployed already; leave out it, or variable deployment")
        position = start or Position.standard()
        position = position.replace(
            players=position.players if players is None else players,
            one_player=one_player or (position.one_player and players is None),
            sudden_propaganda=sudden_propaganda or position.sudden_propaganda,
            rulings=read_rulings([*position.rulings, *(rulings or {}).items()]),
        )
        seed = secrets.randbits(48) if seed is None else seed
        settings = Settings(
            seed=seed,
            variable_deployment=variable_deployment and bool(position.players),
            real_dice=real_dice,
            real_ties=real_ties,
            deck=() if real_deck else tuple(deck_for(position, seed, short)),
        )
        if settings.variable_deployment:
            position, drawn = undeployed(position), 0
        else:
            position, drawn = dealt(position, settings.deck, 0)
        first = Link(parent=None, kind="start", summary="The game starts", position=position, drawn=drawn)
        save = Save(revision=0, settings=settings, now=Place(link=0), links=(first,))
        game = cls(save, None if path is None else Store(path), engine)
        if game._store:
            game._store.write(save)
        return game

    @classmethod
    def open(cls, path: FilePath, *, engine: str = "hybrid") -> "Game":
        """Resume a saved game. Opening never writes to the file."""
        store = Store(path)
        if not (found := store.read()):
            raise InputError(f"{store.name}: no such file; check the name and the folder")
        save, store.seen = found
        return cls(save, store, engine)

    # How things stand

    @property
    def position(self) -> Position:
        """The position at the start of the open turn."""
        return self._save.last.position

    @property
    def board(self) -> Position:
        """The position part-way through the open turn: what the table should show now."""
        return self._progress.board

    @property
    def revision(self) -> int:
        """A number that rises with every change."""
        return self._save.revision

    @property
    def question(self) -> Question | None:
        """What the game is waiting for; None once it is over."""
        with self._lock:
            return self._progress.question and replace(self._progress.question, revision=self.revision)

    @property
    def steps(self) -> Steps:
        """The open turn so far, in the form of `Decision.steps`."""
        return reasoning(self._progress.log)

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
            "enter": not self.position.game_over and _stage(save) == "turn",
        }
        return frozenset(name for name, so in able.items() if so)

    def refresh(self) -> bool:
        """Take in what another program has saved, and say whether there was anything."""
        with self._lock:
            if not self._store or not (found := self._store.read()):
                return False
            self._save, self._progress, self.notice = self._resumed(found[0])
            self._store.seen = found[1]
            return True

    # Playing

    def answer(self, option: int | str, revision: int | None = None) -> Entry | None:
        """Take an option, by its index or by text that picks out its label. Returns what that finished."""
        with self._changing(revision) as save:
            if not (question := self.question):
                raise InputError("the game is over; undo, to play on from an earlier turn")
            answers = (*save.now.answers, (question.prompt, _label(question, option)))
            progress = self._run(save, answers)
            if progress.question:
                now = Place(link=save.now.link, answers=answers, board=progress.board)
                self._commit(save.but(now=now, redo=()), progress)
                return None
            did = progress.decision and by_hand.done_in(progress.decision)
            details = {"did": did, "answers": answers, "steps": pack(reasoning(progress.log))}
            return self._finish(_stage(save), progress.summary, progress.board, **details)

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
                details = {"did": by_hand.done_in(decision), "steps": pack(decision.steps)}
                return self._finish("turn", str(decision), left_by(decision), by_hand=True, **details)
            if not keep:
                raise InputError(verdict.reason)
            after = by_hand.moved_on(before, board, done)
            summary = f"{before.to_act}: {by_hand.WORDS[done]}" if done else "Propaganda"
            doubt = "undecided" if verdict.allowed is None else "not allowed"
            return self._finish("turn", f"{summary}, kept though {doubt}", after, by_hand=True, did=done)

    def adjust(self, changes: Changes, revision: int | None = None) -> list[str]:
        """Correct `position`: any count, track or key. Returns how `board` changed.

        A half-made turn goes on from the corrected position if its answers still fit.
        """
        with self._changing(revision) as save:
            old, new = self.position, by_hand.changed(self.position, changes)
            if new.to_act is old.to_act and _order(new) != _order(old):
                new = new.evolve(to_act=None)
            if new == old:
                raise InputError("that changes nothing; give what differs, such as `Havana: +1 Police`")
            summary = "Adjusted " + ("; ".join(table_changes(old, new)) or "the turn order or options")
            adjusted = save.linked(_link(save, "adjustment", summary, new))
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
        entry = self.why(number)
        if entry.kind != "turn":
            return None
        if entry.by_hand:
            board = by_hand.with_board(entry.before, entry.after)
            return by_hand.judge(entry.before, board, entry.did, self._engine).decision
        try:
            answers = self._save.links[entry.number].answers
            decision = run(entry.before, "turn", self._save.settings, answers, self._engine).decision
        except Misfit:
            return None
        return decision if decision and not distance(decision.after, entry.after) else None

    def why_not(self, wish: str, number: int | None = None) -> Any:
        """Why the turn of `why` did not do something else, such as "March" or "Havana"."""
        from ...solver.explain import why_not

        if not (decision := self.decision(number)):
            raise InputError(f"today's bots would not have played this: {self.why(number).summary}")
        return why_not(decision, wish)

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

    def _entry(self, number: int) -> Entry:
        save = self._save
        if number not in range(len(save.links)):
            raise InputError(f"the history has no entry {number}: use 0 to {len(save.links) - 1}")
        return entry_of(save, number, number not in save.line())

    def _enterable(self) -> Position:
        if "enter" not in self.can:
            raise InputError("no turn is due now; to correct the board, adjust it")
        return self.position

    @contextmanager
    def _changing(self, revision: int | None) -> Iterator[Save]:
        with self._lock:
            moved = self.refresh()
            if moved if revision is None else revision != self.revision:
                raise GameChanged(
                    "the game has moved on since that was asked, so nothing was done; look again"
                )
            yield self._save

    def _run(self, save: Save, answers: Answers) -> Progress:
        position = save.last.position
        if position.game_over:
            return Progress(position)
        return run(position, _stage(save), save.settings, answers, self._engine)

    def _fitted(self, save: Save) -> Progress | None:
        """The open turn, if its answers lead where they did before."""
        try:
            progress = self._run(save, save.now.answers)
        except Misfit:
            return None
        moved = save.now.board and distance(save.now.board, progress.board)
        return None if save.now.answers and (moved or not progress.question) else progress

    def _resumed(self, save: Save) -> tuple[Save, Progress, list[str]]:
        if progress := self._fitted(save):
            board = progress.board if save.now.answers else None
            return save.but(now=save.now.but(board=board)), progress, []
        progress = self._run(save, ())
        restore = describe(save.now.board or progress.board, progress.board)
        notice = [f"{RESTART} Put the table back:", *restore] if restore else [RESTART]
        return save.but(now=Place(link=save.now.link), revision=save.revision + 1), progress, notice

    def _commit(self, save: Save, progress: Progress) -> None:
        save = save.but(revision=self.revision + 1)
        if self._store:
            self._store.write(save)
        self._save, self._progress, self.notice = save, progress, []

    def _finish(self, kind: Kind, summary: str, position: Position, **details: Any) -> Entry:
        save = self._save.linked(_link(self._save, kind, summary, position, **details))
        self._commit(save, self._run(save, ()))
        return entry_of(save, save.now.link, False)

    def _leave(self, place: Place) -> list[str]:
        return self._go(self._save.but(now=place, redo=(*self._save.redo, self._save.now)))

    def _go(self, save: Save) -> list[str]:
        table = self.board
        save, progress, notice = self._resumed(save)
        self._commit(save, progress)
        self.notice = [RESTART] if notice else []
        return table_changes(table, self.board)


def _deploying(save: Save) -> bool:
    return save.settings.variable_deployment and all(save.links[n].kind != "deployment" for n in save.line())


def _stage(save: Save) -> Stage:
    return stage_of(save.last.position, _deploying(save))


def _link(save: Save, kind: Kind, summary: str, position: Position, **details: Any) -> Link:
    drawn = save.last.drawn
    if kind == "deployment" or not _deploying(save):
        position, drawn = dealt(position, save.settings.deck, drawn)
    return Link(parent=save.now.link, kind=kind, summary=summary, position=position, drawn=drawn, **details)


def _order(position: Position) -> tuple[object, ...]:
    """All that decides who is to act."""
    return (
        position.card,
        position.first_eligible,
        position.passed,
        position.ineligible,
        position.ineligible_next,
    )


def _label(question: Question, option: int | str) -> str:
    labels = question.options
    if not isinstance(option, str):
        if option not in range(len(labels)):
            raise InputError(f"{question.prompt}: answer with an index below {len(labels)}")
        return labels[option]
    if question.kind != "card":
        return labels[option_named(questions.Question("choice", question.prompt, labels), option)]
    card = card_named(option)
    if card.label not in labels:
        raise InputError(f"{card} has been turned up already; name another card, or adjust played_cards")
    return card.label
