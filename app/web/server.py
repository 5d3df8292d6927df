"""The page's files and its table of requests, over HTTP."""

import mimetypes
from collections.abc import Mapping
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from .api import Api, most_bytes
from .folder import Folder
from .guards import Access, Guards, refused

STATIC = Path(__file__).with_name("static")


def create_app(
    games: Path, access: Access, engine: str, others: Mapping[str, Path] | None = None
) -> Starlette:
    # Windows may have other types on record, and a browser runs no module without the right one.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    api = Api(Folder(games, others), engine)

    async def answer(request: Request) -> Response:
        reply = await run_in_threadpool(api.reply, request.path_params["name"], await _body(request))
        return Response(reply.text, reply.status, media_type="application/json")

    return Starlette(
        routes=[
            Route("/", lambda _: FileResponse(STATIC / "index.html")),
            Route("/api/{name:path}", answer, methods=["POST"]),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Guards, access=access)],
        exception_handlers={HTTPException: _in_words, Exception: _in_words},
    )


async def _body(request: Request) -> bytes:
    """It stops just past the limit, which the table then refuses. A chunked body declares no length."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes(request.path_params["name"]):
            break
    return bytes(body)


def _in_words(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refused(error.status_code, error.detail)
    return refused(500, "This is a fault in cubalibre. The terminal that runs the server has the details.")
