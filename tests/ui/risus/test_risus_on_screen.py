from game.engine.rulebook import Over
from game.engine.scenario import Scenario
from game.engine.setup import Side
from game.storage.designs import stock_designs
from tests.ui.driver import on_screen, playing
from tests.ui.duels import see_review_and_replay, until


def duel(rival="rush"):
    stock = stock_designs("risus")
    designs = stock["brass-badger"], stock["hedgehog"]
    return Scenario(sides=(Side(), Side(rival)), rulebook="risus", designs=designs)


@on_screen
async def test_a_duel_with_a_hint_then_its_review_and_replay():
    async with playing(duel(), seed=3) as person:
        assert "Shoot Bolt: Rivet Rifle" in person.text
        assert "hit 34%, damage 24%" in person.text
        await person.press("h")
        await until(person, "Hint: ")
        await person.press("question_mark")
        assert "enemy's armor" in person.text
        await person.press("escape")
        while not isinstance(person.match.ask, Over):
            await person.press("enter")
        await see_review_and_replay(person)


@on_screen
async def test_real_dice_are_typed_one_key_each_and_a_choice_can_be_undone():
    async with playing(duel(), real_dice=True) as person:
        await person.press("6", "1", "enter")
        assert "roll 4 dice to hit" in person.prompt
        await person.press("u")
        assert person.match.state.unit("A").weapons[0].ammo == 3
        await person.press("enter", "4", "1", "backspace", "3", "5", "2")
        assert person.match.turns[-1].answer == (4, 3, 5, 2)
