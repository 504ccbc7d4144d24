"""What a unit could still attack this round, wherever it goes and however it turns."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from game.engine.threats import Threat, harm_of, hexes_to_compare, kept_for_state
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.rules.bolly.attacks import aim, attacks_of, barred, unready
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import TURNS, routes
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import State, Status, Step, Stride, Unit
from game.rules.bolly.steps.moving import still_to_move
from game.rules.bolly.wild.damage import LAVA_DAMAGE
from game.rules.bolly.wild.events import Exploded
from game.rules.bolly.wild.marks import marks
from game.rules.bolly.wild.parts import FIREPROOF
from game.rules.bolly.wild.preview import after_strikes
from game.rules.bolly.wild.pushes import BLAST

BEFORE_THE_FIGHT = (Step.INITIATIVE, Step.PICK, Step.MOVE, Step.REACT)
# Without parts, nothing moves and shoots further than this.
_FARTHEST_THREAT = 12


def may_react(state: State, unit: Unit) -> bool:
    """Whether its free turn is still to come, after the choice that is being made."""
    return state.step is not Step.REACT or unit.letter in state.order[state.done + 1 :]


def with_reacts(stride: Stride) -> list[Stride]:
    return [stride._replace(facing=stride.facing.turned(way)) for way in (0, *TURNS.values())]


def firing_places(state: State, unit: Unit) -> list[Stride]:
    """If every roll went its way, and all who have yet to move got out of its path."""
    waiting = {other.letter for other in still_to_move(state)}
    if unit.letter not in waiting:
        return with_reacts(unit.stride) if may_react(state, unit) else [unit.stride]
    waiting.update(state.order[-1:] if state.step is Step.MOVE else ())
    units = (
        evolve(other, status=Status.ABOARD) if other.letter in waiting else other for other in state.units
    )
    cleared = evolve(state, units=tuple(units))
    if unit.on_foot:
        return [unit.stride._replace(at=at) for at in (unit.at, *cleared.free_steps(unit.at))]
    ends = (
        Stride(route.end.at, route.end.facing, 0, travelled=route.end.travelled)
        for route in routes(cleared, unit)
    )
    return list(dict.fromkeys(stride for end in ends for stride in with_reacts(end)))


def best_odds(state: State, unit: Unit, attack: Attack, places: Iterable[Stride], at: Hex) -> Odds | None:
    """Of one attack on a hex, from the best of some places."""
    if unready(unit, attack, state.round):
        return None
    found = (aim(state, attack, place, at, unit.working_parts) for place in places if place.at != at)
    return max(
        (odds for odds in found if isinstance(odds, Odds)),
        key=lambda odds: (odds.expected, odds.chance),
        default=None,
    )


class Exposure(NamedTuple):
    """An enemy's best attack on a hex, and the odds of its best from where it stands, if it has one."""

    enemy: Unit
    attack: Attack
    odds: Odds
    standing: Odds | None

    @property
    def threat(self) -> Threat:
        return Threat(self.enemy.letter, _harm(self.standing) if self.standing else 0.0, _harm(self.odds))


def _harm(odds: Odds) -> float:
    """A hit that does no damage, such as a grab, counts as a point."""
    return odds.expected or odds.chance


@kept_for_state
def _places_by_hex(state: State, letter: str) -> dict[Hex, list[Stride]]:
    found: dict[Hex, list[Stride]] = {}
    for place in firing_places(state, state.unit(letter)):
        found.setdefault(place.at, []).append(place)
    return found


def _best_attack(
    state: State, enemy: Unit, places: dict[Hex, list[Stride]], victim: Unit
) -> tuple[Attack, Odds] | None:
    apart, found = [(victim.at.distance(start), strides) for start, strides in places.items()], []
    for attack in attacks_of(state, enemy):
        near = (one for far, strides in apart if attack.nearest <= far <= attack.farthest for one in strides)
        if not barred(state, enemy, attack, victim) and (
            odds := best_odds(state, enemy, attack, near, victim.at)
        ):
            found.append((attack, odds))
    return max(found, key=lambda shot: (shot[1].expected, shot[1].chance), default=None)


def exposures(state: State, unit: Unit, at: Hex) -> list[Exposure]:
    """Who could hit a unit on a hex in the fight that is to come, the worst first."""
    victim, found = unit.moved(at=at), []
    for enemy in state.enemies_of(unit):
        near = enemy.parts or enemy.at.distance(at) <= _FARTHEST_THREAT
        places = _places_by_hex(state, enemy.letter) if near else {}
        if best := _best_attack(state, enemy, places, victim):
            standing = _best_attack(state, enemy, {enemy.at: places.get(enemy.at, [])}, victim)
            found.append(Exposure(enemy, *best, standing[1] if standing else None))
    return sorted(found, key=lambda exposure: -exposure.threat.worst)


def certain_harm(state: State, unit: Unit) -> Counter[Hex]:
    """What marks, the barrels that they set off, and lava would do to a unit on each hex in this round."""
    harm: Counter[Hex] = Counter()
    if not state.setup.wild:
        return harm
    # A charge would run on past the hex that the unit has left.
    if any(other.letter == unit.letter for other in state.units):
        state = state.with_unit(evolve(unit, status=Status.ABOARD))
    for mark in marks(state):
        harm[mark.at] += mark.damage
    for event in after_strikes(state).events:
        if isinstance(event, Exploded):
            harm.update(dict.fromkeys(event.at.neighbours(), BLAST))
    if FIREPROOF not in unit.parts:
        harm.update({at: LAVA_DAMAGE for at, feature in state.board.features if feature is Feature.LAVA})
    return harm


def _before_a_fight(state: State) -> State:
    return state if state.step in BEFORE_THE_FIGHT else state.next_round()


def _ends(state: State, unit: Unit) -> Iterable[Hex]:
    moving = state.step is Step.MOVE and unit.letter == state.order[-1]
    if not (moving or unit in still_to_move(state)):
        return ()
    return state.free_steps(unit.at) if unit.on_foot else (route.end.at for route in routes(state, unit))


def harm_by_hex(state: State, letter: str) -> dict[Hex, float]:
    """The damage that a unit can expect in the next fight, on each hex that it could go to."""
    certain, state = certain_harm(state, state.unit(letter)), _before_a_fight(state)
    unit = state.unit(letter)
    return {
        at: certain[at] + harm_of(exposure.threat for exposure in exposures(state, unit, at))
        for at in hexes_to_compare(state.board, unit.at, _ends(state, unit))
    }


def danger(state: State, side: int, hexes: Iterable[Hex] | None = None) -> dict[Hex, float]:
    """The hexes that a side's enemies could hit next, each with the worst damage to expect there."""
    if hexes is None:
        hexes = dict.fromkeys(at for unit in state.active() for at in unit.at.within(_FARTHEST_THREAT))
    now, state = state, _before_a_fight(state)
    ours = sorted((unit for unit in state.active() if unit.side == side), key=lambda unit: unit.on_foot)
    if not ours:
        return {}
    certain = certain_harm(now, now.unit(ours[0].letter))
    return {
        at: certain[at] + (found[0].odds.expected if found else 0)
        for at in filter(state.board.has_footing, hexes)
        if (found := exposures(state, ours[0], at)) or certain[at]
    }
