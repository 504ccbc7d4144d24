"""Giants' events as short animations."""

from collections.abc import Callable, Iterator
from types import MappingProxyType

from attrs import evolve

from game.engine.match import Turn
from game.engine.rulebook import Event
from game.hexes.coords import Hex
from game.rules.giants import events
from game.rules.giants.moves import Purpose
from game.rules.giants.pools import pool_now
from game.rules.giants.robot import Kind
from game.rules.giants.rulebook import RULEBOOK
from game.rules.giants.state import Action, Blow, State, Status
from game.ui.battle.animator import Animator, Rolled
from game.ui.battle.motion import FRAME, GLANCE, READ, Frames, blown_up, slide, with_scene
from game.ui.battle.shots import Shot, wide_of
from game.ui.battle.view import Beat, Die, View
from game.ui.draw.scene import Burst
from game.ui.giants.assembly import Assembly, parts_in
from game.ui.giants.dice import counted, key_to, thrown
from game.ui.giants.position import view_of, whole_name
from game.ui.giants.words import ROLLS, sentence
from game.ui.skin import Skin

_FLIGHT = 4
# Seconds for the parts to fly together, and for the giant to stand: two in all, like any close-up.
_JOINING, _STANDING = 1.3, 0.7
_STYLES = {
    Action.PUNCH: "punch", Action.SHOOT: "cannon", Action.ROCKET_PUNCH: "rocket-fists",
    Action.PLASMA_CANNON: "beam", Action.SHOCKWAVE: "shockwave",
}  # fmt: skip
_OUTCOMES = events.Dodged | events.Unharmed | events.Dented | events.Hurt
_RESULTS: dict[type[Event], str] = {events.Dodged: "MISS", events.Unharmed: "CLANG", events.Dented: "DENT"}
# A word that pops up over the unit that an event is about.
_POPS: dict[type[Event], str] = {
    events.Floundered: "SPLASH", events.StuckFast: "STUCK", events.Recharged: "+EP", events.Repaired: "+SP",
    events.Split: "SPLIT", events.Refused: "NO", events.DroppedOut: "OUT I GO",
}  # fmt: skip


def _without_blows(state: State, later: list[Event]) -> State:
    """A boss's blow asks nothing, so it comes among the events of the answer before. This takes it back."""
    for event in reversed(later):
        if isinstance(event, events.Struck):
            unit = state.unit(event.unit)
            state = state.with_unit(unit._replace(sp=event.left + event.amount, status=Status.ACTIVE))
        elif isinstance(event, events.BlowFell):
            state = state.with_unit(state.unit(event.unit)._replace(blow=event.blow, marks=event.hexes))
        elif isinstance(event, events.WoundUp):
            state = state.with_unit(state.unit(event.unit)._replace(blow=None, marks=()))
    return state


