"""`hexmecha map generate`."""

import os
import re
from pathlib import Path

import click

from game.bad_input import BadInput, safe_line
from game.cli.options import Listing


@click.command()
@click.argument("out")
@click.option("--size", metavar="COLUMNSxROWS", help="By default, 15x11.")
@click.option(
    "--theme",
    cls=Listing,
    metavar="NAME",
    help="One of {themes}; by default the seed picks. For a map with features: {wild_themes}.",
)
@click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same map. By default, a new one."
)
@click.option("--force", is_flag=True, help="Replace OUT if it is there already.")
def generate(out: str, size: str | None, theme: str | None, seed: int | None, force: bool) -> None:
    """Make up a fair map.

    OUT is the file to write: .hexmap, .txt, .csv or .tsv.
    """
    from game.engine.rng import new_seed
    from game.mapfiles import generator
    from game.mapfiles.loaded import check_size
    from game.storage.maps import write_map
    from game.storage.values import Given

    columns, rows = generator.USUAL_SIZE if size is None else _size(size, generator.SHORTEST_SIDE)
    check_size("--size", columns, rows)
    theme = None if theme is None else Given(theme, "--theme").word(generator.ALL_THEMES, "theme")
    board = generator.generate(columns, rows, new_seed() if seed is None else seed, theme)
    write_map(board, Path(os.path.expanduser(out)), force)  # noqa: PTH111 (never raises)
    click.echo(f"{board.name} ({columns}x{rows}) is in {safe_line(out, 1000)}. {board.notes}")


def _size(text: str, shortest: int) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,30})\s*(?:[x×*,]|by)\s*([0-9]{1,30})\s*", text.lower())
    if not found or min(int(found[1]), int(found[2])) < shortest:
        raise BadInput(
            f'--size: "{safe_line(text, 40)}" won\'t do. '
            f"Give columns and rows, each at least {shortest}, such as 15x11."
        )
    return int(found[1]), int(found[2])
