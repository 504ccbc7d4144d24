"""Medals for feats, and what they unlock for later runs."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve

from game.campaign.bolly.feats import Feats
from game.campaign.bolly.lands import LANDS
from game.campaign.bolly.party import HOUSES, MOST_CREW, Party
from game.campaign.bolly.starters import STARTERS
from game.campaign.rules import Line, Medal
from game.engine.setup import MOST_PARTS

Test = Callable[[Party, Feats], object]


class Award(NamedTuple):
    """`opens` is a starter, a part or the number of a colour."""

    name: str
    about: str
    earned: Test
    opens: str | int = ""


def _total(feat: str, wanted: int = 1) -> Test:
    return lambda party, feats: party.totals.get(feat, 0) >= wanted


# One good run should win about half of them, and leave the rest to try for.
AWARDS = {
    "first-win": Award("On the road", "Win a battle.", _total("wins"), 4),
    "hat-trick": Award(
        "Hat trick", "Knock out three foes in one round.", lambda _, feats: feats.at_once >= 3, "big-bang"
    ),
    "spotless": Award(
        "Not a scratch", "Beat a boss with no damage, and no house lost.", _total("spotless_bosses"), "decoy"
    ),
    "long-drop": Award(
        "Long drop", "Send five critters into gorges in one run.", _total("dropped", 5), "angler"
    ),
    "own-goal": Award(
        "Own goal", "Make critters hit each other ten times in one run.", _total("own_goals", 10), "swap-beam"
    ),
    "pinball": Award(
        "Pinball", "Bump foes ten times in one battle.", lambda _, feats: feats.bumps >= 10, "bumpers"
    ),
    "fireworks": Award(
        "Fireworks", "See three blasts in one battle.", lambda _, feats: feats.blasts >= 3, "barrel-layer"
    ),
    "doorstop": Award(
        "Doorstop", "Stand where a critter is arriving, ten times in one run.", _total("blocked", 10), 5
    ),
    "sweeper": Award("Clean sweep", "Knock out 45 foes in one run.", _total("downed", 45), "scrap-eater"),
    "new-friend": Award("New friend", "Make a critter change sides.", _total("tamed")),
    "giant-killer": Award("Giant toppler", "Beat a boss.", _total("bosses"), "chopper"),
    "tricked": Award(
        "Its own fault",
        "Finish a boss off with its weak spot.",
        lambda _, feats: feats.won_by_trick,
        "fire-shells",
    ),
    **{
        theme: Award(f"Hero of {land.name[0].lower()}{land.name[1:]}", "Beat {card}.", _total(land.boss))
        for theme, land in LANDS.items()
    },
    "duellist": Award("Nice try", "Beat a rival.", _total("rivals")),
    "nemesis": Award("Twice as nice", "Beat two rivals in one run.", _total("rivals", 2), "tamer"),
    "close-shave": Award(
        "Close shave",
        "Win a battle with your hero on 1 HP.",
        lambda party, feats: feats.won and party.hero.hp == 1,
        "zap-armour",
    ),
    "extra-mile": Award("Extra mile", "Meet five bonus goals in one run.", _total("bonuses", 5)),
    "loaded": Award(
        "Fully loaded",
        f"Carry {MOST_PARTS} parts on each of two mecha.",
        lambda party, _: sum(len(mecha.parts) == MOST_PARTS for mecha in party.crew) >= 2,
    ),
    "polished": Award(
        "Spit and polish",
        "Carry three improved parts.",
        lambda party, _: sum(len(mecha.improved) for mecha in party.crew) >= 3,
    ),
    "full-crew": Award(
        "Three's company",
        f"Have {MOST_CREW} mecha in your crew.",
        lambda party, _: len(party.crew) >= MOST_CREW,
    ),
    "daredevil": Award("Daredevil", "Take two risks in one run, and get away with both.", _total("risks", 2)),
    "champion": Award("Champion", "Win a run.", _total("runs"), 6),
    "guardian": Award(
        "Guardian",
        f"Win a run with {HOUSES - 3} houses or more left.",
        lambda party, _: party.totals.get("runs") and party.houses >= HOUSES - 3,
    ),
}
# The medal that opens each starter, part and colour that is locked at first.
LOCKS = {award.opens: word for word, award in AWARDS.items() if award.opens}


def is_open(party: Party, part: str) -> bool:
    """What a run wins is for the next."""
    return part not in LOCKS or LOCKS[part] in party.had


def awarded(party: Party, feats: Feats = Feats()) -> Party:  # noqa: B008 (it is frozen)
    held = (*party.had, *party.medals)
    new = (word for word, award in AWARDS.items() if word not in held and award.earned(party, feats))
    return evolve(party, medals=(*party.medals, *new))


def medal(word: str) -> Medal:
    name, about, _, opens = AWARDS[word]
    if isinstance(opens, int):
        opened = Line("a new colour")
    elif opens in STARTERS:
        opened = Line("{name}, a new mecha", {"name": STARTERS[opens].hero.name})
    else:
        opened = Line("{card}, a new part", {"card": opens})
    facts = {"card": LANDS[word].boss} if word in LANDS else {}
    return Medal(word, Line(name), Line(about, facts), opened if opens else None)
