"""An improved part works twice."""

import pytest

from game.rules.bolly.wild.parts import PARTS
from game.storage.shipped_skins import shipped
from tests.rules.bolly.wild.wild_table import FAR, Wild

SHOT, MISS = "A: cannon B, hit 6, damage 1", "A: cannon B, hit 1"


def after(script, look):
    return lambda table: look(table.play(script))


def place(letter):
    return lambda table: table[letter].place


def lost(letter):
    return lambda table: table.lost(letter)


def offers(move, step):
    return lambda table: move in table.options("A", step)


def misses_that_hit(table):
    for _ in range(3):
        table.play(MISS)
        if table.asking == "A damage":
            table.play("damage 1")
    return table.lost("B")


# The part, the rest of A, the other units, the ground, what is tried, and its result: plain, then improved.
CASES = [
    ("big-boots", "", "2 F5 N", "", after("A: punch B", place("B")), "F4 N", "F3 N"),
    ("boom-shells", "", "2 F4 S", "", after(SHOT, place("B")), "F3 S", "F2 S"),
    ("bumpers", "big-boots", "2 F5 N", "F4 wall", after("A: punch B", lost("B")), 4, 6),
    ("stomp-jets", "", "2 F3 S", "", after("A: jump F4 N", place("B")), "F2 S", "F1 S"),
    ("stomp-jets", "", "2 A1 S", "", offers("jump F2 N", "move"), False, True),
    ("winch", "harpoon", "2 F2 S", "", after("A: harpoon B, hit 6, damage 1", place("B")), "F3 S", "F4 S"),
    ("winch", "harpoon", "2 F4 S", "", after("A: harpoon B, hit 6, damage 1", place("B")), "F5 S", "F5 S"),
    ("run-up", "", "2 F2 N", "", after("A: forward, forward, forward, A: punch B", lost("B")), 2, 3),
    ("kickback", "", "2 F4 N", "", after(SHOT, place("A")), "F7 N", "F8 N"),
    ("turbo", "", "2 A1 N", "", lambda table: table["A"].mp, 5, 6),
    ("scope", "", "2 F2 N", "", after("A: cannon B", lambda table: table.match.ask.needs), 3, 2),
    ("ricochet", "", "2 F4 N, 2 F3 N", "", after(SHOT, lost("C")), 1, 2),
    ("tripod", "", "2 F4 N", "", after(SHOT, lost("B")), 3, 5),
    ("sneak", "", "2 F4 N", "", after(SHOT, lost("B")), 3, 5),
    ("periscope", "", "2 F2 N", "F6 1", after(SHOT, lost("B")), 2, 3),
    ("fireproof", "hp=3", "2 F5 N", "F6 lava", after("A: punch B", lambda table: table["A"].hp), 4, 5),
    ("big-bang", "", "2 F4 N hp=1, 2 F3 N", "", after(SHOT, lost("C")), 2, 4),
    ("big-bang", "", "2 F4 N popper, 2 F3 N", "", after(SHOT, lost("C")), 2, 4),
    ("zap-armour", "", "2 F5 S ram", "", after("A: pass, pass, pass", lost("B")), 1, 2),
    ("lucky-die", "", "2 F2 N", "", misses_that_hit, 1, 2),
    ("master-key", "", "2 F4 N nipper", "", offers("master-key B", "declare"), False, True),
    ("swap-beam", "", "2 F1 N", "", offers("swap-beam B", "declare"), False, True),
    ("bubble", "", "2 F5 S", "", after("B: punch A, B: punch A, B: punch A", lost("A")), 2, 1),
    (
        "scrap-eater",
        "hp=3",
        f"2 F5 N hp=1, {FAR}",
        "",
        after("A: punch B", lambda table: table["A"].hp),
        4,
        5,
    ),
]


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_an_improved_part_works_twice(case):
    part, more, others, ground, outcome, *expected = case
    tables = (Wild(f"1 F6 N {part}{plus} {more}", *others.split(", "), ground=ground) for plus in ("", "+"))
    assert list(map(outcome, tables)) == expected


def test_every_part_that_improves_has_a_case_and_a_sentence():
    improving = {part.name for part in PARTS.values() if part.improves}
    assert {case[0] for case in CASES} == improving
    for skin in ("mecha", "ponies"):
        assert {
            name for name, card in shipped(skin, "bolly")["cards"].items() if "improved" in card
        } == improving


def test_it_announces_itself_once_and_the_referee_lists_it():
    table = Wild("1 F6 N big-boots+ turret", "2 F5 N").play("A: punch B")
    assert (len(table.events("part-acted")), table["A"].improved) == (1, ["big-boots"])
