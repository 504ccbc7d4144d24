"""The rivals as people, on the ladder and in a run. It loads no rules, so any screen may import it.

Their words go through `Skin.say`. How they play is in `game/ai`.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.ai.ladder import LADDER, rival_behind
from game.engine.setup import Setup, Side


class Lines(NamedTuple):
    """What a rival says. Where there are several, each is said once a battle at most."""

    # On meeting a stranger, and on meeting again.
    hello: str
    again: str
    start: str
    hits: tuple[str, ...]
    is_hit: tuple[str, ...]
    steals: str
    is_robbed: str
    nearly_beaten: str
    wins: str
    beaten: str


class Rival(NamedTuple):
    name: str
    about: str
    weapon: str
    special: str
    # The further on in a run it is met, the more of these it has.
    parts: tuple[str, ...]
    # For a player who keeps losing.
    tip: str
    says: Lines


RIVALS = {
    "sprocket": Rival(
        "Sprocket", "New to all this, and loves it.", "cannon", "more-engine",
        ("bubble", "lucky-die", "ricochet", "turbo", "scrap-eater"),
        "Sprocket likes to stand still. Go round the back, or ask for a hint.",
        Lines(
            hello="Hello! I built this one myself. Mind the loose bits!",
            again="It's you! I've been practising.",
            start="Which one makes it go? Oh! This one!",
            hits=("It worked! It really worked!", "Ooh, sorry! Was that me?", "I must write that down."),
            is_hit=("Wheee! Everything's wobbling!", "I didn't need that bit.", "Good one! Teach me?"),
            steals="Ooh, this one has a comfy seat!",
            is_robbed="Hey! My sandwiches are in there!",
            nearly_beaten="Is it meant to make that noise?",
            wins="I won? I won! Shall we go again?",
            beaten="Wow! How did you do that?",
        ),
    ),
    "bash": Rival(
        "Bash", "Runs straight at you.", "blunderbuss", "more-engine",
        ("run-up", "big-boots", "skates", "turbo", "bumpers"),
        "Attack Bash from far away, or while he reloads.",
        Lines(
            hello="Stand still. I don't do corners.",
            again="You again! This time I'm taking a longer run-up.",
            start="Ready or not, here I come!",
            hits=("BASH! That's how I got the name.", "Beep beep! Coming through!", "Who needs brakes?"),
            is_hit=("Ha! Still coming!", "Oof. I ran right into that.", "Nice one! My turn."),
            steals="Does this one go any faster?",
            is_robbed="Careful! It has no brakes!",
            nearly_beaten="Time for my other plan: run FASTER.",
            wins="Good game! Race you to the next one!",
            beaten="Who put that there?",
        ),
    ),
    "longshot": Rival(
        "Longshot", "Keeps her distance.", "cannon", "jump-jets",
        ("scope", "kickback", "tripod", "turret", "periscope"),
        "Longshot backs away. Chase her into a corner, and stay close.",
        Lines(
            hello="That's close enough, thank you.",
            again="I saw you coming from miles away.",
            start="You stay there, and I'll stay here.",
            hits=("Special delivery!", "Just as I measured it.", "The view is lovely from here."),
            is_hit=("Oh! Well aimed.", "I need a bigger map.", "Excuse me. Some room, please!"),
            steals="I'll take this somewhere quieter.",
            is_robbed="That is MUCH too close!",
            nearly_beaten="I think I'll stand further back.",
            wins="Well played. I'm waving, if you can see me.",
            beaten="You came much too close.",
        ),
    ),
    "fang": Rival(
        "Fang", "Hunts whoever is weakest.", "harpoon", "more-engine",
        ("winch", "sneak", "scrap-eater", "scope", "ricochet"),
        "Fang goes for whoever has the least HP. Keep that one at the back.",
        Lines(
            hello="Which of you is the little one?",
            again="I never forget a scent.",
            start="Sniff, sniff. There you are.",
            hits=("Awooo!", "Tag! You're it.", "Just a little nibble."),
            is_hit=("Yip! I mean... grr.", "So you have teeth too!", "Mind the tail!"),
            steals="Fetch! Good Fang.",
            is_robbed="Hey! Out of my basket!",
            nearly_beaten="Wait. Am I the little one?",
            wins="Awooo! Good chase. Come back soon.",
            beaten="Grr. You stick together too well.",
        ),
    ),
    "magpie": Rival(
        "Magpie", "Wants your team-mate's mecha.", "rocket-fists", "can-opener",
        ("lucky-die", "turbo", "skates", "sneak", "scrap-eater"),
        "Magpie can only steal from the next hex. Never stop close by.",
        Lines(
            hello="Ooh, shiny! Is your friend using that?",
            again="Back so soon? And with even more shiny things!",
            start="I'm only looking. Honest!",
            hits=("If anything falls off, I'm keeping it.", "Tap, tap! Anyone home?", "Ooh, it sparkles!"),
            is_hit=("My feathers!", "Careful! I only just borrowed this.", "Clever! I'll pinch that idea."),
            steals="Finders keepers!",
            is_robbed="Hey! That's MY trick!",
            nearly_beaten="This one's worn out. Swap?",
            wins="Lovely game! You can have it all back now.",
            beaten="Fine, take it. It wasn't mine anyway.",
        ),
    ),
    "baron": Rival(
        "Baron Bolt", "The best there is, and knows it.", "blunderbuss", "jump-jets",
        ("quick-loader", "boom-shells", "bubble", "stomp-jets", "scope"),
        "The Baron plans ahead. When he has moved first, get behind him.",
        Lines(
            hello="You may tell your friends that you met me.",
            again="Ah. The lucky one.",
            start="Let us begin. My tea is getting cold.",
            hits=("You may clap, if you wish.", "Magnificent, as usual.", "I planned that on Tuesday."),
            is_hit=("I meant you to do that.", "You have spilt my tea!", "Hm. You are rather good."),
            steals="It suits me better, don't you think?",
            is_robbed="Do wipe your feet!",
            nearly_beaten="This has never happened before.",
            wins="A fine try. I very nearly had to stand up.",
            beaten="I shall say that it was raining.",
        ),
    ),
}  # fmt: skip

_LADDERS: Mapping[str, tuple[str, ...]] = {"bolly": LADDER}


def ladder_of(rulebook: str) -> tuple[str, ...]:
    """Its rivals, weakest first. Most rulebooks have none."""
    return _LADDERS.get(rulebook, ())


def rivals_among(sides: Sequence[Side]) -> dict[int, str]:
    """Which rival plays each side. One who is given several sides is the first of them."""
    found: dict[int, str] = {}
    for number, side in enumerate(sides, 1):
        if (word := rival_behind(side.player)) and word not in found.values():
            found[number] = word
    return found


def rivals_fielded(setup: Setup) -> dict[int, str]:
    """A side that has only critters is nobody's."""
    return {
        side: word
        for side, word in rivals_among(setup.sides).items()
        if any(unit.side == side and not unit.critter for unit in setup.units)
    }


def side_called(sides: Sequence[Side], number: int) -> str:
    """The name that a side was given, or else its rival's, or else nothing."""
    word = rivals_among(sides).get(number)
    return sides[number - 1].name or (RIVALS[word].name if word else "")
