"""One instant of a big moment: the two units face to face, the weapon's flight, and the dice."""

import math
from typing import NamedTuple

from attrs import frozen
from rich.cells import cell_len

from game.ui.battle.feats import FeatKind
from game.ui.battle.moments import Fighter, Moment
from game.ui.battle.pools import draw_pool
from game.ui.battle.view import Meter, Pool
from game.ui.draw.canvas import Canvas, Sprite, clip
from game.ui.draw.colours import DIM, NIGHT, TEXT, WHITE, YELLOW, mix
from game.ui.draw.figures import in_paints
from game.ui.draw.portrait import ANGRY, damage_of, portrait, thumbnail
from game.ui.draw.scenery import Scenery, enlarged, mirrored
from game.ui.skin import Skin
from game.ui.widgets.meters import draw_hearts

PORTRAIT_ROWS = 11
_DICE_WIDE, _DICE_HIGH = 20, 6
_MOST_HEARTS = 12
# The room that portraits at twice their size need.
_DOUBLED_FROM = (112, 26)
# How far the blast rises, in pixels, where not clear of a wreck.
_RISES = {FeatKind.THEFT: 13, FeatKind.LONG_SHOT: 3, FeatKind.HIT: 3}
_BOSS_FALLS = (FeatKind.BOSS_FALL, FeatKind.BOSS_TRICKED)


class _Flight(NamedTuple):
    sprite: Sprite
    lift: int
    trail: Sprite
    dash: bool


def _flight(skin: Skin, moment: Moment) -> _Flight:
    flights = skin.art("close_ups")["flights"]
    flight, side = flights.get(moment.weapon, flights["punch"]), moment.unit.side
    trail = skin.sprite([flight["trail"]], side)
    return _Flight(skin.sprite(flight["sprite"] or ["."], side), flight["lift"], trail, bool(flight["dash"]))


def figure_of(skin: Skin, fighter: Fighter, scale: int, damage: float | None = None) -> Sprite:
    """Its portrait at `scale` times the size, or its thumbnail for 0. It looks as hurt as it is."""
    damage = damage_of(fighter.health.left, fighter.health.full) if damage is None else damage
    side, build = fighter.side, fighter.build
    sprite = portrait(skin, side, build, damage) if scale else thumbnail(skin, side, build)
    if fighter.paints:
        sprite = in_paints(sprite, skin.side(side), fighter.paints)
    return enlarged(sprite, max(1, scale))


