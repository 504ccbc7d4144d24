"""A menu of actions, one of which is to go to a hex. For any rulebook whose units have no facing."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import Plan
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.battle.decider import Decider
from game.ui.battle.picker import Offer
from game.ui.battle.view import Note, View
from game.ui.draw.colours import BAD, WHITE, YELLOW
from game.ui.draw.scene import Brackets, Mark, Piece, Trail
from game.ui.keys import Key
from game.ui.menu import Item, Menu

_LIT = "#b4ffc8"


class Way(NamedTuple):
    """How to get to a hex. `cost` is written on it. `path` is the hexes on the way, the start included."""

    offer: Offer
    cost: str
    path: tuple[Hex, ...]
    risky: bool = False


class Going(NamedTuple):
    """The menu's line for moving. `way_to` is asked only for `costs`' hexes, and `why_not` for the others."""

    offer: Offer
    piece: Piece
    costs: Mapping[Hex, str]
    way_to: Callable[[Hex], Way]
    why_not: Callable[[Hex], str]


class Walker(Decider):
    """An offer with no plan can be looked at but not taken: its `about` says why.

    `going.offer` has a place among `offers`. `shown` gives the position as it looks with an offer lit.
    """

    def __init__(
        self,
        board: Board,
        prompt: str,
        offers: Sequence[Offer],
        going: Going | None,
        shown: Callable[[Offer], View],
    ) -> None:
        super().__init__(board)
        self.offers, self._prompt, self._going, self._shown = list(offers), prompt, going, shown
        self._move = self.offers.index(going.offer) if going else None
        self._way: Way | None = None
        self._message = ""
        self.menu = Menu([self._item(number) for number in range(len(offers))], look_first=True)

    def _item(self, number: int) -> Item:
        offer = self.offers[number]
        barred = not offer.plan and number != self._move
        return Item(offer.label, partial(self._take, number), aside=offer.odds, dim=barred)

    def _take(self, number: int) -> None:
        if plan := self.offers[number].plan:
            self.give(*plan)
        elif number == self._move:
            self._point()
        else:
            self._message = f"Not now. {self.offers[number].about}"

    def _point(self) -> None:
        assert self._going and self._move is not None
        self.menu.index = self._move
        self.point_at(self._way.path[-1] if self._way else self._going.piece.at)

    def _plan(self, way: Way | None) -> None:
        assert self._going and self._move is not None
        self._way, self.menu.index = way, self._move
        self.offers[self._move] = way.offer if way else self._going.offer
        self.menu.items[self._move] = self._item(self._move)

    def point_at(self, at: Hex | None) -> None:
        super().point_at(at)
        self._message = ""
        if (going := self._going) and self.pointer:
            self._plan(going.way_to(self.pointer) if self.pointer in going.costs else None)

    def pointing_prompt(self) -> str:
        if not self._going:
            return super().pointing_prompt()
        if self._way:
            return f"Press Enter to go to {self.pointer}. Or point somewhere else with the arrow keys."
        return "Point at a lit hex with the arrow keys. Its number is what it costs."

    def click(self, at: Hex) -> None:
        going, self._message = self._going, ""
        if there := [number for number, it in enumerate(self.offers) if it.at == at]:
            self.menu.click(self.menu.index if self.menu.index in there else there[0])
        elif going and at in going.costs:
            if self._way and self._way.path[-1] == at and self.menu.index == self._move:
                self.give(*self._way.offer.plan)
            else:
                self._plan(going.way_to(at))
        elif going:
            self._message = going.why_not(at)

    def suggest(self, plan: Plan) -> None:
        self._message = ""
        for number, offer in enumerate(self.offers):
            if offer.plan and offer.plan == plan[: len(offer.plan)] and number != self._move:
                self.menu.index = number
                return

    def suggest_way(self, way: Way) -> None:
        self._message = ""
        self._plan(way)

    def _with_ways(self, view: View, going: Going) -> View:
        scene = view.scene
        marks = {at: Mark(_LIT, 0.33, cost) for at, cost in going.costs.items()}
        scene = evolve(scene, marks={**scene.marks, **marks})
        if way := self._way:
            end, steps = way.path[-1], zip(way.path, way.path[1:], strict=False)
            ink = YELLOW if way.risky else WHITE
            scene = evolve(
                scene,
                pieces=(*scene.pieces, Piece(going.piece.token._replace(mood="ghost"), end)),
                trails=(*scene.trails, *(Trail(one, other, (ink, "")) for one, other in steps)),
                focus=(*scene.focus, end),
            )
        return evolve(view, scene=scene)

    def _moved(self, by: int) -> None:
        self._message = ""
        self.menu.move(by)

    def planning(self) -> View:
        offer, going = self.offers[self.menu.index], self._going
        view, moving = self._shown(offer), self.menu.index == self._move
        prompt = self._prompt
        if going and moving:
            view = self._with_ways(view, going)
            prompt = (
                f"Press Enter to go to {self._way.path[-1]}, or pick another hex." if self._way else prompt
            )
        elif offer.at:
            view = evolve(view, scene=evolve(view.scene, brackets=(Brackets(offer.at, BAD),)))
        keys = (
            Key("up", "choose", partial(self._moved, -1)),
            Key("down", "choose", partial(self._moved, 1)),
            Key("enter", "pick a hex" if moving and not self._way else "do it", self.menu.choose),
            *([Key("m", "move", self._point)] if going else []),
        )
        notes = (Note(offer.about),) if offer.about else ()
        return evolve(view, prompt=self._message or prompt, menu=self.menu, notes=notes, keys=keys)
