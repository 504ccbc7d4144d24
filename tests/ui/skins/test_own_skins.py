"""Skins that users write."""

import re
from pathlib import Path

import pytest

from game.bad_input import BadInput
from game.hexes.terrain import Terrain
from game.storage.skins import skins_folder
from game.ui.looks import usual_skin
from game.ui.skin import load_skin, skin_names

SAMPLE = Path(__file__).parents[2] / "storage" / "samples" / "skin-1.toml"


def written(name, text):
    path = skins_folder() / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_the_sample_changes_a_little_and_inherits_the_rest():
    skin, ponies = load_skin(str(SAMPLE)), load_skin("ponies")
    assert (skin.title, skin.tagline) == ("DRAGON DAY", ponies.tagline)
    assert (skin.terrain[Terrain.WATER].colour, skin.terrain[Terrain.WATER].glyph) == ("#cc4433", "≈")
    assert (skin.side(1).name, skin.side(1).large) == ("Ruby", ponies.side(1).large)
    assert skin.side(2) == ponies.side(2)
    assert (skin.cards["cannon"].name, skin.cards["cannon"].use) == ("Hot breath", "blows a kiss to")
    assert skin.events["destroyed"] == "{unit} flies home for tea."
    assert skin.say("A mecha hits an enemy.") == "A dragon kisses an other dragon."


def test_a_skin_in_the_users_folder_is_listed_and_its_words_reach_the_default_sentences():
    written("Cats", '[words]\nmine = "flea"')
    assert skin_names() == ["mecha", "ponies", "Cats"]
    assert load_skin("cats").events["mine-exploded"] == "The flea on {unit} goes off!"


def test_a_rulebooks_part_can_have_its_own_file_and_is_checked_at_once():
    written("cats", "")
    written("cats/bolly", '[events]\nhit = "+Purr."')
    assert load_skin("cats").events["hit"] == "+Purr."
    written("cats/bolly", '[events]\nhit = "{oops}"')
    with pytest.raises(BadInput, match=r"bolly\.toml"):
        load_skin("cats")


def test_a_users_skin_can_build_on_the_shipped_one_of_its_name():
    written("ponies", 'like = "ponies"\ntitle = "HORSES"')
    assert (load_skin("ponies").title, load_skin("ponies").names[0]) == ("HORSES", "Apple")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("titel = 'X'", 'Did you mean "title"'),
        ("title = 5", '"title": 5 won\'t do'),
        ("title = 'A very long title'", "The most is 12 letters"),
        ("version = 2", "newer hexmecha"),
        ("like = 'pones'", '"like": There is no skin "pones". Did you mean "ponies"'),
        ("like = 'bad'", "in a ring"),
        ("names = []", "no names"),
        ("[cards.cannon]\nname = 'X'", "Write [bolly.cards]"),
        ("[sides]\nname = 'X'", "[[sides]]"),
        ("[[sides]]\nmark = '猫'", "a narrow sign"),
        ("[paints]\nW = 'white'", '"paints", "W": "white" won\'t do. Give a colour'),
        ("[pictures]\nspark = ['W']", "has 1 rows. Give it 4"),
        ("[pictures]\nspark = ['W', 'W', 'W', 'W']", "row 1 has 1 letters. Give it 7"),
        ("[pictures]\nspark = 'WWWWWWW WWWWWWW WWWWWWW WWWWWW?'", 'row 4 has "?"'),
        ("[words]\nmecha = '{unit}'", "Leave out the curly brackets"),
        ("[bolly.events]\nspun = '{unit.__class__}'", "can't fill in {unit.__class__} here. Use {unit}"),
        ("[bolly.events]\nspun = '{{unit}'", "can't fill in"),
        ("[bolly.reasons]\nsafer = ''", "this is empty"),
    ],
)
def test_a_mistake_gets_the_file_the_place_and_the_cure(text, words):
    path = written("bad", text)
    with pytest.raises(BadInput, match=re.escape(words)) as fault:
        load_skin("bad")
    assert str(path) in str(fault.value)


def test_a_broken_skin_in_the_settings_falls_back_with_news():
    written("bad", "title = ")
    skin, news = usual_skin("bad")
    assert skin is load_skin()
    assert "line" in news[0]


def test_a_skin_cannot_send_escapes_to_the_terminal():
    written("sly", 'tagline = "a\\u001b[2Jb"')
    assert load_skin("sly").tagline == "a[2Jb"
