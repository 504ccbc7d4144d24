from game.rules.bolly.wild.critters import CRITTERS, TRICK_DAMAGE
from tests.rules.bolly.wild.wild_table import FAR, Wild


def blow(name):
    return CRITTERS[name].pattern.damage


def test_a_nipper_marks_the_hex_ahead_for_2_from_where_it_was_placed():
    table = Wild("1 F6 N", "2 F5 S nipper")
    assert (table["B"].hp, table.marked(), table.end_round().lost("A")) == (2, ["F6"], 2)


def test_a_critter_is_asked_nothing_and_rolls_nothing():
    table = Wild("1 F6 N", "2 F5 S nipper").end_round(2)
    assert {turn.ask.side for turn in table.match.turns} == {1}
    assert table.asked("initiative") == ""


def test_stepping_off_a_mark_is_safe():
    assert Wild("1 F6 S", "2 F5 S nipper").play("A: forward").end_round().lost("A") == 0


def test_a_mark_strikes_a_friend_too():
    assert Wild("1 A9 N", "2 F5 S nipper", "2 F6 S nest").end_round().lost("C") == 2


def test_a_push_moves_a_mark():
    table = Wild("1 F6 N big-boots", "2 F5 NE nipper", ground="G5 house").play("A: punch B")
    assert ([*map(str, table.events("struck")[0].hexes)], table.feature("G5")) == (["G4"], "house")


def test_a_spin_moves_a_mark():
    table = Wild("1 F6 N rocket-fists", "2 F5 S nipper").play("A: rocket-fists B, damage 1")
    assert ([*map(str, table.events("struck")[0].hexes)], table.lost("A")) == (["F4"], 0)


def test_super_dodge_cannot_stop_a_mark():
    table = Wild("1 F6 N super-dodge", "2 F5 S nipper").end_round()
    assert (table.asked("dodge"), table.lost("A")) == ("", 2)


def test_a_critter_whose_wounds_have_reached_its_hp_does_not_strike():
    assert Wild("1 F6 N", "2 F5 S nipper", FAR).play("A: cannon B, damage 6").lost("A") == 0


def test_critters_go_for_a_house_before_a_mecha():
    assert Wild("1 F7 N", "2 F5 N nipper", ground="F3 house").end_round().marked() == ["F3"]


def test_an_arrival_is_shown_a_round_ahead_and_standing_there_blocks_it():
    table = Wild("1 F6 N", FAR, "2 F5 N nipper arrives=2", "2 K9 N nipper arrives=3")
    assert table.match.rulebook.describe_ground(table.match.state)["arrivals"] == [
        {"at": [6, 5], "critter": "nipper"}
    ]
    assert table.play("A: forward").end_round().owners("CD") == ["aboard", "aboard"]
    assert table.play("A: forward").end_round().owners("CD") == [2, 2]


def test_a_zappers_beam_goes_up_to_the_first_wall():
    assert Wild("1 F4 N", "2 F2 S zapper", ground="F6 wall").marked() == ["F3", "F4", "F5"]


def test_a_ram_charges_and_pushes_the_first_thing_that_it_meets():
    table = Wild("1 F6 N", "2 F3 S ram").end_round()
    assert (table.went("charged", "B"), table["A"].place, table.lost("A")) == ("F5", "F7 N", blow("ram"))


def test_a_ram_can_run_into_a_gorge():
    assert Wild("1 A9 N", "2 F3 S ram", ground="F6 gorge").end_round().winners == (1,)


def test_a_lobber_marks_the_ground_where_you_stand_and_round_it():
    assert Wild("1 F6 N", "2 F3 N lobber").marked() == ["E6", "E7", "F5", "F6", "F7", "G6", "G7"]


def test_a_spinner_marks_all_six_neighbours():
    assert Wild("1 A1 N", "2 F6 N spinner").marked() == ["E6", "E7", "F5", "F7", "G6", "G7"]


def test_a_shieldback_cannot_be_hurt_from_its_front_arc():
    assert Wild("1 F6 N", "2 F5 S shieldback").play("A: punch B").lost("B") == 0
    assert Wild("1 F6 N", "2 F5 N shieldback").play("A: punch B").lost("B") == 1


def test_a_magnet_pulls():
    assert Wild("1 F6 N", "2 F3 S magnet").end_round()["A"].place == "F5 N"


