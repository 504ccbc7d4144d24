"""Bolly's events as short animations. An attack's dice are held back until it can fly, with its result."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.match import Turn
from game.engine.rulebook import Event, Roll
from game.hexes.coords import Hex
from game.rules.bolly import events
from game.rules.bolly.attacks import attack_named, attacks_of, barrel_attacks, open_attacks
from game.rules.bolly.optional import on_foot
from game.rules.bolly.optional.charge import Recoiled
from game.rules.bolly.optional.one_pilot import PilotLost
from game.rules.bolly.state import State, Step
from game.ui.battle.input_mode import at_least
from game.ui.battle.motion import FRAME, READ, Frames, blown_up, falling, slide, with_scene
from game.ui.battle.shots import STYLES, Shot, shot_frames, wide_of
from game.ui.battle.view import Beat, Die, View
from game.ui.bolly.after_event import after_event
from game.ui.bolly.aiming import why_not
from game.ui.bolly.effects import LOOK_OF_EVENT, Cue
from game.ui.bolly.position import view_of
from game.ui.bolly.words import sentence
from game.ui.draw.scene import Burst
from game.ui.skin import Skin

COUNT_DOWN_FROM = 5
_CUES: dict[type[Event], Cue] = {
    events.InitiativeRolled: Cue(seconds=0),
    events.InitiativeTied: Cue(seconds=0),
    events.InitiativeWon: Cue(keeps_dice=True, seconds=READ),
    events.Walked: Cue(keeps_dice=True, seconds=FRAME),
    events.Leapt: Cue(keeps_dice=True, seconds=FRAME),
    events.Jumped: Cue(seconds=FRAME),
    events.Turned: Cue(keeps_dice=True, seconds=FRAME),
    events.MoveEnded: Cue(keeps_dice=True, seconds=FRAME),
    events.Reacted: Cue(seconds=2 * FRAME),
    events.Waded: Cue("OK", seconds=FRAME),
    events.SlowedByWater: Cue("SLIP", "SPLASH"),
    events.PulledFree: Cue("FREE", seconds=FRAME),
    events.Stuck: Cue("STUCK", "STUCK"),
    events.Declared: Cue(seconds=0),
    events.Attacked: Cue(seconds=0),
    events.Hit: Cue("HIT!", seconds=0),
    events.Missed: Cue("MISS"),
    events.Wounded: Cue(keeps_dice=True),
    events.Hurt: Cue(keeps_dice=True),
    events.QuietRound: Cue(seconds=READ),
    events.WentInactive: Cue(pop="OFF"),
    on_foot.TippedOut: Cue(pop="OOF"),
    on_foot.Boarded: Cue(pop="IN"),
    on_foot.ClimbedOut: Cue(pop="OUT"),
    Recoiled: Cue(keeps_dice=True),
    PilotLost: Cue(seconds=READ),
    **{kind: look.cues[kind] for kind, look in LOOK_OF_EVENT.items()},
}
_DOINGS: dict[type[Event], str] = {events.QuietRound: "The round is over.", PilotLost: "No pilot, no side!"}


def _cue(event: Event) -> Cue:
    return _CUES.get(type(event), Cue())


def _craters(state: State, event: Event) -> tuple[Hex, ...]:
    if isinstance(event, events.Destroyed) and not state.unit(event.unit).on_foot:
        return (state.unit(event.unit).at,)
    return ()


def _is_minor(state: State, event: Event) -> bool:
    """Whether the board shows it, or another sentence will tell it before any person has to act on it."""
    if isinstance(event, events.Declared):
        later = map(state.unit, state.order[state.order.index(event.unit) + 1 :])
        return not any(
            unit.active and unit.side in state.setup.humans and open_attacks(state, unit) for unit in later
        )
    return isinstance(event, events.Reacted | events.Hurt)


class BollyAnimator:
    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        # The dice that lie on the table from this attack, this walk or this roll to go first.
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
            after, shot = after_event(state, event), self._shot(state, event)
            self._dice += (die,) if die else ()
            if shot:
                frames, craters = self._attack(state, after, event, shot, self._dice), shot.craters
            else:
                frames = self._frames(state, after, event, self._dice, bool(die))
                craters = _craters(state, event)
            yield Beat(frames, *sentence(self.skin, after, event), craters, _is_minor(state, event))
            state, die = after, None
            if isinstance(event, events.InitiativeWon | events.InitiativeTied | events.MoveEnded):
                self._dice = ()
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
        """The rules don't ask a mecha that has no attack, so its player's log says why."""
        for unit in state.active():
            asked = open_attacks(state, unit) or barrel_attacks(state, unit)
            if unit.side in state.setup.humans and unit.is_mecha and state.enemies_of(unit) and not asked:
                name, weapon = self.skin.unit_name(state.setup, unit.letter), attacks_of(state, unit)[0]
                why = why_not(state, unit, weapon, unit.stride)
                card = self.skin.cards[weapon.name].name
                yield Beat(
                    (), self.skin.say(f"{{name}} can't attack. {{card}}: {why}.", name=name, card=card)
                )

    def _shot(self, state: State, event: Event) -> Shot | None:
        """If this event settles an attack."""
        match event:
            case events.Wounded():
                word = f"-{event.amount}"
            case events.Hit() if not any(attack_named(state, state.unit(event.unit), event.card).damage):
                word = self.skin.say("HIT!")
            case events.Missed() | events.Dodged():
                word = self.skin.say("MISS" if isinstance(event, events.Missed) else "DODGE")
            case _:
                return None
        start, target = state.unit(event.unit).at, state.unit(event.target).at
        hit = isinstance(event, events.Wounded | events.Hit)
        lands = target if hit else wide_of(state.board, state.taken(), start, target)
        like = "punch" if attack_named(state, state.unit(event.unit), event.card).physical else "cannon"
        return Shot(event.card if event.card in STYLES else like, start, target, lands, word)

    def _view(self, state: State, event: Event, dice: tuple[Die, ...]) -> View:
        if not isinstance(event, events.UnitEvent):
            doing = self.skin.say(_DOINGS.get(type(event), "")) or sentence(self.skin, state, event).words
            return evolve(
                view_of(self.skin, state), prompt=doing, side=getattr(event, "side", None), dice=dice
            )
        skin, setup = self.skin, state.setup
        targets = [event.target] if isinstance(event, events.AttackEvent) else []
        view, name = view_of(skin, state, event.unit, *targets), skin.unit_name(setup, event.unit)
        if isinstance(event, events.AttackEvent):
            prompt = f"{name} {skin.cards[event.card].use} {skin.unit_name(setup, event.target)}!"
        elif step := {"Move": "is moving", "React": "is turning"}.get(view.phase):
            prompt = f"{skin.side_name(setup, state.unit(event.unit).side)}'s turn. {name} {step}."
        else:
            prompt = sentence(skin, state, event).words or name
        return evolve(view, prompt=prompt, dice=dice)

    def _attack(self, before: State, after: State, event: Event, shot: Shot, dice: tuple[Die, ...]) -> Frames:
        to_hit = tuple(die for die in dice if die.good is not None)
        before, after = (evolve(state, step=Step.DECLARE) for state in (before, after))
        yield from shot_frames(shot, self._view(before, event, to_hit), self._view(after, event, dice))

    def _frames(
        self, before: State, after: State, event: Event, dice: tuple[Die, ...], rolled: bool
    ) -> Frames:
        cue = _cue(event)
        if not cue.seconds:
            return
        before = after if isinstance(event, on_foot.CameOut) else before
        start, end = self._view(before, event, dice), self._view(after, event, dice)
        if rolled:
            yield from falling(evolve(start, dice=dice[:-1]), dice[-1])
        if not isinstance(event, events.UnitEvent):
            yield end, cue.seconds
            return
        unit, at = before.unit(event.unit), after.unit(event.unit).at
        if _craters(before, event):
            yield from blown_up(start, end, at)
            return
        for turn in range(1, 9 * cue.whirls):
            turned = before.with_unit(unit.moved(facing=unit.facing.turned(turn)))
            yield self._view(turned, event, dice), FRAME
        # Riders go along with a mecha, but it doesn't go along with one who lets go.
        if not isinstance(event, on_foot.LetGo):
            yield from slide(start, [unit.at], at)
        if cue.pop:
            there = after.unit(event.target).at if isinstance(event, events.AttackEvent) else at
            end = with_scene(end, bursts=(Burst(there, word=self.skin.say(cue.pop)),))
        yield end, READ if cue.pop else cue.seconds
