"""The words that a wish adds to the table's language, and the role that their neighbours give them."""

from typing import Any

from ...graph.spaces import CITIES, ECS, PROVINCES, SPACES, Space
from ..actions import Action
from ..names import LEVEL_NAMES, SPACE_NAMES, Names, fold
from ..pieces import FACTIONS
from .conditions import Taking
from .kinds import ANY_PIECE, CASH, IN_PLAY, OF_FACTION, STATES, TERROR
from .vocabulary import Sense
from .words import NO_WORD, Word, scan, spelt


def _forms(verbs: str) -> str:
    """Each verb with its endings. Some that this makes are not English, and do no harm."""
    forms = []
    for verb in verbs.split(", "):
        stem = verb.removesuffix("e")
        forms += [verb, f"{verb}s", f"{stem}es", f"{stem}ed", f"{stem}ing", f"{verb}{verb[-1]}ing"]
        forms += [f"{verb[:-1]}ies", f"{verb[:-1]}ied"] if verb[-1] == "y" else [f"{verb}{verb[-1]}ed"]
    return ", ".join(forms)


_ALSO = {
    Action.SWEEP: "swept",
    Action.AIR_STRIKE: f"{_forms('bomb, strike')}, air struck",
    Action.TERROR: _forms("terrorize, terrorise"),
    Action.CONSTRUCT: "construction",
    Action.INFILTRATE: "infiltration",
    Action.SUBVERT: "subversion",
    Action.ASSASSINATE: "assassination",
    Action.BRIBE: "bribery",
    Action.EVENT: "card, event card",
    Action.AGITATION: _forms("agitate"),
    Action.REDEPLOY: "redeployment",
}
ACTIONS = Names("action", {action.value: action for action in Action if action is not Action.SKIM})

_SENSES: dict[str, Sense] = {
    **{_forms(action): ("ACTION", action) for action in ACTIONS.labels},
    **{names: ("ACTION", action) for action, names in _ALSO.items()},
    "operation, operations, op, ops, operate": ("KIND", Taking.OPERATION),
    "special activity, special, SA, special ability, special action": ("KIND", Taking.SPECIAL),
    "shaded, shaded event, event shaded, shaded side, shaded text": ("KIND", Taking.SHADED),
    "unshaded, unshaded event, event unshaded, unshaded side, unshaded text": ("KIND", Taking.UNSHADED),
    f"{_forms('move, send, go, pull, withdraw, retreat, enter')}, sent, went, gone": ("VERB", "move"),
    f"{_forms('place, build, recruit')}, built": ("VERB", "place"),
    f"{_forms('put, add, bring, get, gain, reinforce, increase, raise')}, brought, got": ("VERB", "bring"),
    _forms("remove, kill, eliminate, destroy, hit, target, clear, lift, reduce, lower, break, deny"): (
        "VERB",
        "remove",
    ),
    "take out, takes out, took out, take away, wipe out, get rid of, go after": ("VERB", "remove"),
    f"{_forms('lose')}, lost, give up": ("VERB", "lose"),
    f"{_forms('flip, turn')}, turn over": ("VERB", "flip"),
    _forms("activate, expose, reveal, uncover"): ("VERB", "Active"),
    f"{_forms('hide')}, hid": ("VERB", "Underground"),
    "opens, opened, opening, reopen": ("VERB", "Open"),
    "close, closes, closing": ("VERB", "Closed"),
    f"{_forms('keep, hold, save, retain')}, kept, held": ("VERB", "keep"),
    _forms("stay, remain"): ("VERB", "stay"),
    "under": ("under", None),
    f"{_forms('leave')}, left": ("VERB", "leave"),
    "end with, ends with, end up with, finish with": ("VERB", "end"),
    f"{_forms('take, capture, seize, win')}, took, taken, take over": ("VERB", "take"),
    f"{_forms('shift, set')}": ("VERB", "shift"),
    f"{_forms('control')}": ("CONTROLS", True),
    "uncontrolled": ("CONTROLS", False),
    "support": ("LEVEL", (1, 2)),
    "opposition": ("LEVEL", (-1, -2)),
    "resources, resource, money": ("RESOURCES", None),
    "pieces, piece, units, unit, forces, anyone, anything": ("THING", ANY_PIECE),
    "enemy, enemies": ("THING", IN_PLAY),
    "terror marker, terror markers": ("THING", TERROR),
    "city, a city, any city, cities": ("SPACE", CITIES),
    "province, a province, any province, provinces": ("SPACE", PROVINCES),
    "EC, an EC, any EC, ECs, economic center, economic centre": ("SPACE", ECS),
    "anywhere, somewhere, a space, any space": ("SPACE", SPACES),
    "any space but, anywhere but, outside, except, except in": ("outside", None),
    "there": ("there", None),
    "go for, goes for, went for": ("go for", None),
    _forms("empty, abandon, vacate, evacuate"): ("VERB", "empty"),
    "face down": ("THING", STATES["Underground"]),
    "face up": ("THING", STATES["Active"]),
    "out of, away from": ("FROM", None),
    "in, at, inside, against": ("IN", None),
    "at least": ("BOUND", (0, None)),
    "more than": ("BOUND", (1, None)),
    "at most, up to, no more than": ("BOUND", (None, 0)),
    "fewer than, less than": ("BOUND", (None, -1)),
    "exactly": ("BOUND", (0, 0)),
    "only": ("ONLY", None),
    "a, an, another, some, any": ("NUMBER", "some"),
    "every, everything, everyone": ("NUMBER", None),
    "why, how come": ("WHY", None),
    f"not, no, dont, never, neither, {_forms('skip, avoid, ignore')}": ("NOT", None),
    "doesnt, didnt, wont, wouldnt, shouldnt, isnt, wasnt, arent, werent, hasnt, havent": ("NOT", "asks"),
    "cant, cannot, couldnt": ("NOT", "always asks"),
    "alone": ("NOT", "alone"),
    "and, but, then, plus, as well as, followed by, while": ("JOINT", "and"),
    "or, nor": ("JOINT", "or"),
    "instead of, rather than, in place of, over": ("JOINT", "instead"),
    "without": ("JOINT", "without"),
    "and also, using, via, in order to, so as to": ("JOINT", "with"),
    "I, we, me": ("who", "player"),
    "it, bot, he, they, AI": ("who", "bot"),
    "the, its, their, his, my, our, those, these, that, this": ("the", None),
    "do, does, did, doing, done, can, could, should, would, will, shall, may, might, must, have, has, had, "
    "be, been, am, was, were, what about, how about, what if, please, just, simply, also, too, as well, "
    "instead, rather, better, here, own, them, back, behind, first, again, this turn, now, "
    "think, thought, expected, want, wanted, wish, allowed to, able to, supposed to, going to, try to, "
    "second, extra, additional, new, away, at all, made, chose, chosen, "
    + _forms("play, use, make, choose, pick, select, act, perform, buy"): ("filler", None),
}
LABELS = [*ACTIONS.labels.values(), *(name for names in _SENSES for name in names.split(", ")[:1])]
_WORDS = {
    form(name): sense
    for form in (fold, spelt)
    for names, sense in _SENSES.items()
    for name in names.split(", ")
}
_HEADS = ("ACTION", "VERB", "KIND")


