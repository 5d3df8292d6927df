"""The table of the page's requests. It needs no server, so a browser's worker can run it too."""

import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pydantic import ValidationError

from ...model.errors import InputError
from ..game import Game, GameChanged
from . import (
    advising,
    amending,
    asking,
    boards,
    catalogue,
    entering,
    explaining,
    looking_up,
    playing,
    saves,
    sharing,
    stepping,
)
from .game_state import state_of
from .house import House, NoSuchGame, Shelf
from .links import Shared
from .models import Sent

MAX_BODY = 2 << 20  # room for the largest position file in base64
MAX_VALUES = 10_000  # a crowded board and the one before it have under 1,000
MAX_FAULTS = 100
MAX_FAULT_LETTERS = 1000
TOO_BIG = "That is too big to send: a file may be 1 MB at most."


def _in_game(handler: Callable[[Any, Game], object], sent: playing.Named, house: House) -> object:
    with house.game(sent.name) as game:
        reply = handler(sent, game)
        return state_of(sent.name, game) if reply is None else reply


# These handlers are given the game that the request names. If one has no reply, the game's state is sent.
_IN_GAME: dict[str, tuple[type[playing.Named], Callable[[Any, Game], object]]] = {
    "game/state": (playing.Named, lambda _, game: None),
    "game/answer": (playing.Answer, playing.answer),
    "game/step": (playing.Step, playing.step),
    "game/tick": (playing.Tick, playing.tick),
    "game/draft": (playing.Drafted, playing.draft),
    "game/adjust": (playing.Adjustment, playing.adjust),
    "game/check": (playing.ByHand, playing.check),
    "game/enter": (playing.Entered, playing.enter),
    "game/retry": (amending.Retried, amending.retry),
    "game/recheck": (amending.Reentered, amending.recheck),
    "game/amend": (amending.Amended, amending.amend),
    "game/history": (playing.About, playing.history),
    "game/entry": (playing.Numbered, playing.entry),
    "game/why-not": (playing.Wished, playing.why_not),
    "game/wishes": (playing.Tapped, playing.wishes),
    "game/preview": (playing.Named, playing.preview),
    "game/follow": (advising.Followed, advising.play_hint),
    "game/export": (playing.Export, playing.export),
}
# Each request's name, what it sends, and its handler.
HANDLERS: dict[str, tuple[type[Sent], Callable[[Any, House], object]]] = {
    "catalogue": (Sent, catalogue.catalogue),
    "board": (boards.Drawing, boards.board),
    "picture": (boards.Drawing, boards.picture),
    "read": (boards.File, boards.read),
    "change": (entering.Changed, entering.change),
    "write": (boards.Written, boards.write),
    "decide": (asking.Kept, asking.decide),
    "odds": (asking.Asked, asking.chances),
    "why-not": (asking.Wished, asking.why_not),
    "wishes": (asking.Tapped, asking.wishes),
    "explain": (asking.Asked, explaining.explain),
    "proof": (asking.Asked, explaining.proof),
    "readings": (asking.Asked, asking.readings),
    "verify": (entering.Typed, asking.verify),
    "verify/explain": (entering.Typed, explaining.explain),
    "verify/proof": (entering.Typed, explaining.proof),
    "turn": (stepping.Stepped, stepping.turn),
    "turn/explain": (stepping.Stepped, explaining.explain),
    "turn/proof": (stepping.Stepped, explaining.proof),
    "hint": (advising.Hinted, advising.hint),
    "review": (boards.File, advising.review_file),
    "review/try": (advising.Tried, advising.try_again),
    "link/make": (Shared, sharing.make),
    "link/read": (sharing.Link, sharing.read),
    "card": (looking_up.Name, looking_up.card),
    "chart": (looking_up.Name, looking_up.chart),
    "games": (Sent, lambda _, house: house.names()),
    "games/deleted": (Sent, lambda _, house: house.deleted()),
    "game/rename": (playing.Renamed, lambda sent, house: house.rename(sent.name, sent.to)),
    "game/delete": (playing.Named, lambda sent, house: house.delete(sent.name)),
    "game/restore": (playing.Named, lambda sent, house: house.restore(sent.name)),
    "game/upload": (boards.File, saves.upload),
    "game/download": (playing.Named, saves.download),
    "game/new": (playing.NewGame, playing.create),
    "game/explain": (playing.Numbered, explaining.explain),
    "game/proof": (playing.Numbered, explaining.proof),
    "game/link": (sharing.Played, sharing.of_entry),
    "game/hint": (advising.HintedInGame, advising.hint),
    "game/review": (playing.Named, advising.review_game),
    **{name: (shape, partial(_in_game, handler)) for name, (shape, handler) in _IN_GAME.items()},
}


class Reply(NamedTuple):
    """An HTTP status, and JSON. That is ASCII, since a fault may quote half of a surrogate pair."""

    status: int
    text: str


def most_bytes(request: str) -> int:
    return saves.MAX_BODY if request == "game/upload" else MAX_BODY


def refusal(status: int, faults: Sequence[str]) -> Reply:
    told = [fault[:MAX_FAULT_LETTERS] for fault in faults[:MAX_FAULTS]]
    more = ["There are more faults than these."] if len(faults) > MAX_FAULTS else []
    return Reply(status, json.dumps({"faults": told + more}))


class Api:
    """Answers the page, with its games kept on `shelf`."""

    def __init__(self, shelf: Shelf, engine: str) -> None:
        self._house = House(shelf, engine)

    def reply(self, request: str, body: bytes) -> Reply:
        """`body` is a JSON object. Bad input is refused in words; only a fault of our own is raised."""
        if request not in HANDLERS:
            return refusal(404, [f"There is no request called {request[:60]!r}."])
        if len(body) > most_bytes(request):
            return refusal(413, [saves.TOO_BIG if request == "game/upload" else TOO_BIG])
        # Counted before parsing, which would take many times the body's size.
        if sum(map(body.count, b",[{")) > MAX_VALUES:
            return refusal(413, [f"That is too much to send: a request holds {MAX_VALUES:,} values at most."])
        shape, handler = HANDLERS[request]
        try:
            sent = shape.model_validate_json(body)
        except ValidationError as error:
            faults = error.errors(include_url=False, include_context=False, include_input=False)
            return refusal(422, [f"{'.'.join(map(str, f['loc'])) or request}: {f['msg']}" for f in faults])
        try:
            return Reply(200, json.dumps(handler(sent, self._house)))
        except InputError as error:
            status = {NoSuchGame: 404, GameChanged: 409}.get(type(error), 422)
            # The page has no command line, so "give to_act (--faction)" would only puzzle.
            return refusal(status, [re.sub(r" \(--[a-z-]+\)", "", fault) for fault in error.faults])
