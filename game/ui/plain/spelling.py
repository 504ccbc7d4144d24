"""Text as the line-by-line game prints it, and as it compares what is typed."""

import re
import unicodedata
from functools import lru_cache

_LOOKS_LIKE = str.maketrans({
    "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-", "×": "x",
    "ß": "ss", "æ": "ae", "Æ": "Ae", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "œ": "oe", "Œ": "Oe",
})  # fmt: skip
# Unicode's names for these letters are not their sounds. They run from U+0430.
_CYRILLIC = "a b v g d e zh z i j k l m n o p r s t u f kh ts ch sh shch ' y ' e yu ya"
_SOUNDS = {chr(code): sound for code, sound in enumerate(_CYRILLIC.split(), 0x430)}
_FIRST_EMOJI = "\U0001f300"


def _by_name(char: str) -> str:
    """A kana by its syllable, an emoji by what it shows, and an ideograph by its number."""
    name = unicodedata.name(char, f"{ord(char):x}").lower()
    if not char.isalnum():
        return f" {name} "
    sound = _SOUNDS.get(char.lower()) or re.split("[ -]", name.partition(" with ")[0])[-1]
    return sound.capitalize() if char.isupper() else sound


@lru_cache(maxsize=1024)
def _letter(char: str, encoding: str | None) -> str:
    bare = unicodedata.normalize("NFKD", char)
    if latin := "".join(filter(str.isascii, bare)):
        return latin
    spoken = char.isalnum() or (char >= _FIRST_EMOJI and unicodedata.category(char) == "So")
    if encoding and char.encode(encoding, "ignore"):
        # The vowel signs and full stops of other alphabets are kept. The game's own arrows and stars are not.
        return char if spoken or (unicodedata.category(char)[0] in "MP" and char not in "•·") else ""
    return _by_name(char) if spoken else ""


def spelt(text: str, encoding: str | None = None) -> str:
    """Accents and signs are dropped. Other alphabets stay if `encoding` has them, or are spelt in ASCII."""
    if not text.isascii():
        letters = unicodedata.normalize("NFC", text).translate(_LOOKS_LIKE)
        text = "".join(_letter(letter, encoding) for letter in letters)
    return " ".join(text.split())


def folded(text: str) -> str:
    """As typed text is compared: no capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.translate(_LOOKS_LIKE).casefold())
    return " ".join(
        re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter)))
    )