def in_a_wish(text: str) -> tuple[list[Word], Any]:
    """The words of a wish in their roles, and whoever is said to act."""
    words = [_settled(word) for word in scan(text, _WORDS) if fold(word.text) or word.role != "unknown"]
    kept: list[Word] = []
    who = None
    for index, word in enumerate(words):
        last, clause = kept[-1] if kept else NO_WORD, _clause(kept)
        ahead = [one for one in words[index + 1 :] if one.role != "the"]
        after = ahead[0] if ahead else NO_WORD
        # "with an Air Strike"
        head = ahead[1] if after.meaning == "some" and ahead[1:] and ahead[1].role != "THING" else after
        verb = next((one.meaning for one in clause if one.role == "VERB"), None)
        opens = all(one.role in ("WHY", "NOT") for one in clause)
        match word.role:
            case "who":
                who = word.meaning if opens else who
                continue
            case "THING" if opens and word.meaning in OF_FACTION and _acts(ahead):
                who = FACTIONS[OF_FACTION.index(word.meaning)]
                continue
            case "the" if verb in ("keep", "leave") and after.role == "THING" and last.role != "NUMBER":
                word.role = "NUMBER"
            case "the" | "_COLON":
                continue
            case "outside" if after.role == "SPACE":
                after.meaning = _all_but(after)
                continue
            case "go for" if head.role == "THING" and head.meaning != CASH:
                word.role, word.meaning = "VERB", "remove"
            case "go for":
                continue
            case "IN" if after.role == "outside":
                continue
            case "under" if any(one.role == "CONTROLS" for one in ahead[:2]):
                continue
            case "VERB" if word.meaning == "leave" and last.role == "THING" and after.role == "SPACE":
                kept.append(Word("VERB", "move", "", word.start))  # "the Troops leave Havana"
                word.role = "FROM"
            case "comparison" if last.role == "NUMBER" and word.meaning == 1 and verb in ("place", "bring"):
                continue
            case "there" if opens:
                continue
            case "there":
                word.role = "THERE"
            case "NOT" if not kept and _asks(word, after, text):
                kept.append(Word("WHY", None, "", word.start))
            case "NOT" if word.meaning is None and not opens and _is_whole(clause, head):
                kept.append(Word("JOINT", "and", "", word.start))  # "Sweep Oriente not Havana"
            case "NUMBER" if word.meaning in ("some", 2) and after.role != "THING" and word.text.isalpha():
                if fold(word.text) != "two":  # "a Sweep", "both Havana and Oriente"
                    continue
            case "ONLY" if after.role == "NUMBER":
                word.role, word.meaning = "BOUND", (0, 0)
            case "VERB" if word.meaning in ("take", "bring") and head.role in ("ACTION", "KIND"):
                if head.meaning != Action.TERROR or word.meaning == "take":
                    continue
            case "ACTION" if word.meaning == Action.TERROR and verb in ("place", "bring", "remove"):
                word.role, word.meaning = "THING", TERROR
            case "THING" if (
                word.meaning == STATES["Open"] and not verb and last.role not in ("NUMBER", "THING")
            ):
                word.role, word.meaning = "VERB", "Open"
            case "TO" | "_WITH" | "_FOR" | "TOWARD" if head.role in _HEADS:
                if opens:
                    continue
                word.role, word.meaning = "JOINT", "with"
            case "_FOR" | "_WITH" if after.role in ("CONTROLS", "LEVEL") and not opens:
                word.role, word.meaning = "JOINT", "with"
            case "TO" | "TOWARD" | "_WITH" | "_FOR" if head.role == "SPACE":
                word.role = "TO_SPACE" if word.role in ("TO", "TOWARD") else "IN"
            case "TO" if after.role == "THING":
                word.role = "_TO_STATE"
            case "TO" | "_WITH" | "_FOR" | "IN" | "FROM" if head.role != "SPACE":
                if after.role not in ("THING", "NUMBER", "BOUND", "ONLY", "LEVEL", "NOT"):
                    word.role = "misplaced"
                elif after.role == "NOT":  # "with no Air Strike"
                    word.role, word.meaning = "JOINT", "and"
                elif word.role != "_WITH" or fold(word.text) == "on" or after.role == "LEVEL":
                    continue
                else:
                    word.role = "WITH"
            case "JOINT" if last.role == "JOINT":
                last.meaning = last.meaning if word.meaning == "and" else word.meaning
                continue
            case "JOINT" if word.meaning == "and" and (opens or not ahead):
                continue
        kept.append(word)
    return kept, who


