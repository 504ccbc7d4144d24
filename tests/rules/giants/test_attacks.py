from attrs import evolve

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.terrain import Terrain
from game.rules.giants.pools import pool_now
from game.rules.giants.rulebook import RULEBOOK
from tests.rules.giants.table import BEAR, FOX, FROG, HARE, KING, OWL, OX, Table, robot


def duel():
    return Table((1, FOX, "C4"), (2, BEAR, "C5"))


def with_terrain(terrain, at):
    board = Board.flat(13, 9)
    ground = list(board.terrain)
    ground[board.index(at)] = terrain
    return evolve(board, terrain=tuple(ground))


def test_a_pool_says_where_each_die_came_from():
    pool = pool_now(duel().play("punch B", "brace B").state)
    assert [(it.pilot, it.role, it.dice) for it in pool.sources] == [
        (False, "lead", 4),
        (True, "support", 1),
        (False, "bonus", 2),
    ]


def test_the_higher_stat_leads_until_the_player_says_otherwise():
    units = (1, HARE, "C4"), (2, BEAR, "C5")
    assert Table(*units).play("punch B", "brace B").ask.dice == 2 + 0 + 2
    table = Table(*units).play("lead-robot")
    assert "lead-pilot" not in table.options
    assert not pool_now(table.play("punch B", "brace B").state).sources[0].pilot
    assert table.play("1", "pass")["A"].lead == "robot"


def test_a_brace_takes_off_successes_but_never_sixes():
    assert duel().play("punch B", "brace B", "4 5 4", "4")["B"].sp == 10
    table = duel().play("punch B", "brace B", "6 6 4", "4 4 4 4")
    assert table["B"].sp == 10
    assert table.last("hurt").by_sixes


def test_no_attack_takes_more_than_half():
    table = Table((1, OX, "C4"), (2, OWL, "C5")).play("punch B", "brace B", "4 " * 14, "1")
    assert (table["B"].sp, table.last("hurt").limited) == (6, True)


def test_a_dodge_needs_more_successes_and_failing_leaves_no_brace():
    table = duel().play("punch B", "dodge B", "4 4", "4")
    assert (table["B"].sp, table["B"].ep, table.ask.unit) == (12, 5, "B")
    assert duel().play("punch B", "dodge B", "4", "4", "4 4 5")["B"].sp == 9


def test_the_tally_expects_once_an_attack():
    for answers in (("brace B", "4 4", "1"), ("dodge B", "1", "1", "4 4")):
        turns = duel().play("punch B", *answers).match.turns
        found = [it for turn in turns for it in RULEBOOK.damage(turn.before, turn.events)]
        assert [(dealt, expected > 0) for _, dealt, expected in found] == [(0, True), (2, False)]


def test_ranges_and_cover():
    table = Table((1, FOX, "C2"), (2, BEAR, "C5"))
    assert [it for it in table.options if it.endswith(" B")] == ["shoot B", "rocket-punch B"]
    assert table.play("rocket-punch B")["A"].ep == 5
    assert "shoot B" not in Table((1, FOX, "C1"), (2, BEAR, "C5")).options
    walled = with_terrain(Terrain.WALL, Hex(3, 3))
    assert "shoot B" in Table((1, FOX, "C2"), (2, BEAR, "C5"), board=walled).options
    assert "shoot B" not in Table((1, FOX, "C2"), (2, BEAR, "C5"), board=walled, rules=("cover",)).options


def test_a_big_crew_has_three_actions_one_shockwave_and_no_dash():
    table = Table((1, KING, "C4"), (2, FOX, "C5"), (2, OWL, "C2"), (2, BEAR, "C8"))
    assert "dash" not in table.options
    table.play("shockwave", "brace B", "6", "brace C", "6 6")
    assert [table[it].full_sp - table[it].sp for it in "BCD"] == [1, 2, 0]
    assert table["A"].ep == 2
    assert not any(it.startswith(("shockwave", "walk")) for it in table.options)
    assert table.play("recharge", "punch B", "brace B", "1").ask.side == 2


def test_an_assist_helps_one_attack():
    table = Table((1, BEAR, "C3"), (1, FOX, "C4"), (2, robot(), "C5"))
    table.play("go A", "assist B", "pass", "punch C", "brace C")
    assert table.ask.dice == 7 + 2 + 1
    assert table.play("1")["A"].assisting is None


def test_a_repair_stops_at_full():
    table = Table((1, FROG, "C4", 10), (2, OX, "I5")).play("repair A")
    assert table.ask.dice == 5
    assert (table.play("4 4 4")["A"].sp, table["A"].ep) == (12, 6)


def test_a_move_is_a_walk_or_a_jump_and_a_dash_walks_again():
    table = Table((1, BEAR, "C1"), (2, OX, "I5"))
    assert "jump C3" in table.options
    table.play("walk C2")
    assert "jump C4" not in table.options
    table.play("walk C3", "walk C4")
    assert "walk C5" not in table.options
    assert table.play("dash", "walk C5", "walk C6", "walk C7").ask.unit == "B"


def test_mud_and_water():
    table = Table((1, FOX, "C1"), (2, OX, "I5"), board=with_terrain(Terrain.MUD, Hex(3, 1))).play(
        "walk C2", "3"
    )
    assert table["A"].at == Hex(3, 1)
    assert not any(it.startswith(("walk", "dash")) for it in table.options)
    table = Table((1, FOX, "C1"), (2, OX, "I5"), board=with_terrain(Terrain.WATER, Hex(3, 2)))
    assert table.play("walk C2", "2").state.turn.mp == 1


def test_after_round_twenty_the_greater_share_wins():
    assert duel().idle(21).ask.winners == ()
    table = duel().play("punch B", "brace B", "6").idle(21)
    assert (table.ask.winners, table.state.round) == ((1,), 20)
