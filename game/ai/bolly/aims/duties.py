"""Each unit's part in an aim: where it wants to be, and how much risk it will take."""

from game.ai.bolly.aims.stakes import WIN, is_named, scores_on_flag
from game.ai.bolly.approach import Approach
from game.ai.bolly.optional.raid import quarry_of
from game.engine.aim import Aim, AimKind
from game.hexes.coords import Facing, Hex
from game.rules.bolly.state import State, Unit

# The part of its MP that a unit can count on turning into progress.
SURE_PACE = 0.7
# Farther than this from an enemy, there is no more safety to be had this round.
SAFE_GAP = 10
# An escort stays within so many hexes of its friend.
CLOSE_BY = 3
# The part of its caution that is left to a unit that loses by waiting.
BOLD = 0.3


class Duty:
    """This one has no aim to think of. Scores are in HP, like the other terms."""

    # Whether `worth` takes the place of the wish to close with the nearest enemy.
    leads = False
    # The least weight that it gives to danger, however rash its player.
    fear = 0.0

    def __init__(self, state: State, unit: Unit) -> None:
        self._state, self._unit = state, unit

    @property
    def _aim(self) -> Aim:
        assert self._state.setup.aim
        return self._state.setup.aim

    @property
    def _rounds_after(self) -> int:
        return self._aim.rounds_left(self._state.round) - 1

    def worth(self, at: Hex, facing: Facing) -> float:
        return 0.0

    def caution(self, usual: float) -> float:
        return usual

    def reason(self, at: Hex) -> str | None:
        """The kind of clause that is true of ending there."""
        return None


class _ToTheFlags(Duty):
    def __init__(self, state: State, unit: Unit) -> None:
        super().__init__(state, unit)
        taken = state.taken(but=unit)
        free = [at for at in self._aim.hexes if at not in taken]
        # An enemy in a gap may well stay there, so the way round is taken if there is one.
        in_the_way = taken.intersection(
            enemy.at for enemy in state.enemies_of(unit) if enemy.at.distance(unit.at) <= 2
        )
        self._approach = Approach(state, unit, free, in_the_way) if free else None
        # If it can't get there in time, only beating everyone is left.
        in_time = unit.full_mp * (self._rounds_after + 1) + 1
        self.leads = bool(free) and self._way(unit.at, unit.facing) <= in_time

    def _way(self, at: Hex, facing: Facing) -> float:
        return self._approach.way_to_go(at, facing) if self._approach else 0.0

    def _late(self, way: float) -> float:
        """The MP by which it may fall short."""
        return max(0.0, way - SURE_PACE * self._unit.full_mp * self._rounds_after)

    def _nearer(self, at: Hex) -> bool:
        unit = self._unit
        return self.leads and at != unit.at and self._way(at, Facing.N) < self._way(unit.at, Facing.N)


class Runner(_ToTheFlags):
    def worth(self, at: Hex, facing: Facing) -> float:
        if at in self._aim.hexes:
            return WIN
        way = self._way(at, facing) if self.leads else 0.0
        return -1.2 * way - 2 * self._late(way)

    def caution(self, usual: float) -> float:
        return usual * BOLD

    def reason(self, at: Hex) -> str | None:
        return "flag-wins" if at in self._aim.hexes else "to-the-flags" if self._nearer(at) else None


class Holder(_ToTheFlags):
    """It fights near the hill at first, and cares more for standing on it as time runs out."""

    def worth(self, at: Hex, facing: Facing) -> float:
        if at in self._aim.hexes:
            return 2 / self._rounds_after if self._rounds_after else WIN
        way = self._way(at, facing) if self.leads else 0.0
        return -0.35 * way - 3 * self._late(way)

    @property
    def needs_a_kill(self) -> bool:
        """Without the numbers to win on the hill, it has to knock someone out."""
        setup, side = self._state.setup, self._aim.side
        against = [setup.enemies(unit.side, side) for unit in self._state.active() if not unit.on_foot]
        aim_is_ahead = against.count(False) > against.count(True)
        return aim_is_ahead == setup.enemies(self._unit.side, side)

    def caution(self, usual: float) -> float:
        return usual * BOLD if self.needs_a_kill else usual

    def reason(self, at: Hex) -> str | None:
        return "on-a-flag" if at in self._aim.hexes else "to-the-flags" if self._nearer(at) else None


