"""The last turn of a game, whose result follows from the rules and not from the adviser's estimate."""

from cubalibre.app import Game, loads

# The Syndicate's 9 open Casinos give a margin of +2, and earn 18 in the last Round (6.2.3). The best bot
# is DR, at -3 at most after Expat Backing. So 14 Resources now give a full win (8.9), and 9 do not.
LAST_TURN = {
    "players": ["Syndicate"],
    "card": "El Che",
    "next_card": "Propaganda",
    "propaganda_played": 3,
    "ineligible": ["Govt", "26July", "DR"],
    "us_alliance": "Firm",
    "aid": 0,
    "resources": {"Govt": 0, "26July": 0, "DR": 0, "Syndicate": 14},
    "spaces": {
        **{name: {"open_casinos": 2} for name in ("Pinar del Río", "La Habana", "Matanzas", "Las Villas")},
        "Oriente": {"open_casinos": 1},
    },
}


def thrown_away(path=None):
    """The game, finished, in which the Syndicate spent 5 on a Casino that never opens."""
    game = Game.create(path, start=loads(LAST_TURN), seed=1)
    game.answer("construct oriente")
    while game.question:
        game.answer(0)
    return game
