from collections import Counter

import pytest

from game.campaign.risus.party import die_of
from game.engine.data import Data
from game.engine.rng import Rng
from game.rules.risus.advancement import brought_home, fitting_fee, pay, recharged, salvage, trained
from game.rules.risus.shop import FLIGHT_KIT, Purse, bargain, chance, open_shop, purses, random_item, worth
from game.rules.risus.state import GearKind, Item, Part, Weapon


def dice(*faces):
    left = iter(faces)

    def die(sides):
        face = next(left)
        assert face <= sides
        return face

    return die


def test_worth_goes_by_kind_and_dice_left():
    assert [worth(Item(kind, 3, 2)) for kind in GearKind] == [3, 3, 3, 3, 4, 2, 2]


@pytest.mark.parametrize(
    ("offer", "yours", "haggle", "helping"),
    [
        (4, 2, False, (0, 0)),
        (3, 2, False, (0, 1)),
        (4, 2, True, (2, 1)),
        (4, 0, False, (0, 0)),
        (3, 0, False, (2, 3)),
        (4, 0, True, (2, 3)),
    ],
)
def test_whose_haggling_helps(offer, yours, haggle, helping):
    assert purses(offer, 3, yours, 1, haggle) == (Purse(offer, helping[0]), Purse(3, helping[1]))


def test_the_lower_roll_drops_a_die_a_tie_drops_none_and_only_sixes_help():
    won, bouts = bargain(Purse(2), Purse(1, 1), dice(1, 2, 3, 5, 4, 3, 2, 6, 4, 3, 5))
    assert won
    assert [(it.buyer.total, it.seller.total) for it in bouts] == [(3, 3), (7, 8), (4, 3)]


def test_the_odds_of_two_dice_against_one_worked_by_hand():
    # Of 216 rolls, two dice win 181 and lose 20. After a loss it is even.
    assert chance(Purse(2), Purse(1)) == pytest.approx((181 + 20 / 2) / 201)
    assert chance(Purse(4, 2), Purse(4, 2)) == pytest.approx(0.5)


def test_the_odds_shown_are_the_odds_rolled():
    die, sides = die_of(Rng(1)), (Purse(3, 2), Purse(3, 3))
    share = sum(bargain(*sides, die)[0] for _ in range(2500)) / 2500
    assert share == pytest.approx(chance(*sides), abs=0.025)


def test_what_the_dice_put_on_the_shelves():
    assert random_item(dice(1, 2, 2, 2)) == Item(GearKind.DEFENSIVE, 2, 2, guards=Part.SHIELD, one_use=True)
    assert not random_item(dice(2, 1, 3)).one_use
    assert [random_item(dice(3, 1, face)).drone for face in (5, 6)] == [False, True]
    shops = [open_shop(die_of(Rng(seed)), with_kit=True) for seed in range(30)]
    assert {(it.wares[0].item, len(it.wares), it.offers) for it in shops} == {(FLIGHT_KIT, 5, 5)}
    assert {it.haggling for it in shops} == {1, 2, 3}
    assert Counter(ware.item.kind for it in shops for ware in it.wares).keys() == set(GearKind) - {
        GearKind.WEALTH
    }
    assert {len({ware.item.kind for ware in it.wares}) for it in shops} == {5}
    assert FLIGHT_KIT not in [ware.item for ware in open_shop(die_of(Rng(1)), with_kit=False).wares]


def test_pay_and_training():
    assert (pay(False), pay(True)) == ((3, 1), (5, 2))
    assert trained(3, dice(2, 4, 6))[0] == 4
    assert trained(3, dice(2, 4, 5))[0] == 3
    assert trained(6, dice())[0] == 6


GUN, FIST = {"name": "Gun", "dice": 4, "ammo": 2}, {"name": "Fist", "dice": 2}


@pytest.mark.parametrize(
    ("changes", "coins"),
    [
        ({"weapons": [FIST, GUN | {"name": "Zap"}]}, 0),
        ({"armor": 1, "weapons": [FIST]}, 0),
        ({"armor": 3}, 2),
        ({"armor": 1, "shield": 3}, 2),
        ({"thrusters": 1}, 3),
        ({"protection": {"desert": 1}}, 1),
        ({"weapons": [GUN | {"dice": 3, "ammo": 4}, FIST]}, 1),
        ({"weapons": [GUN | {"tags": ["missile"]}, FIST]}, 3),
        ({"weapons": [GUN, FIST, FIST]}, 3),
    ],
)
def test_fitting_costs_a_coin_for_every_five_points_that_are_new(changes, coins):
    old = {"name": "Old", "armor": 2, "weapons": [GUN, FIST]}
    assert fitting_fee(Data(old), Data(old | changes)) == coins


def test_salvage_stops_at_full_and_missiles_need_a_six():
    def found(left, face, *tags):
        return salvage(Weapon("", 3, True, left, tags), Weapon("", 3, True, 4, tags), dice(face))

    assert [found(0, 3), found(3, 3), found(0, 6, "missile"), found(0, 5, "missile")] == [3, 1, 1, 0]


def test_what_gear_comes_back():
    shot = Item(GearKind.AMMUNITION, 2, 0)
    assert (brought_home(shot, dice(6)).dice, brought_home(shot, dice(5))) == (2, None)
    assert brought_home(Item(GearKind.HEALING, 2, 0, one_use=True), dice()) is None
    assert [recharged(Item(GearKind.HEALING, 3, 1, one_use=it)).dice for it in (False, True)] == [3, 1]
