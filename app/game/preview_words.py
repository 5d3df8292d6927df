"""A preview in words, for the terminal and the page alike."""

from fractions import Fraction
from math import floor
from typing import Any

from ...model.cards import Card
from ..views.acts import lines_between
from .preview import Play, Preview, Reply

AS_IT_STANDS = "On the board as it stands: what you go on to change can change this."
CUT_SHORT = "The search was cut short here, so other plays may be possible."
PLAYER_CHOOSES = "A player has a choice in this turn, and is taken to pick the first option."
NO_REPLY = "No bot acts before a player does, or on the cards on show."


def preview_data(preview: Preview) -> dict[str, Any]:
    notes = [NO_REPLY] if not preview.replies else [] if preview.exact else [AS_IT_STANDS]
    replies = [_reply(reply, number > 0) for number, reply in enumerate(preview.replies)]
    return {"title": preview.title, "notes": notes, "replies": replies}


def _reply(reply: Reply, follows: bool) -> dict[str, Any]:
    title = f"{'Then on' if follows else 'On'} {reply.card}"
    if reply.if_propaganda:
        title = f"Or, if {Card.PROPAGANDA} is turned up after {reply.card}"
    notes = [CUT_SHORT] * (not reply.complete) + [PLAYER_CHOOSES] * reply.player_chooses
    return {"title": title, "notes": notes, "plays": [_play(play, reply.complete) for play in reply.plays]}


def _play(play: Play, complete: bool) -> dict[str, Any]:
    """`lines` are those of its likeliest result."""
    count, first = len(play.results), play.results[0]
    ways = f"One of {count:,} ways that it may go:" * (count > 1) if complete else "One way it may go:"
    return {
        "title": play.summary + _chance(play.chance, complete),
        "faction": first.faction and str(first.faction),
        "ways": ways,
        "lines": lines_between(first.before, first.after),
    }


def _chance(chance: Fraction, complete: bool) -> str:
    if not complete:
        return f" (at least {least}%)" if (least := floor(100 * chance)) else " (possible)"
    if chance == 1:
        return ""
    percent = round(100 * chance)
    return " (under 1%)" if percent < 1 else " (over 99%)" if percent > 99 else f" ({percent}%)"
