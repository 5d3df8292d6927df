"""Random positions for each model: small enough to enumerate, and crowded where the model has to choose."""

from cubalibre.graph.cuba import ADJACENT
from cubalibre.graph.spaces import CITIES, ECS, MOUNTAINS, POPULATED, PROVINCES, SPACES
from cubalibre.model import Alliance, Card, Position, Stack
from cubalibre.model.pieces import (
    ACTIVE,
    BASE,
    CARRIERS,
    CLOSED_CASINO,
    CUBES,
    DR,
    GOVT,
    GOVT_BASE,
    INSURGENTS,
    M26,
    OPEN_CASINO,
    POLICE,
    REBELS,
    STACKING,
    SYNDICATE,
    TROOPS,
    UNDERGROUND,
    UNITS,
)

GUERRILLAS = (*UNITS[M26], *UNITS[DR], *UNITS[M26], *UNITS[DR], *UNITS[SYNDICATE])


class Sketch:
    """A board being filled in at random, within the pools and the stacking limits."""

    def __init__(self, rng):
        self.rng = rng
        self.stacks = [Stack(support=0 if space.is_ec else rng.randint(-2, 2)) for space in SPACES]

    def add(self, piece, space):
        stack = self.stacks[space]
        sharing = stack.casinos if piece.is_casino else stack.bases
        if piece.is_base and (space.is_ec or sharing == STACKING):
            return
        if Position(spaces=tuple(self.stacks)).available(piece.pool):
            self.stacks[space] = stack.plus(piece)

    def scatter(self, pieces, least, most, spaces=SPACES, among=None):
        """Some of these pieces in these spaces, or in only a few of them."""
        spaces = self.rng.sample(list(spaces), min(among or len(spaces), len(spaces)))
        for _ in range(self.rng.randint(least, most)):
            self.add(self.rng.choice(pieces), self.rng.choice(spaces))

    def region(self, size):
        """Some spaces that hang together."""
        spaces = [self.rng.choice(SPACES)]
        while len(spaces) < size:
            spaces.append(self.rng.choice([s for t in spaces for s in ADJACENT[t] if s not in spaces]))
        return spaces

    def cash(self, carriers=CARRIERS, counts=(0, 0, 1, 2, 4)):
        places = [(space, piece) for space in SPACES for piece in carriers if self.stacks[space][piece]]
        for space, piece in self.rng.choices(places, k=self.rng.choice(counts)) if places else ():
            stack = self.stacks[space]
            self.stacks[space] = stack._replace(cash=tuple(sorted((*stack.cash, piece))))

    def some(self, things, chance):
        return [thing for thing in things if self.rng.random() < chance]

    def syndicate_ahead(self):
        """Now and then, the 8 open Casinos that put the Syndicate at victory."""
        if self.rng.random() < 0.25:
            for space in self.rng.sample(POPULATED * 2, 8):
                self.add(OPEN_CASINO, space)

    def position(self, faction, resources, readings=(), **fields):
        """`readings` are the alternatives that may be switched on."""
        others = [other for other in INSURGENTS if other is not faction]
        return Position(resources=(15, 10, 5, 35)).replace(
            spaces=self.stacks,
            to_act=faction,
            resources={faction: resources},
            players=self.some(others, 0.6),
            rulings=self.some(readings, 0.3),
            **fields,
        )

    def govt_position(self, readings=(), momentum=()):
        alliance = self.rng.choice(list(Alliance))
        resources = self.rng.choice((alliance + self.rng.randint(0, 5), 20))
        return self.position(GOVT, resources, readings, us_alliance=alliance, momentum=momentum)


def garrison(rng):
    sketch = Sketch(rng)
    sketch.scatter(GUERRILLAS, 0, 5, ECS)
    sketch.scatter(GUERRILLAS, 1, 5, CITIES)
    sketch.scatter(GUERRILLAS, 0, 3, PROVINCES)
    sketch.scatter([POLICE], 2, 6, [*SPACES, *CITIES, *CITIES], among=3)
    sketch.scatter([TROOPS], 1, 4, [*SPACES, *CITIES], among=3)
    sketch.scatter([POLICE], 0, 2, [*CITIES, *ECS])
    sketch.cash()
    return sketch.govt_position([("garrison-shortfall", "population"), ("garrison-donors", "abandon")])


def garrison_in_cities(rng):
    """Each City is within a cube or so of Control, so one might pass a cube on and take another."""
    sketch = Sketch(rng)
    for city in CITIES:
        for cube in CUBES:
            sketch.scatter([cube], rng.random() < 0.9, 2, [city])
        enemies = max(0, sketch.stacks[city].cubes - rng.choice((0, 1, 1)))
        sketch.scatter(GUERRILLAS, enemies, enemies, [city])
    sketch.scatter([POLICE, POLICE, TROOPS], 2, 4, [*PROVINCES, *ECS], among=rng.randint(1, 2))
    return sketch.govt_position()


