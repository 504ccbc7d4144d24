"""Every option of a choice, scored by how much it raises the chance to win."""

from collections import defaultdict

from attrs import frozen

from game.ai.risus.futures import Futures, chased, futures
from game.ai.risus.rush import rush_scores, widest
from game.ai.risus.search import Search
from game.ai.risus.targets import at_few_targets, for_all
from game.ai.scoring import Terms
from game.engine.rulebook import PASS, Choice, Move
from game.rules.risus import moves
from game.rules.risus.actions import ATTACKS, actions, shortlist
from game.rules.risus.moves import Use
from game.rules.risus.odds import action_outlook, attack_outlook, outlook
from game.rules.risus.state import AREA, GearKind, State, Step, Unit
from game.rules.risus.steps.rounds import is_ahead
from game.rules.risus.threats import can_hurt

# Points for a whole win, so that a slip of 3% is worth a word from the coach.
WIN = 10.0
# With more units than this, a search can't see a whole round, and half a round misleads.
SKIRMISH = 3
# With more than this, an option is judged among a few of them.
CROWD = 8
FEW = 3
# Ammunition is kept unless it adds this much damage.
WORTH_A_ROUND = 0.08
# For fighting on, once a round has gone by in which nobody did.
BOLD = 3.0
# For each armor that it expects to knock off, and for closing in: a safe lead is no reason to dawdle.
EAGER, ONWARD = 2.5, 0.1
# A search needs only this much of that push.
SEARCHED = 0.15
# With a rank above this, or more attacks or options than these, judging takes too long, and it rushes.
MOST_RANK, MOST_ATTACKS, MOST_OPTIONS = 13, 400, 150


@frozen
class Evaluator:
    """It looks up to `turns` past its own, and stops at `positions`."""

    turns: int
    positions: int = 0

    def __call__(self, state: State, choice: Choice) -> dict[Move, Terms]:
        task = state.task
        unit = state.unit(choice.unit or task.unit)
        if task.step is Step.ACTION:
            few = at_few_targets(state, unit, choice)
            rushes = len(few.options) > MOST_OPTIONS or _too_big(state, unit, choice)
            return for_all(choice, rush_scores(state, few) if rushes else self._actions(state, unit, few))
        if task.step is Step.RESIST and not _too_big(state, unit, choice):
            ends = {
                option: chased(state, task, outlook(state, option).success or 0.0)
                for option in choice.options
            }
            return self._gains(state, unit, ends, moves.ALLOW)
        scores = rush_scores(state, choice)
        if task.step in (Step.AID, Step.BOOST):
            for move in scores:
                if isinstance(move, Use) and unit.gear[move.index].kind is GearKind.AMMUNITION:
                    scores[move] = {**scores[move], "thrift": -WORTH_A_ROUND}
        return scores

    def _actions(self, state: State, unit: Unit, choice: Choice) -> dict[Move, Terms]:
        if not any(can_hurt(state, other) for other in state.active()):
            # Anything but mending would only put off the count.
            return {move: {"zeal": (move.word == moves.HEAL) - (move != PASS) / 2} for move in choice.options}
        gains = self._gains(state, unit, {move: futures(state, move) for move in choice.options}, PASS)
        bold = BOLD * _must_fight(state, unit)
        push = SEARCHED if self._reach(state) else 1.0
        return {
            option: {**gains[option], "zeal": _zeal(state, unit, option, bold, push)}
            for option in choice.options
        }

    def _reach(self, state: State) -> int:
        """It searches only a small fight, whose odds are all within the limit on exact work."""
        units = list(state.active())
        if not self.turns or len(units) > SKIRMISH:
            return 0
        seen = (
            action_outlook(state, unit, move)
            for unit in units
            for move in shortlist(unit, actions(state, unit))
        )
        return 0 if any(outcome.estimated for outcome in seen) else self.turns

    def _gains(self, state: State, unit: Unit, ends: dict[Move, Futures], idle: Move) -> dict[Move, Terms]:
        """Over doing nothing: `now` as the turn ends, and `later` for what looking ahead adds."""
        everyone = frozenset(other.letter for other in state.active())
        crowded = len(everyone) > CROWD
        turns = self._reach(state)
        groups: dict[frozenset[str], dict[Move, Futures]] = defaultdict(dict)
        for move, each in ends.items():
            groups[_cast(state, unit, move) if crowded else everyone][move] = each
        gains: dict[Move, Terms] = {}
        for cast, options in groups.items():
            found = Search(unit, cast).deepen(
                state.task.unit, {idle: ends[idle], **options}, turns, self.positions
            )
            seen = found[-1] if len(found) >= len(cast) else found[0]
            for move in options:
                now, deep = (WIN * (values[move] - values[idle]) for values in (found[0], seen))
                gains[move] = {"now": now, "later": deep - now}
        return {move: gains[move] for move in ends}


def _too_big(state: State, unit: Unit, choice: Choice) -> bool:
    """An area weapon, and a shot into a melee, count once for each unit that they may hit."""
    units = list(state.active())
    if any(max(other.armor, other.shield, other.piloting) > MOST_RANK for other in units):
        return True
    attacks = 0
    for move in choice.options:
        if isinstance(move, Use) and move.word == moves.SHOOT and AREA in unit.weapons[move.index].tags:
            attacks += len(units)
        else:
            attacks += len(state.melee_of(move.target or "")) or 1
    return attacks > MOST_ATTACKS


def _cast(state: State, unit: Unit, move: Move) -> frozenset[str]:
    """A few of each side: those that the move touches, then the first friends and the weakest enemies."""
    touched = [unit.letter, state.task.unit, *filter(None, [move.target]), *state.locked_with(unit.letter)]
    touched += state.locked_with(move.target) if move.target else ()
    listed = dict.fromkeys(
        [*touched, *(other.letter for other in sorted(state.active(), key=lambda each: each.armor))]
    )
    foes = [letter for letter in listed if state.are_enemies(unit.letter, letter)]
    return frozenset(foes[:FEW] + [letter for letter in listed if letter not in foes][:FEW])


def _zeal(state: State, unit: Unit, move: Move, bold: float, push: float) -> float:
    if move.word == moves.CLOSE_IN:
        return bold + push * ONWARD
    if isinstance(move, Use) and move.word in ATTACKS:
        damage = attack_outlook(state, widest(state, unit, move), move.shots).damage
        return bold + push * EAGER * damage / move.shots
    return 0.0


def _must_fight(state: State, unit: Unit) -> bool:
    """Waiting on would bring the count, which it wouldn't win."""
    return state.round - state.last_fought >= 2 and not is_ahead(state, unit)
