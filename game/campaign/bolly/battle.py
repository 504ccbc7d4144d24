"""Taking the crew into a battle."""

from collections.abc import Callable, Sequence

from attrs import evolve

from game.campaign.bolly.ground import COLUMNS, MIDDLE, ROWS, Layout, ground_for, is_clear
from game.campaign.bolly.journey import FOES_SIDE
from game.campaign.bolly.party import TRAPS, Mecha, Party, Upgrade
from game.campaign.bolly.prizes import newcomer
from game.campaign.rivals import RIVALS
from game.campaign.route import Stop
from game.campaign.rules import PARTNERS_SIDE, PLAYERS_SIDE
from game.engine.aim import AimKind
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.engine.setup import Placed, Setup, Side
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.hexes.paths import walking_distances
from game.rules.bolly.cards import HP
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.marks import marks
from game.rules.bolly.wild.upkeep import critters_go

HERO = "A"
ROUNDS = {AimKind.AMBUSH: 4, AimKind.CROSS: 5, AimKind.NESTS: 6, AimKind.STEAL: 7}
USUAL_ROUNDS = 5
# The most moves that critters make before round 1.
HEAD_START = 3
# The ways of placing them that are tried, and the steps to a critter that a mecha can attack at once.
PLACINGS, IN_REACH = 6, 3
# The houses that must be left, where that is the aim.
HOUSES_TO_KEEP = 2
# The friend to guard, and the mecha to steal.
GUEST_HP = {AimKind.GUARD: 7, AimKind.STEAL: 4}


def full_hp(foe: Recruit) -> int:
    return foe.hp or (CRITTERS[foe.critter].hp if foe.critter else HP)


def foes_of(party: Party, stop: Stop) -> list[tuple[Recruit, int]]:
    """Each with the HP that it starts on. A rival that was robbed has found another part."""
    foes = list(stop.foes)
    if taken := party.grudges.get(stop.name):
        others = [part for part in RIVALS[stop.name].parts if part != taken]
        foes[0] = evolve(foes[0], parts=tuple(others[: len(foes[0].parts)]))
    biggest = max(range(len(foes)), key=lambda number: (foes[number].arrives == 1, full_hp(foes[number])))
    trapped = TRAPS * party.upgrades.count(Upgrade.TRAPS)
    return [(foe, max(1, full_hp(foe) - trapped * (number == biggest))) for number, foe in enumerate(foes)]


def rounds_of(stop: Stop) -> int:
    """A battle for the houses lasts until the last critter has come."""
    if stop.aim in (AimKind.DUEL, AimKind.BOSS):
        return 0
    last_wave = max(foe.arrives for foe in stop.foes)
    return ROUNDS.get(stop.aim, max(4, last_wave) if last_wave > 1 else USUAL_ROUNDS)


class _Places:
    """Hands out clear hexes, each once."""

    def __init__(self, ground: Layout, rng: Rng) -> None:
        board = ground.board
        kept = (ground.spot, ground.thief, *ground.flags)
        self.free = rng.shuffled([at for at in board.hexes() if is_clear(board, at) and at not in kept])

    def best(self, badness: Callable[[Hex], float]) -> Hex:
        self.free.remove(at := min(self.free, key=badness))
        return at

    def near(self, wanted: Hex) -> Hex:
        return self.best(wanted.distance)


