"""The Insurgents' Operations as phases of a ledger (3.3)."""

from collections import defaultdict
from collections.abc import Mapping

from ....graph.spaces import POPULATED, SPACES, Space
from ....model.actions import Action
from ....model.cards import Card
from ....model.errors import ban
from ....model.operations import attack, construct, march, rally, terror
from ....model.operations.assault import Hits
from ....model.pieces import (
    BASE,
    BASE_PRICE,
    CLOSED_CASINO,
    COUNTERPART,
    GOVT,
    LEVELS,
    PIECES,
    REBELS,
    SYNDICATE,
    UNDERGROUND,
    UNITS,
    Faction,
    Piece,
    Pool,
)
from ....model.questions import FACES
from ....model.stack import EMPTY, Stack
from ....model.supply import Spot
from ....model.turn import Turn
from .draft import Draft
from .ledger import MARKERS, MOST, ODD, SUPPORT, Amount, Counts, Flag, Ledger, nothing
from .pieces import carry, load, remove, take_off_down_to


def rally_spaces(draft: Draft) -> None:
    for space in draft.spaces:
        if not space.is_ec:
            _rally(draft, space)


def _rally(draft: Draft, space: Space) -> None:
    ledger, faction = draft.ledger, draft.faction
    hidden, seen = UNITS[faction]
    on, recruits, builds, hides = draft.resolve(space), ledger.flag(), ledger.flag(), ledger.flag()
    ledger.only_with(on, recruits + builds + hides)
    why = ban(f"Rally in {space} does one thing: Guerrillas, a Base, or going Underground", "3.3.1")
    ledger.need(recruits + builds + hides <= 1, why=why)
    draft.obey(rally.rally_bar, space, SUPPORT, on)

    placed, why = ledger.count(), ban(f"Rally cannot place so many Guerrillas in {space}", "3.3.1")
    ledger.need(placed == 0, ~recruits)
    ledger.need(placed <= draft.ask(rally.rally_size, space, BASE[faction]), why=why)
    ledger.step(recruits, rally.recruit, space, placed, rank=1)

    swapped = {piece: ledger.share(ledger.at(space, piece), BASE_PRICE) for piece in (hidden, seen)}
    why = ban(f"the Base in {space} takes {BASE_PRICE} Guerrillas", "3.3.1")
    ledger.need(sum(swapped.values()) == BASE_PRICE, builds, why=why)
    ledger.need(sum(swapped.values()) == 0, ~builds)
    ledger.need(faction in REBELS, builds)
    ledger.need(ledger[space].room(BASE[faction]) >= 1, builds)
    remove(ledger, space, swapped)
    ledger.step(builds, rally.build_base, space, swapped[seen])

    draft.obey(rally.hide_bar, space, BASE[faction], hides)
    ledger.step(hides, rally.hide, space)
    flips = on if rally.has_guerrilla_life(draft.trial()) else hides
    turned = ledger.only_if(flips, ledger.at(space, seen) - swapped[seen])
    turned -= face_up(ledger, space, placed, Action.RALLY)
    ledger.add(space, hidden, placed + turned)
    ledger.add(space, seen, -turned)
    ledger.add(space, BASE[faction], builds)


def face_up(ledger: Ledger, space: Space, placed: Amount, name: Action) -> Amount:
    """How many of the Guerrillas placed are Active, which only a lenient ledger allows."""
    count = ledger.share(placed) if ledger.lenient else 0
    ledger.need(count == 0, why=ban(f"{name} places Guerrillas Underground, unlike in {space}", name.rule))
    return count


def march_groups(draft: Draft) -> None:
    ledger, faction = draft.ledger, draft.faction
    kinds = hidden, seen = UNITS[faction]
    marching = draft.trial()
    leaving: dict[tuple[Space, Piece], Amount] = defaultdict(int)
    arriving: dict[tuple[Space, Piece], Amount] = defaultdict(int)
    groups = []
    for space in draft.spaces:
        near, entries = march.reach(marching, space), []
        watched = ledger.some(march.NO_LIMIT - draft.ask(march.cover, space, SUPPORT))
        for origin in SPACES if ledger.lenient else near:
            if origin is space or nothing(ledger[origin].units(faction)):
                continue
            on = draft.once((origin, space))
            ledger.need(origin in near, on, why=ban(f"{space} is too far from {origin} for a March", "3.3.2"))
            movers = {piece: ledger.share(ledger.at(origin, piece)) for piece in kinds}
            size, led = sum(movers.values()), _led_by_el_che(draft, on)
            ledger.need(size >= 1, on)
            ledger.need(size == 0, ~on)
            unseen = _unseen(ledger, space, movers, watched, led)
            for piece, count in ((hidden, unseen), (seen, size - unseen)):
                leaving[origin, piece] += movers[piece]
                arriving[space, piece] += count
            cash = carry(ledger, origin, space, faction, size)
            ledger.step(on, _march, origin, space, *movers.values(), cash, rank=-led)
            ledger.prices.append(ODD * on)
            entries.append(on)
        if entries:
            now = ledger.some(sum(entries) + draft.chosen[space])
            draft.pay(draft.price(space) * (now - draft.chosen[space]))
            draft.chosen[space] = now
            groups += entries
    if march.has_el_che(marching):
        why = ban("El Che turns the first group that Marches Underground", "5.3")
        ledger.need(draft.uses[Card.EL_CHE] >= 1, ledger.some(sum(groups)), why=why)
    for space in SPACES:
        for piece in kinds:
            draft.leave(space, (piece,), leaving[space, piece])
        draft.leave(space, kinds, leaving[space, hidden] + leaving[space, seen])
        for piece in kinds:
            draft.arrived[space, piece] += arriving[space, piece]
            ledger.add(space, piece, arriving[space, piece] - leaving[space, piece])


