"""What a design costs, line by line."""

from collections.abc import Iterable, Iterator

from game.engine.design import Charge
from game.rules.thrash.build import options
from game.rules.thrash.build.bounds import GESTALT_SIZE
from game.rules.thrash.build.form import USUAL_MELEE_AP, USUAL_RANGE, USUAL_SHOTS
from game.rules.thrash.build.options import label
from game.rules.thrash.build.plan import Keys, Plan


def total(charges: Iterable[Charge]) -> int:
    return sum(charge.points for charge in charges)


def bill_of(plan: Plan) -> tuple[Charge, ...]:
    """With other forms, the frame and the booster are those of the dearest."""
    dearest = max(plan.forms(), key=lambda other: total(_body(other)))
    whose = f"{dearest.form_name}: " if dearest.form_name else ""
    return (
        Charge(f"Stats {'/'.join(map(str, plan.bought))}", sum(plan.bought)),
        *(Charge(whose + what, points) for what, points in _body(dearest)),
        *(Charge(weapon["name"], weapon_cost(plan, weapon)) for weapon in plan.weapons),
        *_traits(plan),
        *_pilot(plan),
        *_others(plan),
    )


def given_back(plan: Plan) -> int:
    """By disadvantages: bad traits and a pilot's paralysis."""
    return -total(charge for charge in (*_traits(plan), *_pilot_flags(plan)) if charge.points < 0)


def weapon_cost(plan: Plan, weapon: Keys) -> int:
    cost = _gun_cost(plan, weapon) if weapon["kind"] == "gun" else _melee_cost(weapon)
    return cost + options.MOUNTS[weapon["mount"]].points


def _gun_cost(plan: Plan, gun: Keys) -> int:
    # A die that is not on sale is priced as the next one up.
    die = next((cost for sides, cost in options.DICE.items() if sides >= gun["die"]), options.DICE[20])
    ammo = 0 if plan.has_no_ammo(gun) else (gun["shots"] - USUAL_SHOTS) // 5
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


def _size_cost(plan: Plan) -> int:
    if plan.kind.size is not None:
        return 0
    if not plan.is_gestalt:
        return -plan.size
    # It is huge for nothing. By the book, it buys any other size from there.
    return GESTALT_SIZE - plan.size if plan.book else 0


def _body(plan: Plan) -> Iterator[Charge]:
    frame = plan.frame
    if plan.legs.name != "humanoid":
        yield Charge(f"{label(plan.legs.name)} legs" if plan.legs.walks else "No legs", plan.legs.points)
    if points := options.ARMS.get(plan.arms, 0):
        yield Charge(f"{plan.arms or 'No'} arms", points)
    for key, lot in options.SOLD_BY.items():
        if frame[key]:
            yield Charge(f"{label(key)} +{frame[key]}", -(-frame[key] // lot))
    if plan.size or _size_cost(plan):
        yield Charge(f"Size {plan.size}", _size_cost(plan))
    if points := options.GENERATORS[frame["generator"]].points:
        yield Charge(f"{label(frame['generator'])} generator", points)
    for key in (*options.STATS, *options.EXTRA_POINTS):
        if frame[key]:
            yield Charge(f"{label(key)} +{frame[key]}", frame[key])
    if booster := plan.booster:
        points = sum(options.MODES[mode].points for mode in set(booster["modes"]))
        points += sum(option.points * booster[key] for key, option in options.BOOSTER.items())
        yield Charge("Booster", points if plan.book else max(1, points))


def _traits(plan: Plan) -> Iterator[Charge]:
    for key, option in options.TRAITS.items():
        if level := plan.traits[key]:
            included = plan.book and key == "silent" and plan.traits["sound_damping"]
            points = 0 if included else option.points * level
            yield Charge(label(key) + f" {level}" * (max(option.most, level) > 1), points)


def _pilot_flags(plan: Plan) -> Iterator[Charge]:
    return (Charge(label(key), option.points) for key, option in options.PILOT.items() if plan.pilot[key])


def _pilot(plan: Plan) -> Iterator[Charge]:
    style = plan.pilot["style"]
    if style != plan.kind.free_style and not plan.traits["crew"]:
        yield Charge(f"Style {style}", options.STYLE_POINTS * (style - plan.kind.free_style))
    yield from _pilot_flags(plan)
    if level := plan.pilot["zero_g"]:
        yield Charge(f"Zero-g {level}", options.ZERO_G.points * level)


def _others(plan: Plan) -> Iterator[Charge]:
    _, *others = plan.forms()
    for other in others:
        yield Charge(f"Form: {other.form_name}", options.FORM_POINTS)
    change = plan.top.get("change", "normal")
    if points := options.CHANGES[change].points:
        yield Charge(f"{label(change)} change", points)
    if pod := plan.top["pod"]:
        yield Charge(f"Pod: {pod['name']}", options.POD_POINTS)
