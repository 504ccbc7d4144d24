"""Whatever can be bought changes some battle by the book, unless it is only for the story.

Two battles, with and without it, are given the same answers until they ask or tell something different.
"""

import pytest

from game.engine.form import Designs, Flag, Group, Groups, Number, Word, Words
from game.engine.rng import Rng
from game.engine.rulebook import Over, Roll
from game.engine.setup import Placed, Setup, Side
from game.hexes.coords import Facing, parse_hex
from game.rules.thrash.build.form import SIDES
from game.rules.thrash.build.options import EXTRA_POINTS, STATS
from game.rules.thrash.build.shown_form import shown_form
from game.rules.thrash.build.trait_groups import STORY_ONLY
from game.rules.thrash.build.workshop import WORKSHOP
from game.rules.thrash.moves import STRUGGLE
from game.rules.thrash.rulebook import RULEBOOK
from game.ui.workshop.state import changed
from tests.hexes.boards import board_with
from tests.rules.thrash.designs import design, gun, melee

RULES = ("book", "points=120")
SEEDS, ANSWERS = 12, 150
BOARD = board_with("")
FOE = design(8, 8, 4, 5, 5, weapons=[gun(9), melee(entangle=True)], frame={"health": 200})
FOES_TRAITS = {"traits.sensors": {"cloak": 7}, "traits.eccm": {"ecm": 2}}
SMALL = design(2, 2, 2, 2, 2)
WEAPONS = (gun(shots=5), gun(2, 8), gun(2, 10, ap=9), gun(2, 12, ap=9), gun(2, beam=True), melee())
SHIP = {"kind": "warship", "length": 5, "height": 5, "width": 5, "base_height": 5}
BASE = design(weapons=[gun(2)])
FULL = {"weapons": [gun(mount="hardpoint", accuracy=-4, range=3)] * 9}
# What else a design needs before a purchase is legal, or has a chance to act.
NEEDS = {
    "booster.thrift": {"booster": {}, "stats": {"power": 1}},
    "frame.legs=none": {"booster": {}},
    "frame.ep": {"booster": {}, "stats": {"power": 1}},
    "frame.power": {"traits": {"teleport": 1}},
    "stats.power": {"traits": {"teleport": 1}},
    "frame.generator": {"booster": {}},
    **{name: {"frame": {"health": 100}} for name in ("frame.stability", "frame.legs=quad")},
    **{f"frame.{key}": FULL for key in EXTRA_POINTS},
    "traits.tailgunner": {"traits": {"passengers": 1}},
    "traits.teleport_instant": {"traits": {"teleport": 1}},
    "traits.teleport_aerial": {"traits": {"teleport": 1}, "booster": {}},
    "traits.hydraulics": {"weapons": [melee(entangle=True)]},
    "traits.silent": {"traits": {"cloak": 1}},
    "traits.sound_damping": {"traits": {"cloak": 1}},
    "traits.parachute": {"booster": {}},
    "traits.eject=2": {"traits": {"sealed": 1}},
    "traits.exceptional_power": {"traits": {"teleport": 1}},
    "change": {"forms": [{"name": "Other"}]},
    "merged": {"parts": [SMALL] * 2, "frame": {"size": 0}},
    "kind=warship": SHIP | {"kind": "mecha"},
    "frame.arms": {"weapons": [gun()] * 3},
    "weapons.mount=hardpoint": {"weapons": [gun(mount="hand")] * 3},
    "weapons.hands": {"weapons": [melee(), gun()], "forms": [{"name": "Other"}]},
    "kind=suit": {"stats": dict.fromkeys(STATS, 2)},
    **dict.fromkeys((*SIDES, "base_height"), SHIP),
}
# These only make room for something else, which must be illegal without them.
ALLOWS = {
    **{f"traits.exceptional_{stat}": (("frame", stat), 6) for stat in STATS},
    **dict.fromkeys((*SIDES, "base_height"), (("stats", "strength"), 110)),
}
ELSEWHERE = {
    "booster.modes=water": "place=sea",
    "booster.modes=space": "place=space",
    "traits.sealed": "place=sea",
    "traits.eject=2": "place=sea",
    "traits.passengers": "place=sea",
    "pilot.zero_g": "place=space",
}


def about(table, name, otherwise=None):
    """The entry for a purchase, or else for its key."""
    return table.get(name, table.get(name.partition("=")[0], otherwise))


