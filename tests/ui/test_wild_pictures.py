"""Critters, bosses and parts on the big pictures, the cards screen, close-ups and the end screen."""

from itertools import combinations

import pytest
from attrs import evolve

from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over
from game.engine.setup import Side
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS
from game.ui.battle.close_up import close_up_frames, opening_frames
from game.ui.battle.feats import FeatKind
from game.ui.battle.moment_picture import MomentPicture
from game.ui.battle.moments import best_moment, moment_to_show, moments_of
from game.ui.battle.outcome import what_went_well
from game.ui.draw.canvas import Canvas
from game.ui.draw.portrait import ANGRY, portrait, thumbnail
from game.ui.draw.scene import Build
from game.ui.menu import Item
from game.ui.registry import presenter_for
from game.ui.screens.cards import CardsScreen
from game.ui.screens.end import EndScreen
from game.ui.screens.wild_cards import draw_parts
from game.ui.skin import load_skin
from tests.rules.bolly.table import BOLLY, Table
from tests.rules.bolly.wild.mixes import wild_mix
from tests.ui.driver import on_screen, playing
from tests.ui.test_portraits import apart

BOSSES = [name for name, kind in CRITTERS.items() if kind.boss]


@pytest.fixture(params=["mecha", "ponies"])
def skin(request):
    return load_skin(request.param)


def shown(table):
    return moment_to_show(table.match, presenter_for("bolly", load_skin()))


def test_every_critter_has_pictures_of_its_own(skin):
    builds = [Build(), *map(Build, CRITTERS), *(Build(boss, gear=(ANGRY,)) for boss in BOSSES)]
    for one, other in combinations(builds, 2):
        assert apart(portrait(skin, 2, one), portrait(skin, 2, other)) >= 60, (one, other)
        assert apart(thumbnail(skin, 2, one), thumbnail(skin, 2, other)) >= 5, (one, other)


def test_ponies_borrow_no_picture():
    ours, theirs = (load_skin(name).art("portraits") for name in ("mecha", "ponies"))
    assert all(ours["critters"][name]["sprite"] != theirs["critters"][name]["sprite"] for name in CRITTERS)
    assert set(ours["parts"]) == set(PARTS)


def test_a_boss_is_taller_than_any_critter(skin):
    tall = {name: sum(map(any, portrait(skin, 2, Build(name)))) for name in CRITTERS}
    assert min(map(tall.get, BOSSES)) > max(tall[name] for name in CRITTERS if name not in BOSSES)


def test_each_of_any_six_parts_shows(skin):
    rng = Rng(0)
    for part in [*PARTS] * 3:
        weapon, special = map(rng.pick, BOLLY.decks.values())
        others = rng.shuffled([other for other in PARTS if other != part])[:5]
        without, whole = (
            portrait(skin, 1, Build("mecha", (weapon,), (special, *others, *more))) for more in ((), (part,))
        )
        assert apart(without, whole) >= 5, (part, special, others)


def test_each_parts_sentence_fits_the_narrowest_panel(skin):
    for part in PARTS:
        canvas = Canvas(45, 2)
        draw_parts(canvas, skin, Table(f"1 A1 N {part}", "2 C3 N").match.setup.units[0])
        said = " ".join("".join(cell[0] for row in canvas.rows for cell in row[6:]).split())
        assert skin.cards[part].text in said


@on_screen
async def test_the_cards_screen_has_parts_and_each_kind_of_critter_once():
    table = Table(
        "1 F9 N scope pogo", "2 A1 S ram", "2 B1 S ram", "2 C1 S nest", "2 E1 S iron-crab arrives=3"
    )
    async with playing() as person:
        await person.app.push_screen(CardsScreen(table.match.setup))
        await person.wait()
        assert "Scope, Pogo" in person.text
        await person.press("p")
        assert "Scope: Your shots hit more easily." in person.text
        for number, name in enumerate(("ram", "nest", "iron-crab", "nipper"), 1):
            await person.press("right")
            assert f"critter {number} of 4" in person.text
            assert f"{CRITTERS[name].hp} HP" in person.text
            assert load_skin().cards[name].text[:25] in person.text


def test_a_boss_comes_on_with_its_trick_before_anything_is_played(skin):
    table, presenter = Table("1 F9 N", "2 A1 S thunderhorn", aim="boss 9 B"), presenter_for("bolly", skin)
    view, _ = list(opening_frames(table.match, presenter))[-1]
    assert view.prompt == skin.cards["thunderhorn"].text
    assert skin.cards["thunderhorn"].name.upper() in view.close_up.moment.title
    table.play("A: left")
    assert not [*opening_frames(table.match, presenter), *close_up_frames(table.match, presenter)]


