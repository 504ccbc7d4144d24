"""Positions for each of `hard`'s habits and each card. Any move that has the habit passes."""

import pytest

from tests.ai.bolly.asking import across, apart, column_of, hunt, move, plan
from tests.ai.bolly.test_normal import in_sight_of, second
from tests.rules.bolly.table import Table

everyone = pytest.mark.parametrize("player", ["easy", "normal", "hard"])


def attack_after_moving(table):
    """What A declares after its move and its free turn."""
    move("hard", table, "A")
    table.play(f"A: {plan('hard', table, 'A', 'react')}")
    return plan("hard", table, "A", "declare")


class TestHabits:
    def test_it_sees_the_reply_and_does_not_walk_into_a_hatchet(self):
        table = Table("1 F9 N cannon", "2 F1 S hatchet")
        move("hard", table, "A")
        assert apart(table) > 5

    def test_it_strikes_from_where_the_enemys_free_turn_is_no_help(self):
        table = second("1 G6 S hatchet", "2 F6 N hatchet")
        assert attack_after_moving(table) == "hatchet B"
        assert not in_sight_of(table, "B")

    def test_it_uses_its_own_free_turn(self):
        assert plan("hard", Table("1 F6 N hatchet", "2 G7 S"), "A", "react") == "right"

    def test_it_knows_the_dice_and_takes_the_sure_kill_over_the_long_shot(self):
        assert plan("hard", Table("1 F8 N", "2 F2 S hp=1", "2 F7 S hp=1"), "A", "declare").endswith(" C")

    def test_it_moves_last_the_mecha_that_needs_to_see_where_the_enemy_goes(self):
        table = Table("1 F4 N hatchet", "1 A11 N hatchet", "2 K1 S").play("initiative 6, initiative 1")
        assert plan("hard", table) == "B"

    def test_it_keeps_its_own_best_range(self):
        table = second("1 F8 N missiles", "2 F4 S hatchet")
        assert attack_after_moving(table) == "missiles B"

    def test_it_denies_missiles_their_range(self):
        table = second("1 F9 N cannon", "2 F4 S missiles")
        assert attack_after_moving(table) == "cannon B"
        assert apart(table) < 4

    def test_it_gangs_up(self):
        table = Table("1 F6 N hatchet", "1 G5 SW hatchet", "2 F5 S hatchet hp=7", "2 G6 S hatchet hp=7")
        first = plan("hard", table, "A", "declare")
        table.play(f"A: {first}")
        assert table.options("B", "declare") >= {"hatchet C", "hatchet D"}
        assert plan("hard", table, "B", "declare") == first

    def test_it_wastes_no_attack_on_an_enemy_that_is_sure_to_fall(self):
        table = Table("1 F6 N", "1 F4 S", "2 F5 S hp=1", "2 H5 S").play("A: cannon C")
        assert plan("hard", table, "B", "declare") == "cannon D"

    @pytest.mark.parametrize(("hp", "answer"), [(6, "pass"), (1, "dodge A")])
    def test_it_keeps_its_dodge_from_a_punch_unless_that_would_be_the_end(self, hp, answer):
        table = Table("1 F6 N hatchet", f"2 F5 S super-dodge hp={hp}").play("A: punch B")
        assert plan("hard", table, "B", "dodge") == answer

    def test_it_keeps_out_of_harms_way_while_it_reloads(self):
        table = Table("1 F7 N blunderbuss", "2 F4 S hatchet").play("A: blunderbuss B, hit 6, damage 1")
        move("hard", table.play("initiative 1, initiative 6"), "A")
        assert apart(table) > 1 or not in_sight_of(table, "B")

    def test_it_strikes_while_the_enemy_reloads(self):
        table = Table("1 F7 N hatchet hp=3", "2 F4 S blunderbuss").play("B: blunderbuss A, hit 1")
        assert attack_after_moving(table.play("initiative 1, initiative 6")) == "hatchet B"

    @pytest.mark.parametrize("ground", ["F7 mud", "G8 mud", "F7 sand", "G8 sand"])
    def test_it_shuns_a_terrain_roll_when_there_is_a_way_round(self, ground):
        table = second("1 F8 N hatchet more-engine", "2 G6 S", ground=ground)
        assert attack_after_moving(table) == "hatchet B"
        assert not table.asked(ground.split()[1])

    @everyone
    def test_outmatched_it_fights_rather_than_run_for_a_draw(self, player):
        assert hunt(player, Table("1 F9 N hatchet hp=1", "2 F4 S blunderbuss hp=30"), rounds=8)

    @everyone
    @pytest.mark.parametrize("weapon", ["hatchet", "missiles", "blunderbuss"])
    def test_it_does_not_dither_before_an_enemy_that_waits(self, player, weapon):
        assert hunt(player, Table(f"1 F11 N {weapon}", "2 F1 S blunderbuss"), rounds=8)


