"""The game's cells on a terminal with fewer colours, or none, or fewer characters."""

import colorsys
import math
from functools import cache, lru_cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColour
from textual.color import rgb_to_lab
from textual.filter import LineFilter

from game.ui.draw.ascii import in_ascii
from game.ui.draw.basic import in_basic
from game.ui.draw.colours import NIGHT, TEXT, Colour, brightness
from game.ui.draw.look import Look

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE, _BRIGHT = range(9)
# The hue, in degrees, at which each ends.
_HUES = ((28, _RED), (70, _YELLOW), (170, _GREEN), (195, _CYAN), (245, _BLUE), (335, _MAGENTA), (361, _RED))
# With no colour: paper brighter than this is shown in reverse, a pixel is lit, and ink is not faint.
_LIGHT_PAPER, _LIT_PIXEL, _CLEAR_INK = 0.42, 0.3, 0.45


def _lab(colour: Colour) -> tuple[float, float, float]:
    """Lightness counts double, since it is what keeps words readable."""
    light, red, yellow = rgb_to_lab(TextualColour.parse(colour))
    return 2 * light, red, yellow


@cache
def _palette() -> dict[int, tuple[float, float, float]]:
    """Not the first sixteen, which each terminal paints in its own way."""
    return {number: _lab(Color.from_ansi(number).get_truecolor().hex) for number in range(16, 256)}


@lru_cache(maxsize=4096)
def of_256(colour: Colour) -> int:
    """The nearest to the eye. Rich's own choice turns dark colours garish."""
    wanted, palette = _lab(colour), _palette()
    return min(palette, key=lambda number: math.dist(palette[number], wanted))


def of_16(colour: Colour) -> int:
    """By hue, since the nearest of so few is nearly always a grey."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour[1:])))
    if value < 0.37:
        return _BLACK
    if saturation < 0.3 or (saturation < 0.45 and value < 0.6):
        return _BLACK + _BRIGHT if value < 0.6 else _WHITE if value < 0.88 else _WHITE + _BRIGHT
    name = next(name for end, name in _HUES if hue * 360 < end)
    # Even bright blue is too dark to read on black, or to carry black words.
    return name if value <= 0.8 else _BRIGHT + (_CYAN if name == _BLUE else name)


def _numbered(look: Look, ink: Colour, paper: Colour, pixels: bool) -> Style:
    nearest = of_16 if look.colours == "16" else of_256
    front, back = nearest(ink), nearest(paper)
    if look.colours == "16" and not pixels:
        # Words must stay readable: no dark blue on black, and nothing on its own colour.
        if back in (_BLACK, _BLUE) and front in (_BLACK, _BLUE):
            front = _BLACK + _BRIGHT if back == _BLACK else _WHITE
        elif back != _BLACK and front % _BRIGHT == back % _BRIGHT:
            front = _BLACK if brightness(ink) < brightness(paper) else _WHITE + _BRIGHT
    return Style(color=Color.from_ansi(front), bgcolor=Color.from_ansi(back))


def _colourless(text: str, ink: Colour, paper: Colour, pixels: bool) -> tuple[str, Style]:
    if not pixels:
        light = brightness(paper) > _LIGHT_PAPER
        return text, Style(reverse=light, dim=not light and brightness(ink) < _CLEAR_INK)
    top, bottom = brightness(ink) > _LIT_PIXEL, brightness(paper) > _LIT_PIXEL
    return (" " if top == bottom else "▀" if top else "▄") * len(text), Style(reverse=top and bottom)


@lru_cache(maxsize=16384)
def _reduced(look: Look, text: str, style: Style | None) -> Segment:
    style = style or Style()
    if look.colours != "full":
        ink = style.color.get_truecolor().hex if style.color else TEXT
        paper = style.bgcolor.get_truecolor(foreground=False).hex if style.bgcolor else NIGHT
        if style.reverse:
            ink, paper = paper, ink
        # A canvas paints two pixels to a cell: a half block, or a space with ink to match its paper.
        pixels = not text.strip("▀ ") and (ink == paper or "▀" in text)
        if look.colours == "none":
            text, reduced = _colourless(text, ink, paper, pixels)
        else:
            reduced = _numbered(look, ink, paper, pixels)
        # Many terminals show bold black as grey.
        bold = style.bold and not (reduced.color and reduced.color.number == _BLACK)
        # Widgets find what was clicked from the meta.
        style = reduced + Style(bold=bold, meta=style.meta or None)
    if not look.unicode:
        return Segment(in_ascii(text), style)
    return Segment(in_basic(text) if look.basic else text, style)


class LookFilter(LineFilter):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look

    def apply(self, segments: list[Segment], background: TextualColour) -> list[Segment]:
        return [_reduced(self.look, text, style) for text, style, _ in segments]
