"""The manual's links, pictures and paths lead somewhere, and it names what the game has."""

import re
from pathlib import Path

import pytest

from game.rules import RULEBOOKS
from game.storage.scenarios import shipped_scenarios
from tests import wild_tables
from tests.ui.screenshots import FOLDER, PICTURES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub("(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each as a file, and a heading in it or nothing."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        file, _, heading = link.partition("#")
        yield (page.parent / file).resolve() if file else page, heading


def headings(page):
    found = re.findall("(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in found]


@each_page
def test_every_link_and_picture_exists(page):
    for file, heading in links(page):
        assert file.exists()
        assert not heading or heading in headings(file)


@each_page
def test_every_path_in_the_project_exists(page):
    """A path with a capital in it stands for many."""
    paths = re.findall(r"`((?:game|assets|tests|benchmarks)/[a-z0-9_./-]*)`", prose(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert {*PAGES[1:], *FOLDER.iterdir()} - linked == set()


def test_make_screenshots_makes_every_picture():
    assert {file.stem for file in FOLDER.iterdir()} == {*PICTURES, "battle"}


@pytest.mark.parametrize(
    ("page", "names"), [("scenarios.md", shipped_scenarios(None)), ("commands.md", RULEBOOKS)]
)
def test_a_list_is_complete(page, names):
    text = prose(ROOT / "docs" / page)
    assert [name for name in names if f"`{name}`" not in text] == []


def test_the_tables_of_critters_and_parts_match_the_game():
    text = wild_tables.PAGE.read_text(encoding="utf-8")
    assert wild_tables.brought_up_to_date(text) == text
