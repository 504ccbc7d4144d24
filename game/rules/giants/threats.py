"""Where the enemy could attack on its next turn, by asking "what if I stood there?"."""

from collections.abc import Iterator

from game.hexes.coords import Hex
from game.rules.giants import actions, movement, odds
from game.rules.giants.action_table import ATTACKS, reach_of
from game.rules.giants.state import Job, State, Turn, Unit


def _threats(state: State, enemy: Unit, victim: Unit) -> Iterator[tuple[Hex, float]]:
    parts, speed = state.parts_of(enemy), state.speed_of(enemy)
    # A combined robot can spare a part to dash, and still attack.
    places = movement.reach(state, enemy, speed * (2 if enemy.combined else 1))
    for action in ATTACKS:
        for lead in (part for part in parts if not actions.why_unable(state, part, action)):
            job = Job(action, lead.letter, tuple(part.letter for part in parts if part != lead))
            loss, hit = odds.best_defended(state, job, victim).expected, set[Hex]()
            for start in places:
                there = lead._replace(at=start)
                hit |= {
                    at
                    for at in start.within(reach_of(lead, action))
                    if at not in hit
                    and at != start
                    and state.board.has_footing(at)
                    and not actions.why_out_of_reach(state, there, action, victim._replace(at=at))
                }
            yield from ((at, loss) for at in hit)


def danger(state: State, side: int) -> dict[Hex, float]:
    """The worst attack on each hex, as a share of the full SP of the side's acting unit, or its first."""
    ours = [
        unit for unit in (state.whose_turn(), *state.fighters()) if unit and unit.active and unit.side == side
    ]
    state = state.with_unit(acting=None, turn=Turn(), jobs=())
    found: dict[Hex, float] = {}
    for victim in ours[:1]:
        for enemy in state.enemies_of(victim):
            for at, loss in _threats(state, enemy, victim):
                found[at] = max(found.get(at, 0), loss / victim.full_sp)
    return found
