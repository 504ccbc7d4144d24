"""The crew of a run, with its health, its parts and its belongings."""

from rich.cells import cell_len

from game.campaign.rules import Member
from game.campaign.run import Run
from game.ui.battle.view import Meter
from game.ui.campaign.pictures import member_thumbnail
from game.ui.campaign.words import part_names, told
from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import CYAN, DIM, TEXT
from game.ui.draw.portrait import THUMBNAIL_WIDE
from game.ui.skin import Skin
from game.ui.widgets.meters import draw_hearts
from game.ui.widgets.picture import Picture

_NAME_WIDE, _HEARTS = 10, 5
# The rows of a small screen, and the narrowest that a member may be beside its picture on a big one.
_MOST_ROWS, _CARD_WIDE = 3, 36


class CrewPanel(Picture):
    """A row each, or on a big screen a picture each."""

    def __init__(self, run: Run, skin: Skin, clicked: Action) -> None:
        super().__init__(self._draw_crew)
        self._run, self._skin, self._clicked = run, skin, clicked
        self._crew = run.campaign.crew(run.party)
        names = (told(owned.name, skin, run.rulebook) for owned in run.campaign.belongings(run.party))
        self._belongings = ", ".join(names)
        self.add_class(f"rows-{min(_MOST_ROWS, len(self._crew) + bool(self._belongings))}")

    def _draw_crew(self, canvas: Canvas) -> None:
        crew = self._crew
        canvas.button(0, 0, canvas.width, canvas.height, self._clicked)
        if canvas.height > _MOST_ROWS and canvas.width >= _CARD_WIDE * len(crew):
            wide, used = canvas.width // len(crew), canvas.height - 1
            for number, member in enumerate(crew):
                self._draw_card(canvas, wide * number + 1, wide - 2, member)
        else:
            columns = -(-len(crew) // canvas.height)
            wide, used = canvas.width // columns, -(-len(crew) // columns)
            for number, member in enumerate(crew):
                self._draw_row(canvas, wide * (number % columns) + 1, number // columns, wide - 2, member)
        canvas.write(1, used, clip(self._belongings, canvas.width - 2), CYAN)

    def _draw_health(self, canvas: Canvas, x: int, y: int, member: Member, name_wide: int = 0) -> int:
        """Returns the column after it."""
        ink = self._skin.side(member.recruit.side).colours["L"]
        x = max(x + name_wide, canvas.write(x, y, clip(member.name, _NAME_WIDE), ink, bold=True)) + 1
        draw_hearts(canvas, x, y, Meter("", member.health, member.full), _HEARTS)
        return canvas.write(x + _HEARTS, y, f" {member.health:>2}/{member.full:<2} ")

    def _draw_row(self, canvas: Canvas, left: int, y: int, wide: int, member: Member) -> None:
        name_wide = min(_NAME_WIDE, max(cell_len(one.name) for one in self._crew))
        x = self._draw_health(canvas, left, y, member, name_wide)
        parts, cards = self._parts(member), f"{self._cards(member)}  "
        if cell_len(cards + parts) <= left + wide - x or not parts:
            x = canvas.write(x, y, clip(cards, left + wide - x), DIM)
        canvas.write(x, y, clip(parts, left + wide - x) if parts else "")

    def _draw_card(self, canvas: Canvas, left: int, wide: int, member: Member) -> None:
        canvas.paint(left, 1, member_thumbnail(self._skin, self._run.rulebook, member))
        x, wide = left + THUMBNAIL_WIDE + 1, wide - THUMBNAIL_WIDE - 1
        self._draw_health(canvas, x, 0, member)
        canvas.write(x, 1, clip(self._cards(member), wide), DIM)
        canvas.paragraph(x, 2, wide, self._parts(member), TEXT, canvas.height - 2 - bool(self._belongings))

    def _cards(self, member: Member) -> str:
        return told(member.about, self._skin, self._run.rulebook)

    def _parts(self, member: Member) -> str:
        return ", ".join(part_names(member, self._skin, self._run.rulebook))
