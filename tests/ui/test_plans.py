"""A plan is shown as an outline and told both ways, and danger tells hexes apart."""

from itertools import islice

import pytest
from attrs import evolve

from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rulebook import Choice, Move, Roll
from game.hexes.coords import parse_hex
from game.play.deal import muster_fit
from game.rules import rulebook_named
from game.rules.bolly.movement import route_of
from game.storage.lessons import shipped_lessons
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.ui.battle.danger import SAFEST, grades, legend
from game.ui.battle.hints import Hints
from game.ui.learn.checking import begin, fixed_answer
from game.ui.registry import presenter_for
from game.ui.screens.set_up import usual_battle
from game.ui.skin import load_skin
from tests.rules.bolly.table import Table

SKIN = load_skin()
B_MOVES_FIRST = "initiative 1, initiative 6, B: pass"
A_MOVES_FIRST = "initiative 6, initiative 1"


def planner(match):
    return presenter_for(match.setup.rulebook, SKIN).input_mode(match.state, match.ask)


def told(view):
    return [note.text.strip() for note in view.notes]


def with_danger(match):
    hints = Hints(match, presenter_for(match.setup.rulebook, SKIN), SKIN)
    hints.toggle_danger()
    return hints.added_to(planner(match).view())


def actions(scenario, rulebook):
    """The match, at each action of the first side in a game between computers."""
    setup = muster_fit(scenario, 1)
    setup = evolve(setup, sides=tuple(evolve(side, player="easy") for side in setup.sides))
    match = Match(rulebook_named(rulebook), setup, 1)
    autopilot = Autopilot(match)
    while isinstance(ask := match.ask, Choice | Roll):
        if isinstance(ask, Choice) and (ask.side, ask.step) == (1, "action"):
            yield match
        match.answer(match.seeded_dice() if isinstance(ask, Roll) else autopilot.move())


def test_a_plan_names_whom_you_could_hit_and_who_could_hit_you():
    view = planner(Table("1 F8 N harpoon", "2 F4 S missiles").play(B_MOVES_FIRST).match).view()
    assert told(view) == [
        "You can hit Bolt",
        "4 or more, for 1-3 HP",
        "Bolt could hit you",
        "4 or more, for 1-6 HP",
    ]
    assert {at: tag.text for at, tag in view.scene.tags.items()} == {parse_hex("F4"): "4+"}
    assert parse_hex("F4") in view.scene.in_range and parse_hex("F3") not in view.scene.in_range


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (B_MOVES_FIRST, ["4 or more, for 1-2 HP", "Nobody can hit you"]),
        (A_MOVES_FIRST, ["4 or more if it stays", "Bolt could hit you", "if it moves: 1-6 HP"]),
    ],
)
def test_an_enemy_that_has_yet_to_move_is_told_as_one(order, words):
    assert told(planner(Table("1 F8 N cannon", "2 F4 S hatchet").play(order).match).view())[1:] == words


def test_the_grounds_rolls_are_told_with_what_is_at_stake():
    mode = planner(Table("1 F9 N", "2 A1 N hatchet", ground="F8 mud").play(B_MOVES_FIRST).match)
    mode.click(parse_hex("F8"))
    assert not any("Mud" in line for line in told(mode.view()))
    mode.suggest(tuple(map(Move, ("forward", "forward"))))
    assert told(mode.view())[-2:] == ["Mud: roll 4 or more", "or be stuck"]


def test_the_free_turns_count_both_ways():
    view = planner(Table("1 F6 SE cannon", "2 F4 NE cannon").play(B_MOVES_FIRST).match).view()
    assert told(view)[:3] == ["You can hit Bolt", "with your free turn", "Bolt could hit you"]
    view = planner(Table("1 F6 S cannon", "2 F4 N cannon").play(B_MOVES_FIRST).match).view()
    assert told(view) == ["You can't hit Bolt", "not in front", "Nobody can hit you"]


def test_the_safe_spots_answer_stands_out():
    lesson = next(it for it in shipped_lessons("bolly") if it.scenario.title == "The safe spot")
    match = begin(lesson, 0)
    while answer := fixed_answer(lesson, match):
        match.answer(answer)
    ask, state = match.ask, match.state
    steps = [ask.parse(word) for word in ("forward", "right", "forward", "forward")]
    scene, answer = with_danger(match).scene, route_of(state, state.unit("A"), steps).end.at
    assert [at for at, mark in scene.marks.items() if mark.label == "OK"] == [answer]
    assert answer in scene.focus


def test_danger_tells_hexes_apart_under_the_castles_guns():
    scenario = load_scenario(shipped_scenarios("thrash")["castle-guns"], Overrides()).scenario
    labels = [mark.label for mark in with_danger(next(actions(scenario, "thrash"))).scene.marks.values()]
    assert set(labels) == {"OK", "!", "!!", "!!!"}
    assert labels.count("OK") < len(labels) / 4 and labels.count("!!!") < len(labels) / 2


def test_in_giants_the_hexes_out_of_the_enemys_reach_are_safe():
    match = next(actions(usual_battle("giants", 1, False, None)[0], "giants"))
    marks, hit = with_danger(match).scene.marks, presenter_for("giants", SKIN).danger(match.state, 1)
    safe = {at for at in marks if marks[at].label == "OK"}
    assert safe == marks.keys() - hit.keys() and 0 < len(safe) < len(marks)


@pytest.mark.parametrize("rulebook", ["thrash", "giants"])
def test_a_lit_attack_outlines_its_reach_and_a_move_is_told_both_ways(rulebook):
    games = actions(usual_battle(rulebook, 1, False, None)[0], rulebook)
    match = next(it for it in islice(games, 20) if {"B"} & {move.target for move in it.ask.options})
    mode, enemy = planner(match), match.state.unit("B").at
    mode.menu.index = next(number for number, offer in enumerate(mode.offers) if offer.at == enemy)
    view = mode.view()
    assert enemy in view.scene.in_range and view.scene.tags[enemy].text in view.notes[0].text
    mode.click(min((move.at for move in match.ask.options if move.at), key=enemy.distance))
    words = told(mode.view())
    assert words[0].startswith("You can hit") and words[2].endswith("could hit you")


@pytest.mark.parametrize(
    ("harms", "graded", "words"),
    [
        ((0, 0.01, 2, 3), (SAFEST, 1, 2, 3), "marked OK is safe."),
        ((20, 20.5, 24, 29), (SAFEST, SAFEST, 2, 3), "on any of these hexes. OK is safest"),
        ((16, 16.1), (1, 1), "No hiding place"),
        ((0, 0), (SAFEST, SAFEST), "nobody could hit you"),
    ],
)
def test_hexes_are_graded_against_each_other_and_only_no_harm_is_called_safe(harms, graded, words):
    assert tuple(grades(dict(enumerate(harms))).values()) == graded
    assert words in legend(dict(enumerate(harms)))
