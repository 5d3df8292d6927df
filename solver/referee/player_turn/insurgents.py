"""The Insurgents' Operations as phases of a ledger (3.3)."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial

from ....graph.spaces import POPULATED, SPACES, Space
from ....model.actions import Action
from ....model.cards import Card
from ....model.errors import ban
from ....model.operations import attack, construct, march, rally, terror
from ....model.pieces import (
    ACTIVE,
    BASE,
    CLOSED_CASINO,
    COUNTERPART,
    GOVT,
    LEVELS,
    OPEN_CASINO,
    PIECES,
    REBELS,
    STACKING,
    SYNDICATE,
    UNDERGROUND,
    UNITS,
    Piece,
    Pool,
)
from ....model.questions import FACES
from ....model.stack import EMPTY
from ....model.supply import Spot, take_off
from ....model.turn import Turn
from .draft import Draft
from .govt import BASES, Counts, named
from .ledger import MARKERS, ODD, SUPPORT, Amount, Flag, Ledger, Read, nothing
from .pieces import carry, load, remove


def rally_spaces(draft: Draft) -> None:
    for space in draft.spaces:
        if not space.is_ec:
            _rally(draft, space)


def _rally(draft: Draft, space: Space) -> None:
    ledger, faction = draft.ledger, draft.faction
    hidden, seen = UNITS[faction]
    on, recruits, builds, hides = draft.resolve(space), ledger.flag(), ledger.flag(), ledger.flag()
    ledger.need(recruits + builds + hides >= on)
    ledger.need(recruits + builds + hides == 0, ~on)
    why = ban(f"Rally in {space} does one thing: Guerrillas, a Base, or going Underground", "3.3.1")
    ledger.need(recruits + builds + hides <= 1, why=why)
    draft.obey(rally.rally_bar, space, SUPPORT, on)

    placed, why = ledger.count(), ban(f"Rally cannot place so many Guerrillas in {space}", "3.3.1")
    ledger.need(placed == 0, ~recruits)
    ledger.need(placed <= draft.ask(rally.rally_size, space, BASE[faction]), why=why)
    ledger.step(recruits, lambda turn, read: rally.recruit(turn, space, read(placed)), rank=1)

    swapped = {piece: ledger.share(ledger.at(space, piece), 2) for piece in (hidden, seen)}
    ledger.need(
        sum(swapped.values()) == 2, builds, why=ban(f"the Base in {space} takes 2 Guerrillas", "3.3.1")
    )
    ledger.need(sum(swapped.values()) == 0, ~builds)
    ledger.need(faction in REBELS, builds)
    ledger.need(ledger.at(space, *BASES) < STACKING, builds)
    remove(ledger, space, swapped)
    ledger.step(builds, lambda turn, read: rally.build_base(turn, space, read(swapped[seen])))

    draft.obey(rally.hide_bar, space, BASE[faction], hides)
    ledger.step(hides, lambda turn, _: rally.hide(turn, space))
    flips = on if rally.has_guerrilla_life(draft.trial()) else hides
    turned = ledger.only_if(flips, ledger.at(space, seen) - swapped[seen])
    turned -= face_up(ledger, space, placed, "Rally", "3.3.1")
    ledger.add(space, hidden, placed + turned)
    ledger.add(space, seen, -turned)
    ledger.add(space, BASE[faction], builds)


def face_up(ledger: Ledger, space: Space, placed: Amount, name: str, rule: str) -> Amount:
    """How many of the Guerrillas placed are Active, which only a lenient ledger allows."""
    count = ledger.share(placed) if ledger.lenient else 0
    ledger.need(count == 0, why=ban(f"{name} places Guerrillas Underground, unlike in {space}", rule))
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
            if origin is space or nothing(ledger.units(origin, faction)):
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
            ledger.step(on, partial(_march, way=(origin, space), movers=movers, cash=cash), rank=-1 * led)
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
    unseen, crowd = ledger.count(), ledger.some(size + ledger.units(space, GOVT) - march.UNSEEN)
    why = ban(f"a group Marching into {space} turns Active if, with the cubes there, it is over 3", "3.3.2")
    ledger.need(unseen <= size)
    ledger.need(unseen == size, led)
    ledger.need(unseen == 0, ~led, watched, crowd, why=why)
    why = ban(f"a group that Marches unseen into {space} stays as it was", "3.3.2")
    for safe in (~watched, ~crowd):
        ledger.need(unseen == underground, ~led, safe, why=why)
    return unseen


def _march(turn: Turn, read: Read, way: tuple[Space, Space], movers: Counts, cash: Amount) -> None:
    counts = {piece: read(count) for piece, count in movers.items()}
    (underground, active), (low, high) = counts.values(), load(turn, way[0], counts, read(cash)).values()
    turn.announce(Action.MARCH, way[1])  # as a Special Activity may have come between
    march.march(turn, *way, underground, active, (low, high))


def victims(ledger: Ledger, space: Space, most: int) -> dict[Piece, Amount]:
    """Unknown losses of the enemies in a space, which the Pact may forbid."""
    faction = ledger.faction
    hits = {p: ledger.share(ledger.at(space, p), most) for p in PIECES[:12] if p.faction is not faction}
    if faction in REBELS:
        why = ban(f"the Pact of Caracas bars {faction} from removing {COUNTERPART[faction]}'s pieces", "5.3")
        ledger.need(_of(hits, COUNTERPART[faction]) == 0, ledger.pact, why=why)
    return hits


def _of(hits: Mapping[Piece, Amount], faction: int) -> Amount:
    return sum(count for piece, count in hits.items() if piece.faction == faction)


def _fight(draft: Draft, space: Space, success: Flag) -> tuple[Counts, Flag]:
    """What a successful Attack removes, and whether it places a Guerrilla."""
    ledger = draft.ledger
    hits = victims(ledger, space, 4)
    count = sum(hits.values())
    ledger.need(count == 0, ~success)
    ledger.need(count >= 1, success)
    ledger.need(count <= 2, why=ban(f"an Attack in {space} removes up to 2 pieces", "3.3.3"))
    remove(ledger, space, hits, takes=True)
    single = ~ledger.some(count - 1)
    for enemy in {piece.faction for piece, lost in hits.items() if not nothing(lost)}:
        base, units = BASE[enemy], ledger.after(space, *UNITS[enemy])
        guards = units + (ledger.after(space, *UNITS[GOVT]) if enemy is SYNDICATE else 0)
        why = ban(f"an Attack cannot hit a {base} in {space} while pieces guard it", "3.3.3")
        ledger.need(guards == 0, ledger.some(hits[base]), why=why)
        why = ban(f"an Attack in {space} must remove all that it can of a Faction it targets", "3.1")
        spared = single, ledger.some(_of(hits, enemy))
        ledger.need(units == 0, *spared, why=why)
        ledger.need(ledger.after(space, base) == 0, *spared, ~ledger.some(guards), why=why)
    captures = ledger.flag()
    ledger.need(captures <= success)
    ledger.add(space, UNDERGROUND[draft.faction], captures)
    return hits, captures


def _battlefields(draft: Draft) -> list[Space]:
    ledger, faction = draft.ledger, draft.faction
    enemies = [piece for piece in PIECES[:12] if piece.faction is not faction]
    manned = [space for space in draft.spaces if not nothing(ledger.units(space, faction))]
    return [space for space in manned if not nothing(ledger.at(space, *enemies))]


def attack_spaces(draft: Draft) -> None:
    ledger, faction = draft.ledger, draft.faction
    hidden, seen = UNITS[faction]
    for space in _battlefields(draft):
        on, success, guerrillas = draft.resolve(space), ledger.flag(), ledger.units(space, faction)
        ledger.need(success <= on)
        ledger.need(guerrillas >= 1, on, why=ban(f"an Attack in {space} needs an own Guerrilla", "3.3.3"))
        why = ban(f"an Attack by 6 or more Guerrillas, as in {space}, cannot fail", "3.3.3")
        ledger.need(guerrillas < len(FACES), on, ~success, why=why)
        others = [piece for piece in PIECES[:12] if piece.faction is not faction]
        ledger.need(ledger.at(space, *others) >= 1, on)
        ledger.need(ledger.at(space, *(p for p in others if p.faction not in REBELS)) >= 1, on, ledger.pact)
        turned = ledger.share(ledger.at(space, hidden))
        why = ban(f"an Attack Activates all of {faction}'s Guerrillas in {space}", "3.3.3")
        ledger.need(turned == ledger.at(space, hidden), on, why=why)
        ledger.need(turned == 0, ~on)
        hits, captures = _fight(draft, space, success)
        ledger.add(space, hidden, -turned)
        ledger.add(space, seen, turned)
        ledger.step(on, partial(_attack, space=space, hits=hits, captures=captures))


def _attack(turn: Turn, read: Read, space: Space, hits: Counts, captures: Flag) -> None:
    removed, faction = named(read, hits), turn.op.faction
    lone = turn.spaces[space].units(faction) == 1
    face = 6 if not removed else 1 if read(captures) or lone else 2
    turn.foreseen = [FACES.index(face)]
    attack.attack(turn, space, lambda _: removed, lambda _: False)
    _release(turn, space, read(captures))


def _release(turn: Turn, space: Space, underground: int) -> None:
    """A captured Guerrilla that the board doesn't show was taken off again (1.4.1)."""
    hidden = UNDERGROUND[turn.op.faction]
    if turn.spaces[space].of(hidden) > underground:
        take_off(turn, Spot(space, hidden))