def test_a_late_boss_comes_on_when_it_arrives():
    table = Table("1 F9 N", "2 A1 S nipper", "2 K1 S magma-toad arrives=2")
    assert not list(opening_frames(table.match, presenter_for("bolly", load_skin())))
    assert shown(table.end_round()).kind is FeatKind.WILD_ENTRANCE


def test_a_boss_turns_angry_and_falls():
    hit = "A: hatchet B, damage 4"
    assert shown(Table("1 F6 N hatchet", "2 F5 N thunderhorn hp=12").play(hit)).kind is FeatKind.BOSS_ANGRY
    assert shown(Table("1 F6 N hatchet", "2 F5 N thunderhorn hp=2").play(hit)).kind is FeatKind.BOSS_FALL
    crashed = Table("1 A9 N", "2 F3 N thunderhorn hp=2", ground="F1 wall").end_round()
    assert shown(crashed).kind is FeatKind.BOSS_TRICKED


def test_an_ordinary_knock_out_has_no_close_up():
    table = Table("1 F6 N hatchet", "2 F5 S nipper").play("A: hatchet B, damage 4")
    assert shown(table) is None
    assert best_moment(table.match, load_skin(), [1]).kind is FeatKind.CRITTER_OUT


FEATS = {
    FeatKind.GORGE: (("1 F6 N big-boots", "2 F5 N shieldback"), "F4 gorge", "A: punch B"),
    FeatKind.CROSSFIRE: (("1 A9 N", "2 F5 S nipper", "2 F6 S mender"), "", ""),
    FeatKind.CHAIN: (("1 F7 N", "2 F4 N nest"), "F6 barrel, F5 barrel", "A: punch F6"),
    FeatKind.SWEEP: (
        ("1 F7 N", "2 F5 N mender", "2 E6 N mender", "2 G6 N mender"),
        "F6 barrel",
        "A: punch F6",
    ),
}


def played(kind, *more):
    units, ground, script = FEATS[kind]
    table = Table(*units, *more, ground=ground, rules="wild")
    if script:
        table.play(script)
    while table.round == 1 and not isinstance(ask := table.match.ask, Over):
        table.match.answer(ask.parse("pass" if isinstance(ask, Choice) else "1"))
    return table


@pytest.mark.parametrize("kind", FEATS)
def test_a_feat_has_a_close_up_and_is_the_mechas_best_moment(kind):
    table = played(kind)
    assert shown(table).kind is best_moment(table.match, load_skin(), [1]).kind is kind


def test_in_a_crowd_a_critters_fall_waits_for_the_end_screen():
    table = played(FeatKind.CROSSFIRE, *(f"2 {column}1 N mender" for column in "CEGIK"))
    assert shown(table) is None
    assert best_moment(table.match, load_skin(), [1]).kind is FeatKind.CROSSFIRE


def test_critters_of_one_kind_are_all_counted_in_what_went_well():
    assert what_went_well(played(FeatKind.SWEEP).match, load_skin()) == "You knocked out 3 enemies."


@on_screen
async def test_losing_the_houses_is_told_kindly():
    table = Table("1 A9 N", "2 F5 S nipper", ground="F6 house", rules="wild", aim="houses 5 1")
    table.match = Match(BOLLY, evolve(table.match.setup, sides=(Side("human"), Side("normal"))), 0)
    table.end_round()
    async with playing() as person:
        await person.app.push_screen(EndScreen(table.match, [Item("Go", print)]))
        await person.wait()
        assert "GOOD TRY! THE CRITTERS WIN THIS TIME!" in person.text
        assert "houses were wrecked" in person.text


# In mix 26, a pilot climbs out in the turn that ends a round.
@pytest.mark.parametrize("seed", [0, 1, 2, 26])
def test_every_moment_of_a_random_mix_can_be_drawn(seed):
    match, rng, skin = wild_mix(seed), Rng(seed), load_skin(("mecha", "ponies")[seed % 2])
    presenter = presenter_for("bolly", skin)
    moments = [view.close_up.moment for view, _ in opening_frames(match, presenter) if view.close_up]
    while not isinstance(ask := match.ask, Over) and match.round < 8:
        match.answer(rng.pick(ask.options) if isinstance(ask, Choice) else match.seeded_dice())
        moments += filter(None, [moment_to_show(match, presenter)])
    for moment in {*moments, *moments_of(match, skin)}:
        canvas = Canvas(80, 18)
        MomentPicture(skin, moment).draw(canvas, 18)
        assert moment.title in "".join(cell[0] for row in canvas.rows for cell in row)
        assert "{" not in moment.sentence
