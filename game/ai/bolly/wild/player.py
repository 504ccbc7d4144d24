"""`easy`, `normal` and `hard` in a wild match. The usual evaluator still judges the enemy's mecha."""

from attrs import evolve, frozen

from game.ai.bolly.aims.duties import duty_of
from game.ai.bolly.approach import Approach
from game.ai.bolly.evaluator import LONG_BATTLE, Evaluator, Terms
from game.ai.bolly.normal import Normal
from game.ai.bolly.optional.on_foot import Footpath, boardings, breaking_in, to_board, to_grab
from game.ai.bolly.options import react_strides
from game.ai.bolly.weighing import NO_TERMS, Weighed, best_first
from game.ai.bolly.wild.forecast import forecast_for, shots_of
from game.ai.bolly.wild.stances import Option, Spot, Stances, travel_that_counts
from game.ai.bolly.wild.worth import is_wanted_nest
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.hexes.paths import NO_WAY
from game.rules.bolly.cards import WEAPONS
from game.rules.bolly.movement import JUMP, Route, risks_of, route_of, routes
from game.rules.bolly.odds import chance_of
from game.rules.bolly.state import State, Status, Step, Stride, Unit
from game.rules.bolly.wild.harm import kind_of

# In HP: each MP of the way to the nearest enemy, and to a nest that the aim wants smashed.
APPROACH, TO_THE_NESTS = 0.15, 0.7
# Each step of a pilot's way to a mecha, and ending where a roll is needed to leave.
BOARDING, BOGGED = 1.0, 0.5
# A position takes longer the more units it has. Beyond so many, fewer positions are tried.
USUAL_UNITS = 8
# How much worse than the best plan, in HP, a slip may be.
WORST_SLIP = 3.0


def among_mecha(state: State) -> State:
    """Critters are only in the way."""
    units = (evolve(u, status=Status.INACTIVE) if u.critter and u.active else u for u in state.units)
    return evolve(state, units=tuple(units))


def has_rivals(state: State, unit: Unit) -> bool:
    return any(not enemy.critter for enemy in state.enemies_of(unit))


class Ground:
    """What a stance is worth apart from this round's marks and attacks."""

    def __init__(self, state: State, unit: Unit, usual: Normal) -> None:
        self._board, self._duty = state.board_for(unit), duty_of(state, unit)
        self._rivals = Evaluator(among_mecha(state), unit, usual.weights) if has_rivals(state, unit) else None
        enemies = state.enemies_of(unit)
        nests = [enemy.at for enemy in enemies if is_wanted_nest(state, enemy)]
        bosses = [enemy.at for enemy in enemies if kind_of(enemy).boss]
        self._approach = Approach(state, unit, nests or bosses) if enemies and not self._duty.leads else None
        haste = (1 + state.quiet) * (1 + min(2.0, state.round / LONG_BATTLE))
        self._pull = TO_THE_NESTS if nests else APPROACH * haste
        self._close_enough = 0 if unit.on_foot else WEAPONS[unit.weapon].nearest

    def terms(self, stride: Stride) -> Terms:
        terms = self._rivals.stance(stride) if self._rivals else NO_TERMS
        way = self._approach.way_to_go(stride.at, stride.facing) if self._approach else 0.0
        return terms._replace(
            approach=-self._pull * abs(way - self._close_enough),
            footing=-BOGGED * bool(self._board.ground_at(stride.at).leave_needs),
            aim=self._duty.worth(stride.at, stride.facing),
        )


def _worth_trying(state: State, unit: Unit) -> list[Route]:
    """The safest of the routes that end alike, cheapest first."""
    best: dict[object, Route] = {}
    most = travel_that_counts(state, unit)
    for route in sorted(routes(state, unit), key=lambda route: (len(route.risks), route.cost)):
        end, jumped = route.end, bool(unit.parts and route.moves and route.moves[-1].word == JUMP)
        best.setdefault((end.at, end.facing, min(end.travelled, most), end.skid, jumped), route)
    return sorted(best.values(), key=lambda route: route.cost)


