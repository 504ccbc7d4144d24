"""Makes the machine that a design describes."""

from collections.abc import Iterator
from functools import lru_cache

from attrs import evolve, fields_dict

from game.engine.data import Data
from game.rules.thrash.build.mounting import load_of
from game.rules.thrash.build.spec import Keys, Spec
from game.rules.thrash.machine import PERSONS_HEALTH, Booster, Machine, Pilot, Traits, Weapon

BEAM_DAMAGE = 3
LINKED_HEALTH = 40


@lru_cache(maxsize=512)
def machine_of(design: Data) -> Machine:
    """The main form. The design need not be legal."""
    spec = Spec(design)
    main, *others = map(_machine, spec.forms())
    pod = design.get("pod")
    return evolve(
        main,
        forms=tuple(others),
        parts=tuple(map(machine_of, spec.parts)),
        pod=machine_of(pod) if pod else None,
    )


def _machine(spec: Spec) -> Machine:
    load, derived, booster = load_of(spec), spec.derived, spec.booster
    bought = [
        evolve(
            _gun(spec, keys) if keys["kind"] == "gun" else _melee(spec, keys), stowed=number in load.left_out
        )
        for number, keys in enumerate(spec.weapons)
    ]
    carried = [weapon for weapon in bought if not weapon.stowed]
    weapons = (*bought, *_manoeuvres(spec, carried))
    if spec.kind.wearer:
        weapons = tuple(
            weapon if weapon.is_gun else evolve(weapon, dice=weapon.dice // 2) for weapon in weapons
        )
    traits = Traits(**{key: spec.traits[key] for key in fields_dict(Traits)})
    return Machine(
        name=spec.top["name"],
        kind=spec.top["kind"],
        stats=spec.final,
        health=derived["health"],
        ep=derived["ep"],
        stability=derived["stability"],
        ap=derived["ap"],
        armour=spec.frame["armour"],
        size=spec.size,
        arms=spec.arms,
        legs=spec.legs,
        hardpoints=spec.hardpoints,
        generator=spec.frame["generator"],
        allowance=max(1, spec.final.move + sum(weapon.move for weapon in carried)),
        booster=Booster(**booster) if booster else None,
        weapons=weapons,
        traits=traits if load.shield else evolve(traits, shield=0),
        shield_health=6 * traits.shield,
        barrier_health=4 * traits.barrier,
        pilot=_pilot(spec),
        boosts_on_ep=not spec.is_robot,
        form=spec.form_name,
        change=spec.top.get("change", "normal"),
        merged=spec.top.get("merged", False),
    )


def _pilot(spec: Spec) -> Pilot:
    pilot = spec.pilot
    aboard = not (spec.is_robot or spec.is_warship or pilot["remote"])
    health = LINKED_HEALTH if pilot["link"] else PERSONS_HEALTH
    usual = Pilot(**pilot, health=health if aboard else None)
    return evolve(usual, style=0) if spec.traits["crew"] else usual


def _gun(spec: Spec, gun: Keys) -> Weapon:
    return Weapon(
        **{key: gun[key] for key in ("name", "kind", "mount", "ap", "dice", "die", "accuracy", "range")},
        hands=int(gun["mount"] in ("hand", "arm")),
        bonus=BEAM_DAMAGE * gun["beam"] + gun["damage"],
        shots=0 if spec.has_no_ammo(gun) else gun["shots"],
        uses_ep=gun["beam"],
    )


def _melee(spec: Spec, weapon: Keys) -> Weapon:
    energy = weapon["edge"] == "energy"
    return Weapon(
        **{
            key: weapon[key]
            for key in ("name", "kind", "mount", "edge", "damage", "move", "entangle", "thrown")
        },
        hands=weapon["hands"] if weapon["mount"] in ("hand", "arm") else 0,
        ap=weapon["ap"] - energy,
        dice=4 if weapon["edge"] == "vibro" else 2,
        die=6,
        bonus=spec.final.strength + weapon["damage"] + energy,
        accuracy=weapon["accuracy"] + energy,
        range=weapon["reach"],
    )


def _manoeuvres(spec: Spec, carried: list[Weapon]) -> Iterator[Weapon]:
    strength, traits = spec.final.strength, spec.traits
    if ether := traits["ether"]:
        yield Weapon(name="Blast", kind="blast", ap=6, dice=2, die=6, bonus=3 + ether, range=6, shots=3)
    handless = sum(weapon.hands for weapon in carried if weapon.mount == "arm") >= spec.arms
    for kind, ap, die, accuracy, extra, able in (
        ("punch", 5, 6, -2 * handless, 2 * traits["knuckles"], spec.arms > 0),
        ("kick", 7, 10, -1, 2 * traits["feet"], spec.legs.kicks),
        ("ram", 6, 4, 0, 0, True),
    ):
        yield Weapon(
            name=kind.title(),
            kind=kind,
            ap=ap,
            dice=2,
            die=die,
            bonus=strength + extra,
            accuracy=accuracy,
            stowed=not able,
        )
