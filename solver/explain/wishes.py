"""The wishes that make sense in one space, as text to ask with."""

from ...graph.spaces import Space
from ...model.language.conditions import Doing, Part, Wish
from ...model.language.wishes import read_wish
from ...model.pieces import BASE, GOVT, SYNDICATE, Faction
from ...model.turn import Turn
from ..deciding.decision import Decision
from ..engines import engine_named
from .drawn import Draw
from .means import actions_of, operations_for
from .own_turn import move_bar


def wishes_in(decision: Decision, space: Space) -> list[str]:
    """What the bot did there and might not have, then what the rules allow there that it did not do."""
    before, after, faction = decision.before.spaces[space], decision.after.spaces[space], decision.faction
    actions = actions_of(faction)
    taken = [action for action in actions if action in (decision.operation, decision.special_activity)]
    texts = [f"Don't {action} in {space}" for action in actions if not faction or action in taken]
    texts += [f"Event in {space}", f"No Event in {space}"] * (decision.action == "event")
    texts += [f"{action} in {space}" for action in dict.fromkeys((*taken, *actions))]
    if faction:
        units = "cubes" if faction is GOVT else "Guerrillas"
        if before.units(faction):
            texts += [f"Move {units} from {space}", f"Don't move {units} from {space}"]
        if before.pieces(faction) or after.pieces(faction):
            texts += [f"{faction} Control of {space}"] * (not space.is_ec)
        if not space.is_ec and after.of(BASE[faction]) < 2:
            texts.append(f"Place a {'Casino' if faction is SYNDICATE else 'Base'} in {space}")
    engine = engine_named("hybrid")
    draws = {text: Draw(decision, read_wish(text, faction), engine) for text in texts}
    return [text for text, draw in draws.items() if not (all(draw.granted) or draw.ban(draw.wish.parts))]


def wishes_now(turn: Turn, player: Faction, space: Space) -> list[str]:
    """The actions that are not open to a player in a space: of the Operation under way, or else any."""
    actions = actions_of(turn.faction and player)
    if turn.op.name and turn.faction:
        actions = [
            one for one in actions if one == turn.op.name or turn.op.name in operations_for(player, one)
        ]
    doings = [Doing(action, (space,)) for action in actions]
    return [str(Wish((Part((doing,)),))) for doing in doings if move_bar(doing, turn, player)]
