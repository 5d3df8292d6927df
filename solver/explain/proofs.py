"""A turn's allocations as LP files, which any MIP solver can solve again."""

import json
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from ..deciding.decision import Decision, log_of
from ..steps.allocation import Slot
from ..steps.records import Allot
from .statement import Statement

MARK = "cubalibre proof"  # each file says so at its start, so that a later proof may replace it
INDEX = "proof.json"
_LONGEST_NAME = 90  # some solvers take no more than 100 letters

Terms = Iterable[tuple[int, str]]


def proof(decision: Decision) -> dict[str, str]:
    """Each file's text by its name: an LP file for each objective of each allocation, and `proof.json`."""
    files: dict[str, str] = {}
    models: list[dict[str, Any]] = []
    for allot in (entry for entry in log_of(decision) if isinstance(entry, Allot)):
        stated, step = Statement(allot), allot.step
        for index, objective in enumerate(stated.objectives):
            name = (
                "-".join([f"{len(models) + 1:02}", *_words(f"{step.name} {objective.name}")]).lower() + ".lp"
            )
            optimum = -stated.best[index] if objective.least else stated.best[index]
            notes = [
                f"{MARK}. {decision}",
                f"{step}: {step.text}.",
                f"The bot's plan: {stated.allocation.text(stated.chosen)}.",
                f'It has {optimum} on "{objective.name}", and we claim that no plan does better.',
                objective.measure,
                "Rows named keep_ hold the earlier priorities at their best, and as_drawn_ the ties drawn.",
                "Each variable is one thing that may happen in one space, and is 1 if it does.",
            ]
            files[name] = "\n".join([*_comments(notes), *_model(stated, index), ""])
            model = {"file": name, "step": str(step.name), "rule": step.rule, "objective": objective.name}
            models.append(model | {"optimum": optimum})
    index = {"format": MARK, "turn": str(decision), "models": models}
    return files | {INDEX: json.dumps(index, indent=2, ensure_ascii=False) + "\n"}


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


def _words(text: str) -> list[str]:
    return "".join(letter if letter.isalnum() else " " for letter in _ascii(text.replace("'", ""))).split()


def _comments(notes: Iterable[str]) -> list[str]:
    return [f"\\ {line}" for note in notes for line in textwrap.wrap(_ascii(note), 100)]


class _Names(set[str]):
    """Letters, digits and underscores, with no name twice and no digit first."""

    def of(self, text: str) -> str:
        stem = "_".join(_words(text.replace(" +", " plus ").replace(" -", " minus ")))[:_LONGEST_NAME]
        stem = f"Take_{stem}" if stem[0].isdecimal() else stem
        name = next(name for n in count(1) if (name := stem if n == 1 else f"{stem}_no{n}") not in self)
        self.add(name)
        return name


def _place(slot: Slot) -> str:
    road = getattr(slot, "road", None)
    return f"{road.origin} to {road.destination}" if road else str(slot.space)


def _deed(slot: Slot, value: Any) -> str:
    return slot.text(value) or f"{_place(slot)} {'reached' if value is True else 'nothing'}"


def _sum(terms: Terms) -> list[str]:
    return [f"   {weight:+} {name}" for weight, name in terms if weight]


def _model(stated: Statement, index: int) -> Iterator[str]:
    names = _Names()
    slots = list(zip(stated.slots, stated.tables, strict=True))
    variables = [{row.key: names.of(_deed(slot, row.key)) for row in rows} for slot, rows in slots]
    named = [(row, of[row.key]) for of, (_, rows) in zip(variables, slots, strict=True) for row in rows]

    def counted(index: int) -> list[str]:
        sign = -1 if stated.objectives[index].least else 1
        return _sum((sign * row.scores[index], name) for row, name in named)

    def require(title: str, terms: Sequence[str], relation: str, total: int) -> list[str]:
        return [f" {names.of(title)}:", *terms, f"   {relation} {total}"] if terms else []

    objective = stated.objectives[index]
    yield "Minimize" if objective.least else "Maximize"
    yield f" {names.of(f'total {objective.name}')}:"
    yield from counted(index) or [f"   0 {named[0][1]}"]
    yield "Subject To"
    for slot, of in zip(stated.slots, variables, strict=True):
        bars = dict.fromkeys(filter(None, map(slot.bar, slot.values())))
        yield from _comments(f"{_place(slot)} has no variable that breaks this: {bar}." for bar in bars)
        yield from require(f"one choice for {_place(slot)}", _sum((1, name) for name in of.values()), "=", 1)
    for place, limit in enumerate(stated.allocation.limits):
        terms = _sum((row.uses[place], name) for row, name in named)
        if limit.low == limit.high:
            yield from require(f"limit {limit.name}", terms, "=", limit.low)
            continue
        yield from require(f"at most {limit.name}", terms, "<=", limit.high)
        if limit.low > 0 or any(row.uses[place] < 0 for row, _ in named):
            yield from require(f"at least {limit.name}", terms, ">=", limit.low)
    for earlier, one in enumerate(stated.objectives[:index]):
        best = stated.best[earlier]
        yield from require(f"keep {one.name}", counted(earlier), "=", -best if one.least else best)
    for slot, of, rows in zip(stated.slots, variables, stated.given(index), strict=True):
        if len(rows) < len(of):
            yield from require(f"as drawn for {_place(slot)}", _sum((1, of[row.key]) for row in rows), "=", 1)
    yield "Binary"
    yield from (f" {name}" for _, name in named)
    yield "End"
