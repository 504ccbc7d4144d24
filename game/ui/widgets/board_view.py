"""The board: one widget that draws only the hexes in view, and repaints only the lines that changed."""

from functools import lru_cache

from textual import events
from textual.geometry import Offset, Region, clamp
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.draw.art import Art, Stamp, band, text_art
from game.ui.draw.camera import Pointer, best_zoom, framed, pointers
from game.ui.draw.colours import NIGHT
from game.ui.draw.ground import ground_at
from game.ui.draw.look import look_now
from game.ui.draw.outline import lid
from game.ui.draw.scene import Scene
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import COMPACT, Zoom, zoom_named, zooms_now
from game.ui.skin import Skin
from game.ui.widgets.touch import Swipe, Swiped, finger_rows


@lru_cache(maxsize=256)
def _strip(across: int, bands: tuple[tuple[Stamp, ...], ...], skip: int, width: int) -> Strip:
    """A strip remembers its escape codes, so a line that comes back costs next to nothing."""
    cells = [segment for stamps in bands for segment in band(across, stamps)]
    return Strip(cells, across * len(bands)).crop(skip, skip + width)


class BoardView(Widget, Swiped):
    # It zooms out further only when asked to.
    LEAST_ZOOM = COMPACT

    class Clicked(Message):
        def __init__(self, at: Hex) -> None:
            super().__init__()
            self.at = at

    class Hovered(Message):
        def __init__(self, at: Hex | None) -> None:
            super().__init__()
            self.at = at

    def __init__(self, skin: Skin, board: Board) -> None:
        super().__init__()
        self.skin, self.board, self.scene = skin, board, Scene()
        self.zoom: Zoom = self.LEAST_ZOOM
        # The board's cell at the widget's top left; negative when the board is centred in spare room.
        self.corner = Offset(0, 0)
        self._zoom_chosen = False
        self._ground: dict[Hex, Art] = {}
        self._ground_lines: dict[int, dict[int, tuple[Stamp, ...]]] = {}
        # The stamps that touch each line, by column of hexes.
        self._stamps: dict[int, dict[int, list[Stamp]]] = {}
        self._strips: dict[int, Strip] = {}
        self._pointers: list[Pointer] = []
        self._hovered: Hex | None = None
        self._grabbed: Offset | None = None
        self._dragged = False

    @property
    def ground(self) -> Board:
        """The map as it now is."""
        return self.scene.ground or self.board

    def show(self, scene: Scene) -> None:
        old, self.scene = self.scene, scene
        lines: set[int] = set()
        if (old.ground or self.board) != self.ground:
            self._forget_ground()
            self.refresh()
        for at in {at for at, _ in old.marks.items() ^ scene.marks.items()}:
            self._ground.pop(at, None)
            top = self.zoom.origin(at)[1] // 2
            lines.update(range(top, top + self.zoom.down + 1))
        for line in lines:
            self._ground_lines.pop(line, None)
        if scene.focus != old.focus:
            self.bring_into_view(*scene.focus)
        before = self._stamps
        self._lay_stamps()
        lines.update(y for y in before.keys() | self._stamps.keys() if before.get(y) != self._stamps.get(y))
        for line in lines:
            self._strips.pop(line, None)
        width, height = self.size
        shown = [y - self.corner.y for y in lines if 0 <= y - self.corner.y < height]
        if shown:
            self.refresh(*(Region(0, y, width, 1) for y in shown))

    def _forget_ground(self) -> None:
        self._ground.clear()
        self._ground_lines.clear()
        self._strips.clear()

    def set_board(self, board: Board) -> None:
        old, self.board = self.board, board
        self._forget_ground()
        if (old.columns, old.rows) != (board.columns, board.rows):
            self.on_resize()
        self.refresh()

    def change_zoom(self, by: int) -> None:
        self._zoom_chosen = True
        zooms = zooms_now()
        self._set_zoom(zooms[clamp(zooms.index(self.zoom) + by, 0, len(zooms) - 1)])

    def start_at_zoom(self, name: str) -> None:
        """With `auto`, it is the largest that shows enough of the board."""
        if zoom := zoom_named(name):
            self.zoom, self._zoom_chosen = zoom, True

    def pan(self, across: int, down: int) -> None:
        """By so many hexes."""
        self._move_to(self.corner + Offset(across * self.zoom.across, down * self.zoom.down))

    def cell_of(self, at: Hex) -> Offset:
        """Where the middle of a hex is in the widget."""
        x, y = self.zoom.centre(at)
        return Offset(x // 2, y // 2) - self.corner

    def hex_at(self, cell: Offset) -> Hex | None:
        at = self.zoom.hex_at(*(cell + self.corner))
        return at if at in self.board else None

    def on_resize(self) -> None:
        self._set_zoom(self.zoom if self._zoom_chosen else best_zoom(self.board, self.size, self.LEAST_ZOOM))

    def _set_zoom(self, zoom: Zoom) -> None:
        half = Offset(self.size.width // 2, self.size.height // 2)
        middle = self.scene.focus[-1] if self.scene.focus else self.zoom.hex_at(*(self.corner + half))
        self.zoom = zoom
        self._forget_ground()
        units = [piece.at for piece in self.scene.pieces]
        centred = self.corner + self.cell_of(middle) - half
        self._move_to(
            Offset(*framed(zoom, self.size, centred, self.scene.focus or units[:1], units, afresh=True))
        )
        self._lay_stamps()
        self.refresh()

    def frame_afresh(self) -> None:
        """Whatever it showed before makes no difference."""
        self.corner = Offset(0, 0)
        self._set_zoom(self.zoom)

    def bring_into_view(self, *hexes: Hex) -> None:
        """The last hex matters most."""
        units = (piece.at for piece in self.scene.pieces)
        self._move_to(Offset(*framed(self.zoom, self.size, self.corner, hexes, units)))

    def _move_to(self, wanted: Offset) -> None:
        spare = (whole - shown for whole, shown in zip(self.zoom.cells(self.board), self.size, strict=True))
        corner = Offset(
            *(
                clamp(want, 0, over) if over > 0 else -(-over // 2)
                for want, over in zip(wanted, spare, strict=True)
            )
        )
        if corner != self.corner:
            self.corner = corner
            self._strips.clear()
            self._lay_stamps()
            self.refresh()

    def _lay_stamps(self) -> None:
        self._stamps, pitch = {}, 2 * self.zoom.across
        self._pointers = pointers(self.skin, self.zoom, self.size, self.corner, self.scene)
        left, top = self.corner
        pointing = [
            (text_art(0, 0, text, NIGHT, paper), 2 * (left + x), 2 * (top + y))
            for _, x, y, text, paper in self._pointers
        ]
        for art, x, y in (*stamps_for(self.skin, self.zoom, self.scene, self.board), *pointing):
            for line in range((y + art.top) // 2, (y + art.bottom) // 2 + 1):
                columns = self._stamps.setdefault(line, {})
                for column in range((x + art.left) // pitch, (x + art.right) // pitch + 1):
                    columns.setdefault(column + 1, []).append((art, x - column * pitch, y - 2 * line))

    def _ground_in(self, column: int, line: int) -> list[tuple[Art, int]]:
        """The one or two hexes of a column that a line crosses, and how far above it each begins."""
        found = []
        if 0 < column <= self.board.columns:
            high = 2 * self.zoom.down
            y = 2 * line - (0 if column % 2 else self.zoom.down)
            if y in (-3, -2) and look_now().outlined:
                found.append((lid(self.zoom), 0))
            for row in range(max(0, y // high), min(self.board.rows, (y + 1) // high + 1)):
                at = Hex(column, row + 1)
                if (art := self._ground.get(at)) is None:
                    art = self._ground[at] = ground_at(
                        self.skin, self.zoom, self.ground, at, self.scene.marks.get(at), self.board
                    )
                found.append((art, row * high - y))
        return found

    def _ground_of(self, line: int, columns: range) -> list[tuple[Stamp, ...]]:
        """For each column, its own hexes and the edges of those to its left."""
        known = self._ground_lines.setdefault(line, {})
        for column in columns:
            if column not in known:
                known[column] = (
                    *((art, -2 * self.zoom.across, top) for art, top in self._ground_in(column - 1, line)),
                    *((art, 0, top) for art, top in self._ground_in(column, line)),
                )
        return [known[column] for column in columns]

    def _line(self, y: int, width: int) -> Strip:
        line, across = y + self.corner.y, self.zoom.across
        if (known := self._strips.get(line)) and known.cell_length == width:
            return known
        first, skip = divmod(self.corner.x, across)
        columns = range(first + 1, first + 2 + (skip + width - 1) // across)
        bands = self._ground_of(line, columns)
        for column, stamps in self._stamps.get(line, {}).items():
            if column in columns:
                bands[column - columns.start] += tuple(stamps)
        self._strips[line] = _strip(across, tuple(bands), skip, width)
        return self._strips[line]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own copies each line to add borders and padding, and loses what the line has cached."""
        width, paper = self.size.width, self.background_colors[1]
        strips = [self._line(y, width).crop(*crop.column_span) for y in crop.line_range]
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, paper) for strip in strips]
        return strips

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._grabbed, self._dragged = event.offset + self.corner, False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button and self._grabbed is not None:
            wanted, before = self._grabbed - event.offset, self.corner
            # A click that slips by a cell is still a click.
            if self._dragged or wanted.get_distance_to(before) > 2:
                self._move_to(wanted)
                self._dragged |= self.corner != before
        self._hover(self.hex_at(event.offset))

    def swiped(self, swipe: Swipe) -> None:
        self._move_to(self.corner + swipe.before - swipe.now)

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, at: Hex | None) -> None:
        if at != self._hovered:
            self._hovered = at
            self.post_message(self.Hovered(at))

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self._grabbed = None
        if self._dragged:
            return
        high = finger_rows(self)
        for pointer in self._pointers:
            if Region(
                pointer.x, min(pointer.y, self.size.height - high), len(pointer.text), high
            ).contains_point(event.offset):
                self.bring_into_view(pointer.at)
                return
        if at := self.hex_at(event.offset):
            self.post_message(self.Clicked(at))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def _wheel(self, event: events.MouseEvent, by: int) -> None:
        event.stop()
        self.pan(*((by, 0) if event.shift else (0, by)))
