"""What a design costs, and what makes a design or a unit unfit."""

from collections.abc import Iterator, Sequence

from game.bad_input import safe_line
from game.engine.data import Data
from game.engine.design import FAIR, Appraisal, Charge
from game.engine.form import Flag, Form
from game.engine.rating import Rater
from game.engine.setup import MOST_HP
from game.rules.risus.building import PILOT_SPLIT, gunnery_of
from game.rules.risus.form import DESIGN, EXTRAS, FRESH, SQUADS, USUAL_HANDLING, USUAL_PILOTING
from game.rules.risus.optional import ABOUT, PLACES, top_rank, usual_budget
from game.rules.risus.rating import RisusRater
from game.rules.risus.state import AREA, BLIND, MISSILE, STUN, STUN_DAMAGE

MOST_WEAPONS = 4
MOST_GEAR = 3
MOST_GEAR_RANK = 6
# Squads and infantry have no limit in the rules, but someone has to roll the dice.
MOST_DICE = MOST_HP


def weapon_cost(weapon: Data, rules: Sequence[str] = ()) -> int:
    dice, ammo, tags = weapon["dice"], weapon.get("ammo"), weapon.get("tags", ())
    if ammo is None:
        cost = 6 * dice
    else:
        cost = 2 + (ammo + 1) // 2 if dice == 1 else 2 * dice + (dice - 1) * ammo
        cost += ammo if MISSILE in tags and "missile-tax" in rules else 0
    return int(cost * 2 ** ((STUN_DAMAGE in tags) + (AREA in tags)))


def handling_cost(rank: int) -> int:
    return 10 * (rank - USUAL_HANDLING) + 10 * max(0, rank - 6)


def weapon_words(weapon: Data) -> str:
    """`Zapper 2d, 3 shots, stun`."""
    ammo, tags = weapon.get("ammo"), weapon.get("tags", ())
    shots = "melee" if ammo is None else f"{ammo} {MISSILE if MISSILE in tags else 'shot'}{'s' * (ammo != 1)}"
    others = (tag for tag in tags if tag != MISSILE)
    return ", ".join((f"{safe_line(weapon['name'], 40)} {weapon['dice']}d", shots, *others))


def _billed_as(weapon: Data) -> str:
    """Scripts read this from `design check --json`, so it keeps its form."""
    ammo = f"×{weapon['ammo']}" if "ammo" in weapon else " melee"
    return " ".join((safe_line(weapon["name"], 40), f"{weapon['dice']}{ammo}", *weapon.get("tags", ())))


def _bill(design: Data, rules: Sequence[str]) -> Iterator[Charge]:
    yield Charge(f"armor {design['armor']}", 10 * design["armor"])
    thrusters = design.get("thrusters", 0)
    yield Charge(f"thrusters {thrusters}", 4 * thrusters) if thrusters else Charge("no thrusters", -10)
    if shield := design.get("shield", 0):
        yield Charge(f"shield {shield}", 3 * shield)
    handling = design.get("handling", USUAL_HANDLING)
    yield Charge(f"handling {handling}", handling_cost(handling))
    for weapon in design.get("weapons", ()):
        yield Charge(_billed_as(weapon), weapon_cost(weapon, rules))
    for place, rank in design.get("protection", {}).items():
        if rank:
            yield Charge(f"{place} protection {rank}", 5 * rank)


def _outside(what: str, rank: int, least: int, most: int) -> Iterator[str]:
    if not least <= rank <= most:
        yield f"{what} is {rank}. Use {least} to {most}."


def _weapon_problems(weapon: Data, top: int) -> Iterator[str]:
    name, tags = safe_line(weapon["name"], 40) or "A weapon", weapon.get("tags", ())
    yield from _outside(f"{name}: the number of dice", weapon["dice"], 1, top)
    yield from _outside(f"{name}: ammo", weapon.get("ammo", 1), 1, top)
    if len(set(tags)) < len(tags):
        yield f"{name} has the same tag twice. Use each tag once."
    if len({STUN, STUN_DAMAGE, BLIND} & set(tags)) > 1:
        yield f"{name} can have only one of stun, stun-damage and blind."
    if MISSILE in tags and AREA in tags:
        yield f"{name} can be missile or area, but not both."
    if "ammo" not in weapon and (MISSILE in tags or AREA in tags):
        yield f"{name} is a melee weapon, so it can't be missile or area. Give it ammo, or drop the tag."


def _problems(design: Data, top: int) -> Iterator[str]:
    yield from _outside("Armor", design["armor"], 1, top)
    yield from _outside("Thrusters", design.get("thrusters", 0), 0, top)
    yield from _outside("Shield", design.get("shield", 0), 0, top)
    yield from _outside("Handling", design.get("handling", USUAL_HANDLING), 1, top)
    weapons = design.get("weapons", ())
    yield from _outside("The number of weapons", len(weapons), 0, MOST_WEAPONS)
    for weapon in weapons:
        yield from _weapon_problems(weapon, top)
    for place, rank in design.get("protection", {}).items():
        yield from _outside(f"{place.capitalize()} protection", rank, 0, PLACES[place])


