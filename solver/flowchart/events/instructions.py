"""The Event instructions at the foot of the four charts, as data."""

from ....graph.spaces import CITIES, POPULATED, Space
from ....model.actions import Action
from ....model.cards import Card, Side
from ....model.events import dr_cards, mafia_offensive, syndicate_cards
from ....model.pieces import DR, GOVT, M26, REBELS, SYNDICATE, TROOPS, Alliance, Faction, Pool
from ....model.turn import Turn
from . import aims
from .instruction import Aim, Instruction, Unless

BUTCHER_TARGET = "whom to Ambush"
_NONE = Instruction()
NEVER = Instruction(declines=lambda turn: "its chart never plays this card")
UNSHADED, SHADED = Instruction(side="unshaded"), Instruction(side="shaded")


def _only_at(level: Alliance) -> Instruction:
    return Instruction(declines=Unless(lambda t: t.us_alliance is level, f"the US Alliance is not {level}"))


def _not_for_player(faction: Faction, *wanted: Aim) -> Instruction:
    return Instruction(wanted, declines=Unless(lambda t: faction not in t.players, f"{faction} is a player"))


def _lansky(faction: Faction, *then: Aim) -> Instruction:
    def can_take(turn: Turn) -> bool:
        return any(stack.units(faction) and len(stack.cash) > stack.cash_of(faction) for stack in turn.spaces)

    most = Aim(
        f"most Cash to {faction}",
        lambda t, _, o: (
            o.space is not None
            and sum(carrier.faction is faction for carrier in o.cash) - t.spaces[o.space].cash_of(faction)
        ),
    )
    return Instruction((most, *then), "unshaded", Unless(can_take, f"no Cash could pass to {faction}"))


_OPPOSITION = Aim("most Opposition removed", aims.opposition_removed)
_OPPOSED_CITY = Instruction(
    (_OPPOSITION,),
    declines=Unless(lambda t: any(t.spaces[city].support < 0 for city in CITIES), "no City is at Opposition"),
)
_NO_SWAP = Instruction((Aim("no 26July piece in its place", lambda t, _, o: not o.places),))
_RANSOM = Instruction(
    (
        Aim(
            "a player with Resources",
            lambda t, _, o: o.payer is not None and o.payer in t.players and t.resources[o.payer] > 0,
            syndicate_cards.RANSOM,
        ),
    ),
    then_random=True,
)

_GOVT = {
    **dict.fromkeys(
        (
            Card.ANASTASIA,
            Card.BATISTA_FLEES,
            Card.EL_CHE,
            Card.ELOY_GUTIERREZ_MENOYO,
            Card.FAT_BUTCHER,
            Card.MAP,
            Card.MAFIA_OFFENSIVE,
            Card.PACT_OF_CARACAS,
            Card.RESISTENCIA_CIVICA,
            Card.SANTO_TRAFFICANTE_JR,
            Card.THE_GUERRILLA_LIFE,
        ),
        NEVER,
    ),
    Card.BRAC: Instruction((Aim("Troops but no Police", aims.there(lambda s: s.troops and not s.police)),)),
    Card.CARLOS_PRIO: Instruction(
        (_OPPOSITION,),
        declines=Unless(
            lambda t: any(t.spaces[s].support < 0 and t.spaces[s].majority is not GOVT for s in POPULATED),
            "no space without Govt Control is at Opposition",
        ),
    ),
    Card.COUP: _only_at(Alliance.EMBARGOED),
    Card.ELECTION: _OPPOSED_CITY,
    Card.LLANO: _OPPOSED_CITY,
    Card.EULOGIO_CANTILLO: Instruction(aims.CANTILLO),
    Card.FANGIO: Instruction(
        aims.FANGIO_FOR_GOVT,
        declines=Unless(
            aims.fangio_suits_govt, "it could not put Cash on cubes or open Casinos in both spaces"
        ),
    ),
    Card.FAURE_CHOMON: _NO_SWAP,
    Card.MEYER_LANSKY: _lansky(GOVT, Aim("on Troops before Police", lambda t, _, o: set(o.cash) == {TROOPS})),
    Card.REBEL_AIR_FORCE: _RANSOM,
}


