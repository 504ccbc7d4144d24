"""The optional rule `on-foot`: climbing out, running about, boarding and being tipped out."""

import pytest

from tests.rules.bolly.table import Table

FAR = "2 A1 N"
BOTH = "on-foot one-pilot"


def game(*mecha, rules="on-foot", **more):
    return Table(*mecha, rules=rules, **more)


def offered(table, letter, word):
    return {move.split()[1] for move in table.options(letter, "move") if move.startswith(word)}


def test_nobody_climbs_out_unless_it_is_switched_on():
    assert offered(Table("1 F6 N", FAR), "A", "climb-out") == set()


def test_a_pilot_climbs_out_to_a_free_neighbour_that_feet_can_reach():
    table = game("1 F6 N", "2 F5 N", ground="G6 wall, G7 gorge, F7 2, E7 1")
    assert offered(table, "A", "climb-out") == {"E6", "E7"}


def test_climbing_out_is_a_mechas_whole_move():
    assert offered(game("1 F6 N", FAR).play("A: left"), "A", "climb-out") == set()
    assert game("1 F6 N", FAR).play("A: climb-out F5").end_round().asked("move") == "A B"


def test_the_mecha_goes_inactive_and_the_pilot_keeps_the_side_in_the_game():
    table = game("1 F6 N", FAR).play("A: climb-out F7").end_round()
    assert (table.owners("AC"), table.round) == (["inactive", 1], 2)


def test_under_one_pilot_the_mecha_goes_remote_and_still_fights():
    table = game("1 F6 N", "2 F5 N", rules=BOTH).play("A: climb-out F7, A: punch B")
    assert (table["A"].remote, table["B"].hp) == (True, 9)
    assert offered(table, "A", "climb-out") == set()


def test_climbing_out_drops_a_cable_unless_the_mecha_goes_remote():
    for rules, cable in (("on-foot", None), (BOTH, "B")):
        table = game("1 F6 N harpoon", "2 F5 N", rules=rules).play("A: harpoon B, damage 1, cable 1")
        assert table.play("A: climb-out F7")["A"].cable == cable


def test_a_pilot_has_1_hp_and_no_facing():
    table = game("1 F6 N", FAR).play("A: climb-out F5").end_round()
    assert (table["C"].hp, table["C"].facing, table.asked("react")) == (1, None, "B")


def test_a_pilot_moves_one_hex_a_round_in_any_direction():
    table = game("1 F6 N", FAR).play("A: climb-out F5").end_round().play("C: walk F4")
    assert table.asking == "B move"
    assert offered(table.end_round(), "C", "walk") == {"F3", "G4", "G5", "F5", "E5", "E4"}


def test_level_gorge_and_wall_limits_hold():
    table = game("1 F6 N", FAR, ground="F4 2, G5 wall, G6 gorge, E5 -1").play("A: climb-out F5").end_round()
    assert offered(table, "C", "walk") == {"E5", "E6"}


@pytest.mark.parametrize("terrain", ["water", "mud", "sand"])
def test_a_pilot_takes_no_terrain_rolls(terrain):
    table = game("1 F6 N", FAR, ground=f"F6 {terrain}, F5 {terrain}, F4 {terrain}")
    table.play("A: climb-out F5").end_round().play("C: walk F4").end_round()
    assert (table["C"].place, table.asked(terrain)) == ("F4", "")


def test_a_pilot_blocks_its_hex():
    assert "forward" not in game("1 F6 N", "2 F4 S").play("A: climb-out F5").options("B", "move")


def test_any_damage_puts_a_pilot_down_and_under_one_pilot_the_side_too():
    table = game("1 F6 N", "2 F4 S", rules=BOTH).play("A: climb-out F5, B: punch C")
    assert (table.owners("AC"), table.winners) == (["inactive", "destroyed"], (2,))


@pytest.mark.parametrize("special", ["stickymines", "can-opener"])
def test_mines_and_the_can_opener_do_not_work_on_pilots(special):
    table = game("1 F6 N", f"2 F4 S {special}").play("A: climb-out F5")
    assert table.options("B", "declare") == {"cannon C", "punch C"}


@pytest.mark.parametrize("weapon", ["harpoon", "rocket-fists"])
def test_a_pilot_is_hurt_but_never_tied_or_spun(weapon):
    table = game("1 F6 N", f"2 F4 S {weapon}").play(f"A: climb-out F5, B: {weapon} C, damage 1")
    assert (table.winners, table.events("cable-tied"), table.events("spun")) == ((2,), [], [])


def test_a_pilot_can_be_charged_but_cannot_charge():
    table = game("1 F6 N", "2 F4 S", rules="on-foot charge").play("A: climb-out F5")
    assert table.options("C", "declare") == {"grab B"}
    assert (table.play("B: charge C")["B"].hp, table.winners) == (9, (2,))


