"""One game in words: every card, turn, draw and change to the table."""

from collections.abc import Callable, Iterator

from ...model.actions import Action
from ...model.log import Act, Answer, Change, Heading, Relocation
from ...model.pieces import FACTIONS
from ...model.position import Position
from ...model.turn import Turn
from ...model.victory import result
from ...solver.deciding.decision import decision_of
from ...solver.simulation import GameRecord
from ...solver.simulation.game import Setup, play_game
from .starts import STANDARD
from .tables import seating, set_up


def told_game(
    setup: Setup, start: str, seats: dict[str, str], index: int, say: Callable[[str], object]
) -> GameRecord:
    """Play a game, and `say` each line of its account."""
    told = f", {set_up(start, dict(setup.start.rulings))}" if start != STANDARD or setup.start.rulings else ""
    say(f"Game {index} of seed {setup.seed}{told}{seating(seats)}")
    cards_told = len(setup.start.played_cards)

    def watch(turn: Turn) -> None:
        nonlocal cards_told
        start = turn.start
        for card in start.played_cards[cards_told:]:
            cards_told += 1
            say(f"\nCard {cards_told}: {card}. Nobody is Eligible.")
        if cards_told == len(start.played_cards):
            cards_told += 1
            say(f"\nCard {cards_told}: {_card_text(start)}")
        for line in _turn_lines(turn):
            say(line)
        if ending := result(turn.position()):
            say(f"\n{ending}")

    record = play_game(setup, index, watch)
    if record.error:
        say(f"\nThe game failed on {record.error}")
    return record


def _card_text(position: Position) -> str:
    text = f"{position.card} (next: {position.next_card})." if position.next_card else f"{position.card}."
    if not position.to_act or not position.card:
        return f"{text} Margins: {', '.join(f'{one} {position.margin(one):+}' for one in FACTIONS)}."
    eligible = [str(faction) for faction in position.card.order if faction not in position.ineligible]
    return f"{text} Eligible: {', '.join(eligible)}."


def _turn_lines(turn: Turn) -> Iterator[str]:
    decision = decision_of(turn, list)
    if turn.faction:
        yield f"  {decision}"
    outer = "    " if turn.faction else "  "
    indent, entries = outer, [e for e in turn.log or () if isinstance(e, Act | Answer | Change | Relocation)]
    # The heading of a Pass or an Event would only repeat the line above.
    repeats = decision.action in ("pass", "event")
    for index, entry in enumerate(entries):
        if isinstance(entry, Answer):
            # A draw goes with what it leads to.
            if isinstance(next((e for e in entries[index:] if not isinstance(e, Answer)), None), Act):
                indent = outer
            yield f"{indent}({'draw' if entry.question.kind == 'tie' else entry.question.kind}) {entry}"
        elif not isinstance(entry, Act):
            yield f"{indent}{entry}"
        elif repeats and entry.name in (Action.PASS, Heading.EVENT):
            repeats = False
        else:
            yield f"{outer}{entry}"
            indent = f"{outer}  "
