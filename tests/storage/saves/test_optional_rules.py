"""Saves of games with pilots, riders and the other optional rules."""

import pytest

from game.bad_input import BadInput
from game.engine.match import Match
from game.storage.saves.reading import open_save
from game.storage.saves.writing import Autosave
from tests.rules.bolly.table import BOLLY, Table
from tests.rules.playout import eventful_answers, random_match, rule_sets
from tests.storage.saves.test_reading import edited


def riding():
    """Pilot E rides B, pilot F stands by, and A, C and D are remote."""
    table = Table("1 F7 N", "2 F5 N", "2 F3 S", "3 G7 N", rules=" ".join(BOLLY.optional_rules))
    return table.play("A: climb-out F6, D: climb-out H7, E: grab B, grab 5")


def check_round_trip(match, path):
    """Both by the answers and, as after a change of rules, by the position alone."""
    assert Autosave(match, path).write() is None
    assert open_save(path).match.turns == match.turns
    loaded = open_save(edited(path, lambda data: data["answers"].insert(0, "an old rule"))).match
    assert (loaded.setup, loaded.state, loaded.ask) == (match.setup, match.state, match.ask)


def test_a_raid_can_be_saved_and_loaded_after_every_answer(tmp_path):
    played = riding().play("C: cannon A, cockpit 6, hit 1, F: board D").match
    assert {"grabbed", "tipped-out", "boarded"} <= {it.kind() for turn in played.turns for it in turn.events}
    match = Match(BOLLY, played.setup, seed=0, real_dice=True)
    for turn in played.turns:
        match.answer(turn.answer)
        check_round_trip(match, tmp_path / "game.json")


@pytest.mark.parametrize(("seed", "rules"), enumerate(rule_sets("bolly")))
def test_saving_and_loading_changes_nothing_under_any_switches(tmp_path, seed, rules):
    setup = random_match("bolly", seed, 2 + seed % 2, 2, rules, teams=seed % 4 == 1).setup
    match = Match(BOLLY, setup, seed, real_dice=True)
    for answer in eventful_answers(match):
        if len(match.turns) == 30 + 3 * seed:
            break
        match.answer(answer)
    check_round_trip(match, tmp_path / "game.json")


def unit(letter, **changes):
    return lambda state: state["units"]["ABCDEF".index(letter)].update(changes)


def declared(attacker, card, target):
    attack = {"unit": attacker, "card": card, "target": target}
    return lambda state: state.update(declared=[attack], done=0)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (unit("E", riding="C"), "on the same hex as the mecha that it rides"),
        (unit("E", riding="E"), "on the same hex as the mecha that it rides"),
        (unit("E", riding="ZZ"), "on the same hex as the mecha that it rides"),
        (unit("A", riding="B"), "must be a pilot"),
        (unit("E", riding=None), "two units are on one hex"),
        (unit("F", hp=6, full_hp=6), "pilot F must have 1 HP"),
        (unit("F", weapon="cannon"), "unit F has a card"),
        (unit("F", status="inactive"), "neither a mecha nor a pilot"),
        (unit("F", remote=True), "neither a mecha nor a pilot"),
        (unit("C", status="aboard"), "neither a mecha nor a pilot"),
        (unit("C", on_foot=True), "after all the mecha"),
        (unit("C", remote=False), "side 2 must have exactly one pilot"),
        (unit("B", remote=True), "side 2 must have exactly one pilot"),
        (lambda state: state.update(mines=[{"target": "F", "due": 3}]), "a mine must be on a mecha"),
        (lambda state: state.update(cables=[{"unit": "B", "target": "F"}]), "two active mecha"),
        (declared("A", "grab", "B"), "unit A has no such attack"),
        (declared("F", "charge", "A"), "unit F has no such attack"),
        (declared("F", "grab", "E"), "only on a mecha"),
        (declared("F", "cockpit", "B"), "pilot F must ride"),
    ],
)
def test_a_save_with_an_impossible_pilot_or_rider_is_refused_and_left_alone(tmp_path, change, says):
    path, table = tmp_path / "game.json", riding()
    assert table.options("C", "declare")
    assert Autosave(table.match, path).write() is None
    before = edited(path, lambda data: change(data["state"])).read_bytes()
    with pytest.raises(BadInput, match=f"game.json.*{says}"):
        open_save(path)
    assert path.read_bytes() == before
