"""What every rulebook must do, checked in random games."""

import json
from itertools import islice

import pytest
from attrs import evolve

from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Move, NotAllowed, spell
from game.hexes.coords import Hex
from game.play.protocol import line_for
from game.rules import RULEBOOKS
from tests.rules.playout import (
    TRANSCRIPTS,
    eventful_answers,
    random_answers,
    random_match,
    rule_sets,
    transcript,
)
from tests.storage.saves.test_optional_rules import check_round_trip

# Sides, and mecha a side.
SIZES = [(2, 1), (2, 1), (2, 2), (2, 3), (3, 1), (3, 2), (4, 2), (5, 1), (6, 1), (2, 12)]
CROWD = 12
# Where that is not the most rules at once.
MOST_EVENTFUL = {"risus": ("super", "handy-gear"), "thrash": ("cover", "book")}
# What the playouts must come across, or they prove little.
RARE = {
    "bolly": {
        *("recoiled", "pilot-lost", "went-remote", "climbed-out", "ran", "boarded", "grabbed", "let-go"),
        *("tipped-out", "cockpit", "can-opener", "dodged", "dragged", "mine-exploded", "called-off"),
    },
    "risus": {
        *("turn-lost", "strayed", "boosted", "critical", "gear-lost", "weapon-damaged", "stunned"),
        *("ejected", "healed", "stance-ended", "locked", "disengaged"),
    },
    "thrash": {
        *("leapt", "flew", "teleported", "stuck-fast", "floundered", "steadied", "recharged", "shielded"),
        *("jammed", "knocked-down", "struggled", "picked-up", "shut-down", "pilot-hurt", "cloaked"),
        *("transformed", "merged", "split", "pod-launched"),
        *("climbed", "dived", "vanished", "found", "looked", "dazed"),
    },
    "giants": {
        *("leapt", "jumped", "stuck-fast", "floundered", "dashed", "recharged", "assisted", "repaired"),
        *("combined", "refused", "held-together", "split", "shrank", "job-given", "guarding"),
        *("support-rolled", "dodged", "caught", "dented"),
    },
}


def check_choice(match, rng, seen):
    ask = match.ask
    assert len({str(move) for move in ask.options}) == len(ask.options) > 1
    for move in ask.options:
        assert ask.parse(str(move)) == move
        # In a crowd, where it would take many seconds, only a move's first offer is tried.
        if len(match.setup.units) < CROWD or move not in seen:
            after, _ = match.rulebook.answer(match.state, move)
            assert match.rulebook.asks(after)
    seen.update(dict.fromkeys(ask.options))
    move, known = rng.pick(ask.options), list(seen)
    near_misses = [evolve(move, target="ZZ"), evolve(move, at=Hex(0, 0)), Move("dance"), (1,)]
    return [other for other in (rng.pick(known), rng.pick(near_misses)) if other not in ask.options]


def check_roll(match, rng):
    dice = match.ask.dice
    faces = tuple(rng.pick(match.ask.faces) for _ in range(dice))
    assert match.ask.parse(spell(faces)) == faces
    after, _ = match.rulebook.answer(match.state, faces)
    assert match.rulebook.asks(after)
    return [PASS, (0,) * dice, (match.ask.sides + 1,) * dice, (1,) * (dice + 1), (1,) * (dice - 1)]


def check_units(match):
    assert match.rulebook.fault(match.state) is None
    units = match.rulebook.describe(match.state).values()
    assert {unit["status"] for unit in units} <= {"active", "inactive", "destroyed"}
    assert [(unit.side, unit.active, unit.at) for unit in match.rulebook.units(match.state)] == [
        (unit["side"], unit["status"] == "active", unit.get("at") and Hex(*unit["at"])) for unit in units
    ]
    if not match.rulebook.needs_map:
        assert not any(unit.get("at") for unit in units)
        return
    places = [Hex(*unit["at"]) for unit in units if unit["status"] != "destroyed" and not unit.get("riding")]
    assert len(set(places)) == len(places)
    assert all(map(match.setup.board.has_footing, places))


def check_replay(match):
    again = Match(match.rulebook, match.setup, match.seed + 1)
    for turn in match.turns:
        assert again.answer(again.ask.parse(spell(turn.answer))) == turn
    assert (again.state, again.ask) == (match.state, match.ask)


def play_checked(name, rules, seed):
    """Returns the kinds of event, and the attacks that hit."""
    sides = 2 + seed % 5
    match = random_match(name, seed, sides, 2 if sides < 5 else 1, rules, teams=seed % 3 == 0, custom=True)
    for answer in eventful_answers(match):
        match.answer(answer)
        check_units(match)
    check_replay(match)
    for winner in match.ask.winners:
        assert sorted(match.ask.winners) == sorted((winner, *match.setup.allies(winner)))
    events = [event for turn in match.turns for event in turn.events]
    return {event.kind() for event in events} | {
        it.card for it in events if it.kind() == "hit" and hasattr(it, "card")
    }


@pytest.mark.parametrize("name", RULEBOOKS)
@pytest.mark.parametrize(("seed", "size"), enumerate(SIZES))
def test_a_game_ends_takes_only_what_it_lists_and_replays_alike(name, seed, size):
    match, rng, seen = random_match(name, seed, *size, custom=seed % 2), Rng(seed, "checks"), {}
    for answer in random_answers(match):
        wrong = check_choice(match, rng, seen) if isinstance(match.ask, Choice) else check_roll(match, rng)
        for other in wrong:
            with pytest.raises(NotAllowed):
                match.answer(other)
        match.answer(answer)
        check_units(match)

    assert set(match.ask.winners) <= set(range(1, size[0] + 1))
    for other in (PASS, (1,)):
        with pytest.raises(NotAllowed):
            match.answer(other)

    check_replay(match)


@pytest.mark.parametrize("name", RULEBOOKS)
def test_optional_rules_play_soundly_to_an_end(name):
    seen, every = set(), rule_sets(name)
    for seed, rules in enumerate(every):
        seen |= play_checked(name, rules, seed)
    for seed in range(100, 400):
        if not seen >= RARE[name]:
            seen |= play_checked(name, MOST_EVENTFUL.get(name, every[-1]), seed)
    assert seen >= RARE[name]


@pytest.mark.parametrize("name", RULEBOOKS)
@pytest.mark.parametrize("seed", range(4))
def test_a_game_can_be_told_by_the_referee_and_saved_and_opened(name, seed, tmp_path):
    dealt = random_match(name, seed, 2, 2, custom=True)
    match = Match(dealt.rulebook, dealt.setup, seed, real_dice=True)
    for answer in islice(eventful_answers(match), 20 + 30 * seed):
        events = match.answer(answer).events
        assert json.loads(json.dumps(line_for(match, events)))["round"] == match.round
    check_round_trip(match, tmp_path / "game.json")


@pytest.mark.parametrize("name", RULEBOOKS)
def test_the_stored_game_still_goes_the_same_way(name):
    stored = (TRANSCRIPTS / f"{name}.txt").read_text(encoding="utf-8")
    assert transcript(name) == stored, "If the rules were meant to change: python -m tests.rules.playout"
