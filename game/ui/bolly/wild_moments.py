"""The feats of a wild round, and what its bosses do."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from attrs import evolve

from game.engine.match import Turn
from game.engine.rulebook import Event
from game.rules.bolly.events import Destroyed, Hurt
from game.rules.bolly.state import State, Status, Unit
from game.rules.bolly.wild.events import Arrived, Cause, Enraged, Exploded, FellIn, Harmed, Pushed
from game.rules.bolly.wild.harm import kind_of
from game.ui.battle.feats import NO_WEAPON, Feat, FeatKind
from game.ui.skin import Skin

_SWEEP, _CHAIN = 3, 2

_Event = TypeVar("_Event", bound=Event)


def _hero(state: State, critter: Unit, by: str | None = None) -> Unit | None:
    """Who faces a critter in the picture: `by` if that is its enemy, or else the nearest mecha that is."""
    foes = state.enemies_of(critter)
    return min(
        foes, key=lambda foe: (foe.letter != by, not foe.is_mecha, foe.at.distance(critter.at)), default=None
    )


def _entrance(skin: Skin, state: State, boss: Unit, turn: int) -> Iterator[Feat]:
    if kind_of(boss).boss and (hero := _hero(state, boss)):
        trick = skin.cards[boss.critter].text
        yield Feat(FeatKind.WILD_ENTRANCE, turn, state, hero.letter, boss.letter, about=trick)


def entrances(skin: Skin, start: State) -> Iterator[Feat]:
    """Of the bosses that are there as the battle begins, one of each kind."""
    for unit in {unit.critter: unit for unit in start.active() if unit.critter}.values():
        yield from _entrance(skin, start, unit, 0)


class WildRound:
    """`blows` are what the round's attacks did."""

    def __init__(self, skin: Skin, turns: Sequence[Turn[State]], round: range, blows: Sequence[Feat]) -> None:
        self._skin, self._blows, self._turn = skin, blows, round[-1]
        self._state = turns[self._turn].before
        # A pilot who climbed out in the last turn is not in that position yet.
        known = {None, *(unit.letter for unit in self._state.units)}
        events = (event for number in round for event in turns[number].events)
        self._events = [event for event in events if getattr(event, "unit", None) in known]
        self._out = [event.unit for event in self._all(Destroyed) if self._state.unit(event.unit).critter]

    def feats(self) -> Iterator[Feat]:
        for blow in self._blows:
            target = self._state.unit(blow.target)
            if not target.critter:
                yield blow
            elif not blow.kind.puts_out:
                yield blow if kind_of(target).boss else blow._replace(kind=FeatKind.HIT)
        falls = [fall for letter in self._out if (fall := self._fall(self._state.unit(letter)))]
        yield from self._with_sweep(falls)
        yield from self._chain()
        for event in self._all(Enraged):
            yield from self._anger(self._state.unit(event.unit))
        for arrival in self._all(Arrived):
            here = evolve(self._state.unit(arrival.unit), status=Status.ACTIVE)
            yield from _entrance(self._skin, self._state.with_unit(here), here, self._turn)

    def _all(self, kind: type[_Event]) -> list[_Event]:
        return [event for event in self._events if isinstance(event, kind)]

    def _feat(self, kind: FeatKind, critter: Unit, by: str | None = None) -> Feat | None:
        """One that no weapon is seen to do."""
        hero = _hero(self._state, critter, by)
        return (
            Feat(kind, self._turn, self._state, hero.letter, critter.letter, weapon=NO_WEAPON)
            if hero
            else None
        )

    def _fall(self, critter: Unit) -> Feat | None:
        letter = critter.letter
        harms = [harm for harm in self._all(Harmed) if harm.unit == letter]
        pushers = [push.by for push in self._all(Pushed) if push.unit == letter]
        blows = [blow for blow in self._blows if blow.target == letter]
        blow = next((blow for blow in blows if blow.kind.puts_out), None)
        if blow and not self._state.setup.enemies(self._state.unit(blow.unit).side, critter.side):
            blow = None
        by = next(filter(None, (*pushers, *(harm.by for harm in reversed(harms)))), None)
        if not (feat := blow or self._feat(FeatKind.CRITTER_OUT, critter, by)):
            return None
        if kind_of(critter).boss:
            return feat._replace(kind=FeatKind.BOSS_FALL if blow else FeatKind.BOSS_TRICKED)
        if any(fall.unit == letter for fall in self._all(FellIn)):
            return feat._replace(kind=FeatKind.GORGE, damage=0, pending=0)
        marks = [harm for harm in harms if harm.cause is Cause.MARK]
        if marks and (striker := self._state.unit(marks[0].by or letter)).side == critter.side:
            credit = self._state.unit(feat.unit).side
            crossfire = Feat(FeatKind.CROSSFIRE, self._turn, self._state, striker.letter, letter)
            return crossfire._replace(weapon="charge", damage=marks[0].amount, credit=credit)
        return feat._replace(kind=FeatKind.CRITTER_OUT)

    def _with_sweep(self, falls: list[Feat]) -> Iterator[Feat]:
        """The first ordinary fall stands for them all, if enough of one side's critters are out."""
        sides = [self._state.unit(fall.target).side for fall in falls]
        swept = False
        for fall, side in zip(falls, sides, strict=True):
            if not swept and fall.kind is FeatKind.CRITTER_OUT and sides.count(side) >= _SWEEP:
                swept, fall = True, fall._replace(kind=FeatKind.SWEEP, about=str(sides.count(side)))
            yield fall

    def _chain(self) -> Iterator[Feat]:
        blasts = self._all(Exploded)
        for harm in self._all(Harmed) if len(blasts) >= _CHAIN else ():
            feat = self._feat(FeatKind.CHAIN, self._state.unit(harm.unit), harm.by)
            if harm.cause is Cause.BLAST and feat and feat.unit == harm.by:
                yield feat._replace(damage=harm.amount, about=str(len(blasts)))
                return

    def _anger(self, boss: Unit) -> Iterator[Feat]:
        if feat := self._feat(FeatKind.BOSS_ANGRY, boss):
            lost = sum(hurt.amount for hurt in self._all(Hurt) if hurt.unit == boss.letter)
            yield feat._replace(pending=lost)
