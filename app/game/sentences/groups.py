"""The pieces that a player lists, in any order or shorthand, and the option that picks just those."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

from ....graph.spaces import SPACES
from ....model.errors import InputError
from ....model.language import Count, Located, read_line
from ....model.language.kinds import GUERRILLAS, OF_FACTION
from ....model.language.words import scan
from ....model.moves import Counted, Move, Verb
from ....model.pieces import GOVT, UNDERGROUND, Faction, Piece
from ....model.questions import Question


def own(faction: Faction | None, text: str) -> str:
    """A player's "2 guerrillas", or "2 from Oriente", are its own."""
    words = scan(text)
    if faction in (None, GOVT) or any(word.role == "THING" and word.meaning in OF_FACTION for word in words):
        return text
    for word, after in reversed(list(pairwise(words))):
        if word.role == "NUMBER" and (after.role != "THING" or after.meaning <= GUERRILLAS):
            text = f"{text[: word.end]} {faction} {text[word.end :]}"
    return text


def counts_in(choice: Question, text: str) -> list[Count]:
    """The pieces that the text lists, if that is all that it does."""
    with suppress(InputError):
        line = read_line(own(choice.faction, text), SPACES[0])
        counts = [said.item for said in line if isinstance(said, Located) and isinstance(said.item, Count)]
        if len(counts) == len(line) and all(count.is_pieces and not count.signed for count in counts):
            return counts if all(word.role != "SPACE" for word in scan(text)) else []
    return []


def group_of(choice: Question, move: Move) -> Counter[Piece] | None:
    """The pieces that an option picks, if it does."""
    if move.verb is Verb.RECRUIT and choice.faction:
        return Counter({UNDERGROUND[choice.faction]: move.value})
    if isinstance(move.value, Counted):
        return Counter({move.value.piece: move.value.number})
    return Counter(move.value) if move.verb is Verb.PIECES else None


def is_group(group: Counter[Piece] | None, counts: list[Count]) -> bool:
    if group is None or not counts:
        return False
    left = group.copy()
    for count in sorted(counts, key=lambda count: len(count.kinds)):
        fitting = [piece for piece in left.elements() if piece.key in count.kinds][: count.number]
        if len(fitting) < count.number:
            return False
        left -= Counter(fitting)
    return not left.total()
