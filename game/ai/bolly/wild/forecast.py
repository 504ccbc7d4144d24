"""The rest of a round, played through by the rulebook's previews, for one unit's attack or for none."""

from collections import Counter
from collections.abc import Hashable, Iterator
from math import fsum
from typing import NamedTuple

from attrs import evolve

from game.ai.bolly.options import Blow
from game.ai.bolly.wild.memo import RoundMemo
from game.ai.bolly.wild.worth import position_worth
from game.engine.rulebook import FACES
from game.hexes.coords import Facing
from game.rules.bolly.attacks import attack_named, attacks_of
from game.rules.bolly.attacks import odds as odds_from
from game.rules.bolly.movement import jump_of
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import Declaration, State, Step, Stride, Unit
from game.rules.bolly.steps.fighting import odds_of
from game.rules.bolly.steps.moving import still_to_move
from game.rules.bolly.threats import may_react, with_reacts
from game.rules.bolly.wild.harm import is_barrel
from game.rules.bolly.wild.parts import LUCKY_DIE
from game.rules.bolly.wild.preview import Preview, after_attacks, after_strikes

# The faces of the dice to hit and for damage that the others' attacks are taken to roll.
HITS, MISSES, MIDDLING = 6, 1, 3
# In HP: what it costs to empty a weapon, or to use up a mine.
RELOAD_PRICE = 0.4
# The friends whose attacks are guessed at, nearest first, and how many attacks are tried for each.
MOST_FRIENDS, MOST_GUESSES = 2, 6


class Shot(NamedTuple):
    """An attack, and the position in which the unit has moved and turned to make it."""

    state: State
    unit: Unit
    blow: Blow

    @property
    def lucky(self) -> bool:
        """Whether a miss may yet hit."""
        return self.blow.odds.needs > 1 and self.unit.uses_left(LUCKY_DIE) > 0

    @property
    def chance(self) -> float:
        return 1.0 if self.lucky else self.blow.odds.chance

    @property
    def declaration(self) -> Declaration:
        return Declaration(self.unit.letter, self.blow.attack.name, self.blow.target.letter)


def targets_of(state: State, unit: Unit) -> list[Unit]:
    """A mecha that has yet to move is no target, since it won't be there."""
    foes = [foe for foe in state.enemies_of(unit) if foe.critter or foe.letter in state.order]
    return foes + state.barrels()


def blows_of(state: State, unit: Unit, stride: Stride, targets: list[Unit]) -> Iterator[Blow]:
    ranges = [(target, stride.at.distance(target.at)) for target in targets]
    for attack in attacks_of(state, unit):
        for target, distance in ranges:
            if distance <= attack.farthest and (any(attack.damage) or not is_barrel(target)):
                found = odds_from(state, unit, attack, target, stride)
                if isinstance(found, Odds):
                    yield Blow(attack, target, found)


def shots_of(state: State, unit: Unit) -> list[Shot]:
    """As it stands and faces."""
    blows = list(blows_of(state, unit, unit.stride, targets_of(state, unit)))
    placed = state.with_unit(unit) if blows else state
    return [Shot(placed, unit, blow) for blow in blows]


def distinct_shots(state: State, facings: list[Unit]) -> list[Shot]:
    """Each attack once, in the first of the facings that allows it."""
    shots: dict[Declaration, Shot] = {}
    for shot in (shot for facing in facings for shot in shots_of(state, facing)):
        shots.setdefault(shot.declaration, shot)
    return list(shots.values())


def turned(state: State, unit: Unit) -> list[Unit]:
    """The unit in each facing that it could still attack in. The one that it has comes first."""
    free = not unit.on_foot and (
        state.step is Step.MOVE or (state.step is Step.REACT and may_react(state, unit))
    )
    return [evolve(unit, stride=stride) for stride in with_reacts(unit.stride)] if free else [unit]


def damage_faces(blow: Blow, exact: bool) -> Iterator[tuple[int, float]]:
    """Faces of the damage die with their chances: one for each damage, or just for a kill and for less."""
    left = blow.target.hp - blow.target.wounds
    damage = blow.odds.damage if len(blow.odds.damage) == len(FACES) else blow.odds.damage[:1] * len(FACES)
    kinds = [min(points, left) if exact else points >= left for points in damage]
    for kind, count in Counter(kinds).items():
        yield kinds.index(kind) + 1 + (count - 1) // 2, count / len(FACES)


def is_stranded(state: State, unit: Unit) -> bool:
    return not (jump_of(unit) or state.free_steps(unit.at))


class Outcome(NamedTuple):
    """Equal rounds share one, so the way that a mecha faces in `state` means nothing."""

    worth: float
    state: State


_OUTCOMES = RoundMemo[Outcome]()


