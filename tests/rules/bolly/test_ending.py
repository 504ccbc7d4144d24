"""Winning, drawing and the stalemate."""

from tests.rules.bolly.table import Table


def rounds_until_a_draw(table):
    while table.asking != "over":
        assert table.end_round().round < 40
    assert table.winners == ()
    return table.round


def test_the_last_side_with_a_working_mecha_wins():
    assert Table("1 F6 N hp=1", "2 F5 S").play("B: punch A").winners == (2,)


def test_the_game_goes_on_while_two_sides_have_a_mecha():
    table = Table("1 F6 N", "2 F5 S hp=1", "3 E6 S hp=1", "3 G6 S hp=1")
    assert table.play("A: punch B").end_round().play("A: punch C").end_round().round == 3
    assert table.play("A: punch D").end_round().winners == (1,)


def test_you_win_even_with_a_mine_still_ticking():
    table = Table("1 F6 N", "2 F5 S stickymines hp=1").play("A: punch B, stickymines A, mine 1")
    assert table.winners == (1,)


def test_if_none_is_left_it_is_a_draw():
    assert Table("1 F6 N hp=1", "2 F5 S hp=1").play("A: punch B, punch A").winners == ()


def test_an_inactive_mecha_is_not_a_working_one():
    table = Table("1 F6 N can-opener", "2 F5 N hp=1", "3 F4 S hp=1")
    assert table.play("A: can-opener B, punch C, punch B, can-opener 6").winners == ()


def test_twelve_quiet_rounds_in_a_row_are_a_draw_and_are_counted_down():
    table = Table("1 F9 N", "2 F3 S")
    assert rounds_until_a_draw(table) == 12
    assert [event.left for event in table.events("quiet-round")][-6:] == [5, 4, 3, 2, 1, 0]


def test_a_new_closest_approach_is_not_quiet():
    assert rounds_until_a_draw(Table("1 F9 N", "2 F3 S").end_round(11).play("A: forward").end_round()) == 24


def test_coming_back_to_the_same_distance_is_quiet():
    table = Table("1 F9 N jump-jets", "2 F3 S").play("A: jump F11 N").end_round()
    assert rounds_until_a_draw(table.play("A: jump F9 N")) == 12


def test_only_the_distance_at_a_rounds_end_counts():
    assert (
        rounds_until_a_draw(Table("1 F9 N", "2 F6 N").play("A: forward, forward, B: forward, forward")) == 12
    )


def test_only_the_nearest_enemies_count_and_not_friends():
    assert (
        rounds_until_a_draw(
            Table("1 F11 N", "1 F5 N", "2 F2 N").play("A: forward, forward, forward, forward")
        )
        == 12
    )


def test_misses_dodges_and_a_mine_shaken_off_are_quiet():
    table = Table("1 F6 N stickymines", "2 F5 S super-dodge", "2 F3 S")
    table.play("A: cannon C, hit 1, A: punch B, B: dodge A, A: stickymines B, mine 6")
    assert rounds_until_a_draw(table) == 12


def test_a_hurt_starts_the_count_again():
    assert rounds_until_a_draw(Table("1 F6 N", "2 F5 S").end_round(11).play("A: punch B")) == 24


def test_so_does_a_theft():
    table = Table("1 F6 N can-opener", "2 F5 S", "2 F4 S").play("A: can-opener B, can-opener 6")
    assert rounds_until_a_draw(table) == 13


def test_so_does_a_mine_going_off():
    table = Table("1 F6 N stickymines", "2 F5 S", "2 E6 S").play("A: stickymines B, mine 1, mine 1, mine 1")
    assert rounds_until_a_draw(table) == 15


def test_after_a_hurt_the_closest_approach_is_counted_afresh():
    table = Table("1 F6 N", "2 F5 N").play("B: forward, forward, forward, A: cannon B, hit 4, damage 1")
    assert rounds_until_a_draw(table.play("A: forward")) == 14


def test_an_inactive_mecha_is_nobodys_enemy():
    table = Table("1 F6 N can-opener", "2 F5 N", "2 F9 N").play("A: can-opener B, can-opener 6")
    assert rounds_until_a_draw(table.play("B: forward, C: forward")) == 13


ROUND_A_WALL = ", ".join(f"F{row} wall" for row in range(1, 10))


def test_a_new_shortest_walk_is_not_quiet_though_it_leads_away():
    table = Table("1 E2 S", "2 G2 S", ground=ROUND_A_WALL).end_round(11)
    assert rounds_until_a_draw(table.play("A: forward").end_round()) == 24


def test_walking_the_same_stretch_again_is_quiet():
    table = Table("1 E5 S jump-jets", "2 G2 S", ground=ROUND_A_WALL).play("A: jump E3 S").end_round()
    # That jump was nearer in a straight line, so the count starts after it.
    assert rounds_until_a_draw(table.play("A: forward, forward")) == 13


def test_with_no_walk_only_the_straight_line_counts():
    table = Table("1 E2 S", "2 G2 S", ground=f"{ROUND_A_WALL}, F10 wall, F11 wall")
    assert rounds_until_a_draw(table.play("A: forward, forward")) == 12
