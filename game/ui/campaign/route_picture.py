"""One land of the route as a picture: the way taken, the hero, the roads ahead, and the boss at their end."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from rich.cells import cell_len

from game.campaign.route import Stop, lands_of
from game.campaign.rules import DANGERS, Member
from game.campaign.run import Run
from game.engine.rng import Rng
from game.ui.campaign.pictures import doubled, land_look, member_portrait, tinted
from game.ui.campaign.signs import SIGN_HIGH, SIGN_WIDE, draw_sign, sign_colour, sign_word
from game.ui.campaign.words import land_name, member_name
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.colours import DIM, GOOD, LINE, NIGHT, TEXT, YELLOW, Colour, mix
from game.ui.draw.look import look_now
from game.ui.draw.portrait import PORTRAIT_HIGH, PORTRAIT_WIDE
from game.ui.draw.scenery import mirrored
from game.ui.skin import Skin

_DIRT = "#8a7350"
# The scenery is fainter than what stands in front of it.
_HAZE = 0.55
# From this size the hero and the skyline are twice as big.
_BIG_FROM = (110, 15)
_LEAST_GAP, _BOSS_GAP = 5, 4
# A small picture cuts off the boss's back.
_BOSS_CUT = 5
_TOWARDS = {(0, -1): "n", (1, 0): "e", (0, 1): "s", (-1, 0): "w"}
_JOINTS = {
    "e": "─", "w": "─", "ew": "─", "ns": "│", "es": "┌", "sw": "┐", "en": "└", "nw": "┘",
    "esw": "┬", "enw": "┴", "ens": "├", "nsw": "┤", "ensw": "┼",
}  # fmt: skip
Cell = tuple[int, int]


def open_stops(run: Run) -> list[Stop]:
    """Those of this land that can still be reached, nearest first."""
    found: list[Stop] = []
    row, last = list(run.choices), run.land[1][-1][0].depth
    while row and row[0].depth <= last:
        found += row
        lanes = sorted({lane for stop in row for lane in stop.onward})
        row = [run.route[row[0].depth][lane] for lane in lanes]
    return found


class RoutePicture:
    """The hero stands between the stops behind and those ahead. A long land scrolls to show `looking`."""

    def __init__(
        self, canvas: Canvas, run: Run, skin: Skin, looking: Stop, look_at: Callable[[Stop], object]
    ) -> None:
        self._canvas, self._run, self._skin = canvas, run, skin
        self._looking, self._look_at = looking, look_at
        self._number, self._land = run.land
        self._open, self._pixels = open_stops(run), not look_now().outlined
        themes = {stop.theme for column in self._land for stop in column}
        self._look = land_look(skin, themes.pop() if len(themes) == 1 else "")

        self._big = canvas.width >= _BIG_FROM[0] and canvas.height >= _BIG_FROM[1]
        self._lane_high = 4 if canvas.height >= _BIG_FROM[1] else 3
        self._middle = canvas.height - 1 - self._lane_high
        self._hero_wide = PORTRAIT_WIDE if self._big else PORTRAIT_WIDE // 2
        boss_wide = _BOSS_GAP + PORTRAIT_WIDE - _BOSS_CUT * (not self._big)
        columns = len(self._land) - 1
        room = canvas.width - self._hero_wide - boss_wide
        self._step = max(SIGN_WIDE + _LEAST_GAP, room // max(1, columns))
        hero = self._step * (run.depth - self._land[0][0].depth)
        self._hero_x = hero
        wanted = max(hero - self._step, self._x(looking) + 2 * self._step + boss_wide // 2 - canvas.width)
        self._hero_x -= max(0, min(wanted, self._step * columns - room))

    def _x(self, stop: Stop) -> int:
        """Where its sign, or the boss, begins."""
        columns = stop.depth - self._run.depth
        if columns < 0:
            return self._hero_x + self._step * columns + 2
        gap = _BOSS_GAP if self._is_last(stop) else self._step - SIGN_WIDE
        return self._hero_x + self._hero_wide + self._step * columns + gap

    def _y(self, stop: Stop) -> int:
        """The row of its road."""
        lanes = len(self._run.route[stop.depth - 1])
        if stop.depth < self._run.depth or lanes == 1:
            return self._middle
        return self._middle + self._lane_high * (2 * stop.lane // (lanes - 1) - 1)

    def _is_last(self, stop: Stop) -> bool:
        return stop.depth == self._land[-1][0].depth

    def draw(self) -> None:
        roads = self._roads()
        if self._pixels:
            self._draw_land({cell for cells, _ in roads for cell in cells})
        self._draw_roads(roads)
        self._draw_boss(self._land[-1][0])
        self._draw_hero()
        for column in self._land[:-1]:
            depth = column[0].depth
            for stop in column if depth >= self._run.depth else [column[self._run.path[depth - 1]]]:
                self._draw_stop(stop)
        self._draw_what_is_beyond()

    def _draw_land(self, roads: set[Cell]) -> None:
        canvas, look = self._canvas, self._look
        skyline = tinted(doubled(look.skyline) if self._big else look.skyline, look.sky, _HAZE)
        horizon = self._middle - self._lane_high - (self._lane_high > 3)
        canvas.fill(0, 0, canvas.width, horizon, look.sky)
        canvas.fill(0, horizon, canvas.width, canvas.height, look.ground)
        for x in range(0, canvas.width, len(skyline[0])):
            canvas.paint(x, horizon - len(skyline) // 2, skyline)

        taken = set(roads)
        for stop in (stop for column in self._land for stop in column):
            x, y = self._x(stop), self._y(stop)
            taken |= _box(x - 2, y - SIGN_HIGH, SIGN_WIDE + 3, SIGN_HIGH + 1)
        taken |= _box(self._hero_x, 0, self._hero_wide, self._middle + 2)
        rng = Rng(self._run.seed, "scenery", self._number)
        for _ in range(canvas.width // 2 if look.scenery else 0):
            sprite = rng.pick(look.scenery)
            wide, high = len(sprite[0]), (len(sprite) + 1) // 2
            x, y = rng.below(canvas.width), horizon + rng.below(max(1, canvas.height - horizon - high + 1))
            if not taken & _box(x, y, wide, high):
                taken |= _box(x - 2, y - 1, wide + 4, high + 2)
                canvas.paint(x, y, tinted(sprite, look.ground, _HAZE))

    def _road(self, start: Stop | None, end: Stop) -> list[Cell]:
        """With no `start`, from the hero."""
        x, y = (
            (self._x(start) + SIGN_WIDE, self._y(start))
            if start
            else (self._hero_x + self._hero_wide, self._middle)
        )
        last, to = self._x(end), self._y(end)
        bend = (x + last - 1) // 2
        # Roads that don't all meet bend in different places, so that none seems to lead where it doesn't.
        if start and len(start.onward) < len(self._run.route[start.depth]):
            bend += -1 if start.lane == 1 else 1
        return [
            *((column, y) for column in range(x - 1, bend)),
            *((bend, row) for row in range(y, to, 1 if to > y else -1)),
            *((column, to) for column in range(bend, last + 1 + PORTRAIT_WIDE // 3 * self._is_last(end))),
        ]

    def _roads_from(self, stop: Stop) -> Iterator[list[Cell]]:
        for lane in () if self._is_last(stop) else stop.onward:
            yield self._road(stop, self._run.route[stop.depth][lane])

    def _roads(self) -> list[tuple[list[Cell], Colour]]:
        """Each with its ink. The brightest come last."""
        run, looking = self._run, self._looking
        faint = mix(_DIRT, NIGHT, 0.6) if self._pixels else DIM
        behind = [(x, self._middle) for x in range(-1, self._hero_x + self._hero_wide)]
        return [
            *((self._road(None, stop), faint) for stop in run.choices),
            *((road, faint) for stop in self._open for road in self._roads_from(stop)),
            (behind, GOOD),
            *((road, TEXT) for road in self._roads_from(looking)),
            *([(self._road(None, looking), YELLOW)] if looking in run.choices else []),
        ]

    def _draw_roads(self, roads: list[tuple[list[Cell], Colour]]) -> None:
        joints: dict[Cell, set[str]] = defaultdict(set)
        for cells, _ in roads:
            for one, other in pairwise(cells):
                joints[one].add(_TOWARDS[other[0] - one[0], other[1] - one[1]])
                joints[other].add(_TOWARDS[one[0] - other[0], one[1] - other[1]])
        paper = mix(self._look.ground, _DIRT, 0.7) if self._pixels else NIGHT
        for cells, ink in roads:
            for cell in cells:
                self._canvas.write(*cell, _JOINTS.get("".join(sorted(joints[cell])), " "), ink, paper)

    def _portrait(self, member: Member) -> Sprite:
        return member_portrait(self._skin, self._run.rulebook, member)

    def _draw_hero(self) -> None:
        run, skin = self._run, self._skin
        hero = run.campaign.crew(run.party)[0]
        sprite = self._portrait(hero)
        if not self._big:
            sprite = [[None] * self._hero_wide, *(row[1::2] for row in sprite[::2])]
        feet = max(self._middle, len(sprite) // 2)
        self._canvas.paint(self._hero_x, feet - len(sprite) // 2, sprite)
        middle = self._hero_x + self._hero_wide // 2
        self._canvas.centre(middle, feet, " You ", NIGHT, skin.side(1).main, True)

    def _draw_boss(self, stop: Stop) -> None:
        canvas, x = self._canvas, self._x(stop)
        boss = self._run.campaign.briefing(self._run.party, stop).foes[0]
        top = max(0, canvas.height - 3 - PORTRAIT_HIGH // 2)
        canvas.paint(x, top, mirrored(self._portrait(boss)))
        wide = PORTRAIT_WIDE - _BOSS_CUT * (not self._big)
        word = sign_word(stop, self._skin)
        named = f"{word}: {member_name(boss, self._skin, self._run.rulebook)}"
        row = min(canvas.height - 1, top + PORTRAIT_HIGH // 2)
        self._draw_word(stop, x + wide // 2, row, f" {named if cell_len(f'► {named} ◄') <= wide else word} ")
        canvas.button(x, 0, PORTRAIT_WIDE, canvas.height, partial(self._look_at, stop))

    def _draw_stop(self, stop: Stop) -> None:
        canvas, x, y = self._canvas, self._x(stop), self._y(stop)
        middle, word = x + SIGN_WIDE // 2, sign_word(stop, self._skin)
        draw_sign(canvas, x, y - SIGN_HIGH, stop, self._skin, faded=stop not in self._open)
        if stop.depth < self._run.depth:
            lost = any(chapter.retreated for chapter in self._run.story if chapter.depth == stop.depth)
            canvas.centre(middle, y, f"{'×' if lost else '✓'} {word}", DIM if lost else GOOD, NIGHT)
        elif stop in self._open:
            self._draw_word(stop, middle, y, f"{word:^{SIGN_WIDE}}")
            canvas.button(x - 1, y - SIGN_HIGH, SIGN_WIDE + 2, SIGN_HIGH + 1, partial(self._look_at, stop))
            if stop in self._run.choices:
                self._draw_danger(stop, x + SIGN_WIDE, y - SIGN_HIGH)
        else:
            canvas.centre(middle, y, f"{word:^{SIGN_WIDE}}", LINE, NIGHT)

    def _draw_danger(self, stop: Stop, x: int, y: int) -> None:
        """A mark for each step of danger, two to a row; or a cross if it can't be taken."""
        briefing = self._run.campaign.briefing(self._run.party, stop)
        marks = "×" if briefing.barred else "!" * ("", *DANGERS).index(briefing.danger)
        for row, pair in enumerate((marks[:2], marks[2:]), y):
            self._canvas.write(x, row, pair, YELLOW, NIGHT, True)

    def _draw_word(self, stop: Stop, middle: int, y: int, word: str) -> None:
        colour = sign_colour(stop)
        if stop == self._looking:
            self._canvas.centre(middle, y, f"►{word}◄", NIGHT, YELLOW, True)
        elif stop in self._run.choices:
            self._canvas.centre(middle, y, word, NIGHT, colour, True)
        else:
            self._canvas.centre(middle, y, word, colour, NIGHT)

    def _draw_what_is_beyond(self) -> None:
        """The lands to come, or the rest of one that is too long to show."""
        canvas, run, last = self._canvas, self._run, self._land[-1][0]
        if self._x(last) + PORTRAIT_WIDE // 2 > canvas.width:
            words = self._skin.say(f" The boss is battle {last.depth} ► ")
            x = canvas.right(canvas.width, 0, words, TEXT, NIGHT)
            further = next((stop for stop in self._open if self._x(stop) + SIGN_WIDE > canvas.width), last)
            canvas.button(x, 0, canvas.width - x, 1, partial(self._look_at, further))
        x = canvas.width if self._big else self._x(last) + _BOSS_GAP
        later = lands_of(run.route)[self._number :]
        for land in reversed(later):
            paper = land_look(self._skin, land[0][0].theme).ground if self._pixels else NIGHT
            x = canvas.right(x, 0, f"► {land_name(run, land, self._skin)} ", TEXT, paper)
        if later:
            canvas.right(x, 0, " Then ", DIM, NIGHT)


def _box(left: int, top: int, width: int, height: int) -> set[Cell]:
    return {(x, y) for x in range(left, left + width) for y in range(top, top + height)}
