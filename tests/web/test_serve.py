"""The `serve` command."""

import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import ifaddr
import platformdirs
import pytest
from click.testing import CliRunner
from serving import PATIENCE

from cubalibre.app.cli import cli
from cubalibre.app.cli.serve import links_to, listen


@pytest.mark.parametrize("options", [[], ["--host", "127.0.0.1"]], ids=["loopback", "host"])
def test_the_printed_link_opens_the_page(tmp_path, options):
    command = [sys.executable, "-c", "from cubalibre.app.cli import main; main()", "serve", "--no-browser"]
    with subprocess.Popen(
        [*command, "--port", "0", *options], cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            link = server.stdout.readline().removeprefix("Open ").strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/" + r"\?token=[\w-]{22}" * bool(options), link)
            with httpx.Client(follow_redirects=True, timeout=PATIENCE, trust_env=False) as client:
                assert client.get(link.partition("?")[0]).status_code == (401 if options else 200)
                assert "<title>cubalibre</title>" in client.get(link).text
        finally:
            server.terminate()
        printed = server.stdout.read()
    assert ("█▀▀▀▀▀█" in printed) == bool(options)  # the corner of a QR code
    assert f"saved in {platformdirs.user_data_path('cubalibre', appauthor=False) / 'games'}." in printed
    assert not list(tmp_path.iterdir())


def test_a_connection_sends_each_reply_at_once():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_port_in_use_is_bad_input():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(cli, ["serve", "--no-browser", "--port", str(taken.getsockname()[1])])
    assert result.exit_code == 2
    assert "try another --port" in result.stderr


def test_a_wildcard_is_printed_as_the_home_networks_address_first(monkeypatch):
    ips = [SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.5")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert links_to("0.0.0.0", 80, "t") == [
        f"http://{ip}:80/?token=t" for ip in ("192.168.1.5", "172.17.0.1", "127.0.0.1")
    ]
