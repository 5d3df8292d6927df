"""What makes a board or a turn order impossible (1.4, 2.3)."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ..graph.spaces import SPACES, Space
from .cards import PROPAGANDA_CARDS, Card
from .pieces import COUNTERPART, FACTIONS, LEVELS, STACKING, TRACK_MAX, Pool
from .stack import Stack

if TYPE_CHECKING:
    from .position import Position


class Fault(NamedTuple):
    """One impossibility. `path` is its place, in the keys of a position file."""

    path: tuple[str, ...]
    message: str

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}: {self.message}"


def faults(position: "Position") -> list[Fault]:
    """Everything that is impossible about a position."""
    found = [
        Fault(("spaces", space.label), message)
        for space in SPACES
        for message in _space_faults(space, position.spaces[space])
    ]
    return [*found, *_pool_faults(position), *_track_faults(position), *_turn_faults(position)]


def _space_faults(space: Space, stack: Stack) -> Iterator[str]:
    if min(stack[:13]) < 0 or stack.terror < 0:
        yield "a count is below 0; use 0 or more"
    if stack.support not in LEVELS:
        yield f"{stack.support} is no level of Support; use -2 to 2"
    if space.is_ec:
        if stack.bases or stack.casinos:
            yield "an EC cannot hold a Base or Casino (1.4.2); move it to a City or Province"
        if stack.support:
            yield "an EC has no Support or Opposition (1.6); leave the level out"
        if stack.terror:
            yield "an EC takes Sabotage, not Terror (3.3.4); write Sabotage"
    else:
        if stack.sabotage:
            yield "only an EC can be Sabotaged (3.3.4); write Terror"
        if stack.bases > STACKING:
            yield f"{stack.bases} Bases, but a space holds {STACKING} (1.4.2); remove the extra"
        # Sinatra may leave a third Casino in Havana.
        if stack.casinos > STACKING + (space is Space.HAVANA):
            yield f"{stack.casinos} Casinos, but a space holds {STACKING} (1.4.2); remove the extra"
    for carrier in dict.fromkeys(stack.cash):
        if carrier.is_base:
            yield f"Cash cannot ride on a {carrier} (4.5.2); put it on a Guerrilla or cube"
        elif not stack[carrier]:
            yield f"Cash has no carrier: there is no {carrier} here (4.5.2); add one or move the Cash"


def _pool_faults(position: "Position") -> Iterator[Fault]:
    for pool in Pool:
        used = position.on_map(pool)
        if used > pool.size:
            yield Fault(("spaces",), f"{used} {pool} on the map, but the game has {pool.size} (1.4); recount")
        elif not 0 <= position.out_of_reach[pool] <= pool.size - used:
            message = f"{used} of the {pool.size} {pool} are on the map, so 0 to {pool.size - used} can be"
            yield Fault(("available", pool.key), f"{message} Available (1.4.1); recount")


def _track_faults(position: "Position") -> Iterator[Fault]:
    tracks = [(("resources", faction.label), position.resources[faction]) for faction in FACTIONS]
    for path, value in [*tracks, (("aid",), position.aid)]:
        if not 0 <= value <= TRACK_MAX:
            yield Fault(path, f"{value} is off the track (1.8); use 0 to {TRACK_MAX}")
    for card in sorted(position.capabilities):
        if not card.capability:
            yield Fault(("capabilities",), f"{card} is not a Capability (5.3); remove it from the list")
    for card in sorted(position.momentum):
        if not card.is_momentum:
            yield Fault(("momentum",), f"{card} is not Momentum (5.4); remove it from the list")


def _turn_faults(position: "Position") -> Iterator[Fault]:
    most = PROPAGANDA_CARDS if position.game_over else PROPAGANDA_CARDS - 1
    if not 0 <= position.propaganda_played <= most:
        yield Fault(("propaganda_played",), f"the fourth Propaganda ends the game (6.3.5); use 0 to {most}")
    if position.card is Card.PROPAGANDA and position.to_act:
        yield Fault(("to_act",), "no one Faction acts on a Propaganda card (6.0); leave it out")
    if position.card and position.card is position.next_card and position.card is not Card.PROPAGANDA:
        yield Fault(("next_card",), f"{position.card} is the current card too; name the other card on show")
    if position.first_eligible and not position.first_eligible_did:
        yield Fault(("first_eligible",), "it needs first_eligible_did too: event, op or op+special")
    if position.to_act and position.to_act is position.first_eligible:
        yield Fault(("to_act",), f"{position.to_act} has already acted as 1st Eligible; name the 2nd")
    if any(COUNTERPART[faction] not in position.paired for faction in position.paired):
        yield Fault(("paired",), "one person holds 26July with DR, or Govt with Syndicate (1.5); name both")
    elif not position.paired <= position.players:
        yield Fault(("paired",), "a pair is run by a person, so both must be among the players")
