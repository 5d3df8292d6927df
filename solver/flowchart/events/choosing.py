"""A bot's choices in an Event: the card's instruction, then 8.4.4, with 8.1.2 inside each space."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from ....graph.spaces import Space
from ....model.events.choices import Choice, Option
from ....model.events.govt_cards import WITHDRAW
from ....model.pieces import DR, GOVT, GOVT_BASE, M26, POLICE, TROOPS, Faction, Piece
from ....model.turn import Turn
from ...steps.priorities import Priorities, Priority, fewest, pick
from ...steps.records import Step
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


def _affected(bases: bool, turn: Turn, option: Option) -> int:
    """A replacement counts once, though it both removes and places."""
    lots = (option.removes, option.places, option.moves)
    return max([sum([piece.is_base is bases for piece in lot]) for lot in lots if lot], default=0)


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


def _on_enemies(faction: Faction, priority: Priority) -> Priority:
    def value(turn: Turn, option: Option) -> int:
        hits = option.removes and tuple([piece for piece in option.removes if piece.faction is not faction])
        return priority.value(turn, Target(option.space, hits)) if hits and option.space else 0

    return priority._replace(value=value)


def _cubes_in_turn(turn: Turn, option: Option) -> int:
    police, troops = option.places.count(POLICE), option.places.count(TROOPS)
    return -abs(2 * (police - troops) - 1)


def _harm(faction: Faction) -> Priority:
    return fewest("own pieces removed", lambda t, o: len(_own(o.removes, faction)))


def _spaces_by(turn: Turn, faction: Faction, options: Sequence[Option], *, at_random: bool) -> list[Priority]:
    """8.4.4, less the lines that no option gives cause for, which would only clutter the explanation."""
    order = [_harm(faction)] if any(_own(option.removes, faction) for option in options) else []
    if at_random:
        return order
    if any(option.faction for option in options):
        order.append(Priority("who benefits", partial(_standing, faction), STANDINGS.__getitem__))
    if any(option.removes or option.places or option.moves for option in options):
        order.append(Priority("most Bases placed, removed or replaced", partial(_affected, True)))
        order.append(Priority("most other pieces", partial(_affected, False)))
    if any(option.level is not None for option in options):
        shift = Priority("greatest change in Support and Opposition", partial(_shift, faction))
        change = Priority("changes something", lambda t, o: o.alters(t))
        idle = not all(option.alters(turn) for option in options)
        order += [change, shift] if idle and turn.reads("event-no-change", "last") else [shift, change]
    return order


def _pieces_by(faction: Faction) -> tuple[Priority, ...]:
    """What 8.1.2 and 8.4.4 make of the options in one space."""
    return (
        _harm(faction),
        *(_on_enemies(faction, priority) for priority in ENEMY_ORDER),
        Priority(
            "own Active Guerrillas first", lambda t, o: sum(p.is_active for p in _own(o.removes, faction))
        ),
        Priority(
            "Underground Guerrillas Activated first", lambda t, o: sum(p.is_underground for p in o.flips)
        ),
        Priority("own Bases placed", lambda t, o: sum(p.is_base for p in _own(o.places, faction))),
        Priority("most pieces placed", lambda t, o: len(o.places)),
        Priority("own pieces placed", lambda t, o: len(_own(o.places, faction))),
        fewest("players' pieces placed", lambda t, o: sum(p.faction in t.players for p in o.places)),
        Priority("Police and Troops in turn, Police first", _cubes_in_turn),
        fewest("Cash on Active Guerrillas", lambda t, o: sum(p.is_active for p in o.cash)),
    )


_PIECES_BY = {faction: _pieces_by(faction) for faction in Faction}


def _singly(turn: Turn, choice: Choice) -> tuple[Priority, ...]:
    """The other reading of event-one-space, for a choice that could take several pieces to go."""
    if choice.left == 1 or all(len(one.removes + one.places) < 2 for one in choice.options):
        return ()
    one_piece = fewest("pieces at a time", lambda _, option: len(option.removes + option.places))
    return (one_piece,) if turn.reads("event-one-space", "each-piece") else ()


def _passed_over(turn: Turn, choice: Choice, order: Sequence[Priority]) -> dict[Option, str]:
    """The options that the bot would not take even in their own space, so that they can't rank it (8.4.4)."""
    reasons: dict[Option, str] = {}
    by_space: dict[Space, list[Option]] = {}
    for option in choice.options:
        if option.space is None:
            continue
        bases = option.places.count(GOVT_BASE) if choice.faction is GOVT else 0
        if reason := base_bar(turn.spaces[option.space], option.space, bases):
            reasons[option] = reason
        else:
            by_space.setdefault(option.space, []).append(option)
    for rivals in by_space.values():
        for priority in order:
            if len(rivals) == 1:
                break
            values = [priority.value(turn, option) for option in rivals]
            if (top := max(values)) > min(values):
                reason = f"another option there does better on: {priority.name} (8.1.2)"
                scored = list(zip(rivals, values, strict=True))
                rivals = [option for option, value in scored if value == top]
                reasons |= {option: reason for option, value in scored if value < top}
    return reasons


def _bound(aims: Sequence[Aim], choice: Choice) -> list[Priority]:
    """The aims as priorities. Some look ahead, so each option is measured once."""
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
        general = _spaces_by(turn, faction, choice.options, at_random=bool(aims) and instruction.then_random)
        reasons = _passed_over(turn, choice, (*aims, *_singly(turn, choice), *_PIECES_BY[faction]))
        name = choice.card.label if faction is turn.faction else f"{choice.card}, {faction}'s part"
        step = Step("8.4.4", name, f"{faction} chooses {choice.topic}")
        priorities = Priorities(step, then=(*aims, *general))
        chosen = pick(turn, priorities, choice.options, lambda _, option: reasons.get(option))
    if chosen is None:
        raise RuntimeError(f"{faction} found no option for {choice.prompt}")
    return chosen
