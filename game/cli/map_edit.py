"""`hexmecha map edit`."""

from pathlib import Path

import click

from game.bad_input import BadInput
from game.cli.console import ready_the_screen
from game.cli.front import chosen_skin, profile_option, skin_option


@click.command()
@click.argument("name_or_file", metavar="[MAP]", default="")
@profile_option
@skin_option
def edit(name_or_file: str, skin: str | None) -> None:
    """Paint a map.

    MAP is a name or a file. A name that no map has starts a new one, to be saved in your maps folder.
    """
    from game.mapfiles.readers import READERS, read_map
    from game.storage.levels import is_level
    from game.storage.maps import find_map
    from game.ui.editor.document import Document, file_for

    warnings: tuple[str, ...] = ()
    try:
        path: Path | None = find_map(name_or_file)
    except BadInput:
        level = file_for(name_or_file, level=True)
        path = level if name_or_file and is_level(level) else None
    if path is None:
        typed = Path(name_or_file)
        document = Document.new(typed.stem if typed.suffix.lower() in READERS else name_or_file)
    else:
        loaded = read_map(path)
        document, warnings = Document.of(path, loaded.board), loaded.warnings
    worn = chosen_skin(skin)
    ready_the_screen()
    from game.ui import app
    from game.ui.editor.opening import open_editor

    app.run(lambda game: open_editor(game, document, warnings), skin=worn)
