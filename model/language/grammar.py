"""How the words of the table's language combine. `words` and `roles` give each word its terminal."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lark import Lark, Tree

    from .words import Word

GRAMMAR = r"""
line: _clause*
_clause: heading | track | level | shift | control | pieces | EMPTY | _COMMA | _AND

heading: HEADING (TO_SPACE SPACE)?                      // Havana:
track: SET? TRACK amount                                // Set Aid to 4
level: (LEVEL? TO)? _level                              // Neutral -> Passive Support
shift: SET _way* (_level | CONTROL)                     // Shift Havana 1 toward Active Support
_way: IN | SPACE | NUMBER | FROM | TO | TOWARD | LEVEL TO
_level: LEVEL (IN SPACE)?
control: CONTROL (TO CONTROL)?                          // Govt Control

pieces: VERB? _counts _rest*                            // Move 3 Troops from Havana to Oriente
_rest: instead | DONE | becomes | where
instead: _FOR _counts
becomes: _TO_STATE _things
where: (IN | FROM | TO_SPACE)? SPACE
_counts: count | _counts _AND? count

count: SIGN? _counted
_counted: NUMBER _things? | _things TALLY? | _counted (parts | rider)   // +2 Active DR, or Troops 3
parts: _OPEN count ((_COMMA | _AND)? count)* _CLOSE     // (1 Active)
rider: _WITH NUMBER? _things                            // with Cash, or on Police
_things: THING | _things THING

amount: SIGN? NUMBER | (FROM? NUMBER)? TO NUMBER        // 4, +4 or 14 -> 4
tallies: named+ | numbered+                             // Govt 18, DR 4
named: _things amount
numbered: amount _things

wish: WHY? JOINT? clause (JOINT clause)*                // Why not Sweep Oriente instead of Havana?
clause: (ACTION | KIND | VERB | NOT | ONLY | _outcome | place | some | THERE | WITH | _TO_STATE)+
_outcome: CONTROLS | TOWARD? LEVEL | RESOURCES
place: (IN | FROM | TO_SPACE)? SPACE
some: BOUND? NUMBER THING* | THING+                     // at least 2 Active DR

%declare WHY JOINT ACTION KIND NOT ONLY THERE WITH CONTROLS RESOURCES BOUND
%declare HEADING SPACE TRACK LEVEL CONTROL EMPTY THING NUMBER TALLY SIGN VERB DONE SET
%declare IN FROM TO TO_SPACE TOWARD _TO_STATE _FOR _WITH _AND _COMMA _OPEN _CLOSE
"""


class Unexpected(Exception):
    """A word that cannot stand where it does. With None, the text stopped too soon."""

    def __init__(self, word: "Word | None") -> None:
        self.word = word


@cache
def _parser() -> "Lark":
    from lark import Lark  # here, so that a file of plain keys and numbers never pays for it

    return Lark(GRAMMAR, parser="lalr", lexer="basic", start=["line", "amount", "tallies", "wish"])


def parse(words: "Iterable[Word]", start: str) -> "Tree[Any]":
    """A tree whose leaves are tokens, each with a `Word` as its value."""
    from lark import Token, UnexpectedToken

    parser, word = _parser().parse_interactive("", start=start), None
    try:
        for word in words:
            parser.feed_token(Token(word.role, word))
        word = None
        return parser.feed_eof()
    except UnexpectedToken:
        raise Unexpected(word) from None
