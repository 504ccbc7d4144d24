"""In a crowd the computer thinks about only some of the units, and still makes a sound move."""

from game.ai.bolly.crowd import CROWD, around, too_big_to_plan
from game.ai.bolly.search.endgame import Endgame
from game.ai.registry import adviser_of, players_of
from game.ai.risus.targets import MOST_TARGETS, at_few_targets
from game.engine.rng import Rng
from game.rules.bolly.wild.marks import marks
from tests.ai.bolly.asking import move, plan
from tests.rules.bolly.table import Table
from tests.rules.risus.table import Table as RisusTable
from tests.rules.risus.table import mecha

FAR_OFF = [f"2 {column}{row} N nipper" for column in "ABCDEGHIJK" for row in (1, 2)]


def test_an_ordinary_battle_is_thought_about_whole():
    state = Table("1 F10 N", *FAR_OFF[:10], rules="wild").match.state
    assert around(state, state.unit("A")) is state
    assert not too_big_to_plan(state)


def test_a_mark_from_beyond_the_crowd_is_still_kept_off():
    table = Table("1 F10 N hatchet", "2 F1 S zapper", *FAR_OFF, rules="wild")
    state = table.match.state
    counted = {unit.letter for unit in around(state, state.unit("A")).active()}
    assert "B" in counted and len(counted) <= CROWD
    move("hard", table, "A")
    assert table.match.state.unit("A").at not in {mark.at for mark in marks(table.match.state)}


def test_missiles_find_their_target_behind_a_crowd_that_is_too_close():
    close = [
        f"2 {column}{row} S mender"
        for column in "DEFGH"
        for row in (8, 9, 10, 11)
        if (column, row) != ("F", 10)
    ]
    table = Table("1 F10 N missiles", "2 F6 N nipper", *close, rules="wild").play("A: pass")
    assert plan("hard", table, "A", "declare") == "missiles B"


def test_only_a_handicap_makes_the_last_two_too_much_to_search():
    def searched(hp):
        return Endgame.is_on(Table(f"1 F9 N blunderbuss hp={hp}", f"2 F2 S blunderbuss hp={hp}").match.state)

    assert searched(10)
    assert not searched(12)


def test_among_many_risus_targets_it_shoots_the_weakest_and_scores_them_all():
    sound = [mecha(side, armor=4) for side in (2, 3) for _ in range(9)]
    table = RisusTable(mecha(1, "4x3", piloting=6), *sound, mecha(3, armor=1))
    state, ask = table.state, table.match.ask
    few = at_few_targets(state, state.unit("A"), ask)
    assert len({move.target for move in few.options} - {None}) == MOST_TARGETS
    assert players_of("risus")["hard"](state, ask, Rng(1))[0].target == "T"
    assert len(adviser_of("risus").scores(state, ask)) == len(ask.options)
