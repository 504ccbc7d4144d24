"""The layout for a finger. With HEXMECHA_MONKEY=2, on every screen. tests/ui/web measures the pixels."""

import os
from collections import defaultdict

import pytest
from textual.geometry import Offset
from textual.widgets import Input, Tab

from game.hexes.coords import Hex
from game.hexes.terrain import Terrain
from game.ui import battle_flow
from game.ui.app import Hexmecha
from game.ui.screens.map_shelf import show_maps
from game.ui.widgets.key_button import KeyButton
from game.ui.widgets.lists import RowList
from game.ui.widgets.touch import TOUCH, Swipe, follow
from tests.ui.doors import doors, played
from tests.ui.driver import Person, on_screen

# The cells of 768x1024 and 1024x768, and of that with ?fontsize=20.
SIZES = [(85, 48), (113, 35), (85, 27)]
DOORS = {name: (opening, keys) for name, opening, keys in doors()}
ONE_OF_EACH_KIND = ["help", "ladder", "keys", "maps", "editor", "map name", "wild battle", "risus workshop"]


def scrolls(widget):
    return any(getattr(it, "show_vertical_scrollbar", False) for it in widget.ancestors_with_self)


def low_targets(person):
    """What can be tapped, and shows fewer than two rows with no way to scroll to more."""
    screen, rows = person.app.screen, defaultdict(set)
    for y, strip in enumerate(person.strips()):
        x = 0
        for segment in strip:
            meta = segment.style.meta if segment.style else {}
            if segment.text and ("option" in meta or "part" in meta):
                widget, _ = screen.get_widget_at(x, y)
                if not scrolls(widget):
                    rows[widget, meta.get("option"), meta.get("part")].add(y)
            x += segment.cell_length
    low = [target for target, found in rows.items() if len(found) < 2]
    for widget in screen.query("*"):
        if (
            isinstance(widget, KeyButton | Tab | Input | RowList)
            and widget.region
            and not scrolls(widget.parent)
        ):
            place = screen.find_widget(widget)
            if place.visible_region.height < max(2, widget.region.height):
                low.append(widget)
    return low


@pytest.mark.parametrize(
    "name", DOORS if int(os.environ.get("HEXMECHA_MONKEY", "0")) > 1 else ONE_OF_EACH_KIND
)
@on_screen
async def test_whatever_is_tapped_is_two_rows_high(name):
    opening, keys = DOORS[name]
    async with touched(opening) as pilot:
        person = Person(pilot)
        await person.wait()
        await person.press(*keys.split())
        found = []
        for size in SIZES:
            await person.resize(*size)
            found += [(size, low_targets(person))] if low_targets(person) else []
        assert not found


def touched(opening):
    game = Hexmecha(opening, seed=1, pace=0)
    game.add_class(TOUCH)
    return game.run_test(size=SIZES[1])


async def swipe(person, start, across, down):
    follow(person.app.screen, Swipe(start, start, start + Offset(across, down), True))
    await person.pilot.pause()


@on_screen
async def test_a_swipe_moves_the_board_and_goes_back_through_the_log(monkeypatch):
    monkeypatch.setattr("tests.ui.doors.new_seed", lambda *_: 1)
    async with touched(lambda game: battle_flow.play(game, played("bolly", 20))) as pilot:
        person = Person(pilot)
        await person.wait()
        await person.press("plus", "plus")
        board, turns = person.battle.board, len(person.match.turns)
        await swipe(person, Offset(20, 10), 200, 200)
        assert board.corner == (0, 0)
        await swipe(person, Offset(20, 10), -5, -3)
        assert board.corner == (5, 3)
        log = person.battle.query_one("#side-log")
        latest = log.in_view(1)
        await swipe(person, log.region.offset, 0, 200)
        assert log.in_view(1)[-1] in person.battle.event_player.log[0] and log.in_view(1) != latest
        await swipe(person, log.region.offset, 0, -200)
        assert log.in_view(1) == latest
        assert len(person.match.turns) == turns


@on_screen
async def test_a_swipe_paints_in_the_editor():
    async with touched(show_maps) as pilot:
        person = Person(pilot)
        await person.press("n")
        editor = person.app.screen
        start, end = (editor.board.region.offset + editor.board.cell_of(Hex(3, row)) for row in (2, 5))
        await swipe(person, start, *(end - start))
        board = editor.editor.board
        wet = {row for row in range(1, 10) if board.terrain_at(Hex(3, row)) is Terrain.WATER}
        assert wet == {2, 3, 4, 5}
