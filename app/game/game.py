"""A game in progress: one question at a time, saved after every answer."""

from collections.abc import Iterable, Mapping

from ...model.errors import InputError
from ...model.pieces import Faction
from ...model.position import Position
from ...solver import Verdict, verify
from ...solver.simulation.state import seated
from ..files.disk import FilePath
from ..views.cells import CARD, NEXT_CARD
from . import by_hand, table
from .amending import Amendment, amended, later_than
from .answers import sayings
from .by_hand import Changes
from .kept import storage_at
from .looking import Entry, entry_of, passed_over, table_changes
from .menus import label_meant
from .migration import opened
from .running import Progress, state_at
from .save import MAX_ANSWERS, MAX_LINKS, Draft, Place, Save, Settings, Table
from .sentences import Path, Trial, answers_meant
from .sitting import Sitting, allowed_by_hand, answered, finished, progress_of, resumed
from .starting import first_save, seed_for
from .storage import Storage
from .viewed import ViewedGame


class Game(ViewedGame):
    """A game of Cuba Libre. Get one from `create` or `open`, then `answer` each `question`.

    Each change is saved before it takes effect; one that raises `InputError` has changed nothing. Each takes
    the `revision` that the caller last saw, and is refused if the game has moved on. One thread at a time
    may use it.
    """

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
        settings = Settings(
            seed=seed_for(seed),
            variable_deployment=bool(variable_deployment and position.players),
            short=bool(short),
            real_dice=bool(real_dice),
            real_ties=bool(real_ties),
        )
        save = first_save(position, settings, real_deck)
        game = cls(save, None if path is None else storage_at(path), engine)
        game._write(game._save)
        return game

    @classmethod
    def open(cls, path: FilePath | Storage, *, engine: str = "hybrid") -> "Game":
        """Resume a saved game. Opening never writes to the file."""
        storage = storage_at(path)
        if (data := storage.read()) is None:
            raise InputError(f"{storage.name}: no such file; check the name and the folder")
        game = cls(opened(data, storage.name, engine), storage, engine)
        game._seen = data
        return game

    # Playing

    def answer(self, option: int | str, revision: int | None = None) -> Entry | None:
        """Take an option, by its index or as a user would type it. Returns what that finished."""
        if not isinstance(option, str):
            return self._take(option, revision)
        self._to_change(revision)
        return [self._take(label, None) for _, label in self.answers_in(option)][-1]

    def _take(self, option: int | str, revision: int | None) -> Entry | None:
        save = self._to_change(revision)
        if not (question := self.question) or not (asked := self._sitting.progress.state.question):
            raise InputError("the game is over; undo, to play on from an earlier turn")
        if len(save.now.answers) == MAX_ANSWERS:
            raise InputError(f"a turn holds at most {MAX_ANSWERS} answers; undo this one, or enter it")
        said = sayings(asked)[question.options.index(label_meant(question, option))]
        progress, shown = progress_of(save, (*save.now.answers, said), self._engine), self._carried()
        if progress.question:
            now = save.now.but(answers=progress.answers, board=progress.board)
            self._commit(Sitting(save.but(now=now, redo=(), table=shown), progress))
            return None
        if progress.stage == "card":  # it was turned up on the table
            shown = table.showing(shown, {NEXT_CARD if self.position.card else CARD: progress.taken})
        return self._finish(answered(save.but(table=shown), progress))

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
        save = self._to_change(revision)
        before = self._enterable()
        board, done = by_hand.entered(before, changes, did)
        verdict = by_hand.judge(before, board, done, self._engine)
        shown = table.as_entered(self._table, board) if on_table else self._carried()
        save, state = save.but(table=shown), state_at(save, save.now.link, self._engine)
        if verdict.allowed and verdict.decision:
            return self._finish(allowed_by_hand(save, state, verdict.decision))
        if not keep:
            raise InputError(str(verdict))
        state.move_on(by_hand.moved_on(before, board, done))
        summary = f"{before.to_act}: {by_hand.WORDS[done]}" if done else "Propaganda"
        summary += f", kept though {'undecided' if verdict.allowed is None else 'refused'}"
        return self._finish(finished(save, "turn", summary, state, by_hand=True, did=done))

    def adjust(self, changes: Changes, revision: int | None = None, *, on_table: bool = True) -> list[str]:
        """Correct `position`: any count, track or key. Returns how `board` changed.

        A half-made turn goes on from the corrected position if its answers still fit. Unless the
        correction is `on_table` already, `to_do` then leads to it.
        """
        save = self._to_change(revision)
        old, new = self.position, by_hand.corrected(self.position, changes)
        summary = "Adjusted " + ("; ".join(table_changes(old, new)) or "the turn order or options")
        state = state_at(save, save.now.link, self._engine)
        state.move_on(new)
        summary = ". ".join([summary, *passed_over(state.start.played_cards[len(new.played_cards) :])])
        shown = table.as_adjusted(self._carried(), old, new, self.board) if on_table else self._carried()
        adjusted = finished(save.but(table=shown), "adjustment", summary, state)
        return self._go(adjusted.but(now=adjusted.now.but(answers=save.now.answers, draft=save.now.draft)))

    # Going back. Each returns how to change the table, in lines.

    def back(self, revision: int | None = None) -> list[str]:
        """Take back the last answer of the open turn."""
        save = self._to_change(revision)
        if not save.now.answers:
            raise InputError("this turn has no answer to take back; undo takes back the one before")
        return self._leave(save.now.but(answers=save.now.answers[:-1], board=None))

    def undo(self, revision: int | None = None, *, times: int = 1) -> list[str]:
        """Take back the whole of a half-made turn, or else the last entry of `history`, `times` over."""
        save = self._to_change(revision)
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
        save = self._to_change(revision)
        if not save.redo:
            raise InputError("there is nothing to redo")
        *redo, now = (*save.redo, save.now)[: max(1, len(save.redo) + 1 - times)]
        return self._travel(save.but(now=now, redo=tuple(redo)))

    def go_to(self, number: int, revision: int | None = None) -> list[str]:
        """Go to just after any entry, even one that was undone and played over."""
        self._to_change(revision)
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
        save = self._to_change(revision)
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

    def tick(
        self, lines: Iterable[int] | None = None, revision: int | None = None, *, done: bool = True
    ) -> None:
        """Note that some lines of `to_do`, by number, or all, are done on the table; or are not."""
        save = self._to_change(revision)
        self._note(save.but(table=self._chores.ticking(lines, done)))

    def tick_dropped(self, revision: int | None = None) -> None:
        """Note that the lines that going back dropped had been done after all."""
        save = self._to_change(revision)
        if (shows := self._table.unticked) is None:
            raise InputError("no line was left unticked by going back")
        self._note(save.but(table=Table(shows=shows)))

    def keep_draft(self, changes: Changes, did: str | None = None, revision: int | None = None) -> None:
        """Note that the real table shows a turn played by hand, as `check` takes it, without finishing it."""
        save = self._to_change(revision)
        board, done = by_hand.entered(self._enterable(), changes, did)
        draft = Draft(board=board, did=done) if done or board != self.position else None
        self._note(save.but(now=save.now.but(draft=draft), table=table.as_entered(self._table, board)))

    # The workings

    def _carried(self) -> Table:
        return table.carried(self._table, self.board)

    def _enterable(self) -> Position:
        if "enter" not in self.can:
            raise InputError(by_hand.NOT_DUE)
        return self.position

    def _note(self, save: Save) -> None:
        """Keep a change that leaves the open turn as it is."""
        self._commit(self._sitting._replace(save=save))

    def _finish(self, save: Save) -> Entry:
        self._commit(resumed(save, self._engine))
        return entry_of(self._save, self._save.now.link)

    def _leave(self, place: Place) -> list[str]:
        return self._travel(self._save.but(now=place, redo=(*self._save.redo, self._save.now)[-MAX_LINKS:]))

    def _travel(self, save: Save) -> list[str]:
        return self._go(save.but(table=table.left_behind(self._table, self.board)))

    def _go(self, save: Save) -> list[str]:
        shown, state = self.board, resumed(save, self._engine)
        self._commit(state)
        return table_changes(shown, self.board)
