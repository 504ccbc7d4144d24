"""A menu of actions, some of which go to a hex. For any rulebook whose units have no facing."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import Plan
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.ground import Risk
from game.ui.battle.input_mode import InputMode
from game.ui.battle.menu_input import MenuOption, Preview, with_preview
from game.ui.battle.plan_words import or_more
from game.ui.battle.view import Note, View
from game.ui.draw.colours import BAD, RANGE, WHITE, YELLOW
from game.ui.draw.scene import Brackets, Mark, Piece, Token, Trail
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.skin import Skin

_LIT = "#b4ffc8"
_NOTES_HIGH, _PLAN_HIGH = 4, 6


class Way(NamedTuple):
    """How to get to a hex. `path` is the hexes on the way, from the start to the end."""

    offer: MenuOption
    path: tuple[Hex, ...]
    risky: bool = False


def rolls_in_words(skin: Skin, risks: Iterable[Risk]) -> list[str]:
    """Each kind once."""
    told = (f"{skin.terrain[risk.terrain].name.capitalize()}: roll {or_more(risk.needs)}." for risk in risks)
    return list(dict.fromkeys(told))


class MoveOption(NamedTuple):
    """A line of the menu that needs a hex. `costs` are written on the hexes that it can get to.

    `way_to` is asked about those, and `why_not` about the others. `way_of` reads the start of a plan.
    """

    offer: MenuOption
    token: Token
    start: Hex
    costs: Mapping[Hex, str]
    way_to: Callable[[Hex], Way]
    way_of: Callable[[Plan], Way | None]
    why_not: Callable[[Hex], str]


class WalkInput(InputMode):
    """An offer with no plan can be read but not taken: its `about` says why.

    `shown` gives the position as it looks with an offer lit.
    """

    def __init__(
        self,
        board: Board,
        prompt: str,
        lines: Sequence[MenuOption | MoveOption],
        shown: Callable[[MenuOption], View],
    ) -> None:
        super().__init__(board)
        self._walks: dict[int, MoveOption] = {}
        groups: dict[Hashable, list[MenuOption]] = {}
        for line in lines:
            if isinstance(line, MoveOption):
                self._walks[len(groups)], line = line, line.offer
            groups.setdefault(line.group or len(groups), []).append(line)
        # For each line of the menu, its options, and the one that it shows.
        self.groups = list(groups.values())
        self.offers = [group[0] for group in self.groups]
        # Whose reach is shown from the end of a walk, once the person has picked.
        self._weapon: int | None = None
        self._prompt, self._shown, self._message = prompt, shown, ""
        self._ways: dict[int, Way | None] = {}
        self._previews: dict[Callable[[], Preview], Preview] = {}
        self.menu = Menu([self._item(number) for number in range(len(self.offers))], look_first=True)

    @property
    def _way(self) -> Way | None:
        return self._ways.get(self.menu.index)

    def _item(self, number: int) -> Item:
        offer = self.offers[number]
        barred = not offer.plan and number not in self._walks
        return Item(offer.label, partial(self._take, number), aside=offer.odds, dim=barred)

    def _take(self, number: int) -> None:
        if plan := self.offers[number].plan:
            self.give(*plan)
        elif number in self._walks:
            self._point()
        else:
            self._message = f"Not now. {self.offers[number].about}"

    def _lit_walk(self) -> MoveOption:
        """Lights the first line that needs a hex, unless one is lit."""
        if self.menu.index not in self._walks:
            self.menu.index = min(self._walks)
        return self._walks[self.menu.index]

    def _point(self) -> None:
        walk = self._lit_walk()
        self.point_at(self._way.path[-1] if self._way else walk.start)

    def _plan(self, way: Way | None) -> None:
        number = self.menu.index
        self._ways[number] = way
        self.offers[number] = (way or self._walks[number]).offer
        self.menu.items[number] = self._item(number)

    def point_at(self, at: Hex | None) -> None:
        super().point_at(at)
        self._message = ""
        if self.pointer and (walk := self._walks.get(self.menu.index)):
            self._plan(walk.way_to(self.pointer) if self.pointer in walk.costs else None)

    def _choose_pointed(self, at: Hex) -> None:
        """A hex that is no use leaves the pointer where it is."""
        if self._way or self.menu.index not in self._walks or self._lines_for(at):
            super()._choose_pointed(at)

    def _lines_for(self, at: Hex) -> list[int]:
        return [number for number, group in enumerate(self.groups) if any(offer.at == at for offer in group)]

    def _aim_at(self, at: Hex | None) -> None:
        """With every line that can."""
        for number, group in enumerate(self.groups):
            if group[1:]:
                self.offers[number] = next((offer for offer in group if offer.at == at), self.offers[number])
                self.menu.items[number] = self._item(number)

    def _next_target(self, by: int) -> None:
        group = self.groups[self.menu.index]
        self._aim_at(group[(group.index(self.offers[self.menu.index]) + by) % len(group)].at)

    def _next_weapon(self) -> None:
        self._weapon = 0 if self._weapon is None else self._weapon + 1

    def _preview(self, offer: MenuOption) -> Preview:
        if offer.preview not in self._previews:
            self._previews[offer.preview] = offer.preview()
        return self._previews[offer.preview]

    def keys_while_pointing(self) -> list[Key]:
        weapons = self._preview(self.offers[self.menu.index]).weapons
        return [
            *(Key(*offer.key, partial(self.give, *offer.plan)) for offer in self.offers if offer.key),
            *[Key("tab", "other range", self._next_weapon, spare=True)] * (len(weapons) > 1),
        ]

    def pointing_prompt(self) -> str:
        if not (walk := self._walks.get(self.menu.index)) or not self.pointer:
            return super().pointing_prompt()
        if self._way:
            return f"Press Enter to go to {self.pointer}. Or point somewhere else with the arrow keys."
        if self.pointer == walk.start:
            return "Point at a lit hex with the arrow keys. Its number is what it costs."
        return walk.why_not(self.pointer)

    def click(self, at: Hex) -> None:
        self._message = ""
        if self.offers[self.menu.index].at == at:
            self.menu.choose()
        elif there := self._lines_for(at):
            self._aim_at(at)
            self.menu.index = self.menu.index if self.menu.index in there else there[0]
        elif self._way and self._way.path[-1] == at:
            self.give(*self._way.offer.plan)
        elif self._walks and at in (walk := self._lit_walk()).costs:
            self._plan(walk.way_to(at))
        elif self._walks:
            self._message = self._lit_walk().why_not(at)

    def suggest(self, plan: Plan) -> None:
        self._message = ""
        for number, group in enumerate(self.groups):
            if number not in self._walks:
                for offer in group:
                    if offer.plan and offer.plan == plan[: len(offer.plan)]:
                        self.menu.index = number
                        self._aim_at(offer.at)
            elif way := self._walks[number].way_of(plan):
                self.menu.index = number
                self._plan(way)

    def _with_ways(self, view: View, walk: MoveOption) -> View:
        scene = evolve(view.scene, marks={at: Mark(_LIT, 0.2, cost) for at, cost in walk.costs.items()})
        if way := self._way:
            end, steps = way.path[-1], zip(way.path, way.path[1:], strict=False)
            dots = (YELLOW if way.risky else WHITE, "")
            scene = evolve(
                scene,
                pieces=(*scene.pieces, Piece(walk.token._replace(mood="ghost"), end)),
                trails=(*scene.trails, *(Trail(one, other, dots) for one, other in steps)),
                focus=(*scene.focus, end),
            )
        return evolve(view, scene=scene)

    def _light(self, by: int) -> None:
        self._message = ""
        self.menu.move(by)

    def planning(self) -> View:
        offer, walk = self.offers[self.menu.index], self._walks.get(self.menu.index)
        view, prompt, preview = self._shown(offer), self._prompt, self._preview(offer)
        notes = preview.notes or (Note(offer.about),)
        if preview.weapons and self._weapon is not None:
            weapon = preview.weapons[self._weapon % len(preview.weapons)]
            preview, notes = self._preview(weapon), (Note(f"{weapon.label}: {weapon.odds}", RANGE), *notes)
        if walk:
            view = self._with_ways(view, walk)
        elif offer.at:
            view = evolve(view, scene=evolve(view.scene, brackets=(Brackets(offer.at, BAD),)))
        if self._way:
            prompt = f"To go to {self._way.path[-1]}, press Enter or click it again. Or pick another hex."
        keys = (
            Key("up", "choose", partial(self._light, -1)),
            Key("down", "choose", partial(self._light, 1)),
            *(
                Key(name, "at whom", partial(self._next_target, by))
                for name, by in (("left", -1), ("right", 1))
                if self.groups[self.menu.index][1:]
            ),
            Key("enter", "pick a hex" if walk and not self._way else "do it", self.menu.choose),
            *([Key("m", "move", self._point, spare=True)] if self._walks else []),
            *self.keys_while_pointing(),
        )
        return evolve(
            with_preview(view, preview),
            prompt=self._message or prompt,
            menu=self.menu,
            notes=notes,
            notes_high=_PLAN_HIGH if self._way else _NOTES_HIGH,
            keys=keys,
        )
