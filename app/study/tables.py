"""A study's summary for people to read."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table

from ...model.actions import Action
from ...model.names import printable
from .intervals import Estimate
from .summary import Data, readings_text


def table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]], *, words: int = 1) -> Table:
    """The first `words` columns are set to the left, and the numbers after them to the right."""
    made = Table(box=box.SIMPLE_HEAD, title_justify="left", show_edge=False, pad_edge=False)
    made.title, made.title_style, made.min_width = f"\n{title}", "bold", len(title)
    for index, heading in enumerate(headings):
        made.add_column(heading, justify="left" if index < words else "right", overflow="fold")
    for row in rows:
        made.add_row(*map(str, row))
    return made


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def headline(data: Data) -> str:
    games = counted(data["games"], "short game" if data["short"] else "game")
    start = set_up(data["start"]["name"], data["rulings"])
    return f"{games} of seed {data['seed']}, {start}{seating(data['seats'])}"


def seating(seats: dict[str, str]) -> str:
    return f", seating {readings_text(seats)}" if seats else ""


def first_places(data: Data) -> str:
    """A lone player that comes first may have only a stalemate (8.9)."""
    return "First place" if "solo" in data else "Win"


def set_up(start: str, rulings: dict[str, str]) -> str:
    return f"from {start}" + (f", with {readings_text(rulings)}" if rulings else "")


def difference(base: Data, other: Data) -> str:
    """What sets a compared study apart from its base."""
    start, added = other["start"], other["start"]["changes"][len(base["start"]["changes"]) :]
    if added:
        return f"with {'; '.join(map(printable, added))}"
    if start == base["start"] and other["rulings"] != base["rulings"]:
        return f"with {readings_text(other['rulings'])}"
    return set_up(start["name"], other["rulings"])


def _ranged(estimate: Estimate, form: str) -> str:
    if estimate["value"] is None:
        return "-"
    return f"{estimate['value']:{form}} ({estimate['low']:{form}} to {estimate['high']:{form}})"


def _margin(estimate: Estimate) -> str:
    value, high = estimate["value"], estimate["high"]
    if value is None:
        return "-"
    return f"{value:+z.1f}" + ("" if high is None else f" ±{high - value:.1f}")


def _share(count: int, total: int) -> str:
    """Rare is not never."""
    if not count:
        return "-"
    return f"{count / total:.0%}" if count * 200 > total else "<1%"


def report(data: Data) -> Iterator[RenderableType]:
    """The details come first, so that the results are what stays on the screen."""
    if finished := data["games"] - data["errors"]:
        yield table(
            "Events played, as a share of the games in which a Faction had a turn on the card",
            ["Card", "Games", "Unshaded", "Shaded", "Most often by"],
            (_event_row(card, counts) for card, counts in data["events"].items() if counts["came_up"]),
        )
        yield _choices(data, "special_activities", "Special Activities")
        yield _choices(data, "actions", "Operations, Events and Passes")
        yield from _results(data, finished)
    yield (
        f"\n{headline(data)}: {counted(data['bot_turns'], 'bot turn')}, {counted(data['errors'], 'error')}. "
        f"{data['ended_at_check']:,} ended at a victory check."
    )
    for other in data["comparisons"]:
        yield from _comparison(data, other)


def _results(data: Data, finished: int) -> Iterator[Table]:
    rounds = [(f"Campaign {one['campaign']}", one["games"], one["margins"]) for one in data["campaigns"]]
    yield table(
        "Mean victory margins (± 95%), in the games that got that far",
        ["At the end of", "Games", *data["wins"]],
        (
            [name, f"{games:,}", *map(_margin, margins.values())]
            for name, games, margins in [*rounds, ("the game", finished, data["final_margins"])]
        ),
    )
    yield table(
        f"{first_places(data)}s",
        ["Faction", f"{first_places(data)}s", "Rate (95% interval)"],
        ([name, f"{wins:,}", _ranged(data["win_rates"][name], ".1%")] for name, wins in data["wins"].items()),
    )
    if "solo" in data:
        yield table(
            f"{' and '.join(data['seats'])} against the bots: a win needs a lead of 5 (8.9)",
            ["Result", "Games", "Rate (95% interval)"],
            (
                [end.title(), f"{n:,}", _ranged(data["solo_rates"][end], ".1%")]
                for end, n in data["solo"].items()
            ),
        )


def _choices(data: Data, key: str, title: str) -> Table:
    turns = {faction: sum(counts.values()) for faction, counts in data["actions"].items()}
    names = sorted(
        dict.fromkeys(name for counts in data[key].values() for name in counts),
        key=lambda name: name in (Action.EVENT, Action.PASS),
    )
    rows = (
        [name, *(_share(c[name], turns[faction]) if name in c else "" for faction, c in data[key].items())]
        for name in names
    )
    return table(f"{title}, as a share of each Faction's turns", ["", *turns], rows)


def _event_row(card: str, counts: Data) -> list[str]:
    games, most = counts["came_up"], max(counts["by"].values())
    sides = [_share(counts[side], games) if side in counts else "" for side in ("unshaded", "shaded")]
    players = ", ".join(faction for faction, count in counts["by"].items() if count == most > 0)
    return [card, f"{games:,}", *sides, players]


def _comparison(base: Data, other: Data) -> Iterator[RenderableType]:
    yield table(
        f"The same games {difference(base, other)}",
        ["Faction", f"{first_places(other)} rate", "Change (95% interval)", "Change in final margin"],
        (
            [
                name,
                "-" if rate["value"] is None else f"{rate['value']:.1%}",
                _ranged(other["win_rate_changes"][name], "+z.1%"),
                _margin(other["margin_changes"][name]),
            ]
            for name, rate in other["win_rates"].items()
        ),
    )
    if "solo" in base and "solo" in other:
        yield table(
            "The player's results in them",
            ["Result", "Games", "Change (95% interval)"],
            (
                [end.title(), f"{count:,}", _ranged(other["solo_changes"][end], "+z.1%")]
                for end, count in other["solo"].items()
            ),
        )
    yield (
        f"\nOf {counted(other['pairs'], 'pair')}, {other['games_changed']:,} went differently and "
        f"{other['winners_changed']:,} had another winner; {counted(other['errors'], 'error')}."
    )
