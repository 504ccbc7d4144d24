"""What one unit could do to another in its next turn, by how far apart they stand."""

from statistics import fmean

from game.ai.thrash.damage import MOST_RESERVE, Harm, harm_of
from game.ai.thrash.flying import steps_to_level, usual_steps_to_level
from game.ai.thrash.matchups import Choices, Reply, matchup_of
from game.hexes.coords import Hex
from game.hexes.sight import blockers
from game.rules.thrash.odds import shock_to_fall
from game.rules.thrash.rule_names import COVER
from game.rules.thrash.state import State, Unit


class Threat:
    """`climb` is what melee takes to get level, if the two won't be where they are now."""

    def __init__(self, state: State, attacker: Unit, target: Unit, climb: int | None = None) -> None:
        self._climb = steps_to_level(state, attacker, target) if climb is None else climb
        self._matchup = matchup_of(state, attacker, target)
        self._health, self._to_fall = target.health, shock_to_fall(target)
        self._harms: dict[tuple[int, int, int], Harm] = {}
        self._replies: dict[tuple[int, int, int, int], tuple[Reply, ...]] = {}

    def choices(self, distance: int, detour: int, above: int) -> Choices:
        """`above` is the attacker's level less the target's; by the book, its height."""
        return self._matchup.choices(distance, detour, above, self._climb)

    def harm(self, distance: int, detour: int = 0, above: int = 0, pace: int = 0, ap: int = 0) -> Harm:
        """`pace` and `ap` are the target's."""
        matchup, ap = self._matchup, min(ap, MOST_RESERVE)
        choices = matchup.choices(distance, detour, above, self._climb)
        if (key := (choices.kind, pace, ap)) not in self._harms:
            mets = (matchup.met(reply.strikes, pace, ap) for reply in matchup.likely(choices, pace, ap))
            harms = [harm_of(met, self._health, self._to_fall) if met else Harm() for met in mets]
            self._harms[key] = harms[0] if len(harms) == 1 else Harm(*map(fmean, zip(*harms, strict=True)))
        return self._harms[key]

    def replies(self, distance: int, detour: int, above: int, pace: int) -> tuple[Reply, ...]:
        """The turns that it is expected to take, each as likely as the other. The hardest is first."""
        if (key := (distance, detour, above, pace)) not in self._replies:
            self._replies[key] = self._matchup.likely(self.choices(distance, detour, above), pace, 0)
        return self._replies[key]

    def damage(self, turn: Reply, pace: int, ap: int) -> float:
        return self._matchup.damage(turn.strikes, pace, min(ap, MOST_RESERVE))


def behind_cover(state: State, one: Hex, other: Hex, top: int) -> bool:
    return COVER in state.setup.rules and bool(blockers(state.board, one, other, top))


def firepower(state: State, unit: Unit, foe: Unit) -> float:
    """The health that it can expect to take off a fresh enemy in a turn, once it is there."""
    fresh = foe._replace(health=foe.full_health, shock=0, down=False, pace=0)
    return (
        Threat(
            state, unit._replace(down=False, jammed=None, shut_down=0), fresh, usual_steps_to_level(unit, foe)
        )
        .harm(0)
        .damage
    )
