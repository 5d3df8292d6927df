"""Factions, pieces, pools and the levels of the tracks (1.4-1.8)."""

from collections.abc import Sequence

from ..graph.spaces import Labelled

TRACK_MAX = 49
STACKING = 2
BASE_PRICE = 2  # in Guerrillas or cubes


class Faction(Labelled):
    GOVT = 0, "Govt"
    M26 = 1, "26July"
    DR = 2, "DR"
    SYNDICATE = 3, "Syndicate"


FACTIONS = GOVT, M26, DR, SYNDICATE = tuple(Faction)
INSURGENTS = (M26, DR, SYNDICATE)
REBELS = (M26, DR)
COUNTERPART = (SYNDICATE, DR, M26, GOVT)


class Pool(Labelled):
    """What there is a limited number of. The lower-case name is the key under `available`."""

    TROOPS = 0, "Troops", 15
    POLICE = 1, "Police", 15
    GOVT_BASES = 2, "Govt Bases", 2
    M26_GUERRILLAS = 3, "26July Guerrillas", 15
    M26_BASES = 4, "26July Bases", 4
    DR_GUERRILLAS = 5, "DR Guerrillas", 15
    DR_BASES = 6, "DR Bases", 4
    SYNDICATE_GUERRILLAS = 7, "Syndicate Guerrillas", 6
    CASINOS = 8, "Casinos", 10
    CASH = 9, "Cash markers", 4
    MARKERS = 10, "Terror and Sabotage markers", 20

    def __init__(self, number: int, label: str = "", size: int = 0) -> None:
        self.size = size
        self.key = self.name.lower()


class Piece(Labelled):
    """A kind of piece in a given state. The lower-case name is its key in a position file."""

    TROOPS = 0, "Troop", GOVT, Pool.TROOPS
    POLICE = 1, "Police", GOVT, Pool.POLICE
    GOVT_BASES = 2, "Govt Base", GOVT, Pool.GOVT_BASES
    M26_UNDERGROUND = 3, "Underground 26July Guerrilla", M26, Pool.M26_GUERRILLAS
    M26_ACTIVE = 4, "Active 26July Guerrilla", M26, Pool.M26_GUERRILLAS
    M26_BASES = 5, "26July Base", M26, Pool.M26_BASES
    DR_UNDERGROUND = 6, "Underground DR Guerrilla", DR, Pool.DR_GUERRILLAS
    DR_ACTIVE = 7, "Active DR Guerrilla", DR, Pool.DR_GUERRILLAS
    DR_BASES = 8, "DR Base", DR, Pool.DR_BASES
    SYNDICATE_UNDERGROUND = 9, "Underground Syndicate Guerrilla", SYNDICATE, Pool.SYNDICATE_GUERRILLAS
    SYNDICATE_ACTIVE = 10, "Active Syndicate Guerrilla", SYNDICATE, Pool.SYNDICATE_GUERRILLAS
    OPEN_CASINOS = 11, "Open Casino", SYNDICATE, Pool.CASINOS
    CLOSED_CASINOS = 12, "Closed Casino", SYNDICATE, Pool.CASINOS

    def __init__(
        self, number: int, label: str = "", faction: Faction = GOVT, pool: Pool = Pool.TROOPS
    ) -> None:
        self.faction = faction
        self.pool = pool
        self.key = self.name.lower()
        self.is_cube = pool in (Pool.TROOPS, Pool.POLICE)
        self.is_casino = pool is Pool.CASINOS
        self.is_underground = self.key.endswith("underground")
        self.is_active = self.key.endswith("active")
        self.is_guerrilla = self.is_underground or self.is_active
        self.is_base = not (self.is_cube or self.is_guerrilla)  # Casinos are the Syndicate's Bases

    def counted(self, count: int) -> str:
        """As in "3 Troops"."""
        return f"{count} {self.label}" + ("" if count == 1 or self is Piece.POLICE else "s")


def listed(pieces: Sequence[Piece], between: str = " and ") -> str:
    """As in "2 Troops and 1 Police"."""
    return between.join(piece.counted(pieces.count(piece)) for piece in dict.fromkeys(pieces)) or "nothing"


PIECES = tuple(Piece)
TROOPS, POLICE, GOVT_BASE = PIECES[:3]
OPEN_CASINO, CLOSED_CASINO = PIECES[11:]
CUBES = (TROOPS, POLICE)
CARRIERS = tuple(piece for piece in PIECES if not piece.is_base)

# By Faction. Govt has no Guerrillas: its cubes stand in their places.
UNDERGROUND = PIECES[0:12:3]
ACTIVE = PIECES[1:12:3]
BASE = PIECES[2:12:3]
UNITS = tuple(zip(UNDERGROUND, ACTIVE, strict=True))

# Levels of Support are plain numbers, so that a shift is a sum.
ACTIVE_SUPPORT, PASSIVE_SUPPORT, NEUTRAL, PASSIVE_OPPOSITION, ACTIVE_OPPOSITION = 2, 1, 0, -1, -2
LEVELS = {
    ACTIVE_SUPPORT: "Active Support",
    PASSIVE_SUPPORT: "Passive Support",
    NEUTRAL: "Neutral",
    PASSIVE_OPPOSITION: "Passive Opposition",
    ACTIVE_OPPOSITION: "Active Opposition",
}


class Alliance(Labelled):
    """The US Alliance, numbered by what a Govt Operation costs per space."""

    FIRM = 2, "Firm"
    RELUCTANT = 3, "Reluctant"
    EMBARGOED = 4, "Embargoed"
