"""Setting up a new game by prompts."""

from typing import Any

from ...model.errors import InputError
from ...model.language import read_factions
from ...model.pieces import COUNTERPART, FACTIONS, Faction
from .terminal import Terminal


def ask_players(terminal: Terminal) -> frozenset[Faction]:
    labels = [*map(str, FACTIONS), "none", "all"]
    terminal.say(f"Which Factions do people play? ({', '.join(labels)}; several with commas)", "bold")
    while True:
        try:
            return frozenset(read_factions(terminal.read("[26July] > ", labels) or "26July"))
        except InputError as error:
            terminal.complain(error)


def ask_options(terminal: Terminal) -> dict[str, Any]:
    """Arguments for `Game.create`."""

    def ask(prompt: str, no: str, yes: str) -> bool:
        return bool(terminal.choose(prompt, [no, yes], 0))

    players = ask_players(terminal)
    options: dict[str, Any] = {"players": players, "paired": set()}
    for first in sorted(players):
        second = COUNTERPART[first]
        if first < second and second in players:
            is_one = ask(f"Who holds {first} and {second}?", "Two players", "One player, for both")
            options["paired"] |= {first, second} if is_one else set()
    options["real_deck"] = ask("Which deck?", "Program's deck", "Real deck: I name each card")
    options["real_dice"] = ask("Which dice?", "Program's dice", "Real dice: I type each roll")
    options["real_ties"] = ask("Who settles the bots' ties?", "Program", "Me: I roll or pick")
    if ask("Any optional rules?", "No", "Yes: short game, Sudden Propaganda or variable deployment"):
        if not options["real_deck"]:
            options["short"] = ask("Short game, with 8 Events left out?", "No", "Yes")
        options["sudden_propaganda"] = ask("Sudden Propaganda?", "No", "Yes")
        options["variable_deployment"] = bool(players) and ask("Variable deployment?", "No", "Yes")
    return options
