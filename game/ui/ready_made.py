"""The ready-made battles, as the menus offer them."""

from attrs import evolve

from game.engine.scenario import Scenario
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.ui.skin import Skin


def ready_made(rulebook: str) -> list[Scenario]:
    files = shipped_scenarios(rulebook).values()
    return [load_scenario(file, Overrides(), "normal").scenario for file in files]


def retold(scenario: Scenario, skin: Skin) -> Scenario:
    """A shipped scenario's words are the game's own, unlike those of a user's."""
    units = tuple(evolve(unit, name=skin.say(unit.name)) for unit in scenario.units)
    board = evolve(scenario.board, name=skin.say(scenario.board.name))
    return evolve(
        scenario, title=skin.say(scenario.title), about=skin.say(scenario.about), units=units, board=board
    )
