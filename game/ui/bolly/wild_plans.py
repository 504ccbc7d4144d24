"""What would follow from a plan in wild Bolly, on the board and in short lines, the most important first."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve
from rich.cells import cell_len

from game.engine.rulebook import PASS, Event, Move
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.cards import Instant
from game.rules.bolly.effects.spin import Spun
from game.rules.bolly.events import Moved
from game.rules.bolly.movement import TURNS, Route
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.steps.fighting import odds_of
from game.rules.bolly.wild import events as wild
from game.rules.bolly.wild.harm import is_barrel
from game.rules.bolly.wild.marks import arriving
from game.rules.bolly.wild.parts import BUBBLE
from game.rules.bolly.wild.preview import Preview, after_route
from game.ui.battle.plan_words import detail, or_more, risk_notes
from game.ui.battle.view import Note
from game.ui.bolly.aiming import could_be_hit, no_attack_notes
from game.ui.bolly.critter_words import listed, thing_at
from game.ui.bolly.forecast import (
    Forecast,
    Outcome,
    after_turn,
    all_attacks,
    best_forecast,
    friends_attacks,
    must_be_beaten,
    saved_by_later_friends,
    shield_stops,
    with_friends_lined_up,
    without_attack,
)
from game.ui.bolly.position import strike_marks
from game.ui.bolly.words import span, stake
from game.ui.draw.colours import BAD, CYAN, DIM, GOOD, YELLOW
from game.ui.draw.scene import Brackets, Scene, Shove, StrikeMark
from game.ui.skin import Skin

_LINE_WIDE = 22
# So many lines fit on a small screen. Good news alone is not worth a mark that says there is more.
_NOTES_SEEN = 6


class PlanPreview(NamedTuple):
    # Where the unit would end up, after any slide.
    stride: Stride
    notes: tuple[Note, ...]
    shoves: tuple[Shove, ...]
    foreseen: tuple[StrikeMark, ...]
    target: Hex | None = None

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
    marked = {(mark.at, mark.by) for mark in strike_marks(now)}
    return tuple(
        mark._replace(foreseen=True) for mark in strike_marks(then) if (mark.at, mark.by) not in marked
    )


class _Teller:
    """Words for one unit's plan. A phrase has no subject, as in `saves house F4`."""

    def __init__(self, skin: Skin, state: State, unit: Unit) -> None:
        self.skin, self.state, self.unit = skin, state, unit

    def name(self, letter: str) -> str:
        return "you" if letter == self.unit.letter else self.skin.unit_name(self.state.setup, letter)

    def short(self, letter: str) -> str:
        """A critter goes by its letter, so that a phrase fits on one line. But `I` would be misread."""
        return letter if self.state.unit(letter).critter and letter != "I" else self.name(letter)

    def feature(self, feature: Feature) -> str:
        return self.skin.cards[feature].name.lower()

    def house(self, at: Hex) -> str:
        return f"{self.feature(Feature.HOUSE)} {at}"

    def is_foe(self, letter: str) -> bool:
        return self.state.setup.enemies(self.unit.side, self.state.unit(letter).side)

    def _bumped(self, at: Hex) -> str:
        board = self.state.board
        if at not in board:
            return "the edge"
        if unit := self.state.unit_at(at):
            return self.short(unit.letter)
        ground = "a cliff" if board.has_footing(at) else self.skin.say("a wall")
        return thing_at(self.skin, self.state, at) or ground

    def motions(self, events: Iterable[Event], known: tuple[Event, ...] = ()) -> Iterator[Note]:
        say = self.skin.say
        news = [event for event in events if event not in known]
        last_push = {event.unit: event for event in news if isinstance(event, wild.Pushed)}
        for event in news:
            match event:
                case wild.Pushed() if (
                    event is last_push[event.unit] and event.to != self.state.unit(event.unit).at
                ):
                    yield Note(f"pushes {self.short(event.unit)} to {event.to}", CYAN)
                case wild.Slid():
                    yield Note(f"slides {self.short(event.unit)} to {event.to}", CYAN)
                case wild.Bumped():
                    yield Note(f"bumps {self.short(event.unit)} into {self._bumped(event.into)}", CYAN)
                case wild.FellIn() | wild.Harmed(cause=wild.Cause.GORGE):
                    falls = isinstance(event, wild.FellIn)
                    words = "drops {name} in the gorge" if falls else "leaves {name} hanging over the gorge"
                    yield Note(say(words, name=self.short(event.unit)), CYAN)
                case Spun():
                    yield Note(f"spins {self.short(event.unit)} round", CYAN)
                case wild.Swapped() if event.unit == self.unit.letter:
                    yield Note(f"puts you on {event.to}", CYAN)
                case wild.Tamed():
                    yield Note(f"tames {self.short(event.unit)}", GOOD)
                case wild.Exploded():
                    yield Note(say("makes a blast at {at}", at=event.at), YELLOW)
                case wild.FeatureLeft():
                    yield Note(f"leaves {self.feature(event.feature)} on {event.at}", YELLOW)
                case wild.Mended() if event.unit == self.unit.letter:
                    yield Note(say("gives you {n} HP", n=event.amount), GOOD)

    def changes(self, before: Outcome, after: Outcome, but: str = "") -> Iterator[Note]:
        """What is lost, then what is won. The harm to the unit lettered `but` is told elsewhere."""
        say, out = self.skin.say, [letter for letter in after.lost if letter not in before.lost]
        more = {
            unit.letter: after.hurt(unit.letter) - before.hurt(unit.letter)
            for unit in self.state.active()
            if unit.letter not in (but, *after.lost)
        }
        ours = {letter: points for letter, points in more.items() if not self.is_foe(letter)}
        for letter in out:
            if not (self.is_foe(letter) or letter == but):
                yield Note(say("knocks {name} out!", name=self.short(letter)), BAD)
        yield from (Note(f"loses {self.house(at)}!", BAD) for at in after.wrecked if at not in before.wrecked)
        for letter, points in ours.items():
            if points > 0:
                yield Note(say("costs {name} {n} HP", name=self.short(letter), n=points), BAD)
        knocked = [
            (letter, Note(say("knocks {name} out", name=self.short(letter)), GOOD))
            for letter in filter(self.is_foe, out)
            if wild.FellIn not in {type(e) for e in after.events if getattr(e, "unit", "") == letter}
        ]
        yield from (note for letter, note in knocked if must_be_beaten(self.state, self.state.unit(letter)))
        yield from (Note(f"saves {self.house(at)}", GOOD) for at in before.wrecked if at not in after.wrecked)
        for letter, points in ours.items():
            if letter in before.lost:
                yield Note(say("saves {name}!", name=self.short(letter)), GOOD)
            elif points < 0:
                yield Note(say("saves {name} {n} HP", name=self.short(letter), n=-points), GOOD)
        yield from (
            note for letter, note in knocked if not must_be_beaten(self.state, self.state.unit(letter))
        )

    def turned_marks(self, before: Outcome, after: Outcome) -> Iterator[Note]:
        for event in after.ended.events:
            if isinstance(event, wild.Harmed) and event not in before.events and self.is_foe(event.unit):
                if event.cause is wild.Cause.MARK and event.by:
                    names = {"by": self.short(event.by), "name": self.short(event.unit)}
                    yield Note(self.skin.say("makes {by} hit {name}", **names), GOOD)
                elif event.cause in (wild.Cause.TRICK, wild.Cause.LAVA):
                    words = self.skin.say("costs {name} {n} HP", name=self.short(event.unit), n=event.amount)
                    yield Note(words, GOOD)

    def attack(self, idle: Outcome, shot: Forecast) -> list[Note]:
        """What a hit would bring."""

        def is_news(event: Event) -> bool:
            return not (isinstance(event, wild.Exploded) and event.at == shot.target.at)

        sure = list(self.changes(idle, shot.least))
        lucky = (note for note in self.changes(idle, shot.most) if note not in sure)
        notes = [
            *sure,
            *(Note(f"maybe {note.text}", YELLOW) for note in lucky),
            *self.turned_marks(idle, shot.least),
            *self.motions(filter(is_news, shot.least.events), idle.events),
        ]
        letter = shot.target.letter
        bumped = any(isinstance(e, wild.Bumped) and e.unit == letter for e in shot.least.fought.events)
        points = shot.least.hurt(letter) - idle.hurt(letter)
        if bumped and points > 0:
            # A bump is how a shield is beaten, so what it is worth is told.
            spread = 0 if shield_stops(self.state, self.unit, shot.attack, shot.target) else _spread(shot)
            words = self.skin.say(
                "costs {name} {n} HP", name=self.short(letter), n=span(points, points + spread)
            )
            notes += [Note(words, GOOD)] * (letter not in shot.least.lost)
        elif shield_stops(self.state, self.unit, shot.attack, shot.target):
            notes.insert(0, Note(self.skin.say("shield: no damage"), YELLOW))
        elif wild.PartActed(letter, BUBBLE) in shot.least.events and not points:
            notes.insert(0, Note(f"only pops the {self.skin.cards[BUBBLE].name.lower()}", YELLOW))
        elif all(note.ink == CYAN for note in notes) and (any(shot.odds.damage) or not notes):
            notes.insert(0, Note(self.skin.say(_stake(shot))))
        return list(dict.fromkeys(notes))

    def harm(self, outcome: Outcome) -> list[Note]:
        """What will strike the unit where it stands."""
        letter, say = self.unit.letter, self.skin.say
        harms = [e for e in outcome.events if isinstance(e, wild.Harmed) and e.unit == letter]
        if not (points := outcome.hurt(letter)):
            popped = wild.PartActed(letter, BUBBLE) in outcome.events
            return [Note(f"{self.skin.cards[BUBBLE].name} would pop here", YELLOW)] * popped
        lava = self.skin.cards[Feature.LAVA].name
        causes = {wild.Cause.LAVA: lava, wild.Cause.BLAST: say("a blast")}
        names = [causes.get(e.cause) or (self.name(e.by) if e.by else "") for e in harms]
        who = listed([name for name in dict.fromkeys(names) if name and name != "you"])
        headline = "You'd be knocked out!" if letter in outcome.lost else "You'd lose {n} HP here"
        return [Note(say(headline, n=points), BAD), *([detail(f"to {who}")] if who else [])]

    def doomed(self, houses: list[Hex]) -> list[Note]:
        if not houses:
            return []
        return [Note(f"Not saved: {listed([self.house(houses[0]), *map(str, houses[1:])])}", YELLOW)]

    def spinners(self, shot: Forecast) -> list[Note]:
        """Punches land before shots are fired, and a spin spoils a shot."""
        state, unit = self.state, self.unit
        names = [
            self.name(enemy.letter)
            for enemy in state.enemies_of(unit)
            if any(
                a.effect is Instant.SPIN and at.letter == unit.letter
                for a, at, _ in open_attacks(state, enemy)
            )
        ]
        safe = shot.attack.physical or shot.attack.all_round or not names
        return (
            [] if safe else [Note(self.skin.say("{names} may spin you first", names=listed(names)), YELLOW)]
        )

    def reliance(self) -> list[Note]:
        """The friends whose attacks were counted as hits, but may miss."""
        unsure = [
            self.name(one.unit)
            for one in friends_attacks(self.state, self.unit)
            if (odds := odds_of(self.state, one)) and odds.needs > 1
        ]
        return [Note(self.skin.say("(with a hit by {names})", names=listed(unsure)), DIM)] if unsure else []


