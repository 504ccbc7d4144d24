"""The score of a stance or a route, as a sum of named terms."""

from math import fsum
from typing import NamedTuple

from attrs import evolve

from game.ai.bolly.aims.duties import Duty, duty_of
from game.ai.bolly.approach import Approach
from game.ai.bolly.attack_worth import threats
from game.ai.bolly.bearings import best_from
from game.ai.bolly.duel import Duel, Exchange
from game.ai.bolly.optional.charge import momentum, ways
from game.ai.bolly.optional.on_foot import foes_of
from game.ai.bolly.optional.rescue import Rescue
from game.ai.bolly.outlook import HORIZON
from game.ai.bolly.style import Style
from game.ai.bolly.teamwork import Teamwork
from game.ai.bolly.weights import Weights
from game.engine.details import chance_of
from game.hexes.coords import Facing, Hex
from game.rules.bolly.attacks import unready
from game.rules.bolly.cards import WEAPONS
from game.rules.bolly.movement import Route
from game.rules.bolly.state import State, Step, Stride, Unit

# The enemies that are thought about, nearest first. It bounds the effort in a big battle.
MOST_DUELS = 6
# A battle that has lasted this many rounds doubles the wish to close in.
LONG_BATTLE = 8


class Terms(NamedTuple):
    """Each is already weighted, and more is better."""

    # The best attack that it can expect to make this round, less any harder one that it keeps a friend from.
    attack: float
    # What the enemies can do to it this round.
    danger: float
    # How the ranges favour it next round.
    outlook: float
    # The walk that is left to the nearest enemy.
    approach: float
    # Ground given up with a loaded weapon, or a free turn used, with no attack to show for it.
    retreat: float
    # Ending in mud or sand with an enemy about.
    footing: float
    # What failed rolls for water, mud and sand can be expected to change.
    terrain: float = 0.0
    # Bringing its rider where a friend can shoot it off, or coming to fetch its pilot.
    rescue: float = 0.0
    # A pilot's walk to a mecha.
    boarding: float = 0.0
    # What climbing out saves or gains, less what it gives up.
    escape: float = 0.0
    # What it does for the battle's aim, or to spoil it.
    aim: float = 0.0
    # How well the place suits its habit.
    style: float = 0.0

    @property
    def total(self) -> float:
        return fsum(self)


def caution(quiet: int, weights: Weights) -> float:
    """Each quiet round makes it bolder, so that it never waits or runs its way to a draw."""
    return max(0.0, 1 - quiet / weights.patience)


def haste(state: State) -> float:
    """What the wish to close in is multiplied by. Like `caution`, it keeps a battle from stalling."""
    return (1 + state.quiet) * (1 + min(2.0, state.round / LONG_BATTLE))


def indulgence(state: State, duty: Duty, weights: Weights) -> float:
    """How much of a habit is left. It gives way to the aim, and to getting on with the fight."""
    return 0.0 if duty.leads or duty.fear else caution(state.quiet, weights)


def nearest_foes(state: State, unit: Unit) -> list[Unit]:
    enemies = sorted(foes_of(state, unit), key=lambda enemy: unit.at.distance(enemy.at))
    return [enemy for enemy in enemies[:MOST_DUELS] if unit.at.distance(enemy.at) <= HORIZON + unit.full_mp]


