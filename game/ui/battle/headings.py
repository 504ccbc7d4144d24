"""The strip along the top, and the panel's heading: the round, its step, and whose turn it is."""

from functools import lru_cache
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size

from game.ui.draw.canvas import clip
from game.ui.draw.colours import CYAN, DIM, LINE, NIGHT, TEXT, YELLOW, mix
from game.ui.draw.scene import FLAG_SIGN
from game.ui.draw.stamps import FLAG
from game.ui.skin import SideLook
from game.ui.widgets.live import on_paper, spread, styled


class Headings(NamedTuple):
    title: str
    round: int
    phases: tuple[str, ...]
    phase: str
    # The name and look of whoever is deciding, where people share the keyboard.
    player: tuple[str, SideLook] | None

    def strip(self, width: int, with_round: bool) -> Content:
        steps = Content()
        if with_round:
            steps = styled(f"Round {self.round}  ", bold=True) + _steps(self.phases, self.phase, " › ")
        if not self.player:
            return styled(f" {self.title}  " * with_round, YELLOW, bold=True) + steps
        steps = Content(" ") + steps + " " if steps else steps
        return self._whose_turn(width - steps.cell_length) + on_paper(
            steps, TEXT, mix(NIGHT, self.player[1].main, 0.3)
        )

    def over_panel(self, size: Size) -> list[Content]:
        round = styled(f" Round {self.round} ", bold=True)
        if size.height == 1 and not self.player:
            return [spread(round, _steps((self.phase,) * bool(self.phase), self.phase, ""), size.width)]
        room = size.width - round.cell_length
        title = styled(f" {self.title}", YELLOW, bold=True).truncate(room, ellipsis=True, pad=True)
        first = (self._whose_turn(room) if self.player else title) + round
        return [first, Content(" ") + _steps(self.phases, self.phase, "›")]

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


def goal_bar(width: int, goal: str, flag: bool = False, more: str = "", rounds_left: str = "") -> Content:
    """`more` follows the goal, if there is room."""
    left = (
        Content(" ") + (styled(FLAG_SIGN, NIGHT, FLAG, True) + " " if flag else "") + styled(goal, bold=True)
    )
    right = styled(f" {rounds_left} ", NIGHT, YELLOW, True) if rounds_left else Content()
    if more and (left + more + right).cell_length + 3 < width:
        right = Content(f"{more} ") + right
    return on_paper(spread(left, right, width), NIGHT, CYAN)
