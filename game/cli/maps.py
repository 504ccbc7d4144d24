"""`hexmecha map list`, `show` and `check`."""

import json
import shutil

import click

from game.bad_input import BadInput, plain
from game.cli.console import warn


@click.group("map")
def maps() -> None:
    """List, show and check maps."""


@maps.command("list")
def list_maps() -> None:
    """List the built-in maps and your own."""
    from game.storage.folders import maps_folder
    from game.storage.maps import known_maps, load_map

    entries = known_maps()
    width = max(len(plain(entry.name)) for entry in entries)
    for entry in entries:
        try:
            board = load_map(entry.name).board
            about = ": ".join(filter(None, (board.name, board.notes)))
            size = f"{board.columns}x{board.rows}"
        except BadInput:
            size, about = "-", 'This map has a fault. "hexmecha map check" says where.'
        whose = "built in" if entry.built_in else "yours"
        click.echo(f"{plain(entry.name):{width}}  {size:7}  {whose:8}  {plain(about, 120)}")
    click.echo(f"\nYour own maps go in {plain(str(maps_folder()), 1000)}")


@maps.command()
@click.argument("name_or_file", metavar="MAP")
def show(name_or_file: str) -> None:
    """Draw a map. MAP is a name or a file."""
    from game.cli.map_text import picture
    from game.storage.maps import load_map

    loaded = load_map(name_or_file)
    warn(loaded.warnings)
    click.echo(picture(loaded.board, shutil.get_terminal_size().columns))


@maps.command()
@click.argument("name_or_file", metavar="MAP")
@click.option("--json", "as_json", is_flag=True, help="Print the whole map as JSON.")
def check(name_or_file: str, as_json: bool) -> None:
    """Read a map and say what is in it. MAP is a name or a file."""
    from game.cli.map_text import as_data, report
    from game.storage.maps import load_map

    loaded = load_map(name_or_file)
    warn(loaded.warnings)
    click.echo(json.dumps(as_data(loaded)) if as_json else report(loaded.board))
