"""The code that lets a guest in, and the limit on guessing it."""

import secrets
import unicodedata
from time import monotonic

from game.bad_input import BadInput, safe_line

# Easy to say and to spell, and no two sound alike.
_WORDS = """
    ant apple banana bat bell bird boat book cake cat cloud cow crab cup dog dragon drum duck egg fish flag
    fox frog goat hat hen hill jam kite lamp lemon lion magnet milk monkey moon nest otter owl panda pig
    planet pond rabbit robin robot rocket sand sheep ship snail snake sock spider star tent tiger train tree
    truck turtle whistle wolf zebra
"""
LONGEST_CODE = 40
# Each address has a few free guesses, and then one every so many seconds.
FREE_GUESSES, GUESS_EVERY = 5, 2.0


def new_code() -> str:
    return f"{secrets.choice(_WORDS.split())} {100 + secrets.randbelow(900)}"


def _folded(code: str) -> bytes:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).casefold())).encode()


def checked_code(typed: str) -> str:
    code = safe_line(typed)
    if not _folded(code) or len(code) > LONGEST_CODE:
        raise BadInput(f'A code is 1 to {LONGEST_CODE} letters and numbers, such as "otter 371".')
    return code


def same_code(one: str, other: str) -> bool:
    """Capitals, spaces and dashes make no difference."""
    return secrets.compare_digest(_folded(one), _folded(other))


class GuessLimit:
    def __init__(self) -> None:
        # When each address will have all its free guesses again.
        self._rested: dict[str, float] = {}

    def allows(self, address: str) -> bool:
        return self._rested.get(address, 0) - monotonic() <= (FREE_GUESSES - 1) * GUESS_EVERY

    def wrong(self, address: str) -> None:
        now = monotonic()
        self._rested = {each: when for each, when in self._rested.items() if when > now}
        self._rested[address] = self._rested.get(address, now) + GUESS_EVERY
