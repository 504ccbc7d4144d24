from game.rules.thrash.build.assemble import machine_of
from tests.rules.thrash.designs import design, gun, melee


def attacks(machine):
    return {
        it.name: (it.ap, it.accuracy, it.dice, it.die, it.bonus) for it in machine.weapons if not it.stowed
    }


def test_the_frame_raises_final_stats_but_not_derived_values():
    machine = machine_of(design(frame={"stamina": 2, "power": 1, "move": 1, "legs": "hover"}))
    assert machine.stats == (5, 7, 6, 7, 5)
    assert (machine.health, machine.ep, machine.stability, machine.ap) == (50, 25, 28, 9)


def test_manoeuvres():
    assert attacks(machine_of(design(traits={"knuckles": 1, "feet": 2, "ether": 4}))) == {
        "Blast": (6, 0, 2, 6, 7),
        "Punch": (5, 0, 2, 6, 7),
        "Kick": (7, -1, 2, 10, 9),
        "Ram": (6, 0, 2, 4, 5),
    }
    assert list(attacks(machine_of(design(frame={"arms": 0, "legs": "wheeled"})))) == ["Ram"]


def test_a_punch_is_clumsy_only_if_every_hand_is_an_arm_mount():
    one, both = (machine_of(design(weapons=[gun(mount="arm")] * count)) for count in (1, 2))
    assert (attacks(one)["Punch"][1], attacks(both)["Punch"][1]) == (0, -2)


def test_edges():
    assert attacks(machine_of(design(weapons=[melee(edge="energy", damage=1)])))["Blade"] == (4, 1, 2, 6, 7)
    assert attacks(machine_of(design(weapons=[melee(edge="vibro")])))["Blade"] == (5, 0, 4, 6, 5)


def test_ammo():
    guns = [gun(), gun(beam=True, damage=2), gun(beam=True, mount="built-in")]
    made = machine_of(design(weapons=guns)).weapons[:3]
    assert [(it.shots, it.uses_ep, it.bonus) for it in made] == [(15, False, 0), (15, True, 5), (0, True, 3)]
    assert machine_of(design(weapons=guns, kind="robot")).weapons[2].shots == 15


def test_a_form_stows_what_it_cannot_carry():
    weapons = [melee(hands=2, move=1), gun(), gun(mount="hardpoint")]
    forms = [{"name": "Jet", "frame": {"arms": 0}}, {"name": "Crab", "frame": {"arms": 4}}]
    main = machine_of(design(weapons=weapons, traits={"shield": 2}, forms=forms))
    shapes = [main, *main.forms]
    assert [[it.stowed for it in shape.weapons[:3]] for shape in shapes] == [
        [True, False, False],
        [True, True, False],
        [False, False, False],
    ]
    assert [(it.traits.shield, it.shield_health, it.allowance) for it in shapes] == [
        (2, 12, 5),
        (0, 12, 5),
        (2, 12, 6),
    ]


def test_pilots_and_crews():
    keys = ({}, {"pilot": {"link": True}}, {"pilot": {"remote": True}}, {"kind": "robot"})
    assert [machine_of(design(**it)).pilot.health for it in keys] == [10, 40, None, None]
    crewed = machine_of(design(traits={"crew": 2, "poor_armour": 1}))
    assert (crewed.ap, crewed.pilot.style, crewed.health) == (12, 0, 30)


def test_a_suit():
    suit = machine_of(design(2, 1, 0, 1, 0, kind="suit", weapons=[melee(edge="vibro"), gun(2)]))
    assert (suit.stats, suit.health, suit.size) == ((5, 4, 3, 4, 3), 40, -2)
    assert [weapon.dice for weapon in suit.weapons] == [2, 2, 1, 1, 1]
