"""Every plan for a choice, scored in health."""

from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from game.ai.thrash.forms import eject_gain, form_gain, merged_gain
from game.ai.thrash.matchups import ready
from game.ai.thrash.priorities import ep_price
from game.ai.thrash.reacting import reaction_costs
from game.ai.thrash.stealth import must_be_seen
from game.ai.thrash.turn_plans import TurnPlan, TurnPlanner
from game.ai.thrash.weights import Weights
from game.engine.rulebook import Choice, Move, Plan
from game.rules.thrash.actions import cost_of
from game.rules.thrash.attacks import paid
from game.rules.thrash.hiding import vanish
from game.rules.thrash.moves import CLOAK, EJECT, FORMS, MERGE, REACTIONS, SPLIT, STRUGGLE, Cost
from game.rules.thrash.odds import struggle_chance
from game.rules.thrash.state import Boost, State, Step, Unit
from game.rules.thrash.upkeep import CLOAK_COST, after_boost

# For becoming twice as strong, by changing shape.
STRONGER = 40.0
# For each level that it gives up by switching its booster off, and may have to climb again.
LANDING = 0.7
# A pilot leaves only if the mecha is this many times stronger without.
WORTH_EJECTING = 1.25


class Option(NamedTuple):
    """`turn_plan` is how it means to spend the turn, where there is one."""

    plan: Plan
    score: float
    turn_plan: TurnPlan | None = None


@lru_cache(maxsize=4)
def _planned(state: State, weights: Weights) -> tuple[TurnPlanner, list[TurnPlan]]:
    """For the actor. The turn that chose its booster is kept, as it is then the one to play."""
    planner = TurnPlanner(state, state.actor, weights)
    return planner, planner.all()


@frozen
class Evaluator:
    weights: Weights

    def options(self, state: State, choice: Choice, most_turns: int | None = None) -> list[Option]:
        """Best first. `most_turns` leaves out the poorer ways to spend a turn, which are slow to list."""
        assert choice.unit
        unit = state.unit(choice.unit)
        if state.step is Step.ACTION:
            found = self._turns(state, most_turns)
            special_actions = [
                option for option in choice.options if option in (STRUGGLE, MERGE, SPLIT, EJECT, *FORMS)
            ]
            found += [self.special_action(state, unit, move, found[0].score) for move in special_actions]
        elif state.step is Step.REACT:
            costs = reaction_costs(state, unit, self.weights)
            found = [Option((REACTIONS[reaction],), -cost) for reaction, cost in costs.items()]
        else:
            found = [self._opening(state, unit, move) for move in choice.options]
        return sorted(found, key=lambda option: -round(option.score, 6))

    def _turns(self, state: State, most: int | None) -> list[Option]:
        (planner, turn_plans), found = _planned(state, self.weights), dict[Plan, Option]()
        for turn_plan in turn_plans[:most]:
            if (plan := planner.plan(turn_plan)) not in found:
                found[plan] = Option(plan, turn_plan.score, turn_plan)
        return list(found.values())

    def forced(self, state: State, move: Move, offered: tuple[Move, ...]) -> float:
        """The score of an action, made where the actor stands."""
        unit = state.actor
        found = self.options(state, Choice(unit.side, unit.letter, Step.ACTION.value, offered))
        if known := next((option for option in found if option.plan == (move,)), None):
            return known.score
        cost = cost_of(state, unit, move)
        assert isinstance(cost, Cost)
        return TurnPlanner(state, unit, self.weights).resting(move, cost.ap)

    def best(self, state: State, unit: Unit) -> TurnPlan:
        """For a changed copy of the unit whose turn it is."""
        return _planned(state.with_unit(unit, step=Step.ACTION), self.weights)[1][0]

    def _opening(self, state: State, unit: Unit, move: Move) -> Option:
        """The cloak or the booster, by the best turn that may follow."""
        if state.step is Step.BOOSTER:
            after = after_boost(unit, Boost(move.word))
        elif move == CLOAK:
            after = vanish(state, unit, []) if unit.kit.book and not unit.cloaked else unit
            after = paid(after, CLOAK_COST)._replace(cloaked=True)
        else:
            after = unit.uncloaked()
        price = ep_price(state, unit, self.weights) * (unit.ep - after.ep) + unit.health - after.health
        if unit.kit.book and unit.flying and not after.flying:
            price += LANDING * unit.altitude
        if move == CLOAK and must_be_seen(state, unit):
            price += unit.health
        if state.step is Step.CLOAK and not unit.machine.legs.walks:
            after = after._replace(boost=ready(after).boost)
        turn_plan = self.best(state, after)
        return Option((move,), turn_plan.score - price, turn_plan)

    def special_action(self, state: State, unit: Unit, move: Move, usual: float) -> Option:
        """`usual` is the score of its best turn without it."""
        if move in (MERGE, SPLIT):
            gain = merged_gain(
                state, unit, state.unit(unit.part_of or unit.letter) if move == MERGE else unit
            )
            return Option((move,), usual + STRONGER * ((gain if move == MERGE else 1 / gain) - 1))
        if move == EJECT:
            return Option((move,), usual + STRONGER * (eject_gain(state, unit) - WORTH_EJECTING))
        cost = cost_of(state, unit, move)
        assert isinstance(cost, Cost)
        after = paid(unit, cost).in_turn(acted=True)
        if move == STRUGGLE:
            chance = struggle_chance(state, unit)
            free, held = (self.best(state, other).score for other in (after._replace(held=None), after))
            return Option((move,), chance * free + (1 - chance) * held)
        form = FORMS.index(move)
        turn_plan = self.best(state, after.grounded()._replace(form=form))
        gain = STRONGER * (min(2, form_gain(state, unit, form)) - 1)
        return Option((move,), turn_plan.score + gain - 1 - unit.fall_damage, turn_plan)
