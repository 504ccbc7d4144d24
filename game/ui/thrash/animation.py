"""Thrash's events as short animations."""

from collections.abc import Callable
from types import MappingProxyType

from attrs import evolve

from game.engine.match import Turn
from game.engine.rulebook import Event, Roll
from game.hexes.coords import Hex
from game.rules.thrash import events
from game.rules.thrash.hiding import seen_by
from game.rules.thrash.machine import Weapon, dice_of
from game.rules.thrash.moves import Purpose
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import State, Status
from game.ui.battle.animator import Animator, Rolled
from game.ui.battle.motion import FRAME, GLANCE, READ, Frames, blown_up, slide, with_scene
from game.ui.battle.plan_words import at_least
from game.ui.battle.shots import Shot, wide_of
from game.ui.battle.view import Die, Pool, View
from game.ui.draw.scene import Burst
from game.ui.skin import Skin
from game.ui.thrash.builds import shape_of
from game.ui.thrash.position import name_of, view_of
from game.ui.thrash.sums import working_of
from game.ui.thrash.words import ROLLS, sentence

_VERDICTS: dict[type[Event], str] = {
    events.Hit: "HIT!", events.Missed: "MISS", events.Waded: "OK", events.Floundered: "SLIP",
    events.PulledFree: "FREE", events.StuckFast: "STUCK",
}  # fmt: skip
_STYLES = {"melee": "hatchet", "punch": "punch", "kick": "punch", "ram": "charge", "blast": "shockwave"}
# A word that pops up over the unit that an event is about.
_POPS: dict[type[Event], str] = {
    events.Floundered: "SPLASH", events.StuckFast: "STUCK", events.Jammed: "JAM",
    events.KnockedDown: "DOWN!", events.Entangled: "TANGLED", events.GotUp: "UP",
    events.Steadied: "STEADY", events.Transformed: "CHANGE", events.Merged: "MERGE", events.Enraged: "RAGE",
    events.PilotHurt: "OUCH", events.Cloaked: "CLOAK", events.Teleported: "POP", events.ShutDown: "ZZZ",
    events.Vanished: "GONE!", events.Appeared: "HERE", events.Found: "FOUND!", events.Bumped: "BUMP",
    events.Climbed: "UP", events.Dived: "DIVE", events.Fell: "FALL!", events.Dazed: "DIZZY",
    events.TookOver: "NOT OUT!", events.Ejected: "EJECT!",
}  # fmt: skip


def style_of(weapon: Weapon, thrown: bool) -> str:
    if thrown:
        return "thrown"
    if weapon.entangle:
        return "harpoon"
    if weapon.kind == "gun":
        return "beam" if weapon.uses_ep else shape_of(weapon)
    return _STYLES[weapon.kind]


