"""How even a battle is, in words."""

from game.engine.scenario import Scenario
from game.play.evenness import EVEN, can_be_foretold, favourite, forces
from game.ui.skin import Skin

# No formula is surer than this.
_SUREST = 0.95


def balance(scenario: Scenario, skin: Skin) -> tuple[str, str]:
    """Who is ahead, and the ratings that say so."""
    rated = forces(scenario)
    side, score = favourite(scenario.rulebook, rated)
    name = skin.side(side).name
    ahead = f"{name} far ahead" if score > _SUREST else f"{name} wins {5 * round(20 * score)}%"
    told = ", ".join(f"{skin.side(camp[0]).name} {rating}" for camp, rating in rated.items())
    if not can_be_foretold(scenario, rated):
        return "Hard to say", f"Ratings: {told}, without teamwork."
    return "About even" if score <= 0.5 + EVEN else ahead, f"Ratings: {told}."
