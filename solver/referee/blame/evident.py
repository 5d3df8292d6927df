"""Slips that show on the record itself, whoever played the turn."""

from contextlib import suppress
from dataclasses import replace

from ....model.actions import Action
from ....model.cards import PROPAGANDA_CARDS
from ....model.changes import distance
from ....model.errors import Ban, ban
from ....model.operation import OPERATIONS
from ....model.pieces import FACTIONS, Pool
from ....model.specials.declaring import SPECIALS
from ....model.victory import is_solo, passing_check
from ...engines.problem import Engine
from ...work import SearchLimit, share
from ..arrivals import arrivals
from ..cases import Case


def victory_fault(case: Case) -> Ban | None:
    """A game that is ended at a Propaganda card, or played on, against the rules."""
    before, after = case.before, case.after
    if before.to_act:
        ended = "game_over" in case.turn_order and after.game_over
        return ban("The game can end only at a Propaganda card", "6.1") if ended else None
    passing = [] if before.previous_was_propaganda else passing_check(before)
    stated = "game_over" in case.turn_order
    if passing and (distance(before, after) or (stated and after.game_over != "check")):
        who = " and ".join(map(str, passing))
        return ban(
            f"The victory check is passed by {who}, so the game ends before any of the Round is played", "6.1"
        )
    if passing or not stated:
        return None
    if after.game_over == "final" and before.propaganda_played + 1 < PROPAGANDA_CARDS:
        return ban("With no victory, only the fourth Propaganda card ends the game", "6.3.5")
    if after.game_over != "check":
        return None
    if before.previous_was_propaganda:
        return ban("A Propaganda card straight after another has no Round, and so no victory check", "6.0")
    for faction in filter(before.at_victory, FACTIONS):
        meets = f"{faction} meets its victory condition, but"
        if is_solo(before):
            return ban(f"{meets} a lone player never wins at a victory check, so the Round is played", "8.9")
        return ban(f"{meets} one player's two Factions pass a victory check only together", "1.5")
    return ban("No Faction meets its victory condition, so the Round is played", "6.1", "7.2")


def unavailable(case: Case, engine: Engine) -> Ban | None:
    """A piece that the position says is not Available has come onto the map."""
    before, after = case.before, case.after
    short = [pool for pool in Pool if after.out_of_reach[pool] < before.out_of_reach[pool]]
    short = [pool for pool in short if after.on_map(pool) - before.on_map(pool) > before.available(pool)]
    if not short:
        return None
    pool, rules = short[0], ("1.4.1",)
    with suppress(SearchLimit), share(0.5):
        ample = replace(case, before=before.evolve(out_of_reach=after.out_of_reach))
        if (end := next(arrivals(ample, engine), None)) and end.deed.action == "event":
            rules = ("5.1.1", *rules)
    placed, left = after.on_map(pool) - before.on_map(pool), before.available(pool)
    one = pool.label if pool.label.endswith(("Police", "Cash")) else pool.label.removesuffix("s")
    there = f"only {left} {'is' if left == 1 else 'are'}" if left else f"no {one} is"
    return ban(f"The record adds {placed} to the {pool} on the map, but {there} Available", *rules)


def misdeclared(case: Case) -> Ban | None:
    """A declared action that the Faction never has."""
    faction, operation, special = case.before.to_act, case.declared.operation, case.declared.special
    if faction is None:
        return None
    if operation not in (None, Action.EVENT, Action.PASS, *OPERATIONS[faction]):
        return ban(f"{faction} has no {operation} Operation", "3.0")
    if special == Action.LAUNDER:
        return None if faction in case.before.players else ban("A bot never Launders", "8.1")
    if not special:
        return None
    if special not in SPECIALS[faction]:
        return ban(f"{faction} has no Special Activity called {special}", "4.0")
    if operation and operation not in SPECIALS[faction][special] and faction not in case.before.players:
        return ban(f"{special} does not go with {operation}", "4.1")
    return None
