"""Why a design's stats, frame, booster, traits or pilot are not legal, and what would be right."""

from collections.abc import Iterator

from game.engine.data import Data
from game.engine.form import Form
from game.rules.thrash.build import options
from game.rules.thrash.build.bill import given_back
from game.rules.thrash.build.options import label
from game.rules.thrash.build.spec import Spec

MOST_GIVEN_BACK = 8


def outside(what: str, value: int, least: int, most: int) -> Iterator[str]:
    if not least <= value <= most:
        yield f"{what} is {value}. Make it {least} to {most}."


def scaled(spec: Spec, limit: int) -> int:
    return limit * 3 // 2 if spec.is_gestalt else limit


def usual_scaled(spec: Spec, limit: int) -> int:
    """The book's outer bounds are the same for a gestalt."""
    return limit if spec.book else scaled(spec, limit)


def strays(fields: Form, table: Data) -> list[str]:
    """The keys that do not suit their table."""
    suited = {field.key for field in fields if field.when(table)}
    return [key for key, value in table.items() if key not in suited and value is not False]


def _cap(spec: Spec, stat: str) -> int:
    return scaled(spec, 10) + spec.traits[f"exceptional_{stat}"]


def stat_faults(spec: Spec) -> Iterator[str]:
    if spec.is_warship:
        yield from (
            f"{label(stat)} is 0. Make it 1 or more."
            for stat in options.STATS
            if not getattr(spec.bought, stat)
        )
        return
    for stat, value in spec.bought._asdict().items():
        yield from outside(label(stat), value, spec.kind.least_stat, _cap(spec, stat))
    yield from stat_total_faults(spec)


def stat_total_faults(spec: Spec) -> Iterator[str]:
    if (spent := sum(spec.bought)) > (most := scaled(spec, spec.kind.stat_total)):
        yield f"The stats add up to {spent}. The most is {most}."


def body_faults(spec: Spec) -> Iterator[str]:
    """What each form must get right."""
    if not spec.is_warship:
        yield from _final_stats(spec)
        yield from _extra_points(spec)
    yield from _frame(spec)
    yield from _booster(spec)


def _final_stats(spec: Spec) -> Iterator[str]:
    for stat, final, base in zip(options.STATS, spec.final, spec.base, strict=True):
        if final != base:
            what = f"{label(stat)}, with the frame{' and legs' * (stat == 'move')},"
            yield from outside(what, final, 1, _cap(spec, stat) + spec.kind.wearer)
    nimble = spec.base.stamina + spec.base.move + spec.final.response - 2 * spec.size
    if not spec.book and nimble > (most := scaled(spec, 22)):
        yield (
            f"It is too tough and quick for its size: stamina + move + response - 2 x size is {nimble}. "
            f"The most is {most}."
        )


def _extra_points(spec: Spec) -> Iterator[str]:
    more, walks = max(0, spec.size) // 5, spec.legs.walks
    tops = ((1 if walks else 2) + more, walks * (1 + more), spec.arms * (1 + more))
    for (key, part), most in zip(options.EXTRA_POINTS.items(), tops, strict=True):
        if spec.frame[key] > most:
            cure = f"The most is {most}." if most else f"It has no {part}, so make it 0."
            yield f"{label(key)} is {spec.frame[key]}. {cure}"


def _frame(spec: Spec) -> Iterator[str]:
    frame = spec.frame
    if spec.arms not in options.ARMS:
        yield f"It has {spec.arms} arms. Give it 0, 2 or 4."
    for key, lot in options.SOLD_BY.items():
        if frame[key] % lot:
            lower = frame[key] // lot * lot
            yield f"The frame's {key} is {frame[key]}. Make it {lower} or {lower + lot}."
    for key, most in (("armour", spec.bounds.armour), ("health", spec.bounds.health)):
        yield from outside(f"The frame's {key}", frame[key], 0, usual_scaled(spec, most))
    for key, limbs, has in (
        ("strength", "arms", spec.arms),
        ("move", "legs", spec.legs.walks),
        ("stability", "legs", spec.legs.walks),
    ):
        if frame[key] and not has:
            yield f"The frame's {key} needs {limbs}. Add {limbs}, or make it 0."
    if spec.kind.size is None:
        what, span = (
            ("A gestalt's size", spec.bounds.gestalt_size) if spec.is_gestalt else ("Size", spec.bounds.size)
        )
        yield from outside(what, spec.size, *span)
    elif spec.sized and frame["size"] != spec.size:
        yield f"A suit's size is always {spec.size}. Leave the size out."


def _booster(spec: Spec) -> Iterator[str]:
    booster = spec.booster
    if not spec.legs.walks and spec.book:
        if not booster:
            yield "With no legs it needs a booster to move. Add one."
    elif not spec.legs.walks and not (booster and "air" in booster["modes"] and not booster["ground"]):
        yield "With no legs it must fly. Give it a booster with the air mode, and without ground."
    if booster:
        if not booster["modes"]:
            yield "The booster has no mode. Give it air, water or space."
        if len(set(booster["modes"])) < len(booster["modes"]):
            yield "The booster has the same mode twice. Name each once."
        yield from outside("The booster's speed", booster["speed"], *_speeds(spec))


def _speeds(spec: Spec) -> tuple[int, int]:
    least, most = spec.bounds.speed
    return max(least, 1 - max(1, spec.final.move)) if spec.book else least, most


def trait_faults(spec: Spec) -> Iterator[str]:
    traits = spec.traits
    for key, option in options.TRAITS.items():
        if traits[key] > (most := spec.bounds.top_level(option)):
            yield f"{label(key)} is {traits[key]}. The most is {most}."
    if not spec.book and (back := given_back(spec)) > MOST_GIVEN_BACK:
        yield f"Its bad points give back {back}. The most is {MOST_GIVEN_BACK}."
    gunner = "autopilot" if spec.book else "autopilot 2"
    armed = traits["ether"] or any(weapon["kind"] == "gun" for weapon in spec.weapons)
    for key, need, met in (
        (
            "tailgunner",
            f"{gunner} or passengers",
            traits["autopilot"] >= (1 if spec.book else 2) or traits["passengers"],
        ),
        ("teleport_instant", "teleport", traits["teleport"]),
        ("teleport_aerial", "teleport", traits["teleport"]),
        ("bad_sensors", "a gun", armed or spec.book),
    ):
        if traits[key] and not met:
            yield f"{label(key)} needs {need}. Add that, or take it off."


def pilot_faults(spec: Spec) -> Iterator[str]:
    pilot = spec.pilot
    yield from outside("The pilot's style", pilot["style"], *spec.bounds.style)
    yield from outside("The pilot's zero_g", pilot["zero_g"], 0, options.ZERO_G.most)
    if spec.traits["crew"] and spec.book:
        if "style" in spec.design.get("pilot", ()):
            yield "A crew has no style. Take off the crew, or leave the style out."
    elif spec.traits["crew"] and "pilot" in spec.design:
        yield "A crew takes the pilot's place. Take off the crew, or all that is under pilot."
    for key in options.PILOT:
        if spec.is_robot and pilot[key]:
            yield f"A robot has no pilot. Take off {key}."
    for key, has in (("link", pilot["link"]), ("overheating", spec.traits["overheating"])):
        if pilot["remote"] and has and not spec.book:
            yield f"A remote pilot can't have {key}. Take one of them off."