class Evaluator:
    """Scores the choices of one unit in one position."""

    _duty_of = staticmethod(duty_of)

    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self._state, self._unit, self._weights = state, unit, weights
        self._rescue = Rescue(state, unit, weights)
        self._duty = self._duty_of(state, unit)
        if self._duty.fear and not weights.foresees:
            # Even a beginner looks out when staying alive is the aim.
            self._weights = evolve(weights, foresees=True)
        # A pilot's walk is `boarding`, which depends on the mecha that it has chosen.
        elsewhere = unit.on_foot or self._duty.leads
        self._way_to_go = (lambda at, facing: 0.0) if elsewhere else Approach(state, unit).way_to_go
        self._way_at_first = self._way_to_go(unit.at, unit.facing)
        self._loaded = not unit.on_foot and not unready(unit, WEAPONS[unit.weapon], state.round)
        self._near = nearest_foes(state, unit)
        self._team = Teamwork(state, unit, self._near, weights)
        self._style = Style(state, unit, weights)
        self._indulgence = indulgence(state, self._duty, weights)
        self._caution = self._duty.caution(caution(state.quiet, weights) * self._team.caution)
        self._haste = haste(state)
        self._stances: dict[tuple[Hex, Facing, int], Terms] = {}
        self._setbacks: dict[Stride, float] = {}
        self._size_up(self._near)

    def _size_up(self, near: list[Unit]) -> None:
        self._duels = [Duel(self._state, self._unit, enemy, self._weights) for enemy in near]
        self._elsewhere = [self._best_elsewhere(duel) for duel in self._duels]

    def _best_elsewhere(self, duel: Duel) -> float:
        """The best that an enemy can do to some other mecha that has finished moving."""
        state, best = self._state, 0.0
        for other in state.enemies_of(duel.enemy):
            if other.letter != self._unit.letter and other.letter in state.order:
                table = threats(state, duel.enemy, other, self._weights, state.round)
                best = max(best, best_from(state, table, duel.places, other.at))
        return best

    def _key(self, stride: Stride) -> tuple[Hex, Facing, int]:
        return stride.at, stride.facing, momentum(self._state, stride)

    def _fighting(self, stride: Stride) -> Exchange:
        exchanges = [duel.exchange(*self._key(stride)) for duel in self._duels]
        if self._weights.prey:
            exchanges = [
                exchange._replace(given=exchange.given * self._style.liking(duel.enemy))
                for exchange, duel in zip(exchanges, self._duels, strict=True)
            ]
        given = max((exchange.given for exchange in exchanges), default=0.0)
        # It has one attack, so it can't swat a pilot while it hits something else.
        exchanges = [
            exchange._replace(taken=duel.unanswered(stride.at))
            if duel.enemy.on_foot and exchange.given < given
            else exchange
            for exchange, duel in zip(exchanges, self._duels, strict=True)
        ]
        taken = fsum(
            max(exchange.taken - elsewhere, self._weights.crowd * exchange.taken)
            for exchange, elsewhere in zip(exchanges, self._elsewhere, strict=True)
        )
        outlook = fsum(exchange.outlook for exchange in exchanges) / max(1, len(exchanges))
        return Exchange(given, taken, self._weights.outlook * outlook)

    def stance(self, stride: Stride) -> Terms:
        stance, weights = self._key(stride), self._weights
        if stance not in self._stances:
            given, taken, outlook = self._fighting(stride)
            way = self._way_to_go(stride.at, stride.facing)
            making_room = self._team.room_taken(self._unit.at)
            fled = max(0.0, way - self._way_at_first) if self._loaded and not (given or making_room) else 0.0
            idle = self._state.step is Step.REACT and not given
            sticky = not self._unit.on_foot and self._state.board.ground_at(stride.at).leave_needs > 0
            bogged = sticky and bool(self._near)
            self._stances[stance] = Terms(
                attack=weights.attack * given - self._team.room_taken(stride.at),
                danger=-max(weights.danger, self._duty.fear) * self._caution * taken,
                outlook=self._caution * outlook,
                approach=-weights.approach * self._haste * way,
                retreat=-weights.retreat * fled - weights.turns_away * idle,
                footing=-weights.footing * self._caution * bogged,
                rescue=self._rescue.worth(stride.at),
                aim=self._duty.worth(stride.at, stride.facing),
                style=self._indulgence * self._style.worth(stride),
            )
        return self._stances[stance]

    def route(self, route: Route) -> Terms:
        terms = self.stance(route.end)
        if not route.risks:
            return terms
        going, change = 1.0, 0.0
        for risk, before, after in route.risks_on_the_way(self._state.board):
            if risk.leaving:
                setback = before._replace(stuck=True, begun=True)
            else:
                setback = after._replace(mp=max(0, after.mp - risk.loses))
            change += going * (1 - chance_of(risk.needs)) * min(0.0, self._best_from(setback) - terms.total)
            going *= chance_of(risk.needs)
        return terms._replace(terrain=change)

    def _best_from(self, stride: Stride) -> float:
        if stride not in self._setbacks:
            found = ways(self._state, self._unit, stride)
            self._setbacks[stride] = max(self.stance(way.end).total for way in found)
        return self._setbacks[stride]
