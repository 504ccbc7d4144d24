"""The players of `arena` and `design test`. This is the only place where a command becomes a bot."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

import click

from game.bad_input import errors_in
from game.cli.console import warn

if TYPE_CHECKING:
    from game.play.arena import Players
    from game.play.bots import Bot

RUN = "run:"
bot_seconds_option = click.option(
    "--bot-seconds",
    type=click.FloatRange(0.1, 3600),
    default=10,
    metavar="N",
    help="How long a bot may take over one answer. By default, 10.",
)


@contextmanager
def contestants(typed: tuple[str, str], rulebook: str, place: str, seconds: float) -> Iterator[Players]:
    """Any bots are stopped at the end, however that comes."""
    from game.ai.registry import players_of
    from game.play.bots import Bot
    from game.storage.values import Given

    def contestant(name: str) -> str | Bot:
        if not name.lower().startswith(RUN):
            return Given(name, place).word(players_of(rulebook), "AI")
        with errors_in(place, 'Give one that works in this folder, such as "run:python bot.py".'):
            bot = stack.enter_context(closing(Bot(name[len(RUN) :], seconds, lambda news: warn([news]))))
        stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, lambda *_: sys.exit(143)))
        return bot

    with ExitStack() as stack:
        yield contestant(typed[0]), contestant(typed[1])


def forfeits_of(players: Players) -> dict[str, list[int]]:
    """Nothing, unless a bot played."""
    counts = [None if isinstance(player, str) else player.forfeits for player in players]
    return {} if counts == [None, None] else {"forfeits": [count or 0 for count in counts]}
