"""Cards 1-12, on which Govt comes first."""

from ...graph.cuba import ADJACENT
from ...graph.spaces import CITIES, MOUNTAINS, POPULATED, PROVINCES, SPACES, Space
from ..actions import Action
from ..cards import Card
from ..operation import Term
from ..operations import selecting
from ..operations.march import reach
from ..pieces import (
    ACTIVE,
    ACTIVE_SUPPORT,
    CUBES,
    DR,
    GOVT,
    INSURGENTS,
    NEUTRAL,
    PASSIVE_OPPOSITION,
    POLICE,
    REBELS,
    TROOPS,
    UNDERGROUND,
    UNITS,
    Faction,
    Pool,
)
from ..redeploy import redeploy
from .choices import Option
from .event import Event, Texts
from .options import (
    all_of,
    any_guerrilla,
    draw_on_aid,
    has_guerrillas,
    open_a_casino,
    removals,
    remove_two_guerrillas,
    settings,
)

texts = Texts()
WITHDRAW = "where the Guerrillas go"
OFFENSIVE = "where to Sweep and Assault"


@texts.unshaded(Card.ARMORED_CARS, "26July or DR Marches free into one space, then Ambushes there free.")
def armored_cars(event: Event) -> None:
    faction = event.grant("who Marches and Ambushes", REBELS, lambda f: has_guerrillas(event.turn, f))
    if faction and (moved := event.free_once(faction, Action.MARCH).moved):
        event.free_in(moved[0][1], faction, Action.ATTACK, Term.AMBUSH, Term.EVEN_ACTIVE)


texts.momentum(Card.ARMORED_CARS, "Troops may come from anywhere into the spaces of an Assault.")
texts.capability(Card.GUANTANAMO_BAY, "26July may Kidnap in Sierra Maestra as if it were a City.")
texts.momentum(Card.GUANTANAMO_BAY, "Air Strike takes 2 pieces, even while Embargoed.")


@texts.unshaded(
    Card.EULOGIO_CANTILLO, "A Faction's Guerrillas leave a space with Troops, and go Underground."
)
def cantillo_truce(event: Event) -> None:
    def origins(faction: Faction) -> list[Option]:
        return [
            Option(space, moves=all_of(stack, UNITS[faction]))
            for space, stack in zip(SPACES, event.turn.spaces, strict=True)
            if stack.troops and stack.units(faction)
        ]

    if faction := event.grant("whose Guerrillas leave a space with Troops", INSURGENTS, origins):
        option = event.choose("which space they leave", origins(faction))
        if option and option.space:
            _withdraw(event, faction, option.space)


def _withdraw(event: Event, faction: Faction, origin: Space) -> None:
    turn, piece = event.turn, UNDERGROUND[faction]
    selecting.begin(turn, faction, Action.MARCH, free=True)
    destinations = reach(turn, origin)
    selecting.finish(turn)
    # They all end Underground, so which of them goes where is of no account.
    turn.flip(origin, ACTIVE[faction])

    def one_group(left: int) -> int | None:
        held = turn.spaces[origin].cash.count(piece)
        options = [
            Option(space, origin=origin, moves=(piece,) * count, cash=(piece,) * cash)
            for space in destinations
            for count in range(left, 0, -1)
            for cash in range(held, held - 1 if count == left else -1, -1)
        ]
        option = event.choose(WITHDRAW, options, faction, left)
        if not option or (space := option.space) is None:
            return None
        turn.move(origin, space, piece, len(option.moves), cash=len(option.cash))
        event.at_least(lambda board: board.spaces[space].of(piece))
        return left - len(option.moves) or None

    event.turn.gather(turn.spaces[origin].of(piece), one_group)


@texts.shaded(Card.EULOGIO_CANTILLO, "Govt Sweeps in place, then Assaults, free, in one space with Troops.")
def cantillo_offensive(event: Event) -> None:
    option = event.choose(OFFENSIVE, [Option(s) for s in POPULATED if event.turn.spaces[s].troops])
    if option and option.space:
        sweep_and_assault(event, option.space)


def sweep_and_assault(event: Event, space: Space) -> None:
    event.free_in(space, GOVT, Action.SWEEP, Term.IN_PLACE)
    event.free_in(space, GOVT, Action.ASSAULT)


@texts.unshaded(Card.SIM, "One space at Support with no Police goes to Neutral.")
def sim(event: Event) -> None:
    stacks = event.turn.spaces
    spaces = [space for space in POPULATED if stacks[space].support > 0 and not stacks[space].police]
    event.do("which space goes to Neutral", settings(spaces, NEUTRAL))


texts.momentum(Card.SIM, "Police Sweep and Assault as Troops do.")


@texts.unshaded(Card.ROLANDO_MASFERRER, "A Province with Troops and one beside it go to Passive Opposition.")
def masferrer(event: Event) -> None:
    held = [space for space in PROVINCES if event.turn.spaces[space].troops]
    options = [
        Option(space, level=PASSIVE_OPPOSITION, beside=other)
        for space in held
        for other in ADJACENT[space]
        if other.is_province and not (other in held and other < space)
    ]
    event.do("which two Provinces", options)


