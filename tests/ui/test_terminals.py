import random
from itertools import product

import pytest
from rich.cells import cell_len
from rich.color import ColorType

from game.hexes.coords import Facing, Hex
from game.hexes.terrain import Terrain
from game.storage.settings import Settings, load_settings, save_settings
from game.ui import keymap
from game.ui.draw.art import cells_of
from game.ui.draw.ascii import in_ascii
from game.ui.draw.basic import in_basic
from game.ui.draw.ground import ground_art
from game.ui.draw.look import Look, use_look
from game.ui.draw.scene import Mark, Piece, Scene, Token
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import LARGE, MEDIUM, zooms_now
from game.ui.skin import load_skin, skin_names
from game.ui.terminal import chosen, detect
from tests.ui.driver import on_screen, playing, position

DUEL = ("1 0305 N cannon armour", "2 0302 S hatchet armour")


@pytest.fixture(autouse=True)
def as_usual_afterwards():
    yield
    use_look(Look())
    keymap.use_keys({})


@pytest.mark.parametrize(
    ("environment", "look"),
    [
        ("TERM=xterm-256color COLORTERM=truecolor LANG=en_GB.UTF-8", Look("full", True)),
        ("TERM=xterm-256color", Look("256", True)),
        ("TERM=linux", Look("16", True)),
        ("TERM=xterm COLORTERM=truecolor NO_COLOR=1", Look("none", True)),
        ("TERM=xterm NO_COLOR=", Look("16", True)),
        ("TERM=xterm LANG=C LC_CTYPE=C.UTF-8", Look("16", False)),
        ("TERM=xterm LANG=C LC_CTYPE=de_DE.UTF-8", Look("16", True)),
        ("TERM=xterm LANG=en_GB.UTF-8 LC_ALL=POSIX", Look("16", False)),
        ("TERM=vt100", Look("none", False)),
        ("LANG=C TEXTUAL_DRIVER=textual.drivers.web_driver:WebDriver", Look("full", True)),
    ],
)
def test_the_terminal_is_recognised(environment, look):
    assert detect(dict(pair.split("=") for pair in environment.split()), "linux") == look


def test_windows_and_old_encodings_are_recognised():
    assert detect({}, "win32") == Look("full", True, basic=True)
    assert detect({"WT_SESSION": "1"}, "win32") == detect({"TERM_PROGRAM": "vscode"}, "win32") == Look()
    assert not detect({"LANG": "de_DE"}, "linux", "iso8859-1").unicode


@pytest.mark.parametrize(
    ("setting", "found", "used"),
    [("auto", "basic", "basic"), ("unicode", "basic", "unicode"), ("basic", "ascii", "basic")],
)
def test_the_pictures_setting_overrules_what_was_found(setting, found, used):
    look = Look(unicode=found != "ascii", basic=found == "basic")
    assert chosen(Settings(letters=setting), look).letters == used


def test_simple_blocks_keep_letters_and_every_cell_in_its_place():
    text = "Zoe\u0308 Жук 日本 ▗▌▛ ↗ ★ ♥"
    assert in_basic(text) == "Zoë Жук ???? ▄▌▀ ┐ * ♥"
    assert cell_len(in_basic(text)) == cell_len(text)


@pytest.mark.parametrize("skin", skin_names())
@on_screen
async def test_simple_blocks_use_only_what_the_old_windows_console_has(skin):
    save_settings(Settings(letters="basic", zoom="large", skin=skin))
    async with playing(position(*DUEL)) as person:
        for key in ("right", "minus", "minus"):
            await person.press(key)
            assert "▀" in person.text
            assert set(person.text) <= set(bytes(range(256)).decode("cp437") + "←↑→↓▲▼◄►♥•›×…")


def test_ascii_keeps_every_cell_in_its_place():
    text = "Zoe\u0308 é 日本 ► ½"
    assert in_ascii(text) == "Zoe e ???? > 1"
    assert len(in_ascii(text)) == cell_len(text)


@pytest.mark.parametrize(
    ("look", "kinds"),
    [("256", {ColorType.EIGHT_BIT}), ("16", {ColorType.STANDARD}), ("none", set())],
)
@on_screen
async def test_a_battle_uses_only_what_the_terminal_has(look, kinds):
    save_settings(Settings(look=look, letters="ascii"))
    async with playing(position(*DUEL)) as person:
        for key in ("up", "escape"):
            await person.press(key)
            styles = [part.style for strip in person.strips() for part in strip]
            assert {it.type for style in styles for it in (style.color, style.bgcolor) if it} == kinds
            assert person.text.isascii()
            assert "\\_____/" in person.text


