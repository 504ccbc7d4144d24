"""The player's own keys. Keys only ever swap jobs, so that every job on every screen keeps a key."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from string import ascii_lowercase

from game.ui.draw.look import look_now

# From a key's usual name to the key that does its job now.
Swaps = Mapping[str, str]

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_LABELS = {
    "escape": "Esc", "question_mark": "?", "plus": "+", "minus": "-", "pageup": "PgUp", "pagedown": "PgDn",
    "comma": ",", "full_stop": ".", "slash": "/", "semicolon": ";",
}  # fmt: skip
# Keys that a child is likely to press for another.
_SAME = {"equals_sign": "plus", "underscore": "minus", "f1": "question_mark"}
# The kitty protocol has its own names for these.
_KEYPAD = {"add": "plus", "subtract": "minus", "equal": "plus", "divide": "slash", "decimal": "full_stop"}
# In a Russian, Ukrainian or Greek layout, a key does the job of the Latin letter that shares it.
_LAYOUTS = {
    **dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True)),
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)),
    "і": "s", "б": "comma", "ю": "full_stop", "ж": "semicolon",
}  # fmt: skip
_MODIFIER = re.compile(
    r"(.*\+)?((left|right)_(shift|control|alt|super|hyper|meta)|\w+_lock|iso_level\d_shift)"
)
# These only move a cursor or the view, or rub out letters.
_REPEATING = frozenset({*_ARROWS, "pageup", "pagedown", "tab", "shift+tab", "plus", "minus", "backspace"})
# Esc and ? stay put, so that there is always a way out. The digits are the faces of dice.
MOVABLE = frozenset(
    {*ascii_lowercase, *_ARROWS, *_LABELS, "enter", "tab", "space", "backspace", "home", "end", "delete"}
    - {"escape", "question_mark"}
)
_MENTION = re.compile(
    r"[↑↓←→]|\b(?:Enter|Tab|Space)\b|(?<=[Pp]ress )[A-Z+-](?![\w'])|(?<=\bor )[A-Z](?= to )"
)
_MENTIONED = {label: name for name, label in (_ARROWS | _LABELS).items()}

_swaps: Swaps = {}


def movable(key: str) -> bool:
    """A letter of any alphabet is."""
    return key in MOVABLE or (len(key) == 1 and key.isalpha() and key == same_key(key))


def is_modifier(key: str) -> bool:
    """Shift, Alt or the like, on its own. Only the kitty protocol sends these."""
    return bool(_MODIFIER.fullmatch(key))


def may_repeat(job: str) -> bool:
    """Whether holding its key does it again and again."""
    return job in _REPEATING


def use_keys(swaps: Swaps) -> None:
    """Swaps that would leave a job with no key are ignored."""
    global _swaps
    _swaps = swaps if swaps.keys() == set(swaps.values()) and all(map(movable, swaps)) else {}


@contextmanager
def usual_keys(wanted: bool = True) -> Iterator[None]:
    """For typing, when a letter must be a letter."""
    before = _swaps
    use_keys({} if wanted else before)
    try:
        yield
    finally:
        use_keys(before)


def swaps_in_use() -> Swaps:
    return _swaps


def same_key(pressed: str) -> str:
    key = pressed.lower()
    return _SAME.get(key) or _KEYPAD.get(key) or _LAYOUTS.get(key, key)


def job_of(pressed: str) -> str:
    """The usual name of the key whose job this one does."""
    pressed = same_key(pressed)
    return next((job for job, key in _swaps.items() if key == pressed), pressed)


def key_for(job: str) -> str:
    """The key that does a job now."""
    return _swaps.get(job, job)


def moved(job: str, key: str) -> dict[str, str]:
    """The swaps in use, with a job given to a key. The key's old job gets the one that is left free."""
    swaps = {**_swaps, job_of(key): key_for(job), job: key}
    return {job: key for job, key in swaps.items() if job != key}


def label_of(job: str) -> str:
    """What is printed on the key that does a job."""
    shift, _, key = key_for(job).rpartition("+")
    arrows = _ARROWS if look_now().unicode else {}
    return shift.capitalize() + (arrows.get(key) or _LABELS.get(key) or key.capitalize())


def spell(sentence: str) -> str:
    """A sentence such as `Press H.`, naming the keys that the player has chosen."""
    if not _swaps and look_now().unicode:
        return sentence
    return _MENTION.sub(lambda found: label_of(_MENTIONED.get(found[0], found[0].lower())), sentence)
