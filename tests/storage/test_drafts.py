from pathlib import Path

from game.storage.drafts import Origin, drafts_folder, read_draft, waiting_drafts

SAMPLE = Path(__file__).parent / "samples" / "draft-1.hexmap"


def test_version_1_still_opens():
    draft = read_draft(SAMPLE)
    assert (draft.level.board.name, draft.level.board.levels) == ("Frog Pond", (0, 0, 0, 0, 1, 0))
    assert draft.origin == Origin(Path("maps/pond.hexmap"), "5f2b")


def test_a_damaged_first_line_costs_only_the_file_name_and_a_damaged_map_is_left_alone():
    drafts_folder().mkdir(parents=True)
    (drafts_folder() / "a.hexmap").write_text(SAMPLE.read_text().replace('"}', ""))
    (drafts_folder() / "b.hexmap").write_bytes(b"\0\0\0")
    assert [(it.level.board.name, it.origin) for it in waiting_drafts()] == [("Frog Pond", None)]
    assert (drafts_folder() / "b.hexmap").exists()


def test_version_2_still_opens_with_its_units_and_aim():
    level = read_draft(SAMPLE.with_name("draft-2.hexmap")).level
    assert [(str(unit.at), unit.critter, unit.parts, unit.arrives) for unit in level.units] == [
        ("A1", "", ("scope",), 1),
        ("C2", "nipper", (), 3),
    ]
    assert (level.aim.kind, level.aim.rounds, level.flags) == ("cross", 4, ((3, 1),))
