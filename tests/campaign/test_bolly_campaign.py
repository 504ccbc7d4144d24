import pytest
from attrs import evolve

from game.campaign.bolly import CAMPAIGN
from game.campaign.bolly.battle import survivors
from game.campaign.bolly.ground import ground_for
from game.campaign.bolly.party import PARTS, PLATES, TOOLS, TRAPS, Kind, Mecha, Party, Prize, Upgrade
from game.campaign.route import Stop
from game.campaign.run import new_run
from game.engine.aim import AimKind
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.hexes.areas import areas
from game.hexes.terrain import Terrain
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import Status

OWN = Mecha("Pip", "cannon", "can-opener", plating=8, damage=5)
MATE = Mecha("Dash", "harpoon", "armour", plating=-2, damage=1)
PARTY = Party((OWN, MATE))
FOE = Recruit(2, cards={"weapon": "hatchet", "special": "jump-jets"}, name="Snag", hp=5)
DUEL = Stop(2, 0, (0,), AimKind.DUEL, "hills", (FOE,), prize="card hatchet")
STEAL = evolve(DUEL, aim=AimKind.STEAL, rules=("on-foot",))
RNG = Rng(1)


def begun(party=PARTY, stop=DUEL):
    return RULEBOOK.start(CAMPAIGN.setup(party, stop, 1))


def crew_after(stop=DUEL, party=PARTY, **changes):
    state = begun(party, stop)
    for letter, change in changes.items():
        state = state.with_unit(evolve(state.unit(letter), **change))
    return [(it.name, it.hp) for it in survivors(party, stop, state)[0].crew]


def taking(prize, *words, party=PARTY):
    party = evolve(party, prizes=(prize,))
    for word in (prize.kind, *words):
        assert word in [offer.word for offer in CAMPAIGN.camp(party).offers]
        party, _ = CAMPAIGN.take(party, word, RNG)
    assert CAMPAIGN.camp(party) is None
    return party


@pytest.mark.parametrize("seed", range(3))
def test_every_stop_starts_soundly_as_its_briefing_says(seed):
    run = new_run("bolly", seed, tier=seed + 1)
    for stop in (stop for row in run.route for stop in row):
        setup = CAMPAIGN.setup(PARTY, stop, run.seed_of(stop))
        state = RULEBOOK.start(setup)
        assert RULEBOOK.fault(state) is None
        assert (setup.board.columns, setup.board.rows, len(areas(setup.board))) == (11, 9, 1)
        assert all(map(setup.board.has_footing, setup.aim.hexes))
        assert bool(setup.aim.hexes) == setup.aim.flagged
        assert [it.hp for it in state.units if it.side == 2] == [
            it.health for it in CAMPAIGN.briefing(PARTY, stop).foes
        ]
        assert setup.board == CAMPAIGN.setup(run.party, stop, run.seed_of(stop)).board


@pytest.mark.parametrize("theme", CAMPAIGN.themes)
def test_the_ground_suits_the_aim(theme):
    hill, gorge, ring = (ground_for(aim, theme, 2) for aim in (AimKind.HOLD, AimKind.CROSS, AimKind.AMBUSH))
    assert {hill.board.level_at(at) for at in hill.flags} == {1}
    assert [gorge.board.terrain_at(at) for at in gorge.board.hexes() if at.column == 6].count(
        Terrain.GORGE
    ) == 7
    assert gorge.ours.column < 6 < gorge.flags[0].column
    assert len({ring.ours.facing_towards(at) for at in ring.theirs}) == 4


def test_damage_goes_into_a_battle_and_comes_out_of_it():
    assert [it.hp for it in begun().units] == [9, 7, 5]
    assert crew_after(A={"hp": 4}) == [("Pip", 4), ("Dash", 7)]


def test_a_wrecked_team_mate_is_lost_but_your_own_mecha_is_towed_home():
    wreck = {"hp": 0, "status": Status.DESTROYED}
    assert crew_after(A=wreck) == [("Pip", 1), ("Dash", 7)]
    assert crew_after(B=wreck) == crew_after(B={"side": 2}) == [("Pip", 9)]


def test_a_mecha_taken_with_the_can_opener_is_kept_and_so_is_the_one_left_empty():
    crew = crew_after(A={"status": Status.INACTIVE}, C={"side": 1, "hp": 2})
    assert crew == [("Pip", 9), ("Dash", 7), ("Snag", 2)]


def test_the_pilot_steals_alone_and_keeps_the_mecha():
    assert [it.on_foot for it in begun(stop=STEAL).active() if it.side == 1] == [True]
    own, mate, stolen = crew_after(STEAL, A={"status": Status.ACTIVE, "hp": 3})
    assert (own, mate, stolen[1]) == (("Pip", 9), ("Dash", 7), 3)


