"""26July's March (8.7.3)."""

from ....graph.cuba import ADJACENT
from ....graph.spaces import ECS, SPACES, Space
from ....model.cards import Card
from ....model.operations.selecting import reach_bar
from ....model.pieces import GOVT, M26
from ....model.turn import Turn, stage
from ...steps.priorities import Priorities, Priority, each
from ...steps.records import Step
from ..insurgents.groups import Advance, march_in, spare
from ..insurgents.scouts import occupy

TO_ECS = Step("8.7.3", "March 1", "One Underground Guerrilla onto the most ECs that have none")
INTO_GOVT_SPACE = Priorities(
    Step(
        "8.7.3", "March 2", "Into one Govt-Controlled space, from all adjacent ECs and spaces at Opposition"
    ),
    then=(Priority("at Support", lambda turn, space: turn.spaces[space].support > 0),),
)
advance = Advance("8.7.3", "March 3")


def march(turn: Turn) -> None:
    steps = (_to_ecs, _into_govt_space)
    for step in reversed(steps) if Card.EL_CHE in turn.capabilities else steps:
        step(turn)
    advance(turn)


@stage
def _to_ecs(turn: Turn) -> None:
    occupy(turn, TO_ECS, [ec for ec in ECS if not turn.spaces[ec].m26_underground])


def origins(turn: Turn, space: Space) -> list[Space]:
    near = [origin for origin in ADJACENT[space] if origin.is_ec or turn.spaces[origin].support < 0]
    return [origin for origin in near if turn.spaces[origin].units(M26)]


def _destination_bar(turn: Turn, space: Space) -> str | None:
    if turn.control(space) is not GOVT:
        return "it is not Govt-Controlled (8.7.3)"
    if not any(spare(turn, origin) for origin in origins(turn, space)):
        return "no adjacent EC or space at Opposition has a Guerrilla free to go (8.7.3)"
    return reach_bar(turn, space)


def _into_govt_space(turn: Turn) -> None:
    def go(turn: Turn, space: Space) -> None:
        march_in(turn, INTO_GOVT_SPACE.step, origins(turn, space), space)

    each(turn, INTO_GOVT_SPACE, SPACES, _destination_bar, go, once=True)
