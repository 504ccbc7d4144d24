"""The places where an optional rule can change the round. By default it changes nothing."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.engine.rulebook import Move
from game.hexes.coords import Hex
from game.rules.bolly.cards import Attack
from game.rules.bolly.events import Log
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.state import Declaration, State, Stride, Unit


class OptionalRule:
    name: ClassVar[str]
    # Every attack that it brings into the game.
    attacks: ClassVar[tuple[Attack, ...]] = ()

    def start(self, state: State) -> State:
        return state

    def moves(self, state: State, unit: Unit) -> Sequence[Move]:
        """More options in the move step. Each is the unit's whole move."""
        return ()

    def make_move(self, state: State, unit: Unit, move: Move, log: Log) -> State:
        raise NotImplementedError

    def attacks_of(self, unit: Unit) -> Sequence[Attack]:
        return ()

    def bars(self, unit: Unit, attack: Attack, target: Unit) -> Refusal | None:
        return None

    def aim(self, state: State, attack: Attack, stride: Stride, target: Hex, odds: Odds) -> Odds | Refusal:
        """`odds` are those of the basic game."""
        return odds

    def before_physical(self, state: State) -> State:
        return state

    def after_hit(self, state: State, hit: Declaration, log: Log) -> State:
        return state

    def after_theft(self, state: State, stolen: Unit, thieves: Mapping[str, Unit], log: Log) -> State:
        """`stolen` and `thieves` are as they were before. `thieves` has who got each mecha this round."""
        return state

    def after_physical(self, state: State, log: Log) -> State:
        return state

    def after_damage(self, before: State, state: State, log: Log) -> State:
        return state
