"""`hexmecha serve`."""

import re
import sys
from importlib.util import find_spec

import click

from game.bad_input import BadInput
from game.bundled import checkout
from game.cli.console import warn
from game.cli.front import chosen_skin, play_as, profile_name_option, skin_option

# The extra "web". Installing the game again with it could swap an editable install for a copy, or a copy for
# an editable one, and so move the game's folder.
WEB_PACKAGES = ("aiohttp>=3.10.7", "textual-serve>=1.1.3,<2")


def _how_to_install() -> str:
    # PowerShell won't run a quoted path, so it is quoted only if it must be.
    python = sys.executable if re.fullmatch(r"[\w/\\:.-]+", sys.executable) else f'"{sys.executable}"'
    pip = f"{python} -m pip install " + " ".join(f'"{package}"' for package in WEB_PACKAGES)
    return f'Run "make serve" in {project}, or: {pip}' if (project := checkout()) else f"Run: {pip}"


@click.command("serve")
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="0.0.0.0 lets in everyone on your network. By default, only this computer can play.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="The port to listen on. By default, 8000.",
)
@skin_option
@profile_name_option
@click.pass_context
def serve(context: click.Context, host: str, port: int, skin: str | None, profile: str | None) -> None:
    """Play in a web browser, on this computer or a tablet."""
    if find_spec("textual_serve") is None:
        raise BadInput(f"Playing in a browser needs more packages. {_how_to_install()}")
    from game.network.addresses import Address, listen
    from game.storage.folders import home
    from game.ui.web import server

    skin = skin or context.find_root().params.get("skin")
    # A bad skin or folder is told here, and not to each visitor.
    chosen_skin(skin)
    home().mkdir(parents=True, exist_ok=True)
    player = play_as(profile)
    with listen(host, port) as listener:
        click.echo(server.invitation(where := Address(*listener.getsockname()[:2])))
        if not where.is_private:
            warn([f"Anyone on your network can play, and can change the games and maps in {home()}."])
        server.serve(listener, host, skin, player.id if player else "")
