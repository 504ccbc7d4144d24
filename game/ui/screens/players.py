"""Who is playing? The players' robots, side by side."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from game.storage.profiles import Profile, all_profiles, current_profile
from game.storage.settings import load_settings
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import DIM, NIGHT, PANEL, RAISED, TEXT, YELLOW, Colour
from game.ui.draw.figures import doubled_smoothly
from game.ui.looks import in_colour
from game.ui.screens.base import GameScreen, page
from game.ui.skin import GIANT_WIDE
from game.ui.widgets.fields import next_of
from game.ui.widgets.picture import Picture

# A card's widths include the gap after it.
_WIDE, _NARROW, _CARD_HIGH, _ARROW_WIDE, _BUTTON_WIDE = GIANT_WIDE + 3, 13, 15, 4, 22


class PlayersScreen(GameScreen, inherit_bindings=False):
    """It can be the first screen, so what changes a player is imported when it is chosen."""

    BINDINGS: ClassVar[Bindings] = [
        bind("left", "light(-1)", "choose"),
        bind("right", "light(1)", "choose"),
        bind("up", "light(-1)"),
        bind("down", "light(1)"),
        bind("enter", "play", "play"),
        bind("n", "add", "new"),
        bind("e", "edit", "edit"),
        bind("r", "remove", "remove"),
        *GameScreen.BINDINGS,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._lit = current_profile()
        self._read()

    def _read(self) -> None:
        self._players = all_profiles()
        self._lit = next((one for one in self._players if one.id == self._lit.id), self._players[0])
        self._skins = {
            one.id: in_colour(self.game.skin_for(load_settings(one.id))[0], one.colour)
            for one in self._players
        }

    def redraw(self) -> None:
        # Another window, or a box over this screen, may have changed them.
        if all_profiles() != self._players:
            self._read()
        super().redraw()

    def body(self) -> ComposeResult:
        yield Picture(self._draw)

    def prompt(self) -> tuple[str, Colour]:
        if len(self._players) == 1:
            return "Press E to choose your name and colour, or N to add a player.", YELLOW
        return self.skin.say("Choose your robot with ← and →, then press Enter."), YELLOW

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("light", "remove") or len(self._players) > 1

    def action_light(self, by: int) -> None:
        self._lit = next_of(self._players, self._lit, by)

    def action_play(self) -> None:
        self._play_as(self._lit)

    def action_close(self) -> None:
        """As whoever was playing, unless they have been removed."""
        self._play_as(self._lit if (was := current_profile()).removed else was)

    def _play_as(self, profile: Profile) -> None:
        self.close()
        self.game.play_as(profile)

    def action_add(self) -> None:
        from game.ui.screens.player_form import add_player

        add_player(self.game, self.close)

    def action_edit(self) -> None:
        from game.ui.screens.player_form import PlayerForm

        self.app.push_screen(PlayerForm(self._lit, self._skins[self._lit.id]))

    def action_remove(self) -> None:
        from game.ui.screens.player_form import remove_player

        remove_player(self.game, self._lit)

    def _draw(self, canvas: Canvas) -> None:
        middle, top = canvas.width // 2, page(canvas)[1]
        canvas.centre(middle, top, "WHO IS PLAYING?", YELLOW, bold=True)
        self._draw_cards(canvas, top + 2)
        buttons: list[tuple[str, Action]] = [
            ("New player", self.action_add),
            ("Name and paint", self.action_edit),
            *[("Remove", self.action_remove)] * (len(self._players) > 1),
        ]
        left, y = middle - len(buttons) * _BUTTON_WIDE // 2 + 1, top + _CARD_HIGH + 3
        for number, (label, action) in enumerate(buttons):
            _draw_button(canvas, (left + number * _BUTTON_WIDE, y, _BUTTON_WIDE - 2, 3), label, action)

    def _draw_cards(self, canvas: Canvas, y: int) -> None:
        shown = self._players
        if len(shown) * _NARROW > canvas.width:
            most = max(1, (canvas.width - 2 * _ARROW_WIDE) // _NARROW)
            first = min(shown.index(self._lit) // most * most, len(shown) - most)
            shown = shown[first : first + most]
            for x, arrow, hidden in ((0, "◄", first - 1), (canvas.width - _ARROW_WIDE, "►", first + most)):
                by = hidden - self._players.index(self._lit)
                _draw_button(canvas, (x, y, _ARROW_WIDE, _CARD_HIGH), arrow, partial(self.action_light, by))
        wide = min(_WIDE, canvas.width // len(shown)) if shown is self._players else _NARROW
        left = (canvas.width - wide * len(shown) + 1) // 2
        for number, profile in enumerate(shown):
            self._draw_card(canvas, left + number * wide, y, wide - 1, profile)

    def _draw_card(self, canvas: Canvas, x: int, y: int, wide: int, profile: Profile) -> None:
        skin, lit, foot = self._skins[profile.id], profile == self._lit, y + _CARD_HIGH - 2
        small = skin.figure(1, "large")
        figures = (skin.figure(1, "giant"), doubled_smoothly(small))
        figure = next((figure for figure in figures if len(figure[0]) <= wide), small)
        canvas.fill(x, y, wide, _CARD_HIGH, RAISED if lit else PANEL)
        canvas.paint(x + (wide - len(figure[0])) // 2, y + (_CARD_HIGH - 2 - len(figure) // 2) // 2, figure)
        canvas.fill(x, foot, wide, 1, YELLOW if lit else PANEL)
        name = clip(profile.label, wide - 2)
        canvas.centre(x + wide // 2, foot, f"► {name}" if lit else name, NIGHT if lit else TEXT, bold=True)
        canvas.centre(x + wide // 2, foot + 1, clip(profile.robot, wide), TEXT if lit else DIM)
        canvas.button(x, y, wide, _CARD_HIGH, partial(self._play_as, profile))


def _draw_button(canvas: Canvas, box: tuple[int, int, int, int], label: str, action: Action) -> None:
    x, y, wide, high = box
    canvas.fill(*box, PANEL)
    canvas.centre(x + wide // 2, y + high // 2, label)
    canvas.button(*box, action)
