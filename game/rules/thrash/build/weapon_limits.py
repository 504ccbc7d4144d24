"""Why a design's weapons are not legal."""

from collections.abc import Iterator

from game.engine.data import Data
from game.rules.thrash.build.bill import weapon_cost
from game.rules.thrash.build.form import WEAPONS
from game.rules.thrash.build.limits import outside, strays, usual_scaled
from game.rules.thrash.build.mounting import load_of
from game.rules.thrash.build.options import DICE
from game.rules.thrash.build.plan import Keys, Plan

CHEAPEST_VIBRO = 10
_NO_ROOM = {
    "hands": "There are not enough free hands for it. Change its mount, or add arms.",
    "arms": "A melee weapon on a hardpoint needs arms. Add arms, or build it in.",
    "hardpoints": "There is no free hardpoint for it. Change its mount, or add torso points.",
}


def weapon_faults(plan: Plan) -> Iterator[str]:
    if len(plan.weapons) > plan.bounds.weapons:
        yield f"It has {len(plan.weapons)} weapons. The most is {plan.bounds.weapons}."
    for weapon, written in zip(plan.weapons, plan.design.get("weapons", ()), strict=True):
        faults = _gun(plan, weapon, written) if weapon["kind"] == "gun" else _melee(plan, weapon, written)
        span = (-4, 4) if weapon["kind"] == "gun" else plan.bounds.melee_accuracy
        for fault in (*faults, *outside("Accuracy", weapon["accuracy"], *span)):
            yield f"{weapon['name']}: {fault}"
    # A machine that changes form stows what it can't carry.
    if not plan.design.get("forms"):
        yield from _mounting(plan)


def _mounting(plan: Plan) -> Iterator[str]:
    load = load_of(plan)
    if plan.traits["shield"] and not load.shield:
        yield "A shield needs a hand. Add arms, or take the shield off."
    for number, lack in load.left_out.items():
        yield f"{plan.weapons[number]['name']}: {_NO_ROOM[lack]}"


def _gun(plan: Plan, gun: Keys, written: Data) -> Iterator[str]:
    for key in strays(WEAPONS.fields, written):
        if key != "ap":
            yield f"Only a {'beam or a ' * (key == 'damage')}melee weapon has {key}. Take it off."
    bounds = plan.bounds
    if gun["die"] not in DICE or (gun["die"] == 20 and not (plan.book and plan.is_warship)):
        yield (
            f"A d{gun['die']} is not allowed. Make the die 6, 8, 10 or 12."
            + " A warship may have a d20." * plan.book
        )
    yield from outside("The number of dice", gun["dice"], 1, usual_scaled(plan, bounds.dice))
    yield from outside("AP", gun["ap"], *bounds.gun_aps(gun["die"]))
    yield from outside("Range", gun["range"], *bounds.range)
    yield from outside("Damage", gun["damage"], 0, bounds.beam_damage)
    if plan.has_no_ammo(gun) and "shots" in written:
        yield "A built-in beam fires on energy. Leave its shots out."
    elif gun["shots"] % 5 or not gun["shots"]:
        yield f"It has {gun['shots']} shots. Give it 5, 10, 15 and so on."


def _melee(plan: Plan, weapon: Keys, written: Data) -> Iterator[str]:
    for key in strays(WEAPONS.fields, written):
        yield f"Only a gun has {key}. Take it off."
    bounds, quicker = plan.bounds, weapon["edge"] == "energy"
    yield from outside("AP", weapon["ap"], *(ap + quicker for ap in bounds.melee_ap))
    for key, least, most in (
        ("damage", *bounds.melee_damage),
        ("reach", *bounds.reach),
        ("move", *bounds.melee_move),
        ("hands", 1, 4),
        ("thrown", 0, 2),
    ):
        yield from outside(key.title(), weapon[key], least, most)
    if weapon["hands"] > 1 and weapon["mount"] not in ("hand", "arm"):
        yield "More than one hand needs a hand or arm mount. Change the mount, or make hands 1."
    if weapon["thrown"] and weapon["mount"] != "hand":
        yield "Only a weapon in the hand can be thrown. Change the mount, or make thrown 0."
    if weapon["edge"] == "vibro":
        if weapon["entangle"] or weapon["thrown"]:
            yield "A vibro weapon can't entangle or be thrown. Take that off, or change the edge."
        if not plan.book and (cost := weapon_cost(plan, weapon)) < CHEAPEST_VIBRO:
            yield f"It costs {cost}, and a vibro weapon must cost at least {CHEAPEST_VIBRO}. Make it better."
