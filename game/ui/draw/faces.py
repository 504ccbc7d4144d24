"""A rival's face, alone or with their words."""

from game.ui.draw.canvas import Canvas, Sprite, clip, wrap
from game.ui.draw.colours import NIGHT, TEXT, Colour
from game.ui.skin import Skin

# In cells.
FACE_WIDE, FACE_HIGH = 16, 7
# The narrowest column of words that reads well beside a face.
_WORDS_WIDE = 13


def rival_face(skin: Skin, word: str) -> Sprite:
    """The same whichever colours the sides wear."""
    art = skin.art("run")
    paints = {**skin.paints, **skin.looks[0].colours, **art["paints"]}
    drawing = art["rivals"].get(word) or art["rivals"]["sprocket"]
    return [[paints.get(letter) for letter in row] for row in drawing]


def draw_speech(canvas: Canvas, x: int, y: int, width: int, lines: list[str]) -> None:
    """Dark words on a pale slip, with a blank column at each end."""
    canvas.fill(x, y, width, len(lines), TEXT)
    for row, line in enumerate(lines, y):
        canvas.centre(x + width // 2, row, line, NIGHT, bold=True)


def draw_speaker(canvas: Canvas, face: Sprite, name: str, ink: Colour, words: str = "") -> None:
    """As much as fits: the words under the face, or beside it, or the face alone, or the words alone."""
    width, height = canvas.width, canvas.height
    lines, beside = wrap(words, width - 2) if words else [], width - FACE_WIDE - 1
    if (spare := height - FACE_HIGH - len(lines)) >= 0:
        named = spare > 0
        top = (spare - named) // 2
        canvas.paint((width - FACE_WIDE) // 2, top, face)
        canvas.centre(width // 2, top + FACE_HIGH, clip(name, width) * named, ink, bold=True)
        draw_speech(canvas, 0, top + FACE_HIGH + named, width, lines)
    elif words and beside >= _WORDS_WIDE and len(lines := wrap(words, beside - 2)) < height:
        canvas.paint(0, 0, face)
        canvas.write(FACE_WIDE + 1, 0, clip(name, beside), ink, bold=True)
        draw_speech(canvas, FACE_WIDE + 1, 1, beside, lines)
    # A face can do without its collar.
    elif height >= FACE_HIGH - 1:
        canvas.paint((width - FACE_WIDE) // 2, max(0, height - FACE_HIGH), face)
    elif lines and (top := height - len(lines) - 2) >= 0:
        canvas.write(1, top, clip(f"{name}:", width - 1), ink, bold=True)
        draw_speech(canvas, 0, top + 1, width, lines)
