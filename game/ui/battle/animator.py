"""A turn as beats, for a rulebook whose attacks take several rolls, one attack at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple

from attrs import evolve

from game.engine.match import Turn
from game.engine.rulebook import Dice, Event, Roll, Rulebook, State
from game.hexes.coords import Hex
from game.ui.battle.motion import FRAME, GLANCE, READ, Frames, falling
from game.ui.battle.pools import shaken
from game.ui.battle.sentences import Sentence
from game.ui.battle.shots import Shot, shot_frames
from game.ui.battle.view import Beat, View
from game.ui.skin import Skin

_INITIATIVE = "initiative"


class Rolled(NamedTuple, Generic[State]):
    """A roll, the position that it was made in, and the first thing that came of it."""

    state: State
    roll: Roll
    faces: Dice
    event: Event


class Animator(ABC, Generic[State]):
    """The dice for who goes first, and those of an attack, are held back and shown together.

    `sentence` is also told whether the last thing said was of the same kind.
    """

    # The purposes of an attack's rolls. Their dice show when it is `flying`, or `landed`, or never.
    _ATTACK_ROLLS: Mapping[str, str]

    def __init__(
        self,
        skin: Skin,
        rulebook: Rulebook[State],
        sentence: Callable[[Skin, State, Event, bool], Sentence],
    ) -> None:
        self._skin, self._rulebook, self._sentence = skin, rulebook, sentence
        self._last_told: type[Event] | None = None
        self._told_up_to: Callable[[], State | None] = lambda: None
        self._held: list[Rolled[State]] = []
        # The sides whose eyes it is for.
        self.viewers: Callable[[], tuple[int, ...]] = tuple

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        before = turn.before
        after = cache(lambda: self._rulebook.answer(before, turn.answer)[0])
        # After an undo, or a jump in a replay, nothing may carry on from the last turn.
        if self._told_up_to() != before:
            self._last_told, self._held = None, []
        self._told_up_to = after
        for event in self._rulebook.told_to(before, turn.events, self.viewers()):
            again = self._last_told is type(event)
            words, carries_on = self._sentence(self._skin, before, event, again)
            self._last_told = type(event) if words else self._last_told
            if event is turn.events[0] and isinstance(turn.ask, Roll) and isinstance(turn.answer, tuple):
                beat = self._beat_of_roll(turn, after, Rolled(before, turn.ask, turn.answer, event))
                yield beat._replace(words=words, carries_on=carries_on)
            elif event.kind() == "initiative-won":
                held, self._held = self._held, []
                yield Beat(self._who_is_first(held), words, carries_on)
            elif words:
                frames = self._happened(before, after, event)
                afresh = self._sentence(self._skin, before, event, False) if again and carries_on else None
                in_short = afresh.words if afresh and not afresh.carries_on else ""
                yield Beat(frames, words, carries_on, self._craters(before, event), in_short=in_short)

    def _beat_of_roll(self, turn: Turn[State], after: Callable[[], State], rolled: Rolled[State]) -> Beat:
        purpose = rolled.roll.purpose
        if purpose != _INITIATIVE and purpose not in self._ATTACK_ROLLS:
            self._held = []
            return Beat(self._lone_roll(rolled))
        self._held.append(rolled)
        if purpose == _INITIATIVE or not (shot := self._shot(turn, after())):
            return Beat(())
        held, self._held = self._held, []
        return Beat(self._attack(shot, held), craters=shot.craters)

    def _who_is_first(self, held: Sequence[Rolled[State]]) -> Frames:
        if views := [self._with_dice(rolled) for rolled in held]:
            yield evolve(views[-1], dice=tuple(die for view in views for die in view.dice)), READ

    def _lone_roll(self, rolled: Rolled[State]) -> Frames:
        view = self._with_dice(rolled)
        yield from shaken(view, 0) if view.pools else falling(evolve(view, dice=()), view.dice[0])
        yield view, READ if view.pools or view.scene.bursts else GLANCE

    def _attack(self, shot: Shot, held: Sequence[Rolled[State]]) -> Frames:
        latest = {self._ATTACK_ROLLS.get(rolled.roll.purpose): rolled for rolled in held}
        flying, landed = (self._with_dice(latest.get(when, held[-1])) for when in ("flying", "landed"))
        # One die can be read while the shot flies.
        yield flying, READ if flying.pools else FRAME
        yield from shot_frames(shot, flying, landed)

    @abstractmethod
    def _with_dice(self, rolled: Rolled[State]) -> View:
        """The position, with one die or one pool lying on the table."""

    @abstractmethod
    def _shot(self, turn: Turn[State], after: State) -> Shot | None:
        """The attack that this roll has settled, unless it needs more."""

    @abstractmethod
    def _happened(self, before: State, after: Callable[[], State], event: Event) -> Frames: ...

    @abstractmethod
    def _craters(self, state: State, event: Event) -> tuple[Hex, ...]: ...
