"""The workshop: a design's parts on the left, and what they add up to on the right."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.engine.data import Data
from game.engine.setup import LONGEST_NAME
from game.storage.designs import workshop_of
from game.ui.battle_flow import set_up
from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, NIGHT, PANEL, RAISED, TEXT, YELLOW, Colour
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.screens.canvas_screen import CanvasScreen, heading
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.workshop.bill import BillScreen
from game.ui.workshop.keeping import Keeper
from game.ui.workshop.parts import Line, Parts
from game.ui.workshop.picker import DesignPicker
from game.ui.workshop.sheet import draw_points, draw_sheet
from game.ui.workshop.state import DesignState, Place
from game.ui.workshop.trial import TrialScreen

_LIST_WIDE, _VALUE_WIDE = 44, 22
_TOP, _FOOT = 3, 5


class WorkshopScreen(CanvasScreen):
    """With `done`, the workshop closes and hands a legal design back, in place of offering a fight.

    With no `design`, it takes up unsaved work from last time, or else starts afresh.
    """

    def __init__(
        self,
        rulebook: str,
        design: Data | None = None,
        budget: int | None = None,
        rules: Sequence[str] = (),
        done: Callable[[Data], object] | None = None,
    ) -> None:
        super().__init__()
        self.rulebook, self._done, self._given = rulebook, done, design
        self.state = DesignState(rulebook, design or workshop_of(rulebook).fresh, budget, rules)
        self._parts, self._keeper = Parts(self.state, self), Keeper(self, self.state)
        self.way_back = None if done else Item("Workshop", about="Go on building your mecha.")
        self._row = 0
        if design is None:
            self._keeper.recover()

    def ask_text(self, label: str, now: str, then: Callable[[str], object]) -> None:
        ask_text(self.game, f"{self.skin.say(label)}:", now, LONGEST_NAME, then)

    def ask_which(self, label: str, choices: Mapping[str, Action]) -> None:
        items = [Item(self.skin.say(name), add) for name, add in choices.items()]
        if len(items) == 1:
            next(iter(choices.values()))()
        else:
            ask_menu(self.game, self.skin.say(f"Add to {label.lower()}"), items)

    def ask_design(self, then: Callable[[Data], object]) -> None:
        self.app.push_screen(DesignPicker(self.rulebook, then, self.state.rules))

    def go_to(self, place: Place) -> None:
        self._row = [line.place for line in self._parts.lines()].index(place)

    @property
    def line(self) -> Line:
        lines = self._parts.lines()
        self._row = min(self._row, len(lines) - 1)
        return lines[self._row]

    def act(self, action: Action) -> None:
        self._keeper.news = ""
        super().act(action)

    def redraw(self) -> None:
        self._keeper.keep()
        super().redraw()

    def wheel(self, by: int) -> None:
        self._row = (self._row + by) % len(self._parts.lines())

    def _next_section(self) -> None:
        tops = [row for row, line in enumerate(self._parts.lines()) if not line.depth]
        self._row = next((row for row in tops if row > self._row), 0)

    def _if_legal(self, action: Action) -> None:
        if self.state.appraisal.legal:
            action()
        else:
            self.game.tell(
                "Not ready yet", [self.skin.say(problem) for problem in self.state.appraisal.problems]
            )

    def _test(self) -> None:
        self.app.push_screen(TrialScreen(self.rulebook, self.state.design, tuple(self.state.rules)))

    def _fight(self) -> None:
        set_up(self.game, 1, self.rulebook, self.state.design)

    def _hand_back(self) -> None:
        self._keeper.forget()
        self.close()
        if self._done:
            self._done(self.state.design)

    def _leave(self) -> None:
        if self._done is None:
            self._keeper.before_losing(self.close)
        elif self.state.design == self._given:
            self._abandon()
        else:
            items = [
                Item("Use this design", partial(self._if_legal, self._hand_back), "Keep your changes."),
                Item("Keep building", self.redraw, "Go back to the workshop."),
                Item("Throw my changes away", self._abandon, "It stays as it was."),
            ]
            ask_menu(self.game, "Use your changes?", items)

    def _abandon(self) -> None:
        self._keeper.forget()
        self.close()

    def _buttons(self) -> list[Key]:
        go = Key("d", "Done", self._hand_back) if self._done else Key("f", "Fight with it", self._fight)
        return [
            go._replace(action=partial(self._if_legal, go.action)),
            Key("t", "Test it", partial(self._if_legal, self._test)),
            Key("s", "Save", self._keeper.save),
            Key("l", "Load", self._keeper.load),
            Key("n", "New", self._keeper.new),
            Key("b", "Bill", lambda: self.app.push_screen(BillScreen(self.state.appraisal))),
            Key("u", "Undo", self.state.undo),
        ]

    def draw(self, canvas: Canvas) -> None:
        state, say, x = self.state, self.skin.say, 1
        heading(canvas, "Workshop")
        end = draw_points(canvas, canvas.width - 1, 0, state.appraisal)
        canvas.write(10, 0, clip(state.name + " *" * state.unsaved, end - 11), bold=True)
        for key in self._buttons():
            start, x = x, canvas.write(x, 1, f" {key.label} ", YELLOW, RAISED, True)
            x = canvas.write(x, 1, f"{say(key.does)} ", TEXT, RAISED) + 1
            canvas.button(start, 1, x - start - 1, 1, key.action)
        wide, high = _LIST_WIDE + max(0, canvas.width - 100) // 2, canvas.height - _TOP - _FOOT
        self._draw_lines(canvas, wide, high)
        box = wide + 3, _TOP, min(56, canvas.width - wide - 4), high + 3
        draw_sheet(canvas, box, self.skin, state.appraisal, state.workshop.summary(state.design))
        below = _TOP + min(high, len(self._parts.lines()) + 1)
        canvas.paragraph(1, below, wide, say(self.line.about), CYAN, canvas.height - 2 - below)
        first, *others = state.appraisal.problems or ("This design is ready to fight.",)
        words = say(first) + (f" Press B for {len(others)} more." if others else "")
        canvas.paragraph(
            1, canvas.height - 2, canvas.width - 2, words, GOOD if state.appraisal.legal else BAD, 2
        )

    def _draw_lines(self, canvas: Canvas, wide: int, high: int) -> None:
        lines = self._parts.lines()
        self._row = min(self._row, len(lines) - 1)
        first = max(0, min(self._row - high // 2, len(lines) - high))
        for y, row in enumerate(range(len(lines))[first : first + high], _TOP):
            self._draw_line(canvas, y, wide, row, lines[row])
        for more, y, arrow, row in (
            (first > 0, _TOP, "▲", first - 1),
            (first + high < len(lines), _TOP + high - 1, "▼", first + high),
        ):
            if more:
                canvas.write(wide + 1, y, arrow, NIGHT, DIM)
                canvas.button(wide + 1, y, 1, 1, partial(self._click, row, None))

    def _click(self, row: int, action: Action | None) -> None:
        self._row = row
        if action:
            action()

    def _draw_line(self, canvas: Canvas, y: int, wide: int, row: int, line: Line) -> None:
        def button(x: int, width: int, action: Action | None) -> None:
            canvas.button(x, y, width, 1, partial(self._click, row, action))

        room = _VALUE_WIDE + (wide - _LIST_WIDE) // 2
        here, left, say = row == self._row, wide + 1 - room, self.skin.say
        ink, paper = (NIGHT, YELLOW) if here else (TEXT, PANEL)
        # The user's own names are in the design, and no skin changes them.
        label = line.label if isinstance(line.place[-1], int) else say(line.label)
        label = clip(f"{'  ' * line.depth}{'►' if here else ' '} {label}", left - 2)
        canvas.write(1, y, label, YELLOW if here else TEXT, bold=here or not line.depth)
        canvas.fill(left, y, room, 1, paper)
        button(1, left - 1, None if line.change else line.press)
        button(left, room, line.press)
        if line.change:
            canvas.write(left, y, " ◄" + " " * (room - 4) + "► ", ink if here else DIM)
            button(left, room // 2, partial(line.change, -1))
            button(left + room // 2, room // 2, partial(line.change, 1))
        if line.opened is None:
            canvas.centre(left + room // 2, y, clip(line.value, room - 4), ink, bold=here)
        else:
            canvas.write(
                left, y, clip(f" {'▲' if line.opened else '▼'} {line.value}", room), ink if here else DIM
            )

    def prompt(self) -> tuple[str, Colour]:
        line = self.line
        words = "Press ← or → to change it." if line.change else f"Press Enter to {line.does} it."
        if line.does == "add":
            words = "Press Enter to add one."
        return self._keeper.news or words + " Press X to take it off." * bool(line.remove), YELLOW

    def keys(self) -> list[Key]:
        line = self.line
        keys = [Key("up", "choose", partial(self.wheel, -1)), Key("down", "choose", partial(self.wheel, 1))]
        if line.change:
            keys += [
                Key("left", "change", partial(line.change, -1)),
                Key("right", "change", partial(line.change, 1)),
            ]
        elif line.opened is not None and line.press:
            keys.append(Key("left" if line.opened else "right", "", line.press))
        if line.press:
            keys.append(Key("enter", line.does, line.press))
        if line.remove:
            keys += [Key("x", "take off", line.remove), Key("delete", "", line.remove)]
        buttons = [key._replace(does=key.does.lower(), spare=True) for key in self._buttons()]
        skip = Key("tab", "next part", self._next_section, True)
        return [*keys, skip, *buttons, Key("escape", "leave", self._leave), self.help_key()]
