"""Why a chart leads to its action, in one line."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...model.actions import Action
from ...model.log import Act, Heading
from ..flowchart.bot import FORCED, RESOURCES
from ..flowchart.chart import arrow
from ..flowchart.charts import CHARTS
from ..flowchart.pact import PACT
from ..steps.records import Diamond, Note

if TYPE_CHECKING:
    from .decision import Decision


def grounds(decision: "Decision") -> str:
    log, faction = decision._log, decision.faction
    if faction is None:
        first = next((entry for entry in log if isinstance(entry, Act)), None)
        if first and first.name is not Heading.RESOURCES:
            return f"A Propaganda card is up. {first}."
        return "A Propaganda card is up, so its Round is played (6.0)."
    diamonds = [entry for entry in log if isinstance(entry, Diamond) and entry.step != PACT]
    noted = [entry.step for entry in log if isinstance(entry, Note)]
    if faction in decision.before.players or not (diamonds or FORCED in noted):
        return ""
    if decision.action == "event":
        return f"{faction} plays the Event: it has an effect, and the chart allows it (8.1)."
    action = decision.operation or decision.special_activity
    does = "Passes" if decision.action == "pass" else f"takes {action or 'nothing'}"
    if purse := next((one for one in diamonds if one.step == RESOURCES and not one.answer), None):
        return f"{faction} {does}: {purse.cause} (8.1)."
    chart = CHARTS[faction]
    arrows = {arrow(chart, name): name for name in chart.boxes}
    idle = [arrows[step] for step in noted if step in arrows]
    tests = [one for one in diamonds if one.step.about not in ((Action.EVENT,), (Action.PASS,))]
    passed = tests[-1] if tests and tests[-1].answer else None
    rule = chart.boxes[idle[-1]].rule if idle else passed.step.rule if passed else chart.rule
    if FORCED in noted:
        cause = f"you asked for {idle[0] if idle else 'it'}"
    elif passed:
        cause = f"with {card}, {passed.cause}" if (card := passed.step.momentum) else passed.cause
    elif idle:
        cause = f"the chart leads to {idle[0]}"
    else:
        cause = f"nothing calls for {_joined([name for one in tests for name in one.step.about], 'or')}"
    but = f", but {_joined(idle, 'and')} achieve{'s' * (len(idle) == 1)} nothing" if idle else ""
    return f"{faction} {does}: {cause}{but} ({rule})."


def _joined(names: Sequence[Action], joint: str) -> str:
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]])) or "another"
