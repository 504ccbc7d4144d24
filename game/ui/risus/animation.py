"""Risus's events as beats: pools thrown against each other, shots, and what they cost."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from attrs import evolve

from game.engine.match import Turn
from game.engine.rulebook import Event
from game.rules.risus import events
from game.rules.risus.events import Contested, Rolled
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import SIX
from game.rules.risus.rulebook import RULEBOOK
from game.rules.risus.state import Part, State
from game.ui.battle.dice import tumble
from game.ui.battle.motion import Frames
from game.ui.battle.pools import shaken
from game.ui.battle.view import Beat, Die, Pool, View
from game.ui.draw.canvas import clip
from game.ui.risus.position import name_of, staged, view_of
from game.ui.risus.stage import FaceOff, Flash
from game.ui.risus.words import ROLLS, sentence, wasted
from game.ui.skin import Skin

_OPENS = (Purpose.HIT, Purpose.DAMAGE, Purpose.BLIND, Purpose.CLOSE_IN, Purpose.DISENGAGE)
_ANSWERS = (Purpose.DODGE, Purpose.ARMOR, Purpose.PILOTING, Purpose.RESIST)
_HELPS_ANSWER = (Purpose.THRUSTERS, Purpose.SHIELD)
_WON = {Purpose.HIT: "HIT!", Purpose.BLIND: "DAZZLED!"}
_LOST = {Purpose.HIT: "MISS", Purpose.DAMAGE: "NO DAMAGE", Purpose.BLIND: "NO EFFECT"}


class RisusAnimator:
    """A contest takes several turns, so it keeps the dice of the one that it is showing."""

    def __init__(self, skin: Skin) -> None:
        self._skin = skin
        self._attack: tuple[Rolled, ...] = ()
        self._defence: tuple[Rolled, ...] = ()

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        before = turn.before
        after = cache(lambda: RULEBOOK.answer(before, turn.answer)[0])
        for event in turn.events:
            if isinstance(event, Rolled):
                frames = self._rolled(before, event)
            elif isinstance(event, Contested):
                theirs = [rolled for rolled in self._defence if rolled.unit == event.target]
                frames, self._defence = self._judged(before, event, self._attack, theirs), ()
            else:
                frames = self._happened(before, after, event)
            yield Beat(self._watched(before, event, frames), *sentence(self._skin, before, event))

    def _watched(self, state: State, event: Event, frames: Frames) -> Frames:
        """The frames, with a prompt that says whose turn it is."""
        skin, prompt, side = self._skin, "Who goes first? The dice decide.", None
        if isinstance(event, events.UnitEvent):
            starting = isinstance(event, events.TurnBegan | events.TurnLost)
            actor = event.unit if starting else state.task.unit or event.unit
            side, name = state.unit(actor).side, name_of(skin, state, actor)
            prompt = skin.say(
                "{side}'s turn. Watch {name}.", side=skin.side_name(state.setup, side), name=name
            )
        for view, seconds in frames:
            yield evolve(view, prompt=prompt, side=side), seconds

    def _rolled(self, state: State, roll: Rolled) -> Frames:
        if roll.purpose in _OPENS:
            self._attack, self._defence = (roll,), ()
        elif roll.purpose is Purpose.BOOST:
            self._attack += (roll,)
        elif roll.purpose in (*_ANSWERS, *_HELPS_ANSWER):
            self._defence = (roll,) if roll.purpose in _ANSWERS else (*self._defence, roll)
        else:
            return self._alone(state, roll)
        return self._thrown(state, roll, self._attack, self._defence)

    def _pool(self, state: State, letter: str, rolls: Sequence[Rolled], total: int | None = None) -> Pool:
        def pool(roll: Rolled, caption: str) -> Pool:
            return Pool(caption, roll.faces, max(SIX, *roll.faces), counts_from=SIX if roll.helps else 1)

        name, say = clip(name_of(self._skin, state, letter), 12), self._skin.say
        total = sum(roll.total for roll in rolls) if total is None else total
        if not rolls:
            return Pool(name, (), verdict=str(total or ""))
        helpers = [pool(roll, f"+ {say(ROLLS[roll.purpose][0])}") for roll in rolls[1:]]
        own = pool(rolls[0], f"{name}: {say(ROLLS[rolls[0].purpose][0])}")
        return own._replace(verdict=str(total), helped_by=next(iter(helpers), None))

    def _contest(self, state: State, other: str, ours: Pool, theirs: Pool) -> tuple[View, int]:
        """Each pool is under its owner. Also the place of the actor's."""
        view = view_of(self._skin, state, state.task.unit, other)
        assert isinstance(view.stage, FaceOff)
        place = view.stage.facing.index(state.task.unit)
        return evolve(view, pools=(theirs, ours) if place else (ours, theirs)), place

    def _thrown(
        self, state: State, roll: Rolled, attack: Sequence[Rolled], defence: Sequence[Rolled]
    ) -> Frames:
        task = state.task
        other = defence[0].unit if defence else (*task.targets, *task.resisting)[0]
        pools = self._pool(state, task.unit, attack), self._pool(state, other, defence)
        view, place = self._contest(state, other, *pools)
        if not view.pools[place := 1 - place if defence else place].helped_by:
            yield from shaken(view, place)
        yield view, 0.4

    def _judged(
        self, state: State, contested: Contested, attack: Sequence[Rolled], defence: Sequence[Rolled]
    ) -> Frames:
        ours = self._pool(state, contested.unit, attack, contested.total)._replace(good=contested.won)
        theirs = self._pool(state, contested.target, defence, contested.against)._replace(
            good=not contested.won
        )
        view, _ = self._contest(state, contested.target, ours, theirs)
        works = contested.won and not wasted(state, contested)
        word = (_WON if works else _LOST).get(Purpose.BLIND if contested.won != works else contested.purpose)
        yield staged(view, flash=word and Flash(contested.target, self._skin.say(word), "spark" * works)), 0.9

    def _alone(self, state: State, roll: Rolled) -> Frames:
        view = evolve(view_of(self._skin, state), pools=(self._pool(state, roll.unit, [roll]),))
        yield from shaken(view, 0)
        yield view, 0.7

    def _flash(self, event: Event) -> Flash | None:
        say = self._skin.say
        match event:
            case events.Lost():
                return Flash(event.unit, f"-1 {say(event.part)}", "burst" * (event.part is Part.ARMOR))
            case events.Critical():
                return Flash(event.target, say("CRITICAL!"), "blast")
            case events.Destroyed():
                return Flash(event.unit, say("OUT!"), "blast")
            case events.Stunned() | events.TurnLost():
                return Flash(event.unit, say("STUNNED"), "spark")
            case events.Healed():
                return Flash(event.unit, f"+1 {say(event.part)}")
            case events.Strayed():
                return Flash(event.target, say("OOPS!"), "spark")
        return None

    def _happened(self, before: State, after: Callable[[], State], event: Event) -> Frames:
        skin = self._skin
        if isinstance(event, events.InitiativeRolled):
            view, die = view_of(skin, before), Die(skin.side_name(before.setup, event.side), event.face)
            yield from tumble(view, die)
            yield evolve(view, dice=(die,)), 0.5
        elif isinstance(event, events.Attacked):
            view = view_of(skin, before, event.unit, event.targets[0])
            for step in range(6):
                yield staged(view, aim=(event.unit, event.targets[0]), flown=step / 5), 0.06
        elif isinstance(event, events.UnitEvent) and sentence(skin, before, event).words:
            other = getattr(event, "target", "") or getattr(event, "by", "") or before.task.unit
            view = evolve(view_of(skin, after(), event.unit, other), round=before.round)
            yield staged(view, flash=self._flash(event)), 0.7
