"""`hexmecha resume` and `hexmecha replay`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import click

from game.bad_input import BadInput, safe_line
from game.cli.campaign import resume_run
from game.cli.console import ready_the_screen, warn
from game.cli.front import chosen_skin, line_by_line, plain_option, plain_skin, profile_option, skin_option

if TYPE_CHECKING:
    from game.storage.saves.reading import Opened


@click.command()
@click.argument("save", required=False)
@profile_option
@skin_option
@plain_option
def resume(save: str | None, skin: str | None, plainly: bool) -> None:
    """Go on with a saved game.

    SAVE is a file, or its name in your games folder. By default, the latest game or run that isn't over.
    """
    from game.storage.folders import resolved
    from game.storage.runs import RunFolder, played_last, run_of_battle
    from game.storage.saves.manage import find_save, latest_game
    from game.storage.saves.reading import open_save

    if save is None and (rulebook := played_last()):
        resume_run(RunFolder(rulebook), skin, plainly)
        return
    opened, skipped = latest_game(or_finished=True) if save is None else (open_save(find_save(save)), [])
    # As an ordinary game, a run's battle could be tried again.
    if folder := run_of_battle(opened.file.path, opened.match.setup.rulebook):
        going = folder.open()
        if going and going[1] and resolved(folder.battle_path(going[0])) == resolved(opened.file.path):
            resume_run(folder, skin, plainly)
        else:
            _watch(opened, skin, plainly, "Its run has left this battle behind, so it can only be watched.")
        return
    if line_by_line(plainly):
        from game.ui.plain.game import play_plain

        warn([*skipped, *opened.news])
        play_plain(opened.match, plain_skin(skin), opened.stored.title, opened.file)
        return
    worn = chosen_skin(skin)
    ready_the_screen()
    warn(skipped)
    from game.ui import app, battle_flow

    app.run(lambda game: battle_flow.resume(game, opened, skipped), skin=worn)


def _watch(opened: Opened, skin: str | None, plainly: bool, *news: str) -> None:
    if line_by_line(plainly):
        from game.ui.plain.game import replay_plain

        warn([*news, *opened.news])
        replay_plain(opened.match, plain_skin(skin))
        return
    worn = chosen_skin(skin)
    ready_the_screen()
    from game.ui import app, battle_flow

    app.run(lambda game: battle_flow.replay(game, opened.match, [*news, *opened.news]), skin=worn)


@click.command()
@click.argument("save")
@click.option(
    "--json", "as_json", is_flag=True, help="Instead, check every answer and print the referee's last line."
)
@profile_option
@skin_option
@plain_option
def replay(save: str, as_json: bool, skin: str | None, plainly: bool) -> None:
    """Watch a saved game.

    SAVE is a file, or its name in your games folder.
    """
    from game.storage.saves.manage import find_save
    from game.storage.saves.reading import open_save

    opened = open_save(path := find_save(save))
    if not as_json:
        _watch(opened, skin, plainly)
        return
    from game.play.protocol import last_line

    if opened.broke:
        raise BadInput(f'{path}: {opened.broke} "hexmecha resume" can still go on from the saved position.')
    if opened.match.midway:
        warn(
            [
                safe_line(
                    f"{path}: the rules changed during this game, so only its later answers were checked.",
                    600,
                )
            ]
        )
    click.echo(json.dumps(last_line(opened.match)))
