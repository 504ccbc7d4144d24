"""`hexmecha referee`."""

import json
import sys
from collections.abc import Iterator
from typing import Any

import click

from game.cli.console import warn
from game.cli.options import NEW_SEED, match_options, prepare, scenario_argument

_LONGEST_ANSWER = 4096


@click.command()
@scenario_argument
@match_options(NEW_SEED)
def referee(scenario: str | None, seed: int | None, real_dice: bool, **typed: Any) -> None:
    """Run a match over JSON lines, for bots and scripts.

    It prints a line whenever it needs an answer, reads one line, and ends with an "over" line. Every side
    is asked, unless --sides or the SCENARIO file gives it to an AI.
    """
    from game.cli.protocol import conversation
    from game.engine.match import Match
    from game.engine.setup import HUMAN
    from game.rules import rulebook_named

    loaded, setup, seed = prepare(scenario, typed, seed, rivals=HUMAN)
    warn(loaded.warnings)
    match = Match(rulebook_named(setup.rulebook), setup, seed, real_dice)
    for line in conversation(match, _answers()):
        click.echo(json.dumps(line))


def _answers() -> Iterator[str]:
    """Read as bytes, so that no encoding can stop the match."""
    if sys.stdin is None:
        return
    while line := sys.stdin.buffer.readline(_LONGEST_ANSWER):
        answer = line.decode("utf-8-sig", "replace")
        while len(line) == _LONGEST_ANSWER and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(_LONGEST_ANSWER)
            # However long, it is one answer; and with more in it, not the answer that it began as.
            answer = answer[:_LONGEST_ANSWER] + "..." if line.strip() else answer
        yield answer
