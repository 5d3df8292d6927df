"""What the bots do in one box of a chart, with no Special Activity, in the brute forces' terms."""

from cubalibre.model.operations.selecting import begin
from cubalibre.model.pieces import GOVT
from cubalibre.model.redeploy import redeploy
from cubalibre.solver.deciding.seating import new_turn, prepared
from cubalibre.solver.flowchart.charts import CHARTS
from cubalibre.solver.search.explorer import Explorer


def bot_results(position, box, engine):
    """Every (board, Resources spent) that the Faction to act can end with."""
    faction, explorer = position.to_act, Explorer()
    turn = new_turn(prepared(position), explorer, engine)
    part = {"Civic Action": CHARTS[GOVT].win_support, "Redeploy": redeploy}.get(box)
    if not part:
        begin(turn, faction, box, halts=box != "Garrison")  # it is paid for once, and goes on (8.1)
        part = CHARTS[faction].boxes[box].steps
    ends = [turn.position() for _ in explorer.ends(turn, lambda: part(turn))]
    return {(end.spaces, position.resources[faction] - end.resources[faction]) for end in ends}
