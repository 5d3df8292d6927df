"""The loop of a game in the terminal: ask, read a line, and say what to do on the table."""

from collections.abc import Sequence

from rich.text import Text

from ...model.cards import Card
from ...model.errors import AmbiguousName, InputError, WriteFailed
from ...model.names import CARD_NAMES, fold, shown
from ..files.disk import file_name
from ..game import Game, GameChanged, Question
from ..game.menus import Menu, cost_words
from ..game.table import Chore, Section
from ..views import facts
from ..views.lines import faction_style
from . import screens
from .advising import Hint
from .commands import COMMANDS, COMPLETIONS
from .rescue import spare_name
from .terminal import Terminal, parts

_GO = ("1", "go", "play", "playit", "y", "yes", "ok")


class Session:
    def __init__(self, game: Game, path: str, terminal: Terminal) -> None:
        self.game, self.path, self.terminal = game, path, terminal
        self.revision = -1  # of the question on the screen
        self.cards: object = None  # those of the last banner
        self.unpaused = False
        self.listed: list[Chore] = []  # the lines still to do when the list was last printed
        self.told = ""  # the title of the turn that was printed last
        self.hint: Hint | None = None  # the last that was given
        terminal.aside = self._aside

    def run(self) -> None:
        """Play until the input ends."""
        while True:
            try:
                self._step()
            except InputError as error:
                self.unpaused = False
                self.terminal.complain(error)
                if isinstance(error, WriteFailed) or not self.game.is_saved():
                    spare = file_name(spare_name(self.path))
                    self.terminal.say(
                        f"Type `save` to carry on in {spare}, or `save FILE` for another file.", "bold"
                    )

    def _step(self) -> None:
        game, question = self.game, self.game.question
        self.unpaused &= bool(question and question.kind == "go")
        if self.revision != game.revision:
            self.revision = game.revision
            self.present()
        options = question.options if question and question.kind != "go" else ()
        line = "" if self.unpaused else self.terminal.read(self._prompt(), [*options, *COMPLETIONS])
        try:
            if self._is_overtaken():
                raise GameChanged("Another program has moved this game on, so that line was not used.")
            self._obey(line)
        except GameChanged as error:
            self.unpaused = False
            self.terminal.complain(error)
            game.refresh()
            self.revision = -1

    def _is_overtaken(self) -> bool:
        try:
            return self.game.refresh()
        except InputError:
            # Any change will be refused with this error, but the game can still be looked at and saved.
            return False

    def _aside(self, line: str, labels: Sequence[str]) -> bool:
        """Obey a command that is typed at a question of another command."""
        word, _, rest = line.partition(" ")
        command = COMMANDS.get(word.lower())
        if word.lower() in ("back", "undo", "cancel"):
            raise InputError("Given up: nothing was changed.")
        if not (command and command.looks):
            self._check_is_no_command(line, [labels[index] for index in Menu(labels).matches(line)])
            return False
        try:
            command.obey(self, rest.strip())
        except InputError as error:
            self.terminal.complain(error)
        return True

    def _prompt(self) -> str:
        question, board = self.game.question, self.game.board
        if question and question.kind == "choice" and (faction := question.faction) is not None:
            return f"{faction}, Resources {board.resources[faction]} > "
        return "> "

    def present(self, *, every_option: bool = False) -> None:
        """Show the pending question, and what leads up to it."""
        game, terminal, position = self.game, self.terminal, self.game.position
        if notice := game.notice:
            terminal.say(notice[0], "bold red")
        if not self.unpaused:
            self.list_chores()
        if not (question := game.question):
            terminal.show(Text())
            terminal.say(f"The game is over. {game.result}", "bold")
            terminal.say("You can still show, why, history, export, undo or quit.", "dim")
            return
        cards = position.card, position.next_card, len(position.played_cards)
        if "enter" in game.can and cards != self.cards:
            self.cards = cards
            terminal.show(screens.banner(position))
        if self.unpaused:
            return
        terminal.show(Text())
        if question.kind == "choice" and "enter" in game.can and "back" not in game.can:
            terminal.show(screens.turn_heading(position))
        self._ask(question, every_option)

    def list_chores(self, *, again: bool = False) -> None:
        """Lines that are on the screen already are not printed twice, lest they be done twice."""
        game, terminal = self.game, self.terminal
        sections, was = game.to_do, self.listed
        self.listed = _left(sections)
        if again or not set(self.listed) <= set(was):
            terminal.show(screens.list_view(sections, self.told))
        if self.listed and (again or "back" not in game.can):
            left = f"{len(self.listed)} to do on the table"
            terminal.say(
                f"{left}. Playing on ticks them all; `tick N` ticks some, and `table` lists them.", "dim"
            )
        elif again and not self.listed:
            terminal.say("The table is in step with the game.")
        if game.unticked:
            terminal.say(
                "Lines that were not ticked count as not done. If you had done them, type: did", "bold"
            )
        if game.draft and not again:
            terminal.say("A turn that you began to enter by hand is kept; `enter` takes it up again.", "dim")

    def _take_as_done(self, revision: int) -> int:
        """Whoever plays on has done what was printed. Returns the revision to answer on."""
        game = self.game
        left = _left(game.to_do)
        if left and left == self.listed:
            game.tick(revision=revision)
            revision, self.listed = game.revision, []
        return revision

    def _ask(self, question: Question, every_option: bool) -> None:
        terminal, style = self.terminal, f"bold {faction_style(question.faction)}"
        if question.kind == "go":
            terminal.say(f"{question.prompt}.", style)
            terminal.say("Press Return to play it. If you have played it by hand, type: enter", "dim")
            for index in range(1, len(question.options)):
                terminal.say(Menu(question.options, question.moves).line(index), "dim")
        elif question.kind == "card":
            terminal.say(f"{question.prompt} (its name or number, or Propaganda)", "bold")
            if every_option:
                terminal.say(", ".join(facts.card_words(CARD_NAMES.find(name)) for name in question.options))
        elif question.kind == "die":
            terminal.say(f"Roll a die for {question.prompt}, and type it", style)
        else:
            terminal.say(self._whose(question) + question.prompt, style)
            terminal.options(
                Menu(question.options, question.moves),
                question.chances or list(map(cost_words, question.costs)),
            )
        if question.kind == "tie":
            terminal.say("Roll for it, or type: random", "dim")

    def _whose(self, question: Question) -> str:
        if question.kind == "tie":
            return f"{question.faction or 'A bot'} has a tie. "
        is_plain = question.faction is self.game.position.to_act or str(question.faction) in question.prompt
        return "" if is_plain else f"{question.faction} chooses. "

    def _obey(self, line: str) -> None:
        question = self.game.question
        word, _, rest = line.partition(" ")
        word = "help" if word == "?" else word.lower()
        if word not in COMMANDS and (begun := self._commands_begun(word)) and not self._moves(line):
            if len(begun) > 1:
                raise InputError(f"{word!r} is ambiguous: write {' or '.join(begun)}")
            word = begun[0]
        if word in COMMANDS and not (question and _is_label(question, line)):
            COMMANDS[word].obey(self, rest.strip())
        elif question and question.kind == "go":
            menu, goes = Menu(question.options, question.moves), not line or fold(line) in _GO
            if not (goes or any(menu.matches(line))):
                raise InputError(f"{line[:60]!r} is no command: press Return to play on, or type ? for help")
            self.answer(question, 0 if goes else menu.find(line))
        elif question and parts(line):
            self._answer_each(parts(line))
        elif line and not question:
            raise InputError("the game is over: type ? for the commands")
        else:
            self.present()

    def _commands_begun(self, word: str) -> list[str]:
        """`auto`, `random` and `did` count only where they have something to do."""
        kind = self.game.question and self.game.question.kind
        idle = {"auto": kind != "go", "random": kind not in ("die", "tie"), "did": not self.game.unticked}
        idle |= dict.fromkeys(("tick", "untick", "table"), len(word) < 3)  # `t` is Train or Terror
        idle |= dict.fromkeys(("hint", "review"), len(word) < 3)  # `hi` is history, and `re` redo
        idle |= dict.fromkeys(("card", "chart"), True)  # only in full: `ca` is Camagüey
        return [name for name in COMMANDS if word and name.startswith(word.lower()) and not idle.get(name)]

    def _moves(self, line: str) -> list[str]:
        """The options that a line, or its first answer, could mean. At a bot's pause, only whole words do."""
        question, text = self.game.question, [*parts(line), ""][0]
        if not question or question.kind == "go":
            return [text] * (fold(text) in _GO)
        if question.kind == "card":
            return [card.label for card in CARD_NAMES.matches(text) if card.label in question.options]
        try:
            return [self.game.answers_in(text)[0][1]]
        except InputError:
            return [question.options[index] for index in Menu(question.options, question.moves).matches(text)]

    def _check_is_no_command(self, text: str, moves: Sequence[str]) -> None:
        """What could be a command or a move is neither."""
        word = text.partition(" ")[0]
        begun = self._commands_begun(word)
        is_their_word = len(word) > 1 and any(fold(word) in map(fold, move.split()) for move in moves)
        if begun and moves and not is_their_word:
            raise AmbiguousName(
                f"{shown(word)} could be the command {' or '.join(begun)}, or the answer "
                f"{' or '.join(moves[:4])}. Nothing was done: type more of the one that you mean"
            )

    def _answer_each(self, texts: list[str]) -> None:
        """Answers that are typed ahead stop at the end of the turn."""
        for number, text in enumerate(texts, 1):
            if self._commands_begun(text.partition(" ")[0]):
                self._check_is_no_command(text, self._moves(text))
            answers, is_finished = self.game.answers_in(text), False
            for prompt, label in answers:
                if len(texts) > 1 or len(answers) > 1:
                    self.terminal.say(f"{prompt} {label}", "dim")
                question = self.game.question
                if not question or label not in question.options:
                    raise GameChanged("Another program has moved this game on.")
                is_finished = self.answer(question, question.options.index(label))
            if is_finished and number < len(texts):
                raise InputError(f"Not used, as that was finished: {'; '.join(texts[number:])[:60]}")

    def answer(self, question: Question, index: int) -> bool:
        """Take an option and say what follows from it. Returns whether that finished something."""
        game, terminal = self.game, self.terminal
        told, was_begun = len(game.steps), game.board != game.position
        is_card = question.kind == "card"
        entry = game.answer(index, question.revision if is_card else self._take_as_done(question.revision))
        if entry and is_card:
            if entry.after.card is Card.PROPAGANDA and entry.before.card not in (None, Card.PROPAGANDA):
                terminal.say("Sudden Propaganda: swap the two cards.", "bold")
            for line in entry.passed_over:
                terminal.say(f"{line}.", "bold")
            return True
        for step in (entry or game).steps[told:] if was_begun or not entry else ():
            if step["kind"] == "die" and question.kind != "die":
                terminal.say(f"Die for {step['text']}: {step['chosen']}", "yellow", 2)
        self.told = entry.summary if entry else ""
        if entry:
            terminal.show(Text(), screens.entry_view(entry, with_table=False))
        return entry is not None


def _left(sections: Sequence[Section]) -> list[Chore]:
    return [line for section in sections for line in section.lines if not line.done]


def _is_label(question: Question, line: str) -> bool:
    return bool(fold(line)) and fold(line) in map(fold, question.options)
