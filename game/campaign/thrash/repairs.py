"""Mending the mecha between contracts: by itself, by a Build/Repair roll, or by a mechanic."""

from attrs import evolve

from game.campaign.rules import Line
from game.campaign.thrash.party import Party
from game.campaign.thrash.traits import Trait
from game.campaign.words import dollars
from game.engine.rng import Rng

DAYS_BETWEEN = 3
# A day's healing: the trait, its dice and their sides.
HEALING = (("nanotech", 1, 10), ("organic", 2, 6))
SKILL, DIFFICULTY, DIE = 3, 10, 10
MANIPULATORS = 2
# For a point of health: in parts, for each level of garage, and from a mechanic.
PARTS = (150, 100, 60, 30)
MECHANIC = 250


def healed(party: Party, rng: Rng) -> tuple[Party, list[Line]]:
    dice = [sides for trait, count, sides in HEALING if party.level(trait) for _ in range(count)]
    mended = min(party.damage, sum(1 + rng.below(sides) for sides in dice * DAYS_BETWEEN))
    told = Line(f"{{name}} healed {mended} health by itself.", {"name": party.name})
    return evolve(party, damage=party.damage - mended), [told] * bool(mended)


def bonus(party: Party) -> int:
    """To the Build/Repair roll."""
    traits = party.traits
    return SKILL + traits[Trait.GENIUS] + traits[Trait.GARAGE] + MANIPULATORS * party.level("manipulators")


def chance(party: Party) -> float:
    return sum(face + bonus(party) >= DIFFICULTY for face in range(1, DIE + 1)) / DIE


def rate(party: Party) -> int:
    return MECHANIC if party.rolled else PARTS[party.traits[Trait.GARAGE]]


def affordable(party: Party) -> int:
    """The health that the next repair would be for."""
    return min(party.damage, party.cash // rate(party))


def repaired(party: Party, rng: Rng) -> tuple[Party, Line]:
    """A failed roll wastes half the parts. After the roll, only a mechanic can do more."""
    mended = affordable(party)
    cost, how = mended * rate(party), "The mechanic"
    if not party.rolled:
        face = 1 + rng.below(DIE)
        total = face + bonus(party)
        passed = total >= DIFFICULTY
        mended = mended if passed else mended // 2
        how = f"Build/Repair: {face} + {bonus(party)} is {total}. {'It worked!' if passed else 'Oops!'} You"
    party = evolve(party, damage=party.damage - mended, cash=party.cash - cost, rolled=True)
    return party, Line(f"{how} mended {mended} health, for {dollars(cost)}.")