def values_of(field):
    """Pairs of a value and the one that it is bought in place of. None stands for what the design has."""
    match field:
        case Flag():
            return [(True, None)]
        case Word():
            return [(word, None) for word in field.words if word != field.default and not field.required]
        case Words():
            return [([word], [next(other for other in field.words if other != word)]) for word in field.words]
        case Number(key="base_height"):
            return [(3, None)]
        case Number(key=key) if key in SIDES:
            return [(10, None)]
        case Number(required=True):
            return [(8, None)]
        case Number(step=1, most=most) if most <= 3 and field.least >= 0:
            return [(level, level - 1 or None) for level in range(1, most + 1)]
        case Number():
            return [((field.default or 0) + field.step * (-1 if field.key == "shots" else 1), None)]
        case Designs():
            return [([SMALL] * 2 if field.many else SMALL, None)]
        case Group(fresh=fresh) if fresh is not None:
            return [(fresh, None)]
        case Groups():
            return [([fresh], []) for fresh in field.fresh.values()]
    return []


def purchases(form, within=()):
    for field in form:
        place = (*within, field.key)
        for value, other in values_of(field):
            word = value[0] if isinstance(field, Words) else value
            name = ".".join(key for key in place if key != 0) + f"={word}" * isinstance(word, str | int)
            yield pytest.param(name, field, place, value, other, id=name)
        # Another form has the same frame and booster as the main one.
        if isinstance(field, Group | Groups) and field.key != "forms":
            yield from purchases(field.fields, (*place, *[0] * isinstance(field, Groups)))


def start_for(name, field, place):
    made = changed(BASE, ("booster",), {}) if place[0] == "booster" and len(place) > 1 else BASE
    if place[:2] == ("weapons", 0):
        made = changed(made, ("weapons", 0), next((it for it in WEAPONS if field.when(it)), gun(2, 20)))
        if made["weapons"][0].get("die") == 20:
            made = design(weapons=[gun(2, 20, ap=6)], **SHIP)
    for key, value in about(NEEDS, name, {}).items():
        made = changed(made, (key,), {**made.get(key, {}), **value} if isinstance(value, dict) else value)
    return made


def answer_to(ask, rng, walking):
    """High and low faces come up often, and so do attacks or steps, so that rare things happen soon."""
    if isinstance(ask, Roll):
        return tuple(rng.pick((1, ask.sides, *[1 + rng.below(ask.sides)] * 3)) for _ in range(ask.dice))
    steps = [move for move in ask.options if move.at]
    fights = [move for move in ask.options if move.word == STRUGGLE.word] or [
        move for move in ask.options if move.target
    ]
    if (keen := steps if walking else fights) and rng.below(8):
        return rng.pick(keen)
    word = rng.pick(sorted({move.word for move in ask.options}))
    return rng.pick([move for move in ask.options if move.word == word])


def differ(one, other, foe, rules, seed):
    walking = seed % 3 == 1

    def start(made):
        units = [Placed(1, parse_hex("F9"), Facing.N, {}, design=made)]
        units.append(Placed(2, parse_hex("F2" if walking else "F8"), Facing.N, {}, design=foe))
        return RULEBOOK.start(Setup("thrash", BOARD, (Side(), Side()), tuple(units), rules))

    states, rng = (start(one), start(other)), Rng(seed)
    for _ in range(ANSWERS):
        ask, others = map(RULEBOOK.asks, states)
        if ask != others or isinstance(ask, Over):
            return ask != others
        answer = answer_to(ask, rng, walking)
        states, told = zip(*(RULEBOOK.answer(state, answer) for state in states), strict=True)
        if told[0] != told[1]:
            return True
    return False


@pytest.mark.parametrize(("name", "field", "place", "value", "other"), purchases(shown_form(True)))
def test_it_changes_a_battle_unless_it_is_for_the_story(name, field, place, value, other):
    without = start_for(name, field, place)
    without = without if other is None else changed(without, place, other)
    bought = changed(without, place, value)
    if allowed := about(ALLOWS, name):
        assert not WORKSHOP.appraise(changed(without, *allowed), RULES).legal
        bought = changed(bought, *allowed)
    assert WORKSHOP.appraise(bought, RULES).problems == ()
    rules = (*RULES, about(ELSEWHERE, name, "place=land"))
    foe = changed(FOE, ("traits",), about(FOES_TRAITS, name))
    if field.key in STORY_ONLY:
        assert not differ(without, bought, foe, rules, 0)
    else:
        assert any(differ(without, bought, foe, rules, seed) for seed in range(SEEDS))
