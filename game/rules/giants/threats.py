"""What the enemy could do on its next turn, by asking "what if I stood there?"."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.threats import Threat, harm_of, hexes_to_compare, kept_for_state
from game.hexes.coords import Hex
from game.rules.giants import actions, movement, odds
from game.rules.giants.action_table import ATTACKS, reach_of
from game.rules.giants.blows import whole_loss_on
from game.rules.giants.state import Action, Job, State, Turn, Unit


class _Strike(NamedTuple):
    loss: float
    action: Action
    lead: Unit


class _Attacker(NamedTuple):
    """Where an enemy could get to, and its attacks on one victim, the hardest first."""

    enemy: Unit
    places: tuple[Hex, ...]
    strikes: list[_Strike]


def in_range(state: State, unit: Unit, action: Action) -> frozenset[Hex]:
    """The hexes that an action would reach, from where a robot or a part stands."""
    return frozenset(
        at
        for at in unit.at.within(reach_of(unit, action))
        if at in state.board and _reaches(state, unit, action, unit.at, at)
    )


def _reaches(state: State, lead: Unit, action: Action, start: Hex, at: Hex) -> bool:
    return 0 < start.distance(at) <= reach_of(lead, action) and not actions.why_out_of_reach(
        state, lead._replace(at=start), action, lead._replace(at=at)
    )


@kept_for_state
def _attackers(state: State, letter: str) -> list[_Attacker]:
    state, found = state.with_unit(acting=None, turn=Turn(), jobs=()), []
    victim = state.unit(letter)
    for enemy in state.enemies_of(victim):
        parts, strikes = state.parts_of(enemy), []
        # A combined robot can spare a part to dash, and still attack.
        places = movement.reach(state, enemy, state.speed_of(enemy) * (2 if enemy.combined else 1))
        if state.true_size and (enemy.combined or enemy.actions > 1):
            places |= movement.dash_reach(state, enemy)
        for action in ATTACKS:
            for lead in (part for part in parts if not actions.why_unable(state, part, action)):
                job = Job(action, lead.letter, tuple(part.letter for part in parts if part != lead))
                strikes.append(_Strike(odds.best_defended(state, job, victim).expected, action, lead))
        found.append(_Attacker(enemy, tuple(places), sorted(strikes, key=lambda strike: -strike.loss)))
    return found


def _hardest(state: State, strikes: list[_Strike], places: Iterable[Hex], at: Hex) -> float | None:
    nearest = sorted(places, key=at.distance)
    for loss, action, lead in strikes:
        most = reach_of(lead, action)
        for start in nearest:
            if start.distance(at) > most:
                break
            if _reaches(state, lead, action, start, at):
                return loss
    return None


def threats_on(state: State, unit: Unit, at: Hex) -> list[Threat]:
    """In SP, if the unit stood on a hex and defended as well as it could. The worst is first."""
    found = [
        Threat(enemy.letter, _hardest(state, strikes, (enemy.at,), at) or 0.0, worst)
        for enemy, places, strikes in _attackers(state, unit.letter)
        if (worst := _hardest(state, strikes, places, at)) is not None
    ]
    return sorted(found, key=lambda threat: -threat.worst)


def harm_by_hex(state: State, letter: str) -> dict[Hex, float]:
    """The SP that a unit, or a part's giant, can expect to lose on each hex that it could go to."""
    unit = state.unit(state.unit(letter).head)
    ends = movement.reach(state, unit) if unit.letter == state.acting else ()
    return {
        at: harm_of(threats_on(state, unit, at)) + whole_loss_on(state, unit, at)
        for at in hexes_to_compare(state.board, unit.at, ends)
    }


def danger(state: State, side: int) -> dict[Hex, float]:
    """The worst attack on each hex, as a share of the full SP of the side's acting unit, or its first."""
    ours = [
        unit for unit in (state.whose_turn(), *state.fighters()) if unit and unit.active and unit.side == side
    ]
    return {
        at: threat.worst / victim.full_sp
        for victim in ours[:1]
        for at in filter(state.board.has_footing, state.board.hexes())
        for threat in threats_on(state, victim, at)[:1]
    }