class GiantsAnimator(Animator[State]):
    _ATTACK_ROLLS = MappingProxyType({
        Purpose.CHASE: "flying", Purpose.ATTACK: "flying", Purpose.DODGE: "landed", Purpose.BRACE: "landed",
        Purpose.SUPPORT: "",
    })  # fmt: skip

    def __init__(self, skin: Skin) -> None:
        super().__init__(skin, RULEBOOK, sentence)
        self._events: list[Event] = []

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        self._events = list(turn.events)
        return super().beats(turn)

    def _view(self, state: State, before: State, event: Event) -> View:
        skin = self._skin
        if not isinstance(event, events.UnitEvent):
            return evolve(view_of(skin, before), prompt="Who goes first? The dice decide.")
        first = event.unit if isinstance(event, events.TurnBegan) else before.acting or event.unit
        other = getattr(event, "target", before.defender or event.unit)
        side = skin.side_name(state.setup, state.unit(first).side)
        prompt = skin.say("{side}'s turn. Watch {name}.", side=side, name=whole_name(skin, before, first))
        if before.defender and before.targets and not isinstance(event, events.TurnBegan):
            name, target = (whole_name(skin, before, letter) for letter in (first, before.targets[0]))
            prompt = skin.say("{name} attacks {target}!", name=name, target=target)
        view = view_of(skin, state, *dict.fromkeys((first, other)))
        return evolve(view, round=before.round, prompt=prompt)

    def _with_dice(self, rolled: Rolled[State]) -> View:
        state, roll, faces, event = rolled
        skin, view = self._skin, self._view(state, state, event)
        caption = skin.say(ROLLS[roll.purpose][0])
        if pool := pool_now(state):
            support = roll.purpose == Purpose.SUPPORT
            dice = thrown(skin, state, pool, caption + f": {counted(pool)}" * (not support), faces, support)
            return evolve(view, notes=key_to(skin, state, pool), pools=(dice,))
        die = Die(caption, faces[0], good=faces[0] >= roll.needs if roll.needs else None)
        return with_scene(evolve(view, dice=(die,)), bursts=self._pop(state, event))

    def _shot(self, turn: Turn[State], after: State) -> Shot | None:
        state, outcomes = turn.before, [event for event in turn.events if isinstance(event, _OUTCOMES)]
        if not outcomes or not state.acting:
            return None
        start, target = state.unit(state.acting).at, state.unit(state.targets[0]).at
        weapon, last = _STYLES[state.jobs[0].action], outcomes[-1]
        word = f"-{last.amount}" if isinstance(last, events.Hurt) else self._skin.say(_RESULTS[type(last)])
        if isinstance(last, events.Dodged):
            wide = wide_of(state.board, {unit.at for unit in state.units}, start, target)
            return Shot(weapon, start, target, wide, word)
        return Shot(weapon, start, target, target, word)

    def _combined(self, before: State, after: Callable[[], State], event: events.Combined) -> Frames:
        skin, start, end = self._skin, self._view(before, before, event), self._view(after(), before, event)
        at, shout = event.came_from[0], skin.say("COMBINE!")
        yield with_scene(start, bursts=(Burst(at, word=shout),)), READ
        yield from slide(start, event.came_from[1:], at)
        parts = parts_in(skin, before, [before.unit(part) for part in event.parts])
        for step in range(_FLIGHT * len(parts)):
            picture = Assembly(skin, parts, step / _FLIGHT, shout, step)
            yield evolve(start, close_up=picture), _JOINING / (_FLIGHT * len(parts))
        name = skin.say("Mega {name}", name=parts[0].name).upper()
        for step in range(5):
            yield evolve(end, close_up=Assembly(skin, parts, len(parts), f"{name}!", step)), _STANDING / 5
        yield end, GLANCE

    def _blow(self, start: View, end: View, before: State, event: events.BlowFell) -> Frames:
        """It spreads out from the boss."""
        boss, word = before.unit(event.unit).at, "STOMP!" if event.blow is Blow.QUAKE else "ZAP!"
        yield with_scene(start, bursts=(Burst(boss, word=self._skin.say(word)),)), 2 * GLANCE
        for far in sorted({boss.distance(at) for at in event.hexes}):
            ring = (Burst(at, "blast") for at in event.hexes if boss.distance(at) == far)
            yield with_scene(start, bursts=tuple(ring)), 2 * FRAME
        yield end, GLANCE

    def _pop(self, state: State, event: Event) -> tuple[Burst, ...]:
        if not isinstance(event, events.UnitEvent):
            return ()
        at = state.unit(event.unit).at
        if isinstance(event, events.Struck):
            return (Burst(at, word=f"-{event.amount}"),)
        if isinstance(event, events.WoundUp):
            return (Burst(at, word=self._skin.say(f"{event.blow}!".upper())),)
        if isinstance(event, events.PodTried):
            return (Burst(state.unit(event.pod).at, word="YES!" if event.worked else "NOT YET"),)
        return (Burst(at, word=self._skin.say(_POPS[type(event)])),) if type(event) in _POPS else ()

    def _happened(self, before: State, after: Callable[[], State], event: Event) -> Frames:
        later = self._events[next(n for n, each in enumerate(self._events) if each is event) + 1 :]
        return self._frames(before, lambda: _without_blows(after(), later), event)

    def _frames(self, before: State, after: Callable[[], State], event: Event) -> Frames:
        if isinstance(event, _OUTCOMES | events.Attacked | events.Defended | events.Caught):
            return
        start, end = self._view(before, before, event), self._view(after(), before, event)
        match event:
            case events.BlowFell():
                marked = after().with_unit(after().unit(event.unit)._replace(marks=event.hexes))
                yield from self._blow(self._view(marked, before, event), end, before, event)
            case events.Walked() | events.Leapt() | events.Jumped() | events.Sprinted():
                yield from slide(start, [before.unit(event.unit).at], event.to)
                yield end, FRAME
            case events.Combined():
                yield from self._combined(before, after, event)
            case events.Out():
                yield from blown_up(start, end, before.unit(event.unit).at)
            case _:
                pop = self._pop(after(), event)
                yield with_scene(end, bursts=pop), 2 * GLANCE if pop else 2 * FRAME

    def _craters(self, state: State, event: Event) -> tuple[Hex, ...]:
        if isinstance(event, events.Out) and state.unit(event.unit).kind is not Kind.PERSON:
            return (state.unit(event.unit).at,)
        return ()