def _as_sentences(notes: Iterable[Note]) -> list[Note]:
    return [Note(note.text[0].upper() + note.text[1:], note.ink) for note in dict.fromkeys(notes)]


def _spread(shot: Forecast) -> int:
    return max(shot.odds.damage) - min(shot.odds.damage)


def _needs(shot: Forecast) -> str:
    return f"needs {or_more(shot.odds.needs)}"


def _stake(shot: Forecast) -> str:
    words = stake(shot.attack, shot.odds)
    return (
        "sets off a blast" if is_barrel(shot.target) else f"takes {words}" if any(shot.odds.damage) else words
    )


def _set_in(notes: Iterable[Note]) -> list[Note]:
    return [Note(f" {note.text}", note.ink) for note in notes]


def _why_no_attack(teller: _Teller, may_turn: bool) -> list[Note]:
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
    unit = moved.state.unit(letter)
    unit = unit.moved(facing=unit.facing.turned(TURNS.get(turn or PASS, 0)))
    there = moved.state.with_unit(unit)
    idle, shot = without_attack(there, letter), best_forecast(there, letter, turn is None)
    teller = _Teller(skin, there, unit)
    arrived = Outcome(Preview(idle.fought.state, moved.events + idle.fought.events), idle.ended)
    mover, stayed = _Teller(skin, state, unit), without_attack(state, letter)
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
    if len(notes) < _NOTES_SEEN and not (harm or rivals or last.hurt(letter)):
        notes.append(Note("You are safe here", GOOD))
    start = state.with_unit(evolve(state.unit(letter), stride=route.end))
    known = tuple(event for event in stayed.events if getattr(event, "unit", "") != letter)
    return PlanPreview(
        unit.stride,
        tuple(notes),
        tuple(_shoves(start, moved.events + last.events, known)),
        _foreseen(state, last.fought.state),
        shot.target.at if shot else None,
    )


def preview_attack(skin: Skin, state: State, unit: Unit, shot: Forecast | None) -> PlanPreview:
    """The lit attack, or none."""
    teller, idle = _Teller(skin, state, unit), without_attack(state, unit.letter)
    outcome, notes = shot.least if shot else idle, []
    if shot:
        brings = teller.attack(idle, shot)
        notes = _as_sentences(brings)
        if shot.odds.needs > 1:
            notes = [Note(f"{_needs(shot).capitalize()}:"), *_set_in(brings)]
        notes += teller.spinners(shot)
    seen_to = saved_by_later_friends(state, unit)
    doomed = [at for at in (shot.most if shot else idle).wrecked if at in idle.wrecked and at not in seen_to]
    notes += [*teller.harm(outcome), *teller.doomed(doomed), *teller.reliance()]
    known = tuple(event for event in idle.ended.events if getattr(event, "unit", "") != unit.letter)
    shoves = tuple(_shoves(state, outcome.events, known))
    return PlanPreview(unit.stride, tuple(notes), shoves, _foreseen(state, outcome.fought.state))
