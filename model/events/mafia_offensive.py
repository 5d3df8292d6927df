"""Card 43. The borrowed piece stays a Syndicate piece throughout, so pools and Cash stay true."""

from ...graph.spaces import POPULATED, SPACES, Space
from ..actions import Action
from ..cards import Card
from ..operation import OPERATIONS
from ..operations import selecting
from ..operations.attack import attack_bar
from ..operations.march import cover, expose_group, group_size, led_by_el_che, reach
from ..operations.rally import has_guerrilla_life, rally_bar, rally_size
from ..operations.terror import pact_bar, terror_goal
from ..pieces import ACTIVE, BASE, M26, REBELS, SYNDICATE, UNDERGROUND, UNITS, Faction, Piece
from ..turn import Turn
from .choices import Option
from .event import Event, Texts
from .options import all_of, shifted

texts = Texts()
WHO = "who gets the Limited Operation"
OPERATION = "which Operation"
BORROW = {name: f"which Syndicate piece joins the {name}" for name in OPERATIONS[M26]}
ALONE = Option(text="borrow no piece")
DECLINE = Option(text="no Operation")
HIDDEN, SEEN = UNITS[SYNDICATE]

texts.capability(Card.MAFIA_OFFENSIVE, "The Syndicate may Assassinate with its Terror, whatever the Police.")


@texts.unshaded(Card.MAFIA_OFFENSIVE, "26July or DR gets a free Limited Operation, with 1 Syndicate piece.")
def mafia_offensive(event: Event) -> None:
    turn = event.turn
    faction = event.grant(WHO, REBELS, lambda _: True)
    if not faction:
        return
    names = [Option(text=name) for name in reversed(OPERATIONS[faction])]
    operation = event.choose(OPERATION, [*names, DECLINE], faction)
    if not operation or operation == DECLINE:
        return
    name = Action(operation.text)
    loan = event.choose(BORROW[name], [*loans(event, faction, name), ALONE], faction)
    if not loan or (space := loan.space) is None:
        event.free_once(faction, name)
    elif name == Action.ATTACK:
        event.free_in(space, faction, name, borrowed=lent_by(loan))
    else:
        selecting.begin(turn, faction, name, free=True, most=1, only=frozenset({space}))
        if loan.origin:
            _march(turn, loan.origin, space, loan.moves[0])
        else:
            selecting.resolve(turn, space)
            event.apply(loan)
            if name == Action.TERROR:
                turn.mark(space)
        selecting.finish(turn)


def loans(event: Event, faction: Faction, name: Action) -> list[Option]:
    """Every use that an Operation could make of one Syndicate piece."""
    trial = event.turn.fork()
    selecting.begin(trial, faction, name, free=True, most=1)
    guerrillas = [(s, piece) for s in SPACES for piece in (HIDDEN, SEEN) if trial.spaces[s][piece]]
    match name:
        case Action.TERROR:
            spaces = [s for s, piece in guerrillas if piece is HIDDEN and not pact_bar(trial, s, faction)]
            levels = [Option(s) if s.is_ec else shifted(trial, s, terror_goal(faction)) for s in spaces]
            return [option._replace(flips=(HIDDEN,)) for option in levels]
        case Action.ATTACK:
            return [
                Option(space, flips=(piece,)) if piece is HIDDEN else Option(space, text=f"1 {piece}")
                for space, piece in guerrillas
                if not attack_bar(with_loan(trial, piece), space)
            ]
        case Action.MARCH:
            return [Option(to, origin=s, moves=(piece,)) for s, piece in guerrillas for to in reach(trial, s)]
    rallying = event._replace(turn=trial)
    return [option for s in POPULATED if not rally_bar(trial, s) for option in _rallies(rallying, s)]


def lent_by(loan: Option) -> Piece:
    """The Guerrilla that an option adds to an Attack."""
    return HIDDEN if loan.flips else SEEN


def with_loan(turn: Turn, piece: Piece) -> Turn:
    """A copy whose Attack has a borrowed Guerrilla."""
    copy = turn.fork()
    copy.op = turn.op.having(borrowed=piece)
    return copy


def _rallies(event: Event, space: Space) -> list[Option]:
    """A Guerrilla goes into a Base or goes Underground; an open Casino serves as one more Base (3.3.1)."""
    turn, faction, stack = event.turn, event.turn.op.faction, event.turn.spaces[space]
    bases, exposed = stack.of(BASE[faction]), all_of(stack, [ACTIVE[faction]])
    life = has_guerrilla_life(turn)
    also = exposed if life else ()
    options = [
        Option(space, removes=(own, lent), places=(BASE[faction],), flips=also[own.is_active :])
        for own in UNITS[faction]
        for lent in (HIDDEN, SEEN)
        if stack[own] and stack[lent] and event.fitting(space, BASE[faction])
    ]
    if stack.open_casinos:
        most = min((bases + 1 + space.pop) * (2 if faction is M26 else 1), event.stock(UNDERGROUND[faction]))
        options += [Option(space, places=(UNDERGROUND[faction],) * n, flips=also) for n in range(most, 0, -1)]
        options += [Option(space, flips=exposed)] if exposed else []
    if stack[SEEN] and (bases or life):
        most = min(rally_size(turn, space), event.stock(UNDERGROUND[faction])) if life else 0
        placed = [(UNDERGROUND[faction],) * n for n in range(most, -1, -1)]
        options += [Option(space, places=pieces, flips=(*exposed, SEEN)) for pieces in placed]
    return options


def _march(turn: Turn, origin: Space, space: Space, piece: Piece) -> None:
    """The borrowed Guerrilla counts in the group from its own space, and ends as that group does (3.3.2)."""
    selecting.select(turn, space)
    turn.seats[turn.op.faction].operate(turn)
    selecting.move_once(turn, origin, space, piece, 1, turn.pick_cash(origin, piece, 1))
    if led_by_el_che(turn, origin, space):
        turn.flip(space, SEEN, int(piece is SEEN))
    elif group_size(turn, origin, space) > cover(turn, space):
        expose_group(turn, origin, space)
        turn.flip(space, HIDDEN, int(piece is HIDDEN))
