"""Any choice as a menu, with a label and the odds for each option."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import Plan
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.battle.input_mode import InputMode
from game.ui.battle.view import Note, View, Working
from game.ui.draw.colours import RANGE
from game.ui.draw.scene import BEHIND_COVER, Tag
from game.ui.menu import Item, Menu


class Preview(NamedTuple):
    """What an option reaches, the chance on each unit there, and any words in place of its `about`."""

    in_range: frozenset[Hex] = frozenset()
    chances: Mapping[Hex, str] = {}
    notes: tuple[Note, ...] = ()
    # Near enough, but out of sight.
    covered: frozenset[Hex] = frozenset()
    working: Working | None = None
    # At the end of a walk, the reach of each weapon from there.
    weapons: Sequence["MenuOption"] = ()


def with_preview(view: View, preview: Preview) -> View:
    """A hex behind cover keeps any label that it has."""
    scene = view.scene
    shadows = {
        at: BEHIND_COVER._replace(
            label=(scene.marks[at].label if at in scene.marks else "") + BEHIND_COVER.label
        )
        for at in preview.covered
    }
    tags = {at: Tag(chance, RANGE) for at, chance in preview.chances.items()}
    scene = evolve(scene, in_range=preview.in_range, tags=tags, marks={**scene.marks, **shadows})
    return evolve(view, scene=scene, working=preview.working or view.working)


class MenuOption(NamedTuple):
    """`odds` go beside the label. `about` is told while it is lit. A click on `at` picks it."""

    plan: Plan
    label: str
    odds: str = ""
    about: str = ""
    at: Hex | None = None
    # Asked only when it is lit.
    preview: Callable[[], Preview] = Preview
    # In a `WalkInput`, options of one group differ only in their target, and share a line.
    group: Hashable = None
    # In a `WalkInput`, a key that takes it from anywhere in the menu, and that key's word.
    key: tuple[str, str] | None = None


class MenuInput(InputMode):
    """`shown` gives the position as it looks with an offer lit."""

    def __init__(
        self,
        board: Board,
        prompt: str,
        side: int,
        offers: Sequence[MenuOption],
        shown: Callable[[MenuOption], View],
    ) -> None:
        super().__init__(board)
        self.offers, self._prompt, self._side, self._shown = offers, prompt, side, shown
        beside = shown(offers[0]).stage is not None
        items = [
            Item(
                option.label,
                partial(self.give, *option.plan),
                detail=option.odds * (not beside),
                aside=option.odds * beside,
            )
            for option in offers
        ]
        self.menu = Menu(items, look_first=True)

    def suggest(self, plan: Plan) -> None:
        fitting = (
            number for number, option in enumerate(self.offers) if option.plan == plan[: len(option.plan)]
        )
        self.menu.index = next(fitting, self.menu.index)

    def click(self, at: Hex) -> None:
        if there := [number for number, option in enumerate(self.offers) if option.at == at]:
            self.menu.click(self.menu.index if self.menu.index in there else there[0])

    def planning(self) -> View:
        offer = self.offers[self.menu.index]
        return evolve(
            self._shown(offer),
            prompt=self._prompt,
            side=self._side,
            menu=self.menu,
            notes=(Note(offer.about),) if offer.about else (),
            keys=tuple(self.menu.keys("do it")),
        )


def percent(chance: float, estimated: bool = False) -> str:
    """Only what is sure is 100%, and only what can't happen is 0%. An estimate is never either."""
    if estimated:
        return f"about {min(0.99, max(0.01, chance)):.0%}"
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"
