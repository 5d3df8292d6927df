"""The table's language: pieces, spaces, levels, tracks and verbs, read from text and printed.

`words` and `roles` turn text into tokens, `grammar` says how they combine, and `reading` makes `phrases` of
them. Each phrase prints as text that reads back.
"""

from .lists import read_card, read_factions, split_arrow, split_list
from .phrases import (
    Amount,
    Clear,
    Control,
    Count,
    Empty,
    Flip,
    Item,
    Level,
    Line,
    Located,
    Route,
    Shift,
    Track,
)
from .reading import read_amount, read_line, read_tallies
