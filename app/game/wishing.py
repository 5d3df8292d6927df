"""Whose turn a "why not" is about: the player's that is open, or the last bot's."""

from ...model.errors import InputError
from ...model.language.wishes import read_wish
from ...model.pieces import Faction
from ...model.turn import Turn
from ...solver.explain import WhyNot
from ...solver.explain.legality import never_bar
from ...solver.explain.own_turn import why_not_now
from .looking import Entry
from .running import Progress


def waiting_player(progress: Progress) -> tuple[Turn, Faction] | None:
    """The turn that waits for a player's move, and that player."""
    turn, question = progress.turn, progress.question
    if not (
        turn and question and question.kind == "choice" and question.faction and progress.stage == "turn"
    ):
        return None
    is_acting = turn.faction is None or turn.actor is question.faction
    return (turn, question.faction) if is_acting else None


def of_the_player(progress: Progress, text: str) -> WhyNot:
    if not (waiting := waiting_player(progress)):
        raise InputError("no player has a move to make now; ask about a bot's turn")
    return why_not_now(read_wish(text, waiting[1]), *waiting)


def is_the_players(progress: Progress, last_bot: Entry | None, text: str) -> bool:
    """By its subject; else by whose actions it names; else once the turn is begun, or if it is barred."""
    if not (waiting := waiting_player(progress)):
        return False
    player = waiting[1]
    if last_bot is None:
        return True
    try:
        wish = read_wish(text, player)
    except InputError:
        return False
    if wish.who is not None:
        return wish.who == "player" or wish.who is player
    ours, theirs = (
        not any(never_bar(faction, doing.action) for doing in wish.doings)
        for faction in (waiting[0].faction and player, last_bot.faction)
    )
    if ours != theirs:
        return ours
    return bool(progress.answers) or (ours and of_the_player(progress, text).verdict == "illegal")
