"""How a design's weapons would fare against a typical enemy."""

from collections.abc import Callable
from typing import NamedTuple

from rich.cells import set_cell_size
from textual.content import Content

from game.ui.draw.canvas import clip
from game.ui.draw.colours import DIM, TEXT, YELLOW
from game.ui.skin import Skin
from game.ui.widgets.live import Words, styled
from game.ui.workshop.state import Place


class Prospect(NamedTuple):
    """`place` is where the design has it: nowhere, for a punch. `damage` is a turn's, misses counted."""

    place: Place
    name: str
    chance: float
    attacks: int
    damage: float

    @property
    def in_brief(self) -> str:
        damage = f"{self.damage:.1f}" if round(self.damage, 1) < 10 else f"{self.damage:.0f}"
        return f"{self.chance:.0%} hit, {damage} a turn" if self.attacks else "can't be used"


class Prospects(NamedTuple):
    target: str = ""
    weapons: tuple[Prospect, ...] = ()

    def at(self, place: Place) -> Prospect | None:
        return next((weapon for weapon in self.weapons if weapon.place == place), None)


class ProspectsTable(Words):
    def __init__(self, prospects: Callable[[], Prospects], skin: Skin) -> None:
        super().__init__(self._lines)
        self._prospects, self._skin = prospects, skin

    def on_resize(self) -> None:
        self.redraw()

    def _row(self, name: str, chance: str, attacks: str, damage: str) -> str:
        figures = f"{chance:>5}{attacks:>6}{damage:>8}"
        room = max(1, self.size.width - len(figures))
        return set_cell_size(clip(name, room), room) + figures

    def _lines(self) -> Content:
        prospects, say = self._prospects(), self._skin.say
        lines = [styled(self._row(say("In a turn"), "hits", "times", say("damage")), DIM, bold=True)]
        for place, name, chance, attacks, damage in prospects.weapons:
            words = self._row(name if place else say(name), f"{chance:.0%}", str(attacks), f"{damage:.1f}")
            lines.append(styled(words, YELLOW if place else TEXT))
        return Content("\n").join([*lines, styled(say(prospects.target), DIM)])