class Blocker(Duty):
    """It goes for the enemy without letting it past, and stands on the last free flag."""

    def __init__(self, state: State, unit: Unit) -> None:
        super().__init__(state, unit)
        self._lead = min(self._to_flags(enemy.at) for enemy in state.enemies_of(unit))
        free = set(self._aim.hexes) - state.taken(but=unit)
        near = any(self._to_flags(enemy.at) <= enemy.full_mp for enemy in state.enemies_of(unit))
        self._last_flag = free.pop() if near and len(free) == 1 else None

    def _to_flags(self, at: Hex) -> int:
        return min(map(at.distance, self._aim.hexes))

    def worth(self, at: Hex, facing: Facing) -> float:
        return WIN / 4 if at == self._last_flag else -0.4 * max(0, self._to_flags(at) - self._lead)

    def reason(self, at: Hex) -> str | None:
        if at == self._last_flag:
            return "takes-last-flag"
        return "in-the-way" if self._to_flags(at) <= self._lead else None


class Survivor(Duty):
    """Time is on its side, so quiet rounds never make it bold."""

    leads, fear = True, 1.0
    _CAUTION, _PER_HEX = 1.3, 0.15

    def _gap(self, at: Hex) -> int:
        return min(SAFE_GAP, *(at.distance(enemy.at) for enemy in self._state.enemies_of(self._unit)))

    def worth(self, at: Hex, facing: Facing) -> float:
        return self._PER_HEX * self._gap(at)

    def caution(self, usual: float) -> float:
        return self._CAUTION

    def reason(self, at: Hex) -> str | None:
        return "keeps-away" if self._gap(at) >= self._gap(self._unit.at) else None


class Guarded(Survivor):
    _CAUTION, _PER_HEX = 1.5, 1.0


class Escort(Duty):
    def _astray(self, at: Hex) -> int:
        return max(0, at.distance(self._state.unit(self._aim.unit or "").at) - CLOSE_BY)

    def worth(self, at: Hex, facing: Facing) -> float:
        return -0.25 * self._astray(at)

    def reason(self, at: Hex) -> str | None:
        return None if self._astray(at) else "stays-close"


class Hunter(Duty):
    """It goes for the named unit, if there is one. Running out of time is a loss, so it grows reckless."""

    leads = True

    def __init__(self, state: State, unit: Unit) -> None:
        super().__init__(state, unit)
        quarry = [enemy.at for enemy in state.enemies_of(unit) if is_named(state, enemy)]
        self._way = Approach(state, unit, quarry).way_to_go
        self._named = bool(quarry)
        # Against a boss there is no clock, and the usual wish to close in does the rest.
        self.leads = self._aim.timed

    def worth(self, at: Hex, facing: Facing) -> float:
        pull = (0.6 if self._named else 0.3) * (1 + self._state.quiet) if self.leads else 0.1
        return -pull * self._way(at, facing)

    def caution(self, usual: float) -> float:
        return usual * min(0.7, self._rounds_after / 4) if self._aim.timed else usual

    def reason(self, at: Hex) -> str | None:
        if at == self._unit.at or self._way(at, Facing.N) >= self._way(self._unit.at, Facing.N):
            return None
        return "hunts" if self._named else "no-time-to-lose"


class Raider(Duty):
    """It stays close to a mecha that its side means to steal, so that its pilot can get at its back."""

    leads = True
    _PULL = 1.5

    def __init__(self, state: State, unit: Unit, quarry: Unit) -> None:
        super().__init__(state, unit)
        self._way = Approach(state, unit, [quarry.at]).way_to_go

    def worth(self, at: Hex, facing: Facing) -> float:
        return -self._PULL * self._way(at, facing)

    def caution(self, usual: float) -> float:
        return usual * BOLD


def duty_of(state: State, unit: Unit) -> Duty:
    quarry = quarry_of(state, unit) if unit.is_mecha and not unit.remote else None
    if quarry and not state.riders_of(quarry):
        return Raider(state, unit, quarry)
    aim = state.setup.aim
    kind: type[Duty] = Duty
    if aim is None or not state.enemies_of(unit):
        return kind(state, unit)
    ours = not state.setup.enemies(unit.side, aim.side)
    if scores_on_flag(state, unit):
        kind = Holder if aim.kind is AimKind.HOLD else Runner
    elif unit.on_foot:
        # Its first need is a mecha.
        kind = Duty
    elif aim.kind is AimKind.AMBUSH:
        kind = Survivor if ours else Hunter
    elif aim.kind is AimKind.GUARD:
        kind = Hunter if not ours else Guarded if is_named(state, unit) else Escort
    elif aim.kind is AimKind.BOSS and ours:
        kind = Hunter
    elif aim.flagged and not ours:
        kind = Blocker
    return kind(state, unit)
