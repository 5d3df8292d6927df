"""`cubalibre serve`."""

import ipaddress
import os
import secrets
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from ...model.errors import InputError
from .common import console, engine_option


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8026, show_default=True, help="0 takes any free port."
)
@click.option(
    "--host",
    metavar="ADDRESS",
    help="Open the page to the home network, behind a random token: this computer's address, or 0.0.0.0.",
)
@click.option(
    "--games",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for saved games.  [default: your data folder, with the games here listed too]",
)
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@engine_option("hybrid")
def serve(port: int, host: str | None, games: Path | None, no_browser: bool, engine: str) -> None:
    """Open the map in a browser, to ask, check and play by touch.

    \b
    cubalibre serve
    cubalibre serve --host 0.0.0.0    # for a tablet: scan the QR code
    """
    import platformdirs
    import uvicorn

    from ..files.disk import file_name
    from ..web.guards import LOOPBACK, Access
    from ..web.server import create_app

    others = {} if games else {"games/": Path("games"), "./": Path()}
    games = games or platformdirs.user_data_path("cubalibre", appauthor=False) / "games"
    with listen("127.0.0.1" if host is None else host, port) as listener:
        address, port = listener.getsockname()[:2]
        access = Access() if host is None else Access(LOOPBACK | {host.lower()}, secrets.token_urlsafe(16))
        app = create_app(games, access, engine, others)
        links = links_to(address, port, access.token)
        click.echo("\n".join(f"Open {link}" for link in links))
        if access.token:
            _print_qr(links[0])
            click.echo("Anyone on this network who has the link can see and change your games.")
        click.echo(f"Games are saved in {file_name(games.absolute())}. Press Ctrl+C to stop.")
        if not no_browser:
            # A browser in the terminal would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=links[:1], daemon=True).start()
        # There is no access log, as it would show the token.
        config = uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False, ws="none")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def listen(host: str, port: int) -> socket.socket:
    if not host.strip():
        raise InputError("--host is empty; give this computer's address, or 0.0.0.0")
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        fix = "try another --port, and give --host only an address of this computer"
        raise InputError(f"cannot listen on {host!r}, port {port} ({cause}); {fix}") from None
    # Connections inherit it. Without it, a reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def links_to(address: str, port: int, token: str | None) -> list[str]:
    """Where the server can be reached: for a wildcard, at each of this computer's addresses."""
    import ifaddr

    addresses = [ipaddress.ip_address(address)]
    if addresses[0].is_unspecified:
        found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
        own = (ipaddress.ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found)
        usable = [ip for ip in own if ip.version == addresses[0].version and not ip.is_link_local]
        # A home network is likelier at 192.168 than a container's or a VPN's is.
        addresses = (
            sorted(usable, key=lambda ip: (ip.is_loopback, not str(ip).startswith("192.168."))) or addresses
        )
    query = f"?token={token}" if token else ""
    return [f"http://{f'[{ip}]' if ip.version == 6 else ip}:{port}/{query}" for ip in addresses]


def _print_qr(link: str) -> None:
    """Dark on light whatever the terminal's colours, two rows to a line."""
    import qrcode

    code = qrcode.QRCode()
    code.add_data(link)
    rows = code.get_matrix()
    for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=False):
        line = "".join(" ▀▄█"[a + 2 * b] for a, b in zip(upper, lower, strict=True))
        console().print(line, style="#000000 on #ffffff", soft_wrap=True)