class TestCards:
    def test_rocket_fists_spin_the_enemy_that_has_a_shot_to_lose(self):
        table = Table("1 F6 N rocket-fists", "2 E5 N hatchet", "2 G5 S blunderbuss")
        assert plan("hard", table, "A", "declare") == "rocket-fists C"

    def test_a_cannon_shoots_from_where_a_hatchet_cannot_answer(self):
        table = second("1 F8 N cannon", "2 F4 S hatchet")
        assert attack_after_moving(table) == "cannon B"
        assert apart(table) > 1

    def test_a_blunderbuss_closes_in_for_its_one_shot(self):
        table = second("1 F8 N blunderbuss", "2 F4 S cannon")
        assert attack_after_moving(table) == "blunderbuss B"
        assert apart(table) <= 2

    def test_missiles_back_off_to_fire(self):
        assert attack_after_moving(second("1 F6 SE missiles", "2 F4 S blunderbuss")) == "missiles B"

    def test_a_hatchet_runs_in_and_chops(self):
        assert attack_after_moving(second("1 F9 N hatchet", "2 F4 S cannon")) == "hatchet B"

    def test_a_harpoon_goes_for_the_missiles(self):
        table = Table("1 F6 N harpoon", "2 E5 S cannon", "2 G5 S missiles")
        assert plan("hard", table, "A", "declare") == "harpoon C"

    def test_stickymines_go_on_a_healthy_enemy_and_not_on_one_that_is_nearly_done(self):
        assert plan("hard", Table("1 F6 N stickymines", "2 F5 S"), "A", "declare") == "stickymines B"
        assert plan("hard", Table("1 F6 N stickymines", "2 F5 S hp=1"), "A", "declare") != "stickymines B"

    def test_more_engine_reaches_an_enemy_six_hexes_off(self):
        assert attack_after_moving(second("1 F10 N hatchet more-engine", "2 F4 S")) == "hatchet B"

    @everyone
    def test_jump_jets_cross_a_wall(self, player):
        table = Table("1 F11 N hatchet jump-jets", "2 F1 S", ground=across(6, "wall"))
        assert hunt(player, table)
        assert table.events("jumped")

    def test_armour_sends_the_blow_to_the_enemy_that_has_none(self):
        table = Table("1 F6 N hatchet", "2 E6 S armour", "2 G6 S more-engine")
        assert plan("hard", table, "A", "declare") == "hatchet C"

    def test_the_can_opener_is_for_an_enemy_that_would_take_too_long_to_wear_down(self):
        table = Table("1 F6 N can-opener", "2 F5 S hatchet hp=20")
        assert plan("hard", table, "A", "declare") == "can-opener B"
        assert plan("hard", Table("1 F6 N can-opener", "2 F5 S hp=1"), "A", "declare") != "can-opener B"

    def test_super_dodge_takes_the_heavier_of_two_blows(self):
        table = Table("1 F6 N cannon", "1 F4 S hatchet", "2 F5 S super-dodge")
        assert plan("hard", table.play("A: cannon C, B: hatchet C"), "C", "dodge") == "dodge B"


@everyone
class TestGround:
    def test_it_wades_a_river(self, player):
        table = Table("1 F9 N hatchet", "2 F2 S", ground=", ".join(across(row, "water") for row in (5, 6, 7)))
        assert hunt(player, table)
        assert table.asked("water")

    def test_it_threads_a_maze(self, player):
        ground = f"{across(7, 'wall', but='A')}, {across(4, 'wall', but='K')}"
        assert hunt(player, Table("1 F9 N hatchet", "2 F2 S", ground=ground))

    def test_at_the_brink_of_a_gorge_it_goes_back_for_a_run_up(self, player):
        table = Table("1 E6 NE hatchet", "2 H6 NW", ground=column_of("F", "gorge"))
        assert hunt(player, table)
        assert table.events("leapt")

    def test_with_no_way_across_it_shoots_over(self, player):
        ground = f"{across(5, 'gorge')}, {across(6, 'gorge')}"
        assert hunt(player, Table("1 A11 N cannon", "2 F4 S hatchet", ground=ground))

    def test_with_no_way_across_and_no_shot_it_comes_to_the_edge_and_the_game_ends(self, player):
        table = Table("1 F11 N hatchet", "2 F2 S hatchet", ground=f"{across(5, 'wall')}, {across(6, 'wall')}")
        assert not hunt(player, table, rounds=30)
        assert table.match.ask.why == "stalemate"
        assert apart(table) == 5
