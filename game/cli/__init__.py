"""The command line. A command imports what it needs when it runs, so that start-up stays fast."""

import click

from game import __version__
from game.cli.console import Program, ready_the_screen, warn
from game.cli.front import (
    chosen_skin,
    line_by_line,
    plain_option,
    plain_skin,
    play_as,
    profile_name_option,
    skin_option,
)


def _commands() -> list[click.Command]:
    from game.cli.arena import arena
    from game.cli.campaign import campaign
    from game.cli.design import design
    from game.cli.maps import maps
    from game.cli.play import play
    from game.cli.print_map import print_map
    from game.cli.referee import referee
    from game.cli.saves import replay, resume
    from game.cli.serve import serve
    from game.cli.two_screens import host, join

    return [play, host, join, campaign, resume, replay, referee, arena, maps, design, print_map, serve]


class _Hexmecha(Program):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # The title screen has no use for the commands, and is up sooner without them.
        for command in _commands() if args or ctx.resilient_parsing else ():
            self.add_command(command)
        return super().parse_args(ctx, args)


@click.group(
    "hexmecha",
    cls=_Hexmecha,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="hexmecha %(version)s")
@profile_name_option
@skin_option
@plain_option
@click.pass_context
def main(context: click.Context, profile: str | None, skin: str | None, plainly: bool) -> None:
    """Giant robots fight on a map of hexes. With no command, the game opens at its title screen."""
    from game.storage.folders import stranded_homes, stranded_warning

    # Scripts run these two over and over, and give them their files.
    if context.invoked_subcommand not in ("referee", "arena"):
        warn(map(stranded_warning, stranded_homes()))
    if context.invoked_subcommand is not None:
        return
    named = play_as(profile)
    if line_by_line(plainly):
        from game.ui.plain.menu import main_menu

        main_menu(plain_skin(skin), keep_skin=skin is not None)
    else:
        worn = chosen_skin(skin)
        ready_the_screen()
        from game.ui import app

        app.run(skin=worn, profile=named)
