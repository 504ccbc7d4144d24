"""Choosing among the user's own designs, the stock and the examples."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from game.engine.data import Data
from game.engine.design import Appraisal, rated
from game.rules import rulebook_named
from game.storage.designs import example_designs, own_designs, stock_designs, workshop_of
from game.storage.optional_rules import in_order
from game.ui.draw.colours import BAD, YELLOW, Colour
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.rule_questions import offer_rules
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Heading, Words, styled
from game.ui.workshop.sheet import DesignSheet, points


class DesignPicker(GameScreen[Data]):
    """`unfit` says why a design can't be picked. The marker starts on `now`.

    With `cure`, one that other rules would let in is offered with them. They are handed to `cure` first.
    """

    def __init__(
        self,
        rulebook: str,
        rules: Sequence[str] = (),
        now: Data | None = None,
        unfit: Callable[[Data], Sequence[str]] = lambda design: (),
        cure: Callable[[tuple[str, ...]], object] | None = None,
    ) -> None:
        super().__init__()
        self._rulebook, self._unfit, self._rules, self._cure = rulebook, unfit, rules, cure
        self._appraise = cache(partial(rated, workshop_of(rulebook), rules=rules))
        self._designs: dict[int, Data] = {}
        items = []
        for source, designs in (
            ("Yours", own_designs(rulebook)),
            ("Ready-made", stock_designs(rulebook)),
            ("Examples", example_designs(rulebook)),
        ):
            items += [Item(source.upper())] * bool(designs)
            for design in designs.values():
                self._designs[len(items)] = design
                items.append(Item(design["name"], partial(self._choose, design)))
        self._first = next((row for row, design in self._designs.items() if design == now), 1)
        self.menu = MenuList(items, self._first, look_first=True)

    def _design(self) -> Data:
        return self._designs[self.menu.highlighted or self._first]

    def _appraisal(self) -> Appraisal:
        return self._appraise(self._design())

    def _choose(self, design: Data) -> None:
        faults, added = self._unfit(design), self._appraise(design).cure
        if faults and added and self._cure:
            offer_rules(self.game, design["name"], added, partial(self._choose_with, design, added))
        elif faults:
            self.game.tell("It can't fight", [self.skin.say(fault) for fault in faults])
        else:
            self.dismiss(design)

    def _choose_with(self, design: Data, added: tuple[str, ...]) -> None:
        assert self._cure
        self._cure(in_order(rulebook_named(self._rulebook), [*self._rules, *added]))
        self.dismiss(design)

    def body(self) -> ComposeResult:
        with Horizontal(classes="design-title"):
            yield Heading("Pick a design")
            yield Words(lambda: points(self._appraisal()))
        with Horizontal(classes="design-columns"):
            yield self.menu
            yield DesignSheet(self._rulebook, self._design, self._appraisal, self.skin)
        yield Words(self._doubts, id="problems")

    def _doubts(self) -> Content:
        problems, warnings = self._appraisal().problems, self._appraisal().warnings
        return styled(self.skin.say(" ".join(problems or warnings)), BAD if problems else YELLOW)

    def prompt(self) -> tuple[str, Colour]:
        return "Press Enter to pick this one.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "pick"}