def _led_by_el_che(draft: Draft, on: Flag) -> Flag:
    if not march.has_el_che(draft.trial()):
        return ~draft.ledger.yes
    led = draft.once(Card.EL_CHE, ban("El Che keeps only the first group Underground", "5.3"))
    draft.ledger.need(led <= on)
    return led


def _unseen(ledger: Ledger, space: Space, movers: Counts, watched: Flag, led: Flag) -> Amount:
    """How many of a group arrive Underground."""
    size, underground = sum(movers.values()), movers[UNDERGROUND[ledger.faction]]
    unseen, crowd = ledger.count(), ledger.some(size + ledger[space].cubes - march.UNSEEN)
    why = ban(f"a group Marching into {space} turns Active if, with the cubes there, it is over 3", "3.3.2")
    ledger.need(unseen <= size)
    ledger.need(unseen == size, led)
    ledger.need(unseen == 0, ~led, watched, crowd, why=why)
    why = ban(f"a group that Marches unseen into {space} stays as it was", "3.3.2")
    for safe in (~watched, ~crowd):
        ledger.need(unseen == underground, ~led, safe, why=why)
    return unseen


def _march(turn: Turn, origin: Space, space: Space, underground: int, active: int, cash: int) -> None:
    hidden, seen = UNITS[turn.op.faction]
    loads = load(turn, origin, {hidden: underground, seen: active}, cash)
    turn.announce(Action.MARCH, space)  # as a Special Activity may have come between
    march.march(turn, origin, space, underground, active, (loads[hidden], loads[seen]))


def _enemies(faction: Faction) -> list[Piece]:
    return [piece for piece in PIECES if piece.faction is not faction and piece is not CLOSED_CASINO]


def victims(ledger: Ledger, space: Space, most: int) -> Counts:
    """Unknown losses of the enemies in a space, which the Pact may forbid."""
    faction = ledger.faction
    hits = {p: ledger.share(ledger.at(space, p), most) for p in _enemies(faction)}
    if faction in REBELS:
        why = ban(f"the Pact of Caracas bars {faction} from removing {COUNTERPART[faction]}'s pieces", "5.3")
        ledger.need(_of(hits, COUNTERPART[faction]) == 0, ledger.pact, why=why)
    return hits


def _of(hits: Counts, faction: int) -> Amount:
    return sum(count for piece, count in hits.items() if piece.faction == faction)


def _fight(draft: Draft, space: Space, success: Flag) -> tuple[Counts, Flag]:
    """What a successful Attack removes, and whether it places a Guerrilla."""
    ledger = draft.ledger
    hits = victims(ledger, space, 4)
    count = sum(hits.values())
    most = max(map(len, attack.attack_results(draft.trial(Stack(police=MOST)), space)))
    ledger.only_with(success, count)
    ledger.need(count <= most, why=ban(f"an Attack in {space} removes up to {most} pieces", "3.3.3"))
    remove(ledger, space, hits, takes=True)
    short = ~ledger.some(count + 1 - most)
    for enemy in {piece.faction for piece, lost in hits.items() if not nothing(lost)}:
        base, units = BASE[enemy], ledger.after(space, *UNITS[enemy])
        guards = units + (ledger.after(space, *UNITS[GOVT]) if enemy is SYNDICATE else 0)
        why = ban(f"an Attack cannot hit a {base} in {space} while pieces guard it", "3.3.3")
        ledger.need(guards == 0, ledger.some(hits[base]), why=why)
        why = ban(f"an Attack in {space} must remove all that it can of a Faction it targets", "3.1")
        spared = short, ledger.some(_of(hits, enemy))
        ledger.need(units == 0, *spared, why=why)
        ledger.need(ledger.after(space, base) == 0, *spared, ~ledger.some(guards), why=why)
    captures = ledger.flag()
    ledger.need(captures <= success)
    ledger.add(space, UNDERGROUND[draft.faction], captures)
    return hits, captures


def _battlefields(draft: Draft) -> list[Space]:
    ledger, faction = draft.ledger, draft.faction
    manned = [space for space in draft.spaces if not nothing(ledger[space].units(faction))]
    return [space for space in manned if not nothing(ledger.at(space, *_enemies(faction)))]


