"""`easy` and `normal` in a wild match. The usual evaluator still judges the enemy's mecha."""

from attrs import evolve, frozen

from game.ai.bolly.crowd import around
from game.ai.bolly.evaluator import Terms
from game.ai.bolly.normal import Normal
from game.ai.bolly.optional.on_foot import Footpath, boardings, breaking_in, steps_on_offer, to_board, to_grab
from game.ai.bolly.options import react_strides
from game.ai.bolly.style import Style
from game.ai.bolly.weighing import NO_TERMS, Weighed, best_first
from game.ai.bolly.weights import Weights
from game.ai.bolly.wild.forecast import forecast_for, is_stranded, shots_of
from game.ai.bolly.wild.ground import Ground, among_mecha
from game.ai.bolly.wild.roles import has_rivals, role_of
from game.ai.bolly.wild.route_scores import score_routes, worth_trying
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.rules.bolly.cards import WEAPONS
from game.rules.bolly.movement import Route, route_of
from game.rules.bolly.state import State, Step, Unit

# In HP: each step of a pilot's way to a mecha.
BOARDING = 1.0
# How much worse than the best plan, in HP, a slip may be.
WORST_SLIP = 3.0


@frozen
class Wild:
    """It tries up to `positions` for a move's attacks. When it slips, it settles for less."""

    usual: Normal
    positions: int

    @property
    def weights(self) -> Weights:
        return self.usual.weights

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        best, *others = self.weigh(state, choice)
        if (
            choice.step not in (Step.MOVE, Step.DECLARE)
            or state.quiet
            or rng.fraction() >= self.weights.slips
        ):
            return best.plan
        # It misses the best attack, but still keeps off the marks and to the aim, and gives no ground for it.
        here = next((terms for plan, terms in others if plan == (PASS,)), best.terms)
        poorer = [
            plan
            for plan, terms in others
            if terms.attack > 0
            and terms.approach >= min(here.approach, best.terms.approach)
            and terms.danger + terms.aim >= best.terms.danger + best.terms.aim - 0.5
            and terms.total >= best.terms.total - WORST_SLIP
        ]
        return rng.pick(poorer or [best.plan])

    def weigh(self, state: State, choice: Choice) -> list[Weighed]:
        """The plans that it thinks about, best first."""
        if choice.unit is None:
            return self._picks(state, choice)
        unit = state.unit(choice.unit)
        if choice.step == Step.DODGE:
            return self.usual.weigh(among_mecha(state), choice)
        state = around(state, unit)
        if choice.step == Step.MOVE and unit.on_foot:
            return best_first(self._on_foot(state, unit, choice))
        if choice.step == Step.MOVE:
            return best_first(self._moves(state, unit, worth_trying(state, unit)))
        terms = self._reacts(state, unit) if choice.step == Step.REACT else self._attacks(state, unit, choice)
        return best_first({(move,): other for move, other in terms.items()})

    def evaluate_plan(self, state: State, choice: Choice, plan: Plan) -> Terms:
        """Any plan, such as a person's. One that it would not think about is scored as its worst."""
        if choice.unit and choice.step == Step.MOVE and not (unit := state.unit(choice.unit)).on_foot:
            [terms] = self._moves(around(state, unit), unit, [route_of(state, unit, plan)]).values()
            return terms
        weighed = self.weigh(state, choice)
        return next((other for other in weighed if other.plan == plan), weighed[-1]).terms

    def _picks(self, state: State, choice: Choice) -> list[Weighed]:
        """The mecha with the shorter reach goes first, since the other can more easily do what is left."""
        units = {move: state.unit(move.word) for move in choice.options}
        if any(has_rivals(state, unit) for unit in units.values()):
            return self.usual.weigh(among_mecha(state), choice)
        reach = {
            move: 0 if unit.on_foot or is_stranded(state, unit) else WEAPONS[unit.weapon].farthest
            for move, unit in units.items()
        }
        return best_first({(move,): NO_TERMS._replace(attack=-0.01 * far) for move, far in reach.items()})

    def _moves(self, state: State, unit: Unit, ways: list[Route]) -> dict[Plan, Terms]:
        forecast, ground = forecast_for(state, unit), Ground(state, unit, self.usual)
        scores = score_routes(state, unit, ways, forecast, ground, self.positions)
        return {(*score.route.moves, PASS): score.terms for score in scores}

    def _reacts(self, state: State, unit: Unit) -> dict[Move, Terms]:
        forecast, ground = forecast_for(state, unit), Ground(state, unit, self.usual)
        idle, gains, found = forecast.worth(state), {}, {}
        for move, stride in react_strides(unit).items():
            facing = evolve(unit, stride=stride)
            shots = shots_of(state, facing)
            for shot in shots:
                if shot.declaration not in gains:
                    gains[shot.declaration] = ground.style.of_blow(shot.blow, forecast.gain(shot, idle))
            terms = ground.terms(stride)
            found[move] = terms._replace(attack=max([terms.attack, *(gains[s.declaration] for s in shots)]))
        return found

    def _attacks(self, state: State, unit: Unit, choice: Choice) -> dict[Move, Terms]:
        forecast = forecast_for(state, unit)
        idle, style = forecast.worth(state), Style(state, unit, self.weights)
        gains = {
            Move(shot.blow.attack.name, shot.blow.target.letter): style.of_blow(
                shot.blow, forecast.gain(shot, idle, exact=True)
            )
            for shot in shots_of(state, unit)
        }
        # The usual player knows what a hit on a mecha leads to in later rounds.
        for (move,), terms in self.usual.weigh(among_mecha(state), choice):
            gains[move] = max(gains[move], terms.total) if gains[move] >= 0 else gains[move] + terms.total
        return {move: NO_TERMS._replace(attack=gain) for move, gain in (gains | {PASS: 0.0}).items()}

    def _on_foot(self, state: State, pilot: Unit, choice: Choice) -> dict[Plan, Terms]:
        """It boards what it can, and else makes for a mecha by way of hexes that nothing will strike."""
        if aboard := boardings(choice.options):
            return {(move,): NO_TERMS._replace(boarding=state.unit(move.target or "").hp) for move in aboard}
        places = steps_on_offer(pilot, choice)
        if not places or breaking_in(state, pilot):
            return {(PASS,): NO_TERMS}
        path = Footpath(state, pilot, to_board(state, pilot) or to_grab(state, pilot))
        walk = path.measure_for(places.values())
        forecast, duty = forecast_for(state, pilot), role_of(state, pilot)
        staying = forecast.worth(state)
        return {
            (move,): NO_TERMS._replace(
                danger=forecast.worth(state.with_unit(evolve(pilot.moved(at=at), riding=None))) - staying,
                boarding=-BOARDING * walk(at),
                aim=duty.worth(at, pilot.facing),
            )
            for move, at in places.items()
        }
