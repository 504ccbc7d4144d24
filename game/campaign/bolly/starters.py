"""The mecha that a run can begin with. Each has a team-mate that makes up for what it lacks."""

from typing import NamedTuple

from game.campaign.bolly.party import Mecha


class Pair(NamedTuple):
    hero: Mecha
    mate: Mecha
    about: str


STARTERS = {
    "boomer": Pair(
        Mecha.built("Boomer", "cannon", "more-engine", 10, "boom-shells"),
        Mecha.built("Pip", "hatchet", "jump-jets", 7, "big-boots"),
        "Shoots from far off, and pushes critters away.",
    ),
    "bruiser": Pair(
        Mecha.built("Bruiser", "rocket-fists", "armour", 11, "big-boots"),
        Mecha.built("Juno", "harpoon", "more-engine", 7, "boom-shells"),
        "Tough. Spins critters round, or boots them away.",
    ),
    "hopper": Pair(
        Mecha.built("Hopper", "blunderbuss", "jump-jets", 12, "stomp-jets"),
        Mecha.built("Scout", "harpoon", "more-engine", 7, "boom-shells"),
        "Jumps into a crowd, and scatters it.",
    ),
    "angler": Pair(
        Mecha.built("Angler", "harpoon", "more-engine", 12, "winch"),
        Mecha.built("Flint", "hatchet", "jump-jets", 7, "big-boots"),
        "Hooks critters, and pulls them off their prey.",
    ),
    "chopper": Pair(
        Mecha.built("Chopper", "hatchet", "more-engine", 12, "run-up"),
        Mecha.built("Maple", "rocket-fists", "jump-jets", 7, "big-boots"),
        "Never stops running. A long run makes it stronger.",
    ),
    "tamer": Pair(
        Mecha.built("Tamer", "rocket-fists", "stickymines", 10, "master-key"),
        Mecha.built("Comet", "harpoon", "more-engine", 7, "boom-shells"),
        "Opens critters up, and they change sides.",
    ),
}
