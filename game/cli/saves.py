"""`hexmecha resume` and `hexmecha replay`."""

import json

import click

from game.bad_input import BadInput, plain
from game.cli.console import need_terminal, warn


@click.command()
@click.argument("save", required=False)
def resume(save: str | None) -> None:
    """Go on with a saved game: by default, the latest that isn't over."""
    from game.storage.saves.reading import open_save
    from game.storage.saves.shelf import find_save, latest_game

    skipped: list[str] = []
    if save is None:
        path, opened, skipped = latest_game()
    else:
        opened = open_save(path := find_save(save))
    need_terminal()
    warn(skipped)
    from game.ui import app

    app.run(lambda game: game.resume(path, opened, skipped))


@click.command()
@click.argument("save")
@click.option("--json", "as_json", is_flag=True, help="Check every answer, and print the last state.")
def replay(save: str, as_json: bool) -> None:
    """Watch a saved game."""
    from game.storage.saves.reading import open_save
    from game.storage.saves.shelf import find_save

    opened = open_save(path := find_save(save))
    if not as_json:
        need_terminal()
        from game.ui import app

        app.run(lambda game: game.replay(opened.match, opened.news))
        return
    from game.cli.protocol import line_for, unreported

    if opened.broke:
        raise BadInput(f'{path}: {opened.broke} "hexmecha resume" can still go on from the saved position.')
    if opened.match.midway:
        warn(
            [
                plain(
                    f"{path}: the rules changed during this game, so only its later answers were checked.",
                    600,
                )
            ]
        )
    click.echo(json.dumps(line_for(opened.match, unreported(opened.match))))
