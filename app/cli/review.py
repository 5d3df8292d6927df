"""`cubalibre review`."""

import shlex

import click

from ...model.errors import InputError
from ..files import write_atomic
from ..files.disk import MAX_SAVE_BYTES, file_name, naming, read_bytes
from ..files.opening import moments_in
from ..files.outputs import SVG, check_outputs
from ..files.reviewing import reviewed
from ..views.advising import review_view
from ..views.chances import chances_svg
from .common import console, effort_option, force_option, json_option, print_json, showing_progress


@click.command()
@click.argument("file", type=click.Path(allow_dash=True))
@effort_option("quick")
@click.option("--seed", type=int, default=0, help="Imagine other deals and dice.  [default: 0]")
@click.option("--short", is_flag=True, help="The deck had 8 Events left out (2.1). A save knows this itself.")
@click.option("--plot", metavar="FILE", help="Draw the chances as an .svg file.")
@force_option
@json_option
def review(
    file: str, effort: str, seed: int, short: bool, plot: str | None, force: bool, as_json: bool
) -> None:
    """Go through FILE, a save or a game record: each Faction's chances, costly choices, and bad luck."""
    if plot is not None and not plot.lower().endswith(".svg"):
        raise InputError(f"--plot {plot!r}: name a file, and end the name in .svg")
    check_outputs({"--plot": (plot, SVG)}, force)
    moments = moments_in(read_bytes(file, MAX_SAVE_BYTES), name := file_name(file))
    with naming(name), showing_progress("Reviewing"):
        _, data = reviewed([one._replace(short=short or one.short) for one in moments], effort, seed)
    if plot:
        write_atomic(plot, chances_svg(data), force=force)
    if as_json:
        print_json(data | {"effort": effort, "seed": seed})
        return
    screen = console()
    screen.print(review_view(data, screen.width), crop=False)
    if data["slips"] and file != "-":
        again = ["cubalibre", "play", "again.json", "--from", file, "--turn", str(data["slips"][0]["turn"])]
        again += ["--short"] * (short or moments[0].short)
        click.echo(f"\nTo play on from a flagged turn: {shlex.join(again)}")
