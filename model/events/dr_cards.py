"""Cards 25-36, on which DR comes first."""

from itertools import combinations_with_replacement

from ...graph.cuba import ADJACENT, DISTANCE_TO_HAVANA
from ...graph.spaces import CITIES, MOUNTAINS, POPULATED, SPACES, Space
from ..actions import Action
from ..cards import Card
from ..operation import Term
from ..pieces import (
    ACTIVE,
    ACTIVE_SUPPORT,
    BASE,
    DR,
    FACTIONS,
    GOVT,
    INSURGENTS,
    M26,
    NEUTRAL,
    PIECES,
    POLICE,
    REBELS,
    SYNDICATE,
    TRACK_MAX,
    TROOPS,
    UNDERGROUND,
    UNITS,
    Faction,
    Piece,
)
from .choices import Option
from .event import Event, Texts
from .options import all_of, any_guerrilla, draw_on_aid, is_present, removals, settings, shifted

texts = Texts()
DR_PIECES = (*UNITS[DR], BASE[DR])
LANDING = "where the DR Guerrilla goes"
ACTION = "what DR does there"
AMBUSH = Option(text=Action.AMBUSH)


@texts.unshaded(Card.ESCAPADE, "Camagüey Province or Oriente gets a DR Guerrilla and Base.")
def escapade(event: Event) -> None:
    spaces = (Space.CAMAGUEY_PROVINCE, Space.ORIENTE)
    event.do(
        "which Province", [Option(s, places=event.fitting(s, BASE[DR], UNDERGROUND[DR])) for s in spaces]
    )


@texts.shaded(Card.ESCAPADE, "Remove a DR Base.")
def escapade_fails(event: Event) -> None:
    event.do("which Base to remove", removals(event.turn, [BASE[DR]]))


@texts.unshaded(Card.RODRIGUEZ_LOECHES, "Place a DR Guerrilla. DR Marches, Rallies or Ambushes there free.")
def rodriguez_loeches(event: Event) -> None:
    placed = event.fitting(Space.HAVANA, UNDERGROUND[DR])
    option = event.do(LANDING, [Option(space, places=placed) for space in SPACES])
    action = event.choose(ACTION, [AMBUSH, Option(text=Action.RALLY), Option(text=Action.MARCH)])
    if option and option.space and action:
        if action == AMBUSH:
            event.free_in(option.space, DR, Action.ATTACK, Term.AMBUSH)
        else:
            event.free_in(option.space, DR, Action(action.text))


@texts.shaded(Card.RODRIGUEZ_LOECHES, "DR loses one Guerrilla and 5 Resources.")
def loeches_blunders(event: Event) -> None:
    event.do("which Guerrilla to remove", removals(event.turn, UNITS[DR]))
    event.turn.gain(DR, -5)


@texts.unshaded(Card.ECHEVERRIA, "Place 2 DR Guerrillas. Havana goes to Neutral. DR becomes Eligible.")
def echeverria(event: Event) -> None:
    turn = event.turn
    turn.set_support(Space.HAVANA, NEUTRAL)
    event.scatter(UNDERGROUND[DR], 2)
    # DR is first on this card, so its turn has come or gone, and as a rule only the next card is at stake.
    turn.ineligible_next -= {DR}
    second = turn.start.first_eligible_did
    acted = event.faction is DR or (second and DR not in turn.ineligible | turn.start.passed)
    if acted or (not second and DR in turn.ineligible and turn.reads("echeverria-second", "at-once")):
        event.keep_eligible(DR)


@texts.shaded(Card.ECHEVERRIA, "Remove the 2 DR pieces nearest Havana. DR Resources -3.")
def echeverria_killed(event: Event) -> None:
    turn = event.turn

    def nearest(left: int) -> list[Option]:
        held = [space for space in SPACES if turn.spaces[space].pieces(DR)]
        least = min((DISTANCE_TO_HAVANA[space] for space in held), default=0)
        return removals(
            turn, DR_PIECES, left, [space for space in held if DISTANCE_TO_HAVANA[space] == least]
        )

    event.remove_some("which DR pieces to remove", 2, nearest)
    turn.gain(DR, -3)


texts.capability(Card.MORGAN, "DR Guerrillas may March two spaces.")


@texts.shaded(Card.MORGAN, "One space with a DR Guerrilla goes to Active Support.")
def morgan_backlash(event: Event) -> None:
    spaces = [space for space in POPULATED if event.turn.spaces[space].units(DR)]
    event.do("which space", settings(spaces, ACTIVE_SUPPORT))


@texts.unshaded(Card.FAURE_CHOMON, "Las Villas gets a Base and 2 Guerrillas, all DR or all 26July.")
def faure_chomon(event: Event) -> None:
    def landing(faction: Faction) -> tuple[Piece, ...]:
        return event.fitting(Space.LAS_VILLAS, BASE[faction], UNDERGROUND[faction], UNDERGROUND[faction])

    if faction := event.grant("whose pieces Las Villas gets", REBELS, landing):
        event.place(Space.LAS_VILLAS, *landing(faction))


def _same(event: Event, pieces: tuple[Piece, ...], faction: Faction) -> tuple[Piece, ...]:
    """A rebel's counterparts of the other's pieces, as far as it has them. They take the room just left."""
    bases = sum(piece.is_base for piece in pieces)
    wanted = ((BASE[faction], bases), (UNDERGROUND[faction], len(pieces) - bases))
    return tuple(piece for piece, count in wanted if count for _ in range(min(count, event.stock(piece))))


@texts.shaded(Card.FAURE_CHOMON, "Remove 1 DR piece, or swap it for the same 26July piece.")
def chomon_defects(event: Event) -> None:
    options = []
    for option in removals(event.turn, DR_PIECES):
        options += dict.fromkeys([option, option._replace(places=_same(event, option.removes, M26))])
    event.do("which DR piece", options)


