"""Reading what a user wishes the bot had done."""

from difflib import get_close_matches
from typing import NamedTuple

from ...graph.spaces import Space
from ...model.actions import Action
from ...model.errors import InputError
from ...model.names import FACTION_NAMES, SPACE_NAMES, Names, fold
from ...model.operation import OPERATIONS
from ...model.pieces import Faction
from ...model.specials.declaring import SPECIALS

ROUND_RULES: dict[Action, str] = {
    Action.CIVIC_ACTION: "6.3.2",
    Action.AGITATION: "6.3.3",
    Action.EXPAT_BACKING: "6.3.4",
    Action.REDEPLOY: "6.4",
}
ACTIONS = Names(
    "action",
    {
        name: name
        for names in ((Action.EVENT, Action.PASS), *OPERATIONS, *SPECIALS, ROUND_RULES)
        for name in names
    },
    {Action.AGITATION: ["Agitate"], Action.ASSASSINATE: ["Assassination"], Action.REDEPLOY: ["Redeployment"]},
)
HOSTILE = (
    Action.SWEEP,
    Action.ASSAULT,
    Action.AIR_STRIKE,
    Action.ATTACK,
    Action.AMBUSH,
    Action.INFILTRATE,
    Action.KIDNAP,
    Action.ASSASSINATE,
    Action.BRIBE,
)
FORMS = (
    'write an action ("Assault", "Air Strike", "Event", "Pass"), a space ("Oriente"), both '
    '("Sweep in Oriente"), or those and a target ("Air Strike on DR in Oriente")'
)
_LINKS = {"in", "into", "to", "at", "on", "onto", "against"}
_FILLER = {"", "why", "not", "a", "an", "the", "play", "take", "guerrilla", "guerrillas"}
_LONGEST = 20  # words


class Wish(NamedTuple):
    action: Action | None = None
    space: Space | None = None
    target: Faction | None = None

    def __str__(self) -> str:
        parts = (
            self.action or "Acting",
            self.target and f"on {self.target}",
            self.space and f"in {self.space}",
        )
        return " ".join(str(part) for part in parts if part)


def read_wish(text: str) -> Wish:
    """A wish such as "Air Strike on DR in Oriente", or an `InputError` that shows the forms."""
    words = [word for word in str(text).split() if fold(word) not in _FILLER]
    try:
        if not 0 < len(words) <= _LONGEST:
            raise InputError("it is too long" if words else "it names nothing")
        return _wish(words)
    except InputError as error:
        raise InputError(
            f"cannot read the wish {str(text)[:80]!r}: {error}", f"for a wish, {FORMS}"
        ) from None


def _wish(words: list[str]) -> Wish:
    action = None
    for size in (2, 1):
        if action is None and (action := ACTIONS.exact(" ".join(words[:size]))):
            words = words[size:]
    phrases: list[list[str]] = [[]]
    for word in words:
        if fold(word) in _LINKS:
            phrases.append([])
        else:
            phrases[-1].append(word)
    names = [" ".join(phrase) for phrase in phrases if phrase]
    if action is None and phrases[0] and (len(names) > 1 or not _is_like_a_space(names[0])):
        action = ACTIONS.find(names.pop(0))
    targets = [name for name in names if FACTION_NAMES.matches(name) and not SPACE_NAMES.matches(name)]
    spaces = [SPACE_NAMES.find(name) for name in names if name not in targets]
    if len(spaces) > 1 or len(targets) > 1 or not (action or spaces):
        raise InputError("ask about one action, in one space, on one Faction")
    if targets and action not in HOSTILE:
        raise InputError(f"only these have a Faction as their target: {', '.join(HOSTILE)}")
    if spaces and action == Action.PASS:
        raise InputError("a Pass has no space")
    return Wish(action, spaces[0] if spaces else None, FACTION_NAMES.find(targets[0]) if targets else None)


def _is_like_a_space(name: str) -> bool:
    """Whether a lone name is better read, or corrected, as a space than as an action."""
    if SPACE_NAMES.matches(name) or ACTIONS.matches(name):
        return bool(SPACE_NAMES.matches(name))
    return bool(get_close_matches(fold(name), [fold(space.label) for space in Space]))
