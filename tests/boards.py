"""Small boards in one line, and what a bot does on them.

A board is spaces in their one-line form, joined by semicolons; a later entry for a space replaces an earlier
one. A result is changes and moves as a case's `after` has them, joined likewise and made in order. There,
"Activate 2 DR", "Hide 2 DR", "Close 1 Casino" and "Open 1 Casino" turn pieces over; "Govt: -2" is Resources.
"""

import re
from collections import Counter
from fractions import Fraction

from cubalibre.app import loads
from cubalibre.app.files import apply_after
from cubalibre.model.changes import differences
from cubalibre.model.names import space_named
from cubalibre.solver import outcomes

ENGINES = ("hybrid", "cp-sat")

# Every City has Govt Control, a Troop and a Police, and no cube to spare.
TOWNS = "; ".join(f"{city}: 1 Troop, 1 Police, 1 Casino" for city in ("Havana", "Camaguey City", "Santiago"))

# Each is just at victory (7.2). The Syndicate needs 31 Resources too.
GOVT_AHEAD = "; ".join(f"{s}: Active Support" for s in ("Havana", "Camaguey City", "Santiago", "Las Villas"))
M26_AHEAD = "Havana: Active Opposition; Las Villas: Active Opposition"
DR_AHEAD = "Havana: 2 DR Bases; Camaguey City: 1 DR Base"
SYNDICATE_AHEAD = "Havana: 2 Casinos; Camaguey City: 2 Casinos; Santiago: 2 Casinos; Pinar: 2 Casinos, 1 Syn"

_SHORTHAND = {r"^(Govt|M26|DR|Syndicate):": r"\1 Resources:"}


def _parts(text):
    return [part.strip() for part in text.split(";") if part.strip()]


def board(faction, spaces="", *, purse=None, **keys):
    """`faction` is to act, with `purse` Resources; None plays a Propaganda card. `keys` are a file's."""
    entries = (part.split(":") for part in _parts(spaces))
    data = {"spaces": {space_named(name.strip()).label: line for name, line in entries}}
    data |= {"to_act": faction} if faction else {"card": "Propaganda"}
    if purse is not None:
        keys["resources"] = {**keys.get("resources", {}), faction: purse}
    return loads(data | keys)


def changed(position, result):
    for part in _parts(result):
        for short, full in _SHORTHAND.items():
            part = re.sub(short, full, part)
        position = apply_after(position, part)
    return position


def _chances(before, afters, only, ignore):
    chances = Counter()
    for after, chance in afters:
        cells = [(cell, {cell.field, cell.place}) for cell in differences(before, after)]
        shown = [c for c, names in cells if (not only or names & set(only)) and not names & set(ignore)]
        chances["; ".join(map(str, shown))] += Fraction(chance)
    return dict(chances)


def results(position, *, only=(), ignore=(), engine="hybrid", **options):
    """The chance of each set of changes. `only` and `ignore` name `Stack` fields, tracks or places."""
    found = outcomes(position, engine=engine, **options)
    assert found.complete
    return _chances(position, [(one.after, one.probability) for one in found], only, ignore)


def expected(position, *ends, also="", only=(), ignore=()):
    """`results` as they should be. `ends` are equally likely results, or one mapping to their chances."""
    chances = ends[0].items() if isinstance(ends[0], dict) else [(e, Fraction(1, len(ends))) for e in ends]
    start = changed(position, also)
    return _chances(position, [(changed(start, end), chance) for end, chance in chances], only, ignore)


def check(
    faction,
    spaces,
    *ends,
    pays=0,
    also="",
    only=(),
    ignore=(),
    operation=None,
    special=None,
    both=False,
    **keys,
):
    """Just these `ends` come about, each after `also` and a net payment; with `both`, on each engine."""
    position = board(faction, spaces, **keys)
    also += f"; {faction}: {-pays:+}" if pays else ""
    wanted = expected(position, *ends, also=also, only=only, ignore=ignore)
    for engine in ENGINES if both else ENGINES[:1]:
        found = results(
            position, only=only, ignore=ignore, operation=operation, special=special, engine=engine
        )
        assert found == wanted, f"{engine} gives {_listed(found)}\nbut the chart gives {_listed(wanted)}"


def _listed(chances):
    return "".join(f"\n  {chance}: {changes or 'no change'}" for changes, chance in sorted(chances.items()))


def _only(values):
    assert len(set(values)) == 1, f"the outcomes differ: {set(values)}"
    return values[0]


def route(faction, spaces="", *, operation=None, **keys):
    """The Operation that every outcome takes, or "Pass"."""
    found = outcomes(board(faction, spaces, **keys), operation=operation, engine="hybrid")
    return _only([one.operation or one.action.title() for one in found])


def special_of(faction, spaces="", *, operation=None, **keys):
    """The Special Activity that every outcome takes, or None."""
    found = outcomes(board(faction, spaces, **keys), operation=operation, engine="hybrid")
    return _only([one.special_activity for one in found])
