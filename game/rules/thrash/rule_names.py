"""Thrash's optional rules, for the workshop and the battle alike."""

BOOK = "book"
COVER = "cover"
LAND, SEA, SPACE = "place=land", "place=sea", "place=space"
