import pytest
from attrs import evolve

from game.ai.coach import advise, decisions, why
from game.ai.registry import adviser_of, players_of
from game.ai.thrash import matchups
from game.ai.thrash.damage import defences, harm
from game.ai.thrash.turn_order import goes_first, turns_before
from game.engine.aim import Aim, AimKind
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import PASS
from game.engine.scenario import Scenario
from game.engine.setup import Side
from game.hexes.coords import parse_hex
from game.play.arena import match_for
from game.play.seats import play_out
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import Attack, Hold
from game.storage.designs import example_designs, stock_designs
from game.storage.maps import load_map
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.rules.thrash.designs import gun, melee, random_design
from tests.rules.thrash.table import Table, duel, mecha

THINKERS = ("normal", "hard")
RIFLE = gun(4, 6, ap=4)


def plan_of(player, table):
    return players_of("thrash")[player](table.state, table.match.ask, Rng(1))


def move_of(player, table):
    return str(plan_of(player, table)[-1])


def played(table, *players):
    sides = tuple(Side(player=name) for name in players)
    match = Match(RULEBOOK, evolve(table.match.setup, sides=sides), 1)
    return match, play_out(match)


def test_rush_takes_the_attack_with_the_most_expected_damage():
    table = Table(
        mecha("F6", weapons=[gun(1, 6), gun(3, 6)]), mecha("F4", frame={"armour": 12}), mecha("F9", side=2)
    )
    assert move_of("rush", table) == "gun2 C"


def test_rush_closes_in_only_until_its_hardest_attack_is_in_reach():
    table = Table(mecha("F11", weapons=[RIFLE]), mecha("F3"))
    for words in ("walk F10", "walk F9", "gun1 B"):
        assert move_of("rush", table) == words
        table.play(words)
    assert move_of("rush", table.play("pass, hit 1")) == "pass"


@pytest.mark.parametrize("player", THINKERS)
def test_it_steps_back_from_point_blank_to_shoot(player):
    *_, step, shot = plan_of(player, duel(weapons=[gun(4, 8, ap=6)]).put("B", ap=0))
    assert (step.at.distance(parse_hex("F5")), str(shot)) == (2, "gun1 B")


def test_hard_finishes_off_a_weak_enemy():
    table = Table(mecha("F6", weapons=[RIFLE]), mecha("F3"), mecha("F9", side=2, hp=6))
    assert move_of("hard", table) == "gun1 C"


def test_hard_keeps_its_dodge_for_the_heavier_blow():
    table = Table(mecha("F6", 5, 5, 5, 10, 5, weapons=[gun(1, 6, ap=4), gun(4, 10, ap=8)]), mecha("F3"))
    table.put("B", ap=3).play("gun1 B")
    assert (move_of("hard", table), move_of("rush", table) != "pass") == ("pass", True)


@pytest.mark.parametrize("player", THINKERS)
def test_it_rests_before_its_pilot_burns(player):
    table = duel("F3", weapons=[RIFLE], traits={"overheating": 1})
    assert plan_of(player, table) != (PASS,)
    assert plan_of(player, table.put("A", hot=True, pilot=4)) == (PASS,)


@pytest.mark.parametrize("player", ["rush", *THINKERS])
def test_it_struggles_when_held_out_of_reach(player):
    foe = {"weapons": [melee(reach=2, entangle=True)]}
    table = Table(mecha("F6", 10, 5, 3, 8, 4, weapons=[melee(damage=4)]), mecha("F4", 1, 5, 5, 5, 5, **foe))
    assert move_of(player, table.put("A", held=Hold("B", 0))) == "struggle"


@pytest.mark.parametrize("player", THINKERS)
def test_it_heads_for_a_flag(player):
    aim = Aim(AimKind.CROSS, hexes=(parse_hex("F11"),), rounds=3)
    *steps, _ = plan_of(player, Table(mecha("F7"), mecha("F1"), aim=aim))
    assert steps[-1].at == parse_hex("F11")


@pytest.mark.parametrize("player", ["rush", "easy", *THINKERS])
def test_two_brawlers_do_not_wait_for_each_other(player):
    sword = {"weapons": [melee(damage=4, accuracy=4)], "hp": 15}
    match, over = played(Table(mecha("A1", **sword), mecha("K11", **sword)), player, player)
    assert (over.why, match.round < 14) == ("last-standing", True)


