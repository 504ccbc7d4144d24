"""Keys as terminals really send them: held down, on their own, from the keypad, and in other alphabets."""

import asyncio

import pytest
from textual import events

from game.storage.settings import load_settings
from game.ui import keymap
from game.ui.held_keys import REPEAT_GAP, HeldKeys, Press
from game.ui.screens.key_settings import KeysScreen
from game.ui.terminal_app import TerminalApp
from tests.ui.driver import on_screen, playing, position

DUEL = ("1 B5 NE cannon armour", "2 J5 NW cannon armour")


@pytest.fixture
def keyboard(monkeypatch):
    monkeypatch.setattr(TerminalApp, "has_keyboard", True)


def held(delay, gap, repeats=40):
    return [0, *(delay + gap * number for number in range(repeats))]


async def send(person, key, times):
    """All are sent at once, each with the time at which the terminal would have sent it."""
    for time in times:
        event = events.Key(key, None)
        event.time = 1000 + time
        person.app.post_message(event)
    await asyncio.sleep(2 * REPEAT_GAP)
    await person.wait()


@pytest.mark.parametrize(("delay", "gap"), [(0.25, 0.03), (0.5, 0.085), (1.0, 0.033)])
def test_the_repeats_of_a_held_key_are_known(delay, gap):
    keys = HeldKeys()
    presses = [keys.classify("enter", time) for time in held(delay, gap)]
    assert presses == [Press.FRESH, Press.DOUBTFUL, *[Press.REPEAT] * 39]


@pytest.mark.parametrize("times", [(0, 0.06), (0, 0.15, 0.3, 0.45), (0, 2, 4)])
def test_taps_are_never_repeats(times):
    keys = HeldKeys()
    assert Press.REPEAT not in [keys.classify("enter", time) for time in times]


@pytest.mark.parametrize("sides", ["human normal", "human human"])
@on_screen
async def test_holding_enter_does_what_one_press_does(keyboard, sides):
    seen = []
    for times in ([0], held(0.4, 0.03), [0, 0.4]):
        async with playing(position(*DUEL, sides=sides)) as person:
            await send(person, "enter", times)
            seen.append((len(person.match.turns), person.prompt))
    assert seen[0] == seen[1] != seen[2]


@on_screen
async def test_a_held_arrow_goes_on_walking(keyboard):
    async with playing(position(*DUEL)) as person:
        await send(person, "up", held(0.4, 0.03, 2))
        await send(person, "enter", [9])
        assert person.match.state.unit("A").at.column == 5


@pytest.mark.parametrize("key", ["left_shift", "right_alt", "caps_lock", "ctrl+num_lock", "iso_level3_shift"])
@on_screen
async def test_a_lone_modifier_is_not_any_key(key):
    async with playing() as person:
        await person.app.push_screen(KeysScreen())
        await person.press("enter")
        waiting = person.text
        await send(person, key, [0])
        assert person.text == waiting


@pytest.mark.parametrize(
    ("pressed", "job"),
    [("add", "plus"), ("subtract", "minus"), ("р", "h"), ("Г", "u"), ("η", "h"), ("Δ", "d")],
)
def test_other_keyboards_have_the_same_jobs(pressed, job):
    keymap.use_keys({})
    assert keymap.job_of(pressed) == job


@pytest.mark.parametrize(("pressed", "stored"), [("ц", "w"), ("ñ", "ñ"), ("א", "א")])
@on_screen
async def test_a_letter_of_any_alphabet_can_be_given_a_job(pressed, stored):
    async with playing() as person:
        await person.app.push_screen(KeysScreen())
        await person.press("enter", pressed)
        assert keymap.job_of(pressed) == "up"
        assert load_settings().keys["up"] == stored
