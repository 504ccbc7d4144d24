"""A design's cost and all its faults, with those of its forms, its parts and its pod."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine.data import Data
from game.engine.design import Appraisal
from game.rules.thrash.build import limits
from game.rules.thrash.build.bill import bill_of, total
from game.rules.thrash.build.bounds import POINTS
from game.rules.thrash.build.form import DESIGN, SIDES
from game.rules.thrash.build.plan import Plan
from game.rules.thrash.build.weapon_limits import weapon_faults
from game.rules.thrash.rule_names import BOOK

_SAME_IN_EVERY_FORM = ("size", "health", "ep", "generator")
_ONLY_FOR = {"merged": "a design with parts", "change": "a design with forms or parts"}


@lru_cache(maxsize=512)
def appraisal_of(design: Data, budget: int | None = None, rules: tuple[str, ...] = ()) -> Appraisal:
    plan = Plan(design, rules=rules)
    bill, most = bill_of(plan), plan.budget if budget is None else budget
    cost, over, warnings = total(bill), [], []
    if cost - _excused(plan) > most:
        more = _points_for(plan, cost) if budget is None else ()
        cure = f"Take off {cost - most}" + "".join(f", or play with {rule}" for rule in more)
        over = [f"It costs {cost} points, and the most is {most}. {cure}."]
    elif cost > most:
        warnings = [
            f"It is {cost - most} over, which a gestalt may be by up to its size, but not by the book."
        ]
    problems = (
        *_kind(plan),
        *limits.stat_faults(plan),
        *limits.body_faults(plan),
        *weapon_faults(plan),
        *limits.trait_faults(plan),
        *limits.pilot_faults(plan),
        *_forms(plan),
        *_parts(plan),
        *_pod(plan),
        *over,
    )
    derived = plan.derived | ({"crew": plan.bulk // 2} if plan.is_warship else {})
    return Appraisal(cost, most, bill, Data(derived), problems, tuple(warnings))


def cure_for(design: Data, rules: tuple[str, ...]) -> tuple[str, ...]:
    """The fewest rules to add that make it legal, if any do."""
    for added in ((), (BOOK,)):
        plan = Plan(design, rules=(*added, *rules))
        cure = (*added, *_points_for(plan, total(bill_of(plan)) - _excused(plan)))
        if appraisal_of(design, None, (*cure, *rules)).legal:
            return cure
    return ()


def _excused(plan: Plan) -> int:
    """A gestalt's size once gave points back, and the designs that spent them must stay legal."""
    return max(0, plan.size) if plan.is_gestalt and plan.kind.size is None and not plan.book else 0


def _points_for(plan: Plan, cost: int) -> tuple[str, ...]:
    """The rule that pays for it, if it needs one and there is one."""
    if cost <= plan.budget or not plan.usual_budget:
        return ()
    points = -(-cost * POINTS.usual // plan.usual_budget)
    return (POINTS.rule(points),) if points <= POINTS.most else ()


def _kind(plan: Plan) -> Iterator[str]:
    if plan.is_warship:
        if not plan.book:
            yield "A warship is too big for the usual rules. Play with book, or pick another kind."
        if not all(plan.top[key] for key in (*SIDES, "base_height")):
            yield "Give the warship a length, a height, a width and a base height, in metres."
    for key in limits.strays(DESIGN, plan.design):
        if plan.design[key] != "normal":
            yield f"Only {_ONLY_FOR.get(key, 'a warship')} has {key}. Take it off."


def _forms(plan: Plan) -> Iterator[str]:
    _, *others = plan.forms()
    if len(others) > plan.bounds.forms:
        yield f"It has {len(others)} other forms. The most is {plan.bounds.forms}."
    said = set(limits.body_faults(plan))
    for other in others:
        name = other.form_name
        yield from (f"{name}: {fault}" for fault in limits.body_faults(other) if fault not in said)
        ours, theirs = (form.frame | {"size": form.size} for form in (plan, other))
        for key in _SAME_IN_EVERY_FORM:
            if theirs[key] != ours[key]:
                yield f"{name}: Its frame's {key} must match the main form's. Make it {ours[key]}."


def _inner(plan: Plan, role: str, design: Data) -> Iterator[str]:
    who = f"The {role} {design['name']}"
    if design.get("parts"):
        yield f"{who} has parts of its own. Pick one that has none."
    elif not plan.book and Plan(design).is_robot != plan.is_robot:
        yield f"{who} must be a robot if this design is one, and not otherwise. Pick another."
    elif problems := appraisal_of(design, None, plan.rules).problems:
        yield f"{who} is not legal. {problems[0]}"


def _to_share(plan: Plan) -> int:
    """What the parts of a merged design share, and a pod has a third of."""
    return plan.budget if plan.book else POINTS.value(plan.rules)


def _parts(plan: Plan) -> Iterator[str]:
    if not plan.parts:
        return
    yield from limits.outside("The number of parts", len(plan.parts), 2, plan.bounds.parts)
    for part in dict.fromkeys(plan.parts):
        yield from _inner(plan, "part", part)
    cost, most = sum(appraisal_of(part, None, plan.rules).cost for part in plan.parts), _to_share(plan)
    if not plan.is_gestalt and cost > most:
        yield f"Its parts cost {cost} together. When it starts merged, the most is {most}."


def _pod(plan: Plan) -> Iterator[str]:
    if pod := plan.top["pod"]:
        yield from _inner(plan, "pod", pod)
        if (cost := appraisal_of(pod, None, plan.rules).cost) > (most := _to_share(plan) // 3):
            yield f"The pod {pod['name']} costs {cost}. Pick one that costs {most} or less."
        if "pod" in pod:
            yield f"The pod {pod['name']} has a pod of its own. Pick one that has none."
