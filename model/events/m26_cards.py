"""Cards 13-24, on which 26July comes first."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement

from ...graph.cuba import ADJACENT
from ...graph.spaces import CITIES, POPULATED, PROVINCES, SPACES, Space
from ..actions import Action
from ..board import clamp
from ..cards import Card
from ..operation import Term
from ..pieces import (
    ACTIVE_OPPOSITION,
    ACTIVE_SUPPORT,
    BASE,
    CARRIERS,
    CLOSED_CASINO,
    GOVT,
    GOVT_BASE,
    INSURGENTS,
    M26,
    POLICE,
    REBELS,
    SYNDICATE,
    TROOPS,
    UNDERGROUND,
    UNITS,
    Faction,
    Piece,
    Pool,
)
from ..turn import Turn
from .choices import Option
from .event import Event, Texts
from .options import GUERRILLAS, all_of, draw_on_aid, has_guerrillas, is_present, removals, settings, shifted

texts = Texts()
_NOTHING = Option(text="place nothing")

texts.capability(Card.EL_CHE, "The first group of each 26July March ends Underground.")


@texts.unshaded(Card.OPERATION_FISHERMAN, "Pinar del Río gets a 26July Base and Guerrilla.")
def fisherman_lands(event: Event) -> None:
    event.place(Space.PINAR_DEL_RIO, BASE[M26], UNDERGROUND[M26])


@texts.shaded(Card.OPERATION_FISHERMAN, "Pinar del Río shifts two levels toward Active Support.")
def fisherman_fails(event: Event) -> None:
    event.turn.shift(Space.PINAR_DEL_RIO, ACTIVE_SUPPORT, 2)


@texts.unshaded(Card.COME_COMRADES, "Place 3 26July Guerrillas anywhere.")
def come_comrades(event: Event) -> None:
    event.scatter(UNDERGROUND[M26], 3)


@texts.shaded(Card.COME_COMRADES, "Govt gains the lesser of 10 and Aid. Then Aid +5.")
def red_scare(event: Event) -> None:
    draw_on_aid(event.turn, 10)
    event.turn.add_aid(5)


@texts.unshaded(Card.LARRAZABAL, "Place a 26July Base where 26July has a piece.")
def larrazabal(event: Event) -> None:
    spaces = [s for s in POPULATED if event.turn.spaces[s].pieces(M26) and event.fitting(s, BASE[M26])]
    event.do("where to place the Base", [Option(space, places=(BASE[M26],)) for space in spaces])


@texts.shaded(Card.LARRAZABAL, "Remove a 26July Base. 26July Resources -3.")
def larrazabal_cut_off(event: Event) -> None:
    event.do("which Base to remove", removals(event.turn, [BASE[M26]]))
    event.turn.gain(M26, -3)


@texts.unshaded(Card.ALBERTO_BAYO, "26July or DR Rallies free at all its Bases, whatever the Support.")
def bayo(event: Event) -> None:
    turn = event.turn
    if faction := event.grant("who Rallies", REBELS, lambda rebel: turn.on_map(BASE[rebel].pool)):
        camps = frozenset(space for space in POPULATED if turn.spaces[space][BASE[faction]])
        event.free(faction, Action.RALLY, Term.ANY_LEVEL, Term.EVERY_SPACE, only=camps)


@texts.shaded(Card.ALBERTO_BAYO, "All 26July Guerrillas turn Active. 26July is Ineligible through next card.")
def bayo_arrested(event: Event) -> None:
    for space in SPACES:
        event.turn.flip(space, UNDERGROUND[M26])
    event.sideline(M26)


@texts.unshaded(
    Card.PACT_OF_CARACAS,
    "Capability: 26July and DR spare each other's pieces, and Opposition. The executor stays Eligible.",
)
def pact_of_caracas(event: Event) -> None:
    event.keep_eligible(event.faction)


@texts.unshaded(
    Card.SIERRA_MAESTRA_MANIFESTO,
    "Each Faction may place 2 pieces in a space where it has one. The executor stays Eligible.",
)
def manifesto(event: Event) -> None:
    for faction in event.card.order:
        event.turn.stage(lambda faction=faction: _reinforce(event, faction))
    event.keep_eligible(event.faction)


def _in_stock(turn: Turn, pieces: tuple[Piece, ...]) -> bool:
    return all(pieces.count(piece) <= turn.available(piece.pool) for piece in pieces)


@lru_cache(maxsize=512)
def _lots(space: Space, stock: tuple[tuple[Piece, int], ...], room: int) -> tuple[Option, ...]:
    """The ways to place 2 pieces, or 1, where there is `room` for so many Bases."""
    most = {piece: min(count, room) if piece.is_base else count for piece, count in stock}
    lots = [lot for size in (2, 1) for lot in combinations_with_replacement(most, size)]
    return tuple(Option(space, places=lot) for lot in lots if all(lot.count(p) <= most[p] for p in lot))


def _reinforce(event: Event, faction: Faction) -> None:
    turn = event.turn
    kinds = (GOVT_BASE, POLICE, TROOPS) if faction is GOVT else (BASE[faction], UNDERGROUND[faction])
    stock = tuple([(piece, clamp(event.stock(piece), 0, 2)) for piece in kinds[faction is SYNDICATE :]])
    options = []
    for space in SPACES:
        if is_present(turn.spaces[space], faction):
            options += _lots(space, stock, turn.room(space, kinds[0]))
    if faction in turn.players:
        # It need take no piece off the map to make up the 2.
        pairs = {one.space for one in options if len(one.places) == 2 and _in_stock(turn, one.places)}
        if pairs and not turn.reads("manifesto-pieces", "up-to-two"):
            options = [one for one in options if len(one.places) == 2 or one.space not in pairs]
    event.do(f"what {faction} places", [*options, _NOTHING], faction)
    turn.settled(lambda board: [stack[3 * faction : 3 * faction + 3] for stack in board.spaces])


@texts.unshaded(Card.THE_TWELVE, "One Faction Marches free, then Rallies free in one destination.")
def the_twelve(event: Event) -> None:
    faction = event.grant("who Marches and Rallies", INSURGENTS, lambda f: has_guerrillas(event.turn, f))
    if faction and (moved := event.free(faction, Action.MARCH).moved):
        event.free_once(faction, Action.RALLY, only=frozenset(leg[1] for leg in moved))


@texts.shaded(Card.THE_TWELVE, "The space with the most Guerrillas loses half of them, rounded up.")
def granma_ambushed(event: Event) -> None:
    stacks = event.turn.spaces
    if most := max(stack.guerrillas for stack in stacks):
        options = [
            Option(space, removes=group)
            for space in SPACES
            if stacks[space].guerrillas == most
            for group in stacks[space].groups(GUERRILLAS, (most + 1) // 2)
        ]
        event.do("which half to remove", options)


@texts.unshaded(Card.FANGIO, "A City shifts one level toward Active Opposition; two with a 26July piece.")
def fangio_seized(event: Event) -> None:
    turn = event.turn
    options = [shifted(turn, c, ACTIVE_OPPOSITION, 2 if turn.spaces[c].pieces(M26) else 1) for c in CITIES]
    event.do("which City", options)


@texts.shaded(Card.FANGIO, "In each of 2 spaces with a Casino, open one or put 1 Cash on a piece.")
def fangio_races(event: Event) -> None:
    _in_two_spaces(event, "where to open a Casino or put Cash", lambda: favours(event.turn))


def favours(turn: Turn) -> list[Option]:
    options = []
    carriers = CARRIERS if turn.available(Pool.CASH) else ()
    for space, stack in zip(SPACES, turn.spaces, strict=True):
        if stack.casinos:
            options += [Option(space, flips=(CLOSED_CASINO,))] if stack.closed_casinos else []
            options += [Option(space, cash=(piece,)) for piece in carriers if stack[piece]]
    return options


def _in_two_spaces(event: Event, topic: str, options: Callable[[], list[Option]]) -> None:
    if first := event.do(topic, options(), left=2):
        event.do(topic, [option for option in options() if option.space is not first.space])


texts.capability(Card.RAUL, "26July may roll each Attack or Kidnap die again.")
texts.momentum(Card.RAUL, "Aid rises by twice what each Kidnap takes.")


@texts.unshaded(Card.RADIO_REBELDE, "Two Provinces each shift one level toward Active Opposition.")
def radio_rebelde(event: Event) -> None:
    _in_two_spaces(
        event, "which Province", lambda: [shifted(event.turn, s, ACTIVE_OPPOSITION) for s in PROVINCES]
    )


@texts.shaded(Card.RADIO_REBELDE, "One Province loses a 26July Base.")
def radio_silenced(event: Event) -> None:
    event.do("which Base to remove", removals(event.turn, [BASE[M26]], spaces=PROVINCES))


@texts.unshaded(Card.VILMA_ESPIN, "Sierra Maestra or a space beside it goes to Active Opposition.")
def vilma_espin(event: Event) -> None:
    near = sorted((Space.SIERRA_MAESTRA, *ADJACENT[Space.SIERRA_MAESTRA]))
    event.do("which space", settings([space for space in near if not space.is_ec], ACTIVE_OPPOSITION))


@texts.shaded(Card.VILMA_ESPIN, "One City other than Havana loses all its 26July pieces.")
def underground_raided(event: Event) -> None:
    stacks, kinds = event.turn.spaces, (*UNITS[M26], BASE[M26])
    cities = [city for city in CITIES if city is not Space.HAVANA]
    event.do("which City", [Option(city, removes=all_of(stacks[city], kinds)) for city in cities])
