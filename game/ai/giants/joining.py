"""Whether combining pays: the rest of the fight is run through in mean damage, both ways."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean
from typing import NamedTuple

from game.ai.giants.action_values import damage_per_turn
from game.ai.giants.goals import crowded, rescues
from game.ai.giants.team_play import least_blow_loss
from game.engine.setup import PERSONS
from game.rules.giants.action_table import UPKEEP_EP
from game.rules.giants.state import LAST_ROUND, State, Unit
from game.rules.giants.steps.holding import staying

# Slices of a round, and the enemies that stand for the rest: one fewer in a crowd.
_TICKS, _NEAREST = 4, 3
# About how far a robot fights from.
_RANGE = 2


class Trade(NamedTuple):
    """SP a round: what a group deals, and what the enemy would deal to it."""

    deals: float
    takes: float


def may_pull(state: State, unit: Unit, friend: Unit) -> bool:
    """A computer never asks for a person's robot."""
    return (
        state.setup.side(unit.side).player in PERSONS or state.setup.side(friend.side).player not in PERSONS
    )


def joined(state: State, group: Sequence[Unit]) -> State:
    head = group[0]
    return state.with_unit(*(unit._replace(part_of=head.letter, at=head.at) for unit in group))


def apart(state: State, group: Sequence[Unit]) -> State:
    return state.with_unit(*(unit._replace(part_of=None, guarding=False) for unit in group))


def _trade(state: State, letters: Sequence[str]) -> Trade:
    ours = [unit for unit in state.fighters() if unit.letter in letters]
    if not ours:
        return Trade(0.0, 0.0)
    foes = sorted(state.enemies_of(ours[0]), key=lambda unit: ours[0].at.distance(unit.at))
    near = foes[: _NEAREST - crowded(state)]
    return Trade(
        sum(fmean(damage_per_turn(state, unit, foe) for foe in near) for unit in ours),
        len(foes) * fmean(damage_per_turn(state, foe, unit) for foe in near for unit in ours),
    )


def _rounds_apart(state: State, group: Sequence[Unit]) -> int:
    """Until the fighting starts."""
    foes = state.enemies_of(group[0])
    gap, foe = min(
        ((unit.at.distance(foe.at), foe) for unit in group for foe in foes), key=lambda pair: pair[0]
    )
    speed = min(unit.robot.stats.speed for unit in group)
    return max(0, ceil((gap - speed - _RANGE) / (speed + state.speed_of(foe))))


class Fight:
    """`group` has its head first, and may be combined already."""

    def __init__(self, state: State, group: Sequence[Unit]) -> None:
        letters = [unit.letter for unit in group]
        single = apart(state, group)
        friends = [
            friend for friend in single.friends_of(single.unit(letters[0])) if friend.letter not in letters
        ]
        self._one = _trade(joined(state, group), letters)
        self._many = _trade(single, letters)
        if any(enemy.boss for enemy in state.enemies_of(group[0])):
            # A boss outlasts the EP that small robots dodge and shoot with.
            tired = _trade(
                single.with_unit(*(single.unit(letter)._replace(ep=0) for letter in letters)), letters
            )
            self._many = Trade(*map(fmean, zip(self._many, tired, strict=True)))
        self._rest = _trade(single, [friend.letter for friend in friends])
        self._ours = [*group, *(part for friend in friends for part in state.parts_of(friend))]
        self._theirs = [part for enemy in state.enemies_of(group[0]) for part in state.parts_of(enemy)]
        self._share = len(group) / len(self._ours)
        self._rounds = LAST_ROUND - state.round + 1
        self.turns = min(unit.ep for unit in group) // UPKEEP_EP
        self.wait = _rounds_apart(state, group)

    def margin(self, together: int, idle: Sequence[int]) -> float:
        """Our share of SP left less theirs, if the group is one for some rounds and loses the `idle` ones."""
        our_sp, their_sp = (sum(unit.sp for unit in each) for each in (self._ours, self._theirs))
        ours = theirs = 1.0
        for tick in range(self.wait * _TICKS, self._rounds * _TICKS):
            now = tick // _TICKS
            trade, standing = self._one if now < together else self._many, _standing(ours, len(self._ours))
            # A combined robot spreads its wounds, so it stays whole for longer.
            whole = min(1.0, 2 * ours) if now < together else standing
            deals = self._rest.deals * standing + (0.0 if now in idle else trade.deals * whole)
            takes = self._share * trade.takes + (1 - self._share) * self._rest.takes
            lost = takes * _standing(theirs, len(self._theirs)) / our_sp / _TICKS
            dealt = deals / their_sp / _TICKS
            # The fight stops at the last SP. If overkill counted, it would combine to finish off a wreck.
            over = max(1.0, lost / ours, dealt / theirs)
            ours, theirs = ours - lost / over, theirs - dealt / over
            if over > 1 or min(ours, theirs) <= 0:
                break
        return ours - theirs


def _standing(share: float, count: int) -> float:
    return ceil(share * count) / count


def gain_of_joining(state: State, group: Sequence[Unit]) -> float:
    """Pods need small hands in several places, and EP is wasted while the enemy is far off."""
    if rescues(state, group[0]):
        return -1.0
    fight = Fight(state, group)
    if fight.wait > 1:
        return -1.0
    # Joining takes a turn, and so does splitting when the EP runs out.
    splitting = () if state.team_play else (fight.turns + 1,)
    return fight.margin(fight.turns + 1, (0, *splitting)) - fight.margin(0, ())


def gain_of_holding(state: State, head: Unit) -> float:
    if rescues(state, head):
        return -1.0
    if state.team_play:
        # Splitting takes no turn, and a part that can't pay is leaving anyway.
        parts = staying(state)
        gone = [part for part in state.parts_of(head) if part not in parts]
        state = apart(state, gone).with_unit(*(part._replace(part_of=parts[0].letter) for part in parts))
        fight, sp = Fight(state, state.parts_of(state.unit(parts[0].letter))), sum(part.sp for part in parts)
        struck = least_blow_loss(state, state.unit(parts[0].letter)) / sp
        return fight.margin(fight.turns, ()) - fight.margin(0, ()) - struck
    fight = Fight(state, state.parts_of(head))
    return fight.margin(fight.turns, (fight.turns,)) - fight.margin(0, (0,))


def best_group(state: State, sure: Sequence[Unit], others: Sequence[Unit]) -> tuple[float, list[Unit]]:
    """The gain, and which of `others` to add to those that are `sure`. The most tired are left out first."""
    fresh = sorted(others, key=lambda unit: -unit.ep)
    counts = [n for n in range(len(fresh), 0, -1) if n == len(fresh) or fresh[n].ep < fresh[n - 1].ep]
    counts += [0] * (len(sure) > 1)
    found = [(gain_of_joining(state, [*sure, *fresh[:n]]), fresh[:n]) for n in counts]
    return max(found, key=lambda pair: pair[0], default=(-1.0, []))
