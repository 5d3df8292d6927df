"""`cubalibre advise`."""

from typing import Any

import click

from ...model.cards import Card
from ...model.errors import InputError
from ...model.names import faction_named
from ...model.pieces import Faction
from ...model.position import Position
from ...solver.adviser.advice import advise_from, whose_choice
from ...solver.deciding.seating import prepared
from ..files.disk import MAX_SAVE_BYTES, file_name, naming, read_bytes
from ..files.opening import Moment, moment_in, reading_at
from ..files.saves import game_in, save_in
from ..views.advice import advice_data
from ..views.advising import advice_view
from ..views.decision import board_check
from .common import (
    console,
    effort_option,
    json_option,
    print_json,
    ruling_option,
    showing_progress,
    turn_option,
)
from .decide import assumed_order, cards_given


@click.command()
@click.argument("file", type=click.Path(allow_dash=True))
@turn_option
@effort_option("normal")
@click.option("--seed", type=int, default=0, help="Imagine other deals and dice.  [default: 0]")
@click.option("--faction", help="Who acts. If the file lists no players, it is taken to be the only one.")
@click.option("--card", help="The current card, by name or number.")
@click.option("--next-card", help="The next card, by name or number.")
@click.option("--short", is_flag=True, help="The deck has 8 Events left out (2.1). A save knows this itself.")
@ruling_option
@json_option
def advise(file: str, turn: int | None, effort: str, seed: int, as_json: bool, **changes: Any) -> None:
    """Give a player's best turns in FILE: a position, a case, a game record or a save (- for standard input).

    It knows only what the table shows. A save's half-made turn is advised from where it stands.
    """
    source, name = read_bytes(file, MAX_SAVE_BYTES), file_name(file)
    moment = moment_in(source, name, turn)
    moment.check_is_open(name)
    short = changes.pop("short") or moment.short
    game = game_in(source, name) if save_in(source) and not (turn or any(changes.values())) else None
    with naming(name), showing_progress("Thinking"):
        if game and "back" in game.can:
            from ..game.hinting import open_choice

            choice = open_choice(game)._replace(short=short)
            board, assumed, data = choice.board, [], choice.data(choice.advice(effort, seed))
        else:
            board, faction, assumed = _read(moment, **changes)
            data = advice_data(advise_from(board, faction, (), effort=effort, seed=seed, short=short))
    if as_json:
        print_json(data | {"effort": effort, "seed": seed, "short": short, "assumed": assumed})
    else:
        console().print(board_check(board, assumed), advice_view(data), crop=False)


def _read(
    moment: Moment, faction: str | None, card: str | None, next_card: str | None, rulings: dict[str, str]
) -> tuple[Position, Faction, list[str]]:
    """The position, whose choice it is, and what was assumed."""
    overrides = cards_given(card, next_card)
    named, players, seated = None if faction is None else faction_named(faction), moment.position.players, []
    if overrides.get("card", moment.position.card) is Card.PROPAGANDA:
        overrides["to_act"] = None
    elif named:
        overrides["to_act"] = named
    if named and not players:
        overrides["players"], seated = [named], [f"{named} is the only player"]
    elif named and named not in players:
        raise InputError(f"{named} is a bot here: list it under players, or use decide to see what it does")
    given, assumed = reading_at(moment, overrides)
    position = prepared(given, rulings)
    assumed = [*seated, *assumed, *assumed_order(given, position)]
    return position, named if named and not position.to_act else whose_choice(position), assumed
