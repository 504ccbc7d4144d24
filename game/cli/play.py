"""`hexmecha play`."""

from typing import Any

import click

from game.cli.console import need_terminal, warn
from game.cli.options import NEW_SEED, match_options, prepare, scenario_argument


@click.command()
@scenario_argument
@match_options(NEW_SEED)
def play(scenario: str | None, seed: int | None, real_dice: bool, **typed: Any) -> None:
    """Go straight into a match.

    SCENARIO is a file, or the name of one that comes with the game, such as bull-run. Options override it.
    With neither, you play the normal AI on the open map.
    """
    loaded, _, seed = prepare(scenario, typed, seed, rivals="normal")
    need_terminal()
    warn(loaded.warnings)
    from game.ui import app

    app.run(
        lambda game: game.deal(loaded.scenario, real_dice, show_cards=False, warnings=loaded.warnings), seed
    )
