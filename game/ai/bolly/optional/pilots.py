"""on-foot: when `normal` climbs out, and what its pilots do until they are in a mecha again."""

from math import fsum

from attrs import evolve

from game.ai.bolly.aims.stakes import is_named, scores_on_flag
from game.ai.bolly.attack_worth import full_worth, harm_from
from game.ai.bolly.effects import blast_chance
from game.ai.bolly.evaluator import Evaluator, Terms, haste
from game.ai.bolly.optional.on_foot import Footpath, boardings, breaking_in, steps_on_offer, to_board, to_grab
from game.ai.bolly.optional.one_pilot import falls_with, pilot_stake
from game.ai.bolly.optional.raid import grab_worth, quarry_of
from game.ai.bolly.weighing import NO_TERMS
from game.ai.bolly.weights import Weights
from game.engine.rulebook import PASS, Choice, Move
from game.hexes.coords import Hex
from game.hexes.paths import NO_WAY
from game.rules.bolly.effects.mine import shortest_fuse
from game.rules.bolly.optional.on_foot import CLIMB_OUT, OnFoot, can_board
from game.rules.bolly.state import State, Unit

# How much more a pilot hurries to a mecha when the battle has a last round.
AGAINST_THE_CLOCK = 4


def _taken_first(state: State, pilot: Unit, mecha: Unit) -> bool:
    """Whether an enemy pilot is nearer to it."""
    rivals = (e for e in state.enemies_of(pilot) if e.on_foot and not e.riding and can_board(e, mecha))
    return any(rival.at.distance(mecha.at) < pilot.at.distance(mecha.at) for rival in rivals)


def _shelters(state: State, pilot: Unit, weights: Weights) -> dict[str, float]:
    """The mecha that it can walk to and board, by letter, each worth less for the walk."""
    found = {}
    for mecha in to_board(state, pilot):
        steps = 0 if pilot.riding == mecha.letter else Footpath(state, pilot, [mecha]).steps(pilot.at)
        doomed = 0 < shortest_fuse(state, mecha) <= 2
        if steps != NO_WAY and not doomed and not _taken_first(state, pilot, mecha):
            found[mecha.letter] = full_worth(mecha, weights) / (1 + weights.far * steps)
    return found


def _on_foot_at(state: State, pilot: Unit, places: dict[Move, Hex], weights: Weights) -> dict[Move, Terms]:
    """It heads for the best mecha to board, and failing that for one to grab."""
    shelters = _shelters(state, pilot, weights)
    goals = [state.unit(max(shelters, key=shelters.__getitem__))] if shelters else to_grab(state, pilot)
    pilot = evolve(pilot, riding=None)
    state = state.with_unit(pilot)
    path, evaluator = Footpath(state, pilot, goals), Evaluator(state, pilot, weights)
    pull = weights.boarding if shelters else weights.approach * haste(state)
    if shelters and state.setup.timed:
        pull *= AGAINST_THE_CLOCK
    walk = path.measure_for(places.values())
    # Next round always looks bad to a pilot, and hanging back only gives the enemy more shots.
    found = {
        move: evaluator.stance(pilot.stride._replace(at=at))._replace(outlook=0.0, boarding=-pull * walk(at))
        for move, at in places.items()
    }
    if quarry := quarry_of(state, pilot):
        for move, at in places.items():
            grab = grab_worth(state, pilot, at, quarry, weights)
            found[move] = found[move]._replace(attack=max(grab, found[move].attack))
    return found


def pilot_moves(state: State, pilot: Unit, choice: Choice, weights: Weights) -> dict[Move, Terms]:
    shelters = _shelters(state, pilot, weights)
    places = steps_on_offer(pilot, choice)
    for move in boardings(choice.options):
        if move.target in shelters and shelters[move.target] == max(shelters.values()):
            # A raider goes back in only if it has no good grab.
            grabs = _on_foot_at(state, pilot, places, weights) if quarry_of(state, pilot) and places else {}
            return {move: NO_TERMS._replace(boarding=shelters[move.target]), **grabs}
    if pilot.riding and (
        not places or (breaking_in(state, pilot) and not blast_chance(state, state.unit(pilot.riding)))
    ):
        return {PASS: NO_TERMS}
    return _on_foot_at(state, pilot, places, weights)


def _escape(before: State, after: State, mecha: Unit, pilot: Unit, weights: Weights) -> float:
    """What climbing out saves from a mine, or gains by a better mecha close by, less what it gives up."""
    lost, own = blast_chance(before, mecha), full_worth(mecha, weights)
    shelters = _shelters(after, pilot, weights)
    shelters.pop(mecha.letter, None)
    # Changing mecha can wait, so it is never done over and over in a quiet battle.
    choosy = lost or before.quiet < weights.patience
    better = max(shelters.values(), default=0.0) / (1 + weights.far) if choosy else 0.0
    if not after.unit(mecha.letter).active:
        bare = harm_from(after, pilot, pilot.hp, weights) if lost else 0.0
        return max(bare, better) - (1 - lost) * own - weights.climb
    if lost:
        saved = fsum(full_worth(unit, weights) for unit in (pilot, *falls_with(before, mecha)))
        return lost * saved - weights.climb
    return (better - own) * (pilot_stake(before, mecha, weights) - 1) - weights.climb


def ways_out(
    state: State, mecha: Unit, choice: Choice, staying: Terms, weights: Weights
) -> dict[Move, Terms]:
    """The climbs that could pay. `staying` is the best move with the pilot aboard."""
    found: dict[Move, Terms] = {}
    if is_named(state, mecha) or (scores_on_flag(state, mecha) and not blast_chance(state, mecha)):
        return found
    quarry = quarry_of(state, mecha)
    for move in (move for move in choice.options if move.word == CLIMB_OUT):
        after = OnFoot().make_move(state, mecha, move, [])
        pilot, left = after.unit(after.order[-1]), after.unit(mecha.letter)
        escape = _escape(state, after, mecha, pilot, weights)
        grab = grab_worth(after, pilot, pilot.at, quarry, weights) if quarry else 0.0
        if escape > 0 or grab:
            parts = [
                Evaluator(after, unit, weights).stance(unit.stride) for unit in (pilot, left) if unit.active
            ]
            found[move] = staying._replace(
                attack=0.0 if grab else fsum(part.attack for part in parts),
                danger=fsum(part.danger for part in parts),
                escape=max(0.0, escape) + grab,
            )
    return found
