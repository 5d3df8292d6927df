"""Cards 37-48, on which the Syndicate comes first. Mafia Offensive has a module to itself."""

from collections import Counter
from itertools import combinations_with_replacement

from ...graph.spaces import CITIES, POPULATED, SPACES, Space
from ..actions import Action
from ..cards import Card
from ..operation import Term
from ..pieces import (
    BASE,
    CARRIERS,
    CLOSED_CASINO,
    DR,
    GOVT,
    M26,
    NEUTRAL,
    OPEN_CASINO,
    POLICE,
    REBELS,
    STACKING,
    SYNDICATE,
    UNDERGROUND,
    Faction,
)
from ..supply import make_available
from .choices import Option
from .event import Event, Texts
from .options import any_guerrilla, open_a_casino, removals, remove_two_guerrillas

texts = Texts()
CASH_CARRIERS = "who ends up with a space's Cash"
CASINO_FROM = "where to take a Casino from"
CASINO_TO = "where the Casino goes"
AIR_AMBUSH = "who Ambushes"
RANSOM = "who pays the Syndicate"
CUT_AID = Option(text="Aid -8")


@texts.unshaded(Card.HERBERT_MATTHEWS, "26July Resources +5. Aid -6.")
def matthews(event: Event) -> None:
    event.turn.gain(M26, 5)
    event.turn.add_aid(-6)


@texts.shaded(Card.HERBERT_MATTHEWS, "Aid +10. DR Resources +3. Syndicate Resources +5.")
def matthews_doubted(event: Event) -> None:
    event.turn.add_aid(10)
    event.turn.gain(DR, 3)
    event.turn.gain(SYNDICATE, 5)


@texts.unshaded(Card.MEYER_LANSKY, "In one space, move any Cash among the Guerrillas and cubes.")
def lansky_deals(event: Event) -> None:
    turn = event.turn
    options = [
        Option(space, cash=carriers)
        for space, stack in zip(SPACES, turn.spaces, strict=True)
        if stack.cash
        for carriers in combinations_with_replacement([p for p in CARRIERS if stack[p]], len(stack.cash))
        if carriers != stack.cash
    ]
    option = event.choose(CASH_CARRIERS, [*options, Option(text="move no Cash")])
    if option and option.space:
        old, new = Counter(turn.spaces[option.space].cash), Counter(option.cash)
        for carrier, to in zip((old - new).elements(), (new - old).elements(), strict=True):
            turn.shift_cash(option.space, carrier, to)


@texts.shaded(Card.MEYER_LANSKY, "The Syndicate moves any Casinos, within stacking. Then all Casinos open.")
def lansky_builds(event: Event) -> None:
    turn = event.turn
    before = [stack.casinos for stack in turn.spaces]

    def move_one(_: bool) -> bool | None:
        # Any final layout can be reached with no space both giving and getting.
        gained = [stack.casinos - count for stack, count in zip(turn.spaces, before, strict=True)]
        takers = [space for space in POPULATED if gained[space] >= 0 and turn.room(space, OPEN_CASINO)]
        givers = [s for s in POPULATED if gained[s] <= 0 and turn.spaces[s].casinos and set(takers) - {s}]
        giver = event.choose(CASINO_FROM, [Option(text="move no more"), *map(Option, givers)], SYNDICATE)
        if not giver or (origin := giver.space) is None:
            return None
        casino = CLOSED_CASINO if turn.spaces[origin].closed_casinos else OPEN_CASINO
        options = [Option(space, origin=origin, moves=(casino,)) for space in takers if space is not origin]
        taker = event.choose(CASINO_TO, options, SYNDICATE)
        if not taker or (space := taker.space) is None:
            return None
        turn.move(origin, space, casino)
        event.at_least(lambda board: board.spaces[space].casinos)
        event.at_least(lambda board: -board.spaces[origin].casinos)
        return True

    event.turn.gather(True, move_one)
    for space in POPULATED:
        turn.flip(space, CLOSED_CASINO)


@texts.unshaded(Card.TURISMO, "Every space with a Casino shifts one level toward Neutral.")
def ugly_tourists(event: Event) -> None:
    turn = event.turn
    for space in POPULATED:
        stack = turn.spaces[space]
        if stack.casinos and not (stack.support < 0 and turn.reads("turismo", "support-only")):
            turn.shift(space, NEUTRAL)


@texts.shaded(Card.TURISMO, "Govt and Syndicate each gain 3 per space with an open Casino and Police.")
def turismo(event: Event) -> None:
    resorts = sum(1 for stack in event.turn.spaces if stack.open_casinos and stack.police)
    for faction in (GOVT, SYNDICATE):
        event.turn.gain(faction, 3 * resorts)


@texts.unshaded(Card.AMBASSADOR_SMITH, "US Alliance down one. Aid is unchanged.")
def smith_ignored(event: Event) -> None:
    event.turn.shift_alliance(up=False)


