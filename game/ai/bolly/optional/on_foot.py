"""on-foot: what a pilot is worth, and a pilot's way to a mecha."""

from collections.abc import Callable, Iterable

from game.ai.bolly.weights import Weights
from game.engine.rulebook import PASS, Choice, Move
from game.hexes.coords import Hex
from game.hexes.paths import NO_WAY, walking_distances
from game.rules.bolly.optional.on_foot import BOARD, can_board
from game.rules.bolly.optional.one_pilot import holds_the_pilot
from game.rules.bolly.state import State, Unit


def friends_of(state: State, unit: Unit) -> list[Unit]:
    """The other working mecha of its side and team."""
    return [
        other
        for other in state.active()
        if other.is_mecha and not (other.letter == unit.letter or state.setup.enemies(unit.side, other.side))
    ]


def foes_of(state: State, unit: Unit) -> list[Unit]:
    """Its enemies, but for its own riders: it can neither reach them nor get away."""
    return [enemy for enemy in state.enemies_of(unit) if enemy.riding != unit.letter]


def breaking_in(state: State, unit: Unit) -> bool:
    """Whether it rides on an enemy."""
    return unit.riding is not None and state.unit(unit.riding) in state.enemies_of(unit)


def foot_stake(state: State, unit: Unit, weights: Weights) -> float:
    """A rider matters more than its 1 HP, and a stray pilot whose side fights on without it matters less."""
    if not unit.on_foot:
        return 1.0
    if breaking_in(state, unit):
        return weights.rider
    return weights.stray if friends_of(state, unit) and not holds_the_pilot(state, unit) else 1.0


def to_board(state: State, pilot: Unit) -> list[Unit]:
    return [mecha for mecha in state.units if mecha.is_mecha and can_board(pilot, mecha)]


def to_grab(state: State, pilot: Unit) -> list[Unit]:
    return [enemy for enemy in state.enemies_of(pilot) if enemy.is_mecha]


def boardings(options: Iterable[Move]) -> list[Move]:
    return [move for move in options if move.word == BOARD]


def steps_on_offer(pilot: Unit, choice: Choice) -> dict[Move, Hex]:
    """Where each leads. Staying comes first, so that it wins a tie."""
    staying = {} if pilot.riding else {PASS: pilot.at}
    return staying | {move: move.at for move in choice.options if move.at}


class Footpath:
    """A pilot's walk to the free hexes from which it could board or grab one of some mecha."""

    def __init__(self, state: State, pilot: Unit, mecha: list[Unit]) -> None:
        board, taken = state.board, state.taken(but=pilot)
        self._mecha = [unit.at for unit in mecha]
        goals = [
            at
            for unit in mecha
            for at in unit.at.neighbours()
            if board.has_footing(at) and at not in taken
            if not can_board(pilot, unit) or board.climb(at, unit.at) is not None
        ]
        self._distances = walking_distances(board, goals) if goals else None

    def steps(self, at: Hex) -> int:
        """`NO_WAY` if there is no walk."""
        return self._distances[at] if self._distances else NO_WAY

    def straight(self, at: Hex) -> int:
        return min(map(at.distance, self._mecha), default=0)

    def measure_for(self, places: Iterable[Hex]) -> Callable[[Hex], int]:
        """The walk, unless one of the places has none."""
        return self.straight if any(self.steps(at) == NO_WAY for at in places) else self.steps
