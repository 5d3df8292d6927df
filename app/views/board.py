"""The board as plain text."""

import textwrap

from ...graph.spaces import SPACES
from ...model.changes import contents, control_words
from ...model.pieces import FACTIONS, LEVELS
from ...model.position import Position
from . import facts

_WIDTH = 80


def board_text(position: Position) -> str:
    """The whole position within 80 columns, fit to paste into a forum."""
    lines = []
    for title, card in ("Card", position.card), ("Next card", position.next_card):
        order = facts.order_words(card)
        lines.append(f"{title}: {facts.card_words(card)}" + (f" ({order})" if order else ""))
    lines += [facts.track_words(position), "", *_factions(position), ""]
    for space in SPACES:
        stack = position.spaces[space]
        heading = f"{space} ({facts.printed_words(space)})"
        if not space.is_ec:
            heading = f"{heading:<35} {LEVELS[stack.support]:<19} {control_words(position.control(space))}"
        lines += [heading, *_wrap(", ".join(contents(stack)), "    ")]
    lines.append("")
    for note in facts.notes(position):
        lines += _wrap(note, "")
    return "\n".join(lines) + "\n"


def _factions(position: Position) -> list[str]:
    row = "{:<19} {:<11} {:>9}  {:<22} {:>6}{}".format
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


def _wrap(text: str, indent: str) -> list[str]:
    return facts.wrap_items(text, _WIDTH, indent, "    ")


def example_text() -> str:
    """The standard set-up as a position file, ready to edit or to decide."""
    position = Position.standard()
    resources = ", ".join(f"{faction}: {position.resources[faction]}" for faction in FACTIONS)
    spaces = []
    for space in SPACES:
        stack = position.spaces[space]
        level = [] if space.is_ec else [LEVELS[stack.support]]
        spaces.append(f"  {space}: {', '.join(level + contents(stack)) or 'empty'}\n")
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
