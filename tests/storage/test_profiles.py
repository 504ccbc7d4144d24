import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.campaign.run import RunPhase, new_run
from game.storage import fame
from game.storage.designs import design_recovery
from game.storage.drafts import waiting_drafts
from game.storage.folders import profile_folder
from game.storage.profile_changes import (
    add_profile,
    change_profile,
    open_colours,
    remove_profile,
    removed_profile,
    restore_profile,
)
from game.storage.profiles import (
    Profile,
    all_profiles,
    current_profile,
    last_used,
    profile_with_id,
    use_profile,
)
from game.storage.progress import recall, remember
from game.storage.saves.listing import saved_games
from game.storage.saves.reading import open_save
from game.storage.settings import load_settings
from game.storage.startup import file_news
from tests.storage.stored_runs import open_run

SAMPLES = Path(__file__).parent / "samples"


def labels():
    return [profile.label for profile in all_profiles()]


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def own_things():
    run = open_run("bolly")
    return (
        load_settings().skin,
        recall("tips"),
        [open_save(path).match.seed for path in saved_games()],
        run and run[0].seed,
        len(list(waiting_drafts())),
        len(list(design_recovery("risus").waiting())),
        fame.unlocked("bolly"),
    )


MAYAS, NOTHING = ("ponies", {"water"}, [3], 5, 1, 1, 2), ("mecha", set(), [], None, 0, 0, 1)


@pytest.fixture
def released(home):
    """As the last release with no players left it."""
    shutil.copytree(SAMPLES / "home-1", home)


def test_an_old_home_is_the_first_players_and_no_file_of_it_changes(released, home):
    assert (labels(), own_things(), file_news()) == (["Maya"], MAYAS, [])
    assert files_in(home) == files_in(SAMPLES / "home-1")
    use_profile(add_profile("Sam", may_be_first=True))
    assert (labels(), own_things()) == (["Maya", "Sam"], NOTHING)
    assert [entry.pilot for entry in fame.hall("bolly")] == ["Maya"]
    use_profile(all_profiles()[0])
    assert own_things() == MAYAS
    assert files_in(home).items() >= files_in(SAMPLES / "home-1").items()


@pytest.mark.parametrize("renames", range(3))
def test_a_kill_while_adding_a_player_leaves_no_half_player(released, monkeypatch, renames):
    left = iter(range(renames))

    def dying(real):
        def rename(path, target):
            if next(left, None) is None:
                raise KeyboardInterrupt
            return real(path, target)

        return rename

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        for way in ("replace", "rename"):
            patch.setattr(Path, way, dying(getattr(Path, way)))
        add_profile("Sam")
    assert (labels(), own_things()) == (["Maya"], MAYAS)
    assert (add_profile("Sam").id, labels()) == ("2", ["Maya", "Sam"])


def test_the_samples_open(home):
    add_profile("Sam")
    shutil.copy(SAMPLES / "profile-1.json", home / "profiles" / "2" / "profile.json")
    shutil.copy(SAMPLES / "fame-2.json", home / "fame.json")
    assert (all_profiles()[1], fame.unlocked("bolly")) == (Profile("2", "Maya", "Tin Ted", 3), 1)
    use_profile(all_profiles()[1])
    assert fame.unlocked("bolly") == 2


@pytest.mark.parametrize("name", ["../../x", "CON", "a/b\\c", "[b]小明[/", ".", "2"])
def test_a_name_is_never_a_path(home, name):
    assert profile_folder(add_profile(name).id) == home / "profiles" / "2"
    assert labels() == ["Player 1", name]


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\x1b[2J", "a\u202eb", "x" * 41, "ZOE\u0308", "player  1"]
)
def test_a_name_that_cannot_be_seen_or_is_taken_is_refused(name):
    add_profile("Zoë")
    with pytest.raises(BadInput, match="name"):
        add_profile(name)
    assert labels() == ["Player 1", "Zoë"]


def test_a_rename_keeps_the_folder_and_what_a_newer_version_stored(home):
    sam = add_profile("Sam")
    path = profile_folder(sam.id) / "profile.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"hat": "red"}))
    assert change_profile(sam.id, name="SAM") is None
    assert (profile_with_id(sam.id), json.loads(path.read_text())["hat"]) == (evolve(sam, name="SAM"), "red")
    with pytest.raises(BadInput, match="called SAM already"):
        change_profile("1", name="sam")


@pytest.mark.parametrize(
    ("damaged", "label"),
    [(b'{"name": "Sam" "colour": 3', "Sam"), (b"\0\1\2", "Player 2"), (b"[]", "Player 2")],
)
def test_a_damaged_file_loses_nothing(damaged, label):
    use_profile(add_profile("Sam"))
    remember("passed", "walk")
    (profile_folder() / "profile.json").write_bytes(damaged)
    assert (labels(), recall("passed")) == (["Player 1", label], {"walk"})
    assert "profile.json" in file_news()[0]
    assert "kept as" in change_profile("2", robot="Zap")
    assert [path.read_bytes() for path in profile_folder().glob("profile-*")] == [damaged]
    assert (current_profile().label, current_profile().robot, file_news()) == (label, "Zap", [])


def test_values_of_the_wrong_kind_and_stray_files_are_passed_over(home):
    add_profile("Sam")
    (home / "profiles/2/profile.json").write_text(
        '{"name": 7, "robot": "\\u001bZ", "colour": 9, "removed": 1}'
    )
    (home / "profiles/3").write_text("")
    (home / "profiles/last-used.txt").write_text("../2")
    assert (all_profiles()[1:], last_used().id, add_profile("Jo").id) == ([Profile("2", "", "Z")], "1", "4")


def test_a_removed_player_can_come_back_whole(released):
    maya, sam = current_profile(), add_profile("Sam")
    remove_profile(maya)
    assert (labels(), last_used(), profile_with_id(maya.id)) == (["Sam"], sam, None)
    with pytest.raises(BadInput, match="only player"):
        remove_profile(sam)
    use_profile(restore_profile(removed_profile("maya")))
    assert (labels(), own_things(), removed_profile("maya")) == (["Maya", "Sam"], MAYAS, None)


def test_new_players_get_different_colours_of_those_that_are_open():
    assert [add_profile(name).colour for name in "ABCD"] == [2, 3, 1, 2]
    remember("medals", "first-win")
    assert (open_colours("1"), open_colours("2")) == ([1, 2, 3, 4], [1, 2, 3])


def test_the_hall_says_whose_run_had_no_name():
    run, day = evolve(new_run("risus", 1), stage=RunPhase.LOST), date(2026, 3, 1)
    fame.record(run, day)
    assert [entry.pilot for entry in fame.hall("risus")] == [""]
    use_profile(add_profile("Sam"))
    fame.record(run, day)
    assert [entry.pilot for entry in fame.hall("risus")] == ["Player 1", "Sam"]