def sweep(rng):
    sketch = Sketch(rng)
    region = sketch.region(rng.randint(3, 6))
    sketch.scatter([UNDERGROUND[faction] for faction in REBELS], 2, 6, region)
    sketch.scatter(GUERRILLAS, 0, 4, region)
    sketch.scatter([BASE[M26], BASE[DR], GOVT_BASE, CLOSED_CASINO], 0, 2, region)
    sketch.scatter([TROOPS], 3, 11, region)
    sketch.scatter([POLICE], 0, 6, region)
    sketch.syndicate_ahead()
    sketch.cash()
    return sketch.govt_position([("sweep-partial", "all")], sketch.some([Card.SIM], 0.4))


def assault(rng):
    sketch = Sketch(rng)
    momentum = sketch.some([Card.ARMORED_CARS, Card.SANCHEZ_MOSQUERA, Card.SIM], 0.35)
    cars = Card.ARMORED_CARS in momentum
    fronts = list({rng.choice(MOUNTAINS), *rng.sample(SPACES, rng.randint(1, 2 if cars else 4))})
    sketch.scatter([ACTIVE[faction] for faction in INSURGENTS], len(fronts), 3 * len(fronts), fronts)
    sketch.scatter([UNDERGROUND[faction] for faction in INSURGENTS], 0, 2, fronts)
    sketch.scatter([BASE[faction] for faction in INSURGENTS], 0, 4, fronts)
    sketch.scatter([POLICE], 0, 6, fronts)
    if cars:
        sketch.scatter([TROOPS], 1, 4, among=3)
        sketch.scatter([TROOPS], 0, 3, fronts)
    else:
        sketch.scatter([TROOPS], 5, 15, fronts)
        sketch.syndicate_ahead()
    sketch.cash()
    return sketch.govt_position(momentum=momentum)


def civic_action(rng):
    sketch = Sketch(rng)
    for space in rng.sample(POPULATED, rng.randint(3, 5)):
        sketch.add(TROOPS, space)
        sketch.scatter([POLICE], rng.random() < 0.9, 2, [space])
        sketch.stacks[space] = sketch.stacks[space]._replace(terror=rng.choice((0, 0, 1, 2)))
    sketch.scatter(GUERRILLAS, 0, 6)
    return sketch.position(GOVT, rng.randint(11, 40), propaganda_played=rng.randint(1, 3))


def redeploy(rng):
    sketch = Sketch(rng)
    sketch.scatter([GOVT_BASE], 0, 2, PROVINCES)
    sketch.scatter(UNITS[M26], 0, 4, ECS)
    sketch.scatter([*GUERRILLAS, OPEN_CASINO, CLOSED_CASINO, CLOSED_CASINO], 1, 8, POPULATED)
    sketch.scatter([TROOPS], 1, 7, [*SPACES, *PROVINCES], among=3)
    sketch.scatter([TROOPS], 0, 6, CITIES)
    sketch.scatter([POLICE], 2, 9, [*SPACES, *CITIES], among=4)
    sketch.cash()
    return sketch.position(GOVT, 15, [("redeploy-partial", "all"), ("redeploy-donors", "held")])


def _rebel_march(rng, faction, capability):
    sketch = Sketch(rng)
    region = sketch.region(rng.randint(4, 8))
    sketch.scatter([UNDERGROUND[faction], *UNITS[faction]], 5, 13, region, among=rng.randint(3, 5))
    sketch.scatter(CUBES, 2, 14, region, among=rng.randint(2, 6))
    sketch.scatter([*GUERRILLAS, BASE[faction], OPEN_CASINO, CLOSED_CASINO], 0, 4, region)
    sketch.cash(UNITS[faction])
    resources, capabilities = rng.choice((1, 2, 5)), sketch.some([capability], 0.4)
    return sketch.position(faction, resources, [("march-destination", "once")], capabilities=capabilities)


def m26_march(rng):
    return _rebel_march(rng, M26, Card.EL_CHE)


def dr_march(rng):
    return _rebel_march(rng, DR, Card.MORGAN)


def syndicate_march(rng):
    sketch = Sketch(rng)
    crossroads = rng.choice([space for space in SPACES if len(ADJACENT[space]) > 2])
    region = [crossroads, *ADJACENT[crossroads]]
    sketch.scatter(UNITS[SYNDICATE], 1, 3, [crossroads])
    sketch.cash(UNITS[SYNDICATE], (1, 2))
    sketch.scatter(UNITS[SYNDICATE], 3, 5, region)
    sketch.scatter([OPEN_CASINO], 0, 2, region)
    sketch.scatter([CLOSED_CASINO], 3, 5, ADJACENT[crossroads])
    sketch.scatter(CUBES, 0, 5, region, among=2)
    sketch.cash(UNITS[SYNDICATE], (0, 1, 2, 2))
    return sketch.position(
        SYNDICATE, rng.choice((1, 1, 2, 9)), propaganda_played=rng.choice((2, 3, 3, 3, 3, 3))
    )
