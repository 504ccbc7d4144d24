"""A stop at a glance. What has no room here is on its page."""

from rich.cells import cell_len

from game.campaign.route import StopKind
from game.ui.campaign.pictures import doubled, member_portrait, member_thumbnail, scene_picture
from game.ui.campaign.signs import sign_colour
from game.ui.campaign.stop_facts import Fact, Pack, StopFacts
from game.ui.campaign.words import told
from game.ui.draw.canvas import Action, Canvas, Sprite, clip, wrap
from game.ui.draw.colours import BAD, CYAN, DIM, NIGHT, PANEL, TEXT, YELLOW
from game.ui.draw.faces import rival_face
from game.ui.draw.minimap import draw_minimap
from game.ui.draw.portrait import THUMBNAIL_HIGH, THUMBNAIL_WIDE
from game.ui.skin import Skin

_BIG_FROM = (110, 13)
_MAP_WIDE, _BIG_MAP_WIDE = 18, 27
_PICTURE_ROWS = THUMBNAIL_HIGH // 2
# A critter's picture with its sentence beside it, and the narrowest that a sentence may be.
_CARD_WIDE, _SENTENCE_WIDE = 42, 18
_NEW = "NEW"


def draw_stop_map(canvas: Canvas, box: tuple[int, int, int, int], skin: Skin, facts: StopFacts) -> None:
    if setup := facts.setup:
        spots = [(unit.at, unit.side) for unit in setup.units if unit.arrives == 1]
        draw_minimap(canvas, box, skin.in_land(facts.stop.theme), setup.board, spots)