def attack_spaces(draft: Draft) -> None:
    ledger, faction = draft.ledger, draft.faction
    hidden, others = UNDERGROUND[faction], _enemies(faction)
    for space in _battlefields(draft):
        on, success, guerrillas = draft.resolve(space), ledger.flag(), ledger[space].units(faction)
        ledger.need(success <= on)
        ledger.need(guerrillas >= 1, on, why=ban(f"an Attack in {space} needs an own Guerrilla", "3.3.3"))
        why = ban(f"an Attack by 6 or more Guerrillas, as in {space}, cannot fail", "3.3.3")
        ledger.need(guerrillas < len(FACES), on, ~success, why=why)
        ledger.need(ledger.at(space, *others) >= 1, on)
        ledger.need(ledger.at(space, *(p for p in others if p.faction not in REBELS)) >= 1, on, ledger.pact)
        turned = ledger.share(ledger.at(space, hidden))
        why = ban(f"an Attack Activates all of {faction}'s Guerrillas in {space}", "3.3.3")
        ledger.need(turned == ledger.at(space, hidden), on, why=why)
        ledger.need(turned == 0, ~on)
        hits, captures = _fight(draft, space, success)
        ledger.flip(space, hidden, turned)
        ledger.step(on, _attack, space, hits, captures)


def _attack(turn: Turn, space: Space, hits: Hits, captures: int) -> None:
    faction = turn.op.faction
    face = 6 if not hits else 1 if captures or turn.spaces[space].units(faction) == 1 else 2
    turn.foreseen = [FACES.index(face)]
    attack.attack(turn, space, lambda _: hits, lambda _: False)
    # A captured Guerrilla that the board doesn't show was taken off again (1.4.1).
    take_off_down_to(turn, Spot(space, UNDERGROUND[faction]), captures)


def ambush(draft: Draft) -> None:
    ledger, hidden = draft.ledger, UNDERGROUND[draft.faction]
    for space in _battlefields(draft):
        draft.ways.append(on := draft.resolve(space))
        why = ban(f"an Ambush in {space} needs an own Underground Guerrilla", "4.3.2")
        ledger.need(ledger.at(space, hidden) >= 1, on, why=why)
        hits, captures = _fight(draft, space, on)
        ledger.prices.append(2 * ODD * (on - captures))
        ledger.flip(space, hidden, on)
        ledger.step(on, _ambush, space, hits, ledger.after(space, hidden))


def _ambush(turn: Turn, space: Space, hits: Hits, left: int) -> None:
    attack.ambush(turn, space, lambda _: hits)
    take_off_down_to(turn, Spot(space, UNDERGROUND[turn.op.faction]), left)


def mark(ledger: Ledger, flags: Mapping[Space, Flag]) -> dict[Space, Flag]:
    """Add Terror or Sabotage in the flagged spaces, while markers last. Returns where one goes."""
    marked = {space: ledger.flag() for space in flags}
    left = ledger.size(Pool.MARKERS) - ledger.total(MARKERS) - sum(marked.values())
    ledger.need(left >= 0)
    for space, on in flags.items():
        full = ledger.some(ledger.at(space, MARKERS) if space.is_ec else 0)
        ledger.need(marked[space] <= on)
        ledger.need(marked[space] == 0, full)
        why = ban(f"{space} must get a {'Sabotage' if space.is_ec else 'Terror'} marker", "3.3.4", "4.2.3")
        ledger.need(left == 0, on, ~marked[space], ~full, why=why)
        ledger.add(space, MARKERS, marked[space])
    return marked


def terror_spaces(draft: Draft) -> None:
    ledger, faction = draft.ledger, draft.faction
    hidden, goal = UNDERGROUND[faction], LEVELS[terror.terror_goal(faction)]
    flags = {space: draft.resolve(space) for space in draft.spaces}
    marked = mark(ledger, flags)
    for space, on in flags.items():
        turned = ledger.share(ledger.at(space, hidden), 1)
        why = ban(f"Terror in {space} Activates an own Underground Guerrilla", "3.3.4")
        ledger.need(turned == on, why=why)
        ledger.flip(space, hidden, turned)
        if not space.is_ec:
            why = ban(f"Terror shifts {space} one level toward {goal}", "3.3.4")
            draft.shift(terror.terror, space, on, EMPTY.plus(hidden), why, Action.TERROR)
        ledger.step(on, terror.terror, space, rank=-marked[space])


def construct_spaces(draft: Draft) -> None:
    ledger = draft.ledger
    for space in POPULATED:
        builds, opens, by_govt = draft.resolve(space), draft.resolve(space), ledger.flag()
        why = ban(f"Construct in {space} needs Govt or Syndicate Control", "3.3.5")
        for on in (builds, opens):
            ledger.need(ledger[space].lead(GOVT) >= 1, on, by_govt, why=why)
            ledger.need(ledger[space].lead(SYNDICATE) >= 1, on, ~by_govt, why=why)
        ledger.need(ledger[space].room(CLOSED_CASINO) >= 1, builds)
        why = ban(f"Construct places a Casino closed, as in {space}", "3.3.5")
        ledger.need(ledger.at(space, CLOSED_CASINO) >= 1, opens, why=why)
        ledger.add(space, CLOSED_CASINO, builds)
        ledger.flip(space, CLOSED_CASINO, opens)
        ledger.step(builds, construct.build_casino, space)
        ledger.step(opens, construct.open_casino, space)
