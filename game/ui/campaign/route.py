"""Choosing the next stop, with all that is known of it."""

from collections.abc import Callable

from game.campaign.route import Stop
from game.campaign.rules import PLAYERS_SIDE
from game.campaign.run import Run
from game.engine.setup import Setup
from game.rules import rulebook_named
from game.ui.battle.aims import aim_in_brief, aim_name
from game.ui.campaign.base import RunScreen
from game.ui.campaign.pages import cards_in
from game.ui.campaign.route_view import SIGNS, draw_route, open_stops, route_height
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import CYAN, DIM, GOOD, LINE, NIGHT, TEXT, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.keys import Key
from game.ui.page import Page
from game.ui.screens.reading import ReadingScreen

_MARGIN = 7


class RouteScreen(RunScreen):
    """Any stop that can still be reached can be looked at. `go` is given the lane of the one chosen."""

    def __init__(self, run: Run, go: Callable[[int], object]) -> None:
        super().__init__(run)
        self._go, self._open = go, open_stops(run)
        self.stop = self._open[0]
        self._setups: dict[tuple[int, int], Setup] = {}

    def _setup(self) -> Setup:
        run, stop = self.run, self.stop
        if (place := (stop.depth, stop.lane)) not in self._setups:
            self._setups[place] = run.campaign.setup(run.party, stop, run.seed_of(stop))
        return self._setups[place]

    def _row(self, depth: int) -> list[Stop]:
        return [stop for stop in self._open if stop.depth == depth]

    def wheel(self, by: int) -> None:
        row = self._row(self.stop.depth)
        self.stop = row[(row.index(self.stop) + by) % len(row)]

    def _look_along(self, by: int) -> None:
        if row := self._row(self.stop.depth + by):
            self.stop = min(row, key=lambda stop: abs(stop.lane - self.stop.lane))

    def _click(self, stop: Stop) -> None:
        if stop == self.stop:
            self._enter()
        else:
            self.stop = stop

    def _enter(self) -> None:
        if self.stop in self.run.choices:
            self._go(self.stop.lane)
        else:
            self.stop = self._open[0]

    def draw(self, canvas: Canvas) -> None:
        run, tall = self.run, canvas.height >= 34
        self.draw_heading(canvas, f"Battle {len(run.path) + 1} of {len(run.route)}")
        width = min(canvas.width, 120)
        left, top, spread = (canvas.width - width) // 2, 1 + tall, 1 + tall
        draw_route(canvas, (left, top, width), run, self.stop, self._click, spread)
        top += route_height(spread) + 1
        self._draw_stop(canvas, left, top, width, min(24, canvas.height - self.crew_high(canvas) - top))
        self.draw_crew(canvas)

    def _draw_stop(self, canvas: Canvas, x: int, y: int, width: int, high: int) -> None:
        stop, setup, near = self.stop, self._setup(), self.stop in self.run.choices
        sign, colour = SIGNS[stop.aim]
        canvas.frame(x, y, width, high, colour if near else LINE)
        name = f" {sign} {self.skin.say(aim_name(stop.aim)).upper()} "
        end = canvas.write(x + 2, y, name, NIGHT, colour, True)
        if not near:
            canvas.write(end, y, self.skin.say(f" Later: battle {stop.depth} "), DIM)
        start = canvas.right(x + width - 2, y, " Go! " if near else " Back ", NIGHT, YELLOW, True)
        canvas.button(start, y, x + width - start, 1, self._enter)
        if rulebook_named(self.run.rulebook).needs_map:
            wide = 46 if high >= 21 and width >= 110 else 24
            spots = [(unit.at, unit.side) for unit in setup.units]
            draw_minimap(canvas, (x + 1, y + 1, wide, high - 2), self.skin, setup.board, spots)
        else:
            figure = self.skin.figure(PLAYERS_SIDE + 1, "giant" if high >= 18 and width >= 110 else "large")
            wide = len(figure[0]) + 2
            canvas.paint(x + 2, y + (high - len(figure) // 2) // 2, figure)
        self._draw_briefing(canvas, x + wide + 2, y + 1, width - wide - 4, high - 2)

    def _draw_briefing(self, canvas: Canvas, x: int, y: int, width: int, high: int) -> None:
        say, briefing = self.skin.say, self.run.campaign.briefing(self.run.party, self.stop)
        parts = [
            ("Goal", say(aim_in_brief(self.stop.aim)), TEXT),
            ("Prize", self.told(briefing.prize), GOOD),
            *(("Rule", self.told(line), CYAN) for line in briefing.news),
            (
                "Map" if rulebook_named(self.run.rulebook).needs_map else "Place",
                self.told(briefing.ground),
                DIM,
            ),
        ]
        room = width - _MARGIN
        needed = sum(len(wrap(text, room)) for _, text, _ in parts)
        foe_high = 2 if needed + 2 * len(briefing.foes) <= high else 1
        needed += foe_high * len(briefing.foes)
        gap = int(needed + len(parts) + 1 <= high)
        last, y = y + high - foe_high * len(briefing.foes), y + gap
        for word, text, ink in parts:
            if y < last:
                canvas.write(x, y, word, YELLOW, bold=True)
                y = min(last, canvas.paragraph(x + _MARGIN, y, room, text, ink, last - y) + gap)
        canvas.write(x, y, "Versus", YELLOW, bold=True)
        for foe in briefing.foes:
            end = self.draw_member(canvas, x + _MARGIN, y, foe, self.skin.side(PLAYERS_SIDE + 1).main)
            start = x + _MARGIN if foe_high > 1 else end + 1
            canvas.write(start, y + foe_high - 1, clip(self.told(foe.about), x + width - start), DIM)
            y += foe_high

    def _cards(self) -> list[tuple[str, str]]:
        briefing = self.run.campaign.briefing(self.run.party, self.stop)
        prize = [(self.told(briefing.prize), self.told(briefing.prize_about))] if briefing.prize_about else []
        named = [briefing.prize, *(foe.about for foe in briefing.foes)]
        return [*prize, *cards_in(named, self.skin, self.run.rulebook)]

    def _show_cards(self) -> None:
        self.app.push_screen(ReadingScreen([Page("Prize and cards", self._cards())]))

    def prompt(self) -> tuple[str, Colour]:
        if self.stop not in self.run.choices:
            return "You can't go there yet. Press Enter to go back to your choices.", CYAN
        if len(self.run.choices) == 1:
            return "There is only one way on. Press Enter when you are ready!", YELLOW
        return "Which way? Look at each with ↑ ↓. Press Enter to go there.", YELLOW

    def keys(self) -> list[Key]:
        return [
            Key("up", "choose", lambda: self.wheel(-1)),
            Key("down", "choose", lambda: self.wheel(1)),
            Key("left", "look ahead", lambda: self._look_along(-1)),
            Key("right", "look ahead", lambda: self._look_along(1)),
            Key("enter", "go" if self.stop in self.run.choices else "back", self._enter),
            *([Key("c", "cards", self._show_cards)] if self._cards() else []),
            *self.usual_keys(),
        ]