texts.momentum(Card.ROLANDO_MASFERRER, "A Sweep's Special Activity may be a free Assault in one space.")


@texts.unshaded(Card.SANCHEZ_MOSQUERA, "One Mountain space loses all its Troops.")
def sanchez_mosquera(event: Event) -> None:
    stacks = event.turn.spaces
    event.do("which Mountain", [Option(s, removes=all_of(stacks[s], [TROOPS])) for s in MOUNTAINS])


texts.momentum(Card.SANCHEZ_MOSQUERA, "Assault treats a Mountain as a City.")


@texts.unshaded(Card.ELECTION, "Each City gets 1 Guerrilla, of any Faction.")
def guerrilla_in_each_city(event: Event) -> None:
    def one_city(cities: tuple[Space, ...]) -> tuple[Space, ...] | None:
        # The order of the Cities matters only if a pool can run out, and the executor's won't do for all.
        stocks = {faction: event.turn.available(UNDERGROUND[faction].pool) for faction in INSURGENTS}
        short = stocks.get(event.faction, 0) < len(cities) and any(
            0 < n < len(cities) for n in stocks.values()
        )
        pieces = [placed for placed in any_guerrilla(event) if placed]
        options = [
            Option(city, places=placed) for city in cities[: None if short else 1] for placed in pieces
        ]
        option = event.do("whose Guerrilla a City gets", options)
        return (option and tuple(city for city in cities if city is not option.space)) or None

    event.turn.gather(CITIES, one_city)


@texts.shaded(Card.ELECTION, "One City goes to Neutral. Aid +10.")
def election(event: Event) -> None:
    event.do("which City goes to Neutral", settings(CITIES, NEUTRAL))
    event.turn.add_aid(10)


@texts.unshaded(Card.GENERAL_STRIKE, "Each City shifts toward Neutral and gets 1 Guerrilla, of any Faction.")
def general_strike(event: Event) -> None:
    for city in CITIES:
        event.turn.shift(city, NEUTRAL)
    guerrilla_in_each_city(event)


@texts.shaded(Card.GENERAL_STRIKE, "A City goes to Active Support, its Guerrillas Active. A Casino opens.")
def strike_fails(event: Event) -> None:
    stacks = event.turn.spaces
    options = [Option(c, flips=all_of(stacks[c], UNDERGROUND[1:]), level=ACTIVE_SUPPORT) for c in CITIES]
    event.do("which City", options)
    open_a_casino(event)


@texts.unshaded(Card.COUP, "Every Govt-Controlled space shifts toward Neutral. US Alliance up one.")
def coup(event: Event) -> None:
    for space in POPULATED:
        if event.turn.spaces[space].majority is GOVT:
            event.turn.shift(space, NEUTRAL)
    event.turn.shift_alliance(up=True)


@texts.shaded(Card.COUP, "In Cities with cubes, DR turns Active and is Assaulted. US Alliance down one.")
def coup_foiled(event: Event) -> None:
    turn = event.turn
    turn.shift_alliance(up=False)
    cities = [city for city in CITIES if turn.spaces[city].cubes and turn.spaces[city].pieces(DR)]
    for city in cities:
        turn.flip(city, UNDERGROUND[DR])
    if cities:
        event.free(GOVT, Action.ASSAULT, Term.EVERY_SPACE, only=frozenset(cities), targets=(DR,))


@texts.unshaded(Card.MAP, "One cube is replaced by 2 Guerrillas, of any Factions.")
def arms_stolen(event: Event) -> None:
    if option := event.do("which cube to replace", removals(event.turn, CUBES)):
        for _ in range(2):
            event.do("whose Guerrilla", [Option(option.space, places=one) for one in any_guerrilla(event)])


texts.momentum(Card.MAP, "Govt may add a free Special Activity to a Limited Operation.")


@texts.unshaded(
    Card.BATISTA_FLEES, "Govt loses 10 Resources and a die of Troops, then Redeploys. Alliance up. Aid +10."
)
def batista_flees(event: Event) -> None:
    turn = event.turn
    turn.gain(GOVT, -10)
    turn.shift_alliance(up=True)
    turn.add_aid(10)
    turn.settled(lambda board: (board.resources[GOVT], board.us_alliance, board.aid))
    if troops := turn.on_map(Pool.TROOPS):
        count = turn.roll("Troops that desert", lambda face: min(face, troops))
        event.remove_some("which Troops to remove", count, lambda left: removals(turn, [TROOPS], left))
        turn.settled(lambda board: board.on_map(Pool.TROOPS))
    redeploy(turn)


texts.unshaded(Card.BRAC, "Remove any 2 Guerrillas.")(remove_two_guerrillas)


@texts.shaded(Card.BRAC, "Place 1 Police anywhere. Govt gains the lesser of 6 and Aid.")
def brac(event: Event) -> None:
    draw_on_aid(event.turn, 6)
    event.scatter(POLICE, 1)
