import pytest

from game.engine.data import Data
from game.rules.thrash.build.workshop import WORKSHOP
from tests.rules.thrash.designs import design, gun, melee

SMALL = design(2, 2, 2, 2, 2)


def armed(*weapons, **keys):
    return design(weapons=weapons, **keys)


def gestalt(*values, **frame):
    return design(*values, parts=[SMALL] * 2, frame={"size": 5, **frame})


def flyer(**frame):
    return design(frame={"legs": "none", **frame}, booster={})


# A design just within a limit, one just over it, and words from the only problem of that one.
EDGES = [
    (design(10, 5, 1, 5, 5), design(11, 5, 1, 5, 5), "Strength is 11"),
    (design(1, 5, 5, 5, 5), design(0, 5, 5, 5, 5), "Strength is 0"),
    (design(10, 5, 5, 5, 5), design(10, 5, 6, 5, 5), "add up to 31"),
    (design(1, 8, 1, 7, 7), design(1, 8, 1, 8, 7), "size is 23"),
    (design(1, 8, 1, 8, 8, frame={"size": 1}), design(1, 7, 1, 7, 7, frame={"size": -1}), "size is 23"),
    (design(frame={"power": 5}), design(frame={"power": 6}), "Power, with the frame"),
    (
        design(5, 5, 5, 2, 5, frame={"legs": "spider"}),
        design(5, 5, 5, 1, 5, frame={"legs": "spider"}),
        "is 0",
    ),
    (design(11, 5, 1, 5, 5, traits={"exceptional_strength": 1}), design(1, 5, 11, 5, 5), "Power is 11"),
    (design(frame={"armour": 12}), design(frame={"armour": 14}), "armour is 14"),
    (design(frame={"armour": 2}), design(frame={"armour": 3}), "2 or 4"),
    (design(frame={"health": 20}), design(frame={"health": 25}), "health is 25"),
    (design(frame={"ep": 5}), design(frame={"ep": 7}), "5 or 10"),
    (design(frame={"size": 5}), design(frame={"size": 6}), "Size is 6"),
    (design(frame={"size": -2}), design(frame={"size": -3}), "Size is -3"),
    (design(frame={"arms": 4}), design(frame={"arms": 3}), "3 arms"),
    (design(frame={"strength": 1}), design(frame={"strength": 1, "arms": 0}), "needs arms"),
    (flyer(), flyer(move=1), "move needs legs"),
    (flyer(), flyer(stability=2), "stability needs legs"),
    (flyer(), design(frame={"legs": "none"}), "must fly"),
    (flyer(), design(frame={"legs": "none"}, booster={"ground": True}), "must fly"),
    (flyer(torso_points=2), design(frame={"torso_points": 2}), "Torso points"),
    (design(frame={"leg_points": 2, "size": 5}), flyer(leg_points=1, size=5), "no legs"),
    (design(frame={"arm_points": 2}), design(frame={"arm_points": 3}), "Arm points"),
    (design(booster={"speed": 4}), design(booster={"speed": 5}), "speed is 5"),
    (design(booster={"modes": ["water"]}), design(booster={"modes": []}), "no mode"),
    (design(booster={}), design(booster={"modes": ["air", "air"]}), "twice"),
    (design(pilot={"style": 6}), design(pilot={"style": 7}), "style is 7"),
    (design(pilot={"link": True}), design(pilot={"link": True, "remote": True}), "can't have link"),
    (
        design(pilot={"remote": True}),
        design(pilot={"remote": True}, traits={"overheating": 1}),
        "overheating",
    ),
    (design(traits={"crew": 1}), design(traits={"crew": 1}, pilot={"style": 5}), "crew"),
    (design(traits={"shield": 5}), design(traits={"shield": 6}), "Shield is 6"),
    (design(traits={"shield": 1}), design(traits={"shield": 1}, frame={"arms": 0}), "needs a hand"),
    (
        design(traits={"bad_aim": 2}, pilot={"paralysis": True, "style": 2}),
        design(traits={"poor_armour": 1}, pilot={"paralysis": True}),
        "give back 9",
    ),
    (
        design(traits={"tailgunner": 1, "autopilot": 2}),
        design(traits={"tailgunner": 1, "autopilot": 1}),
        "needs",
    ),
    (design(traits={"teleport": 1}), design(traits={"teleport_aerial": 1}), "needs teleport"),
    (armed(gun(), traits={"bad_sensors": 1}), design(traits={"bad_sensors": 1}), "needs a gun"),
    (armed(*[gun(mount="hardpoint")] * 4), armed(*[gun(mount="hardpoint")] * 5), "5 weapons"),
    (armed(gun(), gun()), armed(gun(), gun(), traits={"shield": 1}), "free hands"),
    (armed(melee(hands=2)), armed(melee(hands=2), gun(mount="arm")), "free hands"),
    (
        armed(*[gun(mount="hardpoint")] * 2, frame={"arms": 0, "legs": "reverse"}),
        armed(*[gun(mount="hardpoint")] * 3, frame={"arms": 0, "legs": "reverse"}),
        "no free hardpoint",
    ),
    (armed(melee(mount="hardpoint")), armed(melee(mount="hardpoint"), frame={"arms": 0}), "needs arms"),
    (armed(melee(hands=2, mount="arm")), armed(melee(hands=2, mount="built-in")), "hand or arm mount"),
    (armed(gun(4)), armed(gun(5)), "dice is 5"),
    (armed(gun(1, 12)), armed(gun(1, 20)), "d20"),
    (armed(gun(1, 8)), armed(gun(1, 7)), "d7"),
    (armed(gun(ap=4)), armed(gun(ap=3)), "AP is 3"),
    (armed(gun(range=12)), armed(gun(range=13)), "Range is 13"),
    (armed(gun(accuracy=-4)), armed(gun(accuracy=-5)), "Accuracy is -5"),
    (armed(gun(shots=5)), armed(gun(shots=0)), "0 shots"),
    (armed(gun(shots=10)), armed(gun(shots=12)), "12 shots"),
    (armed(gun(beam=True, damage=2)), armed(gun(beam=True, damage=3)), "Damage is 3"),
    (armed(gun(beam=False)), armed(gun(damage=1)), "Only a beam"),
    (armed(gun(beam=True, shots=15)), armed(gun(beam=True, shots=15, mount="built-in")), "shots out"),
    (armed(melee(reach=2)), armed(gun(reach=2)), "Only a melee weapon"),
    (armed(gun(range=4)), armed(melee(range=4)), "Only a gun"),
    (armed(melee(ap=3)), armed(melee(ap=3, edge="energy")), "AP is 3"),
    (armed(melee(ap=8, edge="energy")), armed(melee(ap=8)), "AP is 8"),
    (armed(melee(damage=4)), armed(melee(damage=5)), "Damage is 5"),
    (armed(melee(reach=2)), armed(melee(reach=3)), "Reach is 3"),
    (armed(melee(move=1)), armed(melee(move=2)), "Move is 2"),
    (armed(melee(edge="vibro", damage=4)), armed(melee(edge="vibro", damage=3)), "at least 10"),
    (armed(melee(entangle=True)), armed(melee(entangle=True, edge="vibro", damage=4)), "can't entangle"),
    (armed(melee(thrown=2)), armed(melee(thrown=1, mount="arm")), "can be thrown"),
    (design(forms=[{"name": "A"}] * 2), design(forms=[{"name": "A"}] * 3), "3 other forms"),
    (design(forms=[{"name": "A"}]), design(forms=[{"name": "A"}], frame={"ep": 5}), "A: Its frame's ep"),
    (design(), design(forms=[{"name": "A", "frame": {"legs": "none"}}]), "A: With no legs"),
    (design(change="normal"), design(change="slow"), "forms or parts"),
    (design(merged=False), design(merged=True), "with parts"),
    (design(), design(length=5), "Only a warship"),
    (design(pod=design(4, 4, 4, 4, 4)), design(pod=design(5, 4, 4, 4, 4)), "costs 21"),
    (design(pod=SMALL), design(pod=design(1, 1, 1, 1, 1, pod=SMALL)), "pod of its own"),
    (design(pod=SMALL), design(pod=design(0, 1, 1, 1, 1)), "not legal"),
    (design(pod=SMALL), design(pod=SMALL, kind="robot"), "must be a robot"),
    (gestalt(), gestalt(size=4), "gestalt's size"),
    (gestalt(15, 5, 15, 5, 5), gestalt(15, 5, 15, 5, 6), "The most is 45"),
    (gestalt(1, 15, 1, 14, 14), gestalt(1, 15, 1, 14, 14, response=1), "The most is 33"),
    (gestalt(health=30), gestalt(health=35), "health is 35"),
    (gestalt(), design(parts=[SMALL], frame={"size": 5}), "parts is 1"),
    (gestalt(), design(parts=[SMALL, gestalt()], frame={"size": 5}), "parts of its own"),
    (
        design(parts=[design()] * 2, merged=True),
        design(parts=[design()] * 3, merged=True),
        "cost 75 together",
    ),
    (design(10, 6, 10, 5, 5, kind="robot"), design(10, 7, 10, 5, 5, kind="robot"), "The most is 36"),
    (design(kind="robot", pilot={"style": 6}), design(kind="robot", pilot={"link": True}), "no pilot"),
    (design(10, 0, 5, 0, 0, kind="suit"), design(10, 0, 6, 0, 0, kind="suit"), "the most is 15"),
    (design(0, 3, 0, 3, 3, kind="suit"), design(0, 4, 0, 3, 3, kind="suit"), "size is 23"),
    (design(1, 1, 1, 1, 1, kind="suit"), design(1, 1, 1, 1, 1, kind="suit", frame={"size": 1}), "always -2"),
]


@pytest.mark.parametrize(("within", "over", "words"), EDGES, ids=[edge[2] for edge in EDGES])
def test_each_limit(within, over, words):
    assert WORKSHOP.appraise(within).problems == ()
    (problem,) = WORKSHOP.appraise(over).problems
    assert words in problem
    assert WORKSHOP.unfit(over, Data(), ()) == (problem,)
    assert WORKSHOP.summary(over)
