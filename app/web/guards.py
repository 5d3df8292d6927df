"""Who may talk to the server. Every request passes here first."""

import ipaddress
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .api import refusal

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


def refused(status: int, fault: str) -> Response:
    return Response(refusal(status, [fault]).text, status, HEADERS, "application/json")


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

        with suppress(ClientDisconnect):
            await (self._turned_away(Request(scope)) or self.app)(scope, receive, send_with_headers)

    def _turned_away(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        if not (parts := _HOST.fullmatch(host)) or not self.access.knows(parts[1] or parts[2]):
            return refused(403, "This server does not answer to that name: use the link that it printed.")
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return refused(403, "Another site's page may not use this server.")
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
        return refused(401, "Open the link, or scan the QR code, that `cubalibre serve` printed last.")
