"""Giants' events as short animations."""

from collections.abc import Callable

from attrs import evolve

from game.engine.rulebook import Event, Roll
from game.rules.giants import events
from game.rules.giants.moves import Purpose
from game.rules.giants.pools import pool_now
from game.rules.giants.rulebook import RULEBOOK
from game.rules.giants.state import State
from game.ui.battle.animator import Animator
from game.ui.battle.dice import tumble
from game.ui.battle.motion import GLANCE, READ, Frames, blown_up, shot, slide, with_scene
from game.ui.battle.pools import shaken
from game.ui.battle.view import Die, View
from game.ui.draw.scene import Burst
from game.ui.giants.assembly import Assembly, parts_in
from game.ui.giants.dice import counted, key_to, thrown
from game.ui.giants.position import view_of, whole_name
from game.ui.giants.words import ROLLS, sentence
from game.ui.skin import Skin

_FLIGHT = 4
# A word that pops up over the unit that an event is about.
_POPS: dict[type[Event], str] = {
    events.Floundered: "SPLASH", events.StuckFast: "STUCK", events.Dodged: "MISS", events.Unharmed: "CLANG",
    events.Dented: "DENT", events.Recharged: "+EP", events.Repaired: "+SP", events.Split: "SPLIT",
    events.Refused: "NO",
}  # fmt: skip


class GiantsAnimator(Animator[State]):
    def __init__(self, skin: Skin) -> None:
        super().__init__(skin, RULEBOOK, sentence)

    def _view(self, state: State, before: State, event: Event) -> View:
        skin = self._skin
        if not isinstance(event, events.UnitEvent):
            return evolve(view_of(skin, before), prompt="Who goes first? The dice decide.")
        first = event.unit if isinstance(event, events.TurnBegan) else before.acting or event.unit
        other = getattr(event, "target", before.defender or event.unit)
        side = skin.side_name(state.setup, state.unit(first).side)
        prompt = skin.say("{side}'s turn. Watch {name}.", side=side, name=whole_name(skin, before, first))
        view = view_of(skin, state, *dict.fromkeys((first, other)))
        return evolve(view, round=before.round, prompt=prompt)

    def _rolled(self, state: State, event: Event, roll: Roll, faces: tuple[int, ...]) -> Frames:
        skin, view = self._skin, self._view(state, state, event)
        caption = skin.say(ROLLS[roll.purpose][0])
        if pool := pool_now(state):
            support = roll.purpose == Purpose.SUPPORT
            dice = thrown(skin, state, pool, caption + f": {counted(pool)}" * (not support), faces, support)
            view = evolve(view, notes=key_to(skin, state, pool), pools=(dice,))
            yield from shaken(view, 0)
            yield view, 1.4 * READ
            return
        die = Die(caption, faces[0], good=faces[0] >= roll.needs if roll.needs else None)
        yield from tumble(view, die)
        yield evolve(view, dice=(die,)), READ if roll.needs else 0.5

    def _combined(self, before: State, after: Callable[[], State], event: events.Combined) -> Frames:
        skin, start, end = self._skin, self._view(before, before, event), self._view(after(), before, event)
        at, shout = event.came_from[0], skin.say("COMBINE!")
        yield with_scene(start, bursts=(Burst(at, word=shout),)), 0.5
        yield from slide(start, event.came_from[1:], at)
        parts = parts_in(skin, before, [before.unit(part) for part in event.parts], {})
        for step in range(_FLIGHT * len(parts)):
            picture = Assembly(skin, parts, step / _FLIGHT, shout, step)
            yield evolve(start, close_up=picture), 0.6 if step == 0 else 0.09 if step % _FLIGHT else 0.25
        name = skin.say("Mega {name}", name=parts[0].name).upper()
        for step in range(12):
            yield evolve(end, close_up=Assembly(skin, parts, len(parts), f"{name}!", step)), 0.14
        yield end, GLANCE

    def _pop(self, state: State, event: Event) -> tuple[Burst, ...]:
        if not isinstance(event, events.UnitEvent):
            return ()
        at = state.unit(event.unit).at
        if isinstance(event, events.Hurt):
            return (Burst(at, "burst", f"-{event.amount}"),)
        if isinstance(event, events.PodTried):
            return (Burst(state.unit(event.pod).at, word="YES!" if event.worked else "NOT YET"),)
        return (Burst(at, word=self._skin.say(_POPS[type(event)])),) if type(event) in _POPS else ()

    def _happened(self, before: State, after: Callable[[], State], event: Event) -> Frames:
        start, end = self._view(before, before, event), self._view(after(), before, event)
        match event:
            case events.Walked() | events.Leapt() | events.Jumped():
                yield from slide(start, [before.unit(event.unit).at], event.to)
                yield end, 0.08
            case events.Combined():
                yield from self._combined(before, after, event)
            case events.Attacked():
                yield from shot(end, after().unit(event.unit).at, before.unit(event.target).at)
            case events.Out():
                yield from blown_up(start, end, before.unit(event.unit).at)
            case _:
                pop = self._pop(after(), event)
                yield with_scene(end, bursts=pop), READ if pop else GLANCE
