"""A real server on loopback, and Chromium's tabs driven by touch."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from json import loads

import pyte

PORTRAIT, LANDSCAPE = (768, 1024), (1024, 768)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
SETTINGS = '{"version": 1, "welcomed": true, "speed": "none"}'


@contextmanager
def running(*options, python=sys.executable, port=0):
    """The server's process, with its `address`."""
    words = [python, "-m", "game", "serve", "--port", str(port), *options]
    # The terminal that starts the server must not matter.
    dull = {**os.environ, "TERM": "dumb", "NO_COLOR": "1", "LANG": "C"}
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=dull) as server:
        try:
            server.address = re.search(r"http://\S+", server.stdout.readline())[0]
            yield server
        finally:
            server.terminate()


@contextmanager
def serving(home, *options, python=sys.executable):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(SETTINGS)
    with running(*options, python=python) as server:
        yield server.address


class Tablet:
    """Reads the screen from what the browser is sent, since the browser draws it as a picture."""

    def __init__(self, browser, address, size=LANDSCAPE):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.page = browser.new_page(viewport=viewport, has_touch=True, is_mobile=True)
        self.screen, self.asked, self.errors = pyte.Screen(80, 24), [], []
        self.page.on("request", lambda request: self.asked.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.on("websocket", self._watch)
        self.page.goto(address)

    def _watch(self, socket):
        self.screen.reset()
        stream = pyte.ByteStream(self.screen)
        socket.on("framesent", self._sent)
        socket.on("framereceived", lambda data: isinstance(data, bytes) and stream.feed(data))

    def _sent(self, text):
        kind, *data = loads(text)
        if kind == "resize":
            self.screen.resize(data[0]["height"], data[0]["width"])

    @property
    def text(self):
        # pyte is slow to give its lines.
        if self.screen.dirty:
            self.screen.dirty.clear()
            self._text = "\n".join(self.screen.display)
        return self._text

    def until(self, found):
        deadline = time.monotonic() + 40
        while not (result := found()):
            assert time.monotonic() < deadline, self.text
            self.page.wait_for_timeout(50)
        return result

    def find(self, words):
        lines = reversed(list(enumerate(self.text.split("\n"))))
        return next(((line.index(words), y) for y, line in lines if words in line), None)

    def sees(self, words):
        return self.until(lambda: self.find(words))

    @property
    def box(self):
        return self.page.locator(".xterm-screen").bounding_box()

    @property
    def cell(self):
        """Its width and height in pixels."""
        box = self.box
        return box["width"] / self.screen.columns, box["height"] / self.screen.lines

    def place(self, words):
        """The middle of their first letter, in pixels."""
        self.sees(words)
        self.page.wait_for_selector(".cover:not([hidden])", state="detached")
        (x, y), (wide, high) = self.sees(words), self.cell
        return (x + 0.5) * wide, (y + 0.5) * high

    def tap(self, words, lower_by=0):
        x, y = self.place(words)
        self.page.touchscreen.tap(x, y + lower_by)

    def swipe(self, start, across, down):
        (x, y), session = start, self.page.context.new_cdp_session(self.page)
        for step in range(7):
            point = {"x": x + across * step / 6, "y": y + down * step / 6}
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def button(self, name):
        self.page.get_by_role("button", name=name).tap()

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("#waiting", state="hidden")
