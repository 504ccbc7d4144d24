"""The rule `team-play`: each side answers for its own parts, and bosses wind up."""

from attrs import evolve

from game.hexes.board import Board
from game.hexes.coords import parse_hex
from game.hexes.terrain import Terrain
from game.rules.giants.rulebook import RULEBOOK
from tests.rules.giants.table import BEAR, FOX, KING, OWL, OX, Table, robot
from tests.rules.giants.test_crowded_playouts import kinds_seen

RULES = ("team-play",)


def friends(foe=None, fox=FOX):
    """Side 1 has the fox and the bear, and side 3 the owl. They are combined, at the start of round 2."""
    units = (1, fox, "C5"), (3, OWL, "B4"), (1, BEAR, "B6"), (2, foe or robot(), "D5")
    return Table(*units, rules=RULES, teams=(1, 2, 1)).play("go A", "combine", "all", "join", "pass")


def asked(table):
    return table.ask.side, table.ask.unit, table.ask.step


def test_each_side_says_whether_it_stays_and_picks_its_own_jobs():
    table = friends()
    assert asked(table) == (1, "A", "hold")
    assert asked(table.play("together")) == (3, "B", "hold")
    assert table.play("together", "punch").options == ["lead A", "lead C"]
    assert table.play("lead C").options == ["help A", "pass"]
    assert asked(table.play("help A")) == (3, "B", "job")
    assert table.options == ["punch", "shoot", "dash", "help C", "pass"]
    table.play("shoot")
    assert [job.crew for job in table.state.jobs] == [("C", "A"), ("B",)]


def test_the_head_can_wait_to_help_a_friend():
    table = friends().play("together", "together", "wait")
    assert asked(table) == (3, "B", "job")
    assert "wait" not in table.options
    table.play("shoot", "help B")
    assert [job.crew for job in table.state.jobs] == [("B", "A", "C")]


def test_a_part_that_jumps_out_keeps_its_ep_and_its_turn():
    table = friends().play("together", "split")
    assert [(unit.part_of, unit.ep) for unit in table.state.units[:3]] == [("A", 5), (None, 6), ("A", 5)]
    assert asked(table.play("pass", "pass")) == (3, "B", "action")
    assert table.state.round == 2


def test_when_one_part_is_left_it_goes_on_alone():
    table = friends().play("split")
    assert not any(unit.combined for unit in table.state.units)
    assert (asked(table), table["B"].at) == ((3, "B", "action"), parse_hex("C5"))


def test_a_part_with_no_ep_drops_off_and_the_rest_go_on():
    table = friends(fox=robot(modules=["link"], energy=1))
    for _ in range(2):
        table.play("together", "together", "pass", "pass", "pass")
    assert asked(table) == (3, "B", "hold")
    table.play("together", "together")
    assert (table.last("dropped-out").unit, table.last("dropped-out").why) == ("A", "no-ep")
    assert (asked(table), table.state.size_of(table["B"])) == ((3, "B", "action"), 10)


def test_the_side_with_the_healthiest_part_takes_an_attack_or_passes_it_on():
    table = friends().play("together", "together", "pass", "pass", "punch A")
    assert (asked(table), table.options) == ((3, "B", "defend"), ["brace B", "pass"])
    assert set(RULEBOOK.details(table.state, table.ask)) < set(table.ask.options)
    assert (asked(table.play("pass")), table.options) == ((1, "A", "defend"), ["brace A", "brace C"])


def test_a_boss_is_size_ten_or_more_and_twice_every_enemy():
    def bosses(*sizes, rules=RULES):
        units = ((1 + (n > 0), robot(size), f"C{n + 1}") for n, size in enumerate(sizes))
        return [unit.boss for unit in Table(*units, rules=rules).state.units]

    assert bosses(10, 5, 2) == [True, False, False]
    assert not any(bosses(10, 5, 6) + bosses(8, 2) + bosses(40, 5, rules=()))


def test_a_boss_that_has_wound_up_goes_last_and_strikes_whoever_stayed():
    table = Table((1, OX, "G5"), (2, FOX, "D5"), (2, BEAR, "D6"), rules=RULES).play("pass", "quake B")
    assert set(table["A"].marks) == {parse_hex("D5"), *parse_hex("D5").within(2)}
    table.play("go B", "pass", "pass")
    assert (table.state.round, table.ask.side) == (2, 2)
    table.play("go B", "pass", "walk D7", "walk D8", "pass")
    assert (table["B"].sp, table["C"].sp, table["A"].marks) == (10 - 4, 12, ())


def test_a_quake_stays_on_its_level_and_out_of_water_and_a_wall_stops_a_beam():
    board = Board.flat(13, 9).with_terrain({parse_hex("C5"): Terrain.WATER, parse_hex("E5"): Terrain.WALL})
    board = evolve(board, levels=tuple(int(at == parse_hex("D4")) for at in board.hexes()))
    table = Table((1, FOX, "D5"), (2, OX, "E3"), board=board, rules=RULES).play("pass", "pass")
    spared = set(parse_hex("D5").within(2)) - set(table["B"].marks)
    assert set(map(str, spared)) == {"C5", "E5", "D4"}
    table = Table((1, FOX, "E4"), (2, OX, "E2"), board=board, rules=RULES).play(*["pass"] * 4)
    marks = set(map(str, table["B"].marks))
    assert table["B"].blow == "beam"
    assert ({"E3", "E4", "F5"} <= marks, marks & {"E5", "E6", "E7", "E1", "B2"}) == (True, set())


def test_every_part_of_a_giant_is_struck_and_a_guard_loses_half():
    table = friends(KING)
    assert max(map(table["A"].at.distance, table["D"].marks)) == 3
    table.play("together", "together", "pass", "dash", "pass")
    assert [unit.full_sp - unit.sp for unit in table.state.units[:3]] == [2, 5, 2]


def test_parts_that_jump_out_land_clear_of_the_marks_if_they_can():
    table = friends(KING).play("together", "together", "pass", "pass", "pass")
    assert table["D"].blow == "beam"
    table.play("split")
    assert [unit.at in table["D"].marks for unit in table.state.units[:3]] == [False, True, False]


def test_random_games_of_friends_against_a_boss():
    seen, rare = set(), {"struck", "job-helped", "passed-on", "dropped-out", "split"}
    for seed in range(40):
        if not seen >= rare:
            seen |= kinds_seen(friends(OX), seed)
    assert seen >= rare