class ThrashAnimator(Animator[State]):
    _ATTACK_ROLLS = MappingProxyType({Purpose.HIT: "flying", Purpose.DAMAGE: "landed", Purpose.SOAK: ""})

    def __init__(self, skin: Skin) -> None:
        super().__init__(skin, RULEBOOK, sentence)

    def _seen(self, state: State) -> State:
        return seen_by(state, self.viewers())

    def _view(self, state: State, before: State, event: Event) -> View:
        state, before = self._seen(state), self._seen(before)
        skin, actor = self._skin, before.whose_turn()
        if not isinstance(event, events.UnitEvent) or isinstance(event, events.InitiativeRolled):
            return evolve(view_of(skin, before), prompt="Who goes first? The dice decide.")
        other = before.attack.target if before.attack else getattr(event, "target", "")
        fighting = actor and other and not isinstance(event, events.TurnBegan)
        first = actor.letter if actor and fighting else event.unit
        view = view_of(skin, state, first, *([other] if fighting else []))
        side, name = skin.side_name(state.setup, state.unit(first).side), name_of(skin, state, first)
        doing = "{name} attacks {other}!" if fighting else "{side}'s turn. Watch {name}."
        prompt = skin.say(doing, side=side, name=name, other=fighting and name_of(skin, state, other))
        if actor and before.attack and actor.active and before.unit(other).active:
            working = working_of(skin, before, actor, before.unit(other), before.attack, before.reaction)
            view = evolve(view, working=working)
        return evolve(view, round=before.round, prompt=prompt)

    def _pop(self, state: State, event: Event) -> tuple[Burst, ...]:
        word = event.reaction.upper() if isinstance(event, events.Reacted) else _POPS.get(type(event))
        if not word or not isinstance(event, events.UnitEvent):
            return ()
        unit, said = self._seen(state).unit(event.unit), self._skin.say(word)
        if isinstance(event, events.Sighting):
            return (Burst(event.at, word=said),)
        return () if unit.status is Status.UNSEEN else (Burst(unit.at, word=said),)

    def _with_dice(self, rolled: Rolled[State]) -> View:
        state, roll, faces, event = rolled
        view, say = self._view(state, state, event), self._skin.say
        caption = say(ROLLS[roll.purpose][0])
        if isinstance(event, events.DamageRolled):
            caption += f" {dice_of(roll.dice, roll.sides, event.damage - sum(faces))}"
            return evolve(view, pools=(Pool(caption, faces, roll.sides, str(event.damage)),))
        verdict, good = say(_VERDICTS.get(type(event), "")), None
        if roll.needs:
            caption, good = f"{caption}: {at_least(roll.needs, roll.sides)}", faces[0] >= roll.needs
        if isinstance(event, events.InitiativeRolled):
            caption, verdict = name_of(self._skin, state, event.unit), f"total {event.total}"
        elif isinstance(event, events.Looked):
            verdict, good = say("FOUND!" if event.found else "NOBODY"), event.found
        elif isinstance(event, events.Hit) and event.critical:
            verdict = say("CRITICAL!")
        die = Die(caption, faces[0], verdict, good, roll.sides)
        return with_scene(evolve(view, dice=(die,)), bursts=self._pop(state, event))

    def _shot(self, turn: Turn[State], after: State) -> Shot | None:
        state, ask = self._seen(turn.before), RULEBOOK.asks(after)
        attack, unit = state.attack, state.whose_turn()
        still_rolling = isinstance(ask, Roll) and ask.purpose in (Purpose.DAMAGE, Purpose.SOAK)
        if not attack or not unit or still_rolling:
            return None
        weapon = style_of(unit.machine.weapons[attack.weapon], attack.thrown)
        target = state.unit(attack.target)
        missed = isinstance(turn.events[0], events.Missed)
        hurts = (event for event in turn.events if isinstance(event, events.Hurt))
        lost = sum(hurt.amount for hurt in hurts if hurt.unit == target.letter)
        word = f"-{lost}" if lost else self._skin.say("MISS" if missed else "CLANG")
        if not (unit.active and target.active):
            # No line may point to a hidden unit.
            return Shot("punch", target.at, target.at, target.at, word * target.active)
        if missed:
            wide = wide_of(state.setup.board, {other.at for other in state.active()}, unit.at, target.at)
            return Shot(weapon, unit.at, target.at, wide, word)
        return Shot(weapon, unit.at, target.at, target.at, word)

    def _happened(self, before: State, after: Callable[[], State], event: Event) -> Frames:
        if isinstance(event, events.Attacked | events.Shielded | events.Hurt):
            return
        start, end = self._view(before, before, event), self._view(after(), before, event)
        match event:
            case events.Walked() | events.Leapt() | events.Flew():
                yield from slide(start, [before.unit(event.unit).at], event.to)
                yield end, FRAME
            case events.Sighting():
                yield with_scene(end, bursts=self._pop(before, event), focus=(event.at,)), READ
            case events.Out():
                yield from blown_up(start, end, after().unit(event.unit).at)
            case _:
                pop = self._pop(after(), event)
                yield with_scene(end, bursts=pop), GLANCE + 2 * FRAME if pop else FRAME

    def _craters(self, state: State, event: Event) -> tuple[Hex, ...]:
        return (state.unit(event.unit).at,) if isinstance(event, events.Out) and event.wrecked else ()
