"""An action as linear conditions leads to just the boards that the model lets a player reach.

Each board is at the edge of the rules that compare counts: one space just allows the action, and another
just fails to, or has one piece more than it can take.
"""

from functools import cache, partial

import pytest
from table import SEATS

from cubalibre.app import loads
from cubalibre.graph.spaces import SPACES
from cubalibre.model import Action
from cubalibre.model.operation import Operation
from cubalibre.model.pieces import FACTIONS
from cubalibre.model.player.operating import operate
from cubalibre.model.player.specials import PLANS, cash_out
from cubalibre.model.specials.declaring import SPECIALS
from cubalibre.model.trials import Defaults
from cubalibre.model.turn import Turn
from cubalibre.solver.engines import engine_named
from cubalibre.solver.engines.programme import Sum
from cubalibre.solver.referee.player_turn.draft import Draft
from cubalibre.solver.referee.player_turn.insurgents import terror_spaces
from cubalibre.solver.referee.player_turn.ledger import Ledger, cells_of
from cubalibre.solver.referee.player_turn.shapes import Shape, operation
from cubalibre.solver.referee.player_turn.specials import SPECIAL_PHASES
from cubalibre.solver.search.explorer import Explorer

OPERATIONS = [
    ("Govt Train", "Havana: 1 26July Base, 1 DR Base; Govt Resources: 2"),
    ("Govt Train", "Oriente: 1 Troop, 1 Police, 1 DR Base, 1 Terror; Govt Resources: 10"),
    ("Govt Train", "Oriente: 1 Troop, 1 Police, 2 DR"),
    ("Govt Garrison", "Cigar: 2 Police, 2 26July, 1 DR"),
    ("Govt Sweep", "Oriente: 3 Police, 2 26July, 1 DR; Matanzas: 3 Police, 2 26July, 2 DR"),
    ("Govt Assault", "Las Villas: 5 Troops, 1 Active DR, 2 DR Bases; Oriente: 1 Police, 1 Active DR"),
    ("Govt Assault", "Havana: 1 Troop, 2 Police, 1 DR, 1 Active DR, 1 DR Base, 2 Active 26July, 1 Casino"),
    ("26July Rally", "Oriente: 2 26July, 1 26July Base"),
    ("DR Rally", "Oriente: 2 DR, 1 DR Base, 1 Govt Base"),
    ("DR March", "Pinar: 3 DR; La Habana: Passive Support, 1 Police; Cigar: 2 Troops"),
    ("DR Attack", "Oriente: 2 DR, 1 Troop, 1 Govt Base, 1 Casino; Havana: 6 DR, 3 Police, 1 26July Base"),
    ("26July Terror", "Oriente: 2 26July; Cigar: 1 26July, Sabotage; Havana: 1 Active 26July"),
    ("Syndicate Construct", "Oriente: 1 Police, 2 Closed Casinos; Havana: 1 Casino; Matanzas: 1 Troop, 1 DR"),
]
SPECIAL_ACTIVITIES = [
    ("Govt Transport", "Havana: 4 Troops; Oriente: 1 Troop"),
    ("Govt Air Strike", "Oriente: 2 Active DR, 1 DR Base, 1 26July Base; Havana: 1 Active DR"),
    ("Govt Reprisal", "Havana: 2 Troops, 1 DR, Active Opposition; Oriente: 1 Troop, 1 DR"),
    ("26July Infiltrate", "Pinar: 1 26July, 1 Troop, 1 Police; La Habana: 2 Troops; Havana: 1 Police"),
    ("26July Kidnap", "Havana: 2 26July, 1 Police, 1 Casino; Cigar: 1 26July, 1 Police; momentum: Raul"),
    ("DR Subvert", "Oriente: 2 DR, 1 Troop, Active Support; Matanzas: 1 DR, 1 Casino"),
    ("DR Assassinate", "Havana: 2 DR, 1 Police, 1 Govt Base; Oriente: 1 DR, 1 Police"),
    ("Syndicate Profit", "Havana: 1 Casino, 1 Troop; Pinar: 1 Casino, 1 DR; Oriente: 1 Casino, 1 Police"),
    ("Syndicate Muscle", "Havana: 1 Casino; Oriente: 3 Police, 1 Troop"),
    ("Syndicate Bribe", "Oriente: 3 Police, 3 DR, 2 Govt Bases"),
]


def begun(what, board):
    faction, name = what.split(" ", 1)
    start = loads(board.replace("; ", "\n")).replace(players=FACTIONS, to_act=faction)
    return Turn(start, start.to_act, SEATS, Defaults()), Action(name)


def by_the_model(turn, plays):
    boards = set()
    for play in plays:
        trial = turn.fork(explorer := Explorer(all_choices=True))
        for _ in explorer.ends(trial, partial(play, trial)):
            boards.add((*(n for stack in trial.spaces for n in cells_of(stack)), *trial.resources, trial.aid))
    return boards


def by_the_ledger(ledger):
    cells, boards = [*(n for row in ledger.cells for n in row), *ledger.resources, ledger.aid], set()
    is_above = cache(lambda index, value: ledger.some(cells[index] - value))
    ledger.prices.clear()
    while read := ledger.solve(engine_named("hybrid")):
        boards.add(board := tuple(map(read, cells)))
        unknown = [(index, value) for index, value in enumerate(board) if isinstance(cells[index], Sum)]
        ledger.need(sum(is_above(i, value) + ~is_above(i, value - 1) for i, value in unknown) >= 1)
    return boards


@pytest.mark.parametrize(("what", "board"), OPERATIONS)
def test_a_limited_operation(what, board):
    turn, name = begun(what, board)
    manned = frozenset(space for space in SPACES if turn.spaces[space].crowd)
    turn.op, ledger = Operation(turn.faction, name, most=1, only=manned), Ledger(turn, turn.faction)
    (draft := operation(ledger, turn.op, Shape(name), lambda: None)).close()
    ledger.need(sum(on for space, on in draft.chosen.items() if space not in manned) == 0)
    assert by_the_ledger(ledger) == by_the_model(turn, [partial(operate, extras=False)])


@pytest.mark.parametrize(("what", "board"), SPECIAL_ACTIVITIES)
def test_a_special_activity(what, board):
    turn, name = begun(what, board)
    turn.op, ledger = Operation(turn.faction, SPECIALS[turn.faction][name][0]), Ledger(turn, turn.faction)
    SPECIAL_PHASES[name](draft := Draft(ledger, turn.op._replace(most=1)))
    ledger.need(sum(draft.ways) == 1)
    ledger.commit()
    if draft.with_terror:  # which a player's plan includes
        terror_spaces(draft)
        ledger.commit()
        draft.close()
    sales = [partial(cash_out, check=lambda _: True)] * (name is Action.PROFIT)
    assert by_the_ledger(ledger) == by_the_model(turn, [*(plan.do for plan in PLANS[name](turn)), *sales])
