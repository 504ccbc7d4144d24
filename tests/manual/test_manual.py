"""The manual is short, its links and paths lead somewhere, and its tables are the game's."""

import re

import pytest

from tests.manual.tables import DOCS, MARKED, TABLES, brought_up_to_date
from tests.ui.screenshots import FOLDER, PICTURES

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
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


def test_make_manual_makes_every_picture():
    assert {file.stem for file in FOLDER.iterdir()} == {*PICTURES, "battle"}


@each_page
def test_the_tables_match_the_game(page):
    text = page.read_text(encoding="utf-8")
    assert text == brought_up_to_date(text), "Run: make manual"


def test_every_table_is_on_one_page():
    shown = [name for page in PAGES for name in MARKED.findall(page.read_text(encoding="utf-8"))]
    assert sorted(shown) == sorted(TABLES)


def test_the_manual_is_short():
    assert {page.parent.name for page in PAGES[1:]} == {"guide", "rules", "reference", "development"}
    assert len(PAGES[1:]) <= 18
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in PAGES) <= 22_000


def test_the_code_names_only_pages_that_exist():
    files = [file for folder in ("game", "tests", "benchmarks") for file in (ROOT / folder).rglob("*.py")]
    named = {name for file in files for name in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))}
    assert [name for name in named if not (ROOT / name).exists()] == []
