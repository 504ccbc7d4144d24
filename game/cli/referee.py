"""`hexmecha referee`."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from game.bad_input import BadInput, safe_line
from game.cli.console import warn
from game.cli.options import match_options, prepare, scenario_argument

if TYPE_CHECKING:
    from game.engine.match import Match
    from game.storage.replacing import TrackedPath
    from game.storage.saves.writing import Autosave

_LONGEST_ANSWER = 4096


@click.command()
@scenario_argument
@match_options(sides="all human")
@click.option("--save", metavar="FILE", help="Write the game to this file after every answer.")
@click.option("--resume", metavar="SAVE", help="Go on with a saved game. Add --save to keep saving it.")
@click.option("--details", is_flag=True, help="Give each option's cost, chance and mean damage.")
def referee(
    scenario: str | None,
    seed: int | None,
    real_dice: bool,
    save: str | None,
    resume: str | None,
    details: bool,
    **typed: Any,
) -> None:
    """Run a match over JSON lines, for bots and scripts.

    It prints a line whenever it needs a human side's answer, reads one line, and ends with an "over" line.
    SCENARIO is as for play.
    """
    from game.engine.match import Match
    from game.engine.setup import HUMAN
    from game.play.referee import referee_match
    from game.rules import rulebook_named

    title, resumed = "", None
    if resume is None:
        loaded, setup, seed = prepare(scenario, typed, seed, rivals=HUMAN)
        warn(loaded.warnings)
        match = Match(rulebook_named(setup.rulebook), setup, seed, real_dice)
    elif real_dice or any(value is not None for value in (scenario, seed, *typed.values())):
        raise BadInput("--resume: a save has its own map, sides and dice. Leave out the other match options.")
    else:
        from game.storage.saves.manage import find_save
        from game.storage.saves.reading import open_save

        opened = open_save(find_save(resume))
        warn(safe_line(f"{resume}: {news}", 600) for news in opened.news)
        match, title, resumed = opened.match, opened.stored.title, opened.file
    autosave = None if save is None else _start_saving(match, save, title, resumed)

    def write() -> None:
        if autosave and (news := autosave.write()):
            warn([news])

    try:
        referee_match(match, lambda line: click.echo(json.dumps(line)), _answers(), write, details)
    except Exception as error:
        if autosave and autosave.safe:
            error.add_note(f"The game is saved in {autosave.path}.")
        raise


def _start_saving(match: Match, name: str, title: str, resumed: TrackedPath | None) -> Autosave:
    """A slip of the keyboard must not turn a map, a scenario or a save that can't be read into a new game."""
    from game.storage.folders import resolved
    from game.storage.saves.reading import read_stored
    from game.storage.saves.writing import Autosave

    path, old = resolved(Path(name)), None
    autosave = Autosave(match, path, title)
    if resumed and resolved(resumed.path) == path:
        autosave.file.seen = resumed.seen
    elif os.path.exists(path) and (not path.is_file() or path.stat().st_size):  # noqa: PTH110 (never raises)
        try:
            old = read_stored(path)
        except BadInput:
            raise BadInput(
                f"--save: {name} is there already, and is not a readable save. Give another name."
            ) from None
    if news := autosave.write_over(old) if old else autosave.write():
        warn([news])
    return autosave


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
