"""Setting up: places, facings and cards."""

from collections import Counter

import pytest

from game.bad_input import BadInput
from game.engine.scenario import Dealing, Recruit, Scenario, muster
from game.engine.setup import Placed, Side
from game.hexes.coords import Facing, Hex
from game.hexes.paths import walking_distances
from tests.hexes.boards import board_with
from tests.rules.bolly.table import BOLLY

OPEN = board_with("", 11, 9, "B5 J5")


def units(board=OPEN, seed=1, sides=2, **asked):
    return muster(Scenario(board, (Side(),) * sides, **asked), BOLLY, seed).units


def test_a_match_is_one_mecha_a_side_with_rolled_cards_and_no_optional_rule():
    assert [f"{unit.side} {unit.at} {unit.facing.name}" for unit in units()] == ["1 B5 NE", "2 J5 NW"]
    assert (Scenario(OPEN).dealing, muster(Scenario(OPEN), BOLLY, 1).rules) == (Dealing.ROLLED, ())


def test_the_first_mecha_is_on_the_start_and_the_others_on_the_nearest_hexes():
    placed = units(mecha=12)
    assert [unit.side for unit in placed] == [1] * 12 + [2] * 12
    for start, side in zip(OPEN.starts, (placed[:12], placed[12:]), strict=True):
        assert [start.distance(unit.at) for unit in side] == [0] + [1] * 6 + [2] * 5


@pytest.mark.parametrize("barrier", ["wall", "gorge", "2"])
def test_nearest_means_by_foot(barrier):
    board = board_with(", ".join(f"C{row} {barrier}" for row in range(1, 10)), 11, 9, "B5 J5")
    walk = walking_distances(board, board.starts[:1])
    nearest = sorted(walk[at] for at in board.hexes())[:12]
    assert [walk[unit.at] for unit in units(board, mecha=12)[:12]] == nearest


def test_all_face_as_nearly_as_they_can_at_the_nearest_enemy():
    placed = units(board_with(starts="F2 F6 J8"), sides=3)
    assert [unit.facing for unit in placed] == [Facing.S, Facing.N, Facing.NW]
    assert {unit.facing for unit in units(board_with(starts="F2 F10"), mecha=7)[:7]} == {Facing.S}


def test_a_crowd_leaves_every_side_its_own_start():
    board = board_with(starts="F5 F6")
    assert [unit.at for unit in units(board, mecha=12)[::12]] == list(board.starts)


@pytest.mark.parametrize("sides", range(2, 7))
def test_up_to_six_sides_of_twelve_each_get_a_hex(sides):
    placed = units(sides=sides, mecha=12)
    assert len({unit.at for unit in placed if unit.at in OPEN}) == 12 * sides
    assert Counter(unit.side for unit in placed) == dict.fromkeys(range(1, sides + 1), 12)


@pytest.mark.parametrize(("rows", "mecha"), [(1, 1), (5, 3)])
def test_too_small_a_map_gets_a_clear_message(rows, mecha):
    with pytest.raises(BadInput, match=f"no room for {2 * mecha} mecha"):
        units(board_with("", 1, rows), mecha=mecha)


def test_what_a_scenario_states_is_kept_and_the_rest_filled_in():
    ted = (2, Hex(2, 5), Facing.N, {"weapon": "hatchet", "special": "armour"}, "Tin Ted", 3)
    first, second, *others = units(units=(Recruit(*ted), Recruit(2, cards={"weapon": "cannon"})), mecha=2)
    assert first == Placed(*ted)
    assert second.cards["weapon"] == "cannon"
    assert second.cards["special"] in BOLLY.decks["special"]
    assert [(unit.side, unit.at.distance(first.at)) for unit in others] == [(1, 1), (1, 1)]


def test_a_d6_picks_cards_in_the_order_of_the_rules():
    assert {kind: " ".join(deck) for kind, deck in BOLLY.decks.items()} == {
        "weapon": "rocket-fists cannon blunderbuss missiles hatchet harpoon",
        "special": "stickymines more-engine jump-jets armour can-opener super-dodge",
    }


def test_rolled_cards_can_repeat_and_make_every_pair():
    games = [units(seed=seed) for seed in range(150)]
    assert len({tuple(unit.cards.values()) for game in games for unit in game}) == 36
    assert any(one.cards["weapon"] == other.cards["weapon"] for one, other in games)


@pytest.mark.parametrize("kind", BOLLY.decks)
def test_a_dealt_deck_has_one_of_each_card_and_is_shuffled_again_when_it_runs_out(kind):
    cards = [unit.cards[kind] for unit in units(mecha=6, dealing=Dealing.DEALT)]
    assert sorted(cards[:6]) == sorted(cards[6:]) == sorted(BOLLY.decks[kind])
    assert cards[:6] != cards[6:]


@pytest.mark.parametrize("dealing", Dealing)
def test_the_seed_decides_the_cards(dealing):
    assert units(mecha=3, dealing=dealing) == units(mecha=3, dealing=dealing)
    assert units(mecha=3, dealing=dealing) != units(mecha=3, dealing=dealing, seed=2)