def test_a_mole_comes_up_under_its_mark():
    assert Wild("1 F6 S", "2 F3 S mole").play("A: forward").end_round().went("surfaced", "B") == "F6"


def test_a_popper_bursts_like_a_barrel():
    table = Wild("1 F6 N", "2 F5 N popper", FAR).play("A: punch B")
    assert (table["A"].place, table.lost("A")) == ("F7 N", 2)


def test_a_mender_heals_the_others():
    assert Wild("1 K9 N", "2 F5 N mender", "2 F4 N spinner hp=1").end_round()["C"].hp == 2


def test_a_nest_never_moves_and_hatches_a_nipper_every_second_round():
    table = Wild("1 K11 N", "2 A1 N nest")
    assert [len(table.end_round().events("arrived")) for _ in range(3)] == [1, 1, 2]
    assert (table["B"].at, table["C"].critter) == ([1, 1], "nipper")


def test_a_gluers_mark_leaves_mud():
    table = Wild("1 F6 S", "2 F5 S gluer").end_round().play("A: forward")
    assert table.asking == "A mud"


def test_a_boss_changes_its_pattern_at_half_hp():
    half = CRITTERS["beam-queen"].hp // 2
    table = Wild("1 F6 N", f"2 F5 N beam-queen hp={half + 1}").play("A: punch B")
    assert len(table.events("enraged")) == 1
    calm, angry = (Wild("1 A1 N", f"2 F5 S beam-queen hp={hp}").marked() for hp in (half + 1, half))
    assert set(calm) < set(angry)


def test_thunderhorn_is_hurt_by_charging_into_a_wall():
    assert Wild("1 A9 N", "2 F3 S thunderhorn", ground="F6 wall").end_round().lost("B") == TRICK_DAMAGE
    assert Wild("1 A9 N", "2 F3 S thunderhorn").end_round().lost("B") == 1


def test_the_beam_queen_is_hurt_when_her_beam_smashes_a_nest():
    table = Wild("1 F6 N rocket-fists", "2 F5 S beam-queen", "2 F2 N nest hp=1")
    assert table.play("A: rocket-fists B, damage 1").lost("B") == 1 + TRICK_DAMAGE


def test_the_magma_toad_leaves_lava_and_is_hurt_by_water():
    table = Wild("1 F6 N big-boots", "2 F5 S magma-toad", ground="F4 water").play("A: punch B")
    assert (table.lost("B"), table.feature("F5")) == (1 + TRICK_DAMAGE, "lava")


def test_the_iron_crab_is_hurt_by_a_bump_even_from_the_front():
    table = Wild("1 F6 N big-boots", "2 F5 S iron-crab", ground="F4 wall").play("A: punch B")
    assert table.lost("B") == TRICK_DAMAGE


def test_a_can_opener_ends_a_critter_but_does_a_boss_4():
    assert Wild("1 F6 N can-opener", "2 F5 N nest").play("A: can-opener B, can-opener 6").winners == (1,)
    assert Wild("1 F6 N can-opener", "2 F5 N beam-queen").play("A: can-opener B, can-opener 6").lost("B") == 4


def test_a_mine_does_a_boss_4():
    table = Wild("1 F6 N stickymines hp=50", "2 F5 N beam-queen").play("A: stickymines B").end_round(2)
    assert (table.lost("B"), table["B"].mines) == (4, [])


def test_a_battle_is_lost_when_too_few_houses_stand_and_won_when_time_is_up():
    assert Wild("1 A9 N", "2 F4 S nipper", ground="F5 house", aim="houses 3 1").end_round().winners == (2,)
    assert Wild("1 A9 N", FAR, ground="F5 house", aim="houses 2 1").end_round(2).winners == (1,)


def test_smashing_the_last_nest_meets_that_aim():
    assert Wild("1 F6 N", "2 F5 N nest hp=1", FAR, aim="nests 3").play("A: punch B").winners == (1,)
    assert Wild("1 F9 N", "2 F5 N nest", aim="nests 1").end_round().winners == (2,)


def test_a_side_of_critters_is_no_persons():
    assert Wild("1 F6 N", FAR).match.setup.humans == (1,)


def test_friends_who_face_only_critters_roll_no_initiative():
    table = Wild("1 F6 N", "2 G6 N", "3 A1 N mender", teams=(1, 1, 2)).end_round()
    assert (table.asked("initiative"), table.asked("move")) == ("", "A B")
