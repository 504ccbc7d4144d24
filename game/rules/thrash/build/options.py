"""What can be bought: its price in points, and a sentence about it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.thrash.machine import Legs


class Option(NamedTuple):
    """`points` is for each level, and `most` is the top level, which `book` lifts if it is `open_ended`."""

    points: int
    about: str
    most: int = 1
    open_ended: bool = False


class Kind(NamedTuple):
    """`wearer` is added to each stat for nothing. Style costs or gives back from `free_style`."""

    about: str
    budget: int = 60
    stat_total: int = 30
    least_stat: int = 1
    wearer: int = 0
    free_style: int = 4
    size: int | None = None


KINDS = {
    "mecha": Kind("A big machine with a pilot."),
    "robot": Kind("It has no pilot, and fights only robots.", budget=95, stat_total=36, free_style=0),
    "suit": Kind("Small armour to wear. The wearer adds 3 to each stat.", 15, 30, 0, wearer=3, size=-2),
    "warship": Kind("It takes the field only by the book."),
}

STATS = {
    "strength": "Each adds 1 to the damage of punches, kicks, rams and melee weapons.",
    "stamina": "Each gives 10 health and 1 stability, and soaks up damage as armour does.",
    "power": "Each gives 5 energy (EP), for boosters, beams and gadgets.",
    "move": "Each gives a step, an action point (AP) and 1 stability.",
    "response": "Each adds 1 to hit and to go first. Every 2 add 1 to a dodge.",
}
STYLE_POINTS = 4
# Each of these costs a point for so many.
SOLD_BY = {"armour": 2, "stability": 2, "health": 5, "ep": 5}
ARMS = {0: -3, 2: 0, 4: 3}
EXTRA_POINTS = {"torso_points": "torso", "leg_points": "legs", "arm_points": "arms"}

LEGS = {
    legs.name: legs
    for legs in (
        Legs("humanoid", "Two legs that can kick.", kicks=True),
        Legs("reverse", "+1 Move. No hardpoints.", move=1, hardpoints=0, kicks=True),
        Legs("quad", "+2 stability. Never stuck in mud or sand.", 1, stability=2, kicks=True, grips=True),
        Legs("spider", "-1 Move, +2 stability. Climbs for free.", 0, -1, 2, kicks=True, climbs=True),
        Legs("wheeled", "4 hardpoints. No kicks.", hardpoints=4),
        Legs(
            "tracked", "-1 Move, +2 stability, 4 hardpoints. Never stuck. No kicks.", 0, -1, 2, 4, grips=True
        ),
        Legs(
            "hover",
            "+1 Move, -2 stability. Water, mud and sand are easy. No kicks.",
            0,
            1,
            -2,
            grips=True,
            floats=True,
        ),
        Legs(
            "none",
            "It moves only by flying, so it needs a booster that flies.",
            -5,
            hardpoints=0,
            walks=False,
        ),
    )
}
GENERATORS = {
    "finite": Option(0, "Energy that is spent is gone."),
    "rechargeable": Option(2, "Once a turn, 4 AP get back as much energy as it has Power."),
    "cycling": Option(4, "It gets 2 energy back each turn."),
}
MODES = {
    "air": Option(1, "It can fly over anything, for 1 AP a hex."),
    "water": Option(1, "It flies in a battle at sea. On land, water never slows it."),
    "space": Option(1, "It can fly in a battle in space."),
}
BOOSTER = {
    "ground": Option(1, "It can skim: twice the steps, and every other step is free."),
    "speed": Option(1, "One more step a level when it flies.", 4),
    "thrift": Option(
        1, "A booster takes 1 energy to start and 1 a turn. Each level makes that last a turn longer.", 10
    ),
    "runway": Option(-2, "Taking off costs half its action points, and it must keep moving."),
}
PILOT = {
    "link": Option(7, "+1 to attacks and defence, but the pilot feels every hit."),
    "remote": Option(3, "The pilot is far away, and is never hurt."),
    "paralysis": Option(-6, "On 3 turns in 10 the pilot freezes: half the action points, and -6 to hit."),
}
ZERO_G = Option(2, "In space a pilot attacks at -4. Each level takes away 2 of that.", 2)
CHANGES = {
    "normal": Option(0, "Changing or merging takes half its action points."),
    "fast": Option(3, "Changing or merging takes a quarter of its action points."),
    "slow": Option(-3, "Changing or merging takes all its action points."),
}
FORM_POINTS = POD_POINTS = 2

DICE = {6: 2, 8: 3, 10: 4, 12: 5, 20: 9}
MOUNTS = {
    "hand": Option(0, "It is held in a hand. A critical hit can jam it."),
    "arm": Option(0, "It takes the place of a hand, and never jams. With no hand left, a punch is at -2."),
    "hardpoint": Option(0, "It takes a hardpoint. A critical hit can jam it."),
    "built-in": Option(1, "It needs no room, and never jams."),
}
EDGES = {
    "plain": "An ordinary edge: 2d6 + Strength.",
    "energy": "+1 to hit, +1 damage and 1 action point less. 3 points.",
    "vibro": "4d6 in place of 2d6, at twice the price.",
}

ADVANTAGES = {
    "agile": Option(2, "+2 to melee attacks and dodges.", open_ended=True),
    "shield": Option(
        1,
        "For 2 AP it stops twice its health, and wears. 6 health a level. Takes a hand and a hardpoint.",
        5,
        open_ended=True,
    ),
    "knuckles": Option(1, "+2 damage a level to the punch.", 2, open_ended=True),
    "feet": Option(1, "+2 damage a level to the kick.", 2, open_ended=True),
    "nanotech": Option(6, "It gets 1 health back each turn."),
    "ecm": Option(
        2, "A jammer. Enemies within twice its Response in hexes attack at -1 a level.", 2, open_ended=True
    ),
    "eccm": Option(1, "Cancels a level of enemy ECM. Spare levels help friends nearby.", 4, open_ended=True),
    "cloak": Option(5, "+3 defence, for 1 energy a turn.", open_ended=True),
    "sensors": Option(2, "Each level takes 1 off an enemy's cloak.", 3),
    "barrier": Option(1, "A force field with 4 health a level. Each use takes 1 energy.", 5, open_ended=True),
    "tailgunner": Option(4, "The turn's first shot takes 2 AP less. Needs autopilot 2 or passengers."),
    "ether": Option(1, "Three blasts a battle, of 2d6 + 3 + its level.", 4, open_ended=True),
    "teleport": Option(5, "Jump up to twice Power in hexes, for 6 AP and 3 energy."),
    "teleport_instant": Option(2, "Teleporting takes only 3 AP."),
    "teleport_aerial": Option(1, "It can teleport while it flies."),
    **{
        f"exceptional_{stat}": Option(2, f"{stat.title()} may go 1 higher a level.", 2, open_ended=True)
        for stat in STATS
    },
}
DISADVANTAGES = {
    "bad_aim": Option(-1, "-1 a level to all attacks.", 2, open_ended=True),
    "slow_lock": Option(-2, "-2 to attacks after it has moved."),
    "poor_armour": Option(-3, "Each stamina gives 6 health, not 10."),
    "weak_points": Option(
        -1, "Enemies can aim for half as much damage again. More levels make it easier.", 3, open_ended=True
    ),
    "bad_sensors": Option(-1, "On 1 turn in 10 a level, its guns can't fire.", 2, open_ended=True),
    "overheating": Option(
        -4, "On 1 turn in 10 it gets hot, and its pilot loses d4 health a turn until it rests for one."
    ),
    "shutdown": Option(-6, "On 1 turn in 10 it stops dead, for 1 to 4 turns."),
    "crew": Option(
        -1, "3 people, or 4 at level 2. Each gives 3 AP, but they have no style.", 2, open_ended=True
    ),
}
SHEET_ONLY = {
    "autopilot": Option(2, "Level 2 can be a tailgunner. It drives only by the book.", 2),
    "passengers": Option(1, "Seats for friends. One can be a tailgunner.", 5, open_ended=True),
    "pocket_space": Option(2, "Bigger on the inside. In a career, it hauls salvage.", 5, open_ended=True),
    "eject": Option(1, "An ejector seat. It works only by the book.", 2),
    "hydraulics": Option(2, "For heavy lifting. They work only by the book."),
    "parachute": Option(1, "For a soft landing. It works only by the book."),
    "cargo": Option(1, "Room for a load. In a career, it hauls salvage.", 5, open_ended=True),
    "manipulators": Option(2, "Little hands. In a career, they help with repairs."),
    "silent": Option(1, "It makes no noise. That matters only by the book."),
    "sound_damping": Option(3, "It hushes the noise around it. That matters only by the book."),
    "organic": Option(6, "It is alive. In a career, it heals between battles."),
    "sealed": Option(1, "Without it, a pilot at sea or in space loses d4 health a turn."),
    "psi_shield": Option(2, "It keeps mind readers out. Just for the story.", 5, open_ended=True),
    "thought_control": Option(0, "The pilot steers by thinking. Just for the story."),
}
TRAITS: Mapping[str, Option] = ADVANTAGES | DISADVANTAGES | SHEET_ONLY

_CAPITALS = ("ap", "ep", "ecm", "eccm")


def label(key: str) -> str:
    return key.upper() if key in _CAPITALS else key.replace("_", " ").capitalize()
