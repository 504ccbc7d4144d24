"""The record sheet, the order of turns, ranges, the sums of a chance, and a long menu."""

import pytest

from game.engine.setup import Side
from game.hexes.coords import parse_hex
from game.ui.battle.headings import order_line
from game.ui.battle.record_sheet import sheet_in_words
from game.ui.battle.view import TurnSlot
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.thrash.designs import gun
from tests.rules.thrash.table import Table, mecha
from tests.ui.driver import on_screen
from tests.ui.thrash.screens import at_table, typed

GUNS = [gun(2, name=f"Gun {number + 1}", mount="built-in", range=3 + number % 4) for number in range(8)]


def skirmish():
    return Table(
        mecha("E5", weapons=GUNS, traits={"shield": 2, "bad_aim": 1}),
        mecha("G4", side=2, weapons=GUNS[3:4]),
        mecha("G7", side=2),
        ground="E3 wall",
        rules="cover",
        sides=(Side(), Side("rush")),
    )


def test_a_sheet_says_what_its_figures_and_parts_do():
    own = mecha("E5", frame={"armour": 4}, booster={"thrift": 2}, pilot={"link": True})
    sheet = presenter_for("thrash", load_skin()).record_sheets(Table(own, mecha("G4")).state)[0]
    said = " ".join(sheet_in_words(sheet))
    assert "d10 + 9" in said and "take 2 to 4 off" in said and "soaks 5 to 9" in said and "3 higher" in said
    assert "Thrift 2: A booster takes" in said and "Link: +1 to attacks" in said


def words(person):
    return " ".join(person.text.split())


@on_screen
async def test_a_sheet_opens_by_key_or_card_and_leads_to_an_enemys_ranges():
    async with at_table(skirmish().put("B", jammed=0, shots=(3, None, None, None))) as person:
        await person.press("c")
        for figure in ("Shield 12/12", "Response 5", "Style 4", "Gun 8 2d6 6 6 +0 15/15 built-in"):
            assert figure in words(person)
        await person.press("escape")
        await person.click("×B× Bolt")
        assert "JAM A weapon is jammed" in words(person) and "3/15 built-in jammed" in words(person)
        await person.press("right")
        assert "on G7" in person.text
        await person.click("B Bolt")
        await person.press("r")
        assert "Bolt can reach from G4" in person.prompt
        assert person.battle.view.scene.tags[parse_hex("E5")].text == "50%"
        await person.click_hex("E2")
        assert not person.battle.view.scene.tags
        await person.press("escape")
        assert "What will you do?" in person.prompt and not person.match.turns


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@on_screen
async def test_eight_weapons_have_a_line_each_and_the_arrows_change_the_target(size):
    async with at_table(skirmish(), size) as person:
        assert all(f"B: Gun {number}" in person.text for number in range(1, 9))
        assert "Attack d10+8: 4 style +5 Response -1 bad aim" in person.text
        assert "►Atlas › Bolt › Clank" in person.text
        await person.press("down", "right")
        assert "► C: Gun 2" in person.text and "B: Gun" not in person.text
        await person.click_hex("G4")
        assert "► B: Gun 2" in person.text
        await person.click_hex("G4")
        assert "gun2 B" in [str(turn.answer) for turn in person.match.turns]


def test_cover_differs_from_too_far_and_tab_goes_through_the_weapons_from_a_pointed_hex():
    table = skirmish()
    mode = presenter_for("thrash", load_skin()).input_mode(table.state, table.match.ask)
    scene, behind, too_far = mode.view().scene, parse_hex("E2"), parse_hex("E1")
    assert scene.marks[behind].label == "×" and too_far not in scene.marks
    assert not {behind, too_far} & scene.in_range
    mode.click(parse_hex("C5"))
    farthest = []
    for _ in range(11):
        next(key for key in mode.view().keys if key.name == "tab").action()
        farthest.append(max(map(parse_hex("C5").distance, mode.view().scene.in_range)))
    assert farthest == [6, 6, 5, 5, 4, 4, 3, 3, 1, 1, 1]


def test_the_sums_of_a_reaction_follow_the_lit_line():
    table = skirmish().play("gun1 B")
    mode = presenter_for("thrash", load_skin()).input_mode(table.state, table.match.ask)
    sums = {offer.label: offer.preview().working.lines[1].text for offer in mode.offers}
    assert sums["Dodge"] == "Defence 18: 11 base +4 style +3 dodge"
    assert sums["Block"] == sums["Do nothing"] == "Defence 15: 11 base +4 style"


@pytest.mark.parametrize(
    ("room", "shown"), [(40, "✓Al › ✓Bo › ►Cy › Di"), (16, "✓Al ✓Bo ►Cy Di"), (7, "✓B ►C D"), (3, "►C…")]
)
def test_the_order_keeps_whose_turn_it_is_however_little_room_it_has(room, shown):
    slots = tuple(TurnSlot(name[0], 1, name, name < "C", name == "Cy") for name in ("Al", "Bo", "Cy", "Di"))
    assert order_line(load_skin(), slots, room).plain == shown


def test_plain_mode_has_the_same():
    said = typed(skirmish(), "sheet bolt", "order", "ranges bolt", "ranges E2", "odds", "odds 1")
    for part in (
        "Gun 4: Dice 2d6, Range 6, AP 6, Aim +0, Ammo 15 of 15, Mount built-in.",
        "This round: Atlas (now), then Bolt, then Clank.",
        "Bolt, from G4: Gun 4: 6 AP, range 6, 2d6. In reach: Atlas (50%). Behind cover: ",
        "Atlas, from E2:",
        "1, B: Gun 1. Attack d10+8: 4 style +5 Response -1 bad aim. Defence 15",
        "-1 bad aim: This mecha was built with bad aim.",
    ):
        assert part in said
