"""How a round of wild Bolly would end after a plan, and which attack is the best to show."""

from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from attrs import evolve

from game.engine.aim import AimKind
from game.engine.rulebook import PASS, Event, Move
from game.hexes.coords import Hex
from game.rules.bolly.attacks import barrel_attacks, open_attacks
from game.rules.bolly.cards import Attack
from game.rules.bolly.events import Destroyed, Hurt
from game.rules.bolly.movement import TURNS
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import Declaration, State, Step, Unit
from game.rules.bolly.wild.aiming import is_shielded
from game.rules.bolly.wild.critters import broods
from game.rules.bolly.wild.events import HouseWrecked, Tamed
from game.rules.bolly.wild.harm import is_barrel, kind_of
from game.rules.bolly.wild.preview import Preview, after_attacks, after_strikes

# In HP, for putting attacks in order.
_HOUSE_WORTH, _KNOCK_OUT_WORTH = 5, 3
# Harm to what must be beaten to win counts so many times.
_GOAL_COUNTS = 3
# An attack that needs the free turn must be this much better, since the turn may mean one more question.
_TURN_COSTS = 0.5
# So that a key is answered at once, only so many attacks are played out to find the best.
_MOST_TRIED = 8


class Outcome(NamedTuple):
    """After the round's attacks, and then after the marks and the damage."""

    fought: Preview
    ended: Preview

    @property
    def events(self) -> tuple[Event, ...]:
        return self.fought.events + self.ended.events

    @property
    def wrecked(self) -> list[Hex]:
        return [event.at for event in self.events if isinstance(event, HouseWrecked)]

    @property
    def lost(self) -> list[str]:
        return [event.unit for event in self.events if isinstance(event, Destroyed)]

    def hurt(self, letter: str) -> int:
        return sum(e.amount for e in self.ended.events if isinstance(e, Hurt) and e.unit == letter)


class Forecast(NamedTuple):
    """An attack that hits, with the least damage and with the most. `turn` is the free turn that it needs."""

    attack: Attack
    target: Unit
    odds: Odds
    least: Outcome
    most: Outcome
    turn: Move = PASS


def friends_attacks(state: State, unit: Unit) -> tuple[Declaration, ...]:
    return tuple(
        one for one in state.declared if not state.setup.enemies(unit.side, state.unit(one.unit).side)
    )


def outcome_of(state: State, unit: Unit, *own: Declaration, damage: int = 1) -> Outcome:
    """If the attacks that its friends have declared hit, and its `own`. `damage` is its own die."""
    declared = (*friends_attacks(state, unit), *own)
    fought = (
        after_attacks(state, declared, faces={unit.letter: (6, damage)}) if declared else Preview(state, ())
    )
    return Outcome(fought, after_strikes(fought.state))


@lru_cache(maxsize=64)
def without_attack(state: State, letter: str) -> Outcome:
    return outcome_of(state, state.unit(letter))


def forecast(state: State, unit: Unit, attack: Attack, target: Unit, odds: Odds) -> Forecast:
    own = Declaration(unit.letter, attack.name, target.letter)
    least = outcome_of(state, unit, own)
    # More damage changes nothing else unless it could finish the target.
    may_finish = 0 < least.ended.state.unit(target.letter).hp <= max(odds.damage) - min(odds.damage)
    return Forecast(
        attack, target, odds, least, outcome_of(state, unit, own, damage=6) if may_finish else least
    )


def must_be_beaten(state: State, unit: Unit) -> bool:
    aim = state.setup.aim
    if aim and aim.kind is AimKind.NESTS:
        return unit.letter in broods(state.setup)
    return kind_of(unit).boss or bool(aim and aim.kind is AimKind.BOSS and aim.unit == unit.letter)


def _worth(state: State, unit: Unit, outcome: Outcome) -> float:
    worth = -_HOUSE_WORTH * len(outcome.wrecked)
    for event in outcome.events:
        if isinstance(event, Hurt | Destroyed | Tamed):
            points = event.amount if isinstance(event, Hurt) else _KNOCK_OUT_WORTH
            victim = state.unit(event.unit)
            points *= _GOAL_COUNTS if must_be_beaten(state, victim) else 1
            worth += points if state.setup.enemies(unit.side, victim.side) else -points
    return worth


def all_attacks(state: State, unit: Unit) -> list[tuple[Attack, Unit, Odds]]:
    return open_attacks(state, unit) + barrel_attacks(state, unit)


def shield_stops(state: State, unit: Unit, attack: Attack, target: Unit) -> bool:
    return any(attack.damage) and is_shielded(state, unit.at, target.at)


def after_turn(unit: Unit, turn: Move) -> Unit:
    return unit.moved(facing=unit.facing.turned(TURNS.get(turn, 0)))


