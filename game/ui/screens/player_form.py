"""A player's name and robot, and the questions that add or remove a player."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve

from game.engine.setup import LONGEST_NAME
from game.rules import DEFAULT_RULEBOOK
from game.storage import profile_changes
from game.storage.profiles import Profile, load_profile
from game.ui.campaign.pictures import draw_centred
from game.ui.campaign.plan import locked_colour_words
from game.ui.draw.canvas import Action, Canvas
from game.ui.draw.colours import DIM, Colour
from game.ui.draw.figures import doubled_smoothly
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.looks import in_colour
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.screens.form import Form
from game.ui.skin import Skin
from game.ui.widgets.fields import FormField, next_of


class PlayerForm(Form):
    """Each change is kept at once. `look` is the skin that this player uses."""

    def __init__(self, profile: Profile, look: Skin) -> None:
        super().__init__()
        self._profile, self._look = profile, look
        self._locked = profile_changes.locked_colours(profile.id)
        self._colours = profile_changes.open_colours(profile.id)

    def caption(self) -> str:
        return self._look.say("{name}'s robot", name=self._profile.label)

    def _change(self, **changes: Any) -> None:
        with self.game.refusals_told():
            news = profile_changes.change_profile(self._profile.id, **changes)
            self._profile = load_profile(self._profile.id)
            self.game.tell("About your files", [news] if news else [])

    def _ask(self, question: str, key: str) -> Key:
        def keep(typed: str) -> None:
            self._change(**{key: typed})

        return Key(
            "n",
            "name",
            partial(ask_text, self.game, question, getattr(self._profile, key), LONGEST_NAME, keep),
        )

    def fields(self) -> list[FormField]:
        profile, say = self._profile, self._look.say
        look = in_colour(self._look, profile.colour).side(1)
        return [
            FormField(
                "Your name",
                profile.name or "No name yet",
                "Press Enter to type your name.",
                None,
                self._ask("What is your name?", "name"),
            ),
            FormField(
                say("Robot"),
                profile.robot or "No name yet",
                say("Press Enter to give your robot a name."),
                None,
                self._ask(say("What is your robot called?"), "robot"),
            ),
            FormField(
                "Colour",
                look.name,
                "Press ← or → to paint it. Each colour has its own shape too.",
                lambda by: self._change(colour=next_of(self._colours, profile.colour or 1, by)),
                ink=look.colours["L"],
            ),
        ]

    def footnote(self) -> tuple[str, Colour]:
        return "\n\n".join(locked_colour_words(self._locked, self._look, DEFAULT_RULEBOOK)), DIM

    def draw_beside(self, canvas: Canvas) -> None:
        robot = in_colour(self._look, self._profile.colour).figure(1, "giant")
        draw_centred(canvas, [doubled_smoothly(robot), robot])


def add_player(game: GameApp, leave: Action) -> None:
    """Once there is a new player, `leave` is called, and they are the one who is playing."""

    def join(make: Callable[[], Profile], is_new: bool) -> None:
        with game.refusals_told():
            profile, before = make(), game.settings
            leave()
            game.play_as(profile)
            if is_new:
                # These two suit the terminal, whoever is at it.
                game.change_settings(evolve(game.settings, look=before.look, letters=before.letters))
                game.push_screen(PlayerForm(profile, game.skin))

    def named(name: str) -> None:
        afresh = partial(join, partial(profile_changes.add_profile, name), True)
        if old := profile_changes.removed_profile(name):
            back = partial(join, partial(profile_changes.restore_profile, old), False)
            items = [Item("Bring them back", back), Item("Start afresh", afresh)]
            ask_menu(
                game, "Welcome back?", items, f"{old.label} played here before. Their games are still here."
            )
        elif name:
            afresh()

    ask_text(game, "What is the new player's name?", "", LONGEST_NAME, named)


def remove_player(game: GameApp, profile: Profile) -> None:
    def remove() -> None:
        with game.refusals_told():
            news = profile_changes.remove_profile(profile)
            game.tell("About your files", [news] if news else [])

    items = [Item("Keep this player", lambda: None), Item("Remove this player", remove)]
    ask_menu(game, "Remove a player?", items, f"Remove {profile.label}? {profile_changes.WAY_BACK}")
