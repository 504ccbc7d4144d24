"""The ready-made battles, as the menus offer them."""

from game.engine.scenario import Scenario
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios


def ready_made(rulebook: str) -> list[Scenario]:
    files = shipped_scenarios(rulebook).values()
    return [load_scenario(file, Overrides(), "normal").scenario for file in files]
