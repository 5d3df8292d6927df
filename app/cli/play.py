"""`cubalibre play`."""

import os
from collections.abc import Callable
from typing import Any

import click
from click.core import ParameterSource

from ...model.language import read_factions
from ..files.disk import file_name
from ..game import Game
from ..play.rescue import take_leave
from ..play.session import Session
from ..play.setup import ask_options, ask_players
from ..play.terminal import Terminal
from ..views.board import board_text
from .common import F, engine_option, position_in, ruling_option, turn_option

INTERRUPTED = 130


def _whose(thing: str, help: str) -> Callable[[F], F]:
    return click.option(
        f"--{thing}",
        f"real_{thing}",
        type=click.Choice(["program", "real"], case_sensitive=False),
        default="program",
        show_default=True,
        callback=lambda ctx, param, value: value == "real",
        help=help,
    )


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option(
    "--players",
    "--player",
    multiple=True,
    metavar="FACTIONS",
    help="The Factions run by people, such as 26July or Govt,DR; or none, or all.",
)
@click.option(
    "--paired",
    multiple=True,
    metavar="FACTIONS",
    help="Two Factions run by one person: 26July,DR or Govt,Syndicate; or all, for two such people (1.5).",
)
@_whose("deck", "With real, you name each card as it is turned up.")
@_whose("dice", "With real, you type each roll.")
@_whose("ties", "With real, you settle each of the bots' ties.")
@click.option(
    "--variable-deployment", "--variable", is_flag=True, help="Players place their own pieces (2.1)."
)
@click.option("--short", is_flag=True, help="Leave 8 Events out of the program's deck (2.1).")
@click.option(
    "--sudden-propaganda", "--sudden", is_flag=True, help="Play Propaganda as it is turned up (2.3.8)."
)
@click.option(
    "--from",
    "start",
    metavar="FILE",
    type=click.Path(readable=False),
    help="Start from a position, a case, a game record or a save.",
)
@turn_option
@click.option("--seed", type=int, help="Fix the program's deck, dice and ties.  [default: random]")
@ruling_option
@engine_option("hybrid")
@click.pass_context
def play(ctx: click.Context, file: str, engine: str, **options: Any) -> None:
    """Run a whole game beside the real board, saved in FILE after every answer.

    If FILE exists the game resumes. Otherwise the options set up a new one; with none, you are asked.
    Type ? at any prompt for the commands.

    \b
    cubalibre play game.json
    cubalibre play game.json --players 26July --deck real --dice real
    """
    given = any(ctx.get_parameter_source(name) is not ParameterSource.DEFAULT for name in options)
    terminal, name = Terminal(), file_name(file)
    session = None
    try:
        if os.path.lexists(file):
            game = Game.open(file, engine=engine)
            ignored = " It keeps its own options; name a new file for a new game." * given
            last = game.history()[-1]
            terminal.say(f"Resuming {name}, after: {last.summary}.{ignored}")
            terminal.say("Type ? for help.", "dim")
        else:
            game = _new_game(file, terminal, engine, options if given else None)
        session = Session(game, file, terminal)
        session.run()
    except (EOFError, KeyboardInterrupt) as stop:
        if session:
            take_leave(session.game, session.path, terminal)
        else:
            terminal.say(f"{name} is as it was." if os.path.lexists(file) else "No game was started.")
        if isinstance(stop, KeyboardInterrupt):
            ctx.exit(INTERRUPTED)


def _new_game(file: str, terminal: Terminal, engine: str, options: dict[str, Any] | None) -> Game:
    if options is None:
        terminal.say("A new game. Return takes the answer in brackets.")
        options = ask_options(terminal)
    else:
        source, turn = options["start"], options.pop("turn")
        if turn and source is None:
            raise click.UsageError("--turn is a turn of another game: name its file with --from")
        options["start"] = None if source is None else position_in(source, turn)
        options["paired"] = frozenset().union(*map(read_factions, options["paired"]))
        if options["players"] or options["paired"]:
            options["players"] = options["paired"].union(*map(read_factions, options["players"]))
        else:
            options["players"] = None if options["start"] else ask_players(terminal)
    game = Game.create(file, engine=engine, **options)
    terminal.say("Set up the table:", "bold")
    terminal.out.print(board_text(game.board), soft_wrap=True)
    terminal.say("The game is saved after every answer. Type ? for help.", "dim")
    return game
