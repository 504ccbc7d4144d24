"""How a round of wild Bolly would end after a plan, and which attack is the best to show."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.rulebook import PASS, Event, Move
from game.hexes.coords import Hex
from game.rules.bolly.attacks import barrel_attacks, open_attacks
from game.rules.bolly.cards import Attack
from game.rules.bolly.events import Destroyed, Hurt
from game.rules.bolly.movement import TURNS
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import Declaration, State, Unit
from game.rules.bolly.wild.events import HouseWrecked, Tamed
from game.rules.bolly.wild.preview import Preview, after_attacks, after_strikes

# In HP, for putting attacks in order.
_HOUSE_WORTH, _KNOCK_OUT_WORTH = 5, 3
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
    """If the attacks that its friends have declared hit, and its `own`."""
    declared = (*friends_attacks(state, unit), *own)
    fought = after_attacks(state, declared, damage=damage) if declared else Preview(state, ())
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


def _worth(state: State, unit: Unit, outcome: Outcome) -> float:
    worth = -_HOUSE_WORTH * len(outcome.wrecked)
    for event in outcome.events:
        if isinstance(event, Hurt | Destroyed | Tamed):
            points = event.amount if isinstance(event, Hurt) else _KNOCK_OUT_WORTH
            worth += points if state.setup.enemies(unit.side, state.unit(event.unit).side) else -points
    return worth


def all_attacks(state: State, unit: Unit) -> list[tuple[Attack, Unit, Odds]]:
    return open_attacks(state, unit) + barrel_attacks(state, unit)


@lru_cache(maxsize=64)
def best_forecast(state: State, letter: str, may_turn: bool) -> Forecast | None:
    """Of the attacks that a unit could make from its hex. Of two as good, the one that needs no turn."""
    unit, ways = state.unit(letter), {}
    for turn in (PASS, *TURNS) if may_turn else (PASS,):
        turned = unit.moved(facing=unit.facing.turned(TURNS.get(turn, 0)))
        for attack, target, odds in all_attacks(state, turned):
            if (attack.name, target.letter) not in ways:
                ways[attack.name, target.letter] = odds, turn, turned, attack, target
    found = [
        forecast(state.with_unit(turned), turned, attack, target, odds)._replace(turn=turn)
        for odds, turn, turned, attack, target in sorted(ways.values(), key=lambda way: way[0].needs)[
            :_MOST_TRIED
        ]
    ]
    idle = _worth(state, unit, without_attack(state, letter))

    def gain(one: Forecast) -> tuple[float, bool]:
        mean = (_worth(state, unit, one.least) + _worth(state, unit, one.most)) / 2
        # Only the least damage was played out, where more would finish nobody.
        unplayed = one.most is one.least and one.target.letter not in one.least.lost
        spread = (one.odds.mean_damage - min(one.odds.damage)) * unplayed
        return one.odds.chance * (mean + spread - idle), one.turn == PASS

    return max(found, key=gain, default=None)
