"""The command line. A command imports what it needs when it runs, so that start-up stays fast."""

import click

from game import __version__
from game.cli.arena import arena
from game.cli.console import Program, need_terminal
from game.cli.maps import maps
from game.cli.play import play
from game.cli.referee import referee
from game.cli.saves import replay, resume


@click.group(
    "hexmecha",
    cls=Program,
    commands=[play, resume, replay, referee, arena, maps],
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="hexmecha %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Giant robots fight on a map of hexes. With no command, the game opens at its title screen."""
    if context.invoked_subcommand is None:
        need_terminal()
        from game.ui import app

        app.run()