@frozen
class MomentPicture:
    """`flown` and then `blast` go from 0 to 1. With both at 1, it is the picture to remember."""

    skin: Skin
    moment: Moment
    flown: float = 1
    blast: float = 1

    @property
    def _landed(self) -> bool:
        return self.flown >= 1

    def draw(self, canvas: Canvas, height: int) -> None:
        wide = canvas.width * 2 // 5
        self.draw_scene(canvas, 2, height - 2)
        canvas.fill(0, 0, canvas.width, 2, NIGHT)
        unit, target = self.moment.unit, self._target()
        end = self._draw_plate(canvas, 0, wide, unit)
        self._draw_plate(canvas, canvas.width - wide, wide, target)
        far = f", {self.moment.hexes} hexes" * (self.moment.hexes > 1)
        if name := self.moment.weapon_name:
            canvas.write(
                end + 3, 1, clip(name[0].upper() + name[1:] + far, canvas.width - wide - end - 4), DIM
            )

    def _target(self) -> Fighter:
        target = self.moment.target
        if not self._landed:
            return target._replace(health=target.health._replace(losing=0))
        if self.moment.kind is FeatKind.BOSS_ANGRY:
            return target._replace(build=target.build._replace(gear=(ANGRY,)))
        return target._replace(side=self.moment.unit.side) if self.moment.kind is FeatKind.THEFT else target

    def _draw_plate(self, canvas: Canvas, x: int, wide: int, fighter: Fighter) -> int:
        """Returns the column after its hearts."""
        canvas.fill(x, 0, wide, 1, self.skin.side(fighter.side).main)
        canvas.write(x + 1, 0, clip(f"{fighter.letter} {fighter.name}", wide - 2), NIGHT, bold=True)
        left, full, losing = fighter.health
        x = draw_hearts(canvas, x + 1, 1, Meter("", left, full, losing), _MOST_HEARTS)
        return canvas.write(x + 1, 1, f"{left} → {left - losing}" if losing else str(left), TEXT, bold=True)

    def draw_scene(self, canvas: Canvas, y: int, rows: int) -> None:
        """Without the names. With no room for portraits it has thumbnails, and no dice or title."""
        skin, moment, width = self.skin, self.moment, canvas.width
        doubled = width >= _DOUBLED_FROM[0] and rows >= _DOUBLED_FROM[1]
        scale = 2 if doubled else 1 if rows >= PORTRAIT_ROWS and width >= 76 else 0
        ground = (rows - PORTRAIT_ROWS * scale) * 3 // 7 if scale else 1
        sky = "danger" if moment.kind in _BOSS_FALLS or not moment.kind.is_blow else "dusk"
        scenery = Scenery(skin, width, rows, ground, moment.terrain, sky)
        word_x, word_y = self._put_fight(scenery, scale)
        scenery.paint_on(canvas, y)
        if scale:
            many = len(moment.dice) == 1 and len(moment.dice[0].faces) > 3
            high = min(_DICE_HIGH, 2 + math.ceil(len(moment.dice[0].faces) / 5)) if many else _DICE_HIGH
            self._draw_dice(canvas, y + min(rows - high, scenery.floor // 2 - 3 + 2 * doubled), high)
        if self._landed and scale:
            canvas.centre(width // 2, y + (rows > 14) + doubled, f"  {moment.title}  ", NIGHT, YELLOW, True)
        if self._landed and moment.damage:
            canvas.centre(word_x, y + word_y // 2, f" -{moment.damage} ", NIGHT, WHITE, True)

    def _put_fight(self, scenery: Scenery, scale: int) -> tuple[int, int]:
        """Returns the pixel where the blow lands."""
        skin, moment, target, times = self.skin, self.moment, self._target(), max(1, scale)
        left, full, losing = target.health
        settled = self._landed and self.blast >= 0.5
        ours = figure_of(skin, moment.unit, scale)
        theirs = mirrored(figure_of(skin, target, scale, damage_of(left - losing * settled, full)))
        wide, top = len(ours[0]), scenery.floor - len(ours)
        gap = max(8, min(scenery.width - 2 * wide, 26 * times if scale else 20))
        our_x, their_x = (scenery.width - gap) // 2 - wide, (scenery.width + gap) // 2
        their_top = scenery.floor - len(theirs)
        if not moment.kind.is_blow:
            scenery.put(our_x, top, ours)
            drop = round((1 - self.flown**2) * scenery.floor) * (moment.kind is not FeatKind.BOSS_ANGRY)
            scenery.put(their_x, their_top - drop - self._shake(times), theirs)
            return their_x, top
        flight = _flight(skin, moment)
        end = their_x + len(theirs[0]) * 9 // 20, scenery.floor - len(theirs) * 11 // 20
        dash = round((gap + wide // 4) * self.flown**2 * (1 - self.blast)) if flight.dash else 0
        hit = self._landed and self.blast == 0
        theirs = [[pixel and mix(pixel, WHITE, 0.8) for pixel in row] for row in theirs] if hit else theirs
        if moment.kind is FeatKind.GORGE:
            self._put_fall(scenery, their_x, mirrored(figure_of(skin, target, scale)))
            scenery.put(our_x + dash, top, ours)
            return end
        scenery.put(their_x + self._shake(times), their_top, theirs)
        scenery.put(our_x + dash, top, ours)
        if moment.kind is FeatKind.MINE:
            # It has been there for rounds, so it only blinks.
            start, flight = end, flight._replace(lift=0, sprite=flight.sprite if self._blink() else [])
        else:
            x, y = _muzzle(ours)
            start = our_x + dash + x, top + y
        self._put_flight(
            scenery, flight if scale else flight._replace(lift=flight.lift // 3), start, end, times
        )
        if self._landed:
            return self._put_blast(scenery, end, scale)
        return end

    def _put_fall(self, scenery: Scenery, x: int, figure: Sprite) -> None:
        """It stands over the gorge for a moment, and then goes in head first."""
        figure = [row for row in figure if any(row)]
        scenery.put(x, scenery.floor - 1, [[NIGHT] * len(figure[0])] * scenery.floor)
        sunk = round(self.blast * len(figure) / 3)
        scenery.put(x, scenery.floor - len(figure) + sunk, figure[::-1] if self._landed else figure)

    def _blink(self) -> bool:
        return int(self.flown * 6.5) % 2 == 0

    def _shake(self, times: int) -> int:
        return round(2 * times * (1 - self.blast) * math.cos(4 * math.pi * self.blast)) * self._landed

    def _put_flight(
        self, scenery: Scenery, flight: _Flight, start: tuple[int, int], end: tuple[int, int], times: int
    ) -> None:
        def at(part: float) -> tuple[int, int]:
            x, y = (a + (b - a) * part for a, b in zip(start, end, strict=True))
            return round(x), round(y - 4 * flight.lift * times * part * (1 - part))

        paints, steps = flight.trail[0], max(0, end[0] - start[0]) // times
        for step in range(round(steps * self.flown) if paints else 0):
            scenery.put(*at(step / steps), enlarged([[paints[step % len(paints)]]], times))
        if not self._landed and flight.sprite and (self.flown or start == end):
            (x, y), sprite = at(self.flown), enlarged(flight.sprite, times)
            scenery.put(x - len(sprite[0]) // 2, y - len(sprite) // 2, sprite)

    def _put_blast(self, scenery: Scenery, at: tuple[int, int], scale: int) -> tuple[int, int]:
        """It swells, and then rises clear of the target. Returns its middle."""
        kind, (x, y) = self.moment.kind, at
        if kind is FeatKind.THEFT:
            sprite = enlarged(_flight(self.skin, self.moment).sprite, max(1, scale))
        elif not scale:
            sprite = self.skin.picture("burst" if kind.puts_out else "spark")
        else:
            swollen = kind.puts_out and 0 < self.blast < 1
            sprite = enlarged(self.skin.picture("blast" if kind.puts_out else "burst"), scale * (1 + swollen))
        if self.blast == 1:
            x, y = x - (6 * scale or 8), y - _RISES.get(kind, 8) * scale
        # On a whole row of cells, so that the number sits in its middle.
        y = max(2, y // 2 * 2)
        scenery.put(x - len(sprite[0]) // 2, y + 1 - len(sprite) // 2, sprite)
        return x, y

    def _draw_dice(self, canvas: Canvas, y: int, high: int) -> None:
        pools = [pool if self._landed else _tumbling(pool, self.flown) for pool in self.moment.dice]
        if not pools:
            return
        lone = len(pools) == 1 and len(pools[0].faces) == 1
        room = max(_DICE_WIDE // 2, cell_len(pools[0].caption)) if lone else _DICE_WIDE // len(pools)
        left = (canvas.width - room * len(pools)) // 2
        canvas.fill(left, y, room * len(pools) + 1, high, NIGHT)
        for number, pool in enumerate(pools):
            draw_pool(canvas, left + number * room, y, room + 1, high, pool)


def _muzzle(figure: Sprite) -> tuple[int, int]:
    """The middle of its front edge."""
    front = max(x for row in figure for x, pixel in enumerate(row) if pixel)
    rows = [y for y, row in enumerate(figure) if row[front]]
    return front + 1, rows[len(rows) // 2]


def _tumbling(pool: Pool, part: float) -> Pool:
    """The faces are only for show."""
    turn = round(12 * part) + 1
    faces = tuple((face + turn * (place + 2)) % pool.sides + 1 for place, face in enumerate(pool.faces))
    return pool._replace(faces=faces, verdict="")
