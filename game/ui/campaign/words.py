"""A run in the skin's words, for the screens and for plain mode."""

from game.campaign.rules import Line
from game.campaign.run import Chapter, Run, RunPhase
from game.ui.battle.aims import aim_name
from game.ui.skin import Skin


def told(line: Line, skin: Skin, rulebook: str) -> str:
    cards = skin.playing(rulebook).cards
    facts = {
        key: cards[fact].name if key.startswith("card") and fact in cards else fact
        for key, fact in line.facts.items()
    }
    return skin.say(line.text, **facts)


def chapter_told(run: Run, chapter: Chapter, skin: Skin) -> str:
    aim = skin.say(aim_name(run.route[chapter.depth - 1][chapter.lane].aim))
    result = skin.say(f"{'Won' if chapter.won else 'Lost'} in round {chapter.rounds}.")
    lines = (told(line, skin, run.rulebook) for line in chapter.lines)
    return " ".join([f"{chapter.depth}. {aim}: {result}", *lines])


def outcome(run: Run, skin: Skin) -> str:
    who = run.pilot or "You"
    if run.stage is RunPhase.WON:
        return skin.say(f"{{who}} won all {run.wins} battles!", who=who)
    return skin.say(f"{{who}} won {run.wins} of the {len(run.route)} battles.", who=who)


def story(run: Run, skin: Skin) -> list[str]:
    """A paragraph for each battle so far."""
    return [chapter_told(run, chapter, skin) for chapter in run.story]
