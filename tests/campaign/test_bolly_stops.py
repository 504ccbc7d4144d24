import pytest
from attrs import evolve

from game.campaign.bolly.events import EVENTS
from game.campaign.bolly.medals import LOCKS
from game.campaign.bolly.party import HOUSES, MOST_CREW, Kind, Mecha, Prize
from game.campaign.bolly.prizes import BARGAIN, CAMP_HOUSES, CAMP_HP, PRICES, prizes_after, shop_wares
from game.campaign.bolly.starters import STARTERS
from game.campaign.route import Stop, StopKind
from game.campaign.run import RunPhase
from game.engine.rng import Rng
from game.engine.rulebook import NotAllowed
from game.rules.bolly.wild.parts import PARTS
from game.storage.run_file import check_playable
from tests.campaign.bolly import at, started, told, winning, with_party, won, words


def offered(run, ahead=None):
    ahead = run.route if ahead is None else ahead
    draws = (prizes_after(run.party, Stop(), (), ahead, Rng(seed)) for seed in range(150))
    return {prize.what for prizes in draws for prize in prizes}


def offering(run, *parts):
    return with_party(won(run.go(0)), prizes=tuple(Prize(Kind.PART, part) for part in parts))


def test_a_win_offers_three_parts_of_different_families():
    prizes = won(started().go(0)).party.prizes
    assert len({PARTS[prize.what].family for prize in prizes}) == 3


def test_no_part_is_offered_that_the_crews_cards_cannot_use():
    run = with_party(started(), crew=(Mecha("Ax", "hatchet", "armour", parts=("turbo",)),))
    found = offered(run)
    assert {"big-boots", "run-up", "bubble"} <= found
    assert not found & {
        "turbo",
        "scope",
        "winch",
        "whirl-fists",
        "quick-loader",
        "short-fuse",
        "bumpers",
        "lucky-die",
    }


def test_a_part_for_some_ground_or_some_foes_is_offered_only_if_they_lie_ahead():
    run = started()
    wet, dry, duel = (
        ((evolve(run.route[0][0], **changes),),)
        for changes in ({"theme": "icefield"}, {"theme": "village"}, {"theme": "village", "foes": ()})
    )
    assert offered(run, wet) - offered(run, dry) == {"flippers"}
    assert offered(run, dry) - offered(run, duel) == {"zap-armour", "decoy", "master-key"}


def test_two_thirds_of_the_parts_are_open_at_first_and_a_medal_opens_each_of_the_rest():
    locked = set(LOCKS) & set(PARTS)
    assert 0 < len(locked) <= len(PARTS) / 3
    assert not offered(started(medals=frozenset())) & locked
    assert offered(started(medals=frozenset([LOCKS["big-bang"]]))) & locked == {"big-bang"}
    assert sum(word not in LOCKS for word in STARTERS) == 3


def test_a_part_goes_to_the_only_mecha_that_can_use_it_and_otherwise_to_the_one_chosen():
    run = offering(started(starter="boomer"), "scope", "turbo")
    assert run.take("part scope").party.hero.parts[-1] == "scope"
    asked = run.take("part turbo")
    assert words(asked) == ["0", "1", "back"]
    assert asked.take("back").camp == run.camp
    after = asked.take("1")
    assert (after.party.crew[1].parts[-1], after.stage) == ("turbo", RunPhase.ROUTE)


def test_a_full_mecha_gives_up_a_part():
    six = ("scope", "turbo", "skates", "pogo", "sneak", "tripod")
    run = with_party(started(), crew=(Mecha("Max", "cannon", "armour", parts=six, improved=("turbo",)),))
    run = offering(run, "bubble", "decoy").take("part bubble")
    assert words(run) == [*(f"0 {part}" for part in six), "back"]
    hero = run.take("0 turbo").party.hero
    assert (set(hero.parts), hero.improved) == ({*six, "bubble"} - {"turbo"}, ())


def test_a_shop_takes_scrap_and_sells_each_thing_once():
    run = at(with_party(started(), scrap=PRICES[Kind.MATE] + 1), StopKind.SHOP)
    assert "repair" not in words(run)
    run = run.take("mate")
    assert (len(run.party.crew), run.party.scrap, words(run)) == (MOST_CREW, 1, ["leave"])
    assert told([run.camp.offers[0].barred]) == f"You need {BARGAIN - 1} more scrap."
    with pytest.raises(NotAllowed):
        run.take(run.camp.offers[0].word)
    assert run.take("leave").stage is RunPhase.ROUTE


