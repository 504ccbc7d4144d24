"""The run's pictures, and the board's colours in each land."""

import pytest

from game.bad_input import BadInput
from game.campaign.bolly.events import EVENTS
from game.campaign.rivals import RIVALS
from game.campaign.rules import CampOffer
from game.engine.setup import Side
from game.hexes.terrain import Terrain
from game.mapfiles.generator.wild_themes import WILD_THEMES
from game.rules.bolly.wild.parts import PARTS
from game.ui.campaign.pictures import (
    icon,
    land_look,
    part_picture,
    picture_of,
    scene_picture,
    stop_sign,
)
from game.ui.draw.faces import rival_face
from game.ui.skin import load_skin
from tests.ui.skins.test_own_skins import written

MECHA, PONIES = load_skin(), load_skin("ponies")
every_skin = pytest.mark.parametrize("skin", [MECHA, PONIES], ids=["mecha", "ponies"])
ART = MECHA.art("run")
FIGHTS = ("houses", "cross", "hold", "guard", "steal", "nests", "duel", "ambush", "rival", "boss")


def pixels(sprite):
    return tuple(pixel for row in sprite for pixel in row)


@every_skin
@pytest.mark.parametrize(
    ("draw", "names", "size"),
    [
        (scene_picture, [*EVENTS, "camp", "shop"], (32, 18)),
        (rival_face, RIVALS, (16, 14)),
        (icon, ART["icons"], (12, 8)),
        (stop_sign, [*FIGHTS, "shop", "event", "camp"], (7, 4)),
        (part_picture, PARTS, (12, 8)),
    ],
)
def test_each_has_a_picture_of_its_own_in_the_usual_size(skin, draw, names, size):
    sprites = [draw(skin, name) for name in names]
    assert {(len(row), len(sprite)) for sprite in sprites for row in sprite} == {size}
    assert len(set(map(pixels, sprites))) == len(names)


@every_skin
def test_no_two_cards_or_parts_have_one_name(skin):
    names = [card.name for card in skin.playing("bolly").cards.values()]
    assert sorted(names) == sorted(set(names))


def test_the_ponies_have_their_own_rivals():
    assert [name for name in RIVALS if rival_face(MECHA, name) == rival_face(PONIES, name)] == []


@every_skin
def test_only_the_signs_of_fights_are_red(skin):
    red = {name for name in ART["stops"] if ART["paints"]["r"] in pixels(stop_sign(skin, name))}
    assert red == set(FIGHTS)


def test_an_offer_is_pictured_by_its_part_card_or_icon():
    def pictured(word, card):
        return picture_of(CampOffer(word, None, None, card), MECHA)

    assert pictured("buy", "pogo") == part_picture(MECHA, "pogo")
    assert pictured("buy", "cannon") == MECHA.sprite(MECHA.cards["cannon"].picture)
    assert pictured("buy", "house") == icon(MECHA, "house")
    assert pictured("repair", "") == pictured("buy", "healing") == icon(MECHA, "heart")
    assert pictured("buy", "") == icon(MECHA, "star")


@every_skin
def test_every_wild_theme_has_its_own_look_and_any_other_is_plain(skin):
    lands = [*WILD_THEMES, "lakes"]
    assert len({pixels(land_look(skin, land).skyline) for land in lands}) == len(lands)
    assert len({skin.in_land(land).terrain[Terrain.OPEN].colour for land in lands}) == len(lands)
    assert land_look(skin, "lakes") == land_look(skin, "plain")
    assert skin.in_land("lakes") is skin


def test_a_land_changes_only_colours_and_lasts_until_the_next():
    snowy = PONIES.in_land("icefield")
    assert snowy is PONIES.in_land("icefield")
    assert snowy.terrain[Terrain.OPEN].name == "meadow"
    assert snowy.playing("risus").dressed([Side(colour=3), Side()]).terrain == snowy.terrain
    assert snowy.in_land("village").terrain == PONIES.in_land("village").terrain


def test_a_users_skin_can_redraw_the_run_in_the_runs_own_paints():
    written(
        "cats",
        '[run.paints]\nT = "#123456"\n[run.stops]\ncamp = "TTTTTTT TTTTTTT TTTTTTT TTTTTTT"\n'
        '[run.terrain.volcano]\nopen.colour = "#abc"',
    )
    skin = load_skin("cats")
    assert set(pixels(stop_sign(skin, "camp"))) == {"#123456"}
    assert skin.in_land("volcano").terrain[Terrain.OPEN].colour == "#aabbcc"


def test_the_runs_paints_are_refused_in_other_pictures():
    written("cats", '[pictures]\nspark = "TTTTTTT TTTTTTT TTTTTTT TTTTTTT"')
    with pytest.raises(BadInput, match='row 1 has "T", which is not a paint'):
        load_skin("cats")
