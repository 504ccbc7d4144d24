"""The main screens, each as a way to get there. The snapshot tests and the manual's pictures share them."""

from typing import NamedTuple

from attrs import evolve

from game.engine.scenario import Scenario
from game.storage.maps import load_map
from game.storage.scenarios import Overrides, find_scenario, load_scenario
from tests.ui.driver import position


class Way(NamedTuple):
    keys: str = ""
    scenario: Scenario | None = None
    size: tuple[int, int] = (80, 24)

    @property
    def options(self):
        """Battles use real dice, so that the keys say what is rolled."""
        return {"seed": 1, "real_dice": self.scenario is not None}


FOUR = position(
    "1 C6 NE harpoon jump-jets",
    "1 D8 NE cannon stickymines",
    "2 H4 SW hatchet",
    "2 I6 NW missiles super-dodge",
    sides="human human",
)
FORD = evolve(FOUR, board=load_map("ford").board)
DUEL = position("1 E6 NE cannon", "2 H5 SW hatchet hp=1", sides="human human")
VILLAGE = evolve(load_scenario(find_scenario("save-the-village"), Overrides()).scenario, about="")
TO_THE_FIGHT = "6 1" + " enter" * 6
PAINTING = "up up enter enter down down down down e 3 d up up"

WAYS = {
    "title": Way(),
    "set-up": Way("enter down down right"),
    "scenarios": Way("enter down l down down"),
    "rules": Way("enter down down down down right e"),
    "side": Way("enter down left left up up e down down down right right"),
    "cards": Way("enter down down down down down down left enter"),
    "help": Way("question_mark"),
    "maps": Way("up up enter enter down down down down"),
    "editor": Way(PAINTING),
    "editor-wide": Way(PAINTING, size=(120, 40)),
    "move": Way("6 1 up up up", FORD),
    "move-wide": Way("6 1 up up up", FORD, (120, 40)),
    "fight": Way(TO_THE_FIGHT, DUEL),
    "wild": Way("up", VILLAGE),
    "wild-wide": Way("up", VILLAGE, (120, 40)),
    "end": Way(TO_THE_FIGHT + " enter 5 4", DUEL),
}
