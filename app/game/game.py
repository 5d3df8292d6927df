"""A game in progress: one question at a time, saved after every answer."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal

from ...graph.spaces import Space
from ...model import victory
from ...model.errors import InputError
from ...model.names import space_named
from ...model.pieces import Faction
from ...model.position import Position
from ...solver import Decision, Verdict, verify
from ...solver.engines import engine_named
from ...solver.explain import WhyNot, why_not
from ...solver.explain.explanations import argued
from ...solver.explain.wishes import wishes_in, wishes_now
from ...solver.referee.cases import Record
from ...solver.simulation.state import GameState, seated
from ...solver.steps.as_data import reasoning
from ..files import dumps, dumps_record
from ..files.disk import FilePath
from ..views.cells import CARD, NEXT_CARD, all_cells
from . import by_hand, table, wishing
from .accounts import Steps
from .amending import Amendment, amended, later_than
from .answers import sayings
from .by_hand import Changes, left_by
from .looking import Entry, afresh, entry_of, passed_over, record_of, table_changes
from .menus import label_meant
from .migration import opened
from .preview import Preview, previews
from .running import Progress, Question, state_at
from .save import MAX_ANSWERS, MAX_LINKS, Draft, Kind, Place, Save, Table, save_bytes
from .sentences import Path, Trial, answers_meant
from .sitting import Sitting, chores_of, details_of, finished, progress_of, resumed, summary_of
from .starting import first_save
from .storage import GameChanged, Storage
from .table import Section
from .touching import Subject, subject_named, touches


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
        self._sitting = resumed(save, engine)
        self._listed: tuple[Sitting | None, table.Chores | None] = None, None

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
        position = seated(start, players, paired, rulings)
        position = position.evolve(sudden_propaganda=bool(sudden_propaganda or position.sudden_propaganda))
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
        game._write(game._save)
        return game

    @classmethod
    def open(cls, path: FilePath | Storage, *, engine: str = "hybrid") -> "Game":
        """Resume a saved game. Opening never writes to the file."""
        storage = _storage(path)
        if (data := storage.read()) is None:
            raise InputError(f"{storage.name}: no such file; check the name and the folder")
        game = cls(opened(data, storage.name, engine), storage, engine)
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
        return self._sitting.progress.board

    @property
    def revision(self) -> int:
        """A number that rises with every change."""
        return self._save.revision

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

    def refresh(self) -> bool:
        """Take in what another program has saved, and say whether there was anything."""
        if self._storage is None or (data := self._storage.read()) in (None, self._seen):
            return False
        self._sitting, self._seen = (
            resumed(opened(data or b"", self._storage.name, self._engine), self._engine),
            data,
        )
        return True

    def is_saved(self) -> bool:
        """Whether its storage holds this game, or another program's sound sequel to it."""
        try:
            if self._storage is None or (data := self._storage.read()) is None:
                return False
            return data == self._seen or bool(opened(data, self._storage.name, self._engine))
        except InputError:
            return False

    def save_as(self, path: FilePath | Storage) -> None:
        """Keep the game in a new file from now on. The old one is left as it is."""
        storage, data = _storage(path), save_bytes(self._save)
        if not storage.swap(None, data):
            raise InputError(f"{storage.name}: this file exists already; name another")
        self._storage, self._seen = storage, data

    # Playing

    def answer(self, option: int | str, revision: int | None = None) -> Entry | None:
        """Take an option, by its index or as a user would type it. Returns what that finished."""
        if not isinstance(option, str):
            return self._take(option, revision)
        with self._changing(revision):
            return [self._take(label, None) for _, label in self.answers_in(option)][-1]

    def _take(self, option: int | str, revision: int | None) -> Entry | None:
        with self._changing(revision) as save:
            if not (question := self.question) or not (asked := self._sitting.progress.state.question):
                raise InputError("the game is over; undo, to play on from an earlier turn")
            if len(save.now.answers) == MAX_ANSWERS:
                raise InputError(f"a turn holds at most {MAX_ANSWERS} answers; undo this one, or enter it")
            label = label_meant(question, option)
            said = sayings(asked)[question.options.index(label)]
            progress = progress_of(save, answers := (*save.now.answers, said), self._engine)
            if progress.question:
                now = save.now.but(answers=answers, board=progress.board)
                self._commit(Sitting(save.but(now=now, redo=(), table=self._carried()), progress))
                return None
            details = details_of(progress.decision) if progress.decision else {}
            summary = summary_of(progress, self.position, label)
            shown = self._carried()
            if progress.stage == "card":  # it was turned up on the table
                place = NEXT_CARD if self.position.card else CARD
                shown = table.showing(shown, {place: asked.options[question.options.index(label)]})
            return self._finish(progress.stage, summary, progress.state, shown, answers=answers, **details)

    def answers_in(self, text: str) -> list[tuple[str, str]]:
        """Each prompt and option that a typed line answers: "sweep havana" is two. It changes nothing."""
        if not (question := self.question):
            raise InputError("the game is over; undo, to play on from an earlier turn")
        tried: dict[Path, Progress] = {(): self._sitting.progress}

        def play(path: Path) -> Progress:
            if path not in tried:
                last = play(path[:-1])
                assert last.state.question
                said = sayings(last.state.question)[path[-1]]
                tried[path] = progress_of(self._save, (*last.answers, said), self._engine)
            return tried[path]

        now = Trial(play, (), tried[()])
        if not now.choice:
            return [(question.prompt, label_meant(question, text))]
        path = answers_meant(now, text)
        asked = [play(path[:length]).question or question for length in range(len(path))]
        return [(one.prompt, one.options[index]) for one, index in zip(asked, path, strict=True)]

    def check(self, changes: Changes, did: str | None = None, *, operation: str | None = None) -> Verdict:
        """Judge the open turn as played on the table, and change nothing.

        `changes` is all that differs from `position`, as a case's `after` gives it; or "pass"; or the whole
        board. `did` is "pass", "event", "op" or "op+special", where the board alone may not tell. With an
        `operation`, the turn is judged as that alone.
        """
        before = self._enterable()
        if operation:
            board, _ = by_hand.entered(before, changes, did)
            return verify(before, board, operation=operation, engine=self._engine)
        return by_hand.judge(before, *by_hand.entered(before, changes, did), self._engine)

    def enter(
        self,
        changes: Changes,
        did: str | None = None,
        *,
        keep: bool = False,
        on_table: bool = True,
        revision: int | None = None,
    ) -> Entry:
        """Finish the open turn as played on the table; see `check`.

        A turn that is not allowed is refused, unless `keep`; a Faction's turn then needs `did`. Unless it
        is `on_table` already, `to_do` then leads to it.
        """
        with self._changing(revision):
            before = self._enterable()
            board, done = by_hand.entered(before, changes, did)
            verdict = by_hand.judge(before, board, done, self._engine)
            shown = table.as_entered(self._table, board) if on_table else self._carried()
            if verdict.allowed and (decision := verdict.decision):
                details = details_of(decision)
                return self._finish(
                    "turn", str(decision), self._after(left_by(decision)), shown, by_hand=True, **details
                )
            if not keep:
                raise InputError(str(verdict))
            after = self._after(by_hand.moved_on(before, board, done))
            summary = f"{before.to_act}: {by_hand.WORDS[done]}" if done else "Propaganda"
            doubt = "undecided" if verdict.allowed is None else "refused"
            return self._finish(
                "turn", f"{summary}, kept though {doubt}", after, shown, by_hand=True, did=done
            )

    def adjust(self, changes: Changes, revision: int | None = None, *, on_table: bool = True) -> list[str]:
        """Correct `position`: any count, track or key. Returns how `board` changed.

        A half-made turn goes on from the corrected position if its answers still fit. Unless the
        correction is `on_table` already, `to_do` then leads to it.
        """
        with self._changing(revision) as save:
            old, new = self.position, by_hand.corrected(self.position, changes)
            summary = "Adjusted " + ("; ".join(table_changes(old, new)) or "the turn order or options")
            state = self._after(new)
            summary = ". ".join([summary, *passed_over(state.start.played_cards[len(new.played_cards) :])])
            shown = table.as_adjusted(self._carried(), old, new, self.board) if on_table else self._carried()
            adjusted = finished(save.but(table=shown), "adjustment", summary, state)
            return self._go(
                adjusted.but(now=adjusted.now.but(answers=save.now.answers, draft=save.now.draft))
            )

    # Going back. Each returns how to change the table, in lines.

    def back(self, revision: int | None = None) -> list[str]:
        """Take back the last answer of the open turn."""
        with self._changing(revision) as save:
            if not save.now.answers:
                raise InputError("this turn has no answer to take back; undo takes back the one before")
            return self._leave(save.now.but(answers=save.now.answers[:-1], board=None))

    def undo(self, revision: int | None = None, *, times: int = 1) -> list[str]:
        """Take back the whole of a half-made turn, or else the last entry of `history`, `times` over."""
        with self._changing(revision) as save:
            places = [save.now]
            while len(places) <= times:
                now = places[-1]
                last = save.links[now.link]
                # A half-made turn that an amendment carried over goes back with it.
                if now.answers and not (last.replaces and last.replaces.answers == now.answers):
                    places.append(Place(link=now.link))
                elif last.parent is not None:
                    places.append(last.replaces or Place(link=last.parent))
                elif len(places) == 1:
                    raise InputError("there is nothing to undo: this is the start of the game")
                else:
                    break
            return self._travel(save.but(now=places[-1], redo=(*save.redo, *places[:-1])[-MAX_LINKS:]))

    def redo(self, revision: int | None = None, *, times: int = 1) -> list[str]:
        """Return to where the last `back`, `undo` or `go_to` was made, `times` over."""
        with self._changing(revision) as save:
            if not save.redo:
                raise InputError("there is nothing to redo")
            *redo, now = (*save.redo, save.now)[: max(1, len(save.redo) + 1 - times)]
            return self._travel(save.but(now=now, redo=tuple(redo)))

    def go_to(self, number: int, revision: int | None = None) -> list[str]:
        """Go to just after any entry, even one that was undone and played over."""
        with self._changing(revision):
            return self._leave(Place(link=self._entry(number).number))

    # Amending

    def before(self, number: int) -> "Game":
        """A copy in memory, just before an entry of `history`, on which to play that entry anew."""
        save = self._save
        later_than(save, self._entry(number).number)
        return Game(save.but(now=Place(link=save.links[number].parent or 0), redo=()), None, self._engine)

    def amend(
        self,
        number: int,
        changes: Changes | None = None,
        did: str | None = None,
        *,
        answers: Iterable[int | str] = (),
        keep: bool = False,
        revision: int | None = None,
    ) -> Amendment:
        """Change an entry, and play the later ones again for as long as they fit. `undo` reverses it.

        Give the entry's `answers` anew, or else its `changes`: a turn's as `enter` takes them, and those of
        any other as `adjust` does. `to_do` then leads the table to the new board.
        """
        with self._changing(revision) as save:
            trial, kind = self.before(number), save.links[number].kind
            answers = [answers] if isinstance(answers, str) else list(answers)
            if answers and (changes is not None or kind in ("start", "adjustment")):
                raise InputError(f"give either the answers of entry {number}, if it had any, or its changes")
            if changes is None:
                if not answers or [bool(trial.answer(one)) for one in answers].count(True) != 1:
                    raise InputError(f"give all the answers of entry {number} and no more, or its changes")
                if trial._save.now.answers:
                    raise InputError(f"entry {number} is finished before the last of those answers")
            elif kind == "turn":
                trial.enter(changes, did, keep=keep)
            elif kind in ("card", "deployment"):
                raise InputError(f"entry {number} is amended by its answers, and not by changes")
            elif changes and by_hand.changed(trial.position, changes) != trial.position:
                trial.adjust(changes)
            new, amendment = amended(save, trial._save, number, self._engine)
            self._travel(new.but(table=save.table))
            return amendment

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

    def tick(
        self, lines: Iterable[int] | None = None, revision: int | None = None, *, done: bool = True
    ) -> None:
        """Note that some lines of `to_do`, by number, or all, are done on the table; or are not."""
        with self._changing(revision) as save:
            self._commit(self._sitting._replace(save=save.but(table=self._chores.ticking(lines, done))))

    def tick_dropped(self, revision: int | None = None) -> None:
        """Note that the lines that going back dropped had been done after all."""
        with self._changing(revision) as save:
            if (shows := self._table.unticked) is None:
                raise InputError("no line was left unticked by going back")
            self._commit(self._sitting._replace(save=save.but(table=Table(shows=shows))))

    def keep_draft(self, changes: Changes, did: str | None = None, revision: int | None = None) -> None:
        """Note that the real table shows a turn played by hand, as `check` takes it, without finishing it."""
        with self._changing(revision) as save:
            board, done = by_hand.entered(self._enterable(), changes, did)
            draft = Draft(board=board, did=done) if done or board != self.position else None
            now, shown = save.now.but(draft=draft), table.as_entered(self._table, board)
            self._commit(self._sitting._replace(save=save.but(now=now, table=shown)))

    # Looking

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
        return self._sitting.save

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

    def _carried(self) -> Table:
        return table.carried(self._table, self.board)

    def _after(self, position: Position) -> GameState:
        state = state_at(self._save, self._save.now.link, self._engine)
        state.move_on(position)
        return state

    def _last_bot(self) -> Entry | None:
        turns = (entry for entry in reversed(self.history()) if entry.kind == "turn")
        return next((entry for entry in turns if entry.faction not in entry.before.players), None)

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

    def _commit(self, state: Sitting) -> None:
        save = state.save.but(revision=self.revision + 1)
        self._write(save)
        self._sitting = state._replace(save=save)

    def _finish(self, kind: Kind, summary: str, state: GameState, shown: Table, **details: Any) -> Entry:
        self._commit(
            resumed(finished(self._save.but(table=shown), kind, summary, state, **details), self._engine)
        )
        return entry_of(self._save, self._save.now.link, False)

    def _leave(self, place: Place) -> list[str]:
        return self._travel(self._save.but(now=place, redo=(*self._save.redo, self._save.now)[-MAX_LINKS:]))

    def _travel(self, save: Save) -> list[str]:
        return self._go(save.but(table=table.left_behind(self._table, self.board)))

    def _go(self, save: Save) -> list[str]:
        shown, state = self.board, resumed(save, self._engine)
        self._commit(state)
        return table_changes(shown, self.board)
