"""What a game on two screens stores keeps opening."""

import shutil
from pathlib import Path

from game.storage.saves.reading import open_save
from game.storage.two_screens import Meeting, last_meeting, meeting_path

SAMPLES = Path(__file__).parent / "samples"


def test_a_hosted_save_opens_with_its_guest_and_stand_in():
    opened = open_save(SAMPLES / "save-1-guest.json")
    assert (opened.broke, opened.match.setup.guests, opened.match.stood_in) == ("", (2,), (2,))


def test_the_last_meeting_is_read_and_a_damaged_one_is_none(home):
    home.mkdir()
    shutil.copy(SAMPLES / "meeting-1.json", meeting_path("joined"))
    assert last_meeting("joined") == Meeting("127.0.0.1:7531", "otter 371", "Ann")
    meeting_path("joined").write_text("{")
    assert last_meeting("joined") is None