class StopPanel:
    """`pressed` is for its button, which goes to a stop that is next, or back from a later one."""

    def __init__(self, canvas: Canvas, facts: StopFacts, skin: Skin, pressed: Action) -> None:
        self._canvas, self._facts, self._skin, self._pressed = canvas, facts, skin, pressed
        self._big = canvas.width >= _BIG_FROM[0] and canvas.height >= _BIG_FROM[1]
        # The columns that are left for words.
        self._left, self._right = 1, canvas.width - 1

    @property
    def _width(self) -> int:
        return self._right - self._left

    def draw(self) -> None:
        canvas, facts = self._canvas, self._facts
        canvas.fill(0, 0, canvas.width, canvas.height, PANEL)
        if picture := self._picture():
            canvas.paint(1, max(0, (canvas.height - len(picture) // 2) // 2), picture)
            self._left += len(picture[0]) + 2
        # A small panel has no room for both.
        if facts.setup and (self._big or not picture):
            wide = _BIG_MAP_WIDE if self._big else _MAP_WIDE
            # The last row of a small map is only the points of its hexes.
            draw_stop_map(canvas, (canvas.width - wide, 0, wide, canvas.height | 1), self._skin, facts)
            self._right -= wide
        self._draw_title()
        if facts.stop.is_fight:
            self._draw_fight(1 + self._big)
        else:
            about = told(facts.briefing.prize, self._skin, facts.run.rulebook)
            canvas.paragraph(self._left, 2, self._width, about)

    def _picture(self) -> Sprite | None:
        facts, skin, stop = self._facts, self._skin, self._facts.stop
        if not stop.is_fight:
            scene = scene_picture(skin, stop.name or stop.kind)
            return doubled(scene) if self._big else scene
        if stop.kind is StopKind.RIVAL:
            return rival_face(skin, stop.name)
        first = facts.briefing.foes[0]
        if self._big and (facts.leader or not facts.setup):
            return member_portrait(skin, facts.run.rulebook, first)
        return None if facts.setup else member_thumbnail(skin, facts.run.rulebook, first)

    def _draw_title(self) -> None:
        canvas, facts = self._canvas, self._facts
        near = facts.stop in facts.run.choices
        is_open = near and not facts.briefing.barred
        button = "  Go!  " if is_open else " Back "
        x = canvas.right(self._right, 0, button, NIGHT, YELLOW if is_open else DIM, True)
        canvas.button(x, 0, len(button), 1, self._pressed)
        title = f" {clip(facts.title.upper(), x - self._left - 3)} "
        after = canvas.write(self._left, 0, title, NIGHT, sign_colour(facts.stop), True)
        if not near and x - after > len(" Later "):
            canvas.write(after, 0, " Later", DIM)

    def _draw_fight(self, y: int) -> None:
        canvas, facts = self._canvas, self._facts
        # It may use the margin beside the map.
        stakes = wrap(facts.stakes, self._width + 1)
        end = canvas.height - len(stakes)
        y = self._draw_facts(y, facts.facts, end - bool(facts.packs))
        if facts.packs:
            # Pictures matter more than the usual stakes, which are on the stop's page too.
            if not facts.must_win and end - y <= _PICTURE_ROWS < canvas.height - y:
                stakes, end = [], canvas.height
            self._draw_packs(y, end - y)
        for row, line in enumerate(stakes, end):
            canvas.write(self._left, row, line, BAD if facts.must_win else DIM)

    def _draw_facts(self, y: int, facts: list[Fact], end: int) -> int:
        """Each has at least a row, as far as `end`. Returns the row after them."""
        margin = max(cell_len(fact.word) for fact in self._facts.facts) + 1
        for number, fact in enumerate(facts[: max(0, end - y)], 1):
            rows = max(1, end - y - (len(facts) - number))
            self._canvas.write(self._left, y, fact.word, YELLOW, bold=True)
            after = self._canvas.paragraph(
                self._left + margin, y, self._width - margin, fact.text, fact.ink, rows
            )
            y = min(after, y + rows)
        return y

    def _draw_packs(self, y: int, rows: int) -> None:
        """As fully as there is room for."""
        packs, across = self._facts.packs, max(1, self._width // _CARD_WIDE)
        down = -(-len(packs) // across)
        high = next((high for high in (_PICTURE_ROWS + 1, _PICTURE_ROWS) if high * down < rows), 0)
        if high:
            wide = self._width // across
            for number, pack in enumerate(packs):
                self._draw_card(
                    self._left + wide * (number % across), y + 1 + high * (number // across), wide, pack
                )
        elif rows > _PICTURE_ROWS and len(packs) * (THUMBNAIL_WIDE + 1) <= self._width:
            self._draw_line_up(y + (rows > _PICTURE_ROWS + 1))
        else:
            names = ", ".join(pack.label + " (new)" * pack.new for pack in packs)
            if cell_len(f"With  {names}") > rows * self._width:
                names = ", ".join(pack.label for pack in packs)
            self._draw_facts(y, [Fact("With", names)], y + rows)

    def _draw_critter(self, x: int, y: int, pack: Pack) -> None:
        self._canvas.paint(x, y, member_thumbnail(self._skin, self._facts.run.rulebook, pack.critter))

    def _draw_card(self, x: int, y: int, wide: int, pack: Pack) -> None:
        canvas, left = self._canvas, x + THUMBNAIL_WIDE + 1
        self._draw_critter(x, y, pack)
        after = canvas.write(left, y, f"{pack.label} ", bold=True)
        canvas.write(after, y, _NEW * pack.new, NIGHT, CYAN, True)
        canvas.paragraph(left, y + 1, x + wide - left - 1, pack.does, CYAN if pack.new else DIM, 2)

    def _draw_line_up(self, y: int) -> None:
        """Side by side, with what the new ones do in any room that is left."""
        canvas, packs, x = self._canvas, self._facts.packs, self._left
        for pack in packs:
            wide = min(self._width // len(packs), max(THUMBNAIL_WIDE + len(_NEW), cell_len(pack.label)) + 1)
            self._draw_critter(x, y, pack)
            count = pack.label.removeprefix(pack.name)
            name = clip(pack.name, wide - 1 - len(count)) + count
            canvas.write(x, y + _PICTURE_ROWS, name, CYAN if pack.new else TEXT, bold=True)
            canvas.right(x + wide - 1, y, _NEW * pack.new, NIGHT, CYAN, True)
            x += wide
        end, room = y + _PICTURE_ROWS + 1, self._right - x
        for pack in packs if room >= _SENTENCE_WIDE else ():
            sentence = f"{pack.name}: {pack.does}"
            if y + len(wrap(sentence, room)) <= end:
                y = canvas.paragraph(x, y, room, sentence, CYAN if pack.new else DIM)