def _placed(mecha: Mecha, side: int, at: Hex) -> Placed:
    facing = at.facing_towards(Hex(COLUMNS + 1, ROWS // 2))
    return Placed(
        side,
        at,
        facing,
        mecha.cards,
        mecha.name,
        mecha.hp,
        full_hp=mecha.full,
        parts=mecha.parts,
        improved=mecha.improved,
    )


def _ours(party: Party, stop: Stop, ground: Layout, places: _Places, seed: int) -> list[Placed]:
    """The crew, and then any guest."""

    def astray(at: Hex) -> int:
        """In a crossing nobody starts ahead, from where a fast mecha could be over in one move."""
        return at.distance(ground.ours) + (stop.aim is AimKind.CROSS and at.column > ground.ours.column)

    units = [_placed(mecha, party.side_of(n), places.best(astray)) for n, mecha in enumerate(party.crew)]
    if ground.spot:
        guest = newcomer(party.crew, GUEST_HP[stop.aim], Rng(seed, "guest"))
        units.append(evolve(_placed(guest, PLAYERS_SIDE, ground.spot), pilot_at=ground.thief))
    return units


def _foe(foe: Recruit, hp: int, at: Hex, facing: Facing) -> Placed:
    return Placed(
        FOES_SIDE, at, facing, foe.cards, foe.name, hp,
        full_hp=full_hp(foe), parts=foe.parts, critter=foe.critter, arrives=foe.arrives,
    )  # fmt: skip


def _stalked(setup: Setup) -> Setup:
    """The critters have moved up until one marks something, so that round 1 matters."""
    state = RULEBOOK.start(setup)
    # No nest hatches before its time.
    state = evolve(state, units=state.units[: len(setup.units)])
    for _ in range(HEAD_START):
        state = critters_go(state, [])
        if any(state.board.feature_at(at) is Feature.HOUSE or state.unit_at(at) for at, _, _ in marks(state)):
            break
    pairs = zip(setup.units, state.units, strict=False)
    return evolve(
        setup, units=tuple(evolve(placed, at=unit.at, facing=unit.facing) for placed, unit in pairs)
    )


def _sides(party: Party, stop: Stop, ours: Sequence[Placed]) -> tuple[Side, ...]:
    if any(unit.side == PARTNERS_SIDE for unit in ours):
        return Side(team=1), Side(stop.player, team=2), Side(name=party.partner, team=1)
    return Side(), Side(stop.player)


def _unfairness(setup: Setup) -> int:
    """How far out of the crew's reach the critters are that mark a house in round 1."""
    state = RULEBOOK.start(setup)
    walk = walking_distances(state.board, [unit.at for unit in state.units if unit.side != FOES_SIDE][:2])
    threats = [mark for mark in marks(state) if state.board.feature_at(mark.at) is Feature.HOUSE]
    far = sum(max(0, min(walk[state.unit(mark.by).at], COLUMNS) - IN_REACH) for mark in threats)
    # Two on one house can't be stopped one at a time.
    return far + 2 * (len(threats) - len({mark.at for mark in threats}))


def setup(party: Party, stop: Stop, seed: int) -> Setup:
    """The crew comes first, then any guest, then the foes. Of a few placings, it is the fairest."""
    tried = []
    for number in range(PLACINGS):
        placed = _setup(party, stop, seed, Rng(seed, "places", number))
        tried.append((_unfairness(placed), placed))
        if not tried[-1][0]:
            break
    return min(tried, key=lambda pair: pair[0])[1]


def _setup(party: Party, stop: Stop, seed: int, rng: Rng) -> Setup:
    ground = ground_for(stop.aim, stop.theme, seed, stop.bare)
    places, foes = _Places(ground, rng), foes_of(party, stop)
    ours = _ours(party, stop, ground, places, seed)
    houses = [at for at, feature in ground.board.features if feature is Feature.HOUSE]
    theirs: list[Placed] = []

    def crowding(at: Hex) -> int:
        """Foes keep apart from each other and from the crew, and begin a step away from any house."""
        return sum(max(0, 3 - at.distance(unit.at)) for unit in (*ours, *theirs)) + 3 * any(
            at.distance(house) == 1 for house in houses
        )

    def add(wanted: Callable[[Recruit], bool], first_column: int) -> None:
        for foe, hp in (pair for pair in foes if wanted(pair[0])):
            if foe.arrives > 1 and not places.free:
                return
            # Every second one that arrives comes up beside a friend who must be guarded.
            if stop.aim is AimKind.GUARD and ground.spot and foe.arrives > 1 and len(theirs) % 2:
                at = places.near(ground.spot)
            elif stop.bare and foe.arrives > 1:
                # A new player's few critters come up in view and in reach, or rounds pass with nothing to do.
                at = places.best(lambda at: crowding(at) + 2 * max(0, at.distance(MIDDLE) - 2))
            else:
                at = places.best(lambda at: crowding(at) + 3 * max(0, first_column - at.column))
            theirs.append(_foe(foe, hp, at, at.facing_towards(ground.ours)))

    add(lambda foe: foe.arrives == 1, 1 if stop.aim is AimKind.AMBUSH else 7)
    aim = stop.aim_for(PLAYERS_SIDE, len(ours), rounds_of(stop), ground.flags)
    needed = max(len(houses) - party.houses + 1, HOUSES_TO_KEEP * (stop.aim is AimKind.HOUSES))
    aim = evolve(aim, hero=HERO, houses=needed)
    opening = _stalked(
        Setup(RULEBOOK.name, ground.board, _sides(party, stop, ours), (*ours, *theirs), stop.rules, aim)
    )
    theirs[:] = opening.units[len(ours) :]
    places.free = [at for at in places.free if all(at != unit.at for unit in theirs)]
    add(lambda foe: foe.arrives > 1, 3)
    return evolve(opening, units=(*ours, *theirs))
