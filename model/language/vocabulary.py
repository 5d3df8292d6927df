"""The words of the table's language, each with its terminal in the grammar and what it means."""

from typing import Any

from ..names import fold
from ..pieces import DR, GOVT, M26, PIECES, SYNDICATE, Alliance, Pool
from .kinds import CASH, GUERRILLAS, OF_FACTION, OF_POOL, SABOTAGE, STATES, TERROR, Kinds, kinds_of

Sense = tuple[str, Any]

_THINGS: dict[str, Kinds] = {
    "Govt, government, gov, gvt": OF_FACTION[GOVT],
    "26July, M26, July 26, J26, 26th of July, 26th July, 26 July Movement, M-26-7, M26s": OF_FACTION[M26],
    "DR, DRs, directorio, directorio revolucionario": OF_FACTION[DR],
    "Syndicate, syn": OF_FACTION[SYNDICATE],
    "Troops, troop, t": OF_POOL[Pool.TROOPS],
    "Police, p, cop, cops, policeman, policemen": OF_POOL[Pool.POLICE],
    "cubes, cube": OF_POOL[Pool.TROOPS] | OF_POOL[Pool.POLICE],
    "Guerrillas, guerrilla, guerilla, guerillas, gs": GUERRILLAS,
    "Underground, ug, hidden, inactive": STATES["Underground"],
    "Active": STATES["Active"],
    "Bases, base": kinds_of(piece for piece in PIECES if piece.is_base),
    "Casinos, casino": OF_POOL[Pool.CASINOS],
    "Open": STATES["Open"],
    "Closed": STATES["Closed"],
    "Terror, terrors": TERROR,
    "Sabotage, sabotaged": SABOTAGE,
    "Cash": CASH,
    "markers, marker": TERROR | SABOTAGE | CASH,
    "Terror and Sabotage markers": TERROR | SABOTAGE,
}
# A piece or marker may also go by its first letters.
THINGS = {fold(name): kinds for names, kinds in _THINGS.items() for name in names.split(", ")}
THING_LABELS = [names.partition(",")[0] for names in _THINGS]
# With no number before them, these are one.
SINGULAR = (
    "troop",
    "guerrilla",
    "guerilla",
    "base",
    "casino",
    "cop",
    "terror",
    "cash",
    "sab",
    "sabotage",
    "sabotaged",
)

_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_NUMBERS = f"{_UNITS} {_TEENS}".split() + [
    tens + unit for tens in ("twenty", "thirty", "forty") for unit in ("", *_UNITS.split()[1:])
]

_OTHERS: dict[str, Sense] = {
    "no": ("NUMBER", 0),
    "a, an": ("NUMBER", 1),
    "both": ("NUMBER", 2),
    "all": ("NUMBER", None),
    "more, extra": ("comparison", 1),
    "fewer, less": ("comparison", -1),
    "of them, of which, of them is, of them are, including, incl": ("among", None),
    "plus": ("SIGN", 1),
    "minus": ("SIGN", -1),
    "place, placed, add, added, put, build, built, gain, gains, gained": ("VERB", "place"),
    "remove, removed, kill, killed, eliminate, eliminated, lose, loses, lost": ("VERB", "remove"),
    "move, moved, moves": ("VERB", "move"),
    "replace, replaced": ("VERB", "replace"),
    "flip, flipped, flips, turn, turned, turn over, turned over": ("VERB", "flip"),
    "activate, activated, activates": ("VERB", "Active"),
    "hide, hid, deactivate, deactivated": ("VERB", "Underground"),
    "opened, reopen, reopened": ("VERB", "Open"),
    "close": ("VERB", "Closed"),
    "set, shift, shifted, shifts": ("SET", None),
    "to, into, onto, now, go, goes, went, go to, goes to, went to, become, becomes": ("TO", None),
    "toward, towards": ("TOWARD", None),
    "in, at": ("IN", None),
    "from, off": ("FROM", None),
    "with, w, on, carrying, holding": ("_WITH", None),
    "by, for": ("_FOR", None),
    "and": ("_AND", None),
    "then": ("_COMMA", None),
    "empty, nothing, none, no pieces": ("EMPTY", None),
    "uncontrolled, no control": ("CONTROL", None),
    "control, controls, controlled": ("controls", None),
    "resources, resource, res": ("resources", None),
    "aid": ("TRACK", "Aid"),
    "US Alliance, alliance": ("TRACK", "US Alliance"),
    "Propaganda played": ("TRACK", "Propaganda played"),
    "the, of, x, is, are, level, levels, step, steps, to available, from available": ("filler", None),
}

WORDS: dict[str, Sense] = {
    **{name: ("THING", kinds) for name, kinds in THINGS.items()},
    **{name: ("NUMBER", number) for number, name in enumerate(_NUMBERS)},
    **{fold(level.label): ("NUMBER", level) for level in Alliance},
    **{fold(name): sense for names, sense in _OTHERS.items() for name in names.split(", ")},
}
MARKS: dict[str, Sense] = {
    **dict.fromkeys(("->", "-->", "- >", "=>", ">", "→", "⟶", "➔", "➜"), ("TO", None)),
    **dict.fromkeys(",;\n", ("_COMMA", None)),
    **dict.fromkeys(":=", ("_COLON", None)),
    **dict.fromkeys("./_×", ("filler", None)),
    "&": ("_AND", None),
    **dict.fromkeys("([", ("_OPEN", None)),
    **dict.fromkeys(")]", ("_CLOSE", None)),
    "+": ("SIGN", 1),
    "-": ("SIGN", -1),
    "$": ("THING", CASH),
}
