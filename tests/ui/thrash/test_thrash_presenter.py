"""Thrash's words and pictures, with no screen."""

import re

import pytest

from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over
from game.engine.scenario import Recruit, Scenario, muster
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import parse_hex
from game.rules import rulebook_named
from game.rules.thrash import events
from game.rules.thrash.moves import Purpose, Refusal
from game.storage.designs import stock_designs
from game.storage.lessons import shipped_lessons
from game.ui.battle.ground_words import GROUND_ROLLS
from game.ui.battle.record_sheet import sheet_in_words
from game.ui.learn.checking import begin, verdict
from game.ui.registry import narrator_for, presenter_for
from game.ui.skin import load_skin
from game.ui.thrash.refusals import REFUSALS
from game.ui.thrash.sums import TERMS
from game.ui.thrash.words import ROLLS
from tests.hexes.boards import board_with
from tests.rules.thrash.designs import random_design
from tests.ui.duels import told_from_the_plain_menu
from tests.ui.learn.test_lessons import played
from tests.ui.skins.war import war_words

THRASH, STOCK = rulebook_named("thrash"), stock_designs("thrash")
LESSONS = shipped_lessons("thrash")


def test_every_choice_and_event_of_random_brawls_is_offered_and_told_without_war_for_ponies():
    narrator, steps, said = narrator_for("thrash", load_skin("ponies")), set(), []
    table, names = narrator.presenter, set()
    for seed, rules in enumerate(((), ("cover",), ("book",), ("book", "place=space"))):
        rng = Rng(seed)
        units = tuple(Recruit(1 + n % 2, design=random_design(rng, "mecha")) for n in range(4))
        scenario = Scenario(board_with(""), rulebook="thrash", units=units, rules=rules)
        match = Match(THRASH, muster(scenario, THRASH, seed), seed)
        names |= {it.name for unit in match.state.units for it in unit.machine.weapons if it.mount}
        while not isinstance(ask := match.ask, Over) and match.round < 4:
            if isinstance(ask, Choice):
                steps.add(ask.step)
                input_mode = table.input_mode(match.state, ask)
                offered = {it.plan[0] for group in input_mode.groups for it in group if it.plan}
                assert offered == {it for it in ask.options if not it.at}
                said += [input_mode.view().prompt, *(f"{it.odds} {it.about}" for it in input_mode.offers)]
                answer = rng.pick([it for it in ask.options if it.target] or ask.options)
                input_mode.suggest((answer,))
                said += [input_mode.view().notes[0].text, narrator.plan(match.state, ask, (answer,))]
                input_mode.menu.choose()
                assert input_mode.answers == (answer,)
            else:
                said.append(table.roll_for(match.state, ask))
                answer = match.seeded_dice()
            for beat in table.beats(match.answer(answer)):
                said += [beat.words, *(view.prompt for view, _ in beat.frames)]
        sheets = table.record_sheets(match.state)
        said += [line for sheet in sheets for line in sheet_in_words(sheet)]
    said += [narrator.skin.say(" ".join(words)) for words in TERMS.values()]
    said += [*narrator.skin.events.values(), *(table.optional_rule(it).text for it in THRASH.optional_rules)]
    assert steps >= {"action", "react", "booster"}
    said += [f"{word} {text}" for page in table.help() for word, text in page.entries]
    said += [narrator.skin.say(" ".join(words)) for words in REFUSALS.values()]
    # The names in a design are its maker's own.
    text = re.sub("|".join(("{.*?}", *map(re.escape, names))), "", " ".join(dict.fromkeys(said)))
    assert war_words(text) == set()


def test_every_snag_roll_and_event_has_words():
    assert (REFUSALS.keys(), ROLLS.keys()) == (set(Refusal), {*Purpose, *GROUND_ROLLS})
    told = load_skin().playing("thrash").events
    kinds = {it.kind() for it in vars(events).values() if getattr(it, "__module__", "").endswith(".events")}
    untold = {kind for kind in kinds if not any(key.startswith(kind) for key in told)}
    assert untold == {
        "unit-event",
        "moved",
        "round-began",
        "turn-ended",
        "checked",
        "sighting",
        "changed-height",
    }


def test_a_pod_is_named_like_any_other_unit():
    setup = begin(LESSONS[0], 0).setup
    assert load_skin().unit_name(setup, "C") == "Clank"


def test_danger_reaches_as_far_as_the_enemy_can_walk_and_still_shoot():
    trainer, can = (it.design for it in LESSONS[0].scenario.units)
    units = Recruit(1, parse_hex("A1"), design=trainer), Recruit(2, parse_hex("A12"), design=can)
    scenario = Scenario(Board.flat(1, 12), (Side(), Side()), "thrash", units=units)
    state = THRASH.start(muster(scenario, THRASH, 0))
    # 9 AP: five steps, and a gun of 4 AP that reaches 3 hexes.
    assert max(presenter_for("thrash", load_skin()).danger(state, 2)) == parse_hex("A9")


@pytest.mark.parametrize("lesson", [it for it in LESSONS if it.answer], ids=lambda it: it.name)
def test_a_lesson_is_passed_by_its_answer_and_not_by_waiting(lesson):
    assert verdict(lesson, played(lesson)) is True
    assert verdict(lesson, played(lesson, "pass")) is False


def test_the_plain_menu_leads_to_a_whole_game_with_costs_odds_and_hints():
    text = told_from_the_plain_menu(
        ["more", "thrash", "play", "designs", "marten", "millstone", "start"],
        ["help", "status", "others", "places", "go Z99", "go bolt", "hint", "ok", "danger"],
        after="action points (AP)",
    )
    for words in ("Carbine (4 AP, ", "too far away", 'get to "Z99"', "Atlas goes to", "Hint for", " won in "):
        assert words in text