def test_a_camp_has_time_for_one_job():
    run = started(starter="boomer")
    run = at(with_party(run, crew=(run.party.hero.with_hp(1),), houses=2), StopKind.CAMP)
    mended, rebuilt, improved = (
        run.take("repair"),
        run.take("houses"),
        run.take("improve").take("0 boom-shells"),
    )
    assert {after.stage for after in (mended, rebuilt, improved)} == {RunPhase.ROUTE}
    assert (mended.party.hero.hp, rebuilt.party.houses) == (1 + CAMP_HP, 2 + CAMP_HOUSES)
    assert improved.go(improved.choices[0].lane).party.hero.improved == ("boom-shells",)
    assert improved.campaign.setup(improved.party, started().route[0][0], 1).units[0].improved == (
        "boom-shells",
    )


def test_an_event_says_its_odds_and_keeps_to_them():
    run = at(started(), StopKind.EVENT, name="sleeper")
    assert told([run.camp.offers[0].about]) == "Roll 4 or more to get 10 scrap. If not, lose 2 houses."
    assert (run.camp.die, len(run.camp.notes)) == (0, 3)
    lucky, unlucky = (with_party(run, die=die).take("0") for die in (4, 3))
    assert (lucky.party.scrap, lucky.party.houses, lucky.camp.die) == (10, HOUSES, 4)
    assert (unlucky.party.scrap, unlucky.party.houses) == (0, HOUSES - 2)
    assert lucky.take("go on").stage is RunPhase.ROUTE


def test_the_marker_starts_on_a_mecha_with_room_and_then_on_the_newest_plain_part():
    run = offering(started(), "skates", "pogo")
    hero, mate = run.party.crew
    parts = ("boom-shells", "turbo", "scope", "turret", "sneak", "tripod")
    run = with_party(run, crew=(evolve(hero, parts=parts, improved=("tripod",)), mate)).take("part skates")
    assert run.camp.lit().word == "1"
    assert run.take("0").camp.lit().word == "0 sneak"


@pytest.mark.parametrize(("hp", "houses", "job"), [(7, 3, "houses"), (2, 3, "repair"), (7, 6, "repair")])
def test_a_camps_marker_starts_on_what_is_nearest_to_ending_the_run(hp, houses, job):
    run = started()
    run = with_party(run, crew=(run.party.hero.with_hp(hp),), houses=houses)
    assert at(run, StopKind.CAMP).camp.lit().word == job


@pytest.mark.parametrize(("hp", "gain"), [(9, "mend 9 HP each"), (10, "get 4 scrap")])
def test_an_event_pays_scrap_in_place_of_mending_a_whole_crew(hp, gain):
    run = started()
    run = at(with_party(run, crew=(run.party.hero.with_hp(hp),)), StopKind.EVENT, name="spring")
    assert f"to {gain}." in told([run.camp.offers[0].about])


def test_only_houses_that_are_lost_are_promised_and_an_event_pays_scrap_for_the_rest():
    run = with_party(started(), houses=HOUSES - 1)
    assert told([at(run, StopKind.CAMP).camp.offers[-1].about]) == "Get 1 house back."
    bridge = with_party(at(run, StopKind.EVENT, name="bridge"), die=6)
    assert "to get 2 scrap and rebuild 1 house." in told([bridge.camp.offers[0].about])
    after = bridge.take("0")
    assert (after.party.scrap, after.party.houses) == (2, HOUSES)
    assert told(after.camp.notes).endswith("You get 2 scrap and rebuild 1 house.")


@pytest.mark.parametrize("name", EVENTS)
def test_every_event_has_a_risk_and_a_free_way_on_and_never_ends_the_run(name):
    assert any(way.bad for way in EVENTS[name].ways)
    run = started()
    run = at(with_party(run, crew=(run.party.hero.with_hp(1),), houses=1), StopKind.EVENT, name=name)
    assert words(run)
    for die in (1, 6):
        for word in words(rich := with_party(run, die=die, scrap=9)):
            after = rich.take(word)
            while after.camp:
                after = after.take(words(after)[0])
            assert (after.stage, after.campaign.fault(after.party)) == (RunPhase.ROUTE, None)


@pytest.mark.parametrize("seed", range(6))
def test_any_choices_leave_a_run_that_can_be_played_on(seed, tmp_path):
    run = started(seed, starter=list(STARTERS)[seed], teaching=seed == 1)
    *states, last = winning(run, "normal" if seed % 2 else "random")
    for state in states:
        assert state.campaign.fault(state.party) is None
        if state.camp:
            check_playable(tmp_path, state)
    assert (last.stage, 7 <= last.wins <= 9) == (RunPhase.WON, True)
    assert {"first-win", "giant-killer", "champion"} <= {*last.party.had, *last.party.medals}


def test_the_last_shop_improves_a_part_and_sells_no_tool_kit():
    run = started()
    wares = {ware.word: ware.price for ware in shop_wares(run.party, run.route[-1:], Rng(1))}
    assert wares["improve"] == PRICES[Kind.IMPROVE]
    assert not any("tools" in word for word in wares)
