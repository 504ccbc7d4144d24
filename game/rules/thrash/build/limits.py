"""Why a design's stats, frame, booster, traits or pilot are not legal, and what would be right."""

from collections.abc import Iterator

from game.engine.data import Data
from game.engine.form import Form
from game.rules.thrash.build import options
from game.rules.thrash.build.bill import given_back
from game.rules.thrash.build.options import label
from game.rules.thrash.build.plan import Plan

MOST_GIVEN_BACK = 8


def outside(what: str, value: int, least: int, most: int) -> Iterator[str]:
    if not least <= value <= most:
        yield f"{what} is {value}. Make it {least} to {most}."


def scaled(plan: Plan, limit: int) -> int:
    return limit * 3 // 2 if plan.is_gestalt else limit


def usual_scaled(plan: Plan, limit: int) -> int:
    """The book's outer bounds are the same for a gestalt."""
    return limit if plan.book else scaled(plan, limit)


def strays(fields: Form, table: Data) -> list[str]:
    """The keys that do not suit their table."""
    suited = {field.key for field in fields if field.when(table)}
    return [key for key, value in table.items() if key not in suited and value is not False]


def _cap(plan: Plan, stat: str) -> int:
    return scaled(plan, 10) + plan.traits[f"exceptional_{stat}"]


def stat_faults(plan: Plan) -> Iterator[str]:
    if plan.is_warship:
        yield from (
            f"{label(stat)} is 0. Make it 1 or more."
            for stat in options.STATS
            if not getattr(plan.bought, stat)
        )
        return
    for stat, value in plan.bought._asdict().items():
        yield from outside(label(stat), value, plan.kind.least_stat, _cap(plan, stat))
    yield from stat_total_faults(plan)


def stat_total_faults(plan: Plan) -> Iterator[str]:
    if (spent := sum(plan.bought)) > (most := scaled(plan, plan.kind.stat_total)):
        yield f"The stats add up to {spent}. The most is {most}."


def body_faults(plan: Plan) -> Iterator[str]:
    """What each form must get right."""
    if not plan.is_warship:
        yield from _final_stats(plan)
        yield from _extra_points(plan)
    yield from _frame(plan)
    yield from _booster(plan)


def _final_stats(plan: Plan) -> Iterator[str]:
    for stat, final, base in zip(options.STATS, plan.final, plan.base, strict=True):
        if final != base:
            what = f"{label(stat)}, with the frame{' and legs' * (stat == 'move')},"
            yield from outside(what, final, 1, _cap(plan, stat) + plan.kind.wearer)
    nimble = plan.base.stamina + plan.base.move + plan.final.response - 2 * plan.size
    if not plan.book and nimble > (most := scaled(plan, 22)):
        yield (
            f"It is too tough and quick for its size: stamina + move + response - 2 x size is {nimble}. "
            f"The most is {most}."
        )


def _extra_points(plan: Plan) -> Iterator[str]:
    more, walks = max(0, plan.size) // 5, plan.legs.walks
    tops = ((1 if walks else 2) + more, walks * (1 + more), plan.arms * (1 + more))
    for (key, part), most in zip(options.EXTRA_POINTS.items(), tops, strict=True):
        if plan.frame[key] > most:
            cure = f"The most is {most}." if most else f"It has no {part}, so make it 0."
            yield f"{label(key)} is {plan.frame[key]}. {cure}"


def _frame(plan: Plan) -> Iterator[str]:
    frame = plan.frame
    if plan.arms not in options.ARMS:
        yield f"It has {plan.arms} arms. Give it 0, 2 or 4."
    for key, lot in options.SOLD_BY.items():
        if frame[key] % lot:
            lower = frame[key] // lot * lot
            yield f"The frame's {key} is {frame[key]}. Make it {lower} or {lower + lot}."
    for key, most in (("armour", plan.bounds.armour), ("health", plan.bounds.health)):
        yield from outside(f"The frame's {key}", frame[key], 0, usual_scaled(plan, most))
    for key, limbs, has in (
        ("strength", "arms", plan.arms),
        ("move", "legs", plan.legs.walks),
        ("stability", "legs", plan.legs.walks),
    ):
        if frame[key] and not has:
            yield f"The frame's {key} needs {limbs}. Add {limbs}, or make it 0."
    if plan.kind.size is None:
        what, span = (
            ("A gestalt's size", plan.bounds.gestalt_size) if plan.is_gestalt else ("Size", plan.bounds.size)
        )
        yield from outside(what, plan.size, *span)
    elif plan.sized and frame["size"] != plan.size:
        yield f"A suit's size is always {plan.size}. Leave the size out."


def _booster(plan: Plan) -> Iterator[str]:
    booster = plan.booster
    if not plan.legs.walks and plan.book:
        if not booster:
            yield "With no legs it needs a booster to move. Add one."
    elif not plan.legs.walks and not (booster and "air" in booster["modes"] and not booster["ground"]):
        yield "With no legs it must fly. Give it a booster with the air mode, and without ground."
    if booster:
        if not booster["modes"]:
            yield "The booster has no mode. Give it air, water or space."
        if len(set(booster["modes"])) < len(booster["modes"]):
            yield "The booster has the same mode twice. Name each once."
        yield from outside("The booster's speed", booster["speed"], *_speeds(plan))


def _speeds(plan: Plan) -> tuple[int, int]:
    least, most = plan.bounds.speed
    return max(least, 1 - max(1, plan.final.move)) if plan.book else least, most


def trait_faults(plan: Plan) -> Iterator[str]:
    traits = plan.traits
    for key, option in options.TRAITS.items():
        if traits[key] > (most := plan.bounds.top_level(option)):
            yield f"{label(key)} is {traits[key]}. The most is {most}."
    if not plan.book and (back := given_back(plan)) > MOST_GIVEN_BACK:
        yield f"Its bad points give back {back}. The most is {MOST_GIVEN_BACK}."
    gunner = "autopilot" if plan.book else "autopilot 2"
    armed = traits["ether"] or any(weapon["kind"] == "gun" for weapon in plan.weapons)
    for key, need, met in (
        (
            "tailgunner",
            f"{gunner} or passengers",
            traits["autopilot"] >= (1 if plan.book else 2) or traits["passengers"],
        ),
        ("teleport_instant", "teleport", traits["teleport"]),
        ("teleport_aerial", "teleport", traits["teleport"]),
        ("bad_sensors", "a gun", armed or plan.book),
    ):
        if traits[key] and not met:
            yield f"{label(key)} needs {need}. Add that, or take it off."


def pilot_faults(plan: Plan) -> Iterator[str]:
    pilot = plan.pilot
    yield from outside("The pilot's style", pilot["style"], *plan.bounds.style)
    yield from outside("The pilot's zero_g", pilot["zero_g"], 0, options.ZERO_G.most)
    if plan.traits["crew"] and plan.book:
        if "style" in plan.design.get("pilot", ()):
            yield "A crew has no style. Take off the crew, or leave the style out."
    elif plan.traits["crew"] and "pilot" in plan.design:
        yield "A crew takes the pilot's place. Take off the crew, or all that is under pilot."
    for key in options.PILOT:
        if plan.is_robot and pilot[key]:
            yield f"A robot has no pilot. Take off {key}."
    for key, has in (("link", pilot["link"]), ("overheating", plan.traits["overheating"])):
        if pilot["remote"] and has and not plan.book:
            yield f"A remote pilot can't have {key}. Take one of them off."
