"""The keys of a scenario that have a value for each side."""

from collections.abc import Callable, Mapping, Sized
from typing import Annotated

from attrs import evolve, frozen

from game.ai.registry import players_of
from game.engine.setup import FEWEST_SIDES, HUMAN, MOST_EXTRA_HP, MOST_EXTRA_MECHA, MOST_SIDES, PERSONS, Side
from game.engine.teams import check_teams
from game.storage.schema import Key, each, keys_of
from game.storage.values import Given, meaning, whole_number


def _players(sides: Given) -> tuple[str, ...]:
    players = sides.listed('["human", "normal"]')
    _check_enough(sides, players, "Name a player for each, such as human, normal.")
    return tuple(player.word([*PERSONS, *players_of(sides.rulebook)], "player") for player in players)


def _team(team: Given) -> int | None:
    number = 0 if meaning(str(team.value)[:20], ["none"]) else whole_number(team.value)
    if number is None or not 0 <= number <= MOST_SIDES:
        raise team.not_a(f"a team from 1 to {MOST_SIDES}, or 0 for none")
    return number or None


def _extras(most: int, example: str) -> Callable[[Given], tuple[int, ...]]:
    def read(extra: Given) -> int:
        if isinstance(extra.value, str):
            # People type a plus, and word processors lengthen a minus.
            extra = extra.part(extra.text().removeprefix("+").replace("−", "-").replace("–", "-"))
        return extra.number(-most, most)

    return each(read, f"{example}, with a number for each side")


Players = Annotated[tuple[str, ...], Key(_players)]


@frozen(kw_only=True)
class SideKeys:
    """Each list but the first fills the field of `Side` that has its name, less any final s."""

    sides: Players = ()
    names: Annotated[tuple[str, ...], Key(each(Given.name, '["Ada", "Sam"]'))] = ()
    teams: Annotated[tuple[int | None, ...], Key(each(_team, "[1, 1, 2, 2]"))] = ()
    extra_hp: Annotated[tuple[int, ...], Key(_extras(MOST_EXTRA_HP, "[2, 0]"))] = ()
    extra_mecha: Annotated[tuple[int, ...], Key(_extras(MOST_EXTRA_MECHA, "[1, 0]"))] = ()


def sides_of(read: SideKeys, given: Mapping[str, Given], least: int, rivals: str) -> tuple[Side, ...]:
    """With no `sides` there are `least`, or one for each of `teams`: a human, and then `rivals`."""
    if "teams" in given and not read.sides:
        _check_enough(given["teams"], read.teams, "Give a team for each, such as 1, 1, 2, 2.")
    sides = list(map(Side, read.sides or (HUMAN, *[rivals] * (max(least, len(read.teams)) - 1))))
    # An option that changes the number of sides leaves the file's lists too long or too short.
    counted_by_option = given.get("sides", given.get("teams", Given(None))).is_option
    for key in filter(given.__contains__, list(keys_of(SideKeys))[1:]):
        values = getattr(read, key)
        if given[key].is_option or not counted_by_option:
            _check_count(given[key], len(values), len(sides), key == "names")
        for index, value in enumerate(values[: len(sides)]):
            sides[index] = evolve(sides[index], **{key.removesuffix("s"): value})
    if "teams" in given:
        check_teams(sides, given["teams"].place)
    return tuple(sides)


def _check_enough(given: Given, sides: Sized, cure: str) -> None:
    if not FEWEST_SIDES <= len(sides) <= MOST_SIDES:
        raise given.refused(f"a match has {FEWEST_SIDES} to {MOST_SIDES} sides, not {len(sides)}. {cure}")


def _check_count(given: Given, count: int, sides: int, names: bool) -> None:
    if names and count > sides:
        raise given.refused(f"there are {count} names for {sides} sides. Give at most one a side.")
    if not names and count != sides:
        there = "is 1 number" if count == 1 else f"are {count} numbers"
        raise given.refused(
            f"there {there} for {sides} sides. Give one a side, with commas between, and 0 for none."
        )