def _pilot_problems(extras: Data, rules: Sequence[str]) -> Iterator[str]:
    piloting, gunnery = extras.get("piloting", USUAL_PILOTING), gunnery_of(extras)
    yield from _outside("Piloting", piloting, 1, top_rank(rules))
    yield from _outside("Gunnery", gunnery, 1, top_rank(rules))
    if "gunnery" in rules and piloting + gunnery > PILOT_SPLIT:
        yield f"Piloting and gunnery add up to {piloting + gunnery}. The most is {PILOT_SPLIT}."
    for key in ("armor", "weapons"):
        if key in extras:
            yield f'Only infantry is given "{key}" here. Change the design instead.'


def _infantry_problems(design: Data | None, extras: Data) -> Iterator[str]:
    if design is not None:
        yield "Infantry has no design. Leave out one or the other."
    for key in ("squad", "kind", "piloting", "gunnery"):
        if key in extras:
            yield f'Infantry has only its rank. Leave out "{key}".'
    yield from _outside("Infantry's rank", extras["infantry"], 1, MOST_DICE)
    yield from _outside("Armor", extras.get("armor", 1), 1, MOST_DICE)
    yield from _outside("The number of weapons", len(extras.get("weapons", ())), 0, MOST_WEAPONS)
    for weapon in extras.get("weapons", ()):
        yield from _weapon_problems(weapon, MOST_DICE)


def _gear_problems(gear: Sequence[Data]) -> Iterator[str]:
    if (count := sum(item["kind"] != "tools" for item in gear)) > MOST_GEAR:
        yield f"It has {count} items. The most is {MOST_GEAR}, besides a flight kit."
    for number, item in enumerate(gear, 1):
        yield from _outside(f"Item {number}: the rank", item["rank"], 1, MOST_GEAR_RANK)
        yield from _outside(f"Item {number}: the number of dice", item.get("dice", 0), 0, item["rank"])
        roles = item.get("acts_as", ())
        if item["kind"] == "special" and not len(roles) == len(set(roles)) == 2:
            yield f"Item {number} is special. Give acts_as two of defensive, healing and offensive."
        if item["kind"] != "special" and roles:
            yield f"Item {number} has acts_as, so its kind must be special."
        if item.get("drone") and item["kind"] != "offensive":
            yield f"Item {number} is a drone, so its kind must be offensive."


class RisusWorkshop:
    form: Form = DESIGN
    extras: Form = EXTRAS
    fresh: Data = FRESH
    rater: Rater = RisusRater()
    switches: tuple[Flag, ...] = (Flag(FAIR, "Fair fights", ABOUT[FAIR]),)

    def shown_form(self, rules: Sequence[str]) -> Form:
        return self.form

    def appraise(self, design: Data, rules: Sequence[str] = (), budget: int | None = None) -> Appraisal:
        budget = usual_budget(rules) if budget is None else budget
        bill = tuple(_bill(design, rules))
        cost = sum(charge.points for charge in bill)
        problems = list(_problems(design, top_rank(rules)))
        if cost > budget:
            problems.append(f"It costs {cost} points, and the most is {budget}. Take off {cost - budget}.")
        derived = {
            "pilot_dice": max(1, min(USUAL_PILOTING, design.get("handling", USUAL_HANDLING))),
            "shots": sum(weapon.get("ammo", 0) for weapon in design.get("weapons", ())),
        }
        return Appraisal(cost, budget, bill, derived, tuple(problems))

    def needs_design(self, extras: Data) -> bool:
        return "infantry" not in extras

    def unfit(self, design: Data | None, extras: Data, rules: Sequence[str]) -> Sequence[str]:
        problems = list(_gear_problems(extras.get("gear", ())))
        if "infantry" in extras:
            return [*_infantry_problems(design, extras), *problems]
        problems += _pilot_problems(extras, rules)
        if design is None:
            return ["It needs a design, or an infantry rank.", *problems]
        if "squad" in extras:
            return [*_problems(design, MOST_DICE - SQUADS[extras["squad"]]), *problems]
        return [*self.appraise(design, rules, extras.get("budget")).problems, *problems]

    def league(self, design: Data, rules: Sequence[str] = ()) -> str:
        return ""

    def summary(self, design: Data) -> Sequence[str]:
        ranks = [f"{key} {design[key]}" for key in ("armor", "thrusters", "shield") if design.get(key)]
        if design.get("handling", USUAL_HANDLING) != USUAL_HANDLING:
            ranks.append(f"handling {design['handling']}")
        lines = [", ".join(ranks).capitalize(), *map(weapon_words, design.get("weapons", ()))]
        places = [f"{place} {rank}" for place, rank in design.get("protection", {}).items() if rank]
        return [*lines, f"Protection: {', '.join(places)}"] if places else lines


WORKSHOP = RisusWorkshop()
