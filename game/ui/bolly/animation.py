"""Bolly's events as short animations."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.match import Turn
from game.engine.rulebook import Event, Roll
from game.rules.bolly import events
from game.rules.bolly.attacks import attacks_of, open_attacks
from game.rules.bolly.optional import on_foot
from game.rules.bolly.optional.charge import Recoiled
from game.rules.bolly.optional.one_pilot import PilotLost
from game.rules.bolly.state import State, Step
from game.ui.battle.dice import tumble
from game.ui.battle.input_mode import at_least
from game.ui.battle.motion import GLANCE, READ, Frames, blown_up, shot, with_scene
from game.ui.battle.view import Beat, Die, View
from game.ui.bolly.after_event import after_event
from game.ui.bolly.aiming import why_not
from game.ui.bolly.effects import LOOK_OF_EVENT, Cue
from game.ui.bolly.position import view_of
from game.ui.bolly.words import sentence
from game.ui.draw.colours import BAD
from game.ui.draw.scene import Brackets, Burst
from game.ui.skin import Skin

COUNT_DOWN_FROM = 5
_CUES: dict[type[Event], Cue] = {
    events.InitiativeTied: Cue(keeps_dice=True),
    events.InitiativeWon: Cue(keeps_dice=True),
    events.Waded: Cue("OK"),
    events.SlowedByWater: Cue("SLIP", "SPLASH"),
    events.PulledFree: Cue("FREE"),
    events.Stuck: Cue("STUCK", "STUCK"),
    events.Dodged: Cue(pop="DODGE"),
    events.Hit: Cue("HIT!", keeps_dice=True),
    events.Missed: Cue("MISS", "MISS"),
    events.Wounded: Cue(keeps_dice=True),
    events.WentInactive: Cue(pop="OFF"),
    on_foot.TippedOut: Cue(pop="OOF"),
    on_foot.Boarded: Cue(pop="IN"),
    on_foot.ClimbedOut: Cue(pop="OUT"),
    Recoiled: Cue(pop="OUCH", keeps_dice=True),
    **{kind: look.cues[kind] for kind, look in LOOK_OF_EVENT.items()},
}
_DOINGS: dict[type[Event], str] = {events.QuietRound: "The round is over.", PilotLost: "No pilot, no side!"}


def _cue(event: Event) -> Cue:
    return _CUES.get(type(event), Cue())


class BollyAnimator:
    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        # The dice that lie on the table from this attack or this roll to go first.
        self._dice: tuple[Die, ...] = ()

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        state, die = turn.before, self._die(turn)
        later = map(state.unit, state.order[state.done + 1 :])
        last_react = state.step is Step.REACT and not any(unit.active and not unit.on_foot for unit in later)
        if last_react and not any(isinstance(event, events.Reacted) for event in turn.events):
            yield from self._cannot_attack(state)
        for event in turn.events:
            if isinstance(event, events.QuietRound) and not 0 < event.left <= COUNT_DOWN_FROM:
                continue
            if not self._keeps_dice(state, event):
                self._dice = ()
            after = after_event(state, event)
            yield Beat(self._frames(state, after, event, self._dice, die), *sentence(self.skin, after, event))
            state, self._dice, die = after, (*self._dice, die) if die else self._dice, None
            if last_react and isinstance(event, events.Reacted):
                yield from self._cannot_attack(state)

    def _keeps_dice(self, state: State, event: Event) -> bool:
        return (
            bool(state.initiative) if isinstance(event, events.InitiativeRolled) else _cue(event).keeps_dice
        )

    def _die(self, turn: Turn[State]) -> Die | None:
        if not isinstance(turn.ask, Roll) or not isinstance(turn.answer, tuple):
            return None
        roll, face, event = turn.ask, turn.answer[0], turn.events[0]
        if roll.needs:
            verdict = self.skin.say(_cue(event).verdict)
            return Die(f"Needs {at_least(roll.needs)}", face, verdict, face >= roll.needs)
        if isinstance(event, events.Wounded):
            return Die(self.skin.say("Damage"), face, f"{event.amount} HP")
        return Die(self.skin.side_name(turn.before.setup, roll.side), face)

    def _cannot_attack(self, state: State) -> Iterator[Beat]:
        """The rules don't ask a mecha that has no attack, so its player is told why."""
        for unit in state.active():
            if unit.side in state.setup.humans and not unit.on_foot and not open_attacks(state, unit):
                name, weapon = self.skin.unit_name(state.setup, unit.letter), attacks_of(state, unit)[0]
                why = why_not(state, unit, weapon, unit.stride)
                words = self.skin.say(
                    f"{{name}} can't attack. {{card}}: {why}.",
                    name=name,
                    card=self.skin.cards[weapon.name].name,
                )
                view = evolve(view_of(self.skin, evolve(state, step=Step.DECLARE), unit.letter), prompt=words)
                yield Beat([(view, READ if len(state.units) < 7 else GLANCE)], words)

    def _view(self, state: State, event: Event, dice: tuple[Die, ...]) -> View:
        if not isinstance(event, events.UnitEvent):
            doing = self.skin.say(_DOINGS.get(type(event), "Who moves first? The dice decide."))
            return evolve(
                view_of(self.skin, state), prompt=doing, side=getattr(event, "side", None), dice=dice
            )
        targets = [event.target] if isinstance(event, events.AttackEvent) else []
        view = view_of(self.skin, state, event.unit, *targets)
        side = self.skin.side_name(state.setup, state.unit(event.unit).side)
        name = self.skin.unit_name(state.setup, event.unit)
        doing = {"Move": "is moving", "React": "is turning"}.get(view.phase, "attacks" if targets else "")
        prompt = (
            f"{side}'s turn. {name} {self.skin.say(doing)}."
            if doing
            else f"The round is ending. Watch {name}!"
        )
        return evolve(view, prompt=prompt, dice=dice)

    def _frames(
        self, before: State, after: State, event: Event, dice: tuple[Die, ...], die: Die | None
    ) -> Frames:
        if isinstance(event, on_foot.CameOut):
            before = after
        if die:
            yield from tumble(self._view(before, event, dice), die)
            dice = (*dice, die)
        start, end = self._view(before, event, dice), self._view(after, event, dice)
        if not isinstance(event, events.UnitEvent):
            yield end, GLANCE if die else READ
            return
        at = after.unit(event.unit).at
        there = after.unit(event.target).at if isinstance(event, events.AttackEvent) else at
        match event:
            case _ if _cue(event).whirls:
                unit = before.unit(event.unit)
                for turn in range(1, 9):
                    turned = before.with_unit(unit.moved(facing=unit.facing.turned(turn)))
                    yield self._view(turned, event, dice), 0.06
                yield end, READ
            case events.Moved() | on_foot.Ran():
                was = before.unit(event.unit).at
                # Riders go along with a mecha, but it doesn't go along with one who lets go.
                still = [
                    piece
                    for piece in start.scene.pieces
                    if piece.at != was or isinstance(event, on_foot.LetGo)
                ]
                going = [piece for piece in start.scene.pieces if piece not in still]
                parts = 2 * was.distance(at)
                for part in range(1, parts):
                    between = (piece._replace(towards=at, part=part / parts) for piece in going)
                    yield with_scene(start, pieces=(*still, *between)), 0.07
                yield end, READ if die else GLANCE if isinstance(event, events.Reacted) else 0.12
            case events.Declared():
                yield with_scene(end, brackets=(Brackets(there, BAD),)), 2 * GLANCE
            case events.Attacked():
                yield from shot(end, at, there)
            case events.Hit():
                yield with_scene(end, bursts=(Burst(there, "spark"),)), 1.5 * GLANCE
            case events.Wounded():
                yield with_scene(end, bursts=(Burst(there, "burst", f"-{event.amount}"),)), READ
            case events.Destroyed() if not after.unit(event.unit).on_foot:
                yield from blown_up(start, end, at)
            case events.MoveEnded():
                yield end, 0.1
            case _:
                pop = (Burst(there, word=self.skin.say(word)),) if (word := _cue(event).pop) else ()
                yield with_scene(end, bursts=pop), READ if pop or die else 1.5 * GLANCE
