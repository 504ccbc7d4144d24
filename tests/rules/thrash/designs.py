"""Designs for tests: by hand with `design`, or random legal ones that between them have every option."""

from game.engine.data import Data
from game.engine.form import Flag, Number, Word, Words
from game.rules.thrash.build import form
from game.rules.thrash.build.appraisal import appraisal_of
from game.rules.thrash.build.options import CHANGES, LEGS, MOUNTS, SHEET_ONLY, STATS, TRAITS

NEEDS = {
    "tailgunner": {"passengers": 1},
    "teleport_instant": {"teleport": 1},
    "teleport_aerial": {"teleport": 1},
}


def stats(*values):
    return dict(zip(STATS, values, strict=True))


def design(*values, **keys):
    return Data({"name": "Test", "stats": stats(*values or (5, 5, 5, 5, 5)), **keys})


def gun(dice=1, die=6, **keys):
    return {"name": "Gun", "kind": "gun", "dice": dice, "die": die, **keys}


def melee(**keys):
    return {"name": "Blade", "kind": "melee", **keys}


def random_design(rng, kind=None, inside=True):
    """Robots meet only robots, so ask for one by `kind`. With `inside`, it may have a pod or parts."""
    kind = kind or ("suit" if rng.below(12) == 0 else "mecha")
    sort = rng.below(12) if inside and kind != "suit" else None
    if sort == 0:
        parts = [_grown(rng, kind, 60 if kind == "mecha" else 95) for _ in range(2 + (rng.below(4) == 0))]
        return _grown(rng, kind, parts=parts, frame={"size": 5 + rng.below(6)})
    if sort == 1:
        return _grown(rng, kind, parts=[_grown(rng, kind, 30) for _ in range(2)], merged=True)
    if sort in (2, 3):
        return _grown(rng, kind, pod=_grown(rng, kind, 20))
    return _grown(rng, kind)


def _grown(rng, kind, budget=None, **keys):
    """Starts small and legal, and keeps each random change that leaves it legal."""
    top = 2 if kind == "suit" else 1 if budget == 20 and kind == "robot" else 3 if budget in (20, 30) else 7
    least = 1 if top < 7 else 2
    if kind == "robot" and budget in (20, 30):
        keys["pilot"] = {"style": 2}
    while True:
        values = [least + rng.below(top - least + 1) for _ in STATS]
        made = design(*values, name=f"No. {rng.below(1000)}", kind=kind, **keys)
        if appraisal_of(made, budget).legal:
            break
    for change in (_weapon, *(rng.pick(_CHANGES) for _ in range(14))):
        tried = made.thawed()
        change(rng, tried)
        if appraisal_of(Data(tried), budget).legal:
            made = Data(tried)
    return made


def _vary(rng, fields, table, times):
    for _ in range(times):
        field = rng.pick([it for it in fields if it.when(Data(table)) and not it.required])
        match field:
            case Number():
                table[field.key] = rng.pick(range(field.least, field.most + 1, field.step)[:9])
            case Flag():
                table[field.key] = True
            case Word():
                table[field.key] = rng.pick(list(field.words))
            case Words():
                table[field.key] = rng.shuffled(list(field.words))[: 1 + rng.below(len(field.words))]
    return table


def _weapon(rng, keys):
    weapons = keys.setdefault("weapons", [])
    made = rng.pick(
        (
            gun(2 + rng.below(3), rng.pick((6, 8, 10, 12))),
            gun(1 + rng.below(3), beam=True),
            melee(),
            melee(edge=rng.pick(("energy", "vibro")), accuracy=2, damage=2),
        )
    )
    made |= {"name": f"{made['name']} {len(weapons) + 1}", "mount": rng.pick(("hand", *MOUNTS))}
    weapons.append(_vary(rng, form.WEAPONS.fields, made, 2))


def _frame(rng, keys):
    frame = _vary(rng, form.FRAME.fields, keys.setdefault("frame", {}), 1)
    if rng.below(4) == 0:
        frame["legs"] = rng.pick(list(LEGS))
    if frame.get("legs") == "none":
        keys.setdefault("booster", {})


def _booster(rng, keys):
    _vary(rng, form.BOOSTER.fields, keys.setdefault("booster", {}), 2)


def _trait(rng, keys):
    key = rng.pick([it for it in TRAITS if it not in SHEET_ONLY or rng.below(3) == 0])
    keys.setdefault("traits", {}).update({key: 1 + rng.below(TRAITS[key].most)} | NEEDS.get(key, {}))


def _pilot(rng, keys):
    _vary(rng, form.PILOT.fields, keys.setdefault("pilot", {}), 1)


def _form(rng, keys):
    forms = keys.setdefault("forms", [])
    if rng.below(2):
        shape = {
            "name": f"Form {len(forms) + 1}",
            "frame": keys.get("frame", {}) | {"arms": rng.pick((0, 2))},
        }
        _frame(rng, shape)
        _booster(rng, shape)
        forms.append(shape)
        keys["change"] = rng.pick(list(CHANGES))
    elif not forms:
        del keys["forms"]


_CHANGES = (*[_weapon] * 3, *[_frame] * 4, *[_trait] * 5, _booster, _pilot, _form)
