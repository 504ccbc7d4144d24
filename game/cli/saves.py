"""`hexmecha resume` and `hexmecha replay`."""

import json

import click

from game.bad_input import BadInput, plain
from game.cli.campaign import resume_run
from game.cli.console import ready_the_screen, warn
from game.cli.front import chosen_skin, line_by_line, plain_option, plain_skin, skin_option


@click.command()
@click.argument("save", required=False)
@skin_option
@plain_option
def resume(save: str | None, skin: str | None, plainly: bool) -> None:
    """Go on with a saved game: by default, the latest game or campaign that isn't over."""
    from game.storage.runs import played_last
    from game.storage.saves.reading import open_save
    from game.storage.saves.shelf import find_save, latest_game

    if save is None and (rulebook := played_last()):
        resume_run(rulebook, skin, plainly)
        return
    skipped: list[str] = []
    if save is None:
        path, opened, skipped = latest_game()
    else:
        opened = open_save(path := find_save(save))
    if line_by_line(plainly):
        from game.ui.plain.game import play_plain

        warn([*skipped, *opened.news])
        play_plain(opened.match, plain_skin(skin), opened.stored.title, path)
        return
    worn = chosen_skin(skin)
    ready_the_screen()
    warn(skipped)
    from game.ui import app

    app.run(lambda game: game.resume(path, opened, skipped), skin=worn)


@click.command()
@click.argument("save")
@click.option("--json", "as_json", is_flag=True, help="Check every answer, and print the last state.")
@skin_option
@plain_option
def replay(save: str, as_json: bool, skin: str | None, plainly: bool) -> None:
    """Watch a saved game."""
    from game.storage.saves.reading import open_save
    from game.storage.saves.shelf import find_save

    opened = open_save(path := find_save(save))
    if not as_json and line_by_line(plainly):
        from game.ui.plain.game import replay_plain

        warn(opened.news)
        replay_plain(opened.match, plain_skin(skin))
        return
    if not as_json:
        worn = chosen_skin(skin)
        ready_the_screen()
        from game.ui import app

        app.run(lambda game: game.replay(opened.match, opened.news), skin=worn)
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
