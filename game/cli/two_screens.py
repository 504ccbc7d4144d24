"""`hexmecha host` and `hexmecha join`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from game.bad_input import BadInput
from game.cli.console import ready_the_screen, warn
from game.cli.front import chosen_skin, line_by_line, plain_option, plain_skin, profile_option, skin_option
from game.cli.options import match_options, prepare, scenario_argument

if TYPE_CHECKING:
    from game.engine.scenario import Scenario


@click.command()
@scenario_argument
@match_options(sides="human,guest")
@click.option("--host", "address", metavar="ADDRESS", help="Where to listen. By default, on every network.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on. By default 7531, if that is free.",
)
@click.option("--code", metavar="WORD", help="What a guest must give. By default, a new one.")
@profile_option
@skin_option
@plain_option
def host(
    scenario: str | None,
    seed: int | None,
    real_dice: bool,
    address: str | None,
    port: int | None,
    code: str | None,
    skin: str | None,
    plainly: bool,
    **typed: Any,
) -> None:
    """Let a friend on your home network join a match.

    SCENARIO and the match options are as for play, and a side may be "guest". To go on with a game, use
    "hexmecha resume", or give the same --code and options again.
    """
    from game.engine.setup import GUEST

    loaded, setup, _ = prepare(scenario, typed, seed, rivals=GUEST, wild_maps=True)
    wanted = loaded.scenario
    if not setup.guests:
        if typed["sides"]:
            raise BadInput('--sides: no side is a guest. Use "human,guest", say.')
        wanted = _with_a_guest(wanted)
    warn(loaded.warnings)
    start_hosting(wanted, seed, real_dice, (address, port, code), skin, plainly)


def _with_a_guest(scenario: Scenario) -> Scenario:
    from attrs import evolve

    from game.engine.setup import GUEST

    seats = [number for number in range(1, len(scenario.sides) + 1) if scenario.mecha_of(number)]
    sides = (
        evolve(side, player=GUEST) if number == seats[:2][-1] else side
        for number, side in enumerate(scenario.sides, 1)
    )
    return evolve(scenario, sides=tuple(sides))


def start_hosting(
    scenario: Scenario,
    seed: int | None,
    real_dice: bool,
    where: tuple[str | None, int | None, str | None],
    skin: str | None,
    plainly: bool,
) -> None:
    from game.network.meeting import host_as_told, left_unfinished
    from game.play.deal import Deal

    opened = left_unfinished(scenario, seed, real_dice, where[2])
    sides = Deal(scenario, seed).setup.guests
    news = ["Going on with the game that had this code. For a new one, use another code."] * bool(opened)
    if line_by_line(plainly):
        from game.ui.plain.console import Console
        from game.ui.plain.game import deal, play, until_leaving

        with until_leaving(console := Console(plain_skin(skin))):
            match, scenario = (opened.match, scenario) if opened else deal(console, scenario, real_dice, seed)
            hosting = host_as_told(sides, *where)
            console.tell(*news)
            play(console, match, scenario, opened.file if opened else None, hosting)
        return
    worn = chosen_skin(skin)
    ready_the_screen()
    hosting = host_as_told(sides, *where)
    from game.ui import app, battle_flow

    if opened:
        app.run(lambda game: battle_flow.resume(game, opened, news, host=hosting), skin=worn)
    else:
        app.run(
            lambda game: battle_flow.deal(game, scenario, real_dice, show_cards=False, host=hosting),
            seed,
            worn,
        )


@click.command()
@click.argument("address", metavar="ADDRESS:PORT")
@click.option("--code", metavar="WORD", required=True, help="The code on the host's screen.")
@profile_option
@skin_option
@plain_option
def join(address: str, code: str, skin: str | None, plainly: bool) -> None:
    """Join a match that a friend is hosting.

    ADDRESS:PORT and the code are on the host's screen.
    """
    from game.network import meeting
    from game.network.addresses import parse_address

    where = parse_address(address)
    if line_by_line(plainly):
        from game.ui.plain.console import Console
        from game.ui.plain.game import until_leaving
        from game.ui.plain.joining import follow as follow_plainly

        with until_leaving(console := Console(plain_skin(skin))):
            follow_plainly(console, meeting.join(where, code))
        return
    worn, guest = chosen_skin(skin), meeting.join(where, code)
    ready_the_screen()
    from game.ui import app
    from game.ui.network.joining import follow

    app.run(lambda game: follow(game, guest), skin=worn)
