"""Risus's words and pictures, with no screen."""

import random

import pytest

from game.engine.data import Data
from game.engine.match import Match
from game.engine.rulebook import Choice, Over
from game.engine.scenario import Recruit, Scenario, muster
from game.engine.setup import Side
from game.rules import rulebook_named
from game.storage.designs import stock_designs
from game.storage.lessons import shipped_lessons
from game.ui.battle.pools import draw_dice
from game.ui.draw.canvas import Canvas
from game.ui.learn.checking import verdict
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.ui.duels import told_from_the_plain_menu
from tests.ui.learn.test_lessons import played
from tests.ui.skins.war import war_words

RISUS, STOCK = rulebook_named("risus"), stock_designs("risus")
GEAR = [{"kind": kind, "rank": 2} for kind in ("defensive", "healing", "offensive")]
DRONE = [{"kind": "offensive", "rank": 3, "drone": True}, {"kind": "ammunition", "rank": 1}]
EXTRAS = [{"gear": GEAR}, {"gear": DRONE}, {"infantry": 3}, {"squad": "small"}, {}, {}]


def brawl(seed):
    units = tuple(Recruit(1 + n % 2, extras=Data(extras)) for n, extras in enumerate(EXTRAS))
    rules = ("wild-shots", "risky-eject", "blast", "walk-in")[: seed % 5]
    scenario = Scenario(rulebook="risus", rules=rules, units=units, stock=tuple(STOCK.values()))
    return Match(RISUS, muster(scenario, RISUS, seed), seed)


def test_every_choice_and_event_of_random_brawls_is_drawn_and_told_without_war_for_ponies():
    table, steps, said = presenter_for("risus", load_skin("ponies")), set(), []
    for seed in (1, 4):
        match, rng = brawl(seed), random.Random(seed)
        while not isinstance(ask := match.ask, Over):
            if isinstance(ask, Choice):
                input_mode = table.input_mode(match.state, ask)
                assert sorted(str(it.plan[0]) for it in input_mode.offers) == sorted(map(str, ask.options))
                steps.add(ask.step)
                said += [input_mode.view().prompt, *(f"{it.odds} {it.about}" for it in input_mode.offers)]
                input_mode.suggest((answer := rng.choice(ask.options),))
                input_mode.menu.choose()
                assert input_mode.answers == (answer,)
            else:
                said.append(table.roll_for(match.state, ask))
                answer = match.seeded_dice()
            for beat in table.beats(match.answer(answer)):
                said.append(beat.words)
                for view, _ in list(beat.frames)[-1:]:
                    assert 0 < len(view.prompt) < 80
                    width, stage, tray = rng.choice([(56, 12, 7), (89, 26, 12)])
                    view.stage.draw(Canvas(width, stage), stage)
                    draw_dice(Canvas(width, tray), view)
    assert steps == {"action", "spread", "resist", "boost", "guard"}
    said += [f"{word} {text}" for page in table.help() for word, text in page.entries]
    text = " ".join(dict.fromkeys(said))
    # The names in a design are its maker's own.
    for weapon in (it for design in STOCK.values() for it in design["weapons"]):
        text = text.replace(weapon["name"], "")
    assert war_words(text) == set()


def test_a_named_units_card_shows_its_design():
    units = (
        Recruit(1, name="Pip", design=STOCK["hedgehog"]),
        Recruit(2, name="Lookouts", extras=Data(EXTRAS[2])),
    )
    match = Match(
        RISUS, muster(Scenario(rulebook="risus", units=units, stock=(STOCK["firefly"],)), RISUS, 1), 1
    )
    cards = presenter_for("risus", load_skin()).view(match.state).cards
    assert [(it.name, it.lines[-1]) for it in cards] == [("Pip", "Hedgehog"), ("Lookouts", "Infantry")]


def test_a_contest_shows_each_pool_under_its_owner():
    scenario = Scenario(
        sides=(Side(), Side()), rulebook="risus", designs=(STOCK["dragonfly"], STOCK["brass-badger"])
    )
    match, table = Match(RISUS, muster(scenario, RISUS, 1), 1), presenter_for("risus", load_skin())
    for typed in ("1", "6", "shoot 1 A", "4 3 5 2", "1 1 1 1", "6 5 2 1"):
        beats = list(table.beats(match.answer(match.ask.parse(typed))))
    [(view, _)] = beats[-1].frames
    dodge, hit = view.pools
    assert (hit.faces, hit.verdict, hit.good) == ((4, 3, 5, 2), "14", True)
    assert (dodge.helped_by.faces, dodge.verdict, dodge.good) == ((6, 5, 2, 1), "10", False)
    assert beats[-1].words == "A hit on Atlas, 14 to 10!"


@pytest.mark.parametrize(
    "lesson", [it for it in shipped_lessons("risus") if it.answer], ids=lambda it: it.name
)
def test_a_lesson_is_passed_by_its_answer_and_not_by_waiting(lesson):
    assert verdict(lesson, played(lesson)) is True
    assert verdict(lesson, played(lesson, "pass")) is False


def test_the_plain_menu_leads_to_a_whole_game_with_odds_and_hints():
    text = told_from_the_plain_menu(
        ["more", "risus", "play", "designs", "hedgehog", "firefly", "start"],
        ["help", "status", "hint", "ok", "why"],
    )
    for words in (
        "Designs: Hedgehog and Firefly",
        "4d Quill Rockets: 3 of 3",
        "Hint for Atlas",
        "%",
        " won in ",
    ):
        assert words in text
    assert "Map:" not in text
    assert "is not a choice" not in text