def _settled(word: Word) -> Word:
    """A word of the table's language in the sense that it has in a wish."""
    letters = fold(word.text)
    if word.role in ("_COMMA", "_AND", "_OPEN", "_CLOSE") or word.text == "+":
        return Word("JOINT", "and", word.text, word.start)
    if spelt(word.text) in _WORDS:
        return word
    is_named = SPACE_NAMES.exact(word.text) or LEVEL_NAMES.exact(word.text) is not None
    if word.role in ("SPACE", "LEVEL") and len(letters) < 3 and not is_named:
        word.role = "unknown"
    elif word.role == "SPACE" and len(word.meaning) > 1:
        word.role = "ambiguous"
    elif word.role == "LEVEL":
        word.role, word.meaning = "unknown" if word.meaning is None else "LEVEL", (word.meaning,)
    elif word.role == "CONTROL":
        word.role, word.meaning = "CONTROLS", False
    elif word.role == "unknown" and len(letters) > 2 and len(found := ACTIONS.matches(word.text)) == 1:
        word.role, word.meaning = "ACTION", found[0]
    return word


def _all_but(word: Word) -> tuple[Space, ...]:
    return tuple(space for space in SPACES if space not in word.meaning)


def _clause(kept: list[Word]) -> list[Word]:
    joints = [index for index, word in enumerate(kept) if word.role == "JOINT"]
    return kept[joints[-1] + 1 :] if joints else kept


def _acts(ahead: list[Word]) -> bool:
    """Whether a Faction before these words is their subject."""
    return next((word.role for word in ahead if word.role not in ("NOT", "who", "TO")), "") in _HEADS


def _asks(word: Word, after: Word, text: str) -> bool:
    """ "Shouldn't it Train?" asks for what "shouldn't Train" denies."""
    is_question = after.role == "who" or after.meaning in OF_FACTION or text.rstrip().endswith("?")
    return word.meaning == "always asks" or (word.meaning == "asks" and is_question)


def _is_whole(clause: list[Word], head: Word) -> bool:
    """Whether a "not" begins another clause, as the next word would say again what this one has said."""
    roles = {word.role for word in clause}
    return head.role in roles & {"SPACE", "THING", "ACTION"} or (
        head.role in ("IN", "FROM", "TO") and "SPACE" in roles
    )
