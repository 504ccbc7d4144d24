"""The shipped lessons and puzzles, with no screen."""

import pytest
from attrs import evolve

from game.ai.autopilot import Autopilot
from game.bad_input import BadInput
from game.bundled import bundled
from game.engine.rulebook import PASS, Roll
from game.engine.setup import Side
from game.rules.bolly.state import Step
from game.storage.lessons import read_lesson, shipped_lessons
from game.ui.learn.checking import begin, nudge, verdict
from game.ui.learn.tutor import Tutor
from game.ui.skin import load_skin
from tests.rules.bolly.event_kinds import KINDS
from tests.ui.learn.search import sure_win, ways_to_pass

ALL = {lesson.name.removeprefix("bolly/"): lesson for lesson in shipped_lessons("bolly")}
SET_PIECES = [name for name, lesson in ALL.items() if lesson.rounds]
PUZZLES = [name for name, lesson in ALL.items() if lesson.puzzle]


def played(lesson, moves=None, seed=0):
    """As on the screen. The learner gives `moves` and then passes; with none, the lesson shows its answer."""
    match, typed = begin(lesson, seed), iter((moves or "").split(", "))
    tutor, foe = Tutor(lesson, load_skin(), lambda: None, showing=moves is None), Autopilot(match)
    while not tutor.finished(match):
        answer = tutor.answer(match) or (match.seeded_dice() if isinstance(match.ask, Roll) else None)
        match.answer(
            answer
            or (
                foe.move()
                if match.ask.side not in match.setup.humans
                else match.ask.parse(next(typed, "pass"))
            )
        )
    return match


def test_there_are_eleven_lessons_and_seventeen_puzzles():
    assert (len(ALL), len(PUZZLES)) == (28, 17)


@pytest.mark.parametrize("name", PUZZLES)
def test_a_search_solves_the_puzzle_whatever_the_dice_and_the_foe_do(name):
    lesson = ALL[name]
    assert set(lesson.dice) <= {"initiative"}
    assert sure_win(lesson, begin(lesson, 0))


@pytest.mark.parametrize("name", PUZZLES)
def test_no_puzzle_is_solved_without_moving(name):
    def standing(ask):
        return [PASS] if ask.step == Step.MOVE else ask.options

    assert sure_win(ALL[name], begin(ALL[name], 0), standing) is None


@pytest.mark.parametrize(
    ("name", "trick"),
    [
        ("long-way-down", "fell-in"),
        ("skittles", "bumped"),
        ("bite-back", "pushed"),
        ("chain", "exploded"),
        ("goalie", "pushed"),
    ],
)
def test_a_wild_puzzle_is_solved_from_one_hex_only_and_only_by_its_trick(name, trick):
    [ways] = ways_to_pass(ALL[name]).values()
    assert all(trick in kinds for _, kinds in ways)


@pytest.mark.parametrize("name", SET_PIECES)
def test_the_answer_passes_and_passing_fails(name):
    lesson = ALL[name]
    assert verdict(lesson, played(lesson)) is True
    assert verdict(lesson, played(lesson, "A" if name == "make-way" else "pass")) is False


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("walk", "right, forward, left, forward, forward"),
        ("walk", "forward, pass, forward, pass, right, forward"),
        ("aim", "left, pass, left, cannon B"),
        ("range", "forward, forward, pass, pass, cannon B"),
        ("second", "forward, forward, right, pass, right, cannon B"),
        ("specials", "jump D1 S, pass, hatchet B"),
    ],
)
def test_other_sensible_ways_pass(name, moves):
    assert verdict(ALL[name], played(ALL[name], moves))


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [
        ("range", "pass, pass, cannon B", "not enough from so far away"),
        ("second", "pass, pass, cannon B", "You stopped next to B"),
        ("mud-pie", "forward, forward", "You got stuck"),
        ("dry-feet", "right, forward", "You slipped"),
        ("dodge", "forward, forward, forward, pass, pass, hatchet B", "B got you"),
    ],
)
def test_the_nudge_fits_the_mistake(name, moves, words):
    match = played(ALL[name], moves)
    assert verdict(ALL[name], match) is False
    assert words in nudge(ALL[name], match)


def test_every_step_and_event_that_a_lesson_names_exists():
    for lesson in ALL.values():
        assert {*lesson.says, *lesson.skip, *lesson.foe_waits} <= set(Step)
        assert {kind.removeprefix("foe-") for kind in lesson.nudges} <= KINDS


def test_a_learner_who_just_rushes_in_wins_the_duel():
    duel = ALL["duel"]
    duel = evolve(duel, scenario=evolve(duel.scenario, sides=(Side("rush"), duel.scenario.sides[1])))
    assert sum(verdict(duel, played(duel, "pass", seed)) for seed in range(40)) >= 36


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('flag = "C1"', 'flag = "Z9"', "give a hex to stand on"),
        ("praise =", "prase =", 'Did you mean "praise"'),
        ("goal =", "# goal =", 'it has no "goal". Add a line'),
        (". . . . . .", ". . ? . . .", "rows of the same length"),
        ("[5, 2]", "[5, 9]", "from 1 to 6"),
    ],
)
def test_a_slip_in_a_lesson_file_is_named(tmp_path, old, new, words):
    text = bundled("assets", "lessons", "bolly", "lessons", "1-walk.toml").read_text(encoding="utf-8")
    (path := tmp_path / "1-walk.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadInput, match=f"1-walk.toml.*{words}"):
        read_lesson(path, "bolly", False)
