"""Bolly's events as short animations. An attack's dice are held back until it can fly, with its result."""

from collections.abc import Iterator
from functools import reduce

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
from game.rules.bolly.wild import events as wild
from game.rules.bolly.wild.harm import is_barrel
from game.rules.bolly.wild.parts import BUBBLE
from game.ui.battle.motion import FRAME, READ, Frames, blown_up, falling, slide, with_scene
from game.ui.battle.plan_words import at_least
from game.ui.battle.shots import STYLES, Shot, shot_frames, wide_of
from game.ui.battle.view import Beat, Die, View
from game.ui.bolly.after_event import after_event
from game.ui.bolly.aiming import why_not
from game.ui.bolly.batch_frames import batch_frames
from game.ui.bolly.batches import Batch, BatchKind, batches
from game.ui.bolly.effects import LOOK_OF_EVENT, Cue
from game.ui.bolly.part_calls import PartCalls
from game.ui.bolly.position import view_of
from game.ui.bolly.words import bounces_off, sentence
from game.ui.draw.scene import Burst
from game.ui.plain.places import runs
from game.ui.skin import Skin

_COUNT_DOWN_FROM = 5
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
    events.WentInactive: Cue(pop="OFFLINE"),
    on_foot.TippedOut: Cue(pop="OOF"),
    on_foot.Boarded: Cue(pop="IN"),
    on_foot.ClimbedOut: Cue(pop="OUT"),
    wild.PartActed: Cue(keeps_dice=True),
    Recoiled: Cue(keeps_dice=True),
    PilotLost: Cue(seconds=READ),
    **{kind: look.cues[kind] for kind, look in LOOK_OF_EVENT.items()},
}
_DOINGS: dict[type[Event], str] = {events.QuietRound: "The round is over.", PilotLost: "No pilot, no side!"}
_PROMPTS = {BatchKind.STRIKE: "The critters go for their marks!", BatchKind.WALK: "The critters move."}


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
    return isinstance(event, events.Reacted | events.Hurt | wild.CritterMoved | wild.MudLeft)


def _changes_nothing(before: State, event: Event) -> bool:
    """Or nothing that the next sentence won't tell."""
    if isinstance(event, wild.CritterMoved):
        return event.to == before.unit(event.unit).at
    return isinstance(event, events.Hurt) and not event.hp


