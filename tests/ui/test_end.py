import pytest
from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import Choice, Over
from game.engine.scenario import muster
from game.engine.setup import Side
from game.ui.menu import Item
from game.ui.screens.end import EndScreen
from game.ui.terminal_app import TerminalApp
from tests.rules.bolly.table import BOLLY, Table
from tests.ui.driver import on_screen, playing, position


@pytest.mark.parametrize(
    ("players", "headline"),
    [("human human rush", "YOU WIN!"), ("rush human rush", "YOU WIN!"), ("human rush human", "TEAM 1 WINS!")],
)
@on_screen
async def test_the_winning_team_is_named(players, headline):
    sides = tuple(Side(player, team=team) for player, team in zip(players.split(), (1, 1, 2), strict=True))
    scenario = evolve(position("1 F6 N", "2 A1 N", "3 F5 N hp=1"), sides=sides)
    match = Match(BOLLY, muster(scenario, BOLLY, 1), 1)
    while not isinstance(ask := match.ask, Over):
        if isinstance(ask, Choice):
            match.answer(ask.parse("punch C" if (ask.unit, ask.step) == ("A", "declare") else "pass"))
        else:
            match.answer(match.seeded_dice())
    async with playing() as person:
        await person.app.push_screen(EndScreen(match, [Item("Go", print)]))
        await person.wait()
        assert headline in person.text
        assert "Team 1 won in round 1: Blue and Orange." in person.text


@on_screen
async def test_an_enter_that_was_meant_for_the_battle_does_not_leave_the_end_screen(monkeypatch):
    now, chosen = [0.0], []
    monkeypatch.setattr("game.ui.screens.end.monotonic", lambda: now[0])
    monkeypatch.setattr(TerminalApp, "has_keyboard", True)
    table = Table("1 F6 N", "2 F5 N hp=1").play("A: punch B")
    async with playing() as person:
        await person.app.push_screen(EndScreen(table.match, [Item("Go", lambda: chosen.append(now[0]))]))
        for now[0] in (0.3, 2.0):
            await person.press("down", "enter")
    assert chosen == [2.0]


def hatchets(players, hp):
    """Each hits the other for 4."""
    mecha = f"1 F6 N hatchet hp={hp[0]}", f"2 F5 S hatchet hp={hp[1]}"
    table = Table(*mecha)
    while table.asking != "over":
        ask = table.match.ask
        if getattr(ask, "step", "") == "declare":
            table.play(f"hatchet {'B' if ask.unit == 'A' else 'A'}")
        elif getattr(ask, "purpose", "") == "damage":
            table.play("damage 4")
        else:
            table._skip()
    return table.match.branch(len(table.match.turns), tuple(map(Side, players.split())))


@pytest.mark.parametrize(
    ("hp", "said", "unsaid", "confetti"),
    [
        ((9, 3), ["YOU WIN!", "THE BEST MOMENT", "Atlas knocks out Bolt with the hatchet!"], "TRY!", True),
        (
            (3, 9),
            ["GOOD TRY!", "Your attacks landed once.", "Atlas lands the hatchet on Bolt!"],
            "knocks",
            False,
        ),
        ((3, 3), ["IT'S A DRAW!", " Atlas ", " Bolt "], "TRY!", False),
    ],
)
@on_screen
async def test_only_a_win_has_confetti_and_a_loss_is_told_kindly(hp, said, unsaid, confetti):
    async with playing() as person:
        await person.app.push_screen(EndScreen(hatchets("human rush", hp), [Item("Go", print)]))
        await person.wait()
        assert all(words in person.text for words in said) and unsaid not in person.text
        assert ("*" in person.text) == confetti


@on_screen
async def test_the_dice_and_the_best_moment_are_each_one_key_away():
    async with playing() as person:
        await person.app.push_screen(EndScreen(hatchets("human rush", (9, 3)), [Item("Go", print)]))
        await person.wait()
        assert "expected" not in person.text
        await person.press("d")
        assert "expected" in person.text
        await person.press("escape", "b")
        assert "KNOCKED OUT!" in person.text and "3 → 0" in person.text
        await person.press("escape")
        assert "YOU WIN!" in person.text
