"""A real server on loopback, with no browser."""

import asyncio
import http.client
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import pytest

from game.bundled import checkout
from game.network.addresses import Address
from game.ui.web.server import invitation
from tests.cli.running import run
from tests.ui.web.tablet import serving


def status(address, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=20)
    try:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def test_it_listens_on_loopback_and_answers_only_its_own_page(address):
    assert urlsplit(address).hostname == "127.0.0.1"
    assert status(address, "/") == status(address, "/page/page.js") == 200
    assert status(address, "/ws", Origin="http://elsewhere.invalid") == 403
    assert status(address, "/ws", Host="elsewhere.invalid") == 403
    assert status(address, "/page/../print.css") in (403, 404)
    taken = run("serve", "--port", urlsplit(address).port)
    assert taken.exit_code == 2 and "is in use" in taken.stderr


def test_an_empty_host_does_not_mean_everyone():
    assert "is not an address of this computer" in run("serve", "--host", "").stderr


async def is_shown(address, words):
    shown = b""
    async with (
        asyncio.timeout(40),
        aiohttp.ClientSession(address) as session,
        session.ws_connect("/ws?width=80&height=24") as line,
    ):
        async for message in line:
            shown += message.data if isinstance(message.data, bytes) else b""
            if words.encode() in shown:
                return True
    return False


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs an administrator")
def test_python_and_the_skin_may_be_in_any_folder(home, tmp_path):
    odd = tmp_path / "Tom & Zoë's $5 100% games"
    odd.mkdir()
    (odd / "python").symlink_to(sys.prefix)
    (odd / "skin.toml").write_text('version = 1\ntagline = "Rust never sleeps"\n')
    python = odd / "python" / Path(sys.executable).relative_to(sys.prefix)
    with serving(home, "--skin", odd / "skin.toml", python=python) as address:
        assert asyncio.run(is_shown(address, "Rust never sleeps"))


@pytest.mark.parametrize("folder", [checkout(), None])
def test_without_the_extra_it_names_the_packages_and_does_not_reinstall_the_game(monkeypatch, folder):
    declared = tomllib.loads((checkout() / "pyproject.toml").read_text(encoding="utf-8"))
    packages = " ".join(f'"{it}"' for it in declared["project"]["optional-dependencies"]["web"])
    monkeypatch.setitem(sys.modules, "textual_serve", None)
    monkeypatch.setattr("game.cli.serve.checkout", lambda: folder)
    monkeypatch.setattr(sys, "executable", "/R&D/python")
    result = run("serve")
    assert result.exit_code == 2
    assert result.stderr.endswith(f'"/R&D/python" -m pip install {packages}\n')
    assert ("make serve" in result.stderr) == bool(folder)


def test_it_says_how_a_tablet_gets_in(monkeypatch):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "192.168.1.20")])]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert "--host 0.0.0.0" in invitation(Address("127.0.0.1", 8000))
    assert invitation(Address("0.0.0.0", 8000)) == (
        "Open http://192.168.1.20:8000 in a browser. Ctrl+C stops the game."
    )
