"""The strip along the top, and the panel's heading: the round, its step, and whose turn it is."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size

from game.ui.battle.view import TurnSlot
from game.ui.draw.canvas import clip
from game.ui.draw.colours import CYAN, DIM, FLAG, LINE, NIGHT, TEXT, YELLOW, mix
from game.ui.draw.scene import FLAG_SIGN
from game.ui.skin import SideLook, Skin
from game.ui.widgets.live import on_paper, spread, styled

_WHOSE_TURN_WIDE, _NAME_WIDE = 26, 10


class Headings(NamedTuple):
    title: str
    round: int
    phases: tuple[str, ...]
    phase: str
    # The name and look of whoever is deciding, where people share the keyboard.
    player: tuple[str, SideLook] | None
    # The order of turns in so many cells. It takes the place of the phases.
    order: Callable[[int], Content] | None = None

    def _progress(self, room: int, gap: str) -> Content:
        return self.order(room) if self.order else _steps(self.phases, self.phase, gap)

    def strip(self, width: int, with_round: bool) -> Content:
        steps = Content()
        if with_round:
            steps = styled(f"Round {self.round}  ", bold=True)
            taken = _WHOSE_TURN_WIDE if self.player else cell_len(self.title) + 4
            steps += self._progress(width - steps.cell_length - taken, " › ")
        if not self.player:
            return styled(f" {self.title}  " * with_round, YELLOW, bold=True) + steps
        steps = Content(" ") + steps + " " if steps else steps
        return self._whose_turn(width - steps.cell_length) + on_paper(
            steps, TEXT, mix(NIGHT, self.player[1].main, 0.3)
        )

    def over_panel(self, size: Size) -> list[Content]:
        round = styled(f" Round {self.round} ", bold=True)
        if size.height == 1 and not self.player:
            now = self._replace(phases=(self.phase,) * bool(self.phase))
            return [spread(round, now._progress(size.width - round.cell_length - 1, ""), size.width)]
        room = size.width - round.cell_length
        title = styled(f" {self.title}", YELLOW, bold=True).truncate(room, ellipsis=True, pad=True)
        first = (self._whose_turn(room) if self.player else title) + round
        return [first, Content(" ") + self._progress(size.width - 1, "›")]

    def _whose_turn(self, width: int) -> Content:
        """The side's own mark fills the bar, so that it changes without colour too."""
        assert self.player
        name, look = self.player
        words = Content(f" {clip(name.upper(), max(1, width - 9))}'S TURN ")
        spare = max(0, width - words.cell_length)
        bar = Content(look.mark * (spare // 2)) + words + look.mark * (spare - spare // 2)
        return on_paper(bar.truncate(width), NIGHT, look.main, True)


@lru_cache(maxsize=32)
def _steps(phases: tuple[str, ...], now: str, gap: str) -> Content:
    return styled(gap, LINE).join(
        styled(f" {phase} ", NIGHT, TEXT, True) if phase == now else styled(phase, DIM) for phase in phases
    )


@lru_cache(maxsize=32)
def order_line(skin: Skin, slots: tuple[TurnSlot, ...], room: int) -> Content:
    """By name if there is room, and else by letter. Then those that went first are left off."""

    def slot_words(slot: TurnSlot, name: str) -> Content:
        colour = skin.side(slot.side).main
        if slot.now:
            return styled(f"►{name}", NIGHT, colour, True)
        return styled(f"✓{name}", DIM) if slot.gone else styled(name, colour, bold=True)

    named = [slot_words(slot, clip(slot.name, _NAME_WIDE)) for slot in slots]
    lettered = [slot_words(slot, slot.letter) for slot in slots]
    arrow, gone = styled(" › ", LINE), sum(slot.gone for slot in slots)
    lines = (
        arrow.join(named),
        Content(" ").join(named),
        arrow.join(lettered),
        *(Content(" ").join(lettered[first:]) for first in range(gone + 1)),
    )
    return next((line for line in lines if line.cell_length <= room), lines[-1].truncate(room, ellipsis=True))


def goal_bar(width: int, goal: str, flag: bool = False, more: str = "", rounds_left: str = "") -> Content:
    """`more` follows the goal, if there is room."""
    left = (
        Content(" ") + (styled(FLAG_SIGN, NIGHT, FLAG, True) + " " if flag else "") + styled(goal, bold=True)
    )
    right = styled(f" {rounds_left} ", NIGHT, YELLOW, True) if rounds_left else Content()
    if more and (left + more + right).cell_length + 3 < width:
        right = Content(f"{more} ") + right
    return on_paper(spread(left, right, width), NIGHT, CYAN)
