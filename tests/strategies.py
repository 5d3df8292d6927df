"""Any valid position: `positions()` for Hypothesis, and `random_position(rng)` for plain seeded loops."""

import random

from hypothesis import strategies as st

from cubalibre.graph.spaces import ECS, POPULATED, SPACES
from cubalibre.model import Alliance, Card, Pool, Position, Stack
from cubalibre.model.cards import CAPABILITIES, EVENTS, MOMENTUM
from cubalibre.model.pieces import CARRIERS, COUNTERPART, FACTIONS, PIECES, STACKING, TRACK_MAX
from cubalibre.solver.rulings import RULINGS

# The shares of a pool that may be on the map.
DENSITIES = {
    "bare": (0, 0, 0, 0.1),
    "sparse": (0, 0.1, 0.2, 0.3),
    "usual": (0.3, 0.5, 0.7, 0.9),
    "crowded": (0.8, 1, 1),
    "mixed": (0, 0.2, 0.5, 0.8, 1),
}


def random_position(rng, *, density=None, cards=False, turn_order=False, partial=False, **fixed):
    """A position with a bot to act, and by default no card.

    `density` is a key of DENSITIES. `cards` deals an Event and a next card. `turn_order` also fills in every
    field of the turn order and the options. `partial` may put pieces out of reach. Other keywords set fields
    as `Position.replace` does, such as `to_act="Govt"`; a Faction so named is a bot unless `players` says so.
    """
    shares = DENSITIES[density or rng.choice([*DENSITIES, "usual", "usual", "mixed"])]
    to_act = Position().replace(to_act=fixed.get("to_act") or rng.choice(FACTIONS)).to_act
    others = [faction for faction in FACTIONS if faction is not to_act]
    position = Position(
        spaces=_spaces(rng, shares),
        resources=tuple(_track(rng) for _ in FACTIONS),
        aid=_track(rng),
        us_alliance=rng.choice(list(Alliance)),
        capabilities=_some(rng, CAPABILITIES, rng.choice((0, 0.2, 0.6))),
        momentum=_some(rng, MOMENTUM, rng.choice((0, 0.2, 0.6))),
        players=_some(rng, others, rng.choice((0, 0.4))),
        to_act=to_act,
    )
    if partial:
        spare = (rng.choice((0, 0, rng.randint(0, position.available(pool)))) for pool in Pool)
        position = position.evolve(out_of_reach=tuple(spare))
    if cards or turn_order:
        position = position.evolve(**_cards(rng, position, fixed))
    if turn_order:
        position = position.evolve(**_turn_order(rng, position, others))
    return position.replace(**fixed)


def positions(**options):
    """Takes the options of `random_position`. It shrinks toward bare boards."""
    densities = st.just(options.pop("density")) if "density" in options else st.sampled_from(list(DENSITIES))
    return st.builds(
        lambda density, seed: random_position(random.Random(seed), density=density, **options),
        densities,
        st.integers(0, 2**32),
    )


def _some(rng, things, chance):
    return frozenset(thing for thing in things if rng.random() < chance)


def _track(rng):
    return rng.choice(
        (0, rng.randint(1, 5), rng.randint(3, 20), rng.randint(3, 20), rng.randint(20, TRACK_MAX))
    )


def _spaces(rng, shares):
    fields = [dict.fromkeys(Stack._fields[:-2], 0) for _ in SPACES]
    for pool in list(Pool)[: Pool.CASH]:
        kinds = [piece for piece in PIECES if piece.pool is pool]
        if kinds[0].is_base:
            homes = POPULATED
            sharing = [p.key for p in PIECES if p.is_base and p.is_casino == kinds[0].is_casino]
        else:
            homes, sharing = rng.sample([*SPACES, *POPULATED], rng.choice((1, 3, 5, 8, 13))), []
        turned = rng.choice((0, 0.3, 0.3, 0.5, 1))
        for _ in range(round(pool.size * rng.choice(shares))):
            room = [home for home in homes if sum(fields[home][key] for key in sharing) < STACKING]
            fields[rng.choice(room)][kinds[-1 if rng.random() < turned else 0].key] += 1
    for space in POPULATED:
        fields[space]["support"] = rng.randint(-2, 2)
    sabotaged = _some(rng, ECS, rng.choice((0, 0, 0.5)))
    for _ in range(rng.choice((0, 0, 0, 2, 3, 6, 19, 20)) - len(sabotaged)):
        fields[rng.choice(POPULATED)]["terror"] += 1
    carriers = [(space, piece) for space in SPACES for piece in CARRIERS if fields[space][piece.key]]
    cash = sorted(rng.choices(carriers, k=rng.choice((0, 0, 1, 2, 4)))) if carriers else []
    return tuple(
        Stack(**fields[space], sabotage=space in sabotaged, cash=tuple(p for s, p in cash if s is space))
        for space in SPACES
    )


def _cards(rng, position, fixed):
    named = Position().replace(**{key: fixed[key] for key in ("card", "next_card") if key in fixed})
    gone = position.capabilities | position.momentum | {named.card, named.next_card}
    card, next_card = rng.sample([card for card in EVENTS if card not in gone], 2)
    return {
        "card": card,
        "next_card": Card.PROPAGANDA if rng.random() < 0.15 else next_card,
        "propaganda_played": rng.randint(0, 3),
    }


def _turn_order(rng, position, others):
    first, second, third = rng.sample(others, 3)
    did = rng.choice((None, "event", "op", "op+special"))
    unplayed = [card for card in EVENTS if card not in (position.card, position.next_card)]
    return {
        "first_eligible": first if did else None,
        "first_eligible_did": did,
        "passed": _some(rng, [second], 0.3),
        "ineligible": _some(rng, [third], 0.5),
        "ineligible_next": _some(rng, FACTIONS, 0.1),
        "eligible_next": _some(rng, [first] if did else [], 0.2),
        "played_cards": (*rng.sample(unplayed, 3), *[Card.PROPAGANDA] * position.propaganda_played),
        "previous_was_propaganda": position.propaganda_played > 0 and rng.random() < 0.3,
        "sudden_propaganda": rng.random() < 0.2,
        "paired": frozenset(one for one in position.players if COUNTERPART[one] in position.players),
        "rulings": tuple(
            (name, rng.choice(list(RULINGS[name].readings))) for name in sorted(_some(rng, RULINGS, 0.1))
        ),
    }