def test_stepping_into_an_inactive_mecha_boards_it_whoever_left_it():
    table = game("1 F7 N", "2 F5 N hatchet hp=4").play("A: climb-out F6, B: climb-out F4").end_round()
    assert offered(table, "C", "board") == {"A", "B"}
    table.play("C: board B")
    assert (table.owners("BC"), table["B"].weapon, table["B"].hp) == ([1, "aboard"], "hatchet", 4)


def test_a_boarded_inactive_mecha_may_react_and_attack_but_not_move():
    table = game("1 F6 NE", "2 E6 N").play("A: climb-out F7").end_round().play("C: board A")
    assert table.asking == "B move"
    assert table.play("pass, left, A: punch B")["B"].hp == 9


def test_a_cliff_stops_boarding():
    table = game("1 F6 N", FAR, ground="F5 1, G6 2").play("A: climb-out F5").end_round()
    assert offered(table.play("C: walk G6").end_round(), "C", "board") == set()


def test_a_pilot_boards_its_own_remote_mecha_but_not_the_enemys():
    table = game("1 F7 N", "1 F5 N", FAR, "2 G6 N", rules=BOTH).play("A: climb-out F6").end_round()
    assert offered(table, "E", "board") == {"A", "B"}
    assert [table.play("E: board B")["B"].remote, table["A"].remote] == [False, True]


def test_a_remote_mecha_that_is_boarded_before_its_move_still_gets_it():
    table = game("1 F6 N", FAR, rules=BOTH).play("A: climb-out F7").end_round()
    assert table.play("initiative 6, initiative 1, C, board A, A: forward")["A"].place == "F5 N"


def test_a_mecha_with_a_pilot_in_it_cannot_be_boarded():
    table = game("1 F7 N", "1 F5 N", FAR).play("A: climb-out F6").end_round()
    assert offered(table, "D", "board") == {"A"}


def test_a_pilot_inside_a_mecha_goes_down_with_it():
    table = game("1 F6 N hp=1", "2 F5 S").play("A: climb-out F7").end_round()
    assert table.play("C: board A, B: punch A").winners == (2,)


def test_climbing_out_and_boarding_do_not_stop_rounds_being_quiet():
    table = game("1 F6 N", "2 F1 N")
    for _ in range(6):
        table.play("A: climb-out F7").end_round().play("C: board A").end_round()
    assert (table.winners, table.round) == ((), 12)


def test_a_pilot_coming_closer_does():
    table = game("1 F6 N", "2 F1 N").end_round(11).play("A: climb-out F5").end_round(13)
    assert (table.winners, table.round) == ((), 24)


STEAL = "A: can-opener B, can-opener 6"


@pytest.mark.parametrize("rules", ["on-foot", BOTH])
def test_a_pilot_whose_mecha_is_stolen_is_tipped_out_and_the_side_plays_on(rules):
    table = game("1 F6 N can-opener", "2 F5 N", rules=rules).play(STEAL)
    assert (table.owners("ABC"), table["C"].place, table.round) == (["inactive", 1, 2], "F4", 2)


@pytest.mark.parametrize(("walls", "away"), [("F4 G5 G6 E6", 1), ("F4 G5 G6 E6 E5", 2)])
def test_it_lands_on_the_nearest_free_hex(walls, away):
    table = game("1 F6 N can-opener", "2 F5 N", ground=", ".join(f"{at} wall" for at in walls.split()))
    state = table.play(STEAL).match.state
    assert state.unit("C").at.distance(state.unit("B").at) == away


def test_with_no_free_hex_on_the_map_it_is_out_of_the_game():
    hexes = {f"{column}{row}" for column in "ABCDEFGHIJK" for row in range(1, 12)} - {"F5", "F6"}
    table = game("1 F6 N can-opener", "2 F5 N", ground=", ".join(f"{at} wall" for at in hexes))
    assert table.play(STEAL).winners == (1,)


def test_nobody_is_tipped_out_of_a_remote_mecha():
    table = game("1 F6 N can-opener", FAR, "2 F5 N", rules=BOTH).play("A: can-opener C, can-opener 6")
    assert (table["C"].side, table.events("tipped-out")) == (1, [])


@pytest.mark.parametrize("rules", ["on-foot", BOTH])
def test_nobody_is_tipped_out_in_a_swap(rules):
    table = game("1 F6 N can-opener", "2 F5 S can-opener", rules=rules)
    table.play("A: can-opener B, B: can-opener A, can-opener 6, can-opener 6")
    assert (table.owners("AB"), table.events("tipped-out")) == ([2, 1], [])


def test_in_a_chain_of_thefts_only_the_last_victim_is_tipped_out():
    table = game("1 F6 N can-opener", "2 F5 N can-opener", "3 F4 N", rules=BOTH)
    table.play("A: can-opener B, B: can-opener C, can-opener 6, can-opener 6")
    assert (table.owners("ABCD"), len(table.events("tipped-out"))) == (["inactive", 1, 2, 3], 1)