@frozen
class Wild:
    """It tries up to `positions` for a move's attacks. With the chance `slips` it settles for less."""

    usual: Normal
    positions: int
    slips: float = 0.0

    def __call__(self, state: State, choice: Choice, rng: Rng) -> Plan:
        best, *others = self.weigh(state, choice)
        if choice.step not in (Step.MOVE, Step.DECLARE) or state.quiet or rng.fraction() >= self.slips:
            return best.plan
        # It misses the best attack, but still keeps off the marks and to the aim.
        poorer = [
            plan
            for plan, terms in others
            if terms.attack > 0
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
        if choice.step == Step.MOVE and unit.on_foot:
            return best_first(self._on_foot(state, unit, choice))
        if choice.step == Step.MOVE:
            return best_first(self._moves(state, unit, _worth_trying(state, unit)))
        terms = self._reacts(state, unit) if choice.step == Step.REACT else self._attacks(state, unit, choice)
        return best_first({(move,): other for move, other in terms.items()})

    def evaluate_plan(self, state: State, choice: Choice, plan: Plan) -> Terms:
        """Any plan, such as a person's. One that it would not think about is scored as its worst."""
        if choice.unit and choice.step == Step.MOVE and not (unit := state.unit(choice.unit)).on_foot:
            [terms] = self._moves(state, unit, [route_of(state, unit, plan)]).values()
            return terms
        weighed = self.weigh(state, choice)
        return next((other for other in weighed if other.plan == plan), weighed[-1]).terms

    def _picks(self, state: State, choice: Choice) -> list[Weighed]:
        """The mecha with the shorter reach goes first, since the other can more easily do what is left."""
        units = {move: state.unit(move.word) for move in choice.options}
        if any(has_rivals(state, unit) for unit in units.values()):
            return self.usual.weigh(among_mecha(state), choice)
        reach = {move: 0 if unit.on_foot else WEAPONS[unit.weapon].farthest for move, unit in units.items()}
        return best_first({(move,): NO_TERMS._replace(attack=-0.01 * far) for move, far in reach.items()})

    def _moves(self, state: State, unit: Unit, ways: list[Route]) -> dict[Plan, Terms]:
        forecast, ground = forecast_for(state, unit), Ground(state, unit, self.usual)
        stances = Stances(state, unit, forecast)
        staying = stances.spot(state, unit).idle
        ends: list[tuple[Route, Terms, list[Option]]] = []
        appeal: dict[Spot, float] = {}
        for route in ways:
            moved, spot, options = stances.after(route)
            terms = ground.terms(moved)
            terms = terms._replace(danger=terms.danger + spot.idle - staying)
            ends.append((route, terms, options))
            unarmed = terms.total - terms.attack
            appeal[spot] = max(appeal.get(spot, unarmed), unarmed)
        crowd = max(USUAL_UNITS, len(list(state.active())))
        stances.search(appeal, self.positions * USUAL_UNITS // crowd)
        plans = {}
        for route, terms, options in ends:
            terms = terms._replace(attack=max([terms.attack, *(option.gain for option in options)]))
            # If a roll stops it, it may be left under a mark with nothing to attack.
            going, change = 1.0, 0.0
            for move, before, after in zip(route.moves, route.strides, route.strides[1:], strict=False):
                for risk in risks_of(state.board_for(unit), move, before, after) if route.risks else ():
                    if risk.leaving or route.end.mp < min(risk.loses, after.mp):
                        stopped = unit.moved(at=before.at if risk.leaving else after.at)
                        left = (
                            stances.spot(state, stopped).idle - staying + ground.terms(stopped.stride).total
                        )
                        change += going * (1 - chance_of(risk.needs)) * min(0.0, left - terms.total)
                        going *= chance_of(risk.needs)
            plans[*route.moves, PASS] = terms._replace(terrain=change)
        return plans

    def _reacts(self, state: State, unit: Unit) -> dict[Move, Terms]:
        forecast, ground = forecast_for(state, unit), Ground(state, unit, self.usual)
        idle, gains, found = forecast.worth(state), {}, {}
        for move, stride in react_strides(unit).items():
            facing = evolve(unit, stride=stride)
            shots = shots_of(state, facing)
            for shot in shots:
                if shot.declaration not in gains:
                    gains[shot.declaration] = forecast.gain(shot, idle)
            terms = ground.terms(stride)
            found[move] = terms._replace(attack=max([terms.attack, *(gains[s.declaration] for s in shots)]))
        return found

    def _attacks(self, state: State, unit: Unit, choice: Choice) -> dict[Move, Terms]:
        forecast = forecast_for(state, unit)
        idle = forecast.worth(state)
        gains = {
            Move(shot.blow.attack.name, shot.blow.target.letter): forecast.gain(shot, idle, exact=True)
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
        places = {} if pilot.riding else {PASS: pilot.at}
        places |= {move: move.at for move in choice.options if move.at}
        if not places or breaking_in(state, pilot):
            return {(PASS,): NO_TERMS}
        path = Footpath(state, pilot, to_board(state, pilot) or to_grab(state, pilot))
        walk = path.straight if any(path.steps(at) == NO_WAY for at in places.values()) else path.steps
        forecast, duty = forecast_for(state, pilot), duty_of(state, pilot)
        staying = forecast.worth(state)
        return {
            (move,): NO_TERMS._replace(
                danger=forecast.worth(state.with_unit(evolve(pilot.moved(at=at), riding=None))) - staying,
                boarding=-BOARDING * walk(at),
                aim=duty.worth(at, pilot.facing),
            )
            for move, at in places.items()
        }
