"""Thrash's optional rules, for the workshop and the battle alike."""

from collections.abc import Collection

from game.rules.thrash.machine import Medium

BOOK = "book"
COVER = "cover"
LAND, SEA, SPACE = "place=land", "place=sea", "place=space"


def medium_of(rules: Collection[str]) -> Medium:
    return Medium.WATER if SEA in rules else Medium.SPACE if SPACE in rules else Medium.AIR
