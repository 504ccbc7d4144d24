import pytest

from game.engine.rulebook import NotAllowed, Over
from tests.rules.bolly.table import BOLLY, Table

WON, LATE, FRIEND_LOST = Over((1,), "aim-met"), Over((2,), "out-of-time"), Over((2,), "friend-lost")


def test_an_ambush_is_won_by_lasting_and_is_never_a_stalemate():
    table = Table("1 F6 N", "2 A1 N", aim="ambush 15").end_round(14)
    assert table.asking != "over"
    assert not table.events("quiet-round")
    assert BOLLY.fault(table.match.state) is None
    assert (table.end_round().match.ask, table.round) == (WON, 15)


def test_a_duel_can_still_be_a_stalemate():
    assert Table("1 F6 N", "2 A1 N", aim="duel 0").end_round(12).match.ask == Over((), "stalemate")


@pytest.mark.parametrize(
    ("flags", "end"), [("F6", WON), ("F6 A1", LATE), ("F6 G6 A1", WON), ("C3", LATE), ("A1", LATE)]
)
def test_a_hill_takes_more_than_the_enemy_at_the_very_end(flags, end):
    assert Table("1 F6 N", "1 G6 N", "2 A1 N", aim=f"hold 2 {flags}").end_round(2).match.ask == end


def test_a_pilot_on_foot_holds_no_hill():
    table = Table("1 C9 N pilot=F6", "2 A1 N", rules="on-foot", aim="hold 1 F6")
    assert table.end_round().match.ask == LATE


def test_a_crossing_counts_only_when_the_round_ends():
    table = Table("1 F6 N", "2 A1 N", aim="cross 3 F5").play("A: forward, forward, pass").end_round()
    assert table.asking != "over"
    table.play("A: left, left, left, forward")
    assert table.asking != "over"
    assert (table.end_round().match.ask, table.round) == (WON, 2)


def test_an_enemy_on_the_flag_crosses_nothing():
    assert Table("1 F6 N", "2 A1 N", aim="cross 2 A1").end_round(2).match.ask == LATE


def test_a_friend_must_last():
    mecha = "1 K11 N", "1 F6 N hp=1", "2 F5 S can-opener"
    assert Table(*mecha, aim="guard 2 B").end_round(2).match.ask == WON
    assert Table(*mecha, aim="guard 2 B").play("C: punch B").end_round().match.ask == FRIEND_LOST
    assert Table(*mecha, aim="guard 2 B").play("C: can-opener B, can-opener 6").match.ask == FRIEND_LOST


def test_beating_the_boss_is_enough_and_a_team_wins_together():
    table = Table("1 F6 N", "2 F5 N hp=1", "2 A1 N", "3 K11 N", teams=(1, 2, 1), aim="boss 0 B").end_round(2)
    assert table.play("A: punch B").match.ask == Over((1, 3), "aim-met")


def test_beating_everyone_wins_any_aim():
    table = Table("1 F6 N", "2 F5 N hp=1", aim="cross 1 A1").play("A: punch B")
    assert (table.match.ask, table.round) == (Over((1,), "last-standing"), 1)


@pytest.mark.parametrize("rules", ["on-foot", "on-foot one-pilot"])
def test_a_theft_starts_on_foot_and_ends_in_the_mecha(rules):
    table = Table("1 F6 N pilot=F7", "2 A1 N", rules=rules, aim="steal 5 F7 F5")
    assert table.owners("ABC") == ["inactive", 2, 1]
    assert BOLLY.fault(table.match.state) is None
    table.end_round().play("C: board A").end_round().play("A: forward, pass")
    assert (table.end_round().match.ask, table.round) == (WON, 3)


def test_a_mecha_that_was_always_ours_is_no_theft():
    table = Table("1 F6 N pilot=F7", "1 C3 N", "2 K1 N", rules="on-foot", aim="steal 1 C3")
    assert table.end_round().match.ask == LATE


def test_an_ended_match_takes_no_answer_but_can_be_rewound_and_branched():
    match = Table("1 F6 N", "2 A1 N", aim="ambush 1").end_round().match
    with pytest.raises(NotAllowed, match="over"):
        match.answer((3,))
    assert match.branch(len(match.turns)).ask == WON
    last = match.turns[-1]
    match.rewind(len(match.turns) - 1)
    assert match.ask == last.ask
