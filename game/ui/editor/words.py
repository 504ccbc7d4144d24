"""What the editor says."""

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.mapfiles.hexmap.cells import start_name
from game.ui.editor.document import Document
from game.ui.editor.palette import brush_name
from game.ui.editor.state import EditorState, Tool
from game.ui.page import Page
from game.ui.skin import Skin

HELP = [
    Page(
        "Painting",
        [
            ("1 to 6", "Pick the ground. Then click and drag, or use the arrows and Space."),
            ("Tab", "Pick the next ground or tool in the list."),
            ("D", "Put the pen down, so that the arrows paint. Press D again to lift it."),
            ("7 8", "Raise and lower. Mecha climb one level at a step, so two make a cliff."),
            ("9", "Place a start. Press 9 again for the next side. The same hex again removes it."),
            ("F", "Fill: one click changes a whole patch of the same ground."),
            ("M", "Mirror: make both halves the same, so that the map is fair."),
            ("U Y", "Undo and redo."),
            ("Z N", "Change the size and the name."),
            ("T", "Try your map in a battle, then come back."),
            ("S", "Save it. To play a real game on it, press Esc for the menu."),
            ("+ -", "Zoom in and out."),
            ("0", "Drag a big map to scroll it. The wheel and Shift with an arrow scroll it too."),
        ],
    )
]


def help_pages(skin: Skin) -> list[Page]:
    return [Page(title, [(key, skin.say(does)) for key, does in lines]) for title, lines, *_ in HELP]


def what_to_do(skin: Skin, editor: EditorState, pen_down: bool) -> str:
    brush = editor.brush
    if brush is Tool.SCROLL:
        return "Drag the map to scroll it. Pick another tool to paint."
    if brush is Tool.START:
        start = f"{start_name(editor.side - 1)} ({skin.side(editor.side).name})"
        return f"Click a hex, or press Space, to place start {start}."
    name = brush_name(skin, brush)
    if editor.filling:
        does = f"{name} a whole patch" if isinstance(brush, Tool) else f"fill a patch with {name}"
        return f"Click, or press Space, to {does}. F turns fill off."
    does = f"{name} the ground" if isinstance(brush, Tool) else f"paint {name}"
    if pen_down:
        return f"The arrows now {does}. Press D to lift the pen."
    return f"Click and drag, or press Space, to {does}."


def map_size(document: Document) -> str:
    board = document.editor.board
    return f"{board.columns}x{board.rows}{'  not saved' * document.unsaved}"


def hex_words(skin: Skin, board: Board, at: Hex) -> str:
    level = f", level {board.level_at(at)}" if board.level_at(at) else ""
    return f"{at}: {skin.terrain[board.terrain_at(at)].name}{level}"
