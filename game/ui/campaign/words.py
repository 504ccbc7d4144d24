"""A run in the skin's words, for the screens and for plain mode."""

from game.campaign.route import Route, Stop, StopKind
from game.campaign.rules import Line, Member
from game.campaign.run import Chapter, Run, RunPhase
from game.campaign.words import counted
from game.ui.battle.aims import aim_name
from game.ui.skin import Skin


def told(line: Line, skin: Skin, rulebook: str) -> str:
    cards = skin.playing(rulebook).cards
    facts = {
        key: cards[fact].name if key.startswith("card") and fact in cards else fact
        for key, fact in line.facts.items()
    }
    return skin.say(line.text, **facts)


def member_name(member: Member, skin: Skin, rulebook: str) -> str:
    """A critter goes by its card."""
    return member.name or told(member.about, skin, rulebook)


def part_names(member: Member, skin: Skin, rulebook: str) -> list[str]:
    cards, recruit = skin.playing(rulebook).cards, member.recruit
    return [cards[part].title(part in recruit.improved) for part in recruit.parts]


def land_name(run: Run, land: Route, skin: Skin) -> str:
    return told(run.campaign.briefing(run.party, land[-1][0]).ground, skin, run.rulebook)


def stop_name(stop: Stop, skin: Skin) -> str:
    return skin.say(aim_name(stop.aim) if stop.kind is StopKind.BATTLE else stop.kind.capitalize())


def chapter_told(run: Run, chapter: Chapter, skin: Skin) -> str:
    stop = run.stop_of(chapter)
    lines = [told(line, skin, run.rulebook) for line in chapter.lines]
    if stop.is_fight:
        lines.insert(0, skin.say(f"{'Won' if chapter.won else 'Lost'} in round {chapter.rounds}."))
    return f"{chapter.depth}. {stop_name(stop, skin)}: {' '.join(lines) or 'You looked round.'}"


def outcome(run: Run, skin: Skin) -> str:
    who = run.pilot or "You"
    if run.stage is RunPhase.WON:
        return skin.say(f"{{who}} won {counted(run.wins, 'battle')}, and the whole run!", who=who)
    reached = f"got to stop {len(run.path)} of {len(run.route)}"
    return skin.say(f"{{who}} won {counted(run.wins, 'battle')}, and {reached}.", who=who)


def story(run: Run, skin: Skin) -> list[str]:
    """A paragraph for each stop so far."""
    return [chapter_told(run, chapter, skin) for chapter in run.story]
