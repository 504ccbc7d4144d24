"""Looking some turns ahead through the dice. Effort is counted in positions, so every machine plays alike."""

from collections.abc import Mapping
from math import fsum

from game.ai.risus.futures import Futures, futures, next_action
from game.ai.risus.guess import chance_to_win
from game.ai.risus.rush import action_terms
from game.ai.scoring import ranked
from game.engine.rulebook import Move
from game.engine.teams import leaders
from game.rules.risus.actions import actions
from game.rules.risus.state import State, Step, Unit
from game.rules.risus.steps.rounds import armor_shares

# A draw is worth less than an even fight, so that two careful players don't both wait.
DRAW = 0.3
# How often the enemy's first reply is expected to be its hardest attack, not its best move.
KEEN = 0.75


class Spent(Exception):
    """The search has seen as many positions as it may."""


class Node:
    """A position in which someone is about to act, or the game is over."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.values: dict[int, float] = {}
        self.after: dict[Move, list[tuple[Node, float]]] = {}
        self.options: tuple[Move, ...] = ()
        self.hardest: Move | None = None


class Search:
    """`unit` picks its best move each turn, and the others are expected to rush. Only `cast` is judged."""

    def __init__(self, unit: Unit, cast: frozenset[str]) -> None:
        self._unit = unit
        self._cast = cast
        self._nodes: dict[object, Node] = {}
        self._most: int | None = None

    @property
    def positions(self) -> int:
        return len(self._nodes)

    def deepen(
        self, actor: str, options: Mapping[Move, Futures], deepest: int, positions: int
    ) -> list[dict[Move, float]]:
        """Each option's chance to win, looking 0 turns further, then 1, and so on while positions last."""
        starts = {move: self._reach(each, actor) for move, each in options.items()}
        self._most, found = positions, []
        try:
            for depth in range(deepest + 1):
                found.append({move: self._mean(nodes, depth, wary=True) for move, nodes in starts.items()})
        except Spent:
            pass
        return found

    def _reach(self, ends: Futures, actor: str) -> list[tuple[Node, float]]:
        nodes = []
        for state, chance in ends:
            key = state.units, state.locks, actor, state.round, state.last_fought
            if (node := self._nodes.get(key)) is None:
                if self._most is not None and self.positions >= self._most:
                    raise Spent
                node = self._nodes[key] = Node(next_action(state, actor))
            nodes.append((node, chance))
        return nodes

    def _mean(self, nodes: list[tuple[Node, float]], depth: int, wary: bool = False) -> float:
        return fsum(chance * self._value(node, depth, wary) for node, chance in nodes)

    def _played(self, node: Node, move: Move, depth: int) -> float:
        if move not in node.after:
            node.after[move] = self._reach(futures(node.state, move), node.state.task.unit)
        return self._mean(node.after[move], depth - 1)

    def _value(self, node: Node, depth: int, wary: bool) -> float:
        state = node.state
        depth = 0 if state.step is Step.OVER else depth
        if depth not in node.values:
            node.values[depth] = self._look(node, depth) if depth else self._guess(state)
        if wary and depth and len(self._cast) == 2 and state.task.unit != self._unit.letter:
            worst = min(self._played(node, move, depth) for move in node.options)
            return KEEN * node.values[depth] + (1 - KEEN) * worst
        return node.values[depth]

    def _look(self, node: Node, depth: int) -> float:
        state = node.state
        actor = state.unit(state.task.unit)
        node.options = node.options or actions(state, actor)
        if actor.letter == self._unit.letter:
            return max(self._played(node, move, depth) for move in node.options)
        if node.hardest is None:
            node.hardest = ranked({move: action_terms(state, actor, move) for move in node.options})[0].move
        return self._played(node, node.hardest, depth)

    def _guess(self, state: State) -> float:
        side = self._unit.side
        if state.step is Step.OVER:
            best = leaders(armor_shares(state))
            return 0.0 if not any(side in camp for camp in best) else 1.0 if len(best) == 1 else DRAW
        cast = [unit for unit in state.active() if unit.letter in self._cast]
        theirs = [unit for unit in cast if state.setup.enemies(side, unit.side)]
        ours = [unit for unit in cast if not state.setup.enemies(side, unit.side)]
        return chance_to_win(state, ours, theirs) if ours and theirs else float(bool(ours))
