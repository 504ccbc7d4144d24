"""A real server on loopback, and a real browser."""

import asyncio
import http.client
import os
import re
import shutil
import subprocess
import sys
import time
import tomllib
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import pyte
import pytest
from playwright.sync_api import sync_playwright

from game.bundled import checkout
from game.rules.bolly.events import Walked
from game.storage.saves.listing import saved_games
from game.storage.saves.reading import open_save
from tests.cli.running import run

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def serving(home, *options, python=sys.executable):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "welcomed": true, "speed": "none"}')
    words = [python, "-m", "game", "serve", "--port", "0", *options]
    # The terminal that starts the server must not matter.
    dull = {**os.environ, "TERM": "dumb", "NO_COLOR": "1", "LANG": "C"}
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=dull) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def address(home):
    with serving(home) as address:
        yield address


class Tablet:
    """Reads the screen from what the browser is sent, since the browser draws it as a picture."""

    def __init__(self, browser, address, size=(1180, 820)):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.page = browser.new_page(viewport=viewport, has_touch=True, is_mobile=True)
        self.screen, self.asked, self.errors = pyte.Screen(80, 24), [], []
        self.page.on("request", lambda request: self.asked.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.on("websocket", self._watch)
        self.page.goto(address)

    def _watch(self, socket):
        wide, high = map(int, re.search(r"width=(\d+)&height=(\d+)", socket.url).groups())
        self.screen.resize(high, wide)
        stream = pyte.ByteStream(self.screen)
        socket.on("framereceived", lambda data: isinstance(data, bytes) and stream.feed(data))

    def until(self, found):
        deadline = time.monotonic() + 40
        while not (result := found()):
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            self.page.wait_for_timeout(50)
        return result

    def find(self, words):
        lines = reversed(list(enumerate(self.screen.display)))
        return next(((line.index(words), y) for y, line in lines if words in line), None)

    def tap(self, words):
        x, y = self.until(lambda: self.find(words))
        self.page.wait_for_selector("#waiting", state="hidden")
        box = self.page.locator(".xterm-screen").bounding_box()
        self.page.touchscreen.tap(
            box["x"] + (x + 0.5) * box["width"] / self.screen.columns,
            box["y"] + (y + 0.5) * box["height"] / self.screen.lines,
        )

    def button(self, name):
        self.page.get_by_role("button", name=name).tap()


@pytest.fixture
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


def test_a_move_by_touch_alone_with_nothing_from_another_host(address, browser):
    tablet = Tablet(browser, address)
    tablet.tap("Two players")
    tablet.tap("Start the battle!")
    tablet.until(lambda: tablet.find("other mecha"))
    tablet.button("Enter")
    tablet.until(lambda: tablet.find("plan your move"))
    tablet.button("Up")
    tablet.button("Enter")

    def steps():
        turns = [turn for path in saved_games() for turn in open_save(path).match.turns]
        return [event for turn in turns for event in turn.events if isinstance(event, Walked)]

    assert len(tablet.until(steps)) == 1
    assert all(url.startswith(address) for url in tablet.asked)
    assert not tablet.errors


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
