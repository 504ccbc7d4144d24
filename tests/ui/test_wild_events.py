from functools import cache, reduce

import pytest

from game.engine.rng import Rng
from game.engine.rulebook import Over, Roll
from game.rules.bolly.state import Status
from game.rules.bolly.wild.critters import CRITTERS
from game.ui.battle.moments import moments_of
from game.ui.bolly.after_event import after_event
from game.ui.bolly.batches import batches
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import SMALL
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.bolly.table import Table
from tests.rules.bolly.wild.mixes import wild_mix
from tests.ui.skins.war import war_words
from tests.ui.test_motion import Watcher, watched

MIXES = range(30)


@cache
def played(seed):
    match, rng = wild_mix(seed), Rng(seed, "wild events")
    while not isinstance(match.ask, Over) and match.round < 7:
        match.answer(match.seeded_dice() if isinstance(match.ask, Roll) else rng.pick(match.ask.options))
    return match


def what_shows(state):
    units = {
        unit.letter: (
            unit.side,
            unit.at,
            unit.facing,
            unit.hp,
            unit.wounds,
            unit.status,
            unit.angry,
            unit.spent,
        )
        for unit in state.units
        if unit.status is Status.ACTIVE and not unit.on_foot
    }
    return units, state.scenery


@pytest.mark.parametrize("seed", MIXES)
def test_a_turns_events_lead_to_the_rulebooks_position(seed):
    match = played(seed)
    afters = [*(turn.before for turn in match.turns[1:]), match.state]
    for turn, after in zip(match.turns, afters, strict=True):
        assert what_shows(reduce(after_event, turn.events, turn.before)) == what_shows(after), turn.events
        as_shown = [event for batch in batches(turn.before, turn.events) for event in batch.events]
        assert sorted(map(repr, as_shown)) == sorted(map(repr, turn.events))
        assert what_shows(reduce(after_event, as_shown, turn.before)) == what_shows(after), turn.events


@pytest.mark.parametrize("seed", MIXES)
def test_ponies_tell_any_mix_with_no_war_word(seed):
    presenter = presenter_for("bolly", load_skin("ponies"))
    told = " ".join(beat.words for turn in played(seed).turns for beat in presenter.beats(turn))
    assert told.strip()
    assert war_words(told) == set()


@pytest.mark.parametrize("seed", MIXES)
def test_any_mix_can_be_watched(seed):
    match, skin = played(seed), load_skin()
    watcher = Watcher(match.branch(0)).watch(turn.answer for turn in match.turns)
    assert all(stamps_for(skin, SMALL, view.scene) for view in watcher.frames[::5])
    assert "None" not in " ".join(watcher.log)


def wild(*units, ground=""):
    return Table(*units, ground=ground, rules="wild")


def words_shown(watcher):
    return {burst.word for view in watcher.frames for burst in view.scene.bursts}


def test_marks_strike_together_and_one_that_hits_nothing_is_not_told():
    units = ("1 F6 N", "2 F5 S nipper", "2 F9 N zapper", "2 B2 N spinner")
    watcher = watched(wild(*units, ground="F3 house").end_round())
    flying = [{thrown.picture for thrown in view.scene.projectiles} for view in watcher.frames]
    assert {"jaws", "beam", "wave"} in flying
    assert (
        "Nipper B nips Atlas for 2! Zapper C zaps Atlas for 1! Zapper C zaps Nipper B for 1! "
        "Zapper C wrecks the house on F3!"
    ) in watcher.log
    assert "Spinner" not in " ".join(watcher.log)
    assert {"-3", "CRASH"} <= words_shown(watcher)


def test_a_part_calls_out_and_its_push_slides_a_critter_into_a_gorge():
    table = wild("1 F6 N big-boots", "2 F5 N ram", "2 A1 N nest", ground="F4 gorge")
    watcher = watched(table.play("A: punch B"))
    assert "Big boots! Ram B falls into the gorge!" in watcher.log
    assert {"Big boots", "WHEE!"} <= words_shown(watcher)
    assert "F4" in {str(piece.towards) for view in watcher.frames for piece in view.scene.pieces}


def test_barrels_go_off_one_after_another():
    table = wild("1 F8 N", "2 A1 N nest", ground="F5 barrel, F4 barrel")
    watcher = watched(table.play("A: cannon F5, hit 6"))
    blasts = [
        str(at) for view in watcher.frames for at, picture, _ in view.scene.bursts if picture == "blast"
    ]
    assert blasts == ["F5", "F4"]
    assert "KABOOM on F5! KABOOM on F4!" in watcher.log


def test_a_shot_that_a_bubble_or_a_shield_stops_still_flies():
    bubble = watched(wild("1 F8 N", "2 F5 N bubble").play("A: cannon B, hit 6, damage 3"))
    assert "POP" in words_shown(bubble)
    shield = watched(wild("1 F8 N", "2 F5 S shieldback").play("A: cannon B, hit 6"))
    assert "CLANG" in words_shown(shield)
    assert "Atlas fires the cannon at Shieldback B but it can't be hurt from the front!" in shield.log


def test_a_lucky_die_is_told_inside_its_attack():
    watcher = watched(wild("1 F8 N lucky-die", "2 F5 N nest").play("A: cannon B, hit 1, damage 1"))
    assert any("and gets lucky and hits for" in line for line in watcher.log)


@pytest.mark.parametrize("skin", ["mecha", "ponies"])
@pytest.mark.parametrize("boss", [name for name, critter in CRITTERS.items() if critter.boss])
def test_a_boss_has_an_entrance_and_a_line_for_turning_angry(boss, skin):
    skin, table = load_skin(skin), wild("1 F6 N hp=30", f"2 F5 N {boss} hp={CRITTERS[boss].hp // 2 + 1}")
    watcher, name = watched(table.play("A: punch B"), skin=skin), skin.cards[boss].name
    assert watcher.log[0] == skin.events[f"arrived-{boss}"].format(unit=name)
    assert skin.events[f"enraged-{boss}"].format(unit=name) in " ".join(watcher.log)


def test_houses_that_fall_together_are_told_together_and_spent_marks_are_gone():
    watcher = watched(wild("1 A1 N", "2 F9 N zapper", ground="F3 house, F6 house").end_round())
    assert "The houses on F3 and F6 fall down!" in watcher.log
    landed = [view for view in watcher.frames if view.scene.ground]
    assert landed
    assert not any(view.scene.strikes or view.cards[1].turn for view in landed)


@pytest.mark.parametrize(("critter", "knocked_out"), [("ram", True), ("thunderhorn", False)])
def test_a_mine_that_goes_off_at_once_is_a_knock_out_only_if_it_ends_the_critter(critter, knocked_out):
    match = Table("1 F6 N stickymines short-fuse", f"2 F5 N {critter}").play("A: stickymines B").match
    assert any(moment.kind.puts_out for moment in moments_of(match, load_skin())) == knocked_out
