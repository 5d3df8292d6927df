"""A bot's choices in an Event: the card's instruction, then 8.4.4, with 8.1.2 inside each space."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import Any

from ....graph.spaces import Space
from ....model.errors import IllegalMove
from ....model.events.choices import Choice, Option
from ....model.events.govt_cards import WITHDRAW
from ....model.pieces import BASE, DR, GOVT, GOVT_BASE, M26, POLICE, TROOPS, Faction, Piece
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, fewest, pick
from ...steps.records import Step, is_examined
from ..within_space import ENEMY_ORDER, Target, base_bar
from .instruction import Aim
from .instructions import instruction_for, side_of
from .withdrawal import withdrawal

STANDINGS = ("a player", "nobody", "another bot", "itself")


def _own(pieces: Sequence[Piece], faction: Faction) -> list[Piece]:
    return [piece for piece in pieces if piece.faction is faction]


def _standing(faction: Faction, turn: Turn, option: Option) -> int:
    if option.faction is None:
        return 1
    return 3 if option.faction is faction else 0 if option.faction in turn.players else 2


def _bases_affected(turn: Turn, option: Option) -> int:
    """A replacement counts once, though it both removes and places."""
    return _affected(option.removes, option.places, option.moves)[0]


def _others_affected(turn: Turn, option: Option) -> int:
    return _affected(option.removes, option.places, option.moves)[1]


@lru_cache(maxsize=256)
def _affected(*lots: tuple[Piece, ...]) -> tuple[int, int]:
    bases = [sum(piece.is_base for piece in lot) for lot in lots]
    return max(bases), max(len(lot) - count for lot, count in zip(lots, bases, strict=True))


def _shift(faction: Faction, turn: Turn, option: Option) -> int:
    """The Pop-weighted change of level (ruling event-shift)."""
    total = 0
    for space, old, new in option.shifts(turn):
        if turn.reads("event-shift", "absolute"):
            total += space.pop * abs(new - old)
        elif faction is DR:
            total += space.pop * (abs(old) - abs(new))
        else:
            total += space.pop * (old - new if faction is M26 else new - old)
    return total


@lru_cache(maxsize=256)
def _target(faction: Faction, space: Space | None, removes: tuple[Piece, ...]) -> Target | None:
    hits = tuple(piece for piece in removes if piece.faction is not faction)
    return Target(space, hits) if hits and space else None


def _on_enemies(faction: Faction, priority: Priority) -> Priority:
    def value(turn: Turn, option: Option) -> int:
        target = _target(faction, option.space, option.removes)
        return priority.value(turn, target) if target else 0

    return priority._replace(value=value)


def _cubes_in_turn(turn: Turn, option: Option) -> int:
    police, troops = option.places.count(POLICE), option.places.count(TROOPS)
    return -abs(2 * (police - troops) - 1)


def _harm(faction: Faction) -> Priority:
    return fewest("own pieces removed", lambda t, o: len(_own(o.removes, faction)))


_HARM = {faction: _harm(faction) for faction in Faction}
_MOST_PIECES = (
    Priority("most Bases placed, removed or replaced", _bases_affected),
    Priority("most other pieces", _others_affected),
)


def _spaces_by(turn: Turn, choice: Choice, fields: Option, *, at_random: bool) -> list[Priority]:
    """8.4.4, less the lines that no option gives cause for, which would only clutter the explanation."""
    faction, options = choice.faction, choice.options
    harms = fields.removes and any(piece.faction is faction for one in options for piece in one.removes)
    order = [_HARM[faction]] if harms else []
    if at_random:
        return order
    if fields.faction:
        order.append(Priority("who benefits", partial(_standing, faction), STANDINGS.__getitem__))
    if fields.removes or fields.places or fields.moves:
        order += _MOST_PIECES
    if any(option.level is not None for option in options):
        shift = Priority("greatest change in Support and Opposition", partial(_shift, faction))
        change = Priority("changes something", lambda t, o: o.alters(t))
        idle = not all(option.alters(turn) for option in options)
        order += [change, shift] if idle and turn.reads("event-no-change", "last") else [shift, change]
    return order


def _pieces_by(faction: Faction) -> dict[str, tuple[Priority, ...]]:
    """What 8.1.2 and 8.4.4 make of the options in one space, by the field of theirs that is looked at."""
    return {
        "removes": (
            _HARM[faction],
            *(_on_enemies(faction, priority) for priority in ENEMY_ORDER),
            Priority(
                "own Active Guerrillas first", lambda t, o: sum(p.is_active for p in _own(o.removes, faction))
            ),
        ),
        "flips": (
            Priority(
                "Underground Guerrillas Activated first", lambda t, o: sum(p.is_underground for p in o.flips)
            ),
        ),
        "places": (
            Priority("own Bases placed", lambda t, o: o.places.count(BASE[faction])),
            Priority("most pieces placed", lambda t, o: len(o.places)),
            Priority("own pieces placed", lambda t, o: len(_own(o.places, faction))),
            fewest("players' pieces placed", lambda t, o: sum(p.faction in t.players for p in o.places)),
            Priority("Police and Troops in turn, Police first", _cubes_in_turn),
        ),
        "cash": (fewest("Cash on Active Guerrillas", lambda t, o: sum(p.is_active for p in o.cash)),),
    }


_PIECES_BY = {faction: _pieces_by(faction) for faction in Faction}


def _singly(turn: Turn, choice: Choice) -> tuple[Priority, ...]:
    """The other reading of event-one-space, for a choice that could take several pieces to go."""
    if choice.left == 1 or all(len(one.removes + one.places) < 2 for one in choice.options):
        return ()
    one_piece = fewest("pieces at a time", lambda _, option: len(option.removes + option.places))
    return (one_piece,) if turn.reads("event-one-space", "each-piece") else ()


def _kept(turn: Turn, choice: Choice, order: Sequence[Priority]) -> tuple[list[Option], dict[Option, str]]:
    """The options that the bot would take in their own space, as only they can rank it (8.4.4).

    With them comes why each other is passed over, if anyone will read that.
    """
    reasons: dict[Option, str] = {}
    by_space: dict[Space | None, list[Option]] = {}
    for option in choice.options:
        space, bases = option.space, choice.faction is GOVT and option.places.count(GOVT_BASE)
        if bases and space and (reason := base_bar(turn.spaces[space], space, bases)):
            reasons[option] = reason
        else:
            by_space.setdefault(space, []).append(option)
    if not reasons and len(by_space) == len(choice.options):
        return list(choice.options), reasons
    kept = set()
    for space, rivals in by_space.items():
        for priority in order if space is not None else ():
            if len(rivals) == 1:
                break
            values = [priority.value(turn, option) for option in rivals]
            if (top := max(values)) > min(values):
                if is_examined(turn):
                    reason = f"another option there does better on: {priority.name} (8.1.2)"
                    reasons |= {one: reason for one, value in zip(rivals, values, strict=True) if value < top}
                rivals = [one for one, value in zip(rivals, values, strict=True) if value == top]
        kept.update(map(id, rivals))
    return [option for option in choice.options if id(option) in kept], reasons


def _bound(aims: Sequence[Aim], choice: Choice) -> list[Priority]:
    """The aims as priorities. Some look ahead, so each option is measured once."""
    if not aims:
        return []
    known: dict[Hashable, Any] = {}

    def value(aim: Aim, turn: Turn, option: Option) -> int:
        if (key := (aim.value, option)) not in known:
            known[key] = aim.value(turn, choice, option)
        return known[key] if aim.part is None else known[key][aim.part]

    return [Priority(aim.name, partial(value, aim)) for aim in aims]


def choose(turn: Turn, faction: Faction, choice: Choice) -> Option:
    """The option that a bot takes, with any tie drawn."""
    if choice.topic == WITHDRAW:
        chosen = pick(turn, withdrawal(turn, choice), choice.options)
    else:
        instruction = instruction_for(faction, choice.card)
        # An instruction is about the side that the bot would play, whoever executes it.
        meant = choice.side == side_of(faction, choice.card)
        aims = _bound(
            [aim for aim in instruction.aims if meant and aim.topic in (None, choice.topic)], choice
        )
        fields = Option._make(map(any, zip(*choice.options, strict=True)))  # those that any option uses
        general = _spaces_by(turn, choice, fields, at_random=bool(aims) and instruction.then_random)
        within = [
            line for field, lines in _PIECES_BY[faction].items() if getattr(fields, field) for line in lines
        ]
        kept, reasons = _kept(turn, choice, (*aims, *_singly(turn, choice), *within))
        name = choice.card.label if faction is turn.faction else f"{choice.card}, {faction}'s part"
        step = Step("8.4.4", name, f"{faction.label} chooses {choice.topic}")
        priorities = Priorities(step, then=(*aims, *general))
        if is_examined(turn):
            chosen = pick(turn, priorities, choice.options, lambda _, option: reasons.get(option))
        else:
            chosen = pick(turn, priorities, kept)
    if chosen is None:
        raise IllegalMove(f"{faction} must take an option for {choice.prompt} (5.1)")
    return chosen