def test_a_guarded_friend_does_not_join():
    stop = evolve(DUEL, aim=AimKind.GUARD)
    assert CAMPAIGN.setup(PARTY, stop, 1).aim.unit == "C"
    assert crew_after(stop) == [("Pip", 9), ("Dash", 7)]


@pytest.mark.parametrize("prize", ["repair", "card hatchet", "upgrade traps", "mate"])
def test_three_kinds_of_prize_are_offered_with_the_promised_one_first(prize):
    stop = evolve(DUEL, prize=prize)
    party, _ = CAMPAIGN.after(PARTY, stop, Match(RULEBOOK, CAMPAIGN.setup(PARTY, stop, 1), 1), RNG)
    offers = CAMPAIGN.camp(party).offers
    assert len({offer.word for offer in offers}) == 3
    assert offers[0].label == CAMPAIGN.briefing(PARTY, stop).prize


def test_repair_mends_everyone():
    assert [it.hp for it in taking(Prize(Kind.REPAIR)).crew] == [14, 8]


def test_a_card_goes_to_the_chosen_mecha_and_losing_armour_never_wrecks_it():
    party = Party((OWN, MATE.with_hp(2)))
    own, mate = taking(Prize(Kind.CARD, "jump-jets"), "2", party=party).crew
    assert (own, mate.special, mate.hp, mate.full) == (OWN, "jump-jets", 1 + PARTS, 4 + PARTS)


def test_each_upgrade_does_what_it_says():
    plates, tools, traps = (taking(Prize(Kind.UPGRADE, it)) for it in Upgrade)
    assert begun(plates).unit("A").hp == 9 + PLATES
    assert crew_after(party=tools) == [("Pip", 9 + TOOLS), ("Dash", 8)]
    assert begun(traps).unit("C").hp == 5 - TRAPS


def test_a_full_crew_sends_someone_home():
    party = Party((OWN, MATE, evolve(MATE, name="Juno")))
    crew = taking(Prize(Kind.MATE, mecha=evolve(MATE, name="Comet")), "2", party=party).crew
    assert [it.name for it in crew] == ["Pip", "Juno", "Comet"]


def test_the_computer_repairs_only_when_it_is_worth_it():
    prizes = (Prize(Kind.REPAIR), Prize(Kind.UPGRADE, "plates"))
    assert CAMPAIGN.favourite(Party((OWN.with_hp(2),), prizes=prizes), ()) == "repair"
    assert CAMPAIGN.favourite(Party((OWN.with_hp(13),), prizes=prizes), ()) == "upgrade"


@pytest.mark.parametrize(
    "party",
    [
        Party(()),
        Party((evolve(OWN, weapon="spoon"),)),
        Party((evolve(OWN, damage=14),)),
        Party((evolve(OWN, name="\x1b[2J"),)),
        Party((OWN,), spare="spoon"),
        Party((OWN,), prizes=(Prize(Kind.MATE),)),
        Party((OWN,), prizes=(Prize(Kind.UPGRADE, "wings"),)),
    ],
)
def test_an_impossible_party_is_noticed(party):
    assert CAMPAIGN.fault(party)


def test_no_big_foe_wins_by_one_roll_and_a_full_crew_outnumbers_a_hill():
    stops = [stop for seed in range(10) for row in new_run("bolly", seed, tier=3).route for stop in row]
    specials = [[foe.cards["special"] for foe in stop.foes] for stop in stops]
    sudden = {"stickymines", "can-opener"}
    assert not sudden & {cards[0] for cards in specials}
    assert sudden <= {card for cards in specials for card in cards}
    hills = [cards for stop, cards in zip(stops, specials, strict=True) if stop.aim is AimKind.HOLD]
    assert max(map(len, hills)) == 2
    assert not any("super-dodge" in cards for cards in hills)


def test_the_computer_takes_a_better_card_over_a_team_mate_but_not_a_worse_one():
    mate = Prize(Kind.MATE, mecha=Mecha("Juno", "cannon", "more-engine", plating=-3))
    picks = [
        CAMPAIGN.favourite(Party((OWN,), prizes=(mate, Prize(Kind.CARD, card))), ())
        for card in ("super-dodge", "hatchet")
    ]
    assert picks == ["card", "mate"]


@pytest.mark.parametrize("upgrade", Upgrade)
def test_a_briefing_says_what_an_upgrade_does_as_the_camp_will(upgrade):
    camp = CAMPAIGN.camp(evolve(PARTY, prizes=(Prize(Kind.UPGRADE, upgrade.value),)))
    assert (
        CAMPAIGN.briefing(PARTY, evolve(DUEL, prize=f"upgrade {upgrade}")).prize_about == camp.offers[0].about
    )
    assert CAMPAIGN.briefing(PARTY, DUEL).prize_about is None
