"""Why a design's weapons are not legal."""

from collections.abc import Iterator

from game.engine.data import Data
from game.rules.thrash.build.bill import weapon_cost
from game.rules.thrash.build.form import WEAPONS
from game.rules.thrash.build.limits import outside, strays, usual_scaled
from game.rules.thrash.build.mounting import load_of
from game.rules.thrash.build.options import DICE
from game.rules.thrash.build.spec import Keys, Spec

CHEAPEST_VIBRO = 10
_NO_ROOM = {
    "hands": "There are not enough free hands for it. Change its mount, or add arms.",
    "arms": "A melee weapon on a hardpoint needs arms. Add arms, or build it in.",
    "hardpoints": "There is no free hardpoint for it. Change its mount, or add torso points.",
}


def weapon_faults(spec: Spec) -> Iterator[str]:
    if len(spec.weapons) > spec.bounds.weapons:
        yield f"It has {len(spec.weapons)} weapons. The most is {spec.bounds.weapons}."
    for weapon, written in zip(spec.weapons, spec.design.get("weapons", ()), strict=True):
        faults = _gun(spec, weapon, written) if weapon["kind"] == "gun" else _melee(spec, weapon, written)
        span = (-4, 4) if weapon["kind"] == "gun" else spec.bounds.melee_accuracy
        for fault in (*faults, *outside("Accuracy", weapon["accuracy"], *span)):
            yield f"{weapon['name']}: {fault}"
    # A machine that changes form stows what it can't carry.
    if not spec.design.get("forms"):
        yield from _mounting(spec)


def _mounting(spec: Spec) -> Iterator[str]:
    load = load_of(spec)
    if spec.traits["shield"] and not load.shield:
        yield "A shield needs a hand. Add arms, or take the shield off."
    for number, lack in load.left_out.items():
        yield f"{spec.weapons[number]['name']}: {_NO_ROOM[lack]}"


def _gun(spec: Spec, gun: Keys, written: Data) -> Iterator[str]:
    for key in strays(WEAPONS.fields, written):
        if key != "ap":
            yield f"Only a {'beam or a ' * (key == 'damage')}melee weapon has {key}. Take it off."
    bounds = spec.bounds
    if gun["die"] not in DICE or (gun["die"] == 20 and not (spec.book and spec.is_warship)):
        yield (
            f"A d{gun['die']} is not allowed. Make the die 6, 8, 10 or 12."
            + " A warship may have a d20." * spec.book
        )
    yield from outside("The number of dice", gun["dice"], 1, usual_scaled(spec, bounds.dice))
    yield from outside("AP", gun["ap"], *bounds.gun_aps(gun["die"]))
    yield from outside("Range", gun["range"], *bounds.range)
    yield from outside("Damage", gun["damage"], 0, bounds.beam_damage)
    if spec.has_no_ammo(gun) and "shots" in written:
        yield "A built-in beam fires on energy. Leave its shots out."
    elif gun["shots"] % 5 or not gun["shots"]:
        yield f"It has {gun['shots']} shots. Give it 5, 10, 15 and so on."


def _melee(spec: Spec, weapon: Keys, written: Data) -> Iterator[str]:
    for key in strays(WEAPONS.fields, written):
        yield f"Only a gun has {key}. Take it off."
    bounds, quicker = spec.bounds, weapon["edge"] == "energy"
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
        if not spec.book and (cost := weapon_cost(spec, weapon)) < CHEAPEST_VIBRO:
            yield f"It costs {cost}, and a vibro weapon must cost at least {CHEAPEST_VIBRO}. Make it better."
