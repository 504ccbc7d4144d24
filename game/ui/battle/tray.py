"""What belongs to the moment: a menu, the plan's notes, buttons and dice, in a box that never moves."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.color import Color
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from game.ui.battle.pools import dice_rows, draw_dice
from game.ui.battle.view import Chip, Note, View
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import GOOD, LINE, NIGHT, PANEL, RAISED, TEXT, YELLOW, Colour, mix
from game.ui.menu import Item, Menu
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Acted, FittedLines, Live, marked, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.touch import finger_high, finger_rows, is_touched

# With fewer rows than this for the notes, the main button moves up beside the others.
_PLAN_HIGH = 6
_LEAST_MENU = 4
_STAGE_NOTES_HIGH, _LEAST_UNDER_STAGE = 2, 7


def _indented(text: str, width: int) -> list[str]:
    """Every line is set in as far as the first."""
    indent = len(text) - len(text.lstrip(" "))
    return [" " * indent + line for line in wrap(text[indent:], width - indent)]


def note_lines(notes: Sequence[Note], width: int, most: int) -> list[Content]:
    lines = [(line, note.ink) for note in notes for line in _indented(note.text, width)]
    if len(lines) > most > 0:
        if spare := [number for number, note in enumerate(notes) if note.spare]:
            return note_lines([*notes[: spare[-1]], *notes[spare[-1] + 1 :]], width, most)
        lines[most - 1] = clip(f"{lines[most - 1][0]}…", width), lines[most - 1][1]
    return [styled(*line) for line in lines[:most]]


def tint(widget: Widget, paper: Colour) -> None:
    if widget.styles.background != (colour := Color.parse(paper)):
        widget.styles.background = colour
        for part in widget.walk_children(Widget, with_self=True):
            part.notify_style_update()


def _button_row(chips: Sequence[Chip], width: int, each: int = 0) -> Content:
    """A main button takes whatever room the others leave. The others are `each` wide, if that is given."""
    gap = " " * (sum(len(chip.label) + 1 for chip in chips) <= width + 1)
    spare = width - sum(len(chip.label + gap) for chip in chips if not chip.main)
    buttons = []
    for chip in chips:
        ink, paper = (NIGHT, YELLOW) if chip.lit else (TEXT, RAISED) if chip.action else (LINE, "")
        if chip.main:
            button = styled(chip.label.center(spare), NIGHT, GOOD, True)
        else:
            button = styled(chip.label.strip().center(each) if each else chip.label, ink, paper, chip.lit)
        buttons.append(marked(button, chip.label))
    return Content(gap).join(buttons)


class Buttons(FittedLines):
    def __init__(self) -> None:
        super().__init__(lambda size: self.lines(size.width))
        self.rows: Sequence[Sequence[Chip]] = ()

    def lines(self, width: int) -> list[Content]:
        if not is_touched(self):
            return [_button_row(row, width) for row in self.rows]
        lines: list[Content] = []
        for row in self.rows:
            # A finger that just misses the row above must not land on the main button.
            lines += [Content()] * (bool(lines) and row[0].main)
            lines += finger_high(self, _button_row(row, width, (width + 1) // len(row) - 1)).split()
        return lines

    def on_click(self, event: events.Click) -> None:
        self.post_message(Acted(partial(self._press, event.style.meta.get("part"))))

    def _press(self, label: str | None) -> None:
        """An earlier click or key may have taken the button away while this one waited its turn."""
        chip = next((chip for row in self.rows for chip in row if chip.label == label), None)
        if chip and chip.action:
            chip.action()


class ModeMenu(MenuList, can_focus=False):
    """Shows an input mode's `Menu`, which has the keys and knows what is lit."""

    def __init__(self) -> None:
        super().__init__(self._items)
        self.menu: Menu | None = None

    def _items(self) -> Sequence[Item]:
        items = tuple(self.menu.items if self.menu else ())
        return self.rows if items == self.rows else items

    def redraw(self) -> None:
        super().redraw()
        if self.menu and self.rows:
            self.highlighted = self.menu.index

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def _click(self, index: int, part: str) -> None:
        if self.menu and index < len(self.rows) and self.can_light(self.rows[index]):
            self.menu.click(index)


class Tray(Vertical, Live):
    """Its parts change size only when one comes or goes, and never while a plan is being made."""

    def __init__(
        self,
        view: Callable[[], View],
        under_stage: bool,
        rival: Callable[[], Callable[[Canvas], None] | None],
    ) -> None:
        """`rival` gives a picture for any rows that nothing else needs."""
        super().__init__()
        self._rival, self._face = rival, Picture(self._draw_face)
        self._view, self._under_stage = view, under_stage
        self._menu, self._buttons = ModeMenu(), Buttons()
        self._note_lines, self._dice = FittedLines(self._notes, id="notes"), Picture(self._draw_dice)
        self._high, self._paper = 0, PANEL

    def compose(self) -> ComposeResult:
        yield from (self._menu, self._note_lines, self._face, self._buttons, self._dice)

    def fit(self, high: int, paper: Colour) -> None:
        self.styles.height = self._high = max(high, _LEAST_UNDER_STAGE * self._under_stage)
        self._paper = mix(paper, NIGHT, 0.45)
        tint(self, self._paper)

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        view, width = self._view(), max(1, self.size.width - 2)
        self._menu.menu, self._buttons.rows = view.menu, self._button_rows(view, width)
        buttons = len(self._buttons.lines(width))
        room = self._high - buttons
        least, liked = dice_rows(view, width)
        dice = least and min(room, max(least, min(liked, room - len(note_lines(view.notes, width, room)))))
        self._dice.styles.height, self._buttons.styles.height = dice, buttons
        self._menu.styles.height = self._menu_rows(view, room - dice)
        wanted = self._rival() and not (view.menu or dice)
        self._face.styles.height = max(0, room - len(note_lines(view.notes, width, room))) if wanted else 0
        # Textual would give the notes a row even when there are none.
        self._note_lines.display = bool(view.notes or not wanted)

    def _menu_rows(self, view: View, room: int) -> int:
        if not view.menu:
            return 0
        kept = _STAGE_NOTES_HIGH if self._under_stage else view.notes_high or _PLAN_HIGH * bool(view.notes)
        whole = sum(map(self._menu.height_of, view.menu.items))
        return min(whole, room, max(_LEAST_MENU * finger_rows(self), room - kept))

    def _button_rows(self, view: View, width: int) -> Sequence[Sequence[Chip]]:
        last_two = [chip for row in view.chips[-2:] for chip in row]
        cramped = self._high - len(view.chips) < _PLAN_HIGH and not is_touched(self)
        if cramped and sum(len(chip.label) for chip in last_two) <= width and last_two:
            return (*view.chips[:-2], last_two)
        return view.chips

    def _notes(self, size: Size) -> list[Content]:
        return note_lines(self._view().notes, *size)

    def _draw_face(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, self._paper)
        if draw := self._rival():
            draw(canvas)

    def _draw_dice(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, self._paper)
        draw_dice(canvas, self._view())
