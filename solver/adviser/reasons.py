"""Why a plan is good: the changes on the board that the estimate would miss most."""

from collections.abc import Iterator

from ...graph.spaces import SPACES, Space
from ...model.cards import Card
from ...model.pieces import BASE, FACTIONS, GOVT, LEVELS, SYNDICATE, UNDERGROUND, Faction
from ...model.position import Position
from .planning import Plan
from .titles import in_a_row
from .weighing import Weighed, Weigher

_MOST_NAMED = 2
_WORTH_NAMING = 0.02  # of promise


def _named(faction: Faction) -> str:
    return "the Syndicate" if faction is SYNDICATE else str(faction)


def reason_for(one: Weighed, weigher: Weigher, *, dice: bool) -> str:
    after, faction = one.plan.after, weigher.faction
    # Most of what a Round or another Faction's turn changes is not the player's doing.
    before = weigher.start if weigher.start.to_act is faction else weigher.by_default()
    if all(end.game_over for end in one.ends) and one.chance == 1:
        parts = ["wins the game in every deal tried"]
    else:
        parts = list(_threats_met(before, one, weigher))
    parts += [*_changes(weigher, before, after)][: max(1, _MOST_NAMED - len(parts))]
    parts += _turn_order(weigher.start, one.plan, faction)
    if not parts:
        return "No one change on the board stands out."
    return f"{'If the roll goes as shown, it' if dice else 'It'} {in_a_row(parts)}.".replace("!.", "!")


def _threats_met(before: Position, one: Weighed, weigher: Weigher) -> Iterator[str]:
    faction, check_is_next = (
        weigher.faction,
        weigher.start.to_act and weigher.start.next_card is Card.PROPAGANDA,
    )
    for bot in FACTIONS:
        if bot is not faction and before.at_victory(bot) and not one.plan.after.at_victory(bot):
            if check_is_next and all(end.game_over != "check" for end in one.ends):
                yield f"stops {_named(bot)} passing the next check"
            else:
                yield f"takes {_named(bot)} below its victory condition"


def _turn_order(before: Position, plan: Plan, faction: Faction) -> Iterator[str]:
    after = plan.after
    if before.to_act is not faction:
        return
    if plan.deed.action == "pass" and before.next_card is not Card.PROPAGANDA:
        yield f"keeps {_named(faction)} Eligible for {before.next_card or 'the next card'}"
    elif after.first_eligible is faction and after.first_eligible_did == "op" and after.to_act:
        yield f"keeps the Event from {_named(after.to_act)}"


def _changes(weigher: Weigher, before: Position, after: Position) -> Iterator[str]:
    """Each is undone in turn, and those whose loss costs most come first."""
    faction, promise = weigher.faction, weigher.prospects.promise
    undone: list[tuple[str | None, Position]] = []
    for space in SPACES:
        if before.spaces[space] != after.spaces[space]:
            spaces = (*after.spaces[:space], before.spaces[space], *after.spaces[space + 1 :])
            undone.append((next(_in_space(before, after, space, faction), None), after.evolve(spaces=spaces)))
    for words, fields in _on_tracks(before, after, faction):
        undone.append((words, after.evolve(**fields)))
    whole = promise(after)
    for loss, words in sorted(
        ((whole - promise(board), words) for words, board in undone if words), reverse=True
    ):
        if loss > _WORTH_NAMING:
            yield words


def _in_space(before: Position, after: Position, space: Space, faction: Faction) -> Iterator[str]:
    """What has changed there, the weightiest kind first."""
    old, new = before.spaces[space], after.spaces[space]
    others = [other for other in FACTIONS if other is not faction]
    if new.open_casinos < old.open_casinos:
        yield f"closes a Casino in {space}"
    if new.open_casinos > old.open_casinos or new.casinos > old.casinos:
        yield f"{'opens' if new.open_casinos > old.open_casinos else 'builds'} a Casino in {space}"
    for other in others:
        if other is not SYNDICATE and new.of(BASE[other]) < old.of(BASE[other]):
            yield f"removes a {other} Base from {space}"
    if new.support != old.support:
        yield f"takes {space} to {LEVELS[new.support]}"
    if after.control(space) is faction is not before.control(space):
        yield f"takes Control of {space}"
    if new.of(BASE[faction]) > old.of(BASE[faction]):
        yield f"builds a Base in {space}"
    if (owner := before.control(space)) in others and after.control(space) is not owner:
        yield f"ends {owner} Control of {space}"
    if new.cash_of(faction) > old.cash_of(faction):
        yield f"puts Cash in {space}"
    if new.sabotage > old.sabotage:
        yield f"Sabotages {space}"
    if (fewer := old.enemies(faction) - new.enemies(faction)) > 0:
        yield f"clears {fewer} enemy piece{'s' * (fewer > 1)} from {space}"
    if (more := new.units(faction) - old.units(faction)) > 0:
        yield f"adds {more} {'cube' if faction is GOVT else 'Guerrilla'}{'s' * (more > 1)} to {space}"
    if faction is not GOVT and new.of(UNDERGROUND[faction]) > old.of(UNDERGROUND[faction]):
        yield f"goes Underground in {space}"
    if faction is GOVT and new.active > old.active:
        yield f"Activates Guerrillas in {space}"
    if new.terror > old.terror:
        yield f"puts Terror in {space}"


def _on_tracks(
    before: Position, after: Position, faction: Faction
) -> Iterator[tuple[str, dict[str, object]]]:
    """Each change in words, and the fields that would undo it."""
    for one in FACTIONS:
        change = after.resources[one] - before.resources[one]
        if change > 0 or (change and one is not faction):
            does = "gains" if one is faction else f"{'gives' if change > 0 else 'costs'} {_named(one)}"
            purses = (*after.resources[:one], before.resources[one], *after.resources[one + 1 :])
            yield f"{does} {abs(change)} Resource{'s' * (abs(change) > 1)}", {"resources": purses}
    if change := after.aid - before.aid:
        yield f"{'raises' if change > 0 else 'cuts'} Aid by {abs(change)}", {"aid": before.aid}
    if after.us_alliance != before.us_alliance:
        yield f"moves the US Alliance to {after.us_alliance}", {"us_alliance": before.us_alliance}
    if after.capabilities - before.capabilities:
        yield f"gains {before.card} for the rest of the game", {"capabilities": before.capabilities}
    if after.momentum - before.momentum:
        yield f"gains {before.card} until the next Propaganda", {"momentum": before.momentum}
