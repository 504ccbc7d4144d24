"""The ready-made battles, as the menus offer them."""

from attrs import evolve

from game.engine.scenario import Scenario
from game.rules import rulebook_named
from game.storage.optional_rules import in_order
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.ui.registry import UIS


def ready_made(rulebook: str) -> list[Scenario]:
    """Named on the command line, one has only its file's rules, so that the referee asks as it always did."""
    book, more = rulebook_named(rulebook), UIS[rulebook].ready_made_rules
    files = shipped_scenarios(rulebook).values()
    found = (load_scenario(file, Overrides(), "normal").scenario for file in files)
    return [evolve(scenario, rules=in_order(book, (*scenario.rules, *more))) for scenario in found]