def ambush(draft: Draft) -> list[Flag]:
    ledger, flags = draft.ledger, []
    hidden = UNDERGROUND[draft.faction]
    for space in _battlefields(draft):
        on = draft.resolve(space)
        why = ban(f"an Ambush in {space} needs an own Underground Guerrilla", "4.3.2")
        ledger.need(ledger.at(space, hidden) >= 1, on, why=why)
        hits, captures = _fight(draft, space, on)
        ledger.prices.append(2 * ODD * (on - captures))
        ledger.add(space, hidden, -1 * on)
        ledger.add(space, ACTIVE[draft.faction], on)
        ledger.step(on, partial(_ambush, space=space, hits=hits, left=ledger.after(space, hidden)))
        flags.append(on)
    return flags


def _ambush(turn: Turn, read: Read, space: Space, hits: Counts, left: Amount) -> None:
    attack.ambush(turn, space, lambda _: named(read, hits))
    _release(turn, space, read(left))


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
    hidden, seen = UNITS[faction]
    flags = {space: draft.resolve(space) for space in draft.spaces}
    marked = mark(ledger, flags)
    for space, on in flags.items():
        turned = ledger.share(ledger.at(space, hidden), 1)
        ledger.need(
            turned == on, why=ban(f"Terror in {space} Activates an own Underground Guerrilla", "3.3.4")
        )
        ledger.add(space, hidden, -turned)
        ledger.add(space, seen, turned)
        if not space.is_ec:
            why = ban(
                f"Terror shifts {space} one level toward {LEVELS[terror.terror_goal(faction)]}", "3.3.4"
            )
            draft.shift(terror.terror, space, on, EMPTY.plus(hidden), why, Action.TERROR)
        ledger.step(on, lambda turn, _, space=space: terror.terror(turn, space), rank=-1 * marked[space])


def construct_spaces(draft: Draft) -> None:
    ledger = draft.ledger
    for space in POPULATED:
        builds, opens, by_govt = draft.resolve(space), draft.resolve(space), ledger.flag()
        why = ban(f"Construct in {space} needs Govt or Syndicate Control", "3.3.5")
        for on in (builds, opens):
            ledger.need(ledger.lead(space, GOVT) >= 1, on, by_govt, why=why)
            ledger.need(ledger.lead(space, SYNDICATE) >= 1, on, ~by_govt, why=why)
        ledger.need(ledger.at(space, OPEN_CASINO, CLOSED_CASINO) < STACKING, builds)
        why = ban(f"Construct places a Casino closed, as in {space}", "3.3.5")
        ledger.need(ledger.at(space, CLOSED_CASINO) >= 1, opens, why=why)
        ledger.add(space, CLOSED_CASINO, builds - opens)
        ledger.add(space, OPEN_CASINO, opens)
        ledger.step(builds, lambda turn, _, space=space: construct.build_casino(turn, space))
        ledger.step(opens, lambda turn, _, space=space: construct.open_casino(turn, space))
