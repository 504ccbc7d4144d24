"""How even a battle is by its units' ratings, and an enemy force that would make it even."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle
from math import log, sqrt
from statistics import fmean

from attrs import evolve

from game.engine.data import Data
from game.engine.rating import cached_rating, expected_score
from game.engine.rng import Rng
from game.engine.scenario import Recruit, Scenario, designs_to_deal
from game.engine.setup import MOST_EXTRA_HP, MOST_MECHA, PERSONS
from game.engine.teams import camps
from game.storage.designs import example_designs, workshop_of

# A score this near a half is even.
EVEN = 0.1
# Forces dealt for each number of mecha, of which the nearest is kept.
DEALS = 6
# What each of these is worth avoiding, as a share of a force's rating.
A_MECHA, AN_HP, AN_EXAMPLE, A_COPY = 0.01, 0.002, 0.05, 0.15
# Where ratings don't add up, a team is surely ahead only with this many times the rating.
SURELY_AHEAD = 1.9
_NO_EXTRAS = Data()


def _rating(scenario: Scenario, unit: Recruit, extra_hp: int) -> float:
    """One that is still to be dealt counts as the average of what it might be."""
    workshop = workshop_of(scenario.rulebook)
    designs: Sequence[Data | None] = [None]
    if workshop.needs_design(unit.extras):
        picked = unit.design or scenario.design_of(unit.side)
        designs = [picked] if picked else designs_to_deal(scenario, workshop, unit.extras) or [workshop.fresh]

    def rated(design: Data | None) -> float:
        usual = max(1, workshop.rater.health(design, unit.extras))
        # Twice the health and twice the damage are worth two units, so health alone is worth the root.
        share = max(1, (unit.hp or usual) + extra_hp) / usual
        return cached_rating(workshop.rater, design, unit.extras, scenario.rules) * sqrt(share)

    return fmean(map(rated, designs))


def forces(scenario: Scenario) -> dict[tuple[int, ...], int]:
    """The sum of the ratings in each team, or side that has none."""
    units = scenario.recruits()
    return {
        camp: round(
            sum(
                _rating(scenario, it, scenario.sides[it.side - 1].extra_hp) for it in units if it.side in camp
            )
        )
        for camp in camps(scenario.sides)
    }


def _line_up(scenario: Scenario, camp: Sequence[int]) -> Counter[object]:
    return Counter(
        (it.design or scenario.design_of(it.side), it.extras, it.hp, scenario.sides[it.side - 1].extra_hp)
        for it in scenario.recruits()
        if it.side in camp
    )


def can_be_foretold(scenario: Scenario, rated: Mapping[tuple[int, ...], int]) -> bool:
    """By its `forces`. Where ratings don't add up: only a duel, forces that are the same, or a rout."""
    best, second, *_ = sorted(rated.values(), reverse=True)
    line_ups = [_line_up(scenario, camp) for camp in rated]
    return (
        workshop_of(scenario.rulebook).rater.adds_up
        or all(line_up.total() == 1 for line_up in line_ups)
        or all(line_up == line_ups[0] for line_up in line_ups)
        or best >= SURELY_AHEAD * second
    )


def favourite(rulebook: str, rated: Mapping[tuple[int, ...], int]) -> tuple[int, float]:
    """The first side of the strongest of `forces`, and its expected score against the next strongest."""
    (camp, best), (_, second), *_ = sorted(rated.items(), key=lambda force: -force[1])
    return camp[0], expected_score(best, second, workshop_of(rulebook).rater.steepness)


def own_camp(scenario: Scenario) -> tuple[int, ...]:
    """That of the first person, or else of side 1."""
    first = next((side for side, it in enumerate(scenario.sides, 1) if it.player in PERSONS), 1)
    return next(camp for camp in camps(scenario.sides) if first in camp)


def _deals(
    scenario: Scenario, ours: Sequence[Recruit], sides: Sequence[int], rng: Rng
) -> Iterator[tuple[float, list[Recruit]]]:
    """Each with what counts against it. Examples are for a force that the stock can't match.

    Where ratings don't add up, only a lone unit is dealt a rival, from the stock. Others meet a copy.
    """
    workshop, most = workshop_of(scenario.rulebook), MOST_MECHA * len(sides)
    examples = list(example_designs(scenario.rulebook).values())
    if not workshop.rater.adds_up and (fighters := [unit for unit in ours if _rating(scenario, unit, 0)]):
        most, examples, copies = int(len(fighters) == 1), [], zip(cycle(sides), fighters)
        yield A_COPY, [Recruit(side, hp=it.hp, design=it.design, extras=it.extras) for side, it in copies]
    own = {
        workshop.league(it, scenario.rules)
        for it in (*scenario.designs, *(it.design for it in scenario.units))
        if it
    }
    for against, designs in ((0.0, scenario.stock), (AN_EXAMPLE, examples)):
        able = [
            design
            for design in designs
            if not workshop.unfit(design, _NO_EXTRAS, scenario.rules)
            and workshop.league(design, scenario.rules) == max(own, default="")
            and cached_rating(workshop.rater, design, _NO_EXTRAS, scenario.rules)
        ]
        for count in range(len(sides), most + 1) if able else ():
            for _ in range(DEALS):
                dealt = [
                    Recruit(sides[number % len(sides)], design=rng.pick(able)) for number in range(count)
                ]
                yield against + A_MECHA * count, dealt


def with_even_enemies(scenario: Scenario, seed: int) -> Scenario:
    """Every other force is dealt anew to match the first person's, with extra HP for what is left over."""
    ours, rng = own_camp(scenario), Rng(seed, "even")
    wanted = max(1, forces(scenario)[ours])
    own = [
        evolve(unit, design=unit.design or scenario.design_of(unit.side))
        for unit in scenario.recruits()
        if unit.side in ours
    ]
    units, sides = [*own], [evolve(side, extra_mecha=0) for side in scenario.sides]

    def gap(dealt: Sequence[Recruit], extra_hp: int) -> float:
        total = sum(_rating(scenario, unit, extra_hp) for unit in dealt)
        return abs(log(total / wanted)) + AN_HP * abs(extra_hp)

    for camp in (camp for camp in camps(scenario.sides) if camp != ours):
        deals = ((against + gap(dealt, 0), dealt) for against, dealt in _deals(scenario, own, camp, rng))
        _, dealt = min(deals, key=lambda deal: deal[0], default=(0.0, []))
        if not dealt:
            return scenario
        extra_hp = min(range(-MOST_EXTRA_HP, MOST_EXTRA_HP + 1), key=partial(gap, dealt))
        units += dealt
        for side in camp:
            sides[side - 1] = evolve(sides[side - 1], extra_hp=extra_hp)
    return evolve(scenario, sides=tuple(sides), units=tuple(units), title="", about="", aim=None)
