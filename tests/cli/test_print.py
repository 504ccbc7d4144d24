import html
import re
from pathlib import Path

import pytest
from attrs import evolve

from game.hexes.board import Board
from game.hexes.features import Feature
from game.rules.bolly.cards import SPECIALS, WEAPONS
from game.storage.maps import load_map
from game.ui.bolly import rule_text
from game.ui.printing.map_sheets import SMALLEST_HEX, TALL, WIDE, cut_for, map_sheets
from game.ui.printing.page import page_for
from game.ui.printing.shapes import HIGH
from game.ui.registry import presenter_for
from game.ui.skin import load_skin, skin_names
from tests.cli.running import run


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("skin", skin_names())
def test_the_page_has_the_map_counters_and_twelve_cards_and_needs_no_other_file(skin):
    assert "ford.html" in run("print", "ford", "--skin", skin).stdout
    page, board = Path("ford.html").read_text(encoding="utf-8"), load_map("ford").board
    drawn = {
        name: kind for kind, name in re.findall(r'\)"><use href="#(\w+)".*?class="name".*?>(\w+)<', page)
    }
    assert drawn == {str(at): board.terrain_at(at) for at in board.hexes()}
    cards = re.findall(r'class="card">.*?<h2>(.*?)</h2>', page)
    assert cards == [html.escape(load_skin(skin).cards[name].name) for name in (*WEAPONS, *SPECIALS)]
    assert page.count('class="front"') == 24
    assert "Roll 1-3 for 1, 4-6 for 2" in page
    assert not re.search(r'src=|url\(|href="[^#]|<script', page)


@pytest.mark.parametrize("name", skin_names())
def test_the_paper_and_the_rule_book_have_the_same_rules_and_the_paper_has_no_keys(name):
    skin = load_skin(name)
    paper = html.unescape(page_for(load_map("village").board, skin, "bolly")[0])
    book = {text for page in presenter_for("bolly", skin).help() for _, text in page.entries}
    for rules in (rule_text.round_rules, rule_text.ground_rules, rule_text.push_rules):
        assert all(text in paper and text in book for _, text in rules(skin))
    assert "Press " not in paper


@pytest.mark.parametrize("size", [(1, 1), (11, 9), (12, 13), (40, 3), (31, 47)])
def test_sheets_fit_the_paper_and_meet_edge_to_edge(size):
    board = Board.flat(*size)
    cut = cut_for(board)
    boxes = [map(float, re.search(r'viewBox="(.*?)"', it)[1].split()) for it in map_sheets(board, cut)]
    xs, ys, wides, talls = zip(*boxes, strict=True)
    assert cut.scale * HIGH >= SMALLEST_HEX
    for starts, lengths, room in ((xs, wides, WIDE), (ys, talls, TALL)):
        assert max(lengths) * cut.scale <= room + 0.01
        spans = sorted(set(zip(starts, lengths, strict=True)))
        assert [it for it, _ in spans[1:]] == pytest.approx([sum(it) for it in spans[:-1]], abs=0.02)


def test_users_text_stays_text():
    words = "</title><script>&\x1b"
    skin = load_skin()
    skin = evolve(skin, looks=tuple(evolve(it, name=words) for it in skin.looks))
    page, _ = page_for(evolve(Board.flat(5, 5), name=words, author=words), skin, "bolly")
    assert "<script" not in page and "\x1b" not in page
    assert "&lt;/title&gt;&lt;script&gt;&amp;" in page


def test_it_replaces_only_its_own_page():
    assert run("print", "open").exit_code == run("print", "open").exit_code == 0
    Path("open.html").write_text("homework")
    assert "--force" in run("print", "open").stderr
    assert Path("open.html").read_text() == "homework"
    assert run("print", "open", "--force").exit_code == 0


@pytest.mark.parametrize(
    ("out", "said"),
    [(".", "a folder"), ("map.pdf", "ends in .html"), ("x" * 300 + ".html", "can't be written")],
)
def test_a_bad_name_gets_one_message(out, said):
    result = run("print", "open", "--out", out)
    assert result.exit_code == 2 and said in result.stderr


@pytest.mark.parametrize("name", ["village", "glacier", "foundry", "ford"])
def test_features_are_drawn_on_their_hexes_and_only_those_are_explained(name):
    board, skin = load_map(name).board, load_skin("mecha")
    page, _ = page_for(board, skin, "bolly")
    drawn = re.findall(r'\)"><use href="#\w+"/><use href="#(?!hill)(\w+)".*?class="name".*?>(\w+)<', page)
    assert {at: kind for kind, at in drawn} == {str(at): kind for at, kind in board.features}
    for kind in Feature:
        present = kind in board.feature_map.values()
        assert (
            (f'id="{kind}"' in page)
            == (f"<b>{skin.playing('bolly').cards[kind].name}.</b>" in page)
            == present
        )
