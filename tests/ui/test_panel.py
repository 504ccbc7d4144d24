"""What stands round the board: the cards, the tray, the log and the frame."""

import pytest
from attrs import evolve
from textual.screen import Screen

from game.engine.rulebook import Choice
from game.hexes.coords import parse_hex
from game.ui.battle.log_lines import last_lines
from game.ui.battle.plan_words import detail
from game.ui.battle.tray import note_lines
from game.ui.battle.turn_order import MOVED, NOW
from game.ui.battle.view import Meter
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from game.ui.widgets.meters import hearts
from tests.rules.playout import random_answers, random_match
from tests.ui.doors import usual
from tests.ui.driver import on_screen, playing


def battle(mecha=2, people=1, rulebook="bolly"):
    return evolve(usual(rulebook, people), mecha=mecha)


def panel(person):
    return [line[-person.battle.query_one("#panel").size.width :] for line in person.lines[:-2]]


def title_rows(person):
    cards, lines = person.battle.view.cards, panel(person)
    return [
        next(y for y, line in enumerate(lines) if line[1:2] + line[3:7] == f"{card.letter} {card.name[:3]}")
        for card in cards
    ]


@pytest.mark.parametrize(
    ("meter", "drawn"),
    [
        ((4, 6, 0), "♥♥♥♥··"),
        ((4, 6, 1), "♥♥♥×··"),
        ((2, 3, 5), "××·"),
        ((1, 100, 0), "♥·········"),
        ((-2, 2, 0), "··"),
    ],
)
def test_hearts(meter, drawn):
    assert hearts(Meter("HP", *meter)).plain == drawn


@pytest.mark.parametrize(("size", "board"), [((80, 24), (56, 19)), ((120, 40), (89, 37))])
@on_screen
async def test_every_card_of_a_2v2_is_whole_and_keeps_its_place(size, board):
    async with playing(battle(people=2), size, real_dice=True) as person:
        rows = title_rows(person)
        assert "What did you roll?" in person.text
        await person.press("6", "1", "up")
        assert "Go!" in person.text
        assert title_rows(person) == rows
        assert person.battle.board.size == board
        for card, y in zip(person.battle.view.cards, rows, strict=True):
            words = " ".join(panel(person)[y : y + rows[1] - rows[0]])
            assert all(part in words for part in (*card.lines, "♥" * card.health.left))
        turns = ("moves now", "moves 3rd", "2nd or 4th", "2nd or 4th")
        assert all(turn in panel(person)[y] for turn, y in zip(turns, rows, strict=True))


@pytest.mark.parametrize("rulebook", ["bolly", "thrash", "giants"])
def test_the_card_of_the_unit_that_is_asked_to_move_says_so(rulebook):
    match, presenter = random_match(rulebook, 2, sides=2, mecha=2), presenter_for(rulebook, load_skin())
    said = set()
    for answer, _ in zip(random_answers(match), range(200), strict=False):
        if isinstance(match.ask, Choice) and match.ask.step in ("move", "action"):
            cards = presenter.view(match.state).cards
            assert [card.letter for card in cards if card.turn == NOW] == [match.ask.unit]
            said.update(card.turn for card in cards)
        match.answer(answer)
    assert {NOW, MOVED, ("moves 3rd", "3rd")} <= said


@pytest.mark.parametrize("rulebook", ["thrash", "giants"])
def test_a_robot_that_is_out_leaves_a_wreck(rulebook):
    match, presenter = random_match(rulebook, 2, sides=2, mecha=2), presenter_for(rulebook, load_skin())
    for answer in random_answers(match):
        match.answer(answer)
    view = presenter.view(match.state)
    assert view.scene.wrecks
    assert {(it.token.letter, it.at) for it in view.scene.wrecks} <= {
        (it.letter, it.at) for it in view.cards if it.out
    }


@pytest.mark.parametrize("rulebook", ["bolly", "thrash"])
@on_screen
async def test_planning_lays_nothing_out_again(rulebook, monkeypatch):
    async with playing(battle(rulebook=rulebook)) as person:
        await person.pilot.pause(0.1)
        layouts, seen = [], set()
        monkeypatch.setattr(Screen, "_refresh_layout", lambda *args, **more: layouts.append(more))
        for key in ("up", "right", "up", "down", "down"):
            await person.press(key)
            seen.add(tuple(panel(person)))
        assert len(seen) > 1
        assert not layouts


@on_screen
async def test_many_cards_scroll():
    async with playing(battle(mecha=8)) as person:
        last = person.battle.view.cards[-1].name
        assert last not in "".join(panel(person))
        await person.press("pagedown")
        await person.pilot.pause(0.1)
        assert last in "".join(panel(person))


@on_screen
async def test_the_frame_names_whoever_is_deciding_only_in_hot_seat():
    async with playing(battle(mecha=1, people=2), real_dice=True) as person:
        assert "BLUE'S TURN" in person.lines[0]
        blue = list(person.strips()[10])[-1].style.bgcolor
        await person.press("6")
        assert "ORANGE'S TURN" in person.lines[0]
        assert list(person.strips()[10])[-1].style.bgcolor != blue
        await person.press("1")
        assert person.prompt.startswith("Blue: Atlas")
    async with playing(battle(mecha=1)) as person:
        assert "'S TURN" not in person.text


@on_screen
async def test_the_hexes_that_the_log_speaks_of_are_named():
    async with playing(battle(), (120, 40)) as person:
        person.battle.event_player.log += ["Off to B2.", "Then to C3.", "On to D4, but not ZZ99."]
        await person.press("up")
        assert person.battle.view.scene.named == (parse_hex("C3"), parse_hex("D4"))
        await person.pilot.hover(
            offset=(95, next(y for y, line in enumerate(person.lines) if "Off to" in line))
        )
        await person.wait()
        assert person.battle.view.scene.named == (parse_hex("B2"),)


@on_screen
async def test_a_hex_is_not_named_once_its_line_of_the_log_is_out_of_view():
    async with playing(battle()) as person:
        person.battle.event_player.log += ["Off to B2.", "Then to C3. " + "And so on. " * 20 + "Last, D4."]
        await person.press("up")
        assert person.lines[-4].startswith(" New!") and "D4" not in person.text
        assert person.battle.view.scene.named == ()
        await person.pilot.resize_terminal(120, 34)
        person.battle.event_player.log[-1] = "Then to C3. " + "And so on. " * 90 + "Last, D4."
        await person.wait()
        await person.press("up")
        assert person.battle.view.scene.named == (parse_hex("D4"),)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@on_screen
async def test_a_close_up_covers_all_but_the_log_and_the_prompt(size):
    class Curtain:
        def draw(self, canvas, height):
            for y in range(height):
                canvas.write(0, y, "#" * canvas.width)

    async with playing(battle(), size) as person:
        controller = person.battle.controller
        controller.input_mode, controller.frame = None, evolve(controller.frame, close_up=Curtain())
        controller.log.append("Boom.")
        person.battle.redraw()
        await person.pilot.pause(0.1)
        assert set(person.lines[:-4]) == {"#" * size[0]}
        assert "Boom." in person.lines[-3]


def test_a_detail_that_wraps_stays_set_in():
    lines = note_lines([detail("with your free turn, if it stays")], 22, 5)
    assert [line.plain for line in lines] == [" with your free turn,", " if it stays"]


def test_a_log_entry_that_is_too_long_begins_at_a_sentence():
    entry = "Atlas fires and gets through, 11 to 6! Bolt is down to 1."
    assert last_lines(entry, 30, 1) == ["Bolt is down to 1."]
    assert " ".join(last_lines(entry, 30, 2)) == entry
