"""The web application: the API, the page's files, and errors in words."""

import mimetypes
import re
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from ...model.errors import InputError
from ..game import GameChanged
from . import asking, boards, catalogue, playing
from .folder import Folder
from .guards import Access, Guards, refusal
from .models import Faults

STATIC = Path(__file__).with_name("static")
_ABOUT = """What the page of `cubalibre serve` uses. A position has the keys of a position file. If the server
was started with `--host`, send its token as `Authorization: Bearer TOKEN`."""


def create_app(games: Path, access: Access) -> FastAPI:
    # Windows may have other types on record, and a browser runs no module without the right one.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = FastAPI(
        title="cubalibre", version=version("cubalibre"), description=_ABOUT, docs_url=None, redoc_url=None
    )
    app.state.folder = Folder(games)
    for router in catalogue.router, boards.router, asking.router, playing.router:
        app.include_router(
            router, prefix="/api", responses={422: {"model": Faults, "description": "Bad input"}}
        )
    app.add_api_route("/", lambda: FileResponse(STATIC / "index.html"), include_in_schema=False)
    app.add_api_route("/docs", lambda: FileResponse(STATIC / "docs.html"), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.mount("/swagger", StaticFiles(packages=[("fastapi_offline", "static")]))
    for kind in InputError, RequestValidationError, HTTPException, Exception:
        app.add_exception_handler(kind, _in_words)
    app.add_middleware(Guards, access=access)
    return app


def _in_words(request: Request, error: Exception) -> Response:
    match error:
        case InputError():
            return refusal(409 if isinstance(error, GameChanged) else 422, _without_options(error.faults))
        case RequestValidationError():
            faults = (f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors())
            return refusal(422, faults)
        case HTTPException():
            return refusal(error.status_code, [error.detail])
    return refusal(500, ["This is a fault in cubalibre. The terminal that runs the server has the details."])


def _without_options(faults: tuple[str, ...]) -> list[str]:
    """The page has no command line, so "give to_act (--faction)" would only puzzle."""
    return [re.sub(r" \(--[a-z-]+\)", "", fault) for fault in faults]