class BollyAnimator:
    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        # The dice that lie on the table from this attack, this walk or this roll to go first.
        self._dice: tuple[Die, ...] = ()
        self._calls = PartCalls(skin)
        # A hit whose damage is yet to come, and whether the last thing told was a blast.
        self._hit: events.Hit | None = None
        self._blasting = False

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        state, die = turn.before, self._die(turn)
        if state.step not in (Step.MOVE, Step.PHYSICAL, Step.SHOOTING):
            self._calls.forget()
        later = map(state.unit, state.order[state.done + 1 :])
        last_react = state.step is Step.REACT and not any(unit.active and not unit.on_foot for unit in later)
        if last_react and not any(isinstance(event, events.Reacted) for event in turn.events):
            yield from self._cannot_attack(state)
        for batch in batches(state, turn.events):
            event = batch.events[0]
            if isinstance(event, events.QuietRound) and not 0 < event.left <= _COUNT_DOWN_FROM:
                continue
            after = reduce(after_event, batch.events, state)
            if batch.kind is not BatchKind.SINGLE:
                yield from self._batch_beats(state, after, batch)
            elif isinstance(event, wild.PartActed) and not self._bursts_bubble(event):
                yield Beat((), *self._calls.sentence(after, event))
            else:
                yield self._beat(state, after, event, die)
                die = None
            state = after
            if last_react and isinstance(event, events.Reacted):
                yield from self._cannot_attack(state)

    def _beat(self, state: State, after: State, event: Event, die: Die | None) -> Beat:
        if not self._keeps_dice(state, event):
            self._dice = ()
        self._dice, self._blasting = self._dice + ((die,) if die else ()), False
        minor = _is_minor(state, event)
        told = self._calls.sentence(after, event, minor)
        attack = self._hit if self._bursts_bubble(event) else event
        if attack and (shot := self._shot(state, attack, attack is not event)):
            frames, craters = self._attack(state, after, attack, shot, self._dice), shot.craters
        else:
            shot, craters = None, _craters(state, event)
            frames = self._frames(state, after, event, self._dice, bool(die))
        self._hit = event if isinstance(event, events.Hit) and not shot else None
        beat = Beat(self._calls.over(frames), *told, craters, minor)
        if shot or isinstance(event, events.MoveEnded):
            self._calls.clear()
        if isinstance(event, events.InitiativeWon | events.InitiativeTied | events.MoveEnded):
            self._dice = ()
        return beat

    def _bursts_bubble(self, event: Event) -> bool:
        """Whether it settles the attack that has just hit."""
        return bool(self._hit and event == wild.PartActed(self._hit.target, BUBBLE))

    def _batch_beats(self, before: State, after: State, batch: Batch) -> Iterator[Beat]:
        """It takes one line of the log, and another that only plain mode needs."""
        state, self._dice, self._hit = before, (), None
        houses = [event for event in batch.events if isinstance(event, wild.HouseWrecked)]
        told, minor_told = list[str](), list[str]()
        for event in batch.events:
            state, earlier = after_event(state, event), state
            if not (_changes_nothing(earlier, event) or (houses[1:] and event in houses)):
                minor = _is_minor(state, event) or (batch.kind is BatchKind.WALK and type(event) is wild.Slid)
                words = self._calls.sentence(state, event, minor).words
                (minor_told if minor else told).extend(filter(None, [words]))
        if houses[1:]:
            told.append(self.skin.events["houses-wrecked"].format(hexes=runs(house.at for house in houses)))
        prompt = self.skin.say(_PROMPTS.get(batch.kind, "")) or next(iter(told + minor_told), "")
        craters = (event.at for event in batch.events if isinstance(event, wild.Exploded | wild.HouseWrecked))
        frames = self._calls.over(self._batch_frames(before, after, batch, prompt))
        self._calls.clear()
        chained, self._blasting = (
            self._blasting and batch.kind is BatchKind.BLAST,
            batch.kind is BatchKind.BLAST,
        )
        yield Beat(frames, " ".join(told), chained, tuple(craters))
        if minor_told:
            yield Beat((), " ".join(minor_told), minor=True)

    def _batch_frames(self, before: State, after: State, batch: Batch, prompt: str) -> Frames:
        if batch.kind is BatchKind.STRIKE:
            before = evolve(before, step=Step.STRIKE)
        start, end = (evolve(self._position(state), prompt=prompt) for state in (before, after))
        yield from batch_frames(self.skin, batch, before, after, start, end)

    def _position(self, state: State, *featured: str) -> View:
        """Marks that have struck are gone from the board and the cards. New ones show next round."""
        view = view_of(
            self.skin, state, *(letter for letter in featured if not is_barrel(state.unit(letter)))
        )
        if not (state.setup.wild and state.step is Step.DAMAGE):
            return view
        cards = (
            card._replace(turn=(), lines=()) if state.unit(card.letter).critter else card
            for card in view.cards
        )
        return evolve(with_scene(view, strikes=()), cards=tuple(cards))

    def _keeps_dice(self, state: State, event: Event) -> bool:
        return (
            bool(state.initiative) if isinstance(event, events.InitiativeRolled) else _cue(event).keeps_dice
        )

    def _die(self, turn: Turn[State]) -> Die | None:
        if not isinstance(turn.ask, Roll) or not isinstance(turn.answer, tuple):
            return None
        roll, face = turn.ask, turn.answer[0]
        if turn.events[0].kind() == wild.PartActed.kind() and not roll.needs:
            return Die(self.skin.say("Damage"), face, "0 HP")
        event = next(event for event in turn.events if not isinstance(event, wild.PartActed))
        if roll.needs:
            verdict = self.skin.say(_cue(event).verdict)
            return Die(
                f"Needs {at_least(roll.needs)}",
                face,
                verdict,
                face >= roll.needs or isinstance(event, events.Hit),
            )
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

    def _shot(self, state: State, event: Event, bubble: bool) -> Shot | None:
        """If this event settles an attack."""
        match event:
            case events.Hit() if bubble:
                word = self.skin.say("POP")
            case events.Hit() if is_barrel(state.unit(event.target)):
                word = self.skin.say("HIT!")
            case events.Hit() if state.setup.wild and bounces_off(state, event):
                word = self.skin.say("CLANG")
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
            return evolve(self._position(state), prompt=doing, side=getattr(event, "side", None), dice=dice)
        skin, setup = self.skin, state.setup
        targets = [event.target] if isinstance(event, events.AttackEvent) else []
        view, name = self._position(state, event.unit, *targets), skin.unit_name(setup, event.unit)
        if isinstance(event, events.AttackEvent):
            prompt = f"{name} {skin.cards[event.card].use} {skin.unit_name(setup, event.target)}!"
        elif step := {"Move": "is moving", "React": "is turning"}.get(view.phase):
            side = skin.side_name(setup, state.unit(event.unit).side)
            prompt = f"{side}'s turn. " * (side != name) + f"{name} {step}."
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
