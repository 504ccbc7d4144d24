"""Thrash's events as short animations."""

from collections.abc import Callable

from attrs import evolve

from game.engine.rulebook import Event, Roll
from game.rules.thrash import events
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import State
from game.ui.battle.animator import Animator
from game.ui.battle.dice import tumble
from game.ui.battle.input_mode import at_least
from game.ui.battle.motion import GLANCE, READ, Frames, blown_up, shot, slide, with_scene
from game.ui.battle.pools import shaken
from game.ui.battle.view import Die, Pool, View
from game.ui.draw.scene import Burst
from game.ui.skin import Skin
from game.ui.thrash.position import dice_of, name_of, view_of
from game.ui.thrash.words import ROLLS, sentence

_VERDICTS: dict[type[Event], str] = {
    events.Hit: "HIT!", events.Missed: "MISS", events.Waded: "OK", events.Floundered: "SLIP",
    events.PulledFree: "FREE", events.StuckFast: "STUCK",
}  # fmt: skip
# A word that pops up over the unit that an event is about.
_POPS: dict[type[Event], str] = {
    events.Missed: "MISS", events.Floundered: "SPLASH", events.StuckFast: "STUCK", events.Jammed: "JAM",
    events.KnockedDown: "DOWN!", events.Shielded: "CLANG", events.Entangled: "TANGLED", events.GotUp: "UP",
    events.Steadied: "STEADY", events.Transformed: "CHANGE", events.Merged: "MERGE", events.Enraged: "RAGE",
    events.PilotHurt: "OUCH", events.Cloaked: "CLOAK", events.Teleported: "POP", events.ShutDown: "ZZZ",
}  # fmt: skip


class ThrashAnimator(Animator[State]):
    def __init__(self, skin: Skin) -> None:
        super().__init__(skin, RULEBOOK, sentence)

    def _view(self, state: State, before: State, event: Event) -> View:
        skin, actor = self._skin, before.whose_turn()
        if not isinstance(event, events.UnitEvent) or isinstance(event, events.InitiativeRolled):
            return evolve(view_of(skin, before), prompt="Who goes first? The dice decide.")
        other = before.attack.target if before.attack else getattr(event, "target", "")
        fighting = actor and other and not isinstance(event, events.TurnBegan)
        first = actor.letter if actor and fighting else event.unit
        view = view_of(skin, state, first, *([other] if fighting else []))
        side, name = skin.side_name(state.setup, state.unit(first).side), name_of(skin, state, first)
        doing = "{name} attacks." if fighting else "Watch {name}."
        prompt = skin.say("{side}'s turn. " + doing, side=side, name=name)
        return evolve(view, round=before.round, prompt=prompt)

    def _pop(self, state: State, event: Event) -> tuple[Burst, ...]:
        if not isinstance(event, events.UnitEvent):
            return ()
        at, say = state.unit(getattr(event, "target", event.unit)).at, self._skin.say
        match event:
            case events.Hit():
                return (Burst(at, "spark", say("CRITICAL!") * event.critical),)
            case events.Hurt():
                return (Burst(at, "burst", f"-{event.amount}"),)
            case events.Reacted():
                return (Burst(at, word=say(event.reaction.upper())),)
        return (Burst(at, word=say(_POPS[type(event)])),) if type(event) in _POPS else ()

    def _rolled(self, state: State, event: Event, roll: Roll, faces: tuple[int, ...]) -> Frames:
        view, say = self._view(state, state, event), self._skin.say
        caption = say(ROLLS[roll.purpose][0])
        if isinstance(event, events.DamageRolled):
            caption += f" {dice_of(roll.dice, roll.sides, event.damage - sum(faces))}"
            view = evolve(view, pools=(Pool(caption, faces, roll.sides, str(event.damage)),))
            yield from shaken(view, 0)
            yield view, READ
            return
        verdict, good = say(_VERDICTS.get(type(event), "")), None
        if roll.needs:
            caption, good = f"{caption}: {at_least(roll.needs, roll.sides)}", faces[0] >= roll.needs
        if isinstance(event, events.InitiativeRolled):
            caption, verdict = name_of(self._skin, state, event.unit), f"total {event.total}"
        elif isinstance(event, events.Soaked):
            verdict = f"stops {event.soak}"
        die = Die(caption, faces[0], verdict, good, roll.sides)
        yield from tumble(view, die)
        yield (
            with_scene(evolve(view, dice=(die,)), bursts=self._pop(state, event)),
            READ if roll.needs else 0.5,
        )

    def _happened(self, before: State, after: Callable[[], State], event: Event) -> Frames:
        start, end = self._view(before, before, event), self._view(after(), before, event)
        match event:
            case events.Walked() | events.Leapt() | events.Flew():
                yield from slide(start, [before.unit(event.unit).at], event.to)
                yield end, 0.08
            case events.Attacked():
                yield from shot(end, before.unit(event.unit).at, before.unit(event.target).at)
            case events.Out():
                yield from blown_up(start, end, before.unit(event.unit).at)
            case _:
                pop = self._pop(after(), event)
                yield with_scene(end, bursts=pop), READ if pop else GLANCE
