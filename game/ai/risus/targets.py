"""Against a crowd, only the moves at a few enemies are thought about."""

from collections.abc import Hashable, Mapping
from math import fsum

from attrs import evolve

from game.ai.scoring import Terms
from game.engine.rulebook import Choice, Move
from game.rules.risus.moves import Use
from game.rules.risus.state import State, Unit

MOST_TARGETS = 12
# So that a guess never ties with a move that was judged.
_UNSURE = 1e-7


def at_few_targets(state: State, unit: Unit, choice: Choice) -> Choice:
    """The weakest of those that it has a move at."""
    aimed_at = {move.target for move in choice.options}
    enemies = [enemy for enemy in state.enemies_of(unit) if enemy.letter in aimed_at]
    enemies.sort(key=lambda enemy: (enemy.armor, enemy.shield))
    left_out = {enemy.letter for enemy in enemies[MOST_TARGETS:]}
    return evolve(choice, options=tuple(move for move in choice.options if move.target not in left_out))


def _kind(move: Move) -> Hashable:
    return (move.word, move.index, move.shots) if isinstance(move, Use) else move.word


def for_all(choice: Choice, judged: Mapping[Move, Terms]) -> dict[Move, Terms]:
    """A move that was left out scores as the same move does at the poorest of the targets."""
    worst_first = sorted(judged, key=lambda move: fsum(judged[move].values()))
    guesses = {_kind(move): {**judged[move], "unsure": -_UNSURE} for move in reversed(worst_first)}
    return {
        move: judged[move] if move in judged else guesses.get(_kind(move), {"unsure": -_UNSURE})
        for move in choice.options
    }
