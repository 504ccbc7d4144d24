from game.engine.scenario import Recruit, Scenario
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import parse_hex
from game.storage.designs import stock_designs
from game.storage.lessons import shipped_lessons
from tests.ui.driver import on_screen, playing
from tests.ui.duels import play_by_hints, see_review_and_replay

TRAINER, TIN_CAN = (it.design for it in shipped_lessons("thrash")[0].scenario.units)


def duel(design=TRAINER, foe_at="G3"):
    units = Recruit(1, parse_hex("B3"), design=design), Recruit(2, parse_hex(foe_at), design=TIN_CAN)
    return Scenario(Board.flat(8, 5), (Side(), Side("rush")), "thrash", units=units)


@on_screen
async def test_going_by_click_or_pointer_shows_the_cost_first_and_can_be_undone():
    async with playing(duel(), real_dice=True) as person:
        await person.press("9", "2")
        for words in ("AP 9 EP 5 Ammo 15", "Shock 0/29 Armour 0", "too far"):
            assert words in person.text
        await person.click_hex("H3")
        assert "can't get there" in person.prompt
        await person.click_hex("D3")
        assert "Leaves 7 AP" in person.text
        assert person.match.state.unit("A").at == parse_hex("B3")
        await person.click_hex("D3")
        assert "4AP 80%" in person.text
        await person.press("u", "m", "right", "right", "right", "enter")
        assert (str(person.match.state.unit("A").at), person.match.state.unit("A").ap) == ("E3", 6)
        await person.press("enter")
        assert "10-sided die to hit" in person.prompt
        await person.press("1", "0")
        assert "roll 3 dice for damage" in person.prompt


@on_screen
async def test_a_flyer_is_marked_on_its_card_and_on_the_board():
    async with playing(duel(stock_designs("thrash")["skua"]), real_dice=True) as person:
        await person.press("9", "2", "enter")
        assert "FLYING" in person.text
        assert [it.token.badge for it in person.battle.view.scene.pieces] == ["↑", ""]


@on_screen
async def test_a_duel_with_a_hint_then_its_review_and_replay():
    async with playing(duel(), seed=3) as person:
        await play_by_hints(person)
        await see_review_and_replay(person)
