"""Where Tiled's grid lies on our board, which is flat-topped and starts with a high column."""

from attrs import frozen

from game.bad_input import BadInput
from game.mapfiles.tiled.fields import Fields, quoted, text
from game.mapfiles.tiled.layers import Patch


@frozen
class Frame:
    """`left` and `top` are Tiled's numbers, after any swap, for our first column and row."""

    swapped: bool
    low_parity: int
    left: int
    top: int
    columns: int
    rows: int

    def is_low(self, x: int) -> bool:
        return x % 2 == self.low_parity

    def placed(self, patch: Patch) -> Patch:
        """The patch counted from the board's top left corner."""
        x, y, gids = Patch(patch.y, patch.x, patch.gids.T) if self.swapped else patch
        return Patch(x - self.left, y - self.top, gids)


def frame_of(document: Fields, patches: list[Patch], size: tuple[int, int] | None) -> Frame:
    """With no size, the map is cropped to its tiles."""
    swapped = _one_of(document, "staggeraxis", "y", "x") == "y"
    low_parity = int(_one_of(document, "staggerindex", "odd", "even") == "odd")
    if size:
        left, top, (right, bottom) = 0, 0, size
    else:
        left, top = min(each.x for each in patches), min(each.y for each in patches)
        right = max(each.x + each.gids.shape[1] for each in patches)
        bottom = max(each.y + each.gids.shape[0] for each in patches)
    if swapped:
        left, top, right, bottom = top, left, bottom, right
    if left % 2 == low_parity:
        left -= 1
    return Frame(swapped, low_parity, left, top, right - left, bottom - top)


def _one_of(document: Fields, key: str, usual: str, other: str) -> str:
    value = text(document, key).lower() or usual
    if value not in (usual, other):
        raise BadInput(f"the map has {quoted(value)} for its {key}. Use {usual} or {other}.")
    return value
