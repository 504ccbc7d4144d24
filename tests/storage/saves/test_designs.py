"""Saves with designs and no map."""

import shutil

import pytest

from game.bad_input import BadInput
from game.storage.saves.reading import open_save
from tests.storage.saves.test_reading import edited
from tests.storage.test_designs import FLEA, SAMPLES


def opened(tmp_path, sample, change):
    path = shutil.copyfile(SAMPLES / sample, tmp_path / "game.json")
    return open_save(edited(path, lambda data: change(data["setup"]))).match


def unit(**changes):
    return lambda setup: setup["units"][0].update(changes)


def design(**changes):
    return lambda setup: setup["units"][0]["design"].update(changes)


def test_the_sample_opens_with_no_other_file(tmp_path):
    match = opened(tmp_path, "save-1-designs.json", unit())
    assert (match.setup.units[0].design, match.setup.units[0].extras["piloting"]) == (FLEA, 5)
    assert match.round == 2


def test_a_design_that_now_costs_too_much_still_opens(tmp_path):
    match = opened(tmp_path, "save-1-designs.json", design(protection={"desert": 1, "forest": 1}))
    assert not match.rulebook.workshop.appraise(match.setup.units[0].design).legal


@pytest.mark.parametrize(
    ("sample", "change", "says"),
    [
        ("save-1-designs.json", unit(design=None), 'must have a "design"'),
        ("save-1-designs.json", unit(design="dragonfly"), "design"),
        ("save-1-designs.json", unit(extras={"luck": 1}), 'no key "luck"'),
        ("save-1-designs.json", design(armor="lots"), "a whole number"),
        ("save-1-designs.json", design(armor=10**8), "a whole number"),
        ("save-1-designs.json", lambda setup: setup["rules"].append("place=space"), "can't both be on"),
        ("save-1.json", unit(design={"name": "Odd"}), 'bolly has no "design"'),
        ("save-1.json", unit(at=None), 'must have an "at"'),
        ("save-1.json", lambda setup: setup.update(map=None), "setup.map"),
        ("save-1.json", unit(full_hp=0), "full_hp.: 0 won't do.*1 to 99"),
        ("save-1.json", unit(full_hp=100), "full_hp.: 100 won't do.*1 to 99"),
    ],
)
def test_an_impossible_setup_is_refused(tmp_path, sample, change, says):
    with pytest.raises(BadInput, match=f"game.json.*{says}"):
        opened(tmp_path, sample, change)
