"""`cubalibre decide`."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import click

from ...model.cards import Card
from ...model.errors import InputError
from ...model.language import read_card
from ...model.names import printable
from ...model.position import Position
from ...model.questions import Question
from ...model.sequence import first_eligible
from ...solver.deciding import decision as solver
from ...solver.deciding.seating import prepared
from ...solver.search.answerers import option_named
from ...solver.work import allowance, share, spend
from ..files import dump, write_atomic
from ..files.disk import file_name, naming
from ..files.opening import load_moment, reading_at
from ..files.outputs import POSITION, SVG, check_outputs
from ..files.proofs import check_proof_folder, proof_words, write_proof
from ..views.account import decision_data, outcomes_data
from .as_played import as_played, note_if_played_otherwise
from .common import (
    console,
    engine_option,
    force_option,
    json_option,
    print_json,
    ruling_option,
    showing_progress,
    turn_option,
)
from .output import OutputFailed

_SEARCH_SHARE = 3 / 4  # of the work of --all, where --explain needs the rest
_STEPS_A_LINE = 4  # of laying out and printing


def _read_dice(ctx: click.Context, param: click.Parameter, text: str | None) -> list[int]:
    faces = [face for face in re.split(r"[,;\s]+", text or "") if face]
    if not set(faces) <= set("123456"):
        raise click.BadParameter("give rolls from 1 to 6, as in 5,2")
    return list(map(int, faces))


@click.command()
@click.argument("file", type=click.Path(allow_dash=True))
@turn_option
@click.option("--as-played", is_flag=True, help="Take the ties and dice that the file's own turn had.")
@click.option("--faction", help="Who acts, instead of the file's to_act.")
@click.option("--card", help="The current card, by name or number.")
@click.option("--next-card", help="The next card, by name or number.")
@click.option("--seed", type=int, help="Another draw of ties and dice.  [default: made from the position]")
@click.option(
    "--dice", callback=_read_dice, metavar="5,2", help="The next dice, in order. Never used for ties."
)
@click.option("--choose", multiple=True, help="Answer the next tie or player's choice. Repeatable.")
@click.option("--ask", is_flag=True, help="Be prompted for ties and players' choices.")
@click.option("--operation", help="Skip the diamonds and solve this Operation.")
@click.option("--special", help="Skip the diamonds and solve this Special Activity.")
@ruling_option
@engine_option(None, "cp-sat; hybrid with --all")
@click.option("--explain", is_flag=True, help="Show every diamond and step, and the rulings that matter.")
@click.option("--brief", is_flag=True, help="With --explain: only the gist, in about 15 lines of 80 columns.")
@click.option(
    "--why-not", "wishes", multiple=True, metavar="PLAY", help='Ask about a play: "Sweep in Oriente".'
)
@click.option("--all", "every", is_flag=True, help="List every outcome of ties and dice, with its chance.")
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=solver.OUTCOME_LIMIT,
    show_default=True,
    help="The most outcomes that --all lists, and how far --all, --explain and --why-not search.",
)
@json_option
@click.option("--out", type=click.Path(), help="Save the position after, with the turn advanced.")
@click.option("--svg", type=click.Path(), help="Save the map with the turn drawn on it.")
@click.option(
    "--proof", metavar="DIR", help="Save LP files, with which another solver can check each optimum."
)
@force_option
def decide(file: str, every: bool, rulings: dict[str, str], **given: Any) -> None:
    """Say what the bot does in FILE: a position, a case, a game record or a save (- for standard input)."""
    given["explain"] |= given["brief"]
    if given["proof"] is None:
        check_outputs(_outputs(given), given["force"])
    else:
        check_proof_folder(given["proof"], given["force"], _outputs(given))
    given["moment"] = load_moment(file, given["turn"])
    given["moment"].check_is_open(file_name(file))
    overrides = cards_given(given["card"], given["next_card"])
    if given["faction"] is not None or overrides.get("card") is Card.PROPAGANDA:
        overrides["to_act"] = given["faction"]
    reading = reading_at(given["moment"], overrides)
    with naming(file_name(file)):
        position = prepared(reading.position, rulings)
    assumed = [*reading.assumed, *assumed_order(reading.position, position)]
    given["engine"] = given["engine"] or ("hybrid" if every else "cp-sat")
    with showing_progress():
        (_list_outcomes if every else _decide_once)(position, assumed, given)


def _outputs(given: dict[str, Any]) -> dict[str, tuple[str | None, str]]:
    return {"--out": (given["out"], POSITION), "--svg": (given["svg"], SVG)}


def cards_given(card: str | None, next_card: str | None) -> dict[str, Any]:
    """The fields of the position that --card and --next-card replace."""
    texts = {"card": card, "next_card": next_card}
    return {key: read_card(text) for key, text in texts.items() if text is not None}


def assumed_order(given: Position, position: Position) -> list[str]:
    assumed = []
    if given.card is not position.card:
        assumed.append(f"nobody is left to act on {given.card}, so play moves on to {position.card}")
    if position.to_act and not given.to_act:
        assumed.append(f"{position.to_act} acts, by the card's order")
    if position.card and position.card.is_momentum and not position.next_card:
        assumed.append("the next card is not Propaganda")
    return assumed


def _list_outcomes(position: Position, assumed: list[str], given: dict[str, Any]) -> None:
    for name in ("dice", "ask", "out", "svg", "wishes", "proof", "brief", "as_played"):
        if given[name]:
            option = "--why-not" if name == "wishes" else f"--{name.replace('_', '-')}"
            raise click.UsageError(f"{option} is about one result, and --all lists them all: leave one out")
    limit = given["limit"]
    search = partial(
        solver.outcomes, position, choose=given["choose"], **_box(given), engine=given["engine"], limit=limit
    )
    if given["as_json"]:
        print_json(outcomes_data(search(), limit) | {"assumed": assumed})
        return
    from ..views.decision import board_check, outcomes_view

    with allowance(solver.listing_steps(limit)):
        with share(_SEARCH_SHARE if given["explain"] else 1):
            found = search()
        with share(1 / 2):  # the other half is for putting the list itself into words
            told = solver.explained(found, limit, _reasoning) if given["explain"] else found
    screen = console()
    screen.print(board_check(position, assumed), outcomes_view(found), crop=False)
    for number, reasoning in enumerate(told if given["explain"] else (), 1):
        screen.print(f"\nOutcome {number}", reasoning, crop=False)
    if len(told) < len(found):
        screen.print(f"\nPartial: only the first {len(told)} outcomes are explained.")
    if len(told) < len(found) or not found.complete:
        enough = limit if len(told) == limit else max(limit, solver.OUTCOME_LIMIT)
        screen.print(f"\nA --limit above {enough} goes further.")


def _reasoning(outcome: solver.Decision) -> object:
    from ...solver.explain import explanation
    from ..views.reasoning import reasoning_view

    view = reasoning_view(explanation(outcome).steps)
    spend(_STEPS_A_LINE * len(view.renderables))
    return view


def _box(given: dict[str, Any]) -> dict[str, Any]:
    return {"operation": given["operation"], "special": given["special"]}


def _decision(position: Position, given: dict[str, Any]) -> solver.Decision:
    if given["as_played"]:
        return as_played(position, given)
    at_terminal = sys.stdin.isatty() and sys.stdout.isatty() and not given["as_json"]
    asked = ("tie", "choice") if given["ask"] else ("choice",) if at_terminal else ()
    decision = solver.decide(
        position,
        seed=given["seed"],
        dice=given["dice"],
        choose=given["choose"],
        ask=lambda question: _prompt(question) if question.kind in asked else None,
        engine=given["engine"],
        **_box(given),
    )
    note_if_played_otherwise(decision, given)
    return decision


def _decide_once(position: Position, assumed: list[str], given: dict[str, Any]) -> None:
    decision = _decision(position, given)
    answers, sways, doubt, told = [], [], "", None
    searches = len(given["wishes"]) + given["explain"]
    each = {**_box(given), "limit": -(-given["limit"] // max(1, searches))}  # they share one allowance
    if given["out"] and not position.first_eligible and (first := first_eligible(position)):
        assumed.append(f"{first} was 1st Eligible")
    if searches or given["proof"]:
        from ...solver.deciding.other_readings import readings_that_matter
        from ...solver.explain import explanation, proof, why_not  # a plain decision does without them

        for wish in given["wishes"]:
            answers.append((wish, why_not(decision, wish, engine=given["engine"], **each)))
        if given["explain"]:
            sways, doubt = readings_that_matter(position, decision, **each)
            notes = _caveats(position, assumed, sways, doubt)
            told = explanation(decision, limit=given["limit"], notes=notes)
        if given["proof"]:
            write_proof(files := proof(decision), given["proof"], given["force"], _outputs(given))
            click.echo(proof_words(files, given["proof"]), err=True)
    if given["svg"]:
        from ..views.svg import map_svg

        picture = map_svg(decision.after, before=decision.before, moves=decision.moves)
        write_atomic(given["svg"], picture, force=given["force"])
    with _saved_once_shown(decision.after, given["out"], given["force"]):
        if not given["as_json"]:
            _show(decision, assumed, told, answers, sways, doubt, given)
            return
        data = decision_data(decision) | {"assumed": assumed}
        if answers:
            data["why_not"] = [{"wish": wish, **answer.data()} for wish, answer in answers]
        if told:
            data |= {"steps": told.steps, "brief": told.brief}
            data |= {"rulings": [sway._asdict() for sway in sways], "rulings_complete": not doubt}
        print_json(data)


def _show(
    decision: solver.Decision,
    assumed: list[str],
    told: Any,
    answers: list[Any],
    sways: list[Any],
    doubt: str,
    given: dict[str, Any],
) -> None:
    from ..views.decision import board_check, decision_view
    from ..views.lines import Line, section
    from ..views.reasoning import reasoning_view

    parts: list[Any] = []
    if told and given["brief"]:
        click.echo(told.brief)
        doubt = ""
    else:
        check = board_check(decision.before, assumed)
        parts += [Line(decision.why, 0, "bold"), "", check, decision_view(decision)]
        parts += ["", reasoning_view(told.steps)] if told else []
        swayed = [*map(str, sways), *[doubt] * bool(doubt)]
        parts += section("Rulings that would change this decision", swayed)
    for wish, answer in answers:
        is_question = wish.rstrip().endswith("?") or wish.lower().startswith("why")
        parts += section(
            printable(wish) if is_question else f"Why not {printable(wish)}?", str(answer).splitlines()
        )
    if doubt or any(answer.partial for _, answer in answers):
        parts += ["", f"A --limit above {given['limit']} searches further."]
    if parts:
        console().print(*parts, crop=False)


def _caveats(position: Position, assumed: list[str], sways: list[Any], doubt: str) -> list[str]:
    """What a brief's reader must know, to check it against another table."""
    lists = {
        "Assumed": assumed,
        "Rulings": [f"{name}={reading}" for name, reading in position.rulings],
        "Rulings that matter": [
            *dict.fromkeys(sway.ruling for sway in sways),
            *["not all could be tried"] * bool(doubt),
        ],
    }
    return [f"{title}: {'; '.join(items)}." for title, items in lists.items() if items]


@contextmanager
def _saved_once_shown(after: Position, out: str | None, force: bool) -> Iterator[None]:
    """A game walks on only if its moves were shown."""
    try:
        yield
        sys.stdout.flush()
    except OutputFailed as failure:
        failure.message += f", so {file_name(out)} is left as it was" if out else ""
        raise
    if out:
        dump(after, out, force=force)


def _prompt(question: Question) -> int:
    whose = f"{question.faction} chooses" if question.faction else "Tie"
    click.echo(f"{whose}. {question.prompt}", err=True)
    for number, label in enumerate(question.labels, 1):
        click.echo(f"  {number}) {label}", err=True)
    while True:
        click.echo("Number or name: ", nl=False, err=True)
        if not (line := sys.stdin.readline()):
            raise InputError(f"the input ended before {question.prompt!r} was answered: use --choose instead")
        try:
            return option_named(question, line)
        except InputError as error:
            click.echo(error, err=True)
