"""Ask and Check: what a bot does in a position, and whether a turn was allowed."""

from fractions import Fraction

from ... import solver
from ...model.actions import Action
from ...model.names import space_named
from ...model.operation import OPERATIONS
from ...solver.deciding.odds import given_words, odds
from ...solver.deciding.other_readings import readings_that_matter
from ...solver.deciding.seating import prepared
from ...solver.explain.wishes import wishes_in
from ..files import from_data
from .draws import Asked, Drawn
from .entering import Typed
from .house import House
from .models import Data, judgement_of, turn_of


class Kept(Asked):
    keep: Data | None = None  # the board that was drawn under other rulings


def decide(asked: Kept, house: House) -> Data:
    """What the bot does. It is `lost` if `keep` is no longer allowed."""
    kept = asked.leaving(from_data(asked.keep), house.engine) if asked.keep else None
    decision = kept or asked.decision(house.engine)
    return turn_of(decision) | {
        "drawn": Drawn.of(decision).model_dump(),
        "lost": bool(asked.keep and not kept),
    }


def chances(asked: Asked, house: House) -> Data:
    """The chance of each result over all ties and dice, and of each action, space and change of Control.

    `index` is the place of the result asked about. If not `complete`, the chances are lower bounds.
    """
    found, after = asked.outcomes(), asked.decision(house.engine).after

    def chance(fraction: Fraction) -> Data:
        return {"fraction": str(fraction), "percent": float(100 * fraction)}

    return {
        "complete": found.complete,
        "given": given_words(found.choices) if found.choices else "",
        "index": next((index for index, outcome in enumerate(found) if outcome.after == after), None),
        "outcomes": [chance(outcome.probability or Fraction()) for outcome in found],
        "tables": {
            name: {words: chance(fraction) for words, fraction in table.items()}
            for name, table in odds(found)._asdict().items()
        },
    }


class Wished(Asked):
    wish: str


def why_not(wished: Wished, house: House) -> Data:
    """Why the bot did not make another play, or go to another space."""
    return solver.why_not(wished.decision(house.engine), wished.wish, engine=house.engine).data()


class Tapped(Asked):
    space: str


def wishes(tapped: Tapped, house: House) -> list[str]:
    """What it makes sense to ask about one space."""
    return wishes_in(tapped.decision(house.engine), space_named(tapped.space))


def readings(asked: Asked, house: House) -> Data:
    """The other readings of the rules that would change this decision."""
    sways = readings_that_matter(prepared(from_data(asked.position)), asked.decision(house.engine))
    return {"found": [sway._asdict() for sway in sways.found], "doubt": sways.doubt}


def verify(played: Typed, house: House) -> Data:
    """Could a bot following its chart have played this? Was a player's turn legal?"""
    case = played.case()
    verdict, faction = solver.verify(case, engine=house.engine), prepared(case.before).to_act
    # Where the board alone leaves doubt, a player can say what was meant.
    asks = faction in case.before.players and not case.declared and (verdict.caveats or verdict.guess)
    actions = [*OPERATIONS[faction], Action.EVENT] if asks and faction else []
    return judgement_of(verdict, case.after) | {"actions": actions}
