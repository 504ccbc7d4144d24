"""A design's cost and all its faults, with those of its forms, its parts and its pod."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine.data import Data
from game.engine.design import Appraisal
from game.rules.thrash.build import limits
from game.rules.thrash.build.bill import bill_of, total
from game.rules.thrash.build.form import DESIGN, SIDES
from game.rules.thrash.build.options import KINDS
from game.rules.thrash.build.plan import Plan
from game.rules.thrash.build.weapon_limits import weapon_faults

MOST_FORMS, DEAREST_POD = 2, 20
_SAME_IN_EVERY_FORM = ("size", "health", "ep", "generator")
_ONLY_FOR = {"merged": "a design with parts", "change": "a design with forms or parts"}


@lru_cache(maxsize=512)
def appraisal_of(design: Data, budget: int | None = None) -> Appraisal:
    plan = Plan(design)
    bill, budget = bill_of(plan), plan.budget if budget is None else budget
    cost = total(bill)
    over = [f"It costs {cost} points, and the most is {budget}. Take off {cost - budget}."] * (cost > budget)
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
    return Appraisal(cost, budget, bill, Data(derived), problems)


def _kind(plan: Plan) -> Iterator[str]:
    if plan.is_warship:
        yield "A warship is too big for a battle. To fight, pick another kind."
        if not all(plan.top[key] for key in (*SIDES, "base_height")):
            yield "Give the warship a length, a height, a width and a base height, in metres."
    for key in limits.strays(DESIGN, plan.design):
        if plan.design[key] != "normal":
            yield f"Only {_ONLY_FOR.get(key, 'a warship')} has {key}. Take it off."


def _forms(plan: Plan) -> Iterator[str]:
    _, *others = plan.forms()
    if len(others) > MOST_FORMS:
        yield f"It has {len(others)} other forms. The most is {MOST_FORMS}."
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
    elif Plan(design).is_robot != plan.is_robot:
        yield f"{who} must be a robot if this design is one, and not otherwise. Pick another."
    elif problems := appraisal_of(design).problems:
        yield f"{who} is not legal. {problems[0]}"


def _parts(plan: Plan) -> Iterator[str]:
    if not plan.parts:
        return
    yield from limits.outside("The number of parts", len(plan.parts), 2, 5)
    for part in dict.fromkeys(plan.parts):
        yield from _inner(plan, "part", part)
    cost, most = sum(appraisal_of(part).cost for part in plan.parts), KINDS["mecha"].budget
    if not plan.is_gestalt and cost > most:
        yield f"Its parts cost {cost} together. When it starts merged, the most is {most}."


def _pod(plan: Plan) -> Iterator[str]:
    if pod := plan.top["pod"]:
        yield from _inner(plan, "pod", pod)
        if (cost := appraisal_of(pod).cost) > DEAREST_POD:
            yield f"The pod {pod['name']} costs {cost}. Pick one that costs {DEAREST_POD} or less."
        if "pod" in pod:
            yield f"The pod {pod['name']} has a pod of its own. Pick one that has none."
