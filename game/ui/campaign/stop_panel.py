"""All that is known of a stop: its aim, its ground, its prize and its foes."""

from collections.abc import Callable, Sequence

from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.widgets import Static

from game.campaign.route import Stop
from game.campaign.rules import PLAYERS_SIDE, Member
from game.campaign.run import Run
from game.engine.setup import Setup
from game.rules import rulebook_named
from game.ui.battle.aims import aim_in_brief, aim_name
from game.ui.campaign.crew import name_and_health
from game.ui.campaign.pictures import as_text, draw_centred, member_portrait, member_thumbnail
from game.ui.campaign.route_picture import SIGNS
from game.ui.campaign.words import told
from game.ui.draw.canvas import Action, Canvas
from game.ui.draw.colours import CYAN, DIM, GOOD, LINE, NIGHT, YELLOW
from game.ui.draw.minimap import draw_minimap
from game.ui.draw.portrait import THUMBNAIL_HIGH, THUMBNAIL_WIDE
from game.ui.skin import Skin
from game.ui.widgets.live import Acted, Live, Words, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.scrolling import Scroller

_FOES_SIDE = PLAYERS_SIDE + 1
_PICTURE_LINES = THUMBNAIL_HIGH // 2


class StopPanel(Container, Live):
    """`pressed` is for its button, which goes to a stop that is next, or back from a later one."""

    def __init__(self, run: Run, skin: Skin, stop: Callable[[], Stop], pressed: Action) -> None:
        self._has_map = rulebook_named(run.rulebook).needs_map
        super().__init__(classes="with-map" if self._has_map else "")
        self._run, self._skin, self._stop, self._pressed = run, skin, stop, pressed
        self._setups: dict[tuple[int, int], Setup] = {}
        self._briefing = Static()
        self._scroller = Scroller(self._briefing, can_focus=False)
        self._frame = Horizontal(Picture(self._draw_ground), self._scroller)
        self._button = Words(lambda: "Go!" if stop() in run.choices else "Back")

    def compose(self) -> ComposeResult:
        yield self._frame
        yield self._button

    def redraw(self) -> None:
        stop, say = self._stop(), self._skin.say
        (sign, colour), near = SIGNS[stop.aim], stop in self._run.choices
        name = styled(f" {sign} {say(aim_name(stop.aim)).upper()} ", NIGHT, colour, True)
        self._frame.border_title = name if near else name + styled(say(f" Later: battle {stop.depth}"), DIM)
        self._frame.styles.border = ("solid", colour if near else LINE)
        self._briefing.update(self._fitted_briefing(stop))

    def on_resize(self) -> None:
        self.redraw()

    def _fitted_briefing(self, stop: Stop) -> Table:
        """As airy as there is room for."""
        console, (width, height) = self.app.console, self._scroller.size
        for gap, foe_lines in ((1, _PICTURE_LINES), (0, _PICTURE_LINES), (1, 2), (0, 2), (0, 1)):
            table = self._briefing_table(stop, gap, foe_lines)
            if len(console.render_lines(table, console.options.update_width(width))) <= height:
                break
        return table

    def _briefing_table(self, stop: Stop, gap: int, foe_lines: int) -> Table:
        run, skin = self._run, self._skin
        briefing = run.campaign.briefing(run.party, stop)
        rows = [
            ("Prize", briefing.prize, GOOD),
            *(("Rule", line, CYAN) for line in briefing.news),
            ("Map" if self._has_map else "Place", briefing.ground, DIM),
        ]
        foes = self._foes_table(briefing.foes, foe_lines)
        table = Table.grid(padding=(gap, 1, 0, 0), collapse_padding=False, pad_edge=True, expand=True)
        table.add_column(style=f"bold {YELLOW}")
        table.add_column(ratio=1)
        table.add_row("Goal", Text(skin.say(aim_in_brief(stop.aim))))
        for word, line, ink in rows:
            table.add_row(word, Text(told(line, skin, run.rulebook), ink))
        table.add_row("Versus", foes)
        return table

    def _foes_table(self, foes: Sequence[Member], lines: int) -> Table:
        skin, rulebook = self._skin, self._run.rulebook
        # With no map, the first foe's picture is beside the table.
        pictured = lines == _PICTURE_LINES and (self._has_map or len(foes) > 1)
        table = Table.grid(padding=(0, 1), expand=True)
        if pictured:
            table.add_column(width=THUMBNAIL_WIDE + 1)
        table.add_column(ratio=1, no_wrap=not pictured, overflow="ellipsis")
        for foe in foes:
            words = name_and_health(foe, skin.side(_FOES_SIDE).main).append("\n" if lines > 1 else " ")
            words.append(told(foe.about, skin, rulebook), DIM)
            table.add_row(*[as_text(member_thumbnail(skin, rulebook, foe))] * pictured, words)
        return table

    def _draw_ground(self, canvas: Canvas) -> None:
        run, skin, stop = self._run, self._skin, self._stop()
        if not self._has_map:
            foe = run.campaign.briefing(run.party, stop).foes[0]
            draw_centred(
                canvas, (draw(skin, run.rulebook, foe) for draw in (member_portrait, member_thumbnail))
            )
            return
        if (place := (stop.depth, stop.lane)) not in self._setups:
            self._setups[place] = run.campaign.setup(run.party, stop, run.seed_of(stop))
        setup = self._setups[place]
        spots = [(unit.at, unit.side) for unit in setup.units]
        draw_minimap(canvas, (0, 0, canvas.width, canvas.height), skin, setup.board, spots)

    def on_click(self, event: events.Click) -> None:
        if self._button.region.contains_point(event.screen_offset):
            self.post_message(Acted(self._pressed))