def test_the_harm_of_two_attacks_agrees_with_the_odds_shown():
    table = duel("F3", weapons=[RIFLE]).put("B", ap=0)
    spread = table.odds("gun1 B").spread()
    met = defences(table.state, table["A"], table["B"], Attack(0, "B"))
    found = harm((met, met), 0, 25, 10)
    pairs = [(one + other, p * q) for one, p in spread.items() for other, q in spread.items()]
    assert found.damage == pytest.approx(sum(loss * chance for loss, chance in pairs))
    assert found.out == pytest.approx(sum(chance for loss, chance in pairs if loss >= 25))
    assert found.down == pytest.approx(sum(chance for loss, chance in pairs if 10 <= loss < 25))


def test_higher_response_wins_a_tie_for_initiative():
    table = Table(mecha("F6", 5, 5, 4, 5, 6), mecha("F3"))
    assert (goes_first(table["A"], table["B"]), goes_first(table["B"], table["A"])) == (0.64, 0.36)


def test_an_enemy_that_has_yet_to_move_may_get_two_turns_running():
    table = duel("F3")
    assert turns_before(table.state, table["B"], table["A"]) == (1, 0.5)
    assert turns_before(table.state, table["A"], table["B"]) == (0, 0)
    table.play("pass")
    assert turns_before(table.state, table["A"], table["B"]) == (0.5, 0)


@pytest.mark.parametrize("player", THINKERS)
def test_it_draws_the_dodge_with_its_lighter_attack(player):
    weapons = [gun(4, 10, ap=8), gun(3, 8, ap=4)]
    table = Table(mecha("F6", 5, 5, 5, 10, 5, weapons=weapons), mecha("F3")).put("B", ap=3, shut_down=1)
    assert move_of(player, table) == "gun2 B"


def test_wear_on_a_shield_counts_as_harm():
    table = Table(mecha("F6", weapons=[gun(1, 6)]), mecha("F3", traits={"shield": 3}))
    met = defences(table.state, table["A"], table["B"], Attack(0, "B"))
    shielded = next(defence for defence in met if defence.odds.blow.guard)
    # Half of a d6, rounded up, is 2 on average.
    assert (shielded.odds.expected, shielded.expected) == (0, pytest.approx(2 * shielded.odds.chance))


def test_easy_takes_no_needless_walk_to_a_poorer_attack():
    table = duel("F3", weapons=[RIFLE, gun(1, 6, ap=4)])
    easy = players_of("thrash")["easy"]
    plans = {easy(table.state, table.match.ask, Rng(seed)) for seed in range(20)}
    assert sorted(str(plan[-1]) for plan in plans) == ["gun1 B", "gun2 B"]


def test_a_hint_quotes_the_true_odds():
    table = duel("F3", weapons=[gun(4, 10, ap=8)]).put("B", ap=0)
    clause = advise(RULEBOOK, table.state, table.match.ask).reason[0]
    # It needs a 6 on a d10.
    assert (clause.kind, clause.facts["chance"]) == ("hits", 50)


def test_the_coach_scores_a_roundabout_walk_below_the_best_plan():
    table, adviser = duel("F3", weapons=[RIFLE]).put("A", ap=4), adviser_of("thrash")
    ask = table.match.ask
    there = ask.parse("walk F7")
    plan = (*(there, evolve(there, at=parse_hex("F6"))) * 2, PASS)
    assert adviser.score(table.state, ask, plan) < adviser.score(table.state, ask, (PASS,))
    assert adviser.score(table.state, ask, (PASS,)) < adviser.scores(table.state, ask)[0][1]


def test_play_does_not_depend_on_the_games_before():
    scenario = Scenario(load_map("open").board, rulebook="thrash", stock=(stock_designs("thrash")["marten"],))
    matchups.remembered.cache_clear()
    games = [match_for(scenario, ("normal", "rush"), 1, number) for number in (0, 1, 0)]
    for match in games:
        play_out(match)
    assert [it.answer for it in games[0].turns] == [it.answer for it in games[2].turns]


@pytest.mark.parametrize(
    ("seed", "players"), [(1, ("hard", "rush")), (2, ("easy", "normal")), (3, ("normal", "rush"))]
)
def test_every_move_has_a_reason_whatever_the_designs(seed, players):
    examples = example_designs("thrash")
    designs = [random_design(Rng(seed), "mecha"), examples[("beetle", "hammer", "mayfly")[seed - 1]]]
    scenario = Scenario(load_map("ford").board, rulebook="thrash", rules=("cover",), stock=tuple(designs))
    match = match_for(scenario, players, seed, 0)
    play_out(match)
    reasons = [why(match, decision).reason for decision in decisions(match)[:40]]
    assert len({reason[0].kind for reason in reasons} - {"random"}) > 2
    for reason in reasons:
        assert "{" not in reason_in_words(load_skin(), match.setup, reason, False)
