"""Who plays, and how: on the whole screen, or line by line."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from game.bad_input import errors_in
from game.cli.console import warn

if TYPE_CHECKING:
    from game.storage.profiles import Profile
    from game.ui.skin import Skin

skin_option = click.option(
    "--skin", metavar="NAME-OR-FILE", help="How the game looks and talks, such as ponies."
)
plain_option = click.option(
    "--plain", "plainly", is_flag=True, help="Play line by line, for a screen reader or a simple terminal."
)
profile_name_option = click.option(
    "--profile", metavar="NAME", help="Who is playing. A new name adds a player. By default, the last one."
)


def profile_option(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --profile. The command is not given it, but runs as that player, or else as the last one."""

    @wraps(command)
    def as_player(*args: Any, profile: str | None, **options: Any) -> None:
        play_as(profile)
        command(*args, **options)

    return profile_name_option(as_player)


def play_as(name: str | None) -> Profile | None:
    """Returns the player, if one was named here or before the command."""
    from game.storage.profiles import profile_named, use_profile, use_usual_profile

    name = click.get_current_context().find_root().params.get("profile") if name is None else name
    if name is None:
        use_usual_profile()
        return None
    with errors_in("--profile"):
        use_profile(profile := profile_named(name) or _new_profile(name))
    return profile


def _new_profile(name: str) -> Profile:
    from game.storage import profile_changes
    from game.storage.profiles import all_profiles

    if removed := profile_changes.removed_profile(name):
        profile = profile_changes.restore_profile(removed)
        warn([f"{profile.label} had been removed, and is back with all their games."])
        return profile
    profile = profile_changes.add_profile(name, may_be_first=True)
    others = ", ".join(other.label for other in all_profiles() if other.id != profile.id)
    warn([f"{profile.label} is a new player." + f" Here already: {others}." * bool(others)])
    return profile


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
