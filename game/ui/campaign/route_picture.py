"""The route as a picture: every stop, the ways between them, and the way taken."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from game.campaign.route import MOST_LANES, Stop
from game.campaign.run import Run
from game.engine.aim import AimKind
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, LINE, NIGHT, PANEL, TEXT, YELLOW, mix

SIGNS = {
    AimKind.DUEL: ("×", "#ff9d2e"),
    AimKind.AMBUSH: ("!", BAD),
    AimKind.HOLD: ("▲", "#c9b07b"),
    AimKind.CROSS: ("→", CYAN),
    AimKind.GUARD: ("♥", "#ff96d8"),
    AimKind.STEAL: ("$", "#b18eff"),
    AimKind.HOUSES: ("⌂", GOOD),
    AimKind.NESTS: ("o", BAD),
    AimKind.BOSS: ("★", BAD),
}
_STOP_WIDE = 3
_TOWARDS = {(0, -1): "n", (1, 0): "e", (0, 1): "s", (-1, 0): "w"}
_JOINTS = {
    "ew": "─", "ns": "│", "es": "┌", "sw": "┐", "en": "└", "nw": "┘",
    "esw": "┬", "enw": "┴", "ens": "├", "nsw": "┤", "ensw": "┼",
}  # fmt: skip
Cell = tuple[int, int]
Way = tuple[Stop, Stop]


def draw_route(
    canvas: Canvas, run: Run, looking: Stop | None = None, look_at: Callable[[Stop], object] | None = None
) -> None:
    """It spreads out to fill the canvas."""
    route, width = run.route, canvas.width
    spread = max(1, (canvas.height - 1) // (2 * (MOST_LANES - 1)))
    step = (width - _STOP_WIDE - 2) // (len(route) - 1)
    left = (width - step * (len(route) - 1) - _STOP_WIDE) // 2

    def corner(stop: Stop) -> Cell:
        row = MOST_LANES - len(route[stop.depth - 1]) + 2 * stop.lane
        return left + step * (stop.depth - 1), spread * row

    def cells(start: Stop, end: Stop) -> Iterator[Cell]:
        (x, y), (last, to) = corner(start), corner(end)
        # Ways that don't all meet bend in different places, so that none seems to lead where it doesn't.
        shift = 0 if len(start.onward) == len(route[start.depth]) else -1 if start.lane == 1 else 1
        bend = (x + _STOP_WIDE - 1 + last) // 2 + shift
        yield from ((column, y) for column in range(x + _STOP_WIDE - 1, bend))
        yield from ((bend, row) for row in range(y, to, 1 if to > y else -1))
        yield from ((column, to) for column in range(bend, last + 1))

    joints: dict[Cell, set[str]] = defaultdict(set)

    def draw_ways(ways: list[Way], ink: str) -> None:
        for way in ways:
            for one, other in pairwise(cells(*way)):
                joints[one].add(_TOWARDS[other[0] - one[0], other[1] - one[1]])
                joints[other].add(_TOWARDS[one[0] - other[0], one[1] - other[1]])
        for cell in (cell for way in ways for cell in cells(*way)):
            canvas.write(*cell, _JOINTS.get("".join(sorted(joints[cell])), " "), ink)

    def ways_from(stop: Stop) -> list[Way]:
        return [(stop, route[stop.depth][lane]) for lane in stop.onward]

    taken = [row[lane] for row, lane in zip(route, run.path, strict=False)]
    ahead = open_stops(run)
    draw_ways([way for stop in (*taken[-1:], *ahead) for way in ways_from(stop) if ahead], LINE)
    draw_ways(list(pairwise(taken)), GOOD)
    if looking:
        draw_ways(ways_from(looking), TEXT)
        draw_ways([(stop, looking) for stop in taken[-1:] if looking in run.choices], YELLOW)
    won = {(chapter.depth, chapter.lane) for chapter in run.story if chapter.won}
    for stop in (stop for row in route for stop in row):
        (x, y), (sign, colour) = corner(stop), SIGNS[stop.aim]
        if (stop.depth, stop.lane) in won:
            canvas.write(x, y, " ✓ ", NIGHT, GOOD, True)
        elif stop in run.choices or stop in taken:
            canvas.write(x, y, f"[{sign}]", NIGHT, colour, True)
        elif stop in ahead:
            canvas.write(x, y, f" {sign} ", colour, mix(PANEL, colour, 0.2), True)
        else:
            canvas.write(x, y, " · ", DIM)
        if stop == looking:
            canvas.write(x - 1, y, "►", YELLOW, bold=True)
            canvas.write(x, y, f"[{sign}]", NIGHT, YELLOW, True)
        if look_at and stop in ahead:
            canvas.button(x - 1, y, _STOP_WIDE + 2, 1, partial(look_at, stop))


def open_stops(run: Run) -> list[Stop]:
    """Those that can still be reached, nearest first."""
    found: list[Stop] = []
    row = list(run.choices)
    while row:
        found += row
        lanes = sorted({lane for stop in row for lane in stop.onward})
        row = [run.route[row[0].depth][lane] for lane in lanes]
    return found
