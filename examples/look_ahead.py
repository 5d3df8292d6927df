"""A player that looks one move ahead, as 26July against three bots."""

import random

from cubalibre.model import Faction, Move, Verb
from cubalibre.solver import GameState

ME = Faction.M26
rng = random.Random(1)


def worth(state: GameState, move: Move) -> float:
    """The board after a move, on a copy that can't peek at the deck or the dice."""
    trial = state.redealt(seed=rng.getrandbits(32))
    trial.apply(move)
    board = trial.position
    pieces = sum(stack.pieces(ME) for stack in board.spaces)
    return 3 * board.margin(ME) + pieces + board.resources[ME] / 10 + rng.random() / 100


def main() -> None:
    state = GameState.new(players=[ME], seed=1)
    while state.result is None:
        moves = [move for move in state.legal_moves() if move.verb is not Verb.OTHER]  # no gifts
        state.apply(max(moves, key=lambda move: worth(state, move)))
    print(state.result)


if __name__ == "__main__":
    main()
