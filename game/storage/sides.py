"""The keys of a scenario that have a value for each side."""

from collections.abc import Callable, Mapping
from typing import Any

from game.ai.registry import players_of
from game.engine.setup import (
    FEWEST_SIDES,
    HUMAN,
    MOST_EXTRA_HP,
    MOST_EXTRA_MECHA,
    MOST_SIDES,
    Side,
)
from game.engine.teams import check_teams
from game.storage.values import Given, meaning, read_name, whole_number


def read_sides(keys: Mapping[str, Given], rulebook: str, least: int, rivals: str) -> tuple[Side, ...]:
    """With no `sides` there are `least`, or one for each of `teams`: a human, and then `rivals`."""
    if "sides" in keys:
        known = [HUMAN, *players_of(rulebook)]
        example = "Name a player for each, such as human, normal."
        players = [
            given.word(known, "player") for given in _one_each(keys["sides"], '["human", "normal"]', example)
        ]
    else:
        if "teams" in keys:
            example = "Give a team for each, such as 1, 1, 2, 2."
            least = max(least, len(_one_each(keys["teams"], "[1, 1, 2, 2]", example)))
        players = [HUMAN, *[rivals] * (least - 1)]
    # An option that changes the number of sides leaves the file's lists too long or too short.
    counter = keys.get("sides") or keys.get("teams")
    values: list[dict[str, Any]] = [{} for _ in players]
    for key, (field, read, example) in _LISTS.items():
        if key not in keys:
            continue
        given = keys[key].items(example)
        overridden = counter is not None and counter.is_option and not keys[key].is_option
        if not overridden:
            _check_count(keys[key], len(given), len(players), key == "names")
        for side, value in zip(values, [read(other) for other in given], strict=False):
            side[field] = value
    sides = tuple(Side(player, **side) for player, side in zip(players, values, strict=True))
    if "teams" in keys:
        check_teams(sides, keys["teams"].place)
    return sides


def _one_each(given: Given, example: str, cure: str) -> list[Given]:
    items = given.items(example)
    if not FEWEST_SIDES <= len(items) <= MOST_SIDES:
        raise given.refused(f"a match has {FEWEST_SIDES} to {MOST_SIDES} sides, not {len(items)}. {cure}")
    return items


def _check_count(given: Given, count: int, sides: int, names: bool) -> None:
    if names and count > sides:
        raise given.refused(f"there are {count} names for {sides} sides. Give at most one a side.")
    if not names and count != sides:
        there = "is 1 number" if count == 1 else f"are {count} numbers"
        raise given.refused(
            f"there {there} for {sides} sides. Give one a side, with commas between, and 0 for none."
        )


def _team(team: Given) -> int | None:
    if isinstance(team.value, str) and meaning(team.value, ["none"]):
        return None
    number = whole_number(team.value)
    if number is None or not 0 <= number <= MOST_SIDES:
        raise team.not_a(f"a team from 1 to {MOST_SIDES}, or 0 for none")
    return number or None


def _extra(most: int) -> Callable[[Given], int]:
    def read(extra: Given) -> int:
        if isinstance(extra.value, str):
            # People type a plus, and word processors lengthen a minus.
            typed = extra.value.strip().removeprefix("+").replace("−", "-").replace("–", "-")
            extra = Given(typed, extra.place)
        return extra.number(-most, most)

    return read


# Each key's field of `Side`, its reader, and an example.
_LISTS: dict[str, tuple[str, Callable[[Given], object], str]] = {
    "names": ("name", read_name, '["Ada", "Sam"]'),
    "teams": ("team", _team, "[1, 1, 2, 2]"),
    "extra_hp": ("extra_hp", _extra(MOST_EXTRA_HP), "[2, 0], with a number for each side"),
    "extra_mecha": ("extra_mecha", _extra(MOST_EXTRA_MECHA), "[1, 0], with a number for each side"),
}
