"""The words and pictures of Giants, with no screen."""

from collections import Counter

import pytest

from benchmarks.instruments.top_line import play_by_top_line
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over
from game.engine.scenario import muster
from game.engine.teams import camps
from game.rules import rulebook_named
from game.rules.giants import events
from game.rules.giants.moves import Purpose, Refusal
from game.rules.giants.state import Action
from game.storage.lessons import shipped_lessons
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.ui.battle.ground_words import GROUND_ROLLS
from game.ui.draw.canvas import Canvas
from game.ui.draw.scene import Token
from game.ui.draw.tokens import token_art
from game.ui.draw.zoom import ZOOMS
from game.ui.friends import most_friends, with_friends
from game.ui.giants.position import paint_of
from game.ui.giants.words import ACTIONS, REFUSALS, ROLLS
from game.ui.learn.checking import verdict
from game.ui.ready_made import ready_made
from game.ui.registry import narrator_for, presenter_for
from game.ui.skin import load_skin
from tests.rules.giants.test_team_play import friends
from tests.ui.duels import told_from_the_plain_menu
from tests.ui.learn.test_lessons import played
from tests.ui.skins.war import war_words

GIANTS, LESSONS = rulebook_named("giants"), shipped_lessons("giants")
OX, MOUNTAIN, ROCKSLIDE, SMALL_HANDS = (
    load_scenario(shipped_scenarios(None)[name], Overrides()).scenario
    for name in ("two-against-the-ox", "the-mountain-walks", "buried-pods", "small-hands")
)
TEAM_UP = with_friends(ready_made("giants")[2], 2)


def test_every_choice_and_event_of_random_games_is_offered_and_told_without_war_for_ponies():
    narrator, steps, said = narrator_for("giants", load_skin("ponies")), set(), []
    table = narrator.presenter
    for seed, scenario in enumerate(
        (OX, MOUNTAIN, with_friends(MOUNTAIN, 3), TEAM_UP, ROCKSLIDE, SMALL_HANDS)
    ):
        rng, match = Rng(seed), Match(GIANTS, muster(scenario, GIANTS, seed), seed)
        while not isinstance(ask := match.ask, Over) and match.round < (
            3 if scenario in (ROCKSLIDE, SMALL_HANDS) else 9
        ):
            if isinstance(ask, Choice):
                steps.add(ask.step)
                input_mode = table.input_mode(match.state, ask)
                assert {it.plan[0] for it in input_mode.offers if it.plan} == {
                    it for it in ask.options if not it.at
                }
                said += [
                    input_mode.view().prompt,
                    *(f"{it.label} {it.odds} {it.about}" for it in input_mode.offers),
                ]
                keen = [it for it in ask.options if it.target or it.word in ("combine", "together", "shoot")]
                answer = rng.pick(keen or ask.options)
                input_mode.suggest((answer,))
                said += [narrator.plan(match.state, ask, (answer,)), *narrator.question(match.state, ask)]
                input_mode.menu.choose()
                assert input_mode.answers == (answer,)
            else:
                said.append(table.roll_for(match.state, ask))
                answer = match.seeded_dice()
            for beat in table.beats(match.answer(answer)):
                said += [beat.words, *(view.prompt for view, _ in beat.frames)]
        said += [table.inspect(match.state, it.at)[1] for it in match.state.units]
    assert steps >= {
        "pick",
        "action",
        "pull",
        "agree",
        "hold",
        "place",
        "lead",
        "help",
        "job",
        "defend",
        "wind-up",
    }
    said += [f"{word} {text}" for page in table.help() for word, text in page.entries]
    said += [table.optional_rule(it).text for it in GIANTS.optional_rules]
    assert war_words(" ".join(dict.fromkeys(said))) == set()


def test_every_snag_roll_action_and_event_has_words():
    assert (REFUSALS.keys(), ROLLS.keys(), ACTIONS.keys()) == (
        set(Refusal),
        {*Purpose, *GROUND_ROLLS},
        set(Action),
    )
    told = load_skin().playing("giants").events
    kinds = {it.kind() for it in vars(events).values() if getattr(it, "__module__", "").endswith(".events")}
    untold = {kind for kind in kinds if not any(key.startswith(kind) for key in told)}
    assert untold == {"unit-event", "moved", "round-began", "turn-ended"}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda it: it.name)
def test_a_lesson_is_passed_by_its_answer(lesson):
    assert verdict(lesson, played(lesson)) is True


