from game.storage.scenario_units import read_unit_design
from game.storage.values import Given


def find_design(name, rulebook, beside=None):
    """As a scenario in the folder `beside` would name it."""
    return read_unit_design(Given(name, "design", rulebook, (beside,)))
