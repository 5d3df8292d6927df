"""The loop of a game in the terminal: ask, read a line, and say what to do on the table."""

from rich.text import Text

from ...model.cards import Card
from ...model.changes import describe
from ...model.errors import InputError
from ...model.names import CARD_NAMES, fold
from ..game import Game, GameChanged, Question
from ..game.looking import table_changes
from ..views import facts
from ..views.lines import faction_style
from . import screens
from .commands import ALIASES, COMMANDS, COMPLETIONS
from .menus import Menu
from .terminal import Terminal


class Session:
    def __init__(self, game: Game, path: str, terminal: Terminal) -> None:
        self.game, self.path, self.terminal = game, path, terminal
        self.revision = -1  # of the question on the screen
        self.cards: object = None  # those of the last banner
        self.unpaused = False

    def run(self) -> None:
        """Play until the input ends."""
        while True:
            try:
                self._step()
            except InputError as error:
                self.unpaused = False
                self.terminal.complain(error)

    def _step(self) -> None:
        game, question = self.game, self.game.question
        self.unpaused &= bool(question and question.kind == "go")
        if self.revision != game.revision:
            self.revision = game.revision
            self.present()
        line = "" if self.unpaused else self.terminal.read(self._prompt(), self._completions())
        table = game.board
        try:
            if game.refresh():
                raise GameChanged("Another program has moved this game on, so that line was not used.")
            self._obey(line)
        except GameChanged as error:
            self.terminal.complain(error)
            game.refresh()
            self.terminal.listing("It has changed the table:", table_changes(table, game.board))
            self.revision = -1

    def _prompt(self) -> str:
        question, board = self.game.question, self.game.board
        if question and question.kind == "choice" and (faction := question.faction) is not None:
            return f"{faction}, Resources {board.resources[faction]} > "
        return "> "

    def _completions(self) -> list[str]:
        question = self.game.question
        return [*(question.options if question and question.kind != "go" else ()), *COMPLETIONS]

    def present(self, *, every_option: bool = False) -> None:
        """Show the pending question, and what leads up to it."""
        game, terminal, position = self.game, self.terminal, self.game.position
        if notice := game.notice:
            terminal.say(notice[0], "bold red")
            for line in notice[1:]:
                terminal.say(line, indent=2)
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

    def _ask(self, question: Question, every_option: bool) -> None:
        terminal, style = self.terminal, f"bold {faction_style(question.faction)}"
        if question.kind == "go":
            terminal.say(f"{question.prompt}.", style)
            terminal.say("Press Return to play it. If you have played it by hand, type: enter", "dim")
        elif question.kind == "card":
            terminal.say(f"{question.prompt} (its name or number, or Propaganda)", "bold")
            if every_option:
                terminal.say(", ".join(facts.card_words(CARD_NAMES.find(name)) for name in question.options))
        elif question.kind == "die":
            terminal.say(f"Roll a die for {question.prompt}, and type it", style)
        else:
            whose = "A tie, to settle at random. " if question.kind == "tie" else self._whose(question)
            terminal.say(whose + question.prompt, style)
            terminal.options(Menu(question.prompt, question.options), question.chances)

    def _whose(self, question: Question) -> str:
        is_plain = question.faction is self.game.position.to_act or str(question.faction) in question.prompt
        return "" if is_plain else f"{question.faction} chooses. "

    def _obey(self, line: str) -> None:
        """A command's whole name comes before an option's first letters, and those before a command's."""
        question = self.game.question
        word, _, rest = line.partition(" ")
        word = ALIASES.get(word.lower(), word.lower())
        if word not in COMMANDS and word and not (question and _fits(question, line)):
            begun = [name for name in COMMANDS if name.startswith(word)]
            if len(begun) > 1:
                raise InputError(f"{word!r} is ambiguous: write {' or '.join(begun)}")
            word = begun[0] if begun else word
        if word in COMMANDS and not (question and _is_label(question, line)):
            COMMANDS[word].run(self, rest.strip())
        elif question and (line or question.kind == "go"):
            self._answer(question, line)
        elif line:
            raise InputError("the game is over: type ? for the commands")
        else:
            self.present()

    def _answer(self, question: Question, line: str) -> None:
        game, terminal = self.game, self.terminal
        table, told = game.board, len(game.steps)
        if question.kind == "go" and line and not _fits(question, line):
            raise InputError(f"{line[:60]!r} is no command: press Return to play on, or type ? for help")
        entry = game.answer(_option(question, line), self.revision)
        if entry and entry.kind == "card":
            if entry.after.card is Card.PROPAGANDA and entry.before.card not in (None, Card.PROPAGANDA):
                terminal.say("Sudden Propaganda: swap the two cards.", "bold")
            return
        # Once a turn's changes have been given piecemeal, none may be given a second time.
        piecemeal = not entry or bool(describe(entry.before, table))
        if piecemeal:
            for step in (entry or game).steps[told:]:
                if step["kind"] == "die" and question.kind != "die":
                    terminal.say(f"Die for {step['text']}: {step['chosen']}", "yellow", 2)
            for change in describe(table, entry.after if entry else game.board):
                terminal.say(change, "cyan", 2)
        if entry:
            terminal.show(Text(), screens.entry_view(entry, changes_shown=piecemeal))


def _option(question: Question, line: str) -> int | str:
    menu = Menu(question.prompt, question.options)
    if question.kind == "go":
        return 0
    if question.kind != "card":
        return menu.find(line)
    # A number is the card's own, and any word of a name will do.
    found = [] if line.isdecimal() or CARD_NAMES.matches(line) else menu.matches(line)
    if len(found) > 1:
        raise InputError(f"{line!r} is ambiguous: write {' or '.join(menu.labels[index] for index in found)}")
    return found[0] if found else line


def _is_label(question: Question, line: str) -> bool:
    return bool(fold(line)) and fold(line) in map(fold, question.options)


def _fits(question: Question, line: str) -> bool:
    if question.kind == "go":
        return fold(line) in ("1", "go", "play", "playit", "y", "yes", "ok")
    if question.kind == "card":
        return bool(CARD_NAMES.matches(line))
    return bool(Menu(question.prompt, question.options).matches(line))
