"""What a stance is worth apart from this round's marks and attacks."""

from attrs import evolve

from game.ai.bolly.approach import Approach
from game.ai.bolly.evaluator import Evaluator, Terms, haste, indulgence
from game.ai.bolly.normal import Normal
from game.ai.bolly.style import Style
from game.ai.bolly.weighing import NO_TERMS
from game.ai.bolly.wild.roles import has_rivals, role_of
from game.ai.bolly.wild.worth import is_wanted_nest
from game.rules.bolly.cards import WEAPONS
from game.rules.bolly.state import State, Status, Stride, Unit
from game.rules.bolly.wild.harm import kind_of

# In HP: each MP of the way to the nearest enemy, and to a nest that the aim wants smashed.
APPROACH, TO_THE_NESTS = 0.15, 0.7
# Ending where a roll is needed to leave.
BOGGED = 0.5
# How much more a hero minds a rival's attack.
HERO_FEAR = 1.4


def among_mecha(state: State) -> State:
    """Critters are only in the way."""
    units = (evolve(u, status=Status.INACTIVE) if u.critter and u.active else u for u in state.units)
    return evolve(state, units=tuple(units))


class Ground:
    def __init__(self, state: State, unit: Unit, usual: Normal) -> None:
        self._board, self._duty = state.board_for(unit), role_of(state, unit)
        self._rivals = Evaluator(among_mecha(state), unit, usual.weights) if has_rivals(state, unit) else None
        enemies = state.enemies_of(unit)
        nests = [enemy.at for enemy in enemies if is_wanted_nest(state, enemy)]
        bosses = [enemy.at for enemy in enemies if kind_of(enemy).boss]
        self._approach = Approach(state, unit, nests or bosses) if enemies and not self._duty.leads else None
        self._pull = TO_THE_NESTS if nests else APPROACH * haste(state)
        self.style = Style(state, unit, usual.weights)
        self._indulgence = indulgence(state, self._duty, usual.weights)
        self._fear = HERO_FEAR if state.is_hero(unit) else 1.0
        self._close_enough = 0 if unit.on_foot else WEAPONS[unit.weapon].nearest

    def terms(self, stride: Stride) -> Terms:
        terms = self._rivals.stance(stride) if self._rivals else NO_TERMS
        way = self._approach.way_to_go(stride.at, stride.facing) if self._approach else 0.0
        return terms._replace(
            danger=self._fear * terms.danger,
            approach=-self._pull * abs(way - self._close_enough),
            footing=-BOGGED * bool(self._board.ground_at(stride.at).leave_needs),
            aim=self._duty.worth(stride.at, stride.facing),
            style=self._indulgence * self.style.worth(stride),
        )
