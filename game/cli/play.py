"""`hexmecha play`."""

from typing import TYPE_CHECKING, Any

import click

from game.cli.console import ready_the_screen, warn
from game.cli.front import chosen_skin, line_by_line, plain_option, plain_skin, profile_option, skin_option
from game.cli.options import match_options, prepare, scenario_argument
from game.cli.two_screens import start_hosting

if TYPE_CHECKING:
    from game.engine.scenario import Scenario
    from game.ui.skin import Skin


@click.command()
@scenario_argument
@match_options(sides="human,normal")
@profile_option
@skin_option
@plain_option
def play(
    scenario: str | None, seed: int | None, real_dice: bool, skin: str | None, plainly: bool, **typed: Any
) -> None:
    """Go straight into a match.

    SCENARIO is a file, or the name of one of yours or the game's, such as bull-run. Options override it.
    """
    typed_seed = seed
    loaded, setup, seed = prepare(scenario, typed, seed, rivals="normal", wild_maps=True)
    if setup.guests:
        warn(loaded.warnings)
        start_hosting(loaded.scenario, typed_seed, real_dice, (None, None, None), skin, plainly)
        return

    def worded(skin: "Skin") -> "Scenario":
        from game.storage.scenarios import find_scenario, shipped_scenarios
        from game.ui.ready_made import retold

        shipped = scenario and find_scenario(scenario) in shipped_scenarios(None).values()
        return retold(loaded.scenario, skin) if shipped else loaded.scenario

    if line_by_line(plainly):
        from game.ui.plain.game import deal_plain

        warn(loaded.warnings)
        worn_plainly = plain_skin(skin)
        deal_plain(worded(worn_plainly), worn_plainly, seed, real_dice)
        return
    worn = chosen_skin(skin)
    ready_the_screen()
    warn(loaded.warnings)
    from game.ui import app, battle_flow

    app.run(
        lambda game: battle_flow.deal(
            game, worded(game.skin), real_dice, show_cards=False, warnings=loaded.warnings
        ),
        seed,
        worn,
    )
