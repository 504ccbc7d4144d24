"""What `book` lets a builder do, with the source's own numbers."""

import pytest

from game.engine.data import Data
from game.engine.form import Group, Groups, Number
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Over, Roll
from game.engine.scenario import Scenario, muster
from game.play.arena import TRIAL_GROUND
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.options import TRAITS
from game.rules.thrash.build.shown_form import shown_form
from game.rules.thrash.build.trait_groups import groups
from game.rules.thrash.build.workshop import WORKSHOP
from game.rules.thrash.rulebook import RULEBOOK
from game.storage.design_reader import most_stored
from game.storage.designs import example_designs, sparring_partners, stock_designs
from game.ui.draw.canvas import wrap
from tests.rules.thrash.designs import design, gun, melee
from tests.storage.saves.test_optional_rules import check_round_trip

BOOK = ("book",)
SMALL = design(2, 2, 2, 2, 2)
ROBOT = example_designs("thrash")["tick-tock"]
BARE = 25


def ship(*stats, length=15, **keys):
    """As big as three mecha, with the frame that the source calls common."""
    frame = {"frame": {"arms": 0, "legs": "none"}, "booster": {"modes": ["space"]}}
    keys = {"traits": {"sensors": 3, "sealed": 1}, "height": 5, "width": 5, "base_height": 5} | frame | keys
    return design(*stats, kind="warship", length=length, **keys)


# Each with what it adds to a bare design's price.
LIFTED = {
    "30 points of stats, anyhow": (design(2, 10, 2, 8, 8), 5),
    "a weapon on each of 8 hardpoints": (design(weapons=[gun(mount="hardpoint")] * 8), 16),
    "small size 9, half a metre": (design(frame={"size": -9}), 9),
    "huge size 7": (design(frame={"size": 7}), -7),
    "two more lots of hardpoints at huge size 10": (design(frame={"size": 10, "torso_points": 3}), -7),
    "no style": (design(pilot={"style": 0}), -16),
    "no legs, in space": (design(frame={"legs": "none"}, booster={"modes": ["space"]}), -4),
    "2 armour a point": (design(frame={"armour": 30}), 15),
    "5 health a point": (design(frame={"health": 100}), 20),
    "a point for each step of a booster": (design(booster={"speed": 6}), 7),
    "a point back for each step less": (design(booster={"speed": -4}), -3),
    "2 for each die": (design(weapons=[gun(9)]), 18),
    "2 for each AP, down to 1": (design(weapons=[gun(3, 8, ap=1)]), 21),
    "2 back for each AP more": (design(weapons=[gun(4, ap=9)]), 2),
    "a point a hex": (design(weapons=[gun(range=25), gun(4, range=1)]), 24),
    "a point for each damage of a beam": (design(weapons=[gun(beam=True, damage=17)]), 22),
    "a long, quick, true blade": (design(weapons=[melee(reach=3, accuracy=5, ap=1)]), 16),
    "any vibro weapon, at double": (design(weapons=[melee(edge="vibro")]), 2),
    "2 for each +2 of agility": (design(traits={"agile": 3}), 6),
    "5 a level of cloak": (design(traits={"cloak": 4}), 20),
    "ECM at 2 and ECCM at 1": (design(traits={"ecm": 5, "eccm": 6}), 16),
    "a shield and a barrier of any size": (design(traits={"shield": 10, "barrier": 10}), 20),
    "2 for each point past 10": (design(13, 3, 3, 3, 3, traits={"exceptional_strength": 3}), 6),
    "bad points without end": (design(traits={"shutdown": 1, "overheating": 1, "bad_aim": 4}), -14),
    "five weak points": (design(traits={"weak_points": 5}), -5),
    "bad sensors, and no gun": (design(traits={"bad_sensors": 3}), -3),
    "a crew of five": (design(traits={"crew": 3}), -3),
    "a simple autopilot as tailgunner": (design(traits={"tailgunner": 1, "autopilot": 1}), 6),
    "a remote pilot with a link": (design(pilot={"remote": True, "link": True}), 10),
    "2 for each form": (design(forms=[{"name": name} for name in "ABC"]), 6),
    "a gestalt of six": (design(parts=[SMALL] * 6, frame={"size": 10}), 0),
    "a gestalt that is huger still": (design(parts=[SMALL] * 2, frame={"size": 12}), -2),
    "a gestalt that buys small size": (design(parts=[SMALL] * 2, frame={"size": 4}), 6),
}


@pytest.mark.parametrize(("made", "more"), LIFTED.values(), ids=LIFTED)
def test_the_book_allows_what_the_usual_rules_do_not(made, more):
    by_the_book, usual = WORKSHOP.appraise(made, BOOK), WORKSHOP.appraise(made)
    assert (by_the_book.problems, by_the_book.cost) == ((), BARE + more)
    assert usual.problems and usual.cure == BOOK


