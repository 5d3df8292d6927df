"""The commands that only print something: example, show, card, chart, rulings, schema and completion."""

import click

from .common import console, json_option, position_in, print_json, turn_option


@click.command()
def example() -> None:
    """Print the standard set-up as a position file, ready to edit."""
    from ..views.board import example_text

    click.echo(example_text(), nl=False)


@click.command()
@click.argument("file", type=click.Path(allow_dash=True))
@turn_option
@json_option
def show(file: str, turn: int | None, as_json: bool) -> None:
    """Print a position as a text board, fit for a forum.

    FILE is a position, a case, a game record or a save; - is standard input.
    """
    from ..files import to_data
    from ..views.board import board_text

    position = position_in(file, turn, to_play=False)
    if as_json:
        print_json(to_data(position))
    else:
        click.echo(board_text(position), nl=False)


@click.command()
@click.argument("name", nargs=-1, required=True, metavar="NAME")
@json_option
def card(name: tuple[str, ...], as_json: bool) -> None:
    """Give a card's order, our summary of each side, and what each bot does with it.

    NAME is its name, the start of that, or its number.
    """
    from ...model.language import read_card
    from ...solver import card_of
    from ..views.lines import rows_view
    from ..views.looking_up import card_rows

    data = card_of(read_card(" ".join(name)))
    if as_json:
        print_json(data)
    else:
        console().print(rows_view(card_rows(data)), crop=False)


@click.command()
@click.argument("faction", nargs=-1, required=True, metavar="FACTION")
@json_option
def chart(faction: tuple[str, ...], as_json: bool) -> None:
    """Print the diamonds and priorities of FACTION's bot, to check against the printed chart."""
    from ...solver import chart_of
    from ..views.lines import rows_view
    from ..views.looking_up import chart_rows

    data = chart_of(" ".join(faction))
    if as_json:
        print_json(data)
    else:
        console().print(rows_view(chart_rows(data)), crop=False)


@click.command()
@click.argument("names", nargs=-1)
@json_option
@click.option("--markdown", is_flag=True, help="Print the manual's page of rulings.")
def rulings(names: tuple[str, ...], as_json: bool, markdown: bool) -> None:
    """List the points that the printed rules leave open, or those in NAMES, and how each is settled."""
    from ...solver.rulings import RULING_NAMES, RULINGS
    from ..views.rulings import rulings_page, rulings_view

    listed = [RULING_NAMES.find(name) for name in names] or list(RULINGS.values())
    if as_json:
        print_json({"rulings": [ruling.data() for ruling in listed]})
    elif markdown:
        click.echo(rulings_page(), nl=False)
    else:
        console().print(rulings_view(listed), crop=False)


@click.command()
def schema() -> None:
    """Print the JSON Schema for positions, for an editor or another program."""
    from ..files import json_schema

    print_json(json_schema())


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that turns on completion in SHELL.

    For bash or zsh, add `eval "$(cubalibre completion SHELL)"` to its start-up file. For fish, add
    `cubalibre completion fish | source`.
    """
    from click.shell_completion import shell_complete

    shell_complete(ctx.find_root().command, {}, "cubalibre", "_CUBALIBRE_COMPLETE", f"{shell}_source")
