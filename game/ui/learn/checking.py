"""A lesson's fixed dice and moves, and whether it has been passed. It asks only the `Rulebook`."""

from game.engine.match import Match
from game.engine.rulebook import PASS, Answer, Choice, Over, Roll
from game.engine.scenario import muster
from game.rules import rulebook_named
from game.storage.lessons import Lesson

LEARNER = 1


def begin(lesson: Lesson, seed: int) -> Match:
    rulebook = rulebook_named(lesson.scenario.rulebook)
    return Match(rulebook, muster(lesson.scenario, rulebook, seed), seed)


def fixed_answer(lesson: Lesson, match: Match) -> Answer | None:
    """What the lesson's file lays down."""
    ask = match.ask
    if isinstance(ask, Roll) and (faces := lesson.dice.get(ask.purpose)):
        rolls = (turn.ask for turn in match.turns if isinstance(turn.ask, Roll))
        used = sum(roll.dice for roll in rolls if roll.purpose == ask.purpose)
        return tuple(faces[(used + die) % len(faces)] for die in range(ask.dice))
    if isinstance(ask, Choice) and ask.step in (lesson.skip if ask.side == LEARNER else lesson.foe_waits):
        words = (*(() if ask.side == LEARNER else lesson.foe_does), PASS.word)
        return next((move for word in words for move in ask.options if move.word == word), ask.options[0])
    return None


def bad_luck(roll: Roll) -> Answer:
    """A puzzle's dice, so that only a sure plan solves it."""
    return (1 if roll.side == LEARNER else roll.sides,) * roll.dice


def verdict(lesson: Lesson, match: Match) -> bool | None:
    """Whether the lesson is passed, or None while it goes on."""
    if lesson.must == ("reach",) and _met("reach", lesson, match):
        return True
    if isinstance(match.ask, Over) or (lesson.rounds and match.round > lesson.rounds):
        return all(_met(must, lesson, match) for must in lesson.must)
    return None


def _met(must: str, lesson: Lesson, match: Match) -> bool:
    if must == "win":
        return isinstance(match.ask, Over) and LEARNER in match.ask.winners
    if must == "reach":
        units = match.rulebook.units(match.state)
        return any(unit.side == LEARNER and unit.at == lesson.flag for unit in units)
    if must == "keep-houses":
        return "house-wrecked" not in _happened(match)
    if must == "stay-safe" and "hurt" in _happened(match):
        return False
    damage = (dealt for turn in match.turns for dealt in match.rulebook.damage(turn.before, turn.events))
    hitters = {side for side, dealt, _ in damage if dealt}
    return LEARNER in hitters if must == "hit" else hitters <= {LEARNER}


def _happened(match: Match) -> set[str]:
    """The kinds of event so far, with `foe-` before those of the other side's units."""
    sides = {unit.letter: unit.side for unit in match.rulebook.units(match.state)}
    return {
        ("" if sides.get(getattr(event, "unit", ""), LEARNER) == LEARNER else "foe-") + event.kind()
        for turn in match.turns
        for event in turn.events
    }


def nudge(lesson: Lesson, match: Match) -> str:
    happened = _happened(match)
    return next((words for kind, words in lesson.nudges.items() if kind in happened), lesson.nudge)
