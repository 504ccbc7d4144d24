"""The battle that the set-up forms are filling in, and a picture of it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from attrs import evolve

from game.bad_input import BadInput
from game.campaign.rivals import rivals_among, side_called
from game.engine.rulebook import Rulebook
from game.engine.scenario import Scenario
from game.engine.setup import Setup
from game.hexes.board import Board
from game.mapfiles.checks import remarks
from game.play.deal import muster_fit
from game.play.hot_seat import HotSeat
from game.play.ladder import why_uncounted
from game.play.rivalry import Rivalry, rivalry_in, rivals_in
from game.rules import rulebook_named
from game.storage.maps import LoadedMap
from game.storage.optional_rules import rules_for_map
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, DIM, TEXT, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.screens.side_words import handicap
from game.ui.skin import Skin
from game.ui.wild_choices import WildChoices, part_names


@lru_cache(maxsize=1)
def _remarks(board: Board) -> str:
    return " ".join(remarks(board))


def draw_sides(
    canvas: Canvas, box: tuple[int, int, int, int], skin: Skin, fielded: Sequence[Sequence[str]]
) -> None:
    """In place of a map: a picture for each side, and the names of its units."""
    x, y, width, height = box
    room = min(7, height // len(fielded))
    for side, names in enumerate(fielded, 1):
        top, look = y + room * (side - 1) + (room > 5), skin.side(side)
        canvas.paint(x, top, skin.figure(side, "large" if room >= 4 else "medium"))
        counted = (f"{name} x{count}" if count > 1 else name for name, count in Counter(names).items())
        canvas.write(x + 12, top, look.name, look.main, bold=True)
        canvas.paragraph(x + 12, top + 1, width - 12, ", ".join(counted), TEXT, room - 1 - (room > 5))


class ScenarioBuilder:
    def __init__(self, scenario: Scenario) -> None:
        self.people = HotSeat()
        self.unnamed = self._seated = scenario
        self.scenario = scenario
        self._rivalry: tuple[dict[int, str], Rivalry | None] = {}, None
        # By the scenario's title, so that looking through the others loses nothing.
        self._wild: dict[str, WildChoices] = {}
        self._tried: tuple[Scenario, Scenario, Setup | BadInput] | None = None

    @property
    def scenario(self) -> Scenario:
        """With the names and colours of the `people`. `unnamed` is without them."""
        return self._seated

    @scenario.setter
    def scenario(self, scenario: Scenario) -> None:
        # Their names follow them, and are not left behind on a side that the computer takes.
        sides = list(scenario.sides)
        for at, (side, asked, shown) in enumerate(
            zip(sides, self.unnamed.sides, self._seated.sides, strict=False)
        ):
            name = "" if side.name == shown.name != asked.name else side.name
            colour = None if side.colour == shown.colour != asked.colour else side.colour
            sides[at] = evolve(side, name=name, colour=colour)
        self.unnamed = evolve(scenario, sides=tuple(sides))
        self._seated = self.people.seated(self.unnamed)

    @property
    def rivalry(self) -> Rivalry | None:
        """Read again only when the people change."""
        if (rivals := rivals_in(self.battle)) != self._rivalry[0]:
            self._rivalry = rivals, rivalry_in(self.battle)
        return self._rivalry[1]

    @property
    def wild(self) -> WildChoices:
        return self._wild.get(self.scenario.title, WildChoices())

    def set_wild(self, choices: WildChoices) -> None:
        self._wild[self.scenario.title], self._tried = choices, None

    @property
    def battle(self) -> Scenario:
        """The scenario with the parts, critters and aim that were chosen."""
        return self._try()[0]

    @property
    def rulebook(self) -> Rulebook:
        return rulebook_named(self.scenario.rulebook)

    def set(self, **changes: Any) -> None:
        self.scenario = evolve(self.scenario, **changes)

    def rearrange(self, **changes: Any) -> None:
        """A change that a ready-made scenario's units and story can't outlast."""
        self.set(units=(), title="", about="", aim=None, **changes)

    def set_map(self, loaded: LoadedMap) -> None:
        self.rearrange(board=loaded.board, rules=rules_for_map(self.rulebook, self.scenario.rules, loaded))

    def set_side(self, number: int, **changes: Any) -> None:
        sides = list(self.scenario.sides)
        sides[number - 1] = evolve(sides[number - 1], **changes)
        self.set(sides=tuple(sides))

    @property
    def rival(self) -> str | None:
        """The first who has a mecha in the battle."""
        battle = self.battle
        return next(
            (word for side, word in rivals_among(battle.sides).items() if battle.mecha_of(side)), None
        )

    def _mustered(self) -> Setup | BadInput:
        return self._try()[1]

    def _try(self) -> tuple[Scenario, Setup | BadInput]:
        """Any seed will do, since the seed moves nobody."""
        if self._tried is None or self._tried[0] is not self.scenario:
            battle = self.scenario
            try:
                battle = self.wild.applied(battle)
                self._tried = self.scenario, battle, muster_fit(battle, 0)
            except BadInput as problem:
                self._tried = self.scenario, battle, problem
        return self._tried[1:]

    def remark(self, skin: Skin) -> tuple[str, Colour]:
        """What stops the battle from starting, what is odd about its map, or else its story."""
        mustered = self._mustered()
        if isinstance(mustered, BadInput):
            return skin.say(str(mustered)), BAD
        if uncounted := why_uncounted(mustered):
            return f"{skin.say(uncounted)} {self.scenario.about}".strip(), YELLOW
        odd = _remarks(self.scenario.board) if self.rulebook.needs_map else ""
        return (skin.say(odd), YELLOW) if odd else (self.scenario.about, TEXT)

    def _fielded(self) -> list[list[str]]:
        """What each side's units are called, as far as is known before the deal."""
        now = self.scenario
        fielded: list[list[str]] = [[] for _ in now.sides]
        for unit in now.recruits():
            design = unit.design or now.design_of(unit.side)
            fielded[unit.side - 1].append(unit.name or (design["name"] if design else "A surprise"))
        return fielded

    def draw(self, canvas: Canvas, skin: Skin) -> None:
        """The map with every mecha on it; and under it the teams and handicaps, or else the map's notes."""
        board, mustered, skin = self.scenario.board, self._mustered(), skin.dressed(self.battle.sides)
        lines, width = [], canvas.width
        for number, (side, look) in enumerate(zip(self.scenario.sides, skin.sides, strict=False), 1):
            parts = part_names(skin, self.wild.parts.get(number, ())) * bool(self.battle.mecha_of(number))
            told = [*([f"team {side.team}"] if side.team else []), *handicap(skin, side), *parts]
            if words := clip(", ".join(told), width - 8):
                name = side_called(self.scenario.sides, number) or look.name
                lines.append((f"{clip(name, width - len(words) - 2)}: {words}", look.main))
        below = canvas.height - (len(lines) or 3)
        units = () if isinstance(mustered, BadInput) else mustered.units
        spots = [(unit.at, unit.side) for unit in units if unit.arrives == 1]
        if self.rulebook.needs_map:
            draw_minimap(canvas, (0, 0, width, below), skin, board, spots)
        else:
            draw_sides(canvas, (0, 0, width, below), skin, self._fielded())
        for y, (line, ink) in enumerate(lines, below):
            canvas.write(0, y, line, ink)
        if not lines and self.rulebook.needs_map:
            canvas.paragraph(0, below, width, f"{board.columns}x{board.rows}. {board.notes}", DIM, 3)