class Round(NamedTuple):
    """A position, and the attacks to be made in it, each with its faces to hit and for damage."""

    state: State
    attacks: tuple[tuple[Declaration, tuple[int, int]], ...]

    def preview(self) -> Preview:
        fought = Preview(self.state, ())
        if self.attacks:
            faces = {one.unit: faces for one, faces in self.attacks}
            fought = after_attacks(self.state, tuple(one for one, _ in self.attacks), faces=faces)
        struck = after_strikes(fought.state)
        return Preview(struck.state, fought.events + struck.events)

    def outcome(self, side: int) -> Outcome:
        state = self.state
        known = _OUTCOMES.known(state, side)
        if (outcome := known.get(key := self._key())) is None:
            after = self.preview().state
            # Those who have yet to move will see to their own safety.
            for unit in still_to_move(state):
                after = after if is_stranded(state, unit) else after.with_unit(unit)
            outcome = known[key] = Outcome(position_worth(after, side), after)
        return outcome

    def _key(self) -> Hashable:
        """All that the outcome hangs on. A mecha's facing counts if a blow may move it or its target."""
        state, declared = self.state, [one for one, _ in self.attacks]
        facing = {one.target for one in declared}
        if len(declared) > 1:
            blows = {
                one.unit for one in declared if attack_named(state, state.unit(one.unit), one.card).physical
            }
            facing.update(one.unit for one in declared if blows and one.unit not in blows)
        units = tuple(
            unit if unit.critter or unit.letter in facing else unit.moved(facing=Facing.N, run=0, begun=True)
            for unit in state.units
        )
        lasting = state.ground, state.mines, state.cables, state.fallen, state.changed_hands
        return units, self.attacks, state.order, lasting


class Forecast:
    """For one side. `others` are the attacks that the rest of the units have declared, or are likely to."""

    def __init__(self, side: int, others: tuple[Declaration, ...] = (), turns: tuple[Unit, ...] = ()) -> None:
        self._side, self._others, self._turns = side, others, turns
        # How many rounds have been played through. It is the measure of effort.
        self.positions = 0

    def preview(
        self, state: State, own: Declaration | None = None, hit: int = HITS, damage: int = MIDDLING
    ) -> Preview:
        return self._round(state, own, hit, damage).preview()

    def _round(self, state: State, own: Declaration | None, hit: int, damage: int) -> Round:
        for friend in self._turns:
            if (now := state.unit(friend.letter)).facing != friend.facing:
                state = state.with_unit(now.moved(facing=friend.facing))
        attacks = [(own, (hit, damage))] if own else []
        for other in self._others:
            odds = odds_of(state, other)
            attacks.append((other, (HITS if odds and odds.chance >= 0.5 else MISSES, MIDDLING)))
        return Round(state, tuple(sorted(attacks, key=lambda pair: state.order.index(pair[0].unit))))

    def worth(
        self, state: State, own: Declaration | None = None, hit: int = HITS, damage: int = MIDDLING
    ) -> float:
        self.positions += 1
        return self._round(state, own, hit, damage).outcome(self._side).worth

    def gain(self, shot: Shot, idle: float, exact: bool = False) -> float:
        """What an attack can be expected to add to `idle`, the worth of making none."""
        state, own, (attack, _, odds) = shot.state, shot.declaration, shot.blow
        hit = fsum(
            chance * self.worth(state, own, HITS, face) for face, chance in damage_faces(shot.blow, exact)
        )
        missed = self.worth(state, own, MISSES) if shot.lucky else idle
        gain = odds.chance * hit + (1 - odds.chance) * missed - idle
        # However dear, an attack that does some good beats doing nothing.
        return max(gain - RELOAD_PRICE, gain / 4) if gain > 0 and (attack.reload or attack.limited) else gain

    @property
    def counts_on_others(self) -> bool:
        return bool(self._others)

    def with_shot(self, shot: Shot) -> "Forecast":
        return Forecast(self._side, (*self._others, shot.declaration), (*self._turns, shot.unit))


def forecast_for(state: State, unit: Unit) -> Forecast:
    """Its friends who have moved each take their best attack, in order, so that it looks for another job."""
    forecast = Forecast(unit.side, state.declared)
    to_declare = state.order[state.done :] if state.step is Step.DECLARE else state.order
    friends = [
        other
        for other in map(state.unit, to_declare)
        if other.active and other.letter != unit.letter and not state.setup.enemies(other.side, unit.side)
    ]
    near = sorted(friends, key=lambda friend: friend.at.distance(unit.at))[:MOST_FRIENDS]
    later = state.order[state.order.index(unit.letter) + 1 :]
    guessing = forecast
    for friend in (other for other in map(state.unit, to_declare) if other in near or other == unit):
        if friend == unit and not any(other.letter in later for other in near):
            break
        if shot := _likely_shot(state, friend, guessing):
            guessing = guessing.with_shot(shot)
            forecast = forecast if friend == unit else forecast.with_shot(shot)
    return forecast


def _likely_shot(state: State, unit: Unit, forecast: Forecast) -> Shot | None:
    if not (shots := distinct_shots(state, turned(state, unit))):
        return None
    idle = forecast.worth(state)
    likeliest = sorted(shots, key=lambda shot: shot.blow.odds.needs)[:MOST_GUESSES]
    gain, best = max(((forecast.gain(shot, idle), shot) for shot in likeliest), key=lambda pair: pair[0])
    return best if gain > 0 else None