@on_screen
async def test_the_settings_overrule_no_color(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    save_settings(Settings(look="full"))
    async with playing() as person:
        assert next(iter(person.strips()[-2])).style.bgcolor.triplet.hex == "#ffe627"


def shape(zoom, stamps):
    """The characters alone."""
    lines = (tuple((art, x, y - 2 * line) for art, x, y in stamps) for line in range(zoom.down))
    return "".join(cell[0] for line in lines for cell in cells_of(zoom.across + 2, line))


@pytest.mark.parametrize("look", [Look(), Look(basic=True), Look("none", False)])
@pytest.mark.parametrize("name", skin_names())
def test_ground_and_marks_differ_without_colour(name, look):
    use_look(look)
    skin, marks = load_skin(name), (Mark(), Mark(label="•"), Mark(label="!"), Mark(label="•!"))
    for zoom in zooms_now():
        arts = [ground_art(skin, zoom, Hex(1, 1), it, 0, 0, mark) for it, mark in product(Terrain, marks)]
        shapes = [shape(zoom, [(art, 0, 0)]) for art in arts]
        assert len(set(map(in_basic, shapes) if look.basic else shapes)) == len(arts)


@pytest.mark.parametrize("name", skin_names())
def test_sides_and_facings_differ_in_ascii_alone(name):
    use_look(Look("none", False))
    skin, tokens = load_skin(name), [Token(side, "A", it) for side, it in product(range(1, 7), Facing)]
    for zoom in zooms_now():
        drawn = [stamps_for(skin, zoom, Scene((Piece(token, Hex(1, 1)),))) for token in tokens]
        assert len({in_ascii(shape(zoom, stamps)) for stamps in drawn}) == len(tokens)


@pytest.mark.parametrize("name", skin_names())
def test_simple_blocks_make_no_two_sides_or_facings_alike(name):
    use_look(Look(basic=True))
    skin, tokens = load_skin(name), [Token(side, "A", it) for side, it in product(range(1, 7), Facing)]
    for zoom in zooms_now():
        shapes = {shape(zoom, stamps_for(skin, zoom, Scene((Piece(it, Hex(1, 1)),)))) for it in tokens}
        assert len(set(map(in_basic, shapes))) == len(shapes)


@on_screen
async def test_a_setting_shows_at_once_and_is_kept():
    async with playing() as person:
        await person.click("Settings")
        await person.press("right", "down", "left", "left")
        await person.go_to("Pictures")
        await person.press("left")
        assert person.text.isascii()
        assert (person.app.pace, person.app.skin.title) == (0, load_skin("ponies").title)
        await person.press("escape")
        assert person.text.isascii()
    assert load_settings() == Settings(welcomed=True, speed="none", skin="ponies", letters="ascii")


@pytest.mark.parametrize(("look", "zoom"), [("full", LARGE), ("none", MEDIUM)])
@on_screen
async def test_a_battle_starts_at_the_chosen_zoom(look, zoom):
    save_settings(Settings(zoom="large", look=look))
    async with playing(position(*DUEL)) as person:
        assert person.battle.board.zoom is zoom


@on_screen
async def test_a_key_is_changed_and_put_back():
    async with playing() as person:
        await person.click("Settings")
        await person.click("edit")
        await person.press("enter", "5")
        assert "can't be used" in person.text
        await person.press("i")
        assert load_settings().keys == {"up": "i", "i": "up"}
        assert "I ↓ choose" in person.text
        await person.press("i", "enter")
        assert load_settings().keys == {}


@on_screen
async def test_a_battle_obeys_and_names_the_new_keys():
    save_settings(Settings(keys={"up": "i", "i": "up", "enter": "g", "g": "enter"}))
    async with playing(position(*DUEL)) as person:
        assert "I forward" in person.lines[-1]
        await person.press("i")
        assert "Press G to go" in person.prompt
        before = person.match.state
        await person.press("enter")
        assert person.match.state == before
        await person.press("g")
        assert person.match.state != before


@on_screen
async def test_typing_uses_the_usual_keys():
    from game.ui.screens.dialogs import AskText

    save_settings(Settings(keys={"enter": "g", "g": "enter"}))
    async with playing() as person:
        typed = []
        await person.app.push_screen(AskText("Name?", "", 9), typed.append)
        await person.press("g")
        assert "Enter done" in person.text
        await person.press("enter")
        assert typed == ["g"]


def test_no_swaps_leave_a_job_without_a_key():
    rng, keys = random.Random(1), sorted(keymap.MOVABLE)
    for _ in range(200):
        job, key = rng.choice(keys), rng.choice(keys)
        keymap.use_keys(keymap.moved(job, key))
        assert keymap.job_of(key) == job
        assert sorted(map(keymap.job_of, keys)) == keys


@pytest.mark.parametrize("swaps", [{"up": "enter"}, {"up": "escape", "escape": "up"}])
def test_swaps_that_would_lock_a_player_out_are_ignored(swaps):
    keymap.use_keys(swaps)
    assert keymap.label_of("up") == "↑"