@pytest.mark.parametrize(
    ("made", "usual", "by_the_book"),
    [
        (design(booster={"runway": True}), 1, -1),
        (design(traits={"silent": 1, "sound_damping": 1}), 4, 3),
        (design(pilot={"zero_g": 1}), 2, 2),
        (design(pilot={"zero_g": 2}), 4, 4),
    ],
)
def test_prices(made, usual, by_the_book):
    assert [WORKSHOP.appraise(made, rules).cost - BARE for rules in ((), BOOK)] == [usual, by_the_book]


@pytest.mark.parametrize(
    ("made", "said"),
    [
        (design(7, 6, 6, 6, 6), "The most is 30"),
        (design(11, 1, 1, 1, 1), "Make it 1 to 10"),
        (design(frame={"move": 6}), "Make it 1 to 10"),
        (design(weapons=[gun(accuracy=5)]), "Make it -4 to 4"),
        (design(weapons=[gun(ap=0)]), "AP is 0"),
        (design(weapons=[gun(1, 20)]), "A warship may have a d20"),
        (design(weapons=[gun(mount="hardpoint")] * 9), "no free hardpoint"),
        (design(weapons=[melee(edge="vibro", entangle=True)]), "can't entangle"),
        (design(traits={"eject": 3}), "The most is 2"),
        (design(pilot={"zero_g": 3}), "Make it 0 to 2"),
        (design(frame={"legs": "none"}), "needs a booster"),
        (design(booster={"speed": -5}), "Make it -4"),
        (design(pod=design(5, 4, 4, 4, 4)), "20 or less"),
    ],
)
def test_the_sources_own_limits_stay(made, said):
    assert said in " ".join(WORKSHOP.appraise(made, BOOK).problems)


def test_a_gestalt_has_the_sum_of_its_parts_points():
    assert WORKSHOP.appraise(design(parts=[SMALL, ROBOT], frame={"size": 10}), BOOK).budget == 60 + 95


def test_a_warships_common_frame_is_free_and_its_hardpoints_are_too():
    assert WORKSHOP.appraise(ship(), BOOK).cost == BARE
    armed = ship(
        20, 40, 10, 3, 12, weapons=[gun(2, 20, ap=7, mount="hardpoint"), *[gun(mount="hardpoint")] * 5]
    )
    price = WORKSHOP.appraise(armed, BOOK)
    assert (price.problems, price.budget, price.cost) == ((), 180, 85 + 37 + 10)
    assert not any(weapon.stowed for weapon in machine_of(armed).weapons if weapon.mount)
    assert WORKSHOP.unfit(armed, Data(), ())


def mustered(*designs):
    stock = tuple(stock_designs("thrash").values())
    return muster(
        Scenario(TRIAL_GROUND, rulebook="thrash", rules=BOOK, stock=stock, designs=designs), RULEBOOK, 1
    )


def test_a_robot_meets_mecha():
    assert [machine_of(unit.design).kind for unit in mustered(ROBOT, None).units] == ["robot", "mecha"]
    assert sparring_partners("thrash", ROBOT, BOOK) == stock_designs("thrash")


def test_the_sources_own_warship_can_fight_and_be_saved(tmp_path):
    cannon = gun(50, 20, mount="built-in", beam=True, damage=17, accuracy=4, range=100, ap=10)
    size = {"length": 500, "height": 200, "width": 300, "base_height": 20}
    huge = ship(20000, 24000, 22500, 23000, 22500, weapons=[cannon] * 5, booster={}, **size)
    assert WORKSHOP.appraise(huge, BOOK).problems == ()
    match, rng = Match(RULEBOOK, mustered(huge, None), 1, real_dice=True), Rng(1)
    while not isinstance(ask := match.ask, Over):
        if isinstance(ask, Roll):
            match.answer(tuple(rng.pick(ask.faces) for _ in range(ask.dice)))
        else:
            match.answer(next((move for move in ask.options if move.target), ask.options[-1]))
    assert match.state.unit("B").out
    check_round_trip(match, tmp_path / "game.json")


def fields_in(form):
    for field in form:
        yield field
        if isinstance(field, Group | Groups):
            yield from fields_in(field.fields)


@pytest.mark.parametrize("book", [False, True])
def test_the_workshop_shows_every_trait_once_and_has_room_for_its_words(book):
    assert sorted(key for keys in groups(book).values() for key in keys) == sorted(TRAITS)
    assert [field.about for field in fields_in(shown_form(book)) if len(wrap(field.about, 44)) > 3] == []


def test_whatever_the_workshop_offers_by_the_book_fits_in_a_save():
    for shown, read in zip(
        *(sorted(fields_in(shown_form(book)), key=lambda field: field.key) for book in (True, False)),
        strict=True,
    ):
        assert not isinstance(shown, Number) or max(shown.most, -shown.least) <= most_stored(read), shown.key
