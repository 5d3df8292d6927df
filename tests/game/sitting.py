"""Games set up for a test."""

from cubalibre.app import Game
from cubalibre.model import Position


class Kept:
    """A storage that is no file, as a browser's is."""

    name, data = "my game", None

    def read(self):
        return self.data

    def swap(self, old, new):
        if self.data in (None, old):
            self.data = new
        return self.data is new


def on_card(card="El Che", next_card="Coup", **changes):
    """The set-up with two cards on show. El Che's order is 26July, Govt, DR, Syndicate."""
    return Position.standard().replace(card=card, next_card=next_card, **changes)


def solo(path=None, start=None, **options):
    """26July is the player, and by default is about to act."""
    return Game.create(path, start=start or on_card(), **{"players": ["26July"], "seed": 1} | options)


def answer(game, *labels):
    return [game.answer(label) for label in labels][-1]


def play_on(game, answers):
    for _ in range(answers):
        game.answer(0)


def left(game):
    """The lines that are still to do on the table."""
    return [line.text for section in game.to_do for line in section.lines if not line.done]
