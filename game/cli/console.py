"""Standard input, output and error, and turning every refusal into one line."""

import contextlib
import gc
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn

import click

from game.bad_input import BadInput, safe_line

BAD_INPUT = 2
INTERRUPTED = 130


class Program(click.Group):
    def main(self, *args: Any, **options: Any) -> NoReturn:
        for stream in (sys.stdout, sys.stderr):
            # A map's name may have letters that the terminal lacks.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        options["standalone_mode"] = False
        status: int | None
        try:
            # Click itself ends quietly when the reader of a pipe goes away.
            status = super().main(*args, **options)
        except click.exceptions.NoArgsIsHelpError as fault:
            fault.show()
            status = BAD_INPUT
        except click.UsageError as fault:
            command = fault.ctx.command_path if fault.ctx else "hexmecha"
            _say(f'{safe_line(fault.format_message(), 500)} Try "{command} --help".')
            status = BAD_INPUT
        except BadInput as fault:
            _say(str(fault))
            status = BAD_INPUT
        except (click.Abort, KeyboardInterrupt):
            status = INTERRUPTED
        except Exception as fault:
            _say(_apology(fault))
            status = 1
        sys.exit(status or 0)


def _apology(fault: Exception) -> str:
    from game.storage.reports import write_report

    # A full disk, or a closed pipe on Windows, is no fault of ours.
    if isinstance(fault, OSError):
        words = [f"{fault}."]
    else:
        report = write_report(fault)
        words = ["Sorry, something went wrong.", f"A report is in {report}." if report else f"{fault!r}."]
    return safe_line(" ".join([*words, *getattr(fault, "__notes__", ())]), 2000)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        _say(f"warning: {warning}")


@contextlib.contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Gives what to call after each game. The bar shows only on a terminal."""
    hidden = sys.stderr is None or not sys.stderr.isatty()
    with click.progressbar(
        length=games, label="Playing", show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        yield lambda _: bar.update(1)


def has_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ready_the_screen() -> None:
    """Collecting garbage slows start-up by a tenth. The app turns it on again once it is up."""
    if not has_terminal():
        raise BadInput(
            "The game needs a terminal, and its input or output is not one. "
            'Start it in a terminal window, or add --plain. A script can play through "hexmecha referee".'
        )
    if os.environ.get("TERM") == "dumb":
        raise BadInput(
            "This needs the whole screen, and TERM=dumb says that this terminal can't draw one. "
            'Start it in a terminal window. A map can also be typed, and checked with "hexmecha map check".'
        )
    gc.disable()


def _say(message: str) -> None:
    with contextlib.suppress(OSError):
        click.echo(f"hexmecha: {message}", err=True)
