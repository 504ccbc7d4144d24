"""The rival pilots. The further on one is met, the more of its parts it has."""

from typing import NamedTuple

from game.campaign.bolly.party import Party
from game.campaign.rules import Line


class Rival(NamedTuple):
    name: str
    about: str
    weapon: str
    special: str
    parts: tuple[str, ...]
    # What it says on meeting a stranger, on meeting again, and when beaten.
    hello: str
    again: str
    beaten: str


RIVALS = {
    "sprocket": Rival(
        "Sprocket", "New to all this, and loves it.", "cannon", "armour",
        ("bubble", "lucky-die", "ricochet", "turbo", "scrap-eater"),
        "Hello! I built this one myself. Mind the loose bits!",
        "It's you! I've been practising.",
        "Wow! How did you do that?",
    ),
    "bash": Rival(
        "Bash", "Runs straight at you.", "hatchet", "more-engine",
        ("run-up", "big-boots", "skates", "turbo", "bumpers"),
        "Stand still. I don't do corners.",
        "You again! This time I'm taking a longer run-up.",
        "Who put that there?",
    ),
    "longshot": Rival(
        "Longshot", "Keeps her distance.", "cannon", "jump-jets",
        ("scope", "kickback", "tripod", "turret", "periscope"),
        "That's close enough, thank you.",
        "I saw you coming from miles away.",
        "You came much too close.",
    ),
    "fang": Rival(
        "Fang", "Hunts whoever is weakest.", "harpoon", "super-dodge",
        ("winch", "sneak", "scrap-eater", "scope", "ricochet"),
        "Which of you is the little one?",
        "I never forget a scent.",
        "Grr. You stick together too well.",
    ),
    "magpie": Rival(
        "Magpie", "Wants your team-mate's mecha.", "rocket-fists", "can-opener",
        ("lucky-die", "turbo", "skates", "sneak", "scrap-eater"),
        "Ooh, shiny! Is your friend using that?",
        "Back so soon? And with even more shiny things!",
        "Fine, take it. It wasn't mine anyway.",
    ),
    "baron": Rival(
        "Baron Bolt", "The best there is, and knows it.", "blunderbuss", "jump-jets",
        ("quick-loader", "boom-shells", "bubble", "stomp-jets", "scope"),
        "You may tell your friends that you met me.",
        "Ah. The lucky one.",
        "I shall say that it was raining.",
    ),
}  # fmt: skip


def greeting(party: Party, word: str) -> Line:
    rival = RIVALS[word]
    if taken := party.grudges.get(word):
        return Line(f"{rival.again} And I want my {{card}} back!", {"card": taken})
    return Line(rival.again if word in party.met else rival.hello)
