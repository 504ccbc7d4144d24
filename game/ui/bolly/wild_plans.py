"""What would follow from a plan in wild Bolly, on the board and in short lines, the most important first."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve
from rich.cells import cell_len

from game.bad_input import either
from game.engine.rulebook import PASS, Event, Move
from game.hexes.coords import Hex
from game.rules.bolly.events import Moved
from game.rules.bolly.movement import TURNS, Route
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.steps.fighting import odds_of
from game.rules.bolly.wild import events as wild
from game.rules.bolly.wild.marks import arriving
from game.rules.bolly.wild.preview import Preview, after_route
from game.ui.battle.plan_words import detail, or_more, risk_notes
from game.ui.battle.view import Note
from game.ui.bolly.aiming import could_be_hit, no_attack_notes
from game.ui.bolly.critter_words import is_occupied
from game.ui.bolly.forecast import (
    Forecast,
    Outcome,
    after_turn,
    all_attacks,
    best_forecast,
    forecast,
    friends_attacks,
    saved_by_later_friends,
    shield_stops,
    with_friends_lined_up,
    without_attack,
)
from game.ui.bolly.position import strike_marks
from game.ui.bolly.wild_notes import PlanTeller
from game.ui.draw.colours import BAD, DIM, GOOD, YELLOW
from game.ui.draw.scene import Brackets, Scene, Shove, StrikeMark
from game.ui.skin import Skin

_LINE_WIDE = 22


class PlanPreview(NamedTuple):
    # Where the unit would end up, after any slide.
    stride: Stride
    notes: tuple[Note, ...]
    shoves: tuple[Shove, ...]
    foreseen: tuple[StrikeMark, ...]
    # Of the attack that is shown: what it is at, and the free turn that it needs.
    target: Hex | None = None
    turn: Move | None = None

    def added_to(self, scene: Scene) -> Scene:
        brackets = (Brackets(self.target, BAD),) if self.target else scene.brackets
        return evolve(scene, shoves=self.shoves, strikes=scene.strikes + self.foreseen, brackets=brackets)


def _shoves(state: State, events: Iterable[Event], known: tuple[Event, ...] = ()) -> Iterator[Shove]:
    """An arrow for each push and slide, but for those that are `known` to come anyway."""
    places = {unit.letter: unit.at for unit in state.units}
    for event in events:
        if event not in known:
            if isinstance(event, wild.Pushed | wild.Slid | wild.Swapped):
                yield Shove(places[event.unit], event.to)
            elif isinstance(event, wild.FellIn):
                yield Shove(places[event.unit], event.at)
            elif isinstance(event, wild.Bumped):
                yield Shove(places[event.unit], event.into, bumps=True)
        if isinstance(event, Moved):
            places[event.unit] = event.to


def _foreseen(now: State, then: State) -> tuple[StrikeMark, ...]:
    """Where marks would fall instead. One that would hit nothing has no damage."""
    marked = {(mark.at, mark.by) for mark in strike_marks(now)}
    return tuple(
        mark._replace(foreseen=True, damage=mark.damage * is_occupied(then, mark.at))
        for mark in strike_marks(then)
        if (mark.at, mark.by) not in marked
    )


def _as_sentences(notes: Iterable[Note]) -> list[Note]:
    return [note._replace(text=note.text[0].upper() + note.text[1:]) for note in dict.fromkeys(notes)]


def _needs(shot: Forecast) -> str:
    return f"needs {or_more(shot.odds.needs)}"


def _set_in(notes: Iterable[Note]) -> list[Note]:
    return [note._replace(text=f" {note.text}") for note in notes]


def _why_no_attack(teller: PlanTeller, may_turn: bool) -> list[Note]:
    skin, state, unit = teller.skin, teller.state, teller.unit
    turns = (PASS, *TURNS) if may_turn else (PASS,)
    found = [shot for turn in turns for shot in all_attacks(state, after_turn(unit, turn))]
    for attack, target, _ in found:
        if shield_stops(state, unit, attack, target):
            return [Note(skin.say("Its shield faces you"), YELLOW), detail("go round, or bump it")]
    if found:
        return [Note(skin.say("No attack helps here"), DIM)]
    return no_attack_notes(skin, state, unit, unit.stride)


@lru_cache(maxsize=64)
def preview_move(skin: Skin, state: State, letter: str, route: Route, turn: Move | None) -> PlanPreview:
    """The end of a move, and the best attack from there. With no `turn`, the free turn is still in hand."""
    moving, unaided = state.step in (Step.PICK, Step.MOVE), state
    state, seen_to = with_friends_lined_up(state, letter)
    moved = after_route(state, letter, route) if moving else Preview(state, ())
    unit = after_turn(moved.state.unit(letter), turn or PASS)
    there = moved.state.with_unit(unit)
    idle, shot = without_attack(there, letter), best_forecast(there, letter, turn is None)
    teller = PlanTeller(skin, there, unit)
    arrived = Outcome(Preview(idle.fought.state, moved.events + idle.fought.events), idle.ended)
    mover, stayed = PlanTeller(skin, state, unit), without_attack(state, letter)
    by_moving = [
        *mover.changes(stayed, arrived, but=letter),
        *mover.motions(moved.events),
        *(Note(f"blocks {teller.name(one.letter)}", GOOD) for one in arriving(there) if one.at == unit.at),
    ]
    shoved = mover.motions(event for event in idle.events if getattr(event, "unit", "") == letter)
    harm = teller.harm(arrived)
    if not harm and state.declared:
        # A team-mate's attack may miss, or never be made.
        harm = teller.harm(without_attack(evolve(there, declared=unaided.declared), letter))
    harm += _set_in(shoved) if harm else _as_sentences(shoved)
    notes = [*harm, *_as_sentences(by_moving), *risk_notes(skin, route.risks, "MP")]
    rivals = any(not enemy.critter for enemy in there.enemies_of(unit))
    if shot:
        brings = _set_in(teller.attack(idle, shot))
        card, target = skin.cards[shot.attack.name].name, shot.target.letter
        heading = f"{card} at {teller.name(target)}"
        if cell_len(heading) > _LINE_WIDE:
            heading = f"{card} at {teller.short(target)}"
        notes += [
            Note(heading, GOOD),
            *[detail(_needs(shot))] * (shot.odds.needs > 1),
            *brings,
            *teller.spinners(shot),
        ]
        # Against critters alone the turn is made for you.
        notes += [detail("with your free turn")] * (shot.turn != PASS and rivals)
    else:
        notes += _why_no_attack(teller, turn is None)
    notes += could_be_hit(skin, there, unit, unit.at) if rivals else []
    notes += teller.doomed(
        [at for at in idle.wrecked if at not in seen_to and (not shot or at in shot.most.wrecked)]
    )
    last = shot.least if shot else idle
    if not (harm or rivals or last.hurt(letter)):
        notes.append(Note("You are safe here", GOOD, spare=True))
    start = state.with_unit(evolve(state.unit(letter), stride=route.end))
    known = tuple(event for event in stayed.events if getattr(event, "unit", "") != letter)
    return PlanPreview(
        unit.stride,
        tuple(notes),
        tuple(_shoves(start, moved.events + last.events, known)),
        tuple(mark for mark in _foreseen(state, last.fought.state) if mark.damage),
        shot.target.at if shot else None,
        shot.turn if shot else None,
    )


def _attack_notes(skin: Skin, state: State, unit: Unit, shot: Forecast | None) -> list[Note]:
    teller, idle = PlanTeller(skin, state, unit), without_attack(state, unit.letter)
    if not shot:
        return teller.harm(idle)
    brings = teller.attack(idle, shot)
    unsure = shot.odds.needs > 1
    notes = [Note(f"{_needs(shot).capitalize()}:"), *_set_in(brings)] if unsure else _as_sentences(brings)
    return [*notes, *teller.spinners(shot), *teller.harm(shot.least)]


def _reliance(skin: Skin, state: State, unit: Unit, shot: Forecast | None, told: list[Note]) -> list[Note]:
    """The friends whose attacks may miss, if what is `told` would be different without them."""
    unsure = [one for one in friends_attacks(state, unit) if (odds := odds_of(state, one)) and odds.needs > 1]
    if not unsure:
        return []
    alone = evolve(state, declared=tuple(one for one in state.declared if one not in unsure))
    if told == _attack_notes(skin, alone, unit, shot and forecast(alone, unit, *shot[:3])):
        return []
    names = either((skin.unit_name(state.setup, one.unit) for one in unsure), "and")
    return [Note(skin.say("(with a hit by {names})", names=names), DIM)]


def preview_attack(skin: Skin, state: State, unit: Unit, shot: Forecast | None) -> PlanPreview:
    """The lit attack, or none."""
    idle, notes = without_attack(state, unit.letter), _attack_notes(skin, state, unit, shot)
    outcome = shot.least if shot else idle
    seen_to = saved_by_later_friends(state, unit)
    doomed = [at for at in (shot.most if shot else idle).wrecked if at in idle.wrecked and at not in seen_to]
    notes += [*_reliance(skin, state, unit, shot, notes), *PlanTeller(skin, state, unit).doomed(doomed)]
    known = tuple(event for event in idle.ended.events if getattr(event, "unit", "") != unit.letter)
    shoves = tuple(_shoves(state, outcome.events, known))
    return PlanPreview(unit.stride, tuple(notes), shoves, _foreseen(state, outcome.fought.state))
