from game.engine.rulebook import Over
from game.storage.settings import load_settings
from game.ui.screens.battle import BattleScreen
from game.ui.screens.end import EndScreen
from tests.ui.driver import on_screen, playing


def mover_and_enemy(person):
    state, ask = person.match.state, person.match.ask
    unit = state.unit(ask.unit or ask.options[0].word)
    return unit, min(state.enemies_of(unit), key=lambda enemy: unit.at.distance(enemy.at))


def arrows_towards_the_enemy(person):
    unit, enemy = mover_and_enemy(person)
    turns = (unit.at.facing_towards(enemy.at) - unit.facing) % 6
    return (["right"] * turns if turns <= 3 else ["left"] * (6 - turns)), unit.at.distance(enemy.at)


async def play_by_keys(person):
    """Returns each side that was asked, and the colour that the prompt had then."""
    asked = []
    while not isinstance(person.app.screen, EndScreen):
        asked.append((person.match.ask.side, person.battle.prompt()[1]))
        turns, distance = arrows_towards_the_enemy(person)
        if person.match.ask.step in ("pick", "move"):
            await person.press(*turns, *["up"] * min(4, distance - 1))
        elif person.match.ask.step == "react":
            await person.press(*turns[:1])
        await person.press("enter")
    return asked


@on_screen
async def test_a_solo_game_by_keys_from_the_title_to_a_rematch():
    async with playing(seed=3) as person:
        await person.press("enter", "enter", "enter")
        assert isinstance(person.app.screen, BattleScreen)
        assert {side for side, _ in await play_by_keys(person)} == {1}
        finished = person.match
        assert finished.setup.side(2).player == "sprocket"
        assert {(1,): "YOU WIN!", (2,): "SPROCKET WINS!", (): "DRAW"}[finished.ask.winners] in person.text
        await person.press("enter", "enter")
        assert person.match is not finished
        assert person.match.round == 1


@on_screen
async def test_a_hot_seat_game_by_keys_asks_each_player_in_their_own_colour():
    async with playing(seed=5, size=(120, 40)) as person:
        await person.choose("With a friend", "Two players")
        await person.press("enter", "enter")
        asked = await play_by_keys(person)
        assert set(asked) == {(side, person.battle.skin.side(side).main) for side in (1, 2)}
        assert len(asked) > 4
        assert isinstance(person.match.ask, Over)


@on_screen
async def test_a_game_by_mouse_alone_and_then_the_offer_of_a_bigger_one():
    async with playing(seed=3) as person:
        for words in ("Play  ", "Start the battle!", "Enter start"):
            await person.click(words)
        while not isinstance(person.app.screen, EndScreen):
            if person.match.ask.step == "move":
                _, enemy = mover_and_enemy(person)
                lit = [at for at, mark in person.battle.view.scene.marks.items() if mark.label]
                await person.click_hex(min(lit, key=enemy.at.distance))
                await person.click("Go!")
            else:
                await person.click("Enter ")
        assert any(str(turn.answer) == "forward" and turn.ask.side == 1 for turn in person.match.turns)
        assert load_settings().played
        await person.click("New battle")
        assert "Muddy Ford" in person.text
        assert person.app.screen.scenario.mecha == 2
