"""Victory checks, ranking and the solo result (6.1, 7.0, 8.9)."""

from dataclasses import dataclass
from typing import Literal

from .pieces import COUNTERPART, DR, FACTIONS, GOVT, M26, SYNDICATE, Faction
from .position import Position

_TIE_ORDER = (SYNDICATE, DR, M26, GOVT)
FULL_WIN = 5


def is_solo(position: Position) -> bool:
    return len(position.players) == (2 if position.paired else 1)


def held_with(position: Position, faction: Faction) -> tuple[Faction, ...]:
    """One person's two Factions pass a check only together, and both score the lower margin (1.5)."""
    return (faction, COUNTERPART[faction]) if faction in position.paired else (faction,)


def passing_check(position: Position) -> list[Faction]:
    """Who ends the game at a victory check. A lone player never does (8.9)."""
    barred = position.players if is_solo(position) else ()
    return [
        faction
        for faction in FACTIONS
        if faction not in barred and all(map(position.at_victory, held_with(position, faction)))
    ]


@dataclass(frozen=True)
class Result:
    """How a game ended. `solo` is the lone player's result, if there is a lone player."""

    ranking: tuple[Faction, ...]
    margins: dict[Faction, int]
    at_check: bool
    solo: Literal["loss", "stalemate", "win"] | None

    @property
    def winner(self) -> Faction:
        return self.ranking[0]

    def __str__(self) -> str:
        when = "at a victory check" if self.at_check else "after the last Propaganda"
        ranks = ", ".join(f"{faction} {self.margins[faction]:+}" for faction in self.ranking)
        solo = f" For the player that is a {self.solo}." if self.solo else ""
        return f"{self.winner} comes first {when}. Margins: {ranks}.{solo}"


def result(position: Position) -> Result | None:
    """The result of a finished game, or None while it goes on."""
    if not position.game_over:
        return None
    players, at_check = position.players, position.game_over == "check"
    margins = {faction: min(map(position.margin, held_with(position, faction))) for faction in FACTIONS}
    ranking = sorted(_TIE_ORDER, key=lambda faction: (-margins[faction], faction in players))
    if not is_solo(position):
        return Result(tuple(ranking), margins, at_check, None)
    best_bot = next(faction for faction in ranking if faction not in players)
    if at_check:
        # A bot that passes a check beats the lone player, whatever the margins (8.9).
        ranking.sort(key=lambda faction: faction is not best_bot)
    lead = 0 if at_check else margins[min(players)] - margins[best_bot]
    solo = "win" if lead >= FULL_WIN else "stalemate" if lead > 0 else "loss"
    return Result(tuple(ranking), margins, at_check, solo)
