"""A bot's choices in an Event: the card's instruction, then 8.4.4, with 8.1.2 inside each space."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from itertools import chain, repeat
from typing import Any

from ....graph.spaces import Space
from ....model.cards import Card
from ....model.errors import IllegalMove
from ....model.events.choices import Choice, Option
from ....model.events.govt_cards import WITHDRAW
from ....model.pieces import ACTIVE, BASE, DR, GOVT, GOVT_BASE, M26, POLICE, TROOPS, Faction, Piece
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, fewest, pick
from ...steps.records import Step, is_examined
from ..within_space import ENEMY_ORDER, Target, base_bar, owned
from .instruction import Aim
from .instructions import instruction_for, side_of
from .withdrawal import withdrawal

STANDINGS = ("a player", "nobody", "another bot", "itself")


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


_HARM = [fewest("own pieces removed", lambda t, o, one=one: owned(o.removes, one)) for one in Faction]
_SHIFT = [Priority("greatest change in Support and Opposition", partial(_shift, one)) for one in Faction]
_CHANGE = Priority("changes something", lambda turn, option: option.alters(turn))
_BENEFIT = [Priority("who benefits", partial(_standing, one), STANDINGS.__getitem__) for one in Faction]
_MOST_PIECES = (
    Priority("most Bases placed, removed or replaced", _bases_affected),
    Priority("most other pieces", _others_affected),
)


def _spaces_by(turn: Turn, choice: Choice, fields: Any, *, at_random: bool) -> list[Priority]:
    """8.4.4, less the lines that no option gives cause for, which would only clutter the explanation."""
    faction, options = choice.faction, choice.options
    order = [_HARM[faction]] if owned(chain(*fields.removes), faction) else []
    if at_random:
        return order
    if any(fields.faction):
        order.append(_BENEFIT[faction])
    if any(fields.removes + fields.places + fields.moves):
        order += _MOST_PIECES
    if fields.level.count(None) < len(options):
        shift, change = _SHIFT[faction], _CHANGE
        idle = not all(map(Option.alters, options, repeat(turn)))
        order += [change, shift] if idle and turn.reads("event-no-change", "last") else [shift, change]
    return order


def _pieces_by(faction: Faction) -> dict[str, tuple[Priority, ...]]:
    """What 8.1.2 and 8.4.4 make of the options in one space, by the field of theirs that is looked at."""
    return {
        "removes": (
            _HARM[faction],
            *(_on_enemies(faction, priority) for priority in ENEMY_ORDER),
            Priority(
                "own Active Guerrillas first",
                lambda t, o: faction is not GOVT and o.removes.count(ACTIVE[faction]),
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
            Priority("own pieces placed", lambda t, o: owned(o.places, faction)),
            fewest("players' pieces placed", lambda t, o: owned(o.places, *t.players)),
            Priority("Police and Troops in turn, Police first", _cubes_in_turn),
        ),
        "cash": (fewest("Cash on Active Guerrillas", lambda t, o: sum(p.is_active for p in o.cash)),),
    }


_PIECES_BY = {faction: _pieces_by(faction) for faction in Faction}
_ONE_PIECE = fewest("pieces at a time", lambda _, option: len(option.removes + option.places))


def _singly(turn: Turn, choice: Choice) -> tuple[Priority, ...]:
    """The other reading of event-one-space, for a choice that could take several pieces to go."""
    if choice.left == 1 or all(len(one.removes + one.places) < 2 for one in choice.options):
        return ()
    return (_ONE_PIECE,) if turn.reads("event-one-space", "each-piece") else ()


def _kept(
    turn: Turn, choice: Choice, fields: Any, aims: Sequence[Priority]
) -> tuple[Sequence[Option], dict[Option, str]]:
    """The options that the bot would take in their own space, as only they can rank it (8.4.4).

    With them comes why each other is passed over, if anyone will read that.
    """
    options, order, reasons = choice.options, [*aims, *_singly(turn, choice)], {}
    if choice.faction is GOVT and GOVT_BASE in chain(*fields.places):
        for one in options:
            if one.space and (
                bar := base_bar(turn.spaces[one.space], one.space, one.places.count(GOVT_BASE))
            ):
                reasons[one] = bar
        options = [one for one in options if one not in reasons]
    elif len(set(fields.space)) == len(options):
        return options, reasons
    for field, lines in _PIECES_BY[choice.faction].items():
        if any(getattr(fields, field)):
            order += lines
    by_space: dict[Space | None, list[Option]] = {}
    for option in options:
        by_space.setdefault(option.space, []).append(option)
    examined, kept = is_examined(turn), []
    for space, rivals in by_space.items():
        for priority in order if space is not None else ():
            if len(rivals) == 1:
                break
            before, (_, rivals) = rivals, priority.leaders(turn, rivals)
            if examined:
                reason = f"another option there does better on: {priority.name} (8.1.2)"
                reasons.update(dict.fromkeys(set(before).difference(rivals), reason))
        kept += rivals
    ids = set(map(id, kept))
    return [option for option in options if id(option) in ids], reasons


def _bound(aims: Sequence[Aim], choice: Choice) -> list[Priority]:
    """The aims as priorities. Some look ahead, so each option is measured once."""
    # An instruction is about the side that the bot would play, whoever executes it.
    if choice.side != side_of(choice.faction, choice.card):
        return []
    known: dict[Hashable, Any] = {}

    def value(aim: Aim, turn: Turn, option: Option) -> int:
        if (scores := known.get(key := (aim.value, option))) is None:
            scores = known[key] = aim.value(turn, choice, option)
        return scores if aim.part is None else scores[aim.part]

    return [Priority(aim.name, partial(value, aim)) for aim in aims if aim.topic in (None, choice.topic)]


@lru_cache(maxsize=512)
def _step(faction: Faction, card: Card, topic: str, executor: Faction | None) -> Step:
    name = card.label if faction is executor else f"{card}, {faction}'s part"
    return Step("8.4.4", name, f"{faction} chooses {topic}")


def choose(turn: Turn, faction: Faction, choice: Choice) -> Option:
    """The option that a bot takes, with any tie drawn."""
    if choice.topic == WITHDRAW:
        chosen = pick(turn, withdrawal(turn, choice), choice.options)
    else:
        instruction = instruction_for(faction, choice.card)
        aims = _bound(instruction.aims, choice) if instruction.aims else []
        fields = Option._make(zip(*choice.options, strict=True))  # each holds a value for every option
        general = _spaces_by(turn, choice, fields, at_random=bool(aims) and instruction.then_random)
        kept, reasons = _kept(turn, choice, fields, aims)
        priorities = Priorities(
            _step(faction, choice.card, choice.topic, turn.faction), (), (*aims, *general)
        )
        if is_examined(turn):
            chosen = pick(turn, priorities, choice.options, lambda _, option: reasons.get(option))
        else:
            chosen = pick(turn, priorities, kept)
    if chosen is None:
        raise IllegalMove(f"{faction} must take an option for {choice.prompt} (5.1)")
    return chosen
