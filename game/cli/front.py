"""The two ways to play: on the whole screen, or line by line."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

import click

from game.cli.console import warn

if TYPE_CHECKING:
    from game.ui.skin import Skin

skin_option = click.option("--skin", metavar="NAME-OR-FILE", help="How it looks and talks, such as ponies.")
plain_option = click.option(
    "--plain", "plainly", is_flag=True, help="Play line by line, for a screen reader or a simple terminal."
)


def line_by_line(asked: bool) -> bool:
    return asked or _given("plainly") or os.environ.get("TERM") == "dumb"


def _given(option: str) -> bool:
    """Whether it came before the command, as in `hexmecha --plain play`."""
    return bool(click.get_current_context().find_root().params.get(option))


def chosen_skin(name: str | None) -> Skin | None:
    from game.ui.skin import load_skin

    name = name or click.get_current_context().find_root().params.get("skin")
    return None if name is None else load_skin(name)


def plain_skin(name: str | None) -> Skin:
    from game.storage.settings import load_settings
    from game.storage.startup import file_news
    from game.ui.looks import usual_skin

    warn(file_news())
    if skin := chosen_skin(name):
        return skin
    skin, news = usual_skin(load_settings().skin)
    warn(news)
    return skin
