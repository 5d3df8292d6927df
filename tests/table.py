"""Turns with players in every seat, answered by a script or at random."""

import pytest

from cubalibre.graph import Space
from cubalibre.model import IllegalMove, Position
from cubalibre.model.operations.selecting import begin
from cubalibre.model.pieces import FACTIONS
from cubalibre.model.player.seat import PlayerSeat
from cubalibre.model.questions import Answerer
from cubalibre.model.sequence import play
from cubalibre.model.turn import Turn

SEATS = [PlayerSeat(faction) for faction in FACTIONS]
PINAR, CIGAR, LA_HABANA, HAVANA, MATANZAS, VILLAS, FACTORY, _, _, ORIENTE, _, SIERRA, SANTIAGO = Space


class Script(Answerer):
    """Answers by label, dice included, and then takes every first option. `asked` keeps the questions."""

    def __init__(self, *labels):
        self.labels = [str(label) for label in labels]
        self.asked = []

    def answer(self, turn, question):
        self.asked.append(question)
        assert len(self.asked) < 200, "the first options go round in circles"
        if not self.labels:
            return 0
        label = self.labels.pop(0)
        assert label in question.labels, f"{question.prompt} offers {question.labels}, not {label}"
        return question.labels.index(label)


class Dabbler(Answerer):
    """Answers at random, never taking a label that starts with one of `shuns` if it can help it."""

    def __init__(self, rng, shuns=(), patience=80):
        self.rng, self.shuns, self.patience = rng, shuns, patience
        self.said = []

    def answer(self, turn, question):
        labels = question.labels
        assert labels, f"{question.prompt} has no option"
        assert len(set(labels)) == len(labels), f"{question.prompt} repeats a label: {labels}"
        assert len(self.said) < self.patience + 100, (
            f"the first options go round in circles: {self.said[-9:]}"
        )
        liked = [index for index, label in enumerate(labels) if not label.startswith(self.shuns)]
        taken = self.rng.choice(liked) if liked and len(self.said) < self.patience else 0
        self.said.append(labels[taken])
        return taken


def board(spaces=None, **fields):
    """An otherwise empty map, with a player in every seat unless `players` is given."""
    return Position().replace(**{"players": FACTIONS, "spaces": spaces or {}, **fields})


def turn_on(position, *labels):
    return Turn(position, position.to_act, SEATS, Script(*labels), log=[])


def played(position, *labels):
    """The turn that is due, played by a script that must be used up."""
    turn = turn_on(position, *labels)
    play(turn)
    assert not turn.answerer.labels, f"never asked for {turn.answerer.labels}"
    return turn


def offered(position, *labels):
    """The options of the question that follows some answers."""
    return played(position, *labels).answerer.asked[len(labels)].labels


def dabbled(position, answerer):
    turn = Turn(position, position.to_act, SEATS, answerer)
    play(turn)
    return turn


def under_way(what, spaces=None, *labels, limits=None, **fields):
    """A turn with an Operation begun, such as "Govt Train"."""
    faction, name = what.split()
    turn = turn_on(board(spaces, to_act=faction, **fields), *labels)
    begin(turn, turn.faction, name, **(limits or {}))
    return turn


def refused(why, action, *args):
    with pytest.raises(IllegalMove, match=why):
        action(*args)
