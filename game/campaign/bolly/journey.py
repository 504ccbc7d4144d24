"""Lays a run's route: its lands, and the stops and foes in each."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from attrs import evolve

from game.ai.ladder import sharp
from game.campaign.bolly.bonuses import BOSS_BONUS, bonuses_for
from game.campaign.bolly.events import EVENTS
from game.campaign.bolly.lands import LANDS
from game.campaign.bolly.party import Mecha
from game.campaign.rivals import RIVALS
from game.campaign.route import Route, Stop, StopKind, linked
from game.campaign.rules import Start
from game.engine.aim import AimKind
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.hexes.features import WILD
from game.rules.bolly.optional.on_foot import OnFoot
from game.rules.bolly.wild.critters import CRITTERS, HATCHLING, Trick

FOES_SIDE = 2
LANDS_A_RUN = 3
FIRST_LAND, NEST = "village", "nest"
# For each land in turn: the critters that come in each round, and how many in ten of them are tough.
WAVES = ((2, 1, 1, 1), (3, 2, 1, 1, 1), (4, 2, 2, 2, 1))
TOUGH = (3, 5, 8)
NEST_WAVES = ((1,), (1, 1, 1), (2, 1, 1, 1))
RIVAL_WAVES = ((1, 0, 1), (1, 1, 0, 1), (2, 1, 0, 1))
BOSS_WAVES = ((0, 1, 0, 1, 0, 1, 0, 1, 1, 1), (1, 1, 0, 1, 0, 1, 0, 1, 1, 1), (2, 1, 1, 0, 1, 1, 0, 1, 1, 1))
# For each tier: the rounds in which a critter from another land comes.
STRANGERS = ((), (2,), (1, 2, 3))
NEST_HP, RIVAL_HP, RIVAL_PARTS = (5, 7, 9), (9, 13, 17), (2, 3, 4)
# In hundredths of its usual HP.
BOSS_SHARE = (110, 180, 270)
AIMS = (AimKind.HOUSES, AimKind.NESTS, AimKind.HOLD, AimKind.GUARD, AimKind.CROSS)


def _critter(name: str, arrives: int = 1, hp: int | None = None) -> Recruit:
    return Recruit(FOES_SIDE, critter=name, arrives=arrives, hp=hp)


class _LandStops:
    """Makes the stops of one land. `number` counts lands from 0."""

    def __init__(self, theme: str, number: int, tier: int, rng: Rng) -> None:
        self._theme, self._land, self._number, self._tier, self._rng = theme, LANDS[theme], number, tier, rng

    def _waves(self, waves: Sequence[Sequence[int]]) -> list[Recruit]:
        """From tier 2 a critter from another land joins in, and at tier 3 two more."""
        land, rng = self._land, self._rng
        rounds = [round for round, count in enumerate(waves[self._number], 1) for _ in range(count)]
        tough = round(len(rounds) * TOUGH[self._number] / 10)
        kinds = cycle(rng.shuffled(land.tough)), cycle(rng.shuffled(land.common))
        names = rng.shuffled([next(kinds[place >= tough]) for place in range(len(rounds))])
        strangers = sorted({name for other in LANDS.values() for name in other.tough} - set(land.tough))
        extra = [_critter(rng.pick(strangers), arrives) for arrives in STRANGERS[self._tier - 1]]
        return sorted([*map(_critter, names, rounds), *extra], key=lambda foe: foe.arrives)

    def _fight(self, aim: AimKind, foes: Sequence[Recruit]) -> Stop:
        rules = (WILD, OnFoot.name) if aim is AimKind.STEAL else (WILD,)
        bonus = self._rng.pick(bonuses_for(aim))
        return Stop(aim=aim, theme=self._theme, foes=tuple(foes), rules=rules, bonus=bonus)

    def _nests(self, hp: int) -> list[Recruit]:
        return [_critter(NEST, hp=hp)] * 2

    def battle(self, aim: AimKind) -> Stop:
        if aim is AimKind.NESTS:
            return self._fight(aim, [*self._nests(NEST_HP[self._number]), *self._waves(NEST_WAVES)])
        return self._fight(aim, self._waves(WAVES))

    def rival(self, word: str) -> Stop:
        rival, number = RIVALS[word], self._number
        parts = rival.parts[: RIVAL_PARTS[number]]
        mecha = Mecha.built(rival.name, rival.weapon, rival.special, RIVAL_HP[number], *parts)
        stop = self._fight(AimKind.BOSS, [mecha.recruit(FOES_SIDE), *self._waves(RIVAL_WAVES)])
        return evolve(stop, kind=StopKind.RIVAL, name=word, player=sharp(word) if self._tier > 1 else word)

    def boss(self) -> Stop:
        kind = CRITTERS[self._land.boss]
        boss = _critter(kind.name, hp=kind.hp * BOSS_SHARE[self._number] // 100)
        nests = self._nests(NEST_HP[0]) if kind.trick is Trick.NESTS else []
        # Nests bring critters of their own.
        others = self._waves(BOSS_WAVES)[:: 2 if nests else 1]
        return evolve(self._fight(AimKind.BOSS, [boss, *nests, *others]), bonus=BOSS_BONUS)

    def rest(self, kind: StopKind, name: str = "") -> Stop:
        return Stop(theme=self._theme, kind=kind, name=name)

    def columns(self, rival: str, events: Iterator[str]) -> list[list[Stop]]:
        """A battle; a second, a rival or an event; somewhere to rest or shop; and the boss."""
        rng = self._rng
        aims = rng.shuffled(AIMS)
        if self._number == 1:
            aims[rng.below(3)] = AimKind.STEAL
        event, second_event = (self.rest(StopKind.EVENT, next(events)) for _ in range(2))
        columns = (
            [self.battle(aim) for aim in aims[: 2 + rng.below(2)]],
            [self.battle(aims[3]), self.rival(rival), event if self._number % 2 else self.battle(aims[4])],
            [self.rest(StopKind.SHOP), self.rest(StopKind.CAMP), second_event],
        )
        return [*map(rng.shuffled, columns), [self.boss()]]

    def lessons(self, events: Iterator[str]) -> list[list[Stop]]:
        """Nippers; then a new aim, or the ram that shows how the boss will charge; a rest; and the boss."""

        def lesson(aim: AimKind, *names: str) -> Stop:
            foes = [_critter(name, arrives) for name, arrives in zip(names, (1, 1, 2, 3, 4), strict=False)]
            return evolve(self._fight(aim, foes), bonus="", bare=True)

        nippers, boss = [HATCHLING] * 5, self.boss()
        escort = (
            foe if number == 0 else evolve(foe, critter=HATCHLING) for number, foe in enumerate(boss.foes)
        )
        return [
            [lesson(AimKind.HOUSES, *nippers[:4])],
            [
                lesson(AimKind.GUARD, *nippers),
                lesson(AimKind.HOUSES, "ram", *nippers),
                lesson(AimKind.HOLD, *nippers),
            ],
            [self.rest(StopKind.SHOP), self.rest(StopKind.CAMP), self.rest(StopKind.EVENT, next(events))],
            [evolve(boss, foes=tuple(escort), bare=True)],
        ]


def route(seed: int, start: Start) -> Route:
    """The first rival comes back in the last land."""
    rng = Rng(seed, "route")
    themes = rng.shuffled(list(LANDS))
    if start.teaching:
        themes.sort(key=lambda theme: theme != FIRST_LAND)
    events, rivals = iter(rng.shuffled(list(EVENTS))), cycle(rng.shuffled(list(RIVALS))[:2])
    columns = []
    for number, (theme, rival) in enumerate(zip(themes[:LANDS_A_RUN], rivals, strict=False)):
        land = _LandStops(theme, number, start.tier, Rng(seed, "land", number))
        columns += land.lessons(events) if start.teaching and not number else land.columns(rival, events)
    return linked(columns, rng)