def _rebel(faction: Faction) -> dict[Card, Instruction]:
    """What the two rebel charts share. Their instructions for free actions are in `free_actions`."""
    return {
        **dict.fromkeys((Card.ANASTASIA, Card.BRAC, Card.SANTO_TRAFFICANTE_JR, Card.SINATRA), NEVER),
        Card.MAFIA_OFFENSIVE: Instruction(
            (
                Aim("Terror at Support, else Attack", aims.mafia_operation, mafia_offensive.OPERATION),
                *aims.mafia_terror(faction),
                *aims.mafia_attack(faction),
                *aims.MAFIA_ALONE,
            ),
            declines=Unless(
                lambda t: aims.mafia_plan(t, faction), "no Syndicate Guerrilla could join Terror or Attack"
            ),
        ),
        Card.MEYER_LANSKY: _lansky(faction),
        Card.PACT_OF_MIAMI: Instruction(
            (
                Aim("most Population brought under Control", aims.control_in_all),
                Aim("most of it by this removal", aims.control_now),
            ),
            then_random=True,
        ),
        Card.REBEL_AIR_FORCE: Instruction(
            (Aim("a bot that can reach a Govt Base", aims.reaches_govt_base, syndicate_cards.AIR_AMBUSH),)
        ),
        Card.RODRIGUEZ_LOECHES: Instruction(
            (
                Aim("Havana", lambda t, _, o: o.space is Space.HAVANA, dr_cards.LANDING),
                Aim(Action.AMBUSH, lambda t, _, o: o == dr_cards.AMBUSH, dr_cards.ACTION),
            ),
            declines=Unless(
                lambda t: t.available(Pool.DR_GUERRILLAS) >= 2 and t.spaces[Space.HAVANA].enemies(DR),
                "fewer than 2 DR Guerrillas are Available, or Havana has no piece that is not DR's",
            ),
        ),
    }


_M26 = {
    **_rebel(M26),
    Card.ELOY_GUTIERREZ_MENOYO: NEVER,
    Card.COUP: _only_at(Alliance.FIRM),
    Card.FAT_BUTCHER: Instruction(
        (Aim("Aid while there is any", lambda t, _, o: (o == syndicate_cards.CUT_AID) == (t.aid > 0)),)
    ),
}

_DR = {
    **_rebel(DR),
    **dict.fromkeys(
        (
            Card.COME_COMRADES,
            Card.EL_CHE,
            Card.FAT_BUTCHER,
            Card.GUANTANAMO_BAY,
            Card.LARRAZABAL,
            Card.OPERATION_FISHERMAN,
            Card.RAUL,
        ),
        NEVER,
    ),
    **dict.fromkeys(
        (Card.FANGIO, Card.PACT_OF_CARACAS, Card.RADIO_REBELDE, Card.VILMA_ESPIN), _not_for_player(M26)
    ),
    Card.ELOY_GUTIERREZ_MENOYO: Instruction(
        (
            Aim("a Govt piece", lambda t, _, o: o.removes[0].faction is GOVT),
            Aim("not on an EC", lambda t, _, o: o.space is not None and not o.space.is_ec),
        )
    ),
    Card.RESISTENCIA_CIVICA: SHADED,
    Card.THE_GUERRILLA_LIFE: SHADED,
}

_SYNDICATE = {
    **dict.fromkeys(
        (
            Card.BATISTA_FLEES,
            Card.CARLOS_PRIO,
            Card.EL_CHE,
            Card.ELECTION,
            Card.MAP,
            Card.PACT_OF_CARACAS,
            Card.RESISTENCIA_CIVICA,
            Card.SIERRA_MAESTRA_MANIFESTO,
            Card.THE_GUERRILLA_LIFE,
        ),
        NEVER,
    ),
    Card.AMBASSADOR_SMITH: _not_for_player(GOVT),
    Card.MORGAN: _not_for_player(GOVT),
    Card.BRAC: UNSHADED,
    Card.US_SPEAKING_TOUR: UNSHADED,
    Card.ELOY_GUTIERREZ_MENOYO: Instruction(
        declines=Unless(
            lambda t: t.available(Pool.SYNDICATE_GUERRILLAS) or not t.available(Pool.M26_GUERRILLAS),
            "a 26July Guerrilla is Available but no Syndicate Guerrilla",
        )
    ),
    Card.EULOGIO_CANTILLO: _not_for_player(GOVT, *aims.CANTILLO),
    Card.FANGIO: Instruction(
        aims.FANGIO_FOR_SYNDICATE,
        declines=Unless(aims.fangio_suits_syndicate, "Cash would go to another Faction"),
    ),
    Card.FAT_BUTCHER: Instruction(
        (Aim("a player", lambda t, _, o: any(hit.faction in t.players for hit in o.removes), BUTCHER_TARGET),)
    ),
    Card.FAURE_CHOMON: _NO_SWAP,
    Card.MEYER_LANSKY: Instruction(
        (
            Aim("a lone Casino without Govt or Syndicate Control", aims.stray, syndicate_cards.CASINO_FROM),
            Aim("otherwise no move", lambda t, _, o: o.space is None, syndicate_cards.CASINO_FROM),
            Aim(
                "to one with Govt or Syndicate Control", aims.there(aims.is_haven), syndicate_cards.CASINO_TO
            ),
        ),
        then_random=True,
    ),
    Card.REBEL_AIR_FORCE: _RANSOM,
}

_CHARTS = {GOVT: _GOVT, M26: _M26, DR: _DR, SYNDICATE: _SYNDICATE}


def instruction_for(faction: Faction, card: Card) -> Instruction:
    return _CHARTS[faction].get(card, _NONE)


def side_of(faction: Faction, card: Card) -> Side:
    """The side that a bot would play (8.1)."""
    return instruction_for(faction, card).side or usual_side(faction, card)


def usual_side(faction: Faction, card: Card) -> Side:
    return card.sides[0 if faction in REBELS else -1]
