"""The coach in words: a hint, the computer's reasons, and the choices that mattered most."""

from game.ai import coach
from game.ai.advice import BEST_PLAYER
from game.ai.registry import adviser_of
from game.engine.match import Match
from game.engine.rulebook import Choice, Plan
from game.ui.battle.reasons import reason_in_words
from game.ui.plain.console import Console
from game.ui.plain.narrator import Narrator

_MOST_REASONS = 6


def hint(console: Console, narrator: Narrator, match: Match, choice: Choice) -> Plan:
    advice = coach.advise(match.rulebook, match.state, choice)
    console.say(
        'Hint for {who}: {plan} {reason} Type "ok" to do that.',
        who=narrator.name(advice.state, unit) if (unit := advice.choice.unit) else "you",
        plan=narrator.plan(advice.state, advice.choice, advice.plan),
        reason=reason_in_words(narrator.skin, match.setup, advice.reason, to_its_owner=True),
    )
    return (*advice.picked, *advice.plan)


def why(console: Console, narrator: Narrator, match: Match) -> None:
    """The computer's last few choices, from the last round in which it made any."""
    made, round = coach.by_people(match, people=False)[-_MOST_REASONS:], match.rulebook.round
    if not made:
        console.say("The computer has made no choice in this game.")
    for decision in (decision for decision in made if round(decision.state) == round(made[-1].state)):
        advice = coach.why(match, decision)
        console.say(
            "{who} chose: {plan} Why? {reason}",
            who=narrator.name(decision.state, decision.choice.unit or ""),
            plan=narrator.plan(decision.state, decision.choice, advice.plan),
            reason=reason_in_words(narrator.skin, match.setup, advice.reason, to_its_owner=False),
        )


def review(console: Console, narrator: Narrator, match: Match) -> None:
    console.say("The coach is looking at your game.")
    lessons = coach.that_mattered(list(coach.lessons(match)))
    if not lessons:
        console.say("You had no choices to make in this game.")
    for number, lesson in enumerate(lessons, 1):
        _, state, choice, played, _ = lesson.decision
        console.say(
            "Big moment {number}, in round {round}. {who} chose: {plan}",
            number=number,
            round=match.rulebook.round(state),
            who=narrator.name(state, choice.unit or ""),
            plan=narrator.plan(state, choice, played),
        )
        plan = played if lesson.well_played else lesson.better
        reason = adviser_of(match.setup.rulebook).reason(BEST_PLAYER, state, choice, plan)
        console.say(
            "Well played! {reason}" if lesson.well_played else "This was better: {plan} {reason}",
            plan=narrator.plan(state, choice, plan),
            reason=reason_in_words(narrator.skin, match.setup, reason, to_its_owner=True),
        )
