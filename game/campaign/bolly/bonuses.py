"""The second goal of a battle, which pays scrap if the battle is won."""

from collections.abc import Callable
from typing import NamedTuple

from game.campaign.bolly.feats import Feats
from game.campaign.rules import Bonus, Line
from game.engine.aim import AimKind

BONUS_SCRAP = 3
BOSS_BONUS = "trick"


class Goal(NamedTuple):
    text: str
    count: Callable[[Feats], int]
    # With none, the count must stay at nothing.
    wanted: int = 0


GOALS = {
    "tidy": Goal("Lose no house", lambda feats: feats.houses_lost),
    "unhurt": Goal("Take no damage", lambda feats: feats.hp_lost),
    "sweep": Goal("Knock out 4 critters", lambda feats: feats.downed, 4),
    "double": Goal("Knock out 2 in one round", lambda feats: feats.at_once, 2),
    "block": Goal("Stand where a critter is arriving", lambda feats: feats.blocked, 1),
    "crate": Goal("Open a crate", lambda feats: feats.crates, 1),
    BOSS_BONUS: Goal("Use the boss's weak spot", lambda feats: feats.tricks, 1),
}


def bonuses_for(aim: AimKind) -> list[str]:
    """A rival has too few critters with it to sweep up."""
    return [name for name in GOALS if name != BOSS_BONUS and (name, aim) != ("sweep", AimKind.BOSS)]


def bonus_of(name: str, feats: Feats) -> Bonus:
    text, count, wanted = GOALS[name]
    done = count(feats)
    progress = f" ({done} so far)" if 0 < done < wanted and name == "sweep" else ""
    goal = Line(f"{text}{progress}: {BONUS_SCRAP} scrap")
    return Bonus(goal, met=done >= wanted if wanted else not done, failed=bool(done and not wanted))
