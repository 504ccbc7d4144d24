"""The battle screen: keys and clicks go to whoever is deciding."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from textual.content import Content

from game.engine.match import Match
from game.engine.rulebook import Choice
from game.play.rematch import retry_entry
from game.storage.saves.writing import Autosave
from game.ui.battle.aims import goal_of, rounds_left, why_it_ended
from game.ui.battle.controller import BattleController
from game.ui.battle.headings import goal_bar
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.leaving import LeavingMenu
from game.ui.draw.canvas import Action, clip
from game.ui.draw.colours import DIM, YELLOW, Colour
from game.ui.keys import Key
from game.ui.learn.tips import Tips
from game.ui.menu import Item
from game.ui.registry import presenter_for
from game.ui.screens.battlefield import Battlefield
from game.ui.screens.coach import why_keys
from game.ui.screens.dialogs import ask_menu
from game.ui.skin import Skin
from game.ui.widgets.board_view import BoardView


class BattleScreen(Battlefield):
    """With no `autosave`, nothing is saved. `over` is called at the end, or when the `hooks` says so.

    `leaving` replaces Title screen and Quit in the menu. So does `way_out`, the way back to the map editor.
    """

    def __init__(
        self,
        match: Match,
        autosave: Autosave | None,
        skin: Skin,
        pace: float,
        over: Callable[["BattleScreen"], object],
        way_out: Item | None = None,
        *,
        hooks: BattleHooks | None = None,
        leaving: Sequence[Item] = (),
    ) -> None:
        presenter = presenter_for(match.setup.rulebook, skin)
        self.hooks = hooks or Tips(presenter)
        self.controller = self.new_controller(
            match, presenter, skin, pace, self.redraw, self._keep, self.hooks
        )
        super().__init__(self.controller, skin)
        self.autosave, self._over = autosave, partial(over, self)
        self._finished, self._way_out = False, way_out
        self._leaving = [way_out] if way_out else list(leaving)

    def new_controller(self, *parts: Any) -> BattleController:
        return BattleController(*parts)

    @property
    def deciding(self) -> int | None:
        return self.view.side if self.controller.input_mode and len(self.match.setup.humans) > 1 else None

    @property
    def covered(self) -> bool:
        return self.controller.covered

    @property
    def has_goal(self) -> bool:
        return bool(self.match.setup.aim or self.hooks.goal(self.match))

    def goal_line(self, width: int) -> Content:
        match, more = self.match, self.hooks.goal(self.match)
        if not match.setup.aim:
            return goal_bar(width, more)
        left = "" if self._finished else rounds_left(self.skin, match.setup, self.view.round)
        goal = why_it_ended(self.skin, match) if self._finished else ""
        goal = goal or goal_of(self.skin, match, self.controller.audience.seen(self.controller.shown))
        return goal_bar(width, goal, bool(self.view.scene.flags), more, left)

    def on_mount(self) -> None:
        self.controller.questions.ask_all = self.game.settings.questions == "all"
        self.controller.guard.enabled = self.game.has_keyboard
        self.project(self.play_out)
        self.call_after_refresh(self._hold_save)

    def _hold_save(self) -> None:
        """Other windows then know that the game is open, until the battle is left."""
        if self.autosave and self.is_attached and (news := self.autosave.hold()):
            self.game.tell("About this game", [news])

    def on_unmount(self) -> None:
        if self.autosave:
            self.autosave.release()

    async def play_out(self) -> None:
        await self.controller.run()
        self._finished = True
        self.show_result()

    def show_result(self) -> None:
        self._over()

    def _keep(self) -> None:
        if self.autosave and (news := self.autosave.write()):
            self.game.tell("About saving", [news])

    def restart(self, change: Action) -> None:
        change()
        self._finished = False
        self.project(self.play_out)

    @property
    def busy(self) -> bool:
        """Whether the game is going on by itself, wanting nothing from a person."""
        return not (self._finished or self.controller.input_mode)

    def redraw(self) -> None:
        self.controller.after_input()
        super().redraw()

    def prompt(self) -> tuple[str, Colour]:
        if self._finished:
            return "The game is over. Press Enter.", YELLOW
        text, side = self.view.prompt, self.view.side
        if side and self.controller.guard.has_blocked:
            name = clip(self.skin.side_name(self.match.setup, side), 16)
            text = f"Careful, it's {name}'s turn now! Take a look, then choose."
        return text, self.skin.side(side).main if side else DIM

    def keys_now(self) -> list[Key]:
        if self._finished:
            return [Key("enter", "results", self._over), *self._why_keys()]
        if self.busy:
            return [Key("space", "skip ahead", self.controller.skip)]
        if self.controller.range_finder or self.covered:
            return list(self.view.keys)
        return [*self.view.keys, *self._coach_keys(), *self._tactics_keys(), *self._undo_keys()]

    @property
    def offers_ranges(self) -> bool:
        return self.presenter.has_ranges and self.controller.input_mode is not None and not self.covered

    def show_ranges(self, letter: str) -> None:
        self.controller.show_ranges(letter)

    def spare_tip(self) -> str:
        wanted = self.offers_ranges and not self.controller.range_finder
        return "Press R for ranges, or C to see a record sheet." * wanted

    def _tactics_keys(self) -> list[Key]:
        on_board = [card.letter for card in self.view.cards if card.on_board]
        letter = next((letter for letter in self.view.featured if letter in on_board), None)
        if not (letter and self.offers_ranges):
            return []
        return [Key("r", "ranges", partial(self.show_ranges, letter), spare=True)]

    def _undo_keys(self) -> list[Key]:
        """At a shared keyboard, the player who has just chosen may still think again."""
        controller = self.controller
        if not (side := controller.side_to_undo):
            return []
        whose = (
            ""
            if side == controller.at_keyboard
            else f" {clip(self.skin.side_name(self.match.setup, side), 6)}"
        )
        return [Key("u", f"undo{whose}", partial(self.restart, controller.undo))]

    def _coach_keys(self) -> list[Key]:
        if not isinstance(self.match.ask, Choice):
            return []
        hints = self.controller.hints
        hint = self.hooks.hint or (self.hint if self.hooks.coached else None)
        danger = Key(
            "d", "hide danger" if hints.showing_danger else "danger", hints.toggle_danger, spare=True
        )
        keys = [Key("h", "hint", hint)] if hint else []
        return keys if self.view.pointer else [*keys, *[danger] * (not self.staged), *self._why_keys()]

    def _why_keys(self) -> list[Key]:
        return why_keys(self) if self.hooks.coached and self.controller.audience.sees_all else []

    def hint(self) -> None:
        async def think() -> None:
            if self.controller.input_mode:
                await self.controller.hints.give(self.controller.input_mode)
                self.redraw()

        self.project(think, "hint")

    def keys(self) -> list[Key]:
        out = self._way_out
        keys = super().keys()
        if self.covered:
            return [key for key in keys if key.name in ("enter", "escape", "question_mark")]
        return [
            *keys,
            *([Key("e", "editor", out.action, spare=True)] if out and out.action else []),
        ]

    def pressed(self, name: str) -> Action | None:
        if name.startswith("ctrl+"):
            return None
        if not self.busy:
            self.controller.talk = None
        if name != "enter":
            self.controller.guard.disarm()
        elif not self.busy and self.controller.guard.blocks():
            return None
        return super().pressed(name) or (self.controller.skip if self.busy else None)

    def on_board_view_clicked(self, message: BoardView.Clicked) -> None:
        if finder := self.controller.range_finder:
            self.act(partial(finder.click, message.at))
        elif input_mode := self.controller.input_mode:
            self.controller.talk = None
            self.act(partial(input_mode.click_with_mouse, message.at))
        else:
            self.controller.skip()

    def bookmark(self) -> Mapping[str, str]:
        save = self.autosave
        return {"save": str(save.file.path)} if save and save.safe and not self._finished else {}

    def cost_of_giving_up(self) -> str:
        return "It counts as losing this battle."

    def retry_item(self) -> list[Item]:
        """Not offered while the AI may be reading the match."""
        entry = None if self.busy or not self.hooks.coached else retry_entry(self.match)
        return [Item(entry.label, self.retry, entry.about)] if entry else []

    def retry(self) -> None:
        self.game.back_to(self)
        self.restart(self.controller.retry)

    def kept_words(self) -> str:
        return "Your game is saved." if self.autosave and self.autosave.safe else "This game is not saved."

    def menu_items(self) -> tuple[list[Item], list[Item]]:
        kept = self.kept_words()
        usual = [
            Item("Title screen", self.game.to_title, self.skin.say(f"Leave the battle. {kept}")),
            Item("Quit", self.app.exit, f"Close the game. {kept}"),
        ]
        about = {
            "h": ("Get a hint", "Or press H. See a good move, and why it is good."),
            "d": ("Show or hide danger", self.skin.say("Or press D. See where the enemy could hit next.")),
            "r": ("See the ranges", "Or press R. How far each weapon reaches, yours or an enemy's."),
            "w": ("Why did it do that?", "Or press W. The computer explains its moves."),
        }
        coach = [
            Item(about[key.name][0], key.action, about[key.name][1])
            for key in self.keys_now()
            if key.name in about
        ]
        first = [Item(self.skin.say("Back to the battle"), self.redraw), *coach, *self.retry_item()]
        leaving = LeavingMenu(
            self.controller, self.skin, partial(ask_menu, self.game), self.restart, self.cost_of_giving_up
        )
        return self._said(first), self._said([*leaving.items(), *(self._leaving or usual)])

    def _said(self, items: list[Item]) -> list[Item]:
        return [
            item._replace(label=self.skin.say(item.label), about=self.skin.say(item.about)) for item in items
        ]
