"""`hexmecha print`."""

import os
from pathlib import Path

import click

from game.bad_input import BadInput, safe_line
from game.cli.console import warn
from game.cli.front import plain_skin, skin_option


@click.command("print")
@click.argument("name_or_file", metavar="MAP")
@click.option("--out", metavar="FILE", help="The page to write. By default, the map's name with .html.")
@skin_option
@click.option("--force", is_flag=True, help="Replace FILE even if this command did not write it.")
def print_map(name_or_file: str, out: str | None, skin: str | None, force: bool) -> None:
    """Make a page to print, to play Bolly on a table.

    It has the map, counters and cards. MAP is a name or a file.
    """
    from game.rules import DEFAULT_RULEBOOK
    from game.storage.maps import find_map, load_map
    from game.storage.writing import write_atomically
    from game.ui.printing.page import OPENING, page_for

    loaded = load_map(name_or_file)
    warn(loaded.warnings)
    named = os.path.expanduser(out) if out else f"{find_map(name_or_file).stem}.html"  # noqa: PTH111
    page, sheets = page_for(loaded.board, plain_skin(skin), DEFAULT_RULEBOOK)
    try:
        path = Path(os.path.realpath(named))
        if path.exists() and not path.is_file():
            raise BadInput(f"{named}: this is a folder or a device. Give the name of a file.")
        if path.suffix.lower() not in (".html", ".htm"):
            raise BadInput(f"{named}: give a name that ends in .html. A browser can save that page as a PDF.")
        if path.exists() and not force and not path.read_bytes().startswith(OPENING.encode()):
            raise BadInput(
                f"{named}: this file is there already. Pick another name, or add --force to replace it."
            )
        write_atomically(path, page)
    except OSError as fault:
        raise BadInput(
            f"{named}: the page can't be written ({fault.strerror}). Try another name or folder."
        ) from None
    click.echo(
        f"Open {safe_line(named, 1000)} in a browser, and print it at full size. It takes {sheets} sheets."
    )
