"""The 13 spaces and what is printed on them (1.3)."""

from enum import IntEnum
from typing import Self


class Labelled(IntEnum):
    """A member indexes tuples as a number and prints as its name in the game."""

    label: str

    def __new__(cls, number: int, label: str = "", *facts: object) -> Self:
        member = int.__new__(cls, number)
        member._value_ = number
        member.label = label
        return member

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    # The member numbered 0 is as real as the rest.
    __bool__ = True.__bool__  # pyright: ignore[reportAssignmentType]


class Space(Labelled):
    """A space of the map, in table order: west to east."""

    PINAR_DEL_RIO = 0, "Pinar del Río", "Forest", 1
    CIGAR_EC = 1, "Cigar EC", "EC", 3
    LA_HABANA = 2, "La Habana", "Grassland", 1
    HAVANA = 3, "Havana", "City", 6
    MATANZAS = 4, "Matanzas", "Grassland", 1
    LAS_VILLAS = 5, "Las Villas", "Mountain", 2
    FACTORY_EC = 6, "Factory EC", "EC", 3
    CAMAGUEY_PROVINCE = 7, "Camagüey Province", "Forest", 1
    CAMAGUEY_CITY = 8, "Camagüey City", "City", 1
    ORIENTE = 9, "Oriente", "Forest", 2
    SUGAR_CANE_EC = 10, "Sugar Cane EC", "EC", 2
    SIERRA_MAESTRA = 11, "Sierra Maestra", "Mountain", 1
    SANTIAGO_DE_CUBA = 12, "Santiago de Cuba", "City", 1

    def __init__(self, number: int, label: str = "", terrain: str = "", worth: int = 0) -> None:
        self.terrain = terrain
        self.is_ec = terrain == "EC"
        self.is_city = terrain == "City"
        self.is_province = not (self.is_ec or self.is_city)
        self.is_forest = terrain == "Forest"
        self.is_mountain = terrain == "Mountain"
        self.pop = 0 if self.is_ec else worth
        self.econ = worth if self.is_ec else 0


SPACES = tuple(Space)
ECS = tuple(space for space in SPACES if space.is_ec)
CITIES = tuple(space for space in SPACES if space.is_city)
PROVINCES = tuple(space for space in SPACES if space.is_province)
MOUNTAINS = tuple(space for space in SPACES if space.is_mountain)
POPULATED = tuple(space for space in SPACES if not space.is_ec)
