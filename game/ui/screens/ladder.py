"""The ladder of rivals, and the picture of one that the set-up screen has."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from game.campaign.rivals import RIVALS
from game.play.ladder import Climb
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import CYAN, DIM, GOOD, NIGHT, PANEL, RAISED, TEXT, YELLOW, Colour
from game.ui.draw.faces import FACE_HIGH, FACE_WIDE, draw_speech, rival_face
from game.ui.draw.scenery import enlarged
from game.ui.keymap import label_of
from game.ui.ladder_words import CHAMPION, favourites, standing
from game.ui.screens.base import GameScreen
from game.ui.skin import Skin
from game.ui.widgets.picture import Picture

_ACROSS = 3
# The rows under a face, over the tiles, and under them.
_PLATE_HIGH, _TOP, _DETAIL_HIGH = 1, 1, 3
_MOST_TILE_WIDE = 38


def draw_greeting(canvas: Canvas, skin: Skin, climb: Climb, word: str) -> None:
    rival, x = RIVALS[word], FACE_WIDE + 1
    width = min(canvas.width, 56)
    canvas.paint(0, 0, rival_face(skin, word))
    canvas.write(x, 0, rival.name, YELLOW, bold=True)
    place = f"Rival {climb.rungs.index(word) + 1} of {len(climb.rungs)}"
    canvas.write(x, 1, place + " ★" * (word in climb.beaten), GOOD if word in climb.beaten else DIM)
    canvas.paragraph(x, 2, width - x, skin.say(rival.about), TEXT, 3)
    canvas.write(x, FACE_HIGH - 2, f" {label_of('r')}: all rivals ", TEXT, RAISED)
    draw_speech(canvas, 0, FACE_HIGH, width, wrap(skin.say(climb.greeting(word)), width - 2))


class LadderScreen(GameScreen[str], inherit_bindings=False):
    """Returns the rival to play. Nobody is locked."""

    BINDINGS: ClassVar[Bindings] = [
        bind("up", f"move({-_ACROSS})", "choose"),
        bind("down", f"move({_ACROSS})", "choose"),
        bind("left", "move(-1)", "choose"),
        bind("right", "move(1)", "choose"),
        bind("enter", "pick", "play"),
        *GameScreen.BINDINGS,
    ]

    def __init__(self, climb: Climb, lit: str | None = None) -> None:
        super().__init__()
        self._climb, self.lit = climb, lit or climb.opponent

    def body(self) -> ComposeResult:
        yield Picture(self._draw)

    def prompt(self) -> tuple[str, Colour]:
        return f"Press Enter to play {RIVALS[self.lit].name}, or choose another rival.", YELLOW

    def action_move(self, by: int) -> None:
        rungs = self._climb.rungs
        self.lit = rungs[(rungs.index(self.lit) + by) % len(rungs)]

    def action_pick(self) -> None:
        if self.is_active:
            self.dismiss(self.lit)

    def _click(self, word: str) -> None:
        """One click looks, and a second chooses."""
        if word == self.lit:
            self.action_pick()
        self.lit = word

    def _draw(self, canvas: Canvas) -> None:
        climb, wide = self._climb, min(canvas.width // _ACROSS, _MOST_TILE_WIDE)
        down = -(-len(climb.rungs) // _ACROSS)
        room = (canvas.height - _TOP - _DETAIL_HIGH) // down
        scale = 2 if room > 2 * FACE_HIGH + _PLATE_HIGH and wide > 2 * FACE_WIDE else 1
        high, left = scale * FACE_HIGH + _PLATE_HIGH + 1, (canvas.width - _ACROSS * wide) // 2 + 1
        top = max(0, (canvas.height - _TOP - down * high - _DETAIL_HIGH) // 2)
        canvas.write(left, top, "THE LADDER", YELLOW, bold=True)
        tally = f"★ {len(climb.beaten)} of {len(climb.rungs)}" + f". {CHAMPION}" * (
            climb.rungs[-1] in climb.beaten
        )
        canvas.right(left + _ACROSS * wide - 2, top, tally, GOOD, bold=True)
        for place, word in enumerate(climb.rungs):
            x, y = left + place % _ACROSS * wide, top + _TOP + place // _ACROSS * high
            self._draw_tile(canvas, x, y, wide - 2, scale, word)
            canvas.button(x, y, wide - 2, high - 1, partial(self._click, word))
        self._draw_detail(canvas, left, top + _TOP + down * high, _ACROSS * wide - 2)

    def _draw_tile(self, canvas: Canvas, x: int, y: int, wide: int, scale: int, word: str) -> None:
        climb, lit, plate = self._climb, word == self.lit, y + scale * FACE_HIGH
        canvas.fill(x, y, wide, scale * FACE_HIGH, RAISED if lit else PANEL)
        canvas.paint(x + (wide - scale * FACE_WIDE) // 2, y, enlarged(rival_face(self.skin, word), scale))
        canvas.fill(x, plate, wide, _PLATE_HIGH, YELLOW if lit else RAISED)
        name = f"{'►' if lit else ' '}{climb.rungs.index(word) + 1} {RIVALS[word].name}"
        canvas.write(x, plate, name, NIGHT if lit else TEXT, bold=True)
        if mark := standing(climb, word):
            won = word in climb.beaten
            canvas.right(x + wide, plate, f" {'★ ' * won}{mark} ", NIGHT, GOOD if won else CYAN, True)

    def _draw_detail(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        say, word = self.skin.say, self.lit
        canvas.write(x, y, clip(f"{say(RIVALS[word].about)} {favourites(self.skin, word)}", width))
        canvas.write(x, y + 1, clip(f'"{say(self._climb.greeting(word))}"', width), YELLOW)
        canvas.write(x, y + 2, clip(say(self._climb.tip(word)), width), CYAN)
