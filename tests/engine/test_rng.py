from collections import Counter
from itertools import permutations

from game.engine.rng import Rng, new_seed, roll


def stream(*name):
    rng = Rng(*name)
    return tuple(rng.below(10**9) for _ in range(3))


def test_a_seed_gives_the_same_dice_in_every_release():
    assert [roll(2024, number, 1)[0] for number in range(12)] == [4, 5, 6, 4, 1, 5, 5, 5, 6, 2, 1, 2]


def test_each_seed_and_purpose_has_its_own_stream():
    names = [(1,), (2,), (-1,), (2**70,), (1, "dice"), (1, "cards"), (1, "dice", 23), (12, "dice", 3)]
    assert len({stream(*name) for name in names}) == len(names)
    assert stream(1, "dice") == stream(1, "dice")


def test_dice_are_fair_and_do_not_follow_one_another():
    pairs = Counter(roll(7, number, 1) + roll(7, number + 1, 1) for number in range(0, 7200, 2))
    assert set(pairs) == {(one, other) for one in range(1, 7) for other in range(1, 7)}
    # Chi-squared, 35 degrees of freedom: fair dice pass 999 times in 1,000.
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 66.6


def test_a_roll_has_as_many_dice_as_asked():
    assert len(roll(7, 0, 30)) == 30
    assert len(set(roll(7, 0, 30))) == 6


def test_shuffling_reaches_every_order_and_leaves_its_list_alone():
    rng, items = Rng(1), [1, 2, 3]
    assert {tuple(rng.shuffled(items)) for _ in range(60)} == set(permutations([1, 2, 3]))
    assert items == [1, 2, 3]


def test_picks_and_fractions_cover_their_range():
    rng = Rng(1)
    assert {rng.pick("abc") for _ in range(30)} == set("abc")
    assert {rng.fraction() // 0.25 for _ in range(50)} == {0, 1, 2, 3}


def test_new_seeds_differ_and_are_short():
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) > 1
    assert all(0 <= seed < 1_000_000 for seed in seeds)


def test_other_dice_show_all_their_faces_and_no_more():
    assert set(roll(7, 0, 400, sides=20)) == set(range(1, 21))
