"""The board as plain text."""

import textwrap
import unicodedata
from collections.abc import Iterable

from ...graph.spaces import SPACES
from ...model.changes import contents, control_words
from ...model.pieces import FACTIONS, LEVELS, Pool
from ...model.position import Position
from . import facts

_WIDTH = 80
_NAMES = 35  # the column in which what a space holds begins


def board_text(position: Position) -> str:
    """The whole position within 80 columns, fit to paste into a forum. It reads back as a position file."""
    lines = [line for title, value in _keys(position).items() for line in _wrap(f"{title}: {value}", "")]
    lines.append("")
    for space in SPACES:
        stack = position.spaces[space]
        heading, held = f"{space} ({facts.printed_words(space)}):".ljust(_NAMES), ", ".join(contents(stack))
        if space.is_ec:
            lines += _wrap(held or "empty", heading)
        else:
            state = f"{LEVELS[stack.support]}, {control_words(position.control(space))}"
            lines += [heading + state + "," * bool(held), *_wrap(held, "    ")]
    # What follows from the board is a comment, so that it can't go stale in an edited copy.
    remarks = _standings(position) + _goals(position) + _wrap(facts.available_words(position), "", _WIDTH - 2)
    return "\n".join([*lines, "", *(f"# {remark}" for remark in remarks)]) + "\n"


def _keys(position: Position) -> dict[str, object]:
    def listed(things: Iterable[object]) -> str:
        return ", ".join(map(str, things))

    keys = {
        "Card": facts.card_and_order(position.card),
        "Next card": facts.card_and_order(position.next_card),
        "Players": listed(sorted(position.players)) or "none",
        "Paired": listed(sorted(position.paired)),
        "To act": position.to_act,
        "1st Eligible": position.first_eligible,
        "1st Eligible did": position.first_eligible_did,
        "Passed": listed(sorted(position.passed)),
        "Ineligible": listed(sorted(position.ineligible)),
        "Ineligible next": listed(sorted(position.ineligible_next)),
        "Eligible next": listed(sorted(position.eligible_next)),
        "Resources": listed(f"{faction} {position.resources[faction]}" for faction in FACTIONS),
        "Aid": str(position.aid),
        "US Alliance": position.us_alliance,
        "Capabilities": listed(sorted(position.capabilities)),
        "Momentum": listed(sorted(position.momentum)),
        "Available": listed(f"{p} {position.available(p)}" for p in Pool if position.out_of_reach[p]),
        "Played cards": listed(position.played_cards),
        "Propaganda played": str(position.propaganda_played),
        "Previous was Propaganda": "yes" * position.previous_was_propaganda,
        "Sudden Propaganda": "yes" * position.sudden_propaganda,
        "Rulings": listed(f"{name}={reading}" for name, reading in position.rulings),
        "Game over": position.game_over,
    }
    return {title: value for title, value in keys.items() if value}


def _standings(position: Position) -> list[str]:
    row = "{:<18} {:<11} {:>9}  {:<21} {:>6}{}".format
    return [row("Faction", "Eligibility", "Resources", "Victory total", "Margin", "")] + [
        row(
            f"{faction} ({facts.seat_words(position, faction)})",
            facts.eligibility(position, faction),
            position.resources[faction],
            facts.total_words(position, faction),
            f"{position.margin(faction):+}",
            " victory" if position.at_victory(faction) else "",
        )
        for faction in FACTIONS
    ]


def _goals(position: Position) -> list[str]:
    lines = []
    for faction in FACTIONS:
        source = facts.margin_source(position, faction)
        words = [*facts.goal_words(position, faction), *([f"its margin is {source}"] if source else [])]
        lines += textwrap.wrap(f"{faction} to win. {'; '.join(words)}", _WIDTH - 2, subsequent_indent="    ")
    return lines


def _wrap(text: str, indent: str, width: int = _WIDTH) -> list[str]:
    return facts.wrap_items(text, width, indent, "    ")


def example_text() -> str:
    """The standard set-up as a position file, ready to edit or to decide.

    It is ASCII, since a Windows shell that redirects it to a file garbles accents.
    """
    position = Position.standard()
    resources = ", ".join(f"{faction}: {position.resources[faction]}" for faction in FACTIONS)
    spaces = []
    for space in SPACES:
        stack = position.spaces[space]
        level = [] if space.is_ec else [LEVELS[stack.support]]
        name = unicodedata.normalize("NFKD", space.label).encode("ascii", "ignore").decode()
        spaces.append(f"  {name}: {', '.join(level + contents(stack)) or 'empty'}\n")
    return textwrap.dedent(f"""\
        # The standard set-up of Cuba Libre. Edit it to match your table, then run
        #     cubalibre decide THIS_FILE
        players: [26July]           # Factions run by people; [] for none
        to_act: Govt                # Govt, 26July, DR or Syndicate; remove it for Propaganda
        # card: Armored Cars        # name or number; left out, the Event is not on offer
        # next_card: Propaganda
        # first_eligible_did: op    # event, op or op+special; left out, to_act is 1st Eligible
        propaganda_played: 0        # before this card
        us_alliance: {position.us_alliance:<14} # Firm, Reluctant or Embargoed
        aid: {position.aid}
        capabilities: []            # such as [El Che, Morgan]
        momentum: []                # such as [S.I.M.]
        resources: {{{resources}}}

        # A space left out is empty and Neutral. Guerrillas are Underground and Casinos open
        # unless you say otherwise. You can also write, for example:
        #     1 Active DR, 1 Govt Base, 1 Closed Casino, 2 Terror, Sabotage, 1 Cash on Syndicate
        spaces:
        """) + "".join(spaces)
