import pytest
from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import Choice, Over
from game.engine.scenario import muster
from game.engine.setup import Side
from game.ui.menu import Item
from game.ui.screens.end import EndScreen
from tests.rules.bolly.table import BOLLY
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
