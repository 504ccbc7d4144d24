"""The signs along the route. Every fight is red, and has a word for what to do there."""

from game.campaign.route import Stop, StopKind
from game.engine.aim import AimKind
from game.ui.campaign.pictures import stop_sign, tinted
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, GOOD, NIGHT, TEXT, Colour, mix
from game.ui.draw.look import look_now
from game.ui.skin import Skin

SIGN_WIDE, SIGN_HIGH = 7, 2
# Where there are no pixels to draw with.
_LETTERS = {
    StopKind.SHOP: ("/_____\\", "|$ $ $|"),
    StopKind.CAMP: ("  /^\\ z", " /_A_\\ "),
    StopKind.EVENT: (" .---. ", " ( ? ) "),
}
_ANGRY_FACE = "(>_<)"
_FADE = 0.65


def sign_word(stop: Stop, skin: Skin) -> str:
    return skin.say("Defend" if stop.sign == AimKind.HOUSES else stop.sign.capitalize())


def sign_colour(stop: Stop) -> Colour:
    return BAD if stop.is_fight else GOOD


def draw_sign(canvas: Canvas, x: int, y: int, stop: Stop, skin: Skin, faded: bool = False) -> None:
    """Without its word."""
    fade = _FADE * faded
    if look_now().outlined:
        top, bottom = _LETTERS.get(stop.kind) or (skin.say("BATTLE"), _ANGRY_FACE)
        for row, letters in enumerate((top, bottom), y):
            ink = mix(BAD if stop.is_fight else TEXT, NIGHT, fade)
            canvas.write(x, row, f"{letters:^{SIGN_WIDE}}", ink, NIGHT, not faded)
    else:
        canvas.paint(x, y, tinted(stop_sign(skin, stop.sign), NIGHT, fade))
