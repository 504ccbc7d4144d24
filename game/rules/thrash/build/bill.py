"""What a design costs, line by line."""

from collections.abc import Iterable, Iterator

from game.engine.design import Charge
from game.rules.thrash.build import options
from game.rules.thrash.build.bounds import GESTALT_SIZE
from game.rules.thrash.build.form import USUAL_MELEE_AP, USUAL_RANGE, USUAL_SHOTS
from game.rules.thrash.build.options import label
from game.rules.thrash.build.spec import Keys, Spec


def total(charges: Iterable[Charge]) -> int:
    return sum(charge.points for charge in charges)


def bill_of(spec: Spec) -> tuple[Charge, ...]:
    """With other forms, the frame and the booster are those of the dearest."""
    dearest = max(spec.forms(), key=lambda other: total(_body(other)))
    whose = f"{dearest.form_name}: " if dearest.form_name else ""
    return (
        Charge(f"Stats {'/'.join(map(str, spec.bought))}", sum(spec.bought)),
        *(Charge(whose + what, points) for what, points in _body(dearest)),
        *(Charge(weapon["name"], weapon_cost(spec, weapon)) for weapon in spec.weapons),
        *_traits(spec),
        *_pilot(spec),
        *_others(spec),
    )


def given_back(spec: Spec) -> int:
    """By disadvantages: bad traits and a pilot's paralysis."""
    return -total(charge for charge in (*_traits(spec), *_pilot_flags(spec)) if charge.points < 0)


def weapon_cost(spec: Spec, weapon: Keys) -> int:
    cost = _gun_cost(spec, weapon) if weapon["kind"] == "gun" else _melee_cost(weapon)
    return cost + options.MOUNTS[weapon["mount"]].points


def _gun_cost(spec: Spec, gun: Keys) -> int:
    # A die that is not on sale is priced as the next one up.
    die = next((cost for sides, cost in options.DICE.items() if sides >= gun["die"]), options.DICE[20])
    ammo = 0 if spec.has_no_ammo(gun) else (gun["shots"] - USUAL_SHOTS) // 5
    cost: int = die + 2 * (gun["dice"] - 1) + 2 * (gun["die"] - gun["ap"]) + gun["accuracy"]
    cost += gun["range"] - USUAL_RANGE + ammo + 3 * gun["beam"] + gun["damage"]
    return max(1, cost)


def _melee_cost(weapon: Keys) -> int:
    energy = weapon["edge"] == "energy"
    base = sum(weapon[key] for key in ("reach", "accuracy", "damage", "move")) + USUAL_MELEE_AP - weapon["ap"]
    heft = (0 if base < 0 or energy else base // 6) - (weapon["hands"] - 1)
    cost: int = max(1, base + (2 * heft if heft > 0 else heft))
    cost = 2 * cost if weapon["edge"] == "vibro" else cost + 3 * energy
    return cost + int(weapon["entangle"] + weapon["thrown"])


def _size_cost(spec: Spec) -> int:
    if spec.kind.size is not None:
        return 0
    if not spec.is_gestalt:
        return -spec.size
    # It is huge for nothing. By the book, it buys any other size from there.
    return GESTALT_SIZE - spec.size if spec.book else 0


def _body(spec: Spec) -> Iterator[Charge]:
    frame = spec.frame
    if spec.legs.name != "humanoid":
        yield Charge(f"{label(spec.legs.name)} legs" if spec.legs.walks else "No legs", spec.legs.points)
    if points := options.ARMS.get(spec.arms, 0):
        yield Charge(f"{spec.arms or 'No'} arms", points)
    for key, lot in options.SOLD_BY.items():
        if frame[key]:
            yield Charge(f"{label(key)} +{frame[key]}", -(-frame[key] // lot))
    if spec.size or _size_cost(spec):
        yield Charge(f"Size {spec.size}", _size_cost(spec))
    if points := options.GENERATORS[frame["generator"]].points:
        yield Charge(f"{label(frame['generator'])} generator", points)
    for key in (*options.STATS, *options.EXTRA_POINTS):
        if frame[key]:
            yield Charge(f"{label(key)} +{frame[key]}", frame[key])
    if booster := spec.booster:
        points = sum(options.MODES[mode].points for mode in set(booster["modes"]))
        points += sum(option.points * booster[key] for key, option in options.BOOSTER.items())
        yield Charge("Booster", points if spec.book else max(1, points))


def _traits(spec: Spec) -> Iterator[Charge]:
    for key, option in options.TRAITS.items():
        if level := spec.traits[key]:
            included = spec.book and key == "silent" and spec.traits["sound_damping"]
            points = 0 if included else option.points * level
            yield Charge(label(key) + f" {level}" * (max(option.most, level) > 1), points)


def _pilot_flags(spec: Spec) -> Iterator[Charge]:
    return (Charge(label(key), option.points) for key, option in options.PILOT.items() if spec.pilot[key])


def _pilot(spec: Spec) -> Iterator[Charge]:
    style = spec.pilot["style"]
    if style != spec.kind.free_style and not spec.traits["crew"]:
        yield Charge(f"Style {style}", options.STYLE_POINTS * (style - spec.kind.free_style))
    yield from _pilot_flags(spec)
    if level := spec.pilot["zero_g"]:
        yield Charge(f"Zero-g {level}", options.ZERO_G.points * level)


def _others(spec: Spec) -> Iterator[Charge]:
    _, *others = spec.forms()
    for other in others:
        yield Charge(f"Form: {other.form_name}", options.FORM_POINTS)
    change = spec.top.get("change", "normal")
    if points := options.CHANGES[change].points:
        yield Charge(f"{label(change)} change", points)
    if pod := spec.top["pod"]:
        yield Charge(f"Pod: {pod['name']}", options.POD_POINTS)
