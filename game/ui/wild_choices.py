"""Parts, critters and an aim, as both set-up menus offer them, laid over a scenario."""

from collections.abc import Mapping
from itertools import cycle, islice

from attrs import evolve, field, frozen

from game.engine.aim import Aim, AimKind
from game.engine.scenario import Recruit, Scenario, aim_among, resized
from game.engine.setup import HUMAN, MOST_SIDES, PERSONS, Setup, Side
from game.engine.teams import starts_of
from game.hexes.coords import Hex, letters
from game.hexes.features import WILD
from game.hexes.paths import walking_distances
from game.hexes.terrain import Terrain
from game.rules.bolly.wild.critters import CRITTERS, Trick
from game.ui.skin import Skin

NO_CRITTERS, FEW, SWARM = "", "few", "swarm"
PACKS = (NO_CRITTERS, FEW, SWARM, *(name for name, critter in CRITTERS.items() if critter.boss))
# Parts that go well together.
KITS: Mapping[str, tuple[str, ...]] = {
    "No parts": (),
    "Pusher": ("big-boots", "boom-shells"),
    "Bowling ball": ("big-boots", "bumpers", "skates", "run-up"),
    "Eagle eye": ("scope", "turret", "tripod"),
    "Explorer": ("flippers", "wellies", "reverse-gear", "turbo"),
    "Firework": ("fire-shells", "fireproof", "big-bang"),
    "Trickster": ("swap-beam", "master-key", "bubble", "lucky-die"),
}
_PACK_WORDS = {
    NO_CRITTERS: ("None", "Fight critters! They show where they will strike next."),
    FEW: ("A few", "A few critters, and a few more on the way."),
    SWARM: ("A swarm", "Lots of critters, of every kind, and they keep coming."),
}
_FEW = ("nipper", "zapper", "nipper", "ram", "popper", "spinner")
_SWARM = ("nipper", "popper", "zapper", "gluer", "ram", "nipper", "lobber", "mole", "magnet", "shieldback")
_NESTS = ("nest", "nest")
# Against more mecha than this, a pack grows no bigger.
_MOST_MATCHED = 6
_ROUNDS = {
    AimKind.AMBUSH: 5,
    AimKind.HOLD: 7,
    AimKind.CROSS: 7,
    AimKind.GUARD: 5,
    AimKind.HOUSES: 5,
    AimKind.NESTS: 9,
}
_FLAGS = 3


