"""`decide --as-played`: the turn that a file records, in place of a fresh draw."""

from dataclasses import replace
from typing import Any

import click

from ...model.changes import distance
from ...model.errors import InputError
from ...model.position import Position
from ...solver.deciding.decision import Decision

# Each of these asks for another turn than the one that was played.
_WHAT_IF = ("faction", "card", "next_card", "dice", "choose", "ask", "operation", "special")


def _what_if(given: dict[str, Any]) -> str | None:
    return "seed" if given["seed"] is not None else next(filter(given.get, _WHAT_IF), None)


def as_played(position: Position, given: dict[str, Any]) -> Decision:
    from ...solver.referee.verdict import verify

    if name := _what_if(given):
        raise click.UsageError(f"--{name.replace('_', '-')} changes the turn that --as-played repeats")
    if not (case := given["moment"].played):
        raise InputError("--as-played needs a turn that has been played: give a case, or a game with --turn")
    verdict = verify(replace(case, before=position), engine=given["engine"])
    if not verdict.decision:
        fix = "Leave out --as-played to see what the chart gives"
        raise InputError(f"this turn cannot be repeated. {verdict} {fix}")
    return verdict.decision


def note_if_played_otherwise(decision: Decision, given: dict[str, Any]) -> None:
    case = given["moment"].played
    if case and not (given["as_json"] or _what_if(given)) and distance(decision.after, case.after):
        click.echo(
            "Note: the file's own turn went otherwise. If ties or dice allow it, --as-played shows that one.",
            err=True,
        )
