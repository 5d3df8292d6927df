"""Rulings on the cards, and on what bots do with them."""

from .ruling import Ruling

RULINGS = (
    Ruling(
        "event-shift",
        "none",
        {
            "signed": "An Event's spaces are ranked by the change in Support and Opposition in the "
            "executor's favour: toward Support for Govt and Syndicate, Opposition for 26July, Neutral for DR.",
            "absolute": "They are ranked by the size of the change alone.",
        },
    ),
)
