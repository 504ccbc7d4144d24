"""What the editor says."""

from game.engine.aim import AimKind
from game.engine.scenario import Recruit
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.mapfiles.hexmap.cells import start_name
from game.rules import DEFAULT_RULEBOOK
from game.storage.levels import YOU, Level
from game.ui.battle.aims import aim_name
from game.ui.editor.document import Document
from game.ui.editor.palette import brush_name
from game.ui.editor.state import EditorState, Rubber, Tool, UnitTool
from game.ui.page import Page
from game.ui.skin import Skin

HELP = [
    Page(
        "Painting",
        [
            ("1 to 6", "Pick the ground. Then click and drag, or use the arrows and Space."),
            ("Tab P", "Pick the next tool in the list, or the next page: Ground, Things or Units."),
            ("B", "Make the brush bigger."),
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
    ),
    Page(
        "Making a level",
        [
            ("P", "Things has trees, houses and more. Units has flags, and everybody who moves."),
            ("1 2", "On Units: place a mecha for you, or an enemy. Click it again to turn it."),
            ("3", "Pick a critter, then place it. Its marks show what it goes for first."),
            ("5", "Click a critter to make it come a round later. R3 means round 3."),
            ("9", "Start your pilot on foot, to steal an empty mecha."),
            ("C", "Change whoever is under the cursor. Give a mecha cards and parts."),
            ("R X", "Turn whoever is under the cursor, or rub out what is there."),
            ("A", "Pick the aim: save the houses, smash the nests, get to a flag..."),
            ("T S", "Try it, and save it. Find it again in Maps, or with the scenarios."),
        ],
    ),
]
COMPASS = ("up", "up right", "down right", "down", "down left", "up left")
_UNIT_PROMPTS = {
    UnitTool.TURN: "Click a mecha or a critter, or press Space, to turn it.",
    UnitTool.LATER: "Click a critter, or press Space, to make it come a round later.",
    UnitTool.CHANGE: "Click a mecha, or press Space, to pick its cards and parts.",
    UnitTool.FLAG: "Click, or press Space, to put down a flag or pick one up.",
    UnitTool.PILOT: "Click, or press Space, to start your pilot there, outside an empty mecha.",
    UnitTool.REMOVE: "Click, or press Space, to take away a mecha, a critter or a flag.",
}


def help_pages(skin: Skin) -> list[Page]:
    return [Page(title, [(key, skin.say(does)) for key, does in lines]) for title, lines, *_ in HELP]


def what_to_do(skin: Skin, editor: EditorState, pen_down: bool) -> str:
    brush = editor.brush
    if brush is Tool.SCROLL:
        return "Drag the map to scroll it. Pick another tool to paint."
    if brush is Tool.START:
        start = f"{start_name(editor.side - 1)} ({skin.side(editor.side).name})"
        return f"Click a hex, or press Space, to place start {start}."
    name = brush_name(skin, brush, editor.critter)
    if isinstance(brush, UnitTool):
        placing = "Click, or press Space, to place: {name}. Again turns it."
        return skin.say(_UNIT_PROMPTS.get(brush, placing), name=name)
    if isinstance(brush, Rubber):
        return "Click and drag, or press Space, to rub out things. The ground stays."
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


def name_of(skin: Skin, card: str) -> str:
    """Of a card, a part, a feature or a critter."""
    return skin.playing(DEFAULT_RULEBOOK).cards[card].name


def sentence_of(skin: Skin, card: str) -> str:
    return skin.playing(DEFAULT_RULEBOOK).cards[card].text


def unit_name(skin: Skin, unit: Recruit) -> str:
    if unit.critter:
        return name_of(skin, unit.critter)
    return skin.say("Your mecha" if unit.side == YOU else "Enemy mecha")


def hex_words(skin: Skin, level: Level, at: Hex) -> str:
    board = level.board
    if unit := level.unit_at(at):
        when = f"comes in round {unit.arrives}" if unit.arrives > 1 else f"faces {COMPASS[unit.facing or 0]}"
        return f"{at}: {unit_name(skin, unit)}, {when}"
    if at in level.pilots:
        return f"{at}: {skin.say('Pilot on foot')}"
    feature = board.feature_at(at)
    thing = f"{name_of(skin, feature).lower()} on " if feature else ""
    height = f", level {board.level_at(at)}" if board.level_at(at) else ""
    return f"{at}: {thing}{skin.terrain[board.terrain_at(at)].name}{height}"


def brush_words(skin: Skin, editor: EditorState) -> str:
    """What the thing in hand does in a game."""
    if editor.brush is UnitTool.CRITTER:
        return sentence_of(skin, editor.critter)
    return sentence_of(skin, editor.brush) if isinstance(editor.brush, Feature) else ""


def ready_words(skin: Skin, level: Level) -> str:
    if level.only_map:
        return skin.say("This map is ready to play. To make a level, press P and add units.")
    aim = level.aim
    goal = "beat every enemy" if aim.kind is AimKind.DUEL else aim_name(aim.kind).lower()
    rounds = f", {aim.rounds} round{'s' * (aim.rounds > 1)}" if aim.timed else ""
    return skin.say(f"This level is ready: {goal}{rounds}. Press T to try it.")