texts.capability(Card.THE_GUERRILLA_LIFE, "Every 26July Rally also turns its Guerrillas there Underground.")


@texts.shaded(Card.THE_GUERRILLA_LIFE, "All DR Guerrillas go Underground, and one City gets a new one.")
def city_life(event: Event) -> None:
    for space in SPACES:
        event.turn.flip(space, ACTIVE[DR])
    if event.stock(UNDERGROUND[DR]):
        event.do("which City", [Option(city, places=(UNDERGROUND[DR],)) for city in CITIES])


@texts.unshaded(Card.ESCOPETEROS, "A Mountain space gets a Base and a Guerrilla, each of any Faction.")
def escopeteros(event: Event) -> None:
    options = []
    for space in MOUNTAINS:
        bases = [event.fitting(space, BASE[faction]) for faction in event.own_first((GOVT, *REBELS))]
        for base in [base for base in bases if base] or [()]:
            options += [Option(space, places=base + guerrilla) for guerrilla in any_guerrilla(event)]
    event.do("what to place in which Mountain", options)


@texts.shaded(Card.ESCOPETEROS, "One Mountain space shifts one level toward Active Support.")
def bandits(event: Event) -> None:
    event.do("which Mountain", [shifted(event.turn, space, ACTIVE_SUPPORT) for space in MOUNTAINS])


def _change_sides(event: Event, old: Faction, new: Faction) -> None:
    lost = {city: all_of(event.turn.spaces[city], (*UNITS[old], BASE[old])) for city in CITIES}
    event.do("which City", [Option(c, removes=lost[c], places=_same(event, lost[c], new)) for c in CITIES])


@texts.unshaded(Card.RESISTENCIA_CIVICA, "In one City every DR piece becomes the same 26July piece.")
def resistance_joins_m26(event: Event) -> None:
    _change_sides(event, DR, M26)


@texts.shaded(Card.RESISTENCIA_CIVICA, "In one City every 26July piece becomes the same DR piece.")
def resistance_joins_dr(event: Event) -> None:
    _change_sides(event, M26, DR)


@texts.unshaded(Card.CARLOS_PRIO, "DR or 26July gains 5 Resources.")
def prio_pays(event: Event) -> None:
    turn = event.turn
    if faction := event.grant("who gains 5 Resources", REBELS, lambda f: turn.resources[f] < TRACK_MAX):
        turn.gain(faction, 5)


@texts.shaded(Card.CARLOS_PRIO, "A space without Govt Control gets a DR Base and goes to Neutral.")
def prio_returns(event: Event) -> None:
    spaces = [space for space in POPULATED if event.turn.spaces[space].majority is not GOVT]
    event.do("which space", [Option(s, places=event.fitting(s, BASE[DR]), level=NEUTRAL) for s in spaces])


@texts.unshaded(
    Card.US_SPEAKING_TOUR, "One Insurgent Faction gains a die of Resources, the other two 2 each."
)
def speaking_tour(event: Event) -> None:
    turn = event.turn
    speaker = event.grant("who gains a die roll of Resources", INSURGENTS, lambda _: True)
    for faction in INSURGENTS:
        turn.gain(faction, turn.roll(f"Resources for {faction}", int) if faction is speaker else 2)


@texts.shaded(Card.US_SPEAKING_TOUR, "Govt gains the lesser of 8 and Aid. Then Aid +8.")
def tour_backfires(event: Event) -> None:
    draw_on_aid(event.turn, 8)
    event.turn.add_aid(8)


@texts.unshaded(
    Card.DEFECTIONS, "Where the executor has a piece, 2 of an enemy's Guerrillas or cubes join it."
)
def defections(event: Event) -> None:
    own = event.faction
    stock = {
        piece: event.stock(piece) for piece in ((POLICE, TROOPS) if own is GOVT else (UNDERGROUND[own],))
    }

    def recruits(count: int) -> list[tuple[Piece, ...]]:
        lots = combinations_with_replacement(stock, min(count, sum(stock.values())))
        return [lot for lot in lots if all(lot.count(piece) <= stock[piece] for piece in lot)]

    options = [
        Option(space, removes=group, places=lot)
        for space, stack in zip(SPACES, event.turn.spaces, strict=True)
        if is_present(stack, own)
        for enemy in FACTIONS
        if enemy is not own and stack.units(enemy)
        for group in stack.groups(UNITS[enemy], min(2, stack.units(enemy)))
        for lot in recruits(len(group))
    ]
    event.do("who defects", options)


@texts.unshaded(
    Card.ELOY_GUTIERREZ_MENOYO, "In or beside Las Villas, 2 DR Guerrillas replace a piece, not a Casino."
)
def menoyo(event: Event) -> None:
    kinds = [piece for piece in PIECES if piece.faction is not DR and not piece.is_casino]
    placed = event.fitting(Space.LAS_VILLAS, UNDERGROUND[DR], UNDERGROUND[DR])
    near = sorted((Space.LAS_VILLAS, *ADJACENT[Space.LAS_VILLAS]))
    event.do("which piece", [one._replace(places=placed) for one in removals(event.turn, kinds, spaces=near)])


@texts.shaded(Card.ELOY_GUTIERREZ_MENOYO, "Another Faction's Guerrilla replaces a DR Guerrilla.")
def menoyo_splits(event: Event) -> None:
    rivals = any_guerrilla(event, (M26, SYNDICATE))
    options = [one._replace(places=rival) for one in removals(event.turn, UNITS[DR]) for rival in rivals]
    event.do("which DR Guerrilla", options)
