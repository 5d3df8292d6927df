"""The card table: number, name, Faction order, and which side lasts (5.3, 5.4)."""

from typing import Literal

from ..graph.spaces import Labelled
from .pieces import FACTIONS

Side = Literal["unshaded", "shaded"]


class Card(Labelled):
    """A card. `capability` names the side that is one; Momentum is always the shaded side."""

    ARMORED_CARS = 1, "Armored Cars", "GMDS", "Momentum"
    GUANTANAMO_BAY = 2, "Guantánamo Bay", "GMDS", "unshaded Capability", "Momentum"
    EULOGIO_CANTILLO = 3, "Eulogio Cantillo", "GMSD"
    SIM = 4, "S.I.M.", "GMSD", "Momentum"
    ROLANDO_MASFERRER = 5, "Rolando Masferrer", "GDMS", "Momentum"
    SANCHEZ_MOSQUERA = 6, "Sánchez Mosquera", "GDMS", "Momentum"
    ELECTION = 7, "Election", "GDSM"
    GENERAL_STRIKE = 8, "General Strike", "GDSM"
    COUP = 9, "Coup", "GSMD"
    MAP = 10, "MAP", "GSMD", "Momentum"
    BATISTA_FLEES = 11, "Batista Flees", "GSDM", "one text"
    BRAC = 12, "BRAC", "GSDM"
    EL_CHE = 13, "El Che", "MGDS", "unshaded Capability", "one text"
    OPERATION_FISHERMAN = 14, "Operation Fisherman", "MGDS"
    COME_COMRADES = 15, "Come Comrades!", "MGSD"
    LARRAZABAL = 16, "Larrazábal", "MGSD"
    ALBERTO_BAYO = 17, "Alberto Bayo", "MDGS"
    PACT_OF_CARACAS = 18, "Pact of Caracas", "MDGS", "unshaded Capability", "one text"
    SIERRA_MAESTRA_MANIFESTO = 19, "Sierra Maestra Manifesto", "MDSG", "one text"
    THE_TWELVE = 20, "The Twelve", "MDSG"
    FANGIO = 21, "Fangio", "MSGD"
    RAUL = 22, "Raúl", "MSGD", "unshaded Capability", "Momentum"
    RADIO_REBELDE = 23, "Radio Rebelde", "MSDG"
    VILMA_ESPIN = 24, "Vilma Espín", "MSDG"
    ESCAPADE = 25, "Escapade", "DGMS"
    RODRIGUEZ_LOECHES = 26, "Rodríguez Loeches", "DGMS"
    ECHEVERRIA = 27, "Echeverría", "DGSM"
    MORGAN = 28, "Morgan", "DGSM", "unshaded Capability"
    FAURE_CHOMON = 29, "Fauré Chomón", "DMGS"
    THE_GUERRILLA_LIFE = 30, "The Guerrilla Life", "DMGS", "unshaded Capability"
    ESCOPETEROS = 31, "Escopeteros", "DMSG"
    RESISTENCIA_CIVICA = 32, "Resistencia Cívica", "DMSG"
    CARLOS_PRIO = 33, "Carlos Prío", "DSGM"
    US_SPEAKING_TOUR = 34, "US Speaking Tour", "DSGM"
    DEFECTIONS = 35, "Defections", "DSMG", "one text"
    ELOY_GUTIERREZ_MENOYO = 36, "Eloy Gutiérrez Menoyo", "DSMG"
    HERBERT_MATTHEWS = 37, "Herbert Matthews", "SGMD"
    MEYER_LANSKY = 38, "Meyer Lansky", "SGMD"
    TURISMO = 39, "Turismo", "SGDM"
    AMBASSADOR_SMITH = 40, "Ambassador Smith", "SGDM"
    FAT_BUTCHER = 41, "Fat Butcher", "SMGD"
    LLANO = 42, "Llano", "SMGD"
    MAFIA_OFFENSIVE = 43, "Mafia Offensive", "SMDG", "shaded Capability"
    REBEL_AIR_FORCE = 44, "Rebel Air Force", "SMDG"
    ANASTASIA = 45, "Anastasia", "SDGM"
    SINATRA = 46, "Sinatra", "SDGM"
    PACT_OF_MIAMI = 47, "Pact of Miami", "SDMG"
    SANTO_TRAFFICANTE_JR = 48, "Santo Trafficante Jr", "SDMG", "shaded Capability"
    PROPAGANDA = 49, "Propaganda", ""

    def __init__(self, number: int, label: str = "", order: str = "", *traits: str) -> None:
        self.order = tuple(FACTIONS["GMDS".index(initial)] for initial in order)
        self.sides: tuple[Side, ...] = ("unshaded",) if "one text" in traits else ("unshaded", "shaded")
        self.capability: Side | None = next((s for s in self.sides if f"{s} Capability" in traits), None)
        self.is_momentum = "Momentum" in traits


EVENTS = tuple(card for card in Card if card is not Card.PROPAGANDA)
CAPABILITIES = tuple(card for card in EVENTS if card.capability)
MOMENTUM = tuple(card for card in EVENTS if card.is_momentum)
PROPAGANDA_CARDS = 4
