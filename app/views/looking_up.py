"""A card or a chart in words, for the terminal and the page alike."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from ...model.actions import Action

Data = dict[str, Any]

_HOW_TO_READ = (
    "These are the steps that the bot runs, under the default readings of the rulings. Each priority only "
    "settles what those above it leave tied, and what is tied at the end is drawn (8.2)."
)
_LISTS = {"first_of": "First of", "then": "Then by", "within": "Within the space (8.1.2)"}


class Row(NamedTuple):
    """`lead` is set in bold. That of a step is its name and rule, as an explanation gives them."""

    depth: int
    lead: str
    text: str = ""
    kind: Literal["heading", "line"] = "line"


def _heading(text: str) -> Row:
    return Row(0, text, "", "heading")


def _numbered(depth: int, title: str, names: Sequence[str]) -> Iterator[Row]:
    if len(names) == 1:
        yield Row(depth, "", f"{title}: {names[0]}")
    elif names:
        yield Row(depth, "", f"{title}:")
        yield from (Row(depth + 1, "", f"{number}. {name}") for number, name in enumerate(names, 1))


def _provided(text: str, data: Data) -> str:
    return f"{text} ({data['proviso']})" if data["proviso"] else text


def _named(step: Data) -> Row:
    return Row(1, f"{step['name']} ({step['rule']})", _provided(step["text"], step))


def _steps(steps: Sequence[Data]) -> Iterator[Row]:
    for step in steps:
        yield _named(step)
        for key, title in _LISTS.items():
            yield from _numbered(2, "By" if key == "then" and not step["first_of"] else title, step[key])
        aims = [_provided(one["name"], one) for one in step["objectives"]]
        yield from _numbered(2, "The best plan by", aims)


def _either(reasons: Sequence[str]) -> str:
    return "; or if ".join(reasons)


def _instruction(depth: int, data: Data) -> Iterator[Row]:
    if data["not_if"]:
        yield Row(depth, "", f"Not if {_either(data['not_if'])}.")
    for choice in dict.fromkeys(aim["choice"] for aim in data["aims"]):
        names = [aim["name"] for aim in data["aims"] if aim["choice"] == choice]
        yield from _numbered(depth, f"Chooses {choice}" if choice else "Prefers", names)
    if data["aims"]:
        yield Row(
            depth, "", "Then at random." if data["then_random"] else "Then by the general order (8.4.4)."
        )
    for action in data["free_actions"]:
        yield Row(depth, "", f"Its free {action['name']} takes {action['prefers']}, if it can.")


def _plays(side: str | None, one_text: bool) -> str:
    return "Never plays it." if not side else "Plays it." if one_text else f"Plays it {side}."


def chart_rows(chart: Data) -> Iterator[Row]:
    yield _heading(f"The {chart['faction']} bot ({chart['rule']})")
    yield from (Row(1, "", text) for text in (_HOW_TO_READ, *chart["limits"]))
    yield _heading("Diamonds, in order")
    for diamond in chart["diamonds"]:
        yield _named(diamond)
        yield Row(2, "", f"Yes: {diamond['yes'] or 'go on'}. No: {diamond['no'] or 'go on'}.")
    for box in chart["operations"]:
        yield _heading(f"{box['name']} ({box['rule']})")
        lead = "Special Activity, first:" if box["special_first"] else "Special Activity:"
        special = Row(1, lead, ", else ".join(box["special_activities"]))
        yield from (
            [special, *_steps(box["steps"])] if box["special_first"] else [*_steps(box["steps"]), special]
        )
        untried = ", or Pass if that has been tried" * (box["if_none"] != Action.PASS)
        yield Row(1, "If none:", f"{box['if_none']}{untried}")
    yield _heading("Special Activities")
    for special in chart["special_activities"]:
        yield from _steps(special["steps"])
    yield _heading("Propaganda Round")
    yield from _steps(chart["propaganda"])
    events = chart["events"]
    yield _heading("Events (8.1, 8.4)")
    yield Row(1, "Any card:", f"{_plays(events['side'], False)} Not if {_either(events['not_if'])}.")
    yield Row(1, "Never:", ", ".join(one["card"] for one in events["instructions"] if not one["side"]))
    for one in events["instructions"]:
        if one["side"]:
            yield Row(1, f"{one['card']}:", _plays(one["side"], one["one_text"]))
            yield from _instruction(2, one)


def card_rows(card: Data) -> Iterator[Row]:
    if not card["order"]:
        yield _heading(card["name"])
        yield Row(
            1,
            "",
            "No Faction has a turn: a Propaganda Round is played (6.0). Each bot's part is on its chart.",
        )
        return
    one_text = len(card["sides"]) == 1
    yield _heading(f"#{card['number']} {card['name']}")
    yield Row(1, "Order:", ", ".join(card["order"]))
    for side, text in card["sides"].items():
        yield Row(1, "Event:" if one_text else f"{side.title()}:", text)
    yield _heading("The bots, when the Event is open to them")
    for bot in card["bots"]:
        yield Row(1, f"{bot['faction']}:", _plays(bot["side"], one_text))
        yield from _instruction(2, bot)