def test_the_giant_and_its_dice_are_in_the_colours_of_its_parts():
    match, table = played(LESSONS[1]), presenter_for("giants", load_skin())
    views = [view for turn in match.turns for beat in table.beats(turn) for view, _ in beat.frames]
    paints, canvas = {paint_of(it) for it in match.state.units[:5]}, Canvas(56, 19)
    [it.close_up for it in views if it.close_up][-1].draw(canvas, canvas.height)
    assert len(paints) == 5
    assert paints <= {cell[2] for row in canvas.rows for cell in row[17:39]}
    punch = next(it for it in views if it.pools)
    assert "■ 6 Black Bear+pilot" in [note.text for note in punch.notes]
    # Size 25 against 10.
    assert Counter(punch.pools[0].papers)[paint_of(match.state.unit("C"))] == 15
    assert len(punch.pools[0].papers) == len(punch.pools[0].faces)


@pytest.mark.parametrize("zoom", ZOOMS, ids=lambda it: it.name)
def test_a_bigger_robot_stands_taller(zoom):
    tops = [token_art(load_skin(), zoom, Token(1, "A", None, size=size)).top for size in (5, 10, 25, 40, 100)]
    assert tops == sorted(set(tops), reverse=True)


def test_danger_reaches_as_far_as_the_enemy_can_walk_and_still_shoot():
    state = GIANTS.start(muster(MOUNTAIN, GIANTS, 0))
    # One step, and scanner 2 + 1.
    assert max(map(state.unit("F").at.distance, presenter_for("giants", load_skin()).danger(state, 1))) == 4


def test_friends_share_the_robots_and_can_hand_them_back():
    three = with_friends(ROCKSLIDE, 5)
    assert (most_friends(ROCKSLIDE), camps(three.sides)) == (3, [(1, 3, 4), (2,)])
    assert [it.side for it in three.units if it.design] == [1, 3, 4]
    assert with_friends(three, 1).units == ROCKSLIDE.units


def test_the_plain_menu_leads_to_a_whole_game_for_two_friends():
    text = told_from_the_plain_menu(
        ["more", "giants", "play", "friends", "2", "start"],
        ["help", "status", "others", "teamwork", "places", "go Z99", "hint", "ok", "danger"],
    )
    for words in ("too far away", 'get to "Z99"', 'Type "support-roll"', "Hint for", " leads ", " won in "):
        assert words in text


def at_first_choice(scenario):
    match = Match(GIANTS, muster(scenario, GIANTS, 1), 1)
    while not isinstance(match.ask, Choice):
        match.answer(match.seeded_dice())
    return match


def test_a_rescue_keeps_its_goal_in_the_prompt():
    table, match, prompts = presenter_for("giants", load_skin()), at_first_choice(ROCKSLIDE), set()
    for _ in range(4):
        prompts.add((match.ask.side, table.input_mode(match.state, match.ask).view().prompt[-23:]))
        match.answer(match.ask.options[0] if match.ask.step == "pick" else match.ask.parse("pass"))
    assert prompts == {(1, "Open 3 pods by round 7."), (2, "Keep a pod shut to round 7."[-23:])}


def test_the_menus_have_team_play_and_the_released_scenario_is_as_it_was():
    assert (MOUNTAIN.rules, TEAM_UP.rules) == ((), ("cover", "team-play"))


def test_the_second_friend_has_a_choice_in_every_round_that_they_are_in_the_giant():
    match = Match(GIANTS, muster(TEAM_UP, GIANTS, 1), 1)
    asked = play_by_top_line(match).decisions
    held = {
        turn.before.round for turn in match.turns for it in turn.events if isinstance(it, events.HeldTogether)
    }
    assert len(held) >= 3
    assert all(asked.count((round, 3)) >= 2 for round in sorted(held)[:3])


def test_a_blow_is_marked_on_the_board_and_warned_of_until_it_falls():
    table, match = presenter_for("giants", load_skin()), Match(GIANTS, muster(TEAM_UP, GIANTS, 1), 1)
    play_by_top_line(match)
    fell = next(turn for turn in match.turns if any(isinstance(it, events.Struck) for it in turn.events))
    marks = set(fell.before.unit("F").marks)
    shown = {
        beat.words: [{it.at for it in view.scene.strikes} for view, _ in beat.frames]
        for beat in table.beats(fell)
    }
    assert shown["King Mountain's turn."] == [marks]
    steering = [it for it in match.turns if it.before.step == "action" and it.before.unit("F").blow]
    assert "EVERY part loses 5" in table.input_mode(steering[0].before, steering[0].ask).view().prompt


def test_the_cards_show_each_parts_job_and_the_menu_is_not_covered():
    table = friends().play("together", "together", "punch", "lead C", "help A")
    view = presenter_for("giants", load_skin()).input_mode(table.state, table.ask).view()
    assert (view.side, view.close_up, view.prompt) == (3, None, "Pink: pick a job for Blue Owl.")
    assert [card.badges[0][0] for card in view.cards[:3]] == ["HELPS", "FREE", "LEADS"]