def _reaches_a_foe(state: State, unit: Unit, attack: Attack, target: Unit) -> bool:
    return not (is_barrel(target) or shield_stops(state, unit, attack, target))


def gain(state: State, unit: Unit, one: Forecast) -> float:
    """In HP, on average, over making no attack."""
    mean = (_worth(state, unit, one.least) + _worth(state, unit, one.most)) / 2
    # Only the least damage was played out, where more would finish nobody.
    unplayed = one.most is one.least and one.target.letter not in one.least.lost
    if unplayed and _reaches_a_foe(state, unit, one.attack, one.target):
        counts = _GOAL_COUNTS if must_be_beaten(state, one.target) else 1
        mean += counts * (one.odds.mean_damage - min(one.odds.damage))
    return one.odds.chance * (mean - _worth(state, unit, without_attack(state, unit.letter)))


def has_a_use(state: State, unit: Unit, attack: Attack, target: Unit, odds: Odds) -> bool:
    """An attack on a barrel or a shield has none, unless some good comes of it."""
    if _reaches_a_foe(state, unit, attack, target) or (attack.effect and not is_barrel(target)):
        return True
    return gain(state, unit, forecast(state.with_unit(unit), unit, attack, target, odds)) > 0


def _backfires(state: State, unit: Unit, one: Forecast) -> bool:
    idle = without_attack(state, unit.letter)
    ours = [other.letter for other in state.active() if _helps(state, unit, other)]
    return any(
        set(outcome.wrecked) - set(idle.wrecked) or any(outcome.hurt(who) > idle.hurt(who) for who in ours)
        for outcome in (one.least, one.most)
    )


@lru_cache(maxsize=64)
def best_forecast(state: State, letter: str, may_turn: bool) -> Forecast | None:
    """Of the attacks that a unit could make from its hex, if any is worth making.

    One that hurts its own side is best only if no harmless one could keep as many houses. One that
    costs a house is not, unless it is at what must be beaten.
    """
    unit, ways = state.unit(letter), {}
    for turn in (PASS, *TURNS) if may_turn else (PASS,):
        turned = after_turn(unit, turn)
        for attack, target, odds in all_attacks(state, turned):
            if (attack.name, target.letter) not in ways:
                ways[attack.name, target.letter] = odds, turn, turned, attack, target
    tried = [
        forecast(state.with_unit(turned), turned, attack, target, odds)._replace(turn=turn)
        for odds, turn, turned, attack, target in sorted(ways.values(), key=lambda way: way[0].needs)[
            :_MOST_TRIED
        ]
    ]
    gains = [(gain(state, unit, one), one) for one in tried]
    gains.sort(key=lambda pair: _TURN_COSTS * (pair[1].turn != PASS and pair[0] > 0) - pair[0])
    found = [
        one
        for points, one in gains
        if points > 0 or (points == 0 and has_a_use(state, after_turn(unit, one.turn), *one[:3]))
    ]
    doomed = len(without_attack(state, letter).wrecked)
    found = [one for one in found if len(one.most.wrecked) <= doomed or must_be_beaten(state, one.target)]
    if not found:
        return None
    fair = (one for one in found if len(one.most.wrecked) <= len(found[0].most.wrecked))
    return next((one for one in fair if not _backfires(state, unit, one)), found[0])


def _helps(state: State, unit: Unit, other: Unit) -> bool:
    return other.active and not state.setup.enemies(unit.side, other.side)


@lru_cache(maxsize=16)
def with_friends_lined_up(state: State, letter: str) -> tuple[State, frozenset[Hex]]:
    """Before attacks are declared: as if the team-mates who moved earlier had declared their best.

    With it come the houses that those attacks could save.
    """
    unit, saved = state.unit(letter), set[Hex]()
    for friend in map(state.unit, takewhile(letter.__ne__, state.order)):
        may_turn = state.step is not Step.REACT
        if _helps(state, unit, friend) and (best := best_forecast(state, friend.letter, may_turn)):
            saved |= set(without_attack(state, friend.letter).wrecked) - set(best.most.wrecked)
            own = Declaration(friend.letter, best.attack.name, best.target.letter)
            state = evolve(state.with_unit(after_turn(friend, best.turn)), declared=(*state.declared, own))
    return state, frozenset(saved)


def saved_by_later_friends(state: State, unit: Unit) -> set[Hex]:
    """While attacks are declared: the houses that the team-mates who have yet to choose could save."""
    later = map(state.unit, state.order[state.order.index(unit.letter) + 1 :])
    return {
        at
        for friend in later
        if _helps(state, unit, friend) and (best := best_forecast(state, friend.letter, False))
        for at in without_attack(state, friend.letter).wrecked
        if at not in best.most.wrecked
    }
