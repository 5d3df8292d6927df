"""Who may talk to the server, and how much they may say. Every request passes here first."""

import ipaddress
import json
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 2 << 20  # room for the largest position file in base64
LOOPBACK = frozenset({"localhost", "127.0.0.1", "::1"})
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::(\d{1,5}))?")
_TOO_BIG = "That is too big to send: a file may be 1 MB at most."


@dataclass(frozen=True)
class Access:
    """The names that the server answers to, and the token that it asks for, if any."""

    hosts: frozenset[str] = LOOPBACK
    token: str | None = None

    def knows(self, host: str) -> bool:
        """Only a name can be pointed here by a foreign site, so with a token any numeric address will do."""
        if host in self.hosts:
            return True
        try:
            ipaddress.ip_address(host)
        except ValueError:
            return False
        return self.token is not None

    def is_token(self, text: str) -> bool:
        return bool(self.token) and secrets.compare_digest(ascii(text), ascii(self.token))


def refusal(status: int, faults: Iterable[str]) -> Response:
    """The body of every error. It is ASCII, since a fault may quote half of a surrogate pair."""
    return Response(json.dumps({"faults": list(faults)}), status, HEADERS, "application/json")


class Guards:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app, self.access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        request = Request(scope, receive)
        try:
            body = self._turned_away(request) or await _body(request)
        except ClientDisconnect:
            return None
        if isinstance(body, Response):
            return await body(scope, receive, send_with_headers)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, receive_again, send_with_headers)

    def _turned_away(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        if not (parts := _HOST.fullmatch(host)) or not self.access.knows(parts[1] or parts[2]):
            return refusal(403, ["This server does not answer to that name: use the link that it printed."])
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return refusal(403, ["Another site's page may not use this server."])
        if not self.access.token:
            return None
        # Cookies ignore ports, so each server has its own.
        cookie = f"cubalibre-{parts[3] or 80}"
        if request.method == "GET" and self.access.is_token(request.query_params.get("token", "")):
            welcome = RedirectResponse("/", 303)  # takes the token out of the address bar
            welcome.set_cookie(cookie, self.access.token, max_age=30 * 86400, httponly=True, samesite="lax")
            return welcome
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if self.access.is_token(request.cookies.get(cookie, "")) or self.access.is_token(bearer):
            return None
        return refusal(401, ["Open the link, or scan the QR code, that `cubalibre serve` printed last."])


async def _body(request: Request) -> bytes | Response:
    """Counted as it comes, since a chunked body declares no length."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            return refusal(413, [_TOO_BIG])
    return bytes(body)
