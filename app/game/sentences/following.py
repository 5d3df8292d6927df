"""Following a line through a player's questions, a few of its words to each."""

from collections import Counter

from ....graph.spaces import SPACES
from ....model.actions import Action
from ....model.errors import AmbiguousName, InputError
from ....model.moves import Topic, Verb
from ....model.names import SPACE_NAMES, fold, has_words, options_named, shown
from ....model.pieces import Piece
from ....model.questions import Question
from ..menus import Menu
from .groups import counts_in, group_of, is_group
from .routes import moved, routes_in
from .trial import MENUS, STARTS, Path, Trial

_LONGEST = 30  # words
# What a player calls an option whose label doesn't name its Operation.
_CALLED = {Verb.PLACE_CUBES: Action.TRAIN, Verb.BUILD_CASINO: Action.CONSTRUCT}


def answers_meant(now: Trial, text: str) -> Path:
    """The options that a line takes at a player's choice, and at the questions that follow."""
    assert now.choice
    menu, words = Menu(now.choice.labels, now.choice.moves), text.replace(",", " , ").split()
    if text.strip().isdecimal() or not 0 < len(words) <= _LONGEST:
        return (menu.find(text),)
    if found := _follow(now, words, ""):
        return found.path
    if _picks_pieces(now.choice, text):
        raise InputError(f"{shown(text)} is not on offer: give an option's number, or just the pieces of one")
    return (menu.find(text),)


def _follow(now: Trial, words: list[str], action: str) -> Trial | None:
    """`action` is the Operation that the line has named, which goes for each space after it."""
    if not words or not now.choice:
        return None if words else now
    if route := routes_in(now.choice, " ".join(words)):
        return moved(now, route)
    doubt = None
    for cut in range(len(words), 0, -1):
        head, rest = " ".join(words[:cut]), words[cut:]
        if fold(words[cut - 1]) in ("", "and") or (rest and len(fold(head)) < 2):
            continue
        found = _options(now.choice, head, action, alone=not (now.path or rest))
        if len(found) == 1:
            move = now.choice.moves[found[0]]
            named = move.value if move.verb in STARTS else action or _leading_action(now, words[0])
            if done := _carry_on(now, now.then(found[0]), rest, named):
                return done
        elif found and not rest:
            options = (f"  {now.choice.labels[index]}" for index in found)
            doubt = AmbiguousName(f"{shown(head)} fits several options:", *options) if now.path else None
            break
    else:
        # "garrison 2 police havana -> oriente", when the Garrison has begun.
        if len(words) > 1 and (named := _leading_action(now, words[0])):
            return _follow(now, words[1:], named)
    if doubt:
        raise doubt
    return None


def _carry_on(before: Trial, now: Trial, rest: list[str], action: str) -> Trial | None:
    assert before.choice
    is_next = bool(rest) and fold(rest[0]) in ("", "and", "then")
    while rest and fold(rest[0]) in ("", "and", "then", "in", "with"):
        rest = rest[1:]
    began = before.choice.topic is Topic.TURN
    if not rest or (now.choice and (is_next or began or now.choice.topic not in MENUS)):
        found = _follow(now, rest, action)
        if rest and not found and now.choice:
            raise _not_on_offer(now.choice, " ".join(rest))
        return found
    # A question with one option is not asked, so the rest may be what has just been done.
    return now if _was_done(before, now, " ".join(rest)) else None


def _not_on_offer(choice: Question, text: str) -> InputError:
    close = [] if SPACE_NAMES.matches(text) else SPACE_NAMES.nearest(text)
    hint = f" Did you mean {close[0]}?" if close else ""
    return InputError(f'{shown(text)} is not on offer at "{choice.prompt}", so nothing was done.{hint}')


def _leading_action(now: Trial, word: str) -> str:
    """The Operation under way, or a free Assault that is part of it, if a word names that."""
    assert now.choice and now.progress.turn
    under_way = [now.progress.turn.op.name, *[Action.ASSAULT] * (now.choice.moves[0].verb is Verb.ASSAULT)]
    return word.title() if now.choice.topic is Topic.OPERATION and word.title() in under_way else ""


def _picks_pieces(choice: Question, text: str) -> bool:
    return any(group_of(choice, move) for move in choice.moves) and bool(counts_in(choice, text))


def _options(choice: Question, text: str, action: str, alone: bool) -> list[int]:
    if _picks_pieces(choice, text):
        counts = counts_in(choice, text)
        return [index for index, move in enumerate(choice.moves) if is_group(group_of(choice, move), counts)]
    if text.isdecimal():  # among other words, an amount and never an option's number
        return options_named(choice.labels, text, [has_words])
    if alone and len(found := options_named(choice.labels, text)) == 1:
        return found
    called = [
        f"{_CALLED[move.verb]} in {move.space}" if move.verb in _CALLED else label
        for move, label in zip(choice.moves, choice.labels, strict=True)
    ]
    if action and len(found := options_named(called, f"{action} {text}")) == 1:
        return found
    return options_named(choice.labels, text) or options_named(called, text)


def _was_done(before: Trial, now: Trial, text: str) -> bool:
    assert before.choice
    old, new = before.progress.board.spaces, now.progress.board.spaces
    changed = [space for space in SPACES if old[space] != new[space]]
    if len(spaces := SPACE_NAMES.matches(text)) == 1:
        return spaces[0] in changed
    placed = Counter({p: sum(new[s].of(p) - old[s].of(p) for s in changed) for p in Piece})
    return is_group(+placed, counts_in(before.choice, text))
