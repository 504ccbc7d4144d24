"""The time from the host's move to the guest's."""

import multiprocessing
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, percentile, row
from game.engine.match import Match, Turn
from game.engine.rulebook import Choice, Roll
from game.network.addresses import Address, listen
from game.network.guest import Guest
from game.network.guest_play import GuestPlay, copy_of
from game.network.host import Host
from game.network.hosted_play import HostedPlay
from game.play.deal import muster_fit
from game.play.loop import Answers, Play, Seat, run_blocking
from game.play.seats import ComputerSeat, seats_for
from game.rules import RULEBOOKS, rulebook_named
from game.storage.profiles import Profile
from game.storage.saves.writing import Autosave
from game.storage.scenarios import Overrides, load_scenario

GAMES, CODE, PROMPT = 2, "bench", Target(under=50)
# In seconds.
PATIENCE = 60


class _Player:
    """A front end at which `normal` sits. It shows nothing."""

    def __init__(self, link: Host | Guest) -> None:
        self.news = threading.Event()
        link.on_news = self.news.set

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        return await ComputerSeat(play.match, "normal").answer(play, ask)

    async def wait(self, ask: Choice | Roll | None = None) -> None:
        if not self.news.wait(PATIENCE):
            raise TimeoutError("The other screen has stopped answering.")
        self.news.clear()

    def rewound(self) -> None:
        raise AssertionError("nobody takes a move back")

    def unblocked(self, seat: Seat) -> Seat:
        return seat


def _follow(address: Address) -> dict[int, float]:
    """When each turn reached the guest's watchers."""
    seen = {}
    with closing(Guest(address, CODE, Profile())) as guest:
        player = _Player(guest)
        while not (heard := guest.heard).dealt:
            run_blocking(player.wait())
        match = copy_of(heard)

        async def watch(_: Turn) -> None:
            seen[len(match.turns)] = time.time()

        run_blocking(GuestPlay(guest, heard, player, match, seats_for(match), lambda: None, [watch]).run())
    return seen


def _delays(rulebook: str, seed: int, guests: ProcessPoolExecutor, folder: Path) -> list[float]:
    """From before the host saves. Turns made before the guest first replied would count its start-up."""
    scenario = load_scenario(None, Overrides(rulebook=rulebook, sides="human,guest", mecha=2)).scenario
    match, made = Match(rulebook_named(rulebook), muster_fit(scenario, seed), seed), {}
    autosave = Autosave(match, folder / f"{rulebook}-{seed}.json")

    def save() -> None:
        made[len(match.turns)] = time.time()
        autosave.write()

    with closing(Host(listen("127.0.0.1", 0), CODE, (2,))) as host:
        player, following = _Player(host), guests.submit(_follow, host.address)
        run_blocking(HostedPlay(host, "", player, match, seats_for(match, player), save).run())
    first = next(
        n for n, turn in enumerate(match.turns) if isinstance(turn.ask, Choice) and turn.ask.side == 2
    )
    return [1000 * (seen - made[turn]) for turn, seen in following.result().items() if turn > first]


def measure(bench: Bench) -> Rows:
    """From the host's move until the guest has played it, undrawn, on loopback, in the slowest rulebook."""
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as guests, tempfile.TemporaryDirectory(dir=".") as folder:
        delays = [
            [
                ms
                for n in bench.numbers(GAMES)
                for ms in _delays(rulebook, bench.seed + n, guests, Path(folder))
            ]
            for rulebook in bench.some(list(RULEBOOKS))
        ]
    median, slow = (max(percentile(each, percent) for each in delays) for percent in (50, 99))
    yield row(
        "Delay",
        Figure("median", median, "ms", PROMPT, sum(map(len, delays))),
        Figure("99th percentile", slow, "ms", PROMPT),
    )
