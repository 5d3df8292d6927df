"""Events executed on small boards, by players who follow a script or by bots."""

from table import Script

from cubalibre.graph import Space
from cubalibre.model import Position
from cubalibre.model.changes import differences
from cubalibre.model.events import execute
from cubalibre.model.pieces import FACTIONS
from cubalibre.model.player.seat import PlayerSeat
from cubalibre.model.turn import Turn
from cubalibre.solver.engines import engine_named
from cubalibre.solver.flowchart.bot import Bot
from cubalibre.solver.flowchart.events import take_event
from cubalibre.solver.search.explorer import foresee

PINAR, CIGAR, HABANA, HAVANA, MATANZAS, VILLAS, FACTORY, CAMAGUEY, CAMAGUEY_CITY, ORIENTE, SUGAR = list(
    Space
)[:11]
SIERRA, SANTIAGO = list(Space)[11:]


def at(**fields):
    """What a space holds. `m`, `d` and `s` are Underground Guerrillas; `ma`, `da` and `sa` Active ones."""
    short = {"m": "m26_underground", "d": "dr_underground", "s": "syndicate_underground"}
    short |= {key + "a": field.replace("underground", "active") for key, field in short.items()}
    return {short.get(key, key): value for key, value in fields.items()}


def setting(card, faction, spaces=None, **fields):
    """An otherwise empty map: Firm, Aid 15, and Resources Govt 15, 26July 10, DR 5, Syndicate 15."""
    return Position().replace(card=card, to_act=faction, spaces=spaces or {}, **fields)


def turn_on(position, answerer=None, engine="hybrid", log=None):
    seats = [PlayerSeat(f) if f in position.players else Bot(f) for f in FACTIONS]
    return Turn(position, position.to_act, seats, answerer or Script(), log, engine_named(engine))


def run(turn, side):
    execute(turn, turn.faction, turn.start.card, side)
    return turn


def scripted(position, side, *labels):
    """The turn after a script that must be used up."""
    turn = run(turn_on(position, Script(*labels), log=[]), side)
    assert not turn.answerer.labels, f"never asked for {turn.answerer.labels}"
    return turn


def changes(turn):
    """As in "Havana troops-1 support+2 cash=police; Govt-10; aid+5". Tracks are named by Faction."""
    places = {}
    for field, old, new, space, faction in differences(turn.start, turn.position()):
        if field == "cash":
            words = "cash=" + ",".join(carrier.key for carrier in new)
        elif isinstance(new, frozenset):
            words = f"{field}=" + ",".join(map(str, sorted(new)))
        else:
            words = f"{field}={new}" if field == "us_alliance" else f"{faction or field}{new - old:+}"
        places.setdefault(space.label if space else words, []).extend([words] if space else [])
    return "; ".join(" ".join([place, *words]) for place, words in places.items())


def side_played(position):
    turn = turn_on(position)
    return turn.deed.event if position.card and take_event(turn, position.to_act) else None


def results(position, side=None, engine="hybrid"):
    """What each way to draw and roll would change, when the bot plays its own side or the one given."""
    side = side or side_played(position)
    assert side, "the bot takes an Operation"
    return {
        changes(end) for _, end in foresee(turn_on(position, engine=engine), lambda turn: run(turn, side))
    }
