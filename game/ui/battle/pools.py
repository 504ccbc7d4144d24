"""A handful of dice of any size and any sides, drawn as large as there is room for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from game.ui.battle.dice import PIPS, TRAY_HIGH, die_sprite, draw_tray, draw_verdict
from game.ui.battle.view import Pool, View
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import DIM, LINE, NIGHT, TEXT, WHITE, Colour, mix

_POOL_HIGH, _LEAST_POOL, _POOLS_ABREAST_FROM = 5, 3, 40


def _look(pool: Pool, face: int, number: int | None) -> tuple[Colour, Colour]:
    if number is not None and number < len(pool.papers):
        paper = pool.papers[number]
        return (paper, mix(NIGHT, paper, 0.2)) if face < pool.counts_from else (NIGHT, paper)
    return (TEXT, LINE) if 0 < face < pool.counts_from else (NIGHT, WHITE)


def _draw_die(
    canvas: Canvas, x: int, y: int, wide: int, high: int, pool: Pool, face: int, number: int | None = None
) -> None:
    ink, paper = _look(pool, face, number)
    pipped = pool.sides == 6 and face > 0 and high > 1
    if pipped and high == 4:
        canvas.paint(x, y, die_sprite(face, ink, paper))
        return
    canvas.fill(x, y, wide, high, paper)
    if pipped:
        for pip in map(int, PIPS[face]):
            canvas.write(x + 1 + pip % 3, y + pip // 3, "•", ink, bold=True)
    else:
        canvas.centre(x + wide // 2, y + (high - 1) // 2, str(face or "?"), ink, bold=True)


def _draw_faces(canvas: Canvas, x: int, y: int, width: int, height: int, pool: Pool, most: int) -> None:
    digits, count = len(str(pool.sides)), len(pool.faces)
    for wide, high in ((7, 4), (5, 3), (digits + 2, 1), (digits, 1)):
        across = (width + 1) // (wide + 1)
        if high <= most and count <= across * (height // high):
            left = x + (width + 1 - min(count, across) * (wide + 1)) // 2
            for number, face in enumerate(pool.faces):
                row, column = divmod(number, across)
                _draw_die(canvas, left + column * (wide + 1), y + row * high, wide, high, pool, face, number)
            return
    if pool.papers and count <= width * height:
        for number, face in enumerate(pool.faces):
            _draw_die(canvas, x + number % width, y + number // width, 1, 1, pool, face, number)
        return
    # Too many to lay out: how many there are of each face, or else only how many in all.
    counts = sorted(Counter(pool.faces).items(), reverse=True)
    wide = len(str(count)) + digits + 2
    across = max(1, (width + 1) // wide)
    if len(counts) > across * height:
        canvas.centre(x + width // 2, y, clip(f"{count} dice add up to {sum(pool.faces)}", width))
        return
    for number, (face, times) in enumerate(counts):
        row, column = divmod(number, across)
        end = canvas.write(x + column * wide, y + row, f"{times:{len(str(count))}}×", DIM)
        _draw_die(canvas, end, y + row, digits, 1, pool, face)


def draw_pool(canvas: Canvas, x: int, y: int, width: int, height: int, pool: Pool, most: int = 4) -> None:
    """Its caption, its dice, the dice that help it, and its verdict. A die is at `most` so many rows high."""
    canvas.centre(x + width // 2, y, clip(pool.caption, width), DIM)
    room = height - 2 - bool(pool.helped_by)
    _draw_faces(canvas, x, y + 1, width, max(1, room), pool, most)
    if helpers := pool.helped_by:
        start = canvas.write(x + 1, y + height - 2, clip(helpers.caption, width // 2), DIM) + 1
        _draw_faces(canvas, start, y + height - 2, x + width - start, 1, helpers, 1)
    draw_verdict(canvas, x + width // 2, y + height - 1, clip(pool.verdict, width - 2), pool.good)


def _draw_side_by_side(canvas: Canvas, pools: Sequence[Pool]) -> None:
    height, room = canvas.height, canvas.width // len(pools)
    # One size for all, so that nobody's dice look stronger for being fewer.
    big = height >= 7 and all(8 * len(pool.faces) < room for pool in pools)
    for number, pool in enumerate(pools):
        draw_pool(canvas, 1 + room * number, 0, room - 2, height, pool, 4 if big else 3)


def dice_rows(view: View, width: int) -> tuple[int, int]:
    """The fewest rows that its dice need, and the rows that they would like."""
    if not view.pools:
        return (_LEAST_POOL, TRAY_HIGH) if view.dice else (0, 0)
    least = [_LEAST_POOL + bool(pool.helped_by) for pool in view.pools]
    return (
        (max(least), TRAY_HIGH + 2) if width >= _POOLS_ABREAST_FROM else (sum(least), _POOL_HIGH * len(least))
    )


def draw_dice(canvas: Canvas, view: View) -> None:
    if view.pools and canvas.width >= _POOLS_ABREAST_FROM:
        _draw_side_by_side(canvas, view.pools)
    elif view.pools:
        spare, y = (canvas.height - dice_rows(view, canvas.width)[0]) // len(view.pools), 0
        for pool in view.pools:
            high = _LEAST_POOL + bool(pool.helped_by) + spare
            draw_pool(canvas, 1, y, canvas.width - 2, high, pool)
            y += high
    elif view.dice and canvas.height >= TRAY_HIGH:
        draw_tray(canvas, 0, view.dice)
    elif view.dice:
        latest = view.dice[-(canvas.width // 12) :]
        _draw_side_by_side(
            canvas, [Pool(die.caption, (die.face,), die.sides, die.verdict, die.good) for die in latest]
        )


def shaken(view: View, number: int) -> Iterator[tuple[View, float]]:
    """One of the view's pools as it tumbles, with no verdicts yet. The faces are only for show."""

    def turned(pool: Pool, by: int) -> Pool:
        return pool._replace(
            faces=tuple(
                face and (face + by * (place + 1)) % pool.sides + 1 for place, face in enumerate(pool.faces)
            ),
            helped_by=pool.helped_by and turned(pool.helped_by, by),
            verdict="",
        )

    for by in (1, 4, 2):
        pools = (
            turned(pool, by) if place == number else pool._replace(good=None)
            for place, pool in enumerate(view.pools)
        )
        yield evolve(view, pools=tuple(pools)), 0.06
