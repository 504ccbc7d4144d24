import io

import pytest
from rich.cells import cell_len

from game.ui.draw.canvas import Canvas, wrap
from game.ui.plain.console import Console
from game.ui.plain.spelling import spelt
from game.ui.skin import load_skin

STORY = "むかしむかし、山の上に大きなロボットが住んでいました。 [bold]Then[/] 로봇은 강을 건넜다."


@pytest.mark.parametrize("width", [4, 7, 20, 41])
def test_a_paragraph_keeps_every_wide_letter(width):
    assert max(map(cell_len, wrap(STORY, width))) <= width
    canvas = Canvas(width, 40)
    canvas.paragraph(0, 0, width, STORY)
    drawn = "".join(cell[0] for row in canvas.rows for cell in row)
    assert drawn.replace(" ", "") == STORY.replace(" ", "")


def test_lines_break_between_words_but_not_at_hyphens():
    assert wrap("go north-east\nnow", 11) == ["go", "north-east", "now"]
    assert wrap(" ", 11) == []


def test_names_spelt_in_ascii_can_be_told_apart():
    names = ["Жук", "Кит", "ねこ", "いぬ", "火龍", "水龍", "호랑이", "Ωμέγα", "🐉", "🐢", "Zoe\u0308"]
    said = [spelt(it) for it in names]
    assert said[:4] + said[-3:] == ["Zhuk", "Kit", "neko", "inu", "dragon", "turtle", "Zoe"]
    assert len(set(said)) == len(names) and all(it.isascii() and "?" not in it for it in said)


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    "encoding, shown", [("utf-8", "Жук ねこ"), ("cp1251", "Жук neko"), ("ascii", "Zhuk neko")]
)
def test_a_terminal_gets_the_letters_that_it_can_show(encoding, shown):
    sink = Terminal(io.BytesIO(), encoding)
    Console(load_skin(), io.StringIO(), sink).tell("Жук ★ ねこ")
    assert sink.buffer.getvalue().decode(encoding).strip() == shown
