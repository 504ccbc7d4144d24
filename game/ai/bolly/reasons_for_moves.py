"""Each term of a move's score as a clause, if there is something true to say of it."""

from collections.abc import Callable, Sequence
from statistics import fmean

from game.ai.advice import Clause
from game.ai.bolly.aims.duties import duty_of
from game.ai.bolly.approach import Approach
from game.ai.bolly.options import react_strides
from game.ai.bolly.weights import Habit
from game.engine.rulebook import PASS, Plan
from game.hexes.coords import Hex
from game.rules.bolly.attacks import attacks_of, open_attacks, unready
from game.rules.bolly.cards import PUNCH, WEAPONS
from game.rules.bolly.movement import Route, route_of
from game.rules.bolly.odds import Odds
from game.rules.bolly.optional.on_foot import BOARD, CLIMB_OUT
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps.declaring import can_dodge
from game.rules.bolly.steps.moving import still_to_move
from game.rules.bolly.threats import best_odds, firing_places, with_reacts

# The nearest enemies whose weapons may be spoken of.
MOST_ENEMIES = 4


class MoveReasons:
    """One unit's plan for its move or its react, among the `others` that it had."""

    def __init__(
        self, state: State, unit: Unit, plan: Plan, others: Sequence[Plan], habit: Habit | None
    ) -> None:
        self._habit = habit
        self._state, self._unit, self._plan, self._others = state, unit, plan, others
        self._route = self._route_of(plan)
        self._end = self._route.end
        self._enemies = sorted(state.enemies_of(unit), key=lambda enemy: self._end.at.distance(enemy.at))

    def _route_of(self, plan: Plan) -> Route:
        unit = self._unit
        if self._state.step is Step.REACT:
            return Route((), (react_strides(unit)[plan[0]],))
        if unit.on_foot:
            return Route((), (unit.stride._replace(at=plan[0].at or unit.at),))
        return route_of(self._state, unit, plan)

    def _say(self, kind: str, **facts: str | int) -> Clause:
        return Clause(kind, {"unit": self._unit.letter, "enemy": self._enemies[0].letter, **facts})

    def nothing_much(self) -> Clause:
        return self._say(
            "no-need-to-turn" if self._state.step is Step.REACT and self._plan == (PASS,) else "as-good"
        )

    def clause(self, term: str) -> Clause | None:
        move = self._plan[0]
        if move.word == CLIMB_OUT:
            return self._say("escapes") if term == "escape" else None
        if move.word == BOARD:
            return self._say("boards", target=move.target or "") if term == "boarding" else None
        sayings: dict[str, Callable[[], Clause | None]] = {
            "attack": self._attack,
            "danger": self._danger,
            "outlook": lambda: (
                None if self._unit.on_foot else self._say("next-round", card=self._unit.weapon)
            ),
            "approach": self._approach,
            "footing": lambda: (
                None if self._state.board.ground_at(self._end.at).leave_needs else self._say("firm")
            ),
            "terrain": lambda: None if self._route.risks else self._say("no-rolls"),
            "rescue": lambda: self._say("rescue"),
            "boarding": lambda: self._say("to-a-mecha"),
            "aim": self._aim,
            "style": lambda: self._say(f"habit-{self._habit}"),
        }
        return sayings[term]() if term in sayings else None

    def _aim(self) -> Clause | None:
        aim, kind = self._state.setup.aim, duty_of(self._state, self._unit).reason(self._end.at)
        if not (aim and kind):
            return None
        return self._say(kind, target=aim.unit) if aim.unit else self._say(kind)

    def _attack(self) -> Clause | None:
        state, unit = self._state, self._unit
        waiting = still_to_move(state)
        strides = with_reacts(self._end) if state.step is Step.MOVE else [self._end]
        found = [(stride, *shot) for stride in strides for shot in open_attacks(state, unit, stride)]
        if not found:
            weapon = attacks_of(state, unit)[0]
            coming = next((enemy for enemy in self._enemies if enemy in waiting), None)
            if coming is None or unready(unit, weapon, state.round):
                return None
            return self._say("lies-in-wait", card=weapon.name, enemy=coming.letter)
        stride, attack, target, odds = max(
            found, key=lambda shot: (shot[1] is not PUNCH, shot[2] not in waiting, shot[3].expected)
        )
        sure = "in-reach" if can_dodge(target) else "cannot-miss"
        kind = "in-reach" if not any(odds.damage) else "hits" if odds.needs > 1 else sure
        return self._say(
            kind,
            card=attack.name,
            target=target.letter,
            needs=odds.needs,
            when="after-a-turn" if stride != self._end else "from-here",
            unless="unless-it-moves" if target in waiting else "",
        )

    def _danger(self) -> Clause | None:
        """Of the enemy weapon that this plan does most to blunt."""
        state, end = self._state, self._end.at
        ends = [self._route_of(plan).end.at for plan in self._others]
        blunted: list[tuple[float, Unit, Odds | None]] = []
        for enemy in (enemy for enemy in self._enemies[:MOST_ENEMIES] if not enemy.on_foot):
            places, weapon = firing_places(state, enemy), WEAPONS[enemy.weapon]
            odds: dict[Hex, Odds | None] = {
                at: best_odds(state, enemy, weapon, places, at) for at in {end, *ends}
            }
            harm = {at: other.expected if other else 0.0 for at, other in odds.items()}
            blunted.append((fmean(harm[at] for at in ends) - harm[end], enemy, odds[end]))
        if not blunted or max(pair[0] for pair in blunted) <= 1e-9:
            return self._say("safer")
        _, enemy, left = max(blunted, key=lambda pair: pair[0])
        if left is None:
            return self._say("out-of-reach", enemy=enemy.letter, card=enemy.weapon)
        if left.needs <= 1:
            return None
        return self._say("hard-to-hit", enemy=enemy.letter, card=enemy.weapon, needs=left.needs)

    def _approach(self) -> Clause | None:
        unit, way_to_go = self._unit, Approach(self._state, self._unit).way_to_go
        if way_to_go(self._end.at, self._end.facing) >= way_to_go(unit.at, unit.facing):
            return None
        return self._say("closer" if self._end.at != unit.at else "faces-the-way")
