"""How each effect is worded and shown. The sentences for its events are in the skin."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, assert_never

from attrs import evolve

from game.campaign.words import counted
from game.engine.rulebook import Event
from game.rules.bolly.cards import Effect, Instant, Lasting
from game.rules.bolly.effects import cable, mine, ride, spin, theft
from game.rules.bolly.effects.lasting import LASTING_RULES
from game.rules.bolly.state import Cable, Mine, State, Status, Unit
from game.rules.bolly.wild.events import Swapped, Tamed
from game.rules.bolly.wild.harm import kind_of
from game.ui.battle.motion import GLANCE, READ
from game.ui.draw.colours import BAD, CYAN, Colour
from game.ui.draw.scene import Trail


class Cue(NamedTuple):
    """How an event is animated."""

    # What its die says on landing, and a word that pops up over the unit that it is about.
    verdict: str = ""
    pop: str = ""
    # Whether the dice that were rolled before it stay on show.
    keeps_dice: bool = False
    # Whether the unit whirls round.
    whirls: bool = False
    # How long the outcome is held, unless a word pops up. With 0, the event is not shown at all.
    seconds: float = GLANCE


class Badge(NamedTuple):
    """On a unit's card. `tag` goes on its piece too, and `spoken` is read aloud in place of the tag."""

    word: str
    colour: Colour
    tag: str = ""
    spoken: str = ""

    @property
    def text(self) -> str:
        return f"{self.word} {self.tag}".strip()


class EffectLook(ABC):
    @property
    @abstractmethod
    def outcome(self) -> str | None:
        """What a hit does, beside the odds. None says its damage."""

    @property
    @abstractmethod
    def cues(self) -> Mapping[type[Event], Cue]:
        """One for each of its events."""

    @abstractmethod
    def after_event(self, state: State, event: Event) -> State:
        """The position to show after one of its events. A `Moved` has been made already."""


class LastingLook(EffectLook):
    @property
    @abstractmethod
    def roll(self) -> str:
        """What ends the sentence "Roll a die …" in its step."""

    @abstractmethod
    def badge(self, state: State, unit: Unit) -> Badge:
        """For a unit that it is on."""

    def trails(self, state: State) -> Iterable[Trail]:
        return ()


class SpinLook(EffectLook):
    outcome = None
    cues = MappingProxyType({spin.Spun: Cue(whirls=True)})

    def after_event(self, state: State, event: Event) -> State:
        return state


class TheftLook(EffectLook):
    outcome = "steals it"
    cues = MappingProxyType({theft.Stolen: Cue(pop="STOLEN")})

    def after_event(self, state: State, event: Event) -> State:
        assert isinstance(event, theft.Stolen)
        unit, thief = state.unit(event.unit), state.unit(event.by)
        state = state.with_unit(evolve(thief, status=Status.ABOARD)) if thief.on_foot else state
        return state.with_unit(evolve(unit, side=event.side, remote=thief.remote))


class RideLook(EffectLook):
    outcome = "climbs on"
    cues = MappingProxyType({ride.Grabbed: Cue(pop="RIDING")})

    def after_event(self, state: State, event: Event) -> State:
        assert isinstance(event, ride.Grabbed)
        return ride.with_rider(state, event.unit, event.target)


class TameLook(EffectLook):
    outcome = "tames it"
    cues = MappingProxyType({Tamed: Cue(pop="TAMED")})

    def after_event(self, state: State, event: Event) -> State:
        assert isinstance(event, Tamed)
        return state.with_unit(evolve(state.unit(event.unit), side=event.side))


class SwapLook(EffectLook):
    outcome = "swaps places"
    cues = MappingProxyType({Swapped: Cue(pop="SWAP")})

    def after_event(self, state: State, event: Event) -> State:
        return state


class MineLook(LastingLook):
    outcome = "sticks a mine on"
    roll = "to shake off the mine"
    cues = MappingProxyType({
        mine.MineStuck: Cue(pop="MINE", keeps_dice=True),
        mine.MineHeld: Cue("TICK", seconds=2 * GLANCE),
        mine.MineShakenOff: Cue("OFF!", "PHEW"),
        mine.MineExploded: Cue(seconds=READ),
    })  # fmt: skip

    def after_event(self, state: State, event: Event) -> State:
        if isinstance(event, mine.MineStuck):
            return evolve(state, mines=(*state.mines, Mine(event.target, event.due)))
        if isinstance(event, mine.MineExploded) and kind_of(state.unit(event.unit)).boss:
            gone = Mine(event.unit, state.round)
            return evolve(state, mines=tuple(stuck for stuck in state.mines if stuck != gone))
        return state

    def badge(self, state: State, unit: Unit) -> Badge:
        fuse = mine.shortest_fuse(state, unit)
        return Badge("MINE", BAD, str(fuse), f"goes off within {counted(fuse, 'round')}")


class CableLook(LastingLook):
    outcome = None
    roll = "to snap the cable"
    cues = MappingProxyType({
        cable.CableTied: Cue(keeps_dice=True, seconds=0),
        cable.Dragged: Cue("PULLED"),
        cable.CableHeld: Cue("HELD", seconds=2 * GLANCE),
        cable.CableBroke: Cue("SNAP!", "SNAP"),
        cable.CableDropped: Cue(seconds=0),
    })  # fmt: skip

    def after_event(self, state: State, event: Event) -> State:
        if isinstance(event, cable.CableTied):
            return evolve(state, cables=(*state.cables, Cable(event.unit, event.target)))
        if isinstance(event, cable.CableBroke | cable.CableDropped):
            gone = Cable(event.by, event.unit)
            return evolve(state, cables=tuple(tied for tied in state.cables if tied != gone))
        return state

    def badge(self, state: State, unit: Unit) -> Badge:
        return Badge("CABLE", CYAN)

    def trails(self, state: State) -> Iterable[Trail]:
        steel = ("#dfe4f0", "#747d96")
        return [Trail(state.unit(tied.unit).at, state.unit(tied.target).at, steel) for tied in state.cables]


def _instant_look(effect: Instant) -> EffectLook:
    match effect:
        case Instant.SPIN:
            return SpinLook()
        case Instant.THEFT:
            return TheftLook()
        case Instant.RIDE:
            return RideLook()
        case Instant.TAME:
            return TameLook()
        case Instant.SWAP:
            return SwapLook()
    assert_never(effect)


def _lasting_look(effect: Lasting) -> LastingLook:
    match effect:
        case Lasting.MINE:
            return MineLook()
        case Lasting.CABLE:
            return CableLook()
    assert_never(effect)


LASTING_LOOKS = {effect: _lasting_look(effect) for effect in Lasting}
EFFECT_LOOKS: dict[Effect, EffectLook] = {effect: _instant_look(effect) for effect in Instant}
EFFECT_LOOKS.update(LASTING_LOOKS.items())
EFFECT_ROLLS = {effect.value: look.roll for effect, look in LASTING_LOOKS.items()}
LOOK_OF_EVENT = {kind: look for look in EFFECT_LOOKS.values() for kind in look.cues}


def effect_badges(state: State, unit: Unit) -> list[Badge]:
    return [
        look.badge(state, unit)
        for effect, look in LASTING_LOOKS.items()
        if LASTING_RULES[effect].is_on(state, unit)
    ]
