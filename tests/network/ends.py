"""A host and guests on loopback: the real ones, and a guest that says whatever a test likes."""

import json
import threading
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from game.engine.match import Match
from game.engine.setup import GUEST, HUMAN
from game.network.addresses import listen
from game.network.host import Host
from game.network.hosted_play import HostedPlay
from game.network.messages import VERSION
from game.play.deal import muster_fit
from game.play.loop import run_blocking
from game.play.seats import seats_for
from game.rules import rulebook_named
from game.storage.scenarios import Overrides, load_scenario

CODE, SEED = "otter 371", 987654321012


def until(wanted, seconds=10):
    deadline = time.monotonic() + seconds
    while not (found := wanted()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return found


def dealt(sides=f"{HUMAN},{GUEST}", rulebook="bolly"):
    scenario = load_scenario(None, Overrides(sides=sides, rulebook=rulebook)).scenario
    return Match(rulebook_named(rulebook), muster_fit(scenario, SEED), SEED)


class Stopped(Exception):
    pass


class Passer:
    """A front end whose person always takes the last option."""

    def __init__(self, link):
        self.news, self.stopped = threading.Event(), False
        link.on_news = self.news.set

    async def answer(self, play, ask):
        return ask.options[-1:]

    async def wait(self, ask):
        self.news.wait()
        self.news.clear()
        if self.stopped:
            raise Stopped

    def rewound(self):
        pass

    def unblocked(self, seat):
        return seat


@contextmanager
def hosting(match=None):
    """Gives the host and its match, which is being played in another thread."""
    match = match or dealt()
    host = Host(listen("127.0.0.1", 0), CODE, match.setup.guests, "Ann")
    front = Passer(host)
    play = host.play = HostedPlay(host, "", front, match, seats_for(match, front), lambda: None)

    def run():
        try:
            run_blocking(play.run())
        except Stopped:
            return

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield host, match
    finally:
        front.stopped = True
        front.news.set()
        thread.join(5)
        host.close()


class Caller:
    """`heard` is every message, as it was sent."""

    def __init__(self, connection):
        self.connection, self.heard = connection, []

    def say(self, kind, **keys):
        self.connection.send(json.dumps({"type": kind, **keys}))

    def hello(self, **keys):
        self.say("hello", **{"version": VERSION, "code": CODE, "token": "", **keys})
        return self.hear()

    def hear(self):
        self.heard.append(text := self.connection.recv(5))
        return json.loads(text)

    def hear_until(self, key):
        while not (message := self.hear()).get(key):
            assert message["type"] != "refused", message
        return message

    def move(self, asked, *words):
        self.say("reply", wish="move", question=asked["question"], moves=words)


@contextmanager
def calling(host, **options):
    with connect(f"ws://{host.address}", proxy=None, close_timeout=0.2, **options) as connection:
        yield Caller(connection)
