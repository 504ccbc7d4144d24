"""Friends at one keyboard, each with a side of their own on the first side's team."""

from itertools import count, cycle

from attrs import evolve

from game.engine.scenario import Scenario
from game.engine.setup import HUMAN, MOST_SIDES
from game.engine.teams import camps


def friends_in(scenario: Scenario) -> int:
    return len(camps(scenario.sides)[0])


def most_friends(scenario: Scenario) -> int:
    """A ready-made battle has only so many robots to go round."""
    team = camps(scenario.sides)[0]
    seats = MOST_SIDES - len(scenario.sides) + len(team)
    return min(
        seats, sum(bool(recruit.design) for recruit in scenario.units if recruit.side in team) or seats
    )


def with_friends(scenario: Scenario, friends: int) -> Scenario:
    """The first side keeps its place and the rest of its team go last. Its robots are dealt among them."""
    team, friends = camps(scenario.sides)[0], min(friends, most_friends(scenario))
    kept = [number for number in range(1, len(scenario.sides) + 1) if number not in team[1:]]
    others = [scenario.sides[number - 1] for number in kept[1:]]
    free = next(number for number in count(1) if all(side.team != number for side in others))
    first = evolve(scenario.sides[0], team=free if friends > 1 else None)
    mate = evolve(first, player=HUMAN, name="", colour=None)
    seats = cycle((1, *range(len(kept) + 1, len(kept) + friends)))
    units = tuple(
        evolve(
            recruit,
            side=kept.index(recruit.side) + 1
            if recruit.side not in team
            else next(seats)
            if recruit.design
            else 1,
        )
        for recruit in scenario.units
    )
    designs = tuple(map(scenario.design_of, kept))
    return evolve(scenario, sides=(first, *others, *[mate] * (friends - 1)), units=units, designs=designs)
