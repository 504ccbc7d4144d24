"""A match as someone asks for it, and filling in what they left open: places, facings, cards and designs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import asdict, evolve, field, fields_dict, frozen

from game.bad_input import BadInput
from game.engine.aim import Aim
from game.engine.data import Data
from game.engine.dealing import Dealer, Dealing
from game.engine.design import Workshop
from game.engine.rulebook import Rulebook
from game.engine.setup import MOST_MECHA, NO_BOARD, NOWHERE, Placed, Setup, Side
from game.engine.teams import check_teams, starts_of
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex, letters, number_of
from game.hexes.paths import walking_distances

__all__ = [
    "Dealing",
    "Recruit",
    "Scenario",
    "aim_among",
    "as_named",
    "designs_to_deal",
    "muster",
    "resized",
    "scenario_of",
]


@frozen
class Recruit:
    """A unit that is asked for. Whatever is missing is chosen by `muster`."""

    side: int
    at: Hex | None = None
    facing: Facing | None = None
    cards: Mapping[str, str] = field(factory=dict)
    name: str = ""
    hp: int | None = None
    design: Data | None = None
    extras: Data = field(factory=Data)
    parts: tuple[str, ...] = ()
    critter: str = ""
    arrives: int = 1
    pilot_at: Hex | None = None
    improved: tuple[str, ...] = ()

    def with_parts(self, parts: tuple[str, ...]) -> "Recruit":
        """A part that it keeps stays improved."""
        return evolve(self, parts=parts, improved=tuple(part for part in self.improved if part in parts))


@frozen
class Scenario:
    """`mecha` is how many a side gets if `units` lists none for it.

    A unit with no design gets its side's from `designs`, or else is dealt one from `stock`.
    """

    board: Board = NO_BOARD
    sides: tuple[Side, ...] = (Side(), Side())
    rulebook: str = "bolly"
    rules: tuple[str, ...] = ()
    mecha: int = 1
    units: tuple[Recruit, ...] = ()
    dealing: Dealing = Dealing.ROLLED
    title: str = ""
    about: str = ""
    stock: tuple[Data, ...] = field(default=(), repr=False)
    designs: tuple[Data | None, ...] = ()
    # Every side is dealt the same cards and designs, in the same order.
    mirrored: bool = False
    aim: Aim | None = None

    def design_of(self, side: int) -> Data | None:
        return self.designs[side - 1] if side <= len(self.designs) else None

    def usual_mecha(self, side: int) -> int:
        listed = [recruit for recruit in self.units if recruit.side == side]
        return sum(not recruit.critter for recruit in listed) if listed else self.mecha

    def mecha_of(self, side: int) -> int:
        """How many a side fields, with its handicap."""
        usual = self.usual_mecha(side)
        return usual and max(1, min(MOST_MECHA, usual + self.sides[side - 1].extra_mecha))

    def recruits(self) -> list[Recruit]:
        """All who take the field, in order."""
        return resized(self.units, [self.mecha_of(side + 1) for side in range(len(self.sides))])


def muster(scenario: Scenario, rulebook: Rulebook, seed: int) -> Setup:
    """The same scenario and seed give the same setup."""
    board = scenario.board if rulebook.needs_map else NO_BOARD
    bare = Setup(scenario.rulebook, board, scenario.sides, (), scenario.rules, scenario.aim)
    check_teams(scenario.sides)
    recruits = scenario.recruits()
    places = _places(bare, recruits) if rulebook.needs_map else [NOWHERE] * len(recruits)
    dealer = Dealer(rulebook, scenario.dealing, seed, scenario.mirrored)
    units = []
    for recruit, at in zip(recruits, places, strict=True):
        enemies = [
            there
            for other, there in zip(recruits, places, strict=True)
            if bare.enemies(recruit.side, other.side)
        ]
        facing = recruit.facing if rulebook.needs_map else Facing.N
        if facing is None:
            facing = at.facing_towards(min(enemies, key=at.distance))
        decks = () if recruit.critter else rulebook.decks
        cards = {kind: recruit.cards.get(kind) or dealer.card(kind, recruit.side) for kind in decks}
        design, workshop = recruit.design, rulebook.workshop
        if design is None and workshop and workshop.needs_design(recruit.extras):
            design = scenario.design_of(recruit.side) or dealer.design(
                designs_to_deal(scenario, workshop, recruit.extras) or [_fresh(scenario, workshop)],
                recruit.side,
            )
        filled_in = evolve(recruit, at=at, facing=facing, cards=cards, design=design)
        units.append(Placed(**asdict(filled_in, recurse=False)))
    if rulebook.workshop:
        _check_league(rulebook.workshop, [unit.design for unit in units if unit.design], scenario.rules)
    return evolve(bare, units=tuple(units), aim=aim_among(scenario, recruits))


def aim_among(scenario: Scenario, recruits: Sequence[Recruit]) -> Aim | None:
    """A unit that an aim names gets another letter if one listed before it stays at home."""

    def relettered(letter: str | None) -> str | None:
        if not letter or number_of(letter) > len(scenario.units):
            return letter
        named = scenario.units[number_of(letter) - 1]
        for number, recruit in enumerate(recruits, 1):
            if recruit is named:
                return letters(number)
        raise BadInput(f"The aim is about {named.name or letter}, who is left out. Give its side more mecha.")

    aim = scenario.aim
    return aim and evolve(aim, unit=relettered(aim.unit), hero=relettered(aim.hero))


def designs_to_deal(scenario: Scenario, workshop: Workshop, extras: Data) -> list[Data]:
    """Some designs can't take the field by themselves, and some meet only their own kind."""
    picked = [design for design in (*scenario.designs, *(unit.design for unit in scenario.units)) if design]
    apart = [design for design in picked if workshop.league(design, scenario.rules)]
    return apart or [
        design for design in scenario.stock if not workshop.unfit(design, extras, scenario.rules)
    ]


