"""The players, line by line."""

from collections.abc import Callable
from functools import partial

from game.storage import profile_changes
from game.storage.profiles import Profile, all_profiles, as_name, current_profile, use_profile
from game.storage.settings import load_settings
from game.storage.startup import file_news
from game.ui.looks import usual_skin
from game.ui.plain.console import Console, Option


class PlayersMenu:
    """With `keep_skin`, the skin was asked for, and is worn whoever plays."""

    def __init__(self, console: Console, keep_skin: bool) -> None:
        self._console, self._keep_skin = console, keep_skin

    def run(self) -> None:
        say, me, players = self._console.skin.say, current_profile(), all_profiles()
        options: list[Option[Callable[[], None] | None]] = [
            Option(
                one.label + f", with {one.robot}" * bool(one.robot) + ". Playing now." * (one.id == me.id),
                partial(self._play_as, one),
                (one.label,),
            )
            for one in players
        ]
        options += [
            Option("New player", self._add, ("new", "add")),
            Option("Change your name", partial(self._name, "name", "What is your name?"), ("name", "rename")),
            Option(
                say("Name your robot"), partial(self._name, "robot", say("What is it called?")), ("robot",)
            ),
            Option("Remove a player", self._remove, ("remove",)),
            Option("Back", None),
        ]
        if do := self._console.choose("Who is playing?", options):
            do()

    def _play_as(self, profile: Profile) -> None:
        console = self._console
        use_profile(profile)
        console.tell(f"{profile.label} is playing.", *file_news())
        if not self._keep_skin:
            console.skin, news = usual_skin(load_settings().skin)
            console.tell(*news)

    def _add(self) -> None:
        if not (name := self._console.ask("Type the new player's name, or nothing to go back.")):
            return
        old = profile_changes.removed_profile(name)
        if old and self._console.agrees(f"{old.label} played here before. Bring back their games?"):
            self._play_as(profile_changes.restore_profile(old))
        else:
            self._play_as(profile_changes.add_profile(name))

    def _name(self, key: str, question: str) -> None:
        if name := as_name(self._console.ask(f"{question} Type nothing to go back.")):
            self._console.tell(profile_changes.change_profile(current_profile().id, **{key: name}) or "Done.")

    def _remove(self) -> None:
        console, options = self._console, [Option(one.label, one) for one in all_profiles()]
        gone = console.choose("Remove which player?", [*options, Option("Back", None)])
        if gone and console.agrees(f"Remove {gone.label}? {profile_changes.WAY_BACK}"):
            console.tell(profile_changes.remove_profile(gone) or f"{gone.label} is removed.")
            if current_profile().removed:
                self._play_as(all_profiles()[0])
