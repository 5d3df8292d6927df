"""A position's facts in words, shared by the text board and the map."""

import textwrap

from ...graph.spaces import CITIES, Space
from ...model.cards import Card
from ...model.changes import TOTAL_NAMES, contents, control_words
from ...model.pieces import ACTIVE_SUPPORT, GOVT, LEVELS, SYNDICATE, Faction, Pool
from ...model.position import Position
from ...model.tallies import SYNDICATE_RESOURCES, THRESHOLD

_DID = {"event": "the Event", "op": "an Operation only", "op+special": "an Operation with a Special Activity"}


def printed_words(space: Space) -> str:
    return f"Econ {space.econ}" if space.is_ec else f"{space.terrain}, Pop {space.pop}"


def space_words(position: Position, space: Space) -> str:
    """All that there is to say of a space, for a screen reader."""
    stack = position.spaces[space]
    state = [] if space.is_ec else [LEVELS[stack.support], control_words(position.control(space))]
    return f"{space} ({printed_words(space)}): " + ", ".join(state + (contents(stack) or ["empty"]))


def total_words(position: Position, faction: Faction) -> str:
    return f"{TOTAL_NAMES[faction]} {position.total(faction)}"


def goals(position: Position, faction: Faction) -> list[tuple[str, str]]:
    """Each part of a Faction's victory condition (7.2), and what it lacks of it, if anything."""

    def at_least(name: str, now: int, threshold: int) -> tuple[str, str]:
        return f"{name} {now} of {threshold + 1}", f"{threshold + 1 - now} short" * (now <= threshold)

    parts = [at_least(TOTAL_NAMES[faction], position.total(faction), THRESHOLD[faction])]
    if faction is GOVT:
        cities = [str(city) for city in CITIES if position.spaces[city].support != ACTIVE_SUPPORT]
        lacking = f"not in {' or '.join(cities)}" * bool(cities)
        parts.append(("Active Support in every City", lacking))
    if faction is SYNDICATE:
        parts.append(at_least("Resources", position.resources[faction], SYNDICATE_RESOURCES))
    return parts


def goal_words(position: Position, faction: Faction) -> list[str]:
    return [f"{goal}: {lack or 'met'}" for goal, lack in goals(position, faction)]


def margin_source(position: Position, faction: Faction) -> str:
    """The Syndicate's margin is the lower of two (7.3)."""
    if faction is not SYNDICATE:
        return ""
    by_casinos = position.margin(faction) == position.total(faction) - THRESHOLD[faction]
    return "from Casinos" if by_casinos else "from Resources"


def seat_words(position: Position, faction: Faction) -> str:
    return "player" if faction in position.players else "bot"


def eligibility(position: Position, faction: Faction) -> str:
    if faction is position.to_act:
        return "To act"
    if faction is position.first_eligible:
        return "Acted"
    if faction in position.passed:
        return "Passed"
    return "Ineligible" if faction in position.ineligible | position.ineligible_next else "Eligible"


def card_words(card: Card | None) -> str:
    if card is None:
        return "none"
    return card.label if card is Card.PROPAGANDA else f"{card.value} {card}"


def card_and_order(card: Card | None) -> str:
    return card_words(card) + (f" ({', '.join(map(str, card.order))})" if card and card.order else "")


def available_words(position: Position) -> str:
    return "Available: " + ", ".join(f"{pool} {position.available(pool)}" for pool in Pool)


def track_words(position: Position) -> list[str]:
    played = f"Propaganda played {position.propaganda_played}"
    return [f"US Alliance {position.us_alliance}", f"Aid {position.aid}", played]


def notes(position: Position) -> list[str]:
    """What is Available, and whatever else is in force."""
    lists = {
        "Capabilities": sorted(position.capabilities),
        "Momentum": sorted(position.momentum),
        "Ineligible through the next card": sorted(position.ineligible_next),
        "Eligible for the next card": sorted(position.eligible_next),
        "Rulings": [f"{name}={reading}" for name, reading in position.rulings],
    }
    lines = [f"{title}: {', '.join(map(str, things))}" for title, things in lists.items() if things]
    if position.first_eligible_did:
        who = position.first_eligible or "The 1st Eligible"
        lines.append(f"{who} took {_DID[position.first_eligible_did]}.")
    if position.previous_was_propaganda:
        lines.append("The previous card was Propaganda.")
    if position.game_over:
        lines.append("The game is over.")
    return [available_words(position), *lines]


def wrap_items(text: str, width: int, first: str = "", later: str = "") -> list[str]:
    """Break a list into lines at its commas, so that no count is parted from its piece."""
    items = (item.replace(" ", "\0") if len(item) < width - len(later) else item for item in text.split(", "))
    lines = textwrap.wrap(
        ", ".join(items),
        width,
        initial_indent=first,
        subsequent_indent=later,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [line.replace("\0", " ") for line in lines]
