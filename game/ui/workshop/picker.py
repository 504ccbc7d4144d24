"""Choosing among the user's own designs, the stock and the examples."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.data import Data
from game.storage.designs import example_designs, own_designs, stock_designs, workshop_of
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, YELLOW, Colour
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.screens.canvas_screen import CanvasScreen, heading
from game.ui.workshop.sheet import draw_points, draw_sheet

_LIST_WIDE = 30


class DesignPicker(CanvasScreen):
    """`unfit` says why a design can't be picked. The marker starts on `now`."""

    def __init__(
        self,
        rulebook: str,
        then: Callable[[Data], object],
        rules: Sequence[str] = (),
        now: Data | None = None,
        unfit: Callable[[Data], Sequence[str]] = lambda design: (),
    ) -> None:
        super().__init__()
        self._workshop, self._then, self._rules, self._unfit = workshop_of(rulebook), then, rules, unfit
        self._designs: dict[int, Data] = {}
        items = []
        for shelf, designs in (
            ("Yours", own_designs(rulebook)),
            ("Ready-made", stock_designs(rulebook)),
            ("Examples", example_designs(rulebook)),
        ):
            items += [Item(shelf.upper())] * bool(designs)
            for design in designs.values():
                self._designs[len(items)] = design
                items.append(Item(design["name"], partial(self._choose, design)))
        self.menu = Menu(items, look_first=True)
        self.menu.index = next(
            (row for row, design in self._designs.items() if design == now), self.menu.index
        )

    def _choose(self, design: Data) -> None:
        if faults := self._unfit(design):
            self.game.tell("It can't fight", [self.skin.say(fault) for fault in faults])
        else:
            self.close()
            self._then(design)

    def wheel(self, by: int) -> None:
        self.menu.move(by)

    def draw(self, canvas: Canvas) -> None:
        design = self._designs[self.menu.index]
        appraisal, x = self._workshop.appraise(design, self._rules), _LIST_WIDE + 3
        heading(canvas, "Pick a design")
        draw_points(canvas, canvas.width - 1, 0, appraisal)
        self.menu.draw(canvas, 1, 2, _LIST_WIDE, canvas.height - 4)
        box = x, 2, min(60, canvas.width - x - 1), canvas.height - 4
        draw_sheet(canvas, box, self.skin, appraisal, self._workshop.summary(design))
        canvas.paragraph(
            1, canvas.height - 2, canvas.width - 2, self.skin.say(" ".join(appraisal.problems)), BAD, 2
        )

    def prompt(self) -> tuple[str, Colour]:
        return "Press Enter to pick this one.", YELLOW

    def keys(self) -> list[Key]:
        return [*self.menu.keys("pick"), self.back_key(), self.help_key()]
