"""Thrash's optional rules, for the workshop and the battle alike."""

BOOK = "book"
COVER = "cover"
SEA, SPACE = "place=sea", "place=space"
