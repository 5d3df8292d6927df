"""What a wish means: from the grammar's tree to conditions, or to the nearest wish that can be read."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches

from ...graph.spaces import SPACES
from ..errors import InputError
from ..names import SPACE_NAMES, fold, shown
from ..pieces import LEVELS, Faction
from .clauses import Clause, clause_of, fill, meant
from .conditions import Condition, Doing, Part, Wish
from .grammar import Unexpected, parse
from .trees import branches, leaves
from .vocabulary import THING_LABELS
from .wish_words import LABELS, in_a_wish
from .words import Word

FORMS = (
    'a wish is like "Sweep with Transport", "Air Strike on DR in Oriente", "March from Havana to Cigar", '
    '"keep 3 Troops in Havana" or "take Control of Oriente", joined by "and", "don\'t" and "instead of"'
)
LONGEST = 300  # characters
_KNOWN = {
    fold(name): name
    for names in (LABELS, THING_LABELS, LEVELS.values(), SPACE_NAMES.labels.values())
    for label in names
    for name in (label, *label.split())
    if len(name) > 3
}


def read_wish(text: str, actor: Faction | None) -> Wish:
    """A wish about `actor`'s turn, or an `InputError` that names the nearest that can be read."""
    try:
        if len(text) > LONGEST:
            raise InputError(f"it is longer than {LONGEST} characters")
        return _wish(text, actor)
    except InputError as error:
        near = _nearest(text, actor) if len(text) <= LONGEST else []
        hint = f". Did you mean {' or '.join(f'`{wish}`' for wish in near)}?" if near else ""
        raise InputError(f"cannot read the wish {shown(text)}: {error}{hint}", FORMS) from None


def _wish(text: str, actor: Faction | None) -> Wish:
    words, who = in_a_wish(text)
    try:
        tree = parse(words, "wish")
    except Unexpected as error:
        raise InputError(_fault(words, error.word)) from None
    nodes, joints = branches(tree, "clause"), [word.meaning for word in leaves(tree, "JOINT")]
    clauses = list(map(clause_of, nodes, ["and", *joints][-len(nodes) :]))
    # "Why not X?" wishes for X, and "Why X?" against it.
    against = bool(leaves(tree, "WHY")) and not clauses[0].denied
    if leaves(tree, "WHY"):
        clauses[0].denied = False
    if len(clauses) > 1 and clauses[0].joint == "instead":  # "instead of X, Y"
        clauses = [replace(clauses[1], joint="and"), replace(clauses[0], joint="instead"), *clauses[2:]]
    fill(clauses)
    parts = _parts(clauses, who if isinstance(who, Faction) else actor)
    return Wish(tuple(dict.fromkeys(part._replace(denied=part.denied != against) for part in parts)), who)


def _fault(words: list[Word], word: Word | None) -> str:
    word = next((one for one in words if one.role in ("unknown", "ambiguous")), word)
    if word is None:
        return "it stops too soon" if words else "it names nothing"
    if word.role == "comparison":
        return f"{shown(word.text)} needs a number in its place, such as `at least 3`"
    if word.role == "ambiguous":
        return f"{shown(word.text)} is ambiguous"
    return f"{shown(word.text)} {'is not a word that it knows' if word.role == 'unknown' else 'does not fit'}"


def _parts(clauses: list[Clause], actor: Faction | None) -> list[Part]:
    parts: list[Part] = []
    sole: dict[Doing, set[object]] = {}  # what is wished "only" in some spaces
    refusing = False
    for clause in clauses:
        condition, contrary = meant(clause, actor)
        if clause.joint == "or" and not (parts and parts[-1].denied):
            raise InputError('"or" asks two things; ask one at a time')
        refusing = clause.joint in ("instead", "without") or (
            refusing and clause.joint == "and" and clause.bare
        )
        denied = (clause.denied or clause.joint == "or" or bool(refusing)) != contrary
        if clause.joint == "with" and parts and not denied:
            parts[-1] = parts[-1]._replace(conditions=_joined(parts[-1].conditions, condition))
        else:
            parts.append(Part((condition,), denied))
        if clause.only:
            if denied or not isinstance(condition, Doing) or not clause.where:
                raise InputError('"only" goes before a number, or the spaces of an action')
            sole.setdefault(replace(condition, where=SPACES), set()).update(condition.where)
    for doing, spaces in sole.items():
        parts.append(Part((replace(doing, where=tuple(s for s in SPACES if s not in spaces)),), True))
    return parts


def _joined(conditions: tuple[Condition, ...], other: Condition) -> tuple[Condition, ...]:
    """ "Rally to place a Base" is one thing done, and "Rally with Infiltrate" two."""
    last = conditions[-1]
    if isinstance(last, Doing) and isinstance(other, Doing) and last.where == other.where:
        for means, end in ((last, other), (other, last)):
            if means.action and not means.effect and end.effect and not end.action:
                return (*conditions[:-1], replace(end, action=means.action))
    return (*conditions, other)


def _nearest(text: str, actor: Faction | None) -> list[str]:
    """With its slips mended and strange words dropped; failing that, with a few other words lost too."""
    texts = [text]
    for word in reversed(in_a_wish(text)[0]):
        if word.role in ("unknown", "ambiguous", "comparison"):
            texts = [_with(one, word, other) for one in texts for other in _mended(word)][:3]
    if found := [wish for one in texts if (wish := _tried(one, actor))]:
        return found
    return next(([wish] for one in _shortened(texts[0]) if (wish := _tried(one, actor))), [])


def _mended(word: Word) -> list[str]:
    if word.role == "ambiguous":
        return [space.label for space in word.meaning]
    close = word.role == "unknown" and get_close_matches(fold(word.text), _KNOWN, n=1, cutoff=0.72)
    return [_KNOWN[close[0]] if close else ""]


def _with(text: str, word: Word, other: str) -> str:
    return f"{text[: word.start]}{other}{text[word.end :]}"


def _shortened(text: str) -> Iterator[str]:
    words = [word for word in in_a_wish(text)[0] if word.text]
    yield from (text[: word.start] for word in reversed(words) if word.role == "JOINT")
    yield from (_with(text, word, "") for word in reversed(words) if word.role in ("NUMBER", "BOUND", "ONLY"))
    yield from (text[: word.end] for word in reversed(words))


def _tried(text: str, actor: Faction | None) -> str | None:
    """The text tidied, and as it would be said back if that too can be typed."""
    try:
        wish = _wish(text, actor)
    except InputError:
        return None
    with suppress(InputError):
        if _wish(str(wish), actor).parts == wish.parts:
            return str(wish)
    return " ".join(text.split())
