"""The Special Activities as phases of a ledger (4.0). Each returns a flag for every way to take it."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import permutations

from ....graph.cuba import ADJACENT
from ....graph.spaces import POPULATED, PROVINCES, SPACES, Space
from ....model.actions import Action
from ....model.cards import Card
from ....model.errors import ban
from ....model.operations.sweep import sweepers
from ....model.pieces import (
    ACTIVE,
    BASE,
    CARRIERS,
    CUBES,
    DR,
    FACTIONS,
    GOVT,
    GOVT_BASE,
    M26,
    OPEN_CASINO,
    POLICE,
    REBELS,
    SYNDICATE,
    TRACK_MAX,
    TROOPS,
    UNDERGROUND,
    UNITS,
    Faction,
    Piece,
    Pool,
)
from ....model.questions import FACES
from ....model.specials import dr, govt, m26, syndicate
from ....model.specials.declaring import BRIBE_COST
from ....model.stack import Stack
from ....model.turn import Turn
from .draft import Draft
from .govt import Counts, drive, hit, named, strength
from .insurgents import ambush, face_up, mark, victims
from .ledger import CASH, ODD, SUPPORT, Amount, Flag, Ledger, Read, nothing
from .pieces import carry, remove

GUERRILLAS = CARRIERS[2:]


def _transport(draft: Draft) -> list[Flag]:
    ledger, flags = draft.ledger, []
    for origin in SPACES:
        if nothing(ledger.at(origin, TROOPS)):
            continue
        here, leaving = ledger.flag(), []
        draft.obey(govt.transport_bar, origin, GOVT_BASE, here, given=Stack(troops=1))
        for space in (space for space in SPACES if space is not origin):
            on, count = ledger.flag(), ledger.count()
            police = ledger.share(ledger.at(origin, POLICE), 1) if ledger.lenient else 0
            ledger.need(police == 0, why=ban("Transport moves only Troops", "4.2.1"))
            ledger.add(origin, POLICE, -police)
            ledger.add(space, POLICE, police)
            ledger.need(count + police >= on)
            ledger.need(count + police == 0, ~on)
            ledger.need(on <= here)
            ledger.add(space, TROOPS, count)
            cash = carry(ledger, origin, space, GOVT, count)
            ledger.step(
                on, partial(drive, move=_lorry, way=(origin, space), cube=TROOPS, cargo=(count, cash))
            )
            leaving.append(count)
            flags.append(on)
        ledger.need(sum(leaving) <= govt.TRANSPORT_TROOPS, why=ban("Transport moves up to 3 Troops", "4.2.1"))
        ledger.add(origin, TROOPS, -sum(leaving))
    return flags


def _lorry(turn: Turn, origin: Space, space: Space, cube: Piece, count: int, cash: int) -> None:
    govt.transport(turn, origin, space, count, cash)


def _air_strike(draft: Draft) -> list[Flag]:
    ledger, force = draft.ledger, govt.air_strike_force(draft.trial())
    flags = {space: ledger.flag() for space in SPACES}
    for space, on in flags.items():
        draft.obey(govt.air_strike_bar, space, SUPPORT, on, given=Stack(m26_active=1))
        ledger.need(hit(ledger, space, on, force, "an Air Strike", govt.air_strike) >= on)
    return list(flags.values())


def _masferrer(draft: Draft) -> list[Flag]:
    ledger = draft.ledger
    flags = {space: ledger.flag() for space in SPACES}
    if Card.ARMORED_CARS in ledger.turn.momentum:
        _armored_cars(ledger, flags)
    for space, on in flags.items():
        hit(ledger, space, on, strength(ledger, space), "an Assault", govt.masferrer_assault)
    return list(flags.values())


def _armored_cars(ledger: Ledger, flags: Mapping[Space, Flag]) -> None:
    for origin, space in permutations(SPACES, 2):
        for cube in sweepers(ledger.turn):
            if not nothing(count := ledger.share(ledger.at(origin, cube))):
                ledger.need(count == 0, ~flags[space])
                ledger.add(origin, cube, -count)
                ledger.add(space, cube, count)
                ledger.prices.append(ODD * count)
                cargo = count, carry(ledger, origin, space, GOVT, count)
                move = govt.masferrer_drive_in
                ledger.step(count, partial(drive, move=move, way=(origin, space), cube=cube, cargo=cargo))
    ledger.commit()


def _reprisal(draft: Draft) -> list[Flag]:
    ledger = draft.ledger
    flags = {space: ledger.flag() for space in POPULATED}
    mark(ledger, flags)
    for space, on in flags.items():
        ledger.need(
            ledger.lead(space, GOVT) >= 1, on, why=ban(f"Reprisal needs Govt Control of {space}", "4.2.3")
        )
        why = ban(f"Reprisal shifts any Opposition in {space} one level toward Neutral", "4.2.3")
        bare = partial(govt.reprisal, guerrilla=None, destination=None)
        draft.shift(bare, space, on, Stack(troops=1), why, Action.SWEEP)
        there = [piece for piece in GUERRILLAS if not nothing(ledger.at(space, piece))]
        ways = {(piece, to): ledger.flag() for piece in there for to in ADJACENT[space]}
        for (piece, to), goes in ways.items():
            ledger.take(space, piece, goes)
            ledger.add(to, piece, goes)
            carry(ledger, space, to, piece.faction, goes)
            ledger.step(goes, lambda turn, _, way=(space, piece, to): govt.reprisal(turn, *way))
        alone = ledger.flag()
        ledger.need(sum(ways.values()) + alone == on)
        why = ban(f"Reprisal must move a Guerrilla out of {space}", "4.2.3")
        ledger.need(ledger.at(space, *GUERRILLAS) == 0, alone, why=why)
        ledger.step(alone, lambda turn, _, space=space: govt.reprisal(turn, space, None, None))
    return list(flags.values())


def _infiltrate(draft: Draft) -> list[Flag]:
    ledger, hidden = draft.ledger, UNDERGROUND[M26]
    flags = {space: ledger.flag() for space in SPACES if not nothing(ledger.units(space, GOVT))}
    for space, on in flags.items():
        draft.obey(m26.infiltrate_bar, space, SUPPORT, on, given=Stack(police=1, m26_underground=1))
        why = ban(f"Infiltrate needs an Underground 26July Guerrilla in or next to {space}", "4.3.1")
        ledger.need(sum(ledger.at(near, hidden) for near in (space, *ADJACENT[space])) >= 1, on, why=why)
        cubes, replaced = {cube: ledger.share(ledger.at(space, cube), 1) for cube in CUBES}, ledger.flag()
        ledger.need(sum(cubes.values()) == on)
        why = ban(f"Infiltrate takes Police before Troops, and {space} has Police", "4.3.1")
        ledger.need(cubes[TROOPS] == 0, ledger.some(ledger.at(space, POLICE)), why=why)
        ledger.need(replaced <= on)
        seen = face_up(ledger, space, replaced, "Infiltrate", "4.3.1")
        ledger.add(space, hidden, replaced - seen)
        ledger.add(space, ACTIVE[M26], seen)
        remove(ledger, space, cubes, takes=True)
        ledger.step(on, lambda t, read, s=space, r=replaced: m26.infiltrate(t, s, replace=bool(read(r))))
    return list(flags.values())


def _outnumber_police(draft: Draft, space: Space, name: Action, rule: str) -> Flag:
    ledger, faction = draft.ledger, draft.faction
    draft.special_spaces[space] = on = ledger.flag()
    if faction in REBELS:
        why = ban(f"{faction} Guerrillas must outnumber the Police in {space} to {name}", rule)
        ledger.need(ledger.units(space, faction) > ledger.at(space, POLICE), on, why=why)
    return on


def _kidnap(draft: Draft) -> list[Flag]:
    ledger, turn, flags = draft.ledger, draft.ledger.turn, []
    ransoms: list[Amount] = []
    purses = list(ledger.resources)
    for space in SPACES:
        if not (targets := m26.kidnap_targets(turn, space)):
            continue
        on = _outnumber_police(draft, space, Action.KIDNAP, "4.3.3")
        closes = ledger.share(ledger.at(space, OPEN_CASINO), 1)
        why = ban(f"Kidnap closes an open Casino in {space}", "4.3.3")
        ledger.need(closes == on * bool(turn.spaces[space].open_casinos), why=why)
        remove(ledger, space, {OPEN_CASINO: closes})
        picks = {target: ledger.flag() for target in targets}
        ledger.need(sum(picks.values()) == on)
        for target, picked in picks.items():
            ransom, held = ledger.count(TRACK_MAX), ledger.some(ledger.at(space, CASH + target))
            cash, purse = ledger.only_if(picked, held), purses[target]
            why = ban(
                f"Kidnap takes {target}'s Cash in {space}, or with none there a die roll of Resources",
                "4.3.3",
            )
            ledger.need(ransom == 0, ~picked)
            ledger.need(ransom == 0, held, why=why)
            ledger.need(ransom <= ledger.least(purse, len(FACES)), why=why)
            ledger.need(ransom >= ledger.some(purse), picked, ~held, why=why)
            if not nothing(ledger.at(space, CASH + target)):
                ledger.add(space, CASH + target, -cash)
                ledger.add(space, CASH + M26, cash)
                for kind in UNITS[target]:
                    ledger.taken[space, kind] += cash
            ledger.resources[target] -= ransom
            ransoms.append(ransom)
            ledger.step(picked, partial(_abduct, space=space, target=target, ransom=ransom))
        flags.append(on)
    ledger.gain(sum(ransoms))
    if Card.RAUL in turn.momentum:
        ledger.aid = ledger.least(ledger.aid + 2 * sum(ransoms), TRACK_MAX)
    return flags


def _abduct(turn: Turn, read: Read, space: Space, target: Faction, ransom: Amount) -> None:
    if not turn.spaces[space].cash_of(target):
        turn.foreseen = [FACES.index(max(1, read(ransom)))]
    m26.kidnap(turn, space, target, lambda _: False)


def _subvert(draft: Draft) -> list[Flag]:
    ledger = draft.ledger
    flags = {space: ledger.flag() for space in PROVINCES}
    for space, on in flags.items():
        ledger.need(ledger.lead(space, DR) >= 1, on, why=ban(f"Subvert needs DR Control of {space}", "4.4.1"))
        why = ban(f"Subvert sets {space} to Neutral", "4.4.1")
        draft.shift(dr.subvert, space, on, Stack(dr_active=1), why, Action.RALLY)
        ledger.step(on, lambda turn, _, space=space: dr.subvert(turn, space))
    ledger.gain(sum(space.pop * on for space, on in flags.items()))
    return list(flags.values())


def _assassinate(draft: Draft) -> list[Flag]:
    ledger, flags = draft.ledger, []
    for space in SPACES:
        on, hits = _outnumber_police(draft, space, Action.ASSASSINATE, "4.4.3"), victims(ledger, space, 2)
        ledger.need(sum(hits.values()) == 0, ~on)
        ledger.need(sum(hits.values()) >= on)
        ledger.need(sum(hits.values()) <= 1, why=ban("Assassinate removes 1 piece", "4.4.3"))
        remove(ledger, space, hits, takes=True)
        ledger.step(on, lambda turn, read, s=space, hits=hits: dr.assassinate(turn, s, *named(read, hits)))
        flags.append(on)
    return flags


def _profit(draft: Draft) -> list[Flag]:
    ledger = draft.ledger
    places, sells = ledger.flag(), ledger.flag()
    given: dict[tuple[Space, Faction], Flag] = {}
    sold: dict[tuple[Space, bool], Amount] = {}
    for space in SPACES:
        casinos = ledger.at(space, OPEN_CASINO)
        if not space.is_ec and (ledger.lenient or not nothing(casinos)):
            here = {f: ledger.flag() for f in FACTIONS if not nothing(ledger.units(space, f))}
            why = ban(f"Profit places 1 Cash in {space}, and only at an open Casino", "4.5.1")
            ledger.need(sum(here.values()) <= ledger.some(casinos), why=why)
            for faction, flag in here.items():
                given[space, faction] = flag
                ledger.add(space, CASH + faction, flag)
        sold[space, True], sold[space, False] = map(
            ledger.share, (casinos, ledger.at(space, CASH + SYNDICATE))
        )
        remove(ledger, space, {OPEN_CASINO: sold[space, True]})
        ledger.add(space, CASH + SYNDICATE, -sold[space, False])
    for on, count in ((places, sum(given.values())), (sells, sum(sold.values()))):
        ledger.need(count >= on)
        ledger.need(count == 0, ~on)
    ledger.need(
        sum(given.values()) <= syndicate.PROFIT_SPACES, why=ban("Profit places Cash in two spaces", "4.5.1")
    )
    on_map = ledger.total(*(CASH + faction for faction in FACTIONS))
    ledger.need(on_map + sum(given.values()) <= ledger.size(Pool.CASH))
    ledger.gain(syndicate.PROFIT_RESOURCES * sum(sold.values()))
    ledger.step(places, partial(_place_cash, given=given))
    ledger.step(sells, partial(_cash_out, sold=sold))
    return [places, sells]


def _place_cash(turn: Turn, read: Read, given: Mapping[tuple[Space, Faction], Flag]) -> None:
    def carrier(space: Space, faction: Faction) -> Piece:
        there = [piece for piece in UNITS[faction] if turn.spaces[space][piece]]
        return turn.choose(SYNDICATE, f"Who carries the Cash in {space}?", there)

    syndicate.profit(turn, [(space, carrier(space, f)) for (space, f), flag in given.items() if read(flag)])


def _cash_out(turn: Turn, read: Read, sold: Mapping[tuple[Space, bool], Amount]) -> None:
    items = []
    for (space, casinos), count in sold.items():
        held = [piece for piece in turn.spaces[space].cash if piece.faction is SYNDICATE]
        items += [
            (space, piece) for piece in ([OPEN_CASINO] * read(count) if casinos else held[: read(count)])
        ]
    syndicate.cash_out(turn, items)


def _muscle(draft: Draft) -> list[Flag]:
    ledger = draft.ledger
    flags = {space: ledger.flag() for space in SPACES}
    for space, on in flags.items():
        draft.obey(syndicate.muscle_bar, space, OPEN_CASINO, on, given=Stack(troops=1, police=1))
        cube = syndicate.muscle_cube(space)
        origins = {
            origin: ledger.share(ledger.at(origin, cube), 4) for origin in SPACES if origin is not space
        }
        count = sum(origins.values()) + _wrong_muscle(ledger, space, cube)
        ledger.need(count >= on)
        ledger.need(count == 0, ~on)
        ledger.need(count <= syndicate.MUSCLE_CUBES, why=ban("Muscle moves up to 2 cubes", "4.5.3"))
        ledger.add(space, cube, sum(origins.values()))
        for origin, leaving in origins.items():
            if not nothing(leaving):
                ledger.take(origin, cube, leaving)
                carry(ledger, origin, space, GOVT, leaving)
        ledger.step(on, partial(_bring, space=space, origins=origins))
    return list(flags.values())


def _wrong_muscle(ledger: Ledger, space: Space, right: Piece) -> Amount:
    """For a lenient ledger, the cubes of the other kind that come."""
    cube, total = TROOPS if right is POLICE else POLICE, 0
    for origin in SPACES if ledger.lenient else ():
        if origin is not space and not nothing(count := ledger.share(ledger.at(origin, cube), 2)):
            ledger.take(origin, cube, count)
            ledger.add(space, cube, count)
            total += count
    why = ban(f"Muscle brings only Police to a City, and only Troops elsewhere, unlike in {space}", "4.5.3")
    ledger.need(total == 0, why=why)
    return total


def _bring(turn: Turn, read: Read, space: Space, origins: Mapping[Space, Amount]) -> None:
    syndicate.muscle(turn, space, [origin for origin, count in origins.items() for _ in range(read(count))])


def _bribe(draft: Draft) -> list[Flag]:
    ledger = draft.ledger
    flags = {space: ledger.flag() for space in SPACES}
    for space, on in flags.items():
        _bribe_in(ledger, space, on)
    ledger.pay(BRIBE_COST)
    return list(flags.values())


def _bribe_in(ledger: Ledger, space: Space, on: Flag) -> None:
    bases = [BASE[faction] for faction in (GOVT, *REBELS)]
    removes = {piece: ledger.share(ledger.at(space, piece), 4) for piece in (*CARRIERS, *bases)}
    flips = {piece: ledger.share(ledger.at(space, piece) - removes[piece], 4) for piece in GUERRILLAS}
    cubes, camps = sum(removes[cube] for cube in CUBES), sum(removes[base] for base in bases)
    guerrillas = sum(removes[piece] + flips[piece] for piece in GUERRILLAS)
    why = ban(f"Bribe takes up to 2 cubes, or up to 2 Guerrillas, or 1 enemy Base in {space}", "4.5.4")
    ledger.need(cubes + guerrillas + camps >= on)
    ledger.need(cubes + guerrillas + camps == 0, ~on)
    ledger.need(cubes + guerrillas + 2 * camps <= 2, why=why)
    ledger.need(guerrillas == 0, ledger.some(cubes), why=why)
    ledger.prices.append(ODD * guerrillas)
    remove(ledger, space, removes, takes=True, anyone=True)
    for piece, count in flips.items():
        ledger.take(space, piece, count)
        ledger.add(space, (ACTIVE if piece.is_underground else UNDERGROUND)[piece.faction], count)
    ledger.step(on, partial(_buy_off, space=space, removes=removes, flips=flips))


def _buy_off(turn: Turn, read: Read, space: Space, removes: Counts, flips: Counts) -> None:
    syndicate.bribe(turn, space, syndicate.Bribery(named(read, removes), named(read, flips)))


SPECIAL_PHASES: dict[Action, Callable[[Draft], list[Flag]]] = {
    Action.TRANSPORT: _transport,
    Action.AIR_STRIKE: _air_strike,
    Action.REPRISAL: _reprisal,
    Action.ASSAULT: _masferrer,
    Action.INFILTRATE: _infiltrate,
    Action.AMBUSH: ambush,
    Action.KIDNAP: _kidnap,
    Action.SUBVERT: _subvert,
    Action.ASSASSINATE: _assassinate,
    Action.PROFIT: _profit,
    Action.MUSCLE: _muscle,
    Action.BRIBE: _bribe,
}
