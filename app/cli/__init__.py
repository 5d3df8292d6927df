"""The `cubalibre` command. A subcommand's module is imported only when it runs, so `--help` is instant."""

import atexit
import gc
import os
from importlib import import_module

import click
from click.shell_completion import CompletionItem

from .output import OUTPUT_FAILED, watched_output

BAD_INPUT = 2

COMMANDS = {
    "decide": "Say what the bot does in a position, and why.",
    "verify": "Check turns or a whole game played by hand.",
    "advise": "Give a player's best turns, with their chances.",
    "review": "Go through a game: the chances, costly choices and bad luck.",
    "example": "Print the standard set-up as a position file to edit.",
    "show": "Print a position as a text board.",
    "play": "Run a whole game beside the real board.",
    "serve": "Open the map in a browser.",
    "card": "Look up a card, and what each bot does with it.",
    "chart": "Print a bot's diamonds and priorities.",
    "rulings": "List the points that the rules leave open.",
    "simulate": "Play games of bots, or of other seats, and report on them.",
    "bench": "Time decisions on both engines.",
    "train": "Learn the adviser's weights anew.",
    "schema": "Print the JSON Schema for positions.",
    "completion": "Print the script that turns on shell completion.",
    "bolivia": "Odds and advice for the optional rules of a different game.",
}
_SMALL = ("example", "show", "card", "chart", "rulings", "schema", "completion")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return getattr(
            import_module(".reference" if cmd_name in _SMALL else f".{cmd_name}", __name__), cmd_name
        )

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        names = [
            CompletionItem(name, help=text) for name, text in COMMANDS.items() if name.startswith(incomplete)
        ]
        return names + click.Command.shell_complete(self, ctx, incomplete)

    def invoke(self, ctx: click.Context) -> object:
        from ...model.errors import InputError, WriteFailed

        try:
            return super().invoke(ctx)
        except InputError as error:
            for fault in error.faults:
                click.echo(f"Error: {fault}", err=True)
            ctx.exit(OUTPUT_FAILED if isinstance(error, WriteFailed) else BAD_INPUT)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="cubalibre", prog_name="cubalibre")
def cli() -> None:
    """Runs the non-player factions of the board game Cuba Libre, with proof and reasons.

    \b
    cubalibre example > position.yaml
    cubalibre decide position.yaml --explain
    """


def main() -> None:
    gc.set_threshold(50_000)  # most of a short run is imports, which make many objects and no garbage
    atexit.register(gc.freeze)  # nor need they be searched for it on the way out
    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # OR-Tools imports NumPy, whose threads would only spin
    with watched_output():
        cli(prog_name="cubalibre")