@texts.shaded(
    Card.AMBASSADOR_SMITH, "US Alliance up one. Aid +9. The Syndicate gains half of Aid, at most 9."
)
def smith(event: Event) -> None:
    turn = event.turn
    turn.shift_alliance(up=True)
    turn.add_aid(9)
    turn.gain(SYNDICATE, min(9, turn.aid // 2))


@texts.unshaded(Card.FAT_BUTCHER, "Close 1 Casino, or Aid -8.")
def butcher_exposed(event: Event) -> None:
    if event.do("close a Casino or cut Aid", [*removals(event.turn, [OPEN_CASINO]), CUT_AID]) == CUT_AID:
        event.turn.add_aid(-8)


@texts.shaded(Card.FAT_BUTCHER, "An Underground Syndicate Guerrilla Ambushes free. One Casino opens.")
def fat_butcher(event: Event) -> None:
    event.free_once(SYNDICATE, Action.ATTACK, Term.AMBUSH)
    open_a_casino(event)


@texts.unshaded(Card.LLANO, "One City gets a 26July Base and a Guerrilla of any Faction.")
def llano(event: Event) -> None:
    guerrillas = any_guerrilla(event)
    options = [Option(c, places=event.fitting(c, BASE[M26]) + one) for c in CITIES for one in guerrillas]
    event.do("what to place in which City", options)


@texts.shaded(Card.LLANO, "One City loses any Opposition and gets an open Casino.")
def llano_bought(event: Event) -> None:
    stacks = event.turn.spaces
    options = [
        Option(
            city, places=event.fitting(city, OPEN_CASINO), level=NEUTRAL if stacks[city].support < 0 else None
        )
        for city in CITIES
    ]
    event.do("which City", options)


@texts.unshaded(Card.REBEL_AIR_FORCE, "A 26July or DR Guerrilla, even if Active, Ambushes Govt, Bases first.")
def rebel_air_force(event: Event) -> None:
    def faces_govt(faction: Faction) -> bool:
        return any(stack.units(faction) and stack.pieces(GOVT) for stack in event.turn.spaces)

    if faction := event.grant(AIR_AMBUSH, REBELS, faces_govt):
        event.free_once(
            faction, Action.ATTACK, Term.AMBUSH, Term.EVEN_ACTIVE, Term.BASES_FIRST, targets=(GOVT,)
        )


@texts.shaded(Card.REBEL_AIR_FORCE, "26July or DR pays the Syndicate a die roll of Resources.")
def air_force_swindled(event: Event) -> None:
    turn = event.turn
    option = event.choose(RANSOM, [Option(payer=faction) for faction in REBELS])
    if option and option.payer and (purse := turn.resources[option.payer]):
        amount = turn.roll(f"Resources from {option.payer}", lambda face: min(face, purse))
        turn.pay(option.payer, amount)
        turn.gain(SYNDICATE, amount)


@texts.unshaded(Card.ANASTASIA, "Every Casino in Havana closes. Syndicate Resources -5.")
def anastasia(event: Event) -> None:
    event.turn.flip(Space.HAVANA, OPEN_CASINO)
    event.turn.gain(SYNDICATE, -5)


@texts.shaded(Card.ANASTASIA, "Syndicate Resources +10.")
def anastasia_killed(event: Event) -> None:
    event.turn.gain(SYNDICATE, 10)


@texts.unshaded(Card.SINATRA, "Syndicate Resources -6.")
def sinatra_flops(event: Event) -> None:
    event.turn.gain(SYNDICATE, -6)


@texts.shaded(Card.SINATRA, "Havana gets an open Casino, even beyond stacking, and a Police there 1 Cash.")
def sinatra(event: Event) -> None:
    turn = event.turn
    # The card is played once, so it never finds a third Casino there already.
    if turn.spaces[Space.HAVANA].casinos <= STACKING:
        make_available(turn, OPEN_CASINO, 1)
        turn.place(Space.HAVANA, OPEN_CASINO, overstack=True)
    if turn.spaces[Space.HAVANA].police:
        turn.add_cash(Space.HAVANA, POLICE)


@texts.unshaded(Card.PACT_OF_MIAMI, "Remove any 2 Guerrillas. Govt is Ineligible through the next card.")
def pact_of_miami(event: Event) -> None:
    event.sideline(GOVT)
    remove_two_guerrillas(event)


@texts.shaded(
    Card.PACT_OF_MIAMI, "26July and DR each lose 3 Resources, and are Ineligible through next card."
)
def miami_falls_apart(event: Event) -> None:
    for faction in REBELS:
        event.turn.gain(faction, -3)
        event.sideline(faction)


@texts.unshaded(Card.SANTO_TRAFFICANTE_JR, "Syndicate Resources -10. All Syndicate Guerrillas turn Active.")
def trafficante_feuds(event: Event) -> None:
    event.turn.gain(SYNDICATE, -10)
    for space in SPACES:
        event.turn.flip(space, UNDERGROUND[SYNDICATE])


texts.capability(Card.SANTO_TRAFFICANTE_JR, "No Skim where a Syndicate Guerrilla is Underground.")