@frozen
class WildChoices:
    """An `aim` that is missing, or that no longer suits, gives way to the one that suits best."""

    pack: str = NO_CRITTERS
    aim: AimKind | None = None
    parts: Mapping[int, tuple[str, ...]] = field(factory=dict)

    def with_parts(self, side: int, parts: tuple[str, ...]) -> "WildChoices":
        return evolve(self, parts={**self.parts, side: parts})

    def critter_side(self, scenario: Scenario) -> int | None:
        """The last computer's. People who have none to play against get one more side."""
        if not self.pack or scenario.units:
            return None
        computers = [number for number, side in enumerate(scenario.sides, 1) if side.player not in PERSONS]
        return max(computers, default=min(len(scenario.sides) + 1, MOST_SIDES))

    def _aim_side(self, scenario: Scenario) -> int:
        sides = [side for side in range(1, len(scenario.sides) + 1) if side != self.critter_side(scenario)]
        return min(sides, key=lambda side: scenario.sides[side - 1].player != HUMAN)

    def aims(self, scenario: Scenario) -> list[AimKind]:
        """Those that suit the map and the sides, best first."""
        houses, flags = _houses(scenario), self._flags(scenario)
        suits = {
            AimKind.BOSS: self.pack in CRITTERS,
            AimKind.HOUSES: self.pack and houses > 1,
            AimKind.DUEL: True,
            AimKind.NESTS: self.pack,
            AimKind.HOLD: flags,
            AimKind.CROSS: flags and Terrain.GORGE in scenario.board.terrain,
            AimKind.GUARD: scenario.mecha_of(self._aim_side(scenario)) > 1,
            AimKind.AMBUSH: True,
        }
        return [kind for kind, suited in suits.items() if suited]

    def aim_kind(self, scenario: Scenario) -> AimKind:
        if self.aim is None and not self.pack:
            return AimKind.DUEL
        aims = self.aims(scenario)
        return self.aim if self.aim is not None and self.aim in aims else aims[0]

    def _sides(self, scenario: Scenario) -> tuple[Side, ...]:
        critters, sides = self.critter_side(scenario), scenario.sides
        if critters is None or any(side.player not in PERSONS for side in sides):
            return sides
        return (*(evolve(side, team=1) for side in sides[: critters - 1]), Side("normal"))

    def _flags(self, scenario: Scenario) -> dict[AimKind, tuple[Hex, ...]]:
        """Halfway to the enemy, and at its start. There are none if it can't be walked to."""
        board, sides, side = (
            scenario.board.underfoot_with(scenario.rules),
            self._sides(scenario),
            self._aim_side(scenario),
        )
        teams, starts = Setup(scenario.rulebook, board, sides, ()), starts_of(board, sides)
        theirs = [at for other, at in starts.items() if teams.enemies(side, other)]
        if side not in starts or not theirs:
            return {}
        from_us, from_them = walking_distances(board, [starts[side]]), walking_distances(board, theirs)
        near = from_us.reached(_ROUNDS[AimKind.CROSS] * 2)
        if not any(at in near for at in theirs):
            return {}
        middle = min(near, key=lambda at: from_us[at] ** 2 + from_them[at] ** 2)
        hill = sorted(near, key=lambda at: (at.distance(middle), abs(from_us[at] - from_them[at])))
        far_side = sorted(near, key=lambda at: (from_them[at], -from_us[at]))
        return {AimKind.HOLD: tuple(hill[:_FLAGS]), AimKind.CROSS: tuple(far_side[:_FLAGS])}

    def applied(self, scenario: Scenario) -> Scenario:
        """A ready-made scenario takes only the parts."""
        if not (self.pack or self.aim or any(self.parts.values())):
            return scenario
        critters, numbers = self.critter_side(scenario), range(1, len(scenario.sides) + 1)
        fielded = resized(scenario.units, [scenario.mecha_of(side) * (side != critters) for side in numbers])
        units = [
            unit if unit.critter else unit.with_parts(self.parts.get(unit.side) or unit.parts)
            for unit in fielded
        ]
        # The extra mecha are among the units now.
        sides = tuple(evolve(side, extra_mecha=0) for side in self._sides(scenario))
        if scenario.units:
            return evolve(scenario, sides=sides, units=tuple(units), aim=aim_among(scenario, fielded))
        kind, side = self.aim_kind(scenario), self._aim_side(scenario)
        named = {
            AimKind.GUARD: max(number for number, unit in enumerate(units, 1) if unit.side == side),
            AimKind.BOSS: len(units) + 1,
        }.get(kind)
        if critters:
            units += _pack(self.pack, critters, min(len(units), _MOST_MATCHED), kind)
        aim = Aim(
            kind,
            side,
            self._flags(scenario).get(kind, ()),
            letters(named) if named else None,
            _ROUNDS.get(kind, 0),
            (_houses(scenario) + 1) // 2 * (kind is AimKind.HOUSES),
        )
        return evolve(scenario, sides=sides, units=tuple(units), aim=None if kind is AimKind.DUEL else aim)


def _houses(scenario: Scenario) -> int:
    return scenario.board.houses * (WILD in scenario.rules)


def _pack(pack: str, side: int, mecha: int, aim: AimKind) -> list[Recruit]:
    """It grows with the mecha that it faces. A boss comes first."""
    boss = CRITTERS.get(pack)
    nests = _NESTS if aim is AimKind.NESTS or (boss and boss.trick is Trick.NESTS) else ()
    waves = {FEW: [mecha + 1, mecha, 1], SWARM: [mecha + 2, *[mecha + 1] * 3]}.get(
        pack, [mecha - 1, 0, mecha]
    )
    kinds = cycle(_SWARM if pack == SWARM else _FEW)
    return [
        *(Recruit(side, critter=name) for name in (*[pack] * bool(boss), *nests)),
        *(
            Recruit(side, critter=name, arrives=round)
            for round, count in enumerate(waves, 1)
            for name in islice(kinds, count - bool(nests and count))
        ),
    ]


def pack_words(skin: Skin, pack: str) -> tuple[str, str]:
    """Its name, and a sentence about it."""
    if pack in _PACK_WORDS:
        name, about = _PACK_WORDS[pack]
        return skin.say(name), skin.say(about)
    look = skin.playing("bolly").cards[pack]
    return look.name, f"{skin.say('A boss!')} {look.text}"


def part_names(skin: Skin, parts: tuple[str, ...]) -> list[str]:
    return [skin.playing("bolly").cards[part].name for part in parts]
