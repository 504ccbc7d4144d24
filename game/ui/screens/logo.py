"""A skin's title in big letters."""

from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.colours import RAISED, WHITE, YELLOW, Colour, mix
from game.ui.skin import Skin

# Each letter's eight rows, as hexadecimal bits.
_LETTERS = {
    "A": "1c3e63637f7f6363", "B": "7e7f637e7e637f7e", "C": "3f7f606060607f3f", "D": "7c7e636363637e7c",
    "E": "7f7f607e7e607f7f", "F": "7f7f607e7e606060", "G": "3f7f606767637f3e", "H": "6363637f7f636363",
    "I": "0f0f060606060f0f", "J": "0f0f030303637f3e", "K": "63666c78786c6663", "L": "6060606060607f7f",
    "M": "c3e7ffdbdbc3c3c3", "N": "63737b7f6f676363", "O": "3e7f636363637f3e", "P": "7e7f63637f7e6060",
    "Q": "3e7f63636b667f3b", "R": "7e7f63637e7c6663", "S": "3f7f607e3f037f7e", "T": "3f3f0c0c0c0c0c0c",
    "U": "6363636363637f3e", "V": "6363636363361c08", "W": "c3c3c3dbdbffe7c3", "X": "6363361c1c366363",
    "Y": "3333333f1e0c0c0c", "Z": "7f7f060c18307f7f",
}  # fmt: skip
_GAP = 3


def _letter(letter: str) -> list[str]:
    rows = bytes.fromhex(_LETTERS[letter])
    return [f"{row:0{max(rows).bit_length()}b}" for row in rows]


def _word(word: str, shades: tuple[Colour, Colour]) -> Sprite:
    """Lit from above, with a shadow below."""
    rows = ["0".join(parts) for parts in zip(*map(_letter, word), strict=True)]
    rows.append("0" * len(rows[0]))
    inks = [mix(WHITE, shades[0], y / 3) for y in range(4)] + [mix(*shades, y / 4) for y in range(1, 5)]
    return [
        [
            inks[y] if dot == "1" else RAISED if y and rows[y - 1][x] == "1" else None
            for x, dot in enumerate(row)
        ]
        for y, row in enumerate(rows)
    ]


def draw_logo(canvas: Canvas, middle: int, y: int, skin: Skin) -> None:
    """In two halves. A title that the big letters can't spell, or that is too wide, is written small."""
    title, one, two = skin.title.upper(), skin.side(1), skin.side(2)
    cut = max(1, (len(title) - 1) // 2)
    first, second = title.split(" ", 1) if " " in title else (title[:cut], title[cut:])
    if second and set(first + second) <= _LETTERS.keys():
        left, right = _word(first, (one.main, one.colours["D"])), _word(second, (YELLOW, two.colours["D"]))
        wide = len(left[0]) + _GAP + len(right[0])
        if wide <= canvas.width:
            canvas.paint(middle - wide // 2, y, left)
            canvas.paint(middle - wide // 2 + len(left[0]) + _GAP, y, right)
            return
    canvas.centre(middle, y + 3, " ".join(title), YELLOW, bold=True)
