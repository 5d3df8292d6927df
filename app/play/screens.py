"""What the terminal shows of a game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from ...model.actions import Action
from ...model.cards import Card
from ...model.events import summary
from ...model.position import Position
from ...model.sequence import allowance
from ..game import Entry, Preview
from ..game.by_hand import WORDS
from ..game.preview_words import preview_data
from ..game.table import Section
from ..game.touching import Subject, changes_to
from ..views import facts
from ..views.decision import ON_THE_TABLE, account_view, table_view
from ..views.lines import Line, faction_style, section


def banner(position: Position) -> RenderableType:
    """What to do to the deck and the cylinders as a card comes up."""
    out = map(str, sorted(position.ineligible | position.ineligible_next))
    return Group(
        Text(),
        Rule(Text(f"Card: {facts.card_and_order(position.card)}", "bold"), align="left", characters="="),
        Line(f"Next card: {facts.card_and_order(position.next_card)}", 0),
        Line(f"Ineligible: {', '.join(out) or 'nobody'}", 0),
    )


def _texts(card: Card | None) -> list[str]:
    if not card or card is Card.PROPAGANDA:
        return []
    return [
        f"{side.capitalize() if len(card.sides) > 1 else Action.EVENT}: {summary(card, side)}"
        for side in card.sides
    ]


def cards(position: Position) -> RenderableType:
    played = ", ".join(map(str, position.played_cards)) or "none"
    lines = []
    for title, card in ("Card", position.card), ("Next card", position.next_card):
        lines.append(Line(f"{title}: {facts.card_and_order(card)}", 0, "bold"))
        lines += [Line(text, 2) for text in _texts(card)]
    lasting = [
        f"{card}. {summary(card, card.capability or 'shaded')}"
        for card in sorted(position.capabilities | position.momentum)
    ]
    return Group(*lines, *section("In effect", lasting, first=True), Line(f"Played: {played}", 0))


def turn_heading(position: Position) -> RenderableType:
    """Where a player stands as its turn begins."""
    faction, did = position.to_act, position.first_eligible_did
    place = f"2nd Eligible, after {WORDS[did]}" if did else "1st Eligible"
    heading = Line(f"{faction} is {place}.", 0, f"bold {faction_style(faction)}")
    allowed = allowance(position)
    texts = _texts(position.card) if allowed.event else []
    if allowed.limited and did in (None, "event"):
        texts.append("This is the last Event card, so a player's Operations are Limited (2.3.9).")
    return Group(heading, *(Line(text, 2, "dim") for text in texts))


def entry_view(entry: Entry, *, with_table: bool = True) -> RenderableType:
    """In a game, the table's lines come in the one list instead."""
    over = [Line(f"{line}.", 0, "bold") for line in entry.passed_over]
    if not (account := entry.account):
        return Group(Line(entry.summary, 0, "bold"), *(table_view(entry.table) if with_table else ()), *over)
    view = account_view(account, with_table=with_table)
    return Group(view, *section("Eligibility", _eligibility_by_event(entry)), *over)


def list_view(sections: Sequence[Section], told: str) -> RenderableType:
    """What the table lacks, numbered for `tick`. `told` is the title of a turn just printed."""
    parts: list[RenderableType] = []
    for number, one in enumerate(sections):
        title = ON_THE_TABLE if not number and one.title == told else one.title
        lines = [
            Line(f"{line.number:>2}. {line.text}{' (done)' * line.done}", 1, "dim" if line.done else "cyan")
            for line in one.lines
        ]
        parts += section(title, [*(Line(note, 2, "dim") for note in one.notes), *lines], first=True)
    return Group(Text(), *parts)


def _eligibility_by_event(entry: Entry) -> Iterator[str]:
    for faction in sorted(entry.after.ineligible_next - entry.before.ineligible_next):
        yield f"{faction} is Ineligible through the next card"
    for faction in sorted(entry.after.eligible_next - entry.before.eligible_next):
        yield f"{faction} stays Eligible"


def history_view(entries: Sequence[Entry], about: Subject | None = None) -> RenderableType:
    lines, heading = [], None
    for entry in entries:
        if entry.kind == "turn" and heading != (heading := (entry.card, len(entry.before.played_cards))):
            lines.append(Line(f"Card: {facts.card_words(entry.card)}", 0, "bold"))
        marks = " (entered by hand)" * entry.by_hand + " (undone)" * entry.undone
        lines.append(Line(f"{entry.number:>3}  {entry.summary}{marks}", 2, "dim" * entry.undone))
        if about is None:
            lines += [Line(line, 0, "dim" if entry.undone else "bold") for line in entry.passed_over]
        else:
            lines += [Line(line, 9, "cyan") for line in changes_to(about, entry)]
    return Group(*lines)


def preview_view(previews: Sequence[Preview]) -> RenderableType:
    parts: list[RenderableType] = []
    seen: list[object] = []
    for preview in map(preview_data, previews):
        parts += section(preview["title"], _preview_lines(preview, seen), first=not parts)
    return Group(*parts, Text(), Line("No face-down card is used, nor any die or tie to come.", 0, "dim"))


def _preview_lines(preview: Mapping[str, Any], seen: list[object]) -> Iterator[Line]:
    """Only the first reply is told move by move, and no play twice."""
    yield from (Line(note, 2, "dim") for note in preview["notes"])
    for number, reply in enumerate(preview["replies"]):
        yield Line(f"{reply['title']}:", 2)
        for play in reply["plays"]:
            yield Line(play["title"], 4, faction_style(play["faction"]))
            told = [] if number else ["As above."] if play in seen else [play["ways"], *play["lines"]]
            seen += [play] * (not number)
            yield from (Line(line, 6, "dim") for line in told if line)
        yield from (Line(note, 4, "yellow") for note in reply["notes"])
