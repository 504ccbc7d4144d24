"""A design's cost and all its faults, with those of its forms, its parts and its pod."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine.data import Data
from game.engine.design import Appraisal
from game.rules.thrash.build import limits
from game.rules.thrash.build.bill import bill_of, total
from game.rules.thrash.build.bounds import POINTS
from game.rules.thrash.build.form import DESIGN, SIDES
from game.rules.thrash.build.spec import Spec
from game.rules.thrash.build.weapon_limits import weapon_faults
from game.rules.thrash.rule_names import BOOK

_SAME_IN_EVERY_FORM = ("size", "health", "ep", "generator")
_ONLY_FOR = {"merged": "a design with parts", "change": "a design with forms or parts"}


@lru_cache(maxsize=512)
def appraisal_of(design: Data, budget: int | None = None, rules: tuple[str, ...] = ()) -> Appraisal:
    spec = Spec(design, rules=rules)
    bill, most = bill_of(spec), spec.budget if budget is None else budget
    cost, over, warnings = total(bill), [], []
    if cost - _excused(spec) > most:
        more = _points_for(spec, cost) if budget is None else ()
        cure = f"Take off {cost - most}" + "".join(f", or play with {rule}" for rule in more)
        over = [f"It costs {cost} points, and the most is {most}. {cure}."]
    elif cost > most:
        warnings = [
            f"It is {cost - most} over, which a gestalt may be by up to its size, but not by the book."
        ]
    problems = (
        *_kind(spec),
        *limits.stat_faults(spec),
        *limits.body_faults(spec),
        *weapon_faults(spec),
        *limits.trait_faults(spec),
        *limits.pilot_faults(spec),
        *_forms(spec),
        *_parts(spec),
        *_pod(spec),
        *over,
    )
    derived = spec.derived | ({"crew": spec.bulk // 2} if spec.is_warship else {})
    return Appraisal(cost, most, bill, Data(derived), problems, tuple(warnings))


def cure_for(design: Data, rules: tuple[str, ...]) -> tuple[str, ...]:
    """The fewest rules to add that make it legal, if any do."""
    for added in ((), (BOOK,)):
        spec = Spec(design, rules=(*added, *rules))
        cure = (*added, *_points_for(spec, total(bill_of(spec)) - _excused(spec)))
        if appraisal_of(design, None, (*cure, *rules)).legal:
            return cure
    return ()


def _excused(spec: Spec) -> int:
    """A gestalt's size once gave points back, and the designs that spent them must stay legal."""
    return max(0, spec.size) if spec.is_gestalt and spec.kind.size is None and not spec.book else 0


def _points_for(spec: Spec, cost: int) -> tuple[str, ...]:
    """The rule that pays for it, if it needs one and there is one."""
    if cost <= spec.budget or not spec.usual_budget:
        return ()
    points = -(-cost * POINTS.usual // spec.usual_budget)
    return (POINTS.rule(points),) if points <= POINTS.most else ()


def _kind(spec: Spec) -> Iterator[str]:
    if spec.is_warship:
        if not spec.book:
            yield "A warship is too big for the usual rules. Play with book, or pick another kind."
        if not all(spec.top[key] for key in (*SIDES, "base_height")):
            yield "Give the warship a length, a height, a width and a base height, in metres."
    for key in limits.strays(DESIGN, spec.design):
        if spec.design[key] != "normal":
            yield f"Only {_ONLY_FOR.get(key, 'a warship')} has {key}. Take it off."


def _forms(spec: Spec) -> Iterator[str]:
    _, *others = spec.forms()
    if len(others) > spec.bounds.forms:
        yield f"It has {len(others)} other forms. The most is {spec.bounds.forms}."
    said = set(limits.body_faults(spec))
    for other in others:
        name = other.form_name
        yield from (f"{name}: {fault}" for fault in limits.body_faults(other) if fault not in said)
        ours, theirs = (form.frame | {"size": form.size} for form in (spec, other))
        for key in _SAME_IN_EVERY_FORM:
            if theirs[key] != ours[key]:
                yield f"{name}: Its frame's {key} must match the main form's. Make it {ours[key]}."


def _inner(spec: Spec, role: str, design: Data) -> Iterator[str]:
    who = f"The {role} {design['name']}"
    if design.get("parts"):
        yield f"{who} has parts of its own. Pick one that has none."
    elif not spec.book and Spec(design).is_robot != spec.is_robot:
        yield f"{who} must be a robot if this design is one, and not otherwise. Pick another."
    elif problems := appraisal_of(design, None, spec.rules).problems:
        yield f"{who} is not legal. {problems[0]}"


def _to_share(spec: Spec) -> int:
    """What the parts of a merged design share, and a pod has a third of."""
    return spec.budget if spec.book else POINTS.value(spec.rules)


def _parts(spec: Spec) -> Iterator[str]:
    if not spec.parts:
        return
    yield from limits.outside("The number of parts", len(spec.parts), 2, spec.bounds.parts)
    for part in dict.fromkeys(spec.parts):
        yield from _inner(spec, "part", part)
    cost, most = sum(appraisal_of(part, None, spec.rules).cost for part in spec.parts), _to_share(spec)
    if not spec.is_gestalt and cost > most:
        yield f"Its parts cost {cost} together. When it starts merged, the most is {most}."


def _pod(spec: Spec) -> Iterator[str]:
    if pod := spec.top["pod"]:
        yield from _inner(spec, "pod", pod)
        if (cost := appraisal_of(pod, None, spec.rules).cost) > (most := _to_share(spec) // 3):
            yield f"The pod {pod['name']} costs {cost}. Pick one that costs {most} or less."
        if "pod" in pod:
            yield f"The pod {pod['name']} has a pod of its own. Pick one that has none."
