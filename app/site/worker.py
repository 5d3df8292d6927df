"""What `static/worker.js` calls. All that passes between them is JSON."""

import json
from collections.abc import Callable

from ...solver.engines.highs_programme import Found, Matrix
from ...solver.engines.hybrid import Hybrid
from ...solver.work import Progress, reporting
from ..web.api import Api
from .shelf import LentShelf


class _NoSolverYet(BaseException):
    """It unwinds the request, since a browser can load nothing while Python runs."""


class Worker:
    """`solve` runs HiGHS on a `Matrix`. It gives nothing until HiGHS is loaded."""

    def __init__(self, solve: Callable[[str], str], progress: Progress) -> None:
        self._solve, self._progress, self._shelf = solve, progress, LentShelf()
        self._api = Api(self._shelf, "hybrid")
        Hybrid.highs = self._highs

    def _highs(self, matrix: Matrix) -> Found:
        if not (found := self._solve(json.dumps(matrix._asdict()))):
            raise _NoSolverYet
        return Found(**json.loads(found))

    def reply(self, request: str, body: str, lent: str) -> str:
        """The reply and what to store; or nothing, to be asked again once HiGHS is loaded."""
        self._shelf.lend(**json.loads(lent))
        try:
            with reporting(self._progress):
                reply = self._api.reply(request, body.encode())
        except _NoSolverYet:
            return ""
        return json.dumps(reply._asdict() | {"written": self._shelf.written})
