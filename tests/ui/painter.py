"""Paints lines of terminal cells as a PNG, with block characters drawn exactly, as terminals draw them."""

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

WIDE, HIGH = 10, 20
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def paint(lines, columns):
    """`lines` are lists of Rich segments."""
    fonts = [ImageFont.truetype(f"DejaVuSansMono{bold}.ttf", 16) for bold in ("", "-Bold")]
    image = Image.new("RGB", (columns * WIDE, len(lines) * HIGH))
    pen = ImageDraw.Draw(image)
    for row, line in enumerate(lines):
        x, y = 0, row * HIGH
        for text, style, _ in line:
            ink = tuple(style.color.get_truecolor()) if style and style.color else (200, 200, 200)
            paper = tuple(style.bgcolor.get_truecolor()) if style and style.bgcolor else (0, 0, 0)
            if style and style.reverse:
                ink, paper = paper, ink
            for char in text:
                pen.rectangle((x, y, x + WIDE * max(1, cell_len(char)) - 1, y + HIGH - 1), paper)
                if char in QUADRANTS:
                    for bit in range(4):
                        if QUADRANTS.index(char) >> bit & 1:
                            left, top = x + bit % 2 * WIDE // 2, y + bit // 2 * HIGH // 2
                            pen.rectangle((left, top, left + WIDE // 2 - 1, top + HIGH // 2 - 1), ink)
                elif char == "▁":
                    pen.rectangle((x, y + HIGH - 2, x + WIDE - 1, y + HIGH - 1), ink)
                else:
                    pen.text((x, y), char, ink, fonts[bool(style and style.bold)])
                x += WIDE * cell_len(char)
    return image
