"""How even a battle is, in words."""

from game.engine.scenario import Scenario
from game.play.evenness import EVEN, favourite, forces
from game.ui.skin import Skin

# No formula is surer than this.
_SUREST = 0.95


def balance(scenario: Scenario, skin: Skin) -> str:
    side, score = favourite(scenario)
    if score <= 0.5 + EVEN:
        return "About even"
    name = skin.side(side).name
    return f"{name} far ahead" if score > _SUREST else f"{name} wins {5 * round(20 * score)}%"


def ratings(scenario: Scenario, skin: Skin) -> str:
    told = ", ".join(f"{skin.side(camp[0]).name} {rating}" for camp, rating in forces(scenario).items())
    return f"Ratings: {told}."