def _fresh(scenario: Scenario, workshop: Workshop) -> Data:
    if (price := workshop.appraise(workshop.fresh, scenario.rules)).cure:
        cure = f"Pick one for each side, or use {', '.join(price.cure)}."
        raise BadInput(f"No ready-made design is legal under these rules. {cure}")
    return workshop.fresh


def _check_league(workshop: Workshop, designs: Sequence[Data], rules: Sequence[str]) -> None:
    leagues = {workshop.league(design, rules): design["name"] for design in designs}
    if len(leagues) > 1:
        kind, other = max(leagues), min(leagues)
        raise BadInput(
            f'"{leagues[kind]}" fights only other {kind}, and "{leagues[other]}" is not one. '
            f"Pick {kind} for every side, or for none."
        )


def scenario_of(setup: Setup) -> Scenario:
    """The same battle, with the same designs and the cards left open."""
    units = tuple(
        Recruit(**{key: getattr(placed, key) for key in fields_dict(Recruit) if key != "cards"})
        for placed in setup.units
    )
    # The extra mecha are among the units already.
    sides = tuple(evolve(side, extra_mecha=0) for side in setup.sides)
    return Scenario(setup.board, sides, setup.rulebook, setup.rules, units=units, aim=setup.aim)


def as_named(scenario: Scenario, setup: Setup) -> Scenario:
    """With the names and colours that players gave once it was mustered, so that a rematch keeps them."""
    named = zip(scenario.recruits(), setup.units, strict=True)
    units = tuple(evolve(recruit, name=unit.name) for recruit, unit in named)
    return evolve(scenario, sides=scenario_of(setup).sides, units=units, aim=setup.aim)


def resized(recruits: Iterable[Recruit], counts: Sequence[int]) -> list[Recruit]:
    """Each side's first recruits, and then dealt ones to make up its count."""
    wanted = dict(enumerate(counts, 1))
    kept = []
    for recruit in recruits:
        if recruit.critter or wanted[recruit.side]:
            wanted[recruit.side] -= not recruit.critter
            kept.append(recruit)
    return kept + [Recruit(side) for side, missing in wanted.items() for _ in range(missing)]


def _places(setup: Setup, recruits: list[Recruit]) -> list[Hex]:
    setup = evolve(setup, board=setup.board.underfoot_with(setup.rules))
    board = setup.board
    places = {number: recruit.at for number, recruit in enumerate(recruits) if recruit.at}
    if len(places) < len(recruits):
        starts = starts_of(board, setup.sides)
        # Every side places its first mecha before any places its second, so none is crowded out.
        listed: Counter[int] = Counter()
        turns = []
        for number, recruit in enumerate(recruits):
            listed[recruit.side] += 1
            turns.append((listed[recruit.side], number, recruit.side))
        pilots = [recruit.pilot_at for recruit in recruits if recruit.pilot_at]
        spots = {side: _spots(setup, starts, side) for side in starts}
        for _, number, side in sorted(turns):
            if number not in places:
                spot = next((at for at in spots.get(side, ()) if at not in (*places.values(), *pilots)), None)
                if spot is None:
                    raise BadInput(
                        f'The map "{board.name}" has no room for {len(recruits)} mecha. '
                        "Use fewer mecha, or a map with more open ground."
                    )
                places[number] = spot
    return [places[number] for number in range(len(recruits))]


def _spots(setup: Setup, starts: Mapping[int, Hex], side: int) -> Iterator[Hex]:
    """A side's start, then the nearest hexes by foot, abreast of it where there is a choice."""
    board, start = setup.board, starts[side]
    yield start
    others = [at for number, at in starts.items() if setup.enemies(side, number)]
    enemy = min(others, key=start.distance, default=start)
    walk = walking_distances(board, [start])

    def order(at: Hex) -> tuple[int, ...]:
        ahead = enemy.distance(at) - enemy.distance(start)
        return walk[at], start.distance(at), abs(ahead), -ahead, at.row, abs(at.column - enemy.column)

    # The later, slower lists are needed only in a tight corner or on an island.
    yield from sorted(walk.reached(6), key=order)
    yield from sorted(filter(board.has_footing, board.hexes()), key=order)
