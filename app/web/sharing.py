"""Making and opening shared links. Nothing here is stored."""

from pydantic import ConfigDict

from ...model.errors import InputError
from ...solver.deciding.decision import answers_of
from ..files import from_data, to_data
from ..game.by_hand import with_board
from .draws import Drawn
from .entering import Typed
from .house import House
from .links import Shared, fragment_of, shared_in
from .models import Data, Sent
from .playing import Numbered


def make(shared: Shared, _: House) -> str:
    """The link's fragment. The page knows the address that goes before it."""
    return fragment_of(_checked(shared))


class Played(Numbered):
    why_not: str = ""


def of_entry(played: Played, house: House) -> str:
    """A bot's turn in a game. It holds how the dice and ties fell, and not the seed that they came from."""
    with house.game(played.name) as game:
        decision = game.decision(played.number)
    if not decision:
        raise InputError("today's bots would not have played this, so it cannot be shared")
    return fragment_of(
        Shared(
            position=to_data(decision.before),
            result=to_data(with_board(decision.before, decision.after)),
            choices=[one.label for one in answers_of(decision, "choice")],
            why_not=played.why_not,
            **Drawn.of(decision).model_dump(),
        )
    )


class Link(Sent):
    model_config = ConfigDict(str_max_length=None)  # `shared_in` words its own limit

    link: str


def read(given: Link, _: House) -> Data:
    shared = shared_in(given.link)
    try:
        return _checked(shared).model_dump()
    except InputError as error:
        raise InputError("this link cannot be opened, because of what it holds:", *error.faults) from None


def _checked(shared: Shared) -> Shared:
    """With its positions spelled out."""
    position = to_data(from_data(shared.position))
    if shared.turn is not None:
        Typed(position=position, changes=shared.turn).case()
    result = None if shared.result is None else to_data(from_data(shared.result, "result"))
    return shared.model_copy(update={"position": position, "result": result})
