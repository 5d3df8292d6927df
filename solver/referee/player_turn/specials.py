"""The Special Activities as phases of a ledger (4.0)."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import permutations

from ....graph.cuba import ADJACENT
from ....graph.spaces import POPULATED, PROVINCES, SPACES, Space
from ....model.actions import Action
from ....model.cards import Card
from ....model.errors import ban
from ....model.language.kinds import other_side
from ....model.operations.sweep import sweepers
from ....model.pieces import (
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
from ....model.specials.syndicate import Bribery
from ....model.stack import Stack
from ....model.turn import Turn
from .draft import Draft
from .govt import drive, hit
from .insurgents import ambush, face_up, mark, victims
from .ledger import CASH, MOST, ODD, SUPPORT, Amount, Flag, Ledger, nothing
from .pieces import carry, load, remove

GUERRILLAS = CARRIERS[2:]


def _transport(draft: Draft) -> None:
    ledger = draft.ledger
    for origin in SPACES:
        if nothing(ledger[origin].troops):
            continue
        here, leaving = ledger.flag(), 0
        draft.obey(govt.transport_bar, origin, GOVT_BASE, here, given=Stack(troops=1))
        for space in (space for space in SPACES if space is not origin):
            on, count = draft.way(), ledger.count()
            police = ledger.share(ledger[origin].police, 1) if ledger.lenient else 0
            ledger.need(police == 0, why=ban("Transport moves only Troops", "4.2.1"))
            ledger.send(origin, space, POLICE, police)
            ledger.only_with(on, count + police)
            ledger.need(on <= here)
            ledger.send(origin, space, TROOPS, count)
            ledger.step(on, _lorry, origin, space, count, carry(ledger, origin, space, GOVT, count))
            leaving += count
        most = govt.TRANSPORT_TROOPS
        ledger.need(leaving <= most, why=ban(f"Transport moves up to {most} Troops", "4.2.1"))


def _lorry(turn: Turn, origin: Space, space: Space, count: int, cash: int) -> None:
    govt.transport(turn, origin, space, count, load(turn, origin, {TROOPS: count}, cash)[TROOPS])


def _air_strike(draft: Draft) -> None:
    for space, on in draft.sites(SPACES).items():
        draft.obey(govt.air_strike_bar, space, SUPPORT, on, given=Stack(m26_active=1))
        draft.ledger.need(hit(draft.ledger, space, on, govt.air_strike) >= on)


def _masferrer(draft: Draft) -> None:
    ledger, flags = draft.ledger, draft.sites(SPACES)
    if Card.ARMORED_CARS in ledger.turn.momentum:
        _armored_cars(ledger, flags)
    for space, on in flags.items():
        hit(ledger, space, on, govt.masferrer_assault)


def _armored_cars(ledger: Ledger, flags: Mapping[Space, Flag]) -> None:
    for origin, space in permutations(SPACES, 2):
        for cube in sweepers(ledger.turn):
            if not nothing(count := ledger.share(ledger.at(origin, cube))):
                ledger.need(count == 0, ~flags[space])
                ledger.send(origin, space, cube, count)
                ledger.prices.append(ODD * count)
                cash = carry(ledger, origin, space, GOVT, count)
                ledger.step(count, drive, govt.masferrer_drive_in, origin, space, cube, count, cash)
    ledger.commit()


def _reprisal(draft: Draft) -> None:
    ledger, flags = draft.ledger, draft.sites(POPULATED)
    mark(ledger, flags)
    for space, on in flags.items():
        why = ban(f"Reprisal needs Govt Control of {space}", "4.2.3")
        ledger.need(ledger[space].lead(GOVT) >= 1, on, why=why)
        why = ban(f"Reprisal shifts any Opposition in {space} one level toward Neutral", "4.2.3")
        bare = partial(govt.reprisal, guerrilla=None, destination=None)
        draft.shift(bare, space, on, Stack(troops=1), why, Action.SWEEP)
        there = [piece for piece in GUERRILLAS if not nothing(ledger.at(space, piece))]
        ways = {(piece, to): ledger.flag() for piece in there for to in ADJACENT[space]}
        for (piece, to), goes in ways.items():
            ledger.take(space, piece, goes)
            ledger.add(to, piece, goes)
            carry(ledger, space, to, piece.faction, goes)
            ledger.step(goes, govt.reprisal, space, piece, to)
        alone = ledger.flag()
        ledger.need(sum(ways.values()) + alone == on)
        why = ban(f"Reprisal must move a Guerrilla out of {space}", "4.2.3")
        ledger.need(ledger[space].guerrillas == 0, alone, why=why)
        ledger.step(alone, govt.reprisal, space, None, None)


def _infiltrate(draft: Draft) -> None:
    ledger, hidden = draft.ledger, UNDERGROUND[M26]
    for space, on in draft.sites(space for space in SPACES if not nothing(ledger[space].cubes)).items():
        draft.obey(m26.infiltrate_bar, space, SUPPORT, on, given=Stack(police=1, m26_underground=1))
        why = ban(f"Infiltrate needs an Underground 26July Guerrilla in or next to {space}", "4.3.1")
        ledger.need(sum(ledger.at(near, hidden) for near in (space, *ADJACENT[space])) >= 1, on, why=why)
        cubes, replaced = {cube: ledger.share(ledger.at(space, cube), 1) for cube in CUBES}, ledger.flag()
        ledger.need(sum(cubes.values()) == on)
        why = ban(f"Infiltrate takes Police before Troops, and {space} has Police", "4.3.1")
        ledger.need(cubes[TROOPS] == 0, ledger.some(ledger[space].police), why=why)
        ledger.need(replaced <= on)
        ledger.add(space, hidden, replaced)
        ledger.flip(space, hidden, face_up(ledger, space, replaced, Action.INFILTRATE))
        remove(ledger, space, cubes, takes=True)
        ledger.step(on, lambda turn, space, so: m26.infiltrate(turn, space, replace=so), space, replaced)


def _outnumber_police(draft: Draft, space: Space, name: Action) -> Flag:
    ledger, faction = draft.ledger, draft.faction
    draft.with_terror[name, space] = on = draft.way()
    if faction in REBELS:
        why = ban(f"{faction} Guerrillas must outnumber the Police in {space} to {name}", name.rule)
        ledger.need(ledger[space].outnumbers_police(faction), on, why=why)
    return on


def _kidnap(draft: Draft) -> None:
    ledger, turn = draft.ledger, draft.ledger.turn
    ransoms: list[Amount] = []
    purses = list(ledger.resources)
    for space in SPACES:
        if not (targets := m26.kidnap_targets(turn, space)):
            continue
        on = _outnumber_police(draft, space, Action.KIDNAP)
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
            ledger.step(picked, _abduct, space, target, ransom)
    ledger.gain(sum(ransoms))
    if Card.RAUL in turn.momentum:
        ledger.aid = ledger.least(ledger.aid + m26.RAUL_AID * sum(ransoms), TRACK_MAX)


def _abduct(turn: Turn, space: Space, target: Faction, ransom: int) -> None:
    if not turn.spaces[space].cash_of(target):
        turn.foreseen = [FACES.index(max(1, ransom))]
    m26.kidnap(turn, space, target, lambda _: False)


def _subvert(draft: Draft) -> None:
    ledger, flags = draft.ledger, draft.sites(PROVINCES)
    for space, on in flags.items():
        why = ban(f"Subvert needs DR Control of {space}", "4.4.1")
        ledger.need(ledger[space].lead(DR) >= 1, on, why=why)
        why = ban(f"Subvert sets {space} to Neutral", "4.4.1")
        draft.shift(dr.subvert, space, on, Stack(dr_active=1), why, Action.RALLY)
        ledger.step(on, dr.subvert, space)
    ledger.gain(sum(space.pop * on for space, on in flags.items()))


def _assassinate(draft: Draft) -> None:
    ledger = draft.ledger
    for space in SPACES:
        on, hits = _outnumber_police(draft, space, Action.ASSASSINATE), victims(ledger, space, 2)
        ledger.only_with(on, sum(hits.values()))
        ledger.need(sum(hits.values()) <= 1, why=ban("Assassinate removes 1 piece", "4.4.3"))
        remove(ledger, space, hits, takes=True)
        ledger.step(on, lambda turn, space, hits: dr.assassinate(turn, space, *hits), space, hits)


def _profit(draft: Draft) -> None:
    ledger = draft.ledger
    places, sells = draft.way(), draft.way()
    given: dict[tuple[Space, Faction], Flag] = {}
    sold: dict[tuple[Space, bool], Amount] = {}
    for space in SPACES:
        casinos = ledger.at(space, OPEN_CASINO)
        if not space.is_ec and (ledger.lenient or not nothing(casinos)):
            here = {f: ledger.flag() for f in FACTIONS if not nothing(ledger[space].units(f))}
            why = ban(f"Profit places 1 Cash in {space}, and only at an open Casino", "4.5.1")
            ledger.need(sum(here.values()) <= ledger.some(casinos), why=why)
            for faction, flag in here.items():
                given[space, faction] = flag
                ledger.add(space, CASH + faction, flag)
        sold[space, True] = ledger.share(casinos)
        sold[space, False] = ledger.share(ledger.at(space, CASH + SYNDICATE))
        remove(ledger, space, {OPEN_CASINO: sold[space, True]})
        ledger.add(space, CASH + SYNDICATE, -sold[space, False])
    placed, sales = sum(given.values()), sum(sold.values())
    ledger.only_with(places, placed)
    ledger.only_with(sells, sales)
    ledger.need(placed <= syndicate.PROFIT_SPACES, why=ban("Profit places Cash in two spaces", "4.5.1"))
    ledger.need(ledger.total(*(CASH + faction for faction in FACTIONS)) + placed <= ledger.size(Pool.CASH))
    ledger.gain(syndicate.PROFIT_RESOURCES * sales)
    ledger.step(places, _place_cash, given)
    ledger.step(sells, _cash_out, sold)


def _place_cash(turn: Turn, given: Sequence[tuple[Space, Faction]]) -> None:
    def carrier(space: Space, faction: Faction) -> Piece:
        there = [piece for piece in UNITS[faction] if turn.spaces[space][piece]]
        return turn.choose(SYNDICATE, f"Who carries the Cash in {space}?", there)

    syndicate.profit(turn, [(space, carrier(space, faction)) for space, faction in given])


def _cash_out(turn: Turn, sold: Sequence[tuple[Space, bool]]) -> None:
    held = [(piece for piece in stack.cash if piece.faction is SYNDICATE) for stack in turn.spaces]
    syndicate.cash_out(turn, [(s, OPEN_CASINO if is_casino else next(held[s])) for s, is_casino in sold])


def _muscle(draft: Draft) -> None:
    ledger = draft.ledger
    for space, on in draft.sites(SPACES).items():
        draft.obey(syndicate.muscle_bar, space, OPEN_CASINO, on, given=Stack(troops=1, police=1))
        cube, most = syndicate.muscle_cube(space), syndicate.MUSCLE_CUBES
        origins = {other: ledger.share(ledger.at(other, cube), 4) for other in SPACES if other is not space}
        count = sum(origins.values()) + _wrong_muscle(ledger, space, cube)
        ledger.only_with(on, count)
        ledger.need(count <= most, why=ban(f"Muscle moves up to {most} cubes", "4.5.3"))
        ledger.add(space, cube, sum(origins.values()))
        for origin, leaving in origins.items():
            if not nothing(leaving):
                ledger.take(origin, cube, leaving)
                carry(ledger, origin, space, GOVT, leaving)
        ledger.step(on, syndicate.muscle, space, origins)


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


def _bribe(draft: Draft) -> None:
    for space, on in draft.sites(SPACES).items():
        _bribe_in(draft.ledger, space, on)
    draft.ledger.pay(BRIBE_COST)


def _bribe_in(ledger: Ledger, space: Space, on: Flag) -> None:
    bases = [BASE[faction] for faction in (GOVT, *REBELS)]
    removes = {piece: ledger.share(ledger.at(space, piece), 4) for piece in (*CARRIERS, *bases)}
    flips = {piece: ledger.share(ledger.at(space, piece) - removes[piece], 4) for piece in GUERRILLAS}
    cubes, camps = sum(removes[cube] for cube in CUBES), sum(removes[base] for base in bases)
    guerrillas = sum(removes[piece] + flips[piece] for piece in GUERRILLAS)
    why = ban(f"Bribe takes up to 2 cubes, or up to 2 Guerrillas, or 1 enemy Base in {space}", "4.5.4")
    most = max(len(one.removes) for one in syndicate.bribe_results(Stack(troops=MOST)))
    ledger.only_with(on, cubes + guerrillas + camps)
    ledger.need(cubes + guerrillas + most * camps <= most, why=why)
    ledger.need(guerrillas == 0, ledger.some(cubes), why=why)
    ledger.prices.append(ODD * guerrillas)
    remove(ledger, space, removes, takes=True, anyone=True)
    for piece, count in flips.items():
        ledger.take(space, piece, count)
        ledger.add(space, other_side(piece), count)
    ledger.step(on, lambda turn, *both: syndicate.bribe(turn, space, Bribery(*both)), removes, flips)


SPECIAL_PHASES: dict[Action, Callable[[Draft], None]] = {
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
