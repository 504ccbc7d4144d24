"""`hexmecha map list`, `show`, `check` and `convert`."""

import json
import os
import shutil
from pathlib import Path

import click

from game.bad_input import BadInput, safe_line
from game.cli.console import warn
from game.cli.map_edit import edit
from game.cli.map_generate import generate


@click.group("map", commands=[edit, generate])
def maps() -> None:
    """List, show, check, convert, paint and make up maps."""


@maps.command("list")
def list_maps() -> None:
    """List the built-in maps and your own, and name your maps folder."""
    from game.mapfiles.readers import read_map
    from game.storage.folders import maps_folder
    from game.storage.maps import known_maps, workbooks

    entries = known_maps()
    width = max(len(safe_line(entry.name)) for entry in entries)
    for entry in entries:
        try:
            board = read_map(entry.path).board
            about = ": ".join(filter(None, (board.name, board.notes)))
            size = f"{board.columns}x{board.rows}"
        except BadInput:
            size, about = "-", 'This map has a fault. "hexmecha map check" says where.'
        whose = "built in" if entry.built_in else "yours"
        click.echo(f"{safe_line(entry.name):{width}}  {size:7}  {whose:8}  {safe_line(about, 120)}")
    click.echo(f"\nYour own maps go in {safe_line(str(maps_folder()), 1000)}")
    warn([f"{safe_line(path.name)}: to play on this spreadsheet, save it as CSV." for path in workbooks()])


@maps.command()
@click.argument("name_or_file", metavar="MAP")
def show(name_or_file: str) -> None:
    """Draw a map in text. MAP is a name or a file."""
    from game.cli.map_text import picture
    from game.storage.maps import load_map

    loaded = load_map(name_or_file)
    warn(loaded.warnings)
    click.echo(picture(loaded.board, shutil.get_terminal_size().columns))


@maps.command()
@click.argument("name_or_file", metavar="MAP")
@click.option("--json", "as_json", is_flag=True, help="Print the whole map as JSON.")
def check(name_or_file: str, as_json: bool) -> None:
    """Say what is in a map, and what would spoil a game. MAP is a name or a file."""
    from game.cli.map_text import as_data, report
    from game.storage.maps import load_map

    loaded = load_map(name_or_file)
    warn(loaded.warnings)
    click.echo(json.dumps(as_data(loaded)) if as_json else report(loaded.board))


@maps.command()
@click.argument("name_or_file", metavar="MAP")
@click.argument("out")
@click.option("--force", is_flag=True, help="Replace OUT if it is there already.")
def convert(name_or_file: str, out: str, force: bool) -> None:
    """Write a map in another format.

    MAP is a name or a file. OUT is the file to write: .hexmap, .txt, .csv or .tsv.
    """
    from game.mapfiles.readers import read_comments
    from game.storage.maps import find_map, load_map, write_map

    source, target = find_map(name_or_file), Path(os.path.expanduser(out))  # noqa: PTH111
    loaded = load_map(name_or_file)
    # The real path too: a folder on the way may be missing until the file is written.
    real = os.path.realpath(target)
    if os.path.exists(real) and source.samefile(real):  # noqa: PTH110
        raise BadInput(f"{target}: this is the map being converted. Give the copy another name.")
    write_map(loaded.board, target, force, read_comments(source))
    warn(loaded.warnings)
    click.echo(
        f"{loaded.board.name} ({loaded.board.columns}x{loaded.board.rows}) is in {safe_line(out, 1000)}."
    )
