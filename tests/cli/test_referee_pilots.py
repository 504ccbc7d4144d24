"""A referee session under the optional rules."""

from tests.cli.running import lines

RAID = """
rules = ["on-foot"]
units = [
    {side = 1, at = "F7", facing = "N", weapon = "cannon", special = "armour"},
    {side = 2, at = "F5", facing = "N", weapon = "hatchet", special = "armour"},
]
"""
ROUNDS = [
    "6, 1, climb-out F6, pass, pass, grab B, 5",
    "6, 1, let-go G6, pass, pass, pass",
    "6, 1, walk F6, pass, pass, grab B, 6",
    "6, 1, pass, pass, pass, 6",
    "6, 1, pass, walk G5, pass, pass, pass",
]


def test_a_pilot_climbs_out_rides_and_takes_a_cockpit(tmp_path):
    (tmp_path / "raid.toml").write_text(RAID)
    typed = ", ".join(ROUNDS).replace(", ", "\n")
    said = lines("referee", tmp_path / "raid.toml", "--real-dice", typed=typed)
    assert [line["error"] for line in said if "error" in line] == []
    rolls = [(line["for"], line["needs"]) for line in said if line["ask"] == "roll" and line["unit"]]
    assert rolls == [("grab", 5), ("grab", 5), ("cockpit", 6)]

    events = [event for line in said for event in line["events"]]
    for event in (
        {"type": "climbed-out", "unit": "C", "mecha": "A", "side": 1, "to": [6, 6]},
        {"type": "grabbed", "unit": "C", "card": "grab", "target": "B"},
        {"type": "let-go", "unit": "C", "mecha": "B", "to": [7, 6]},
        {"type": "ran", "unit": "C", "to": [6, 6]},
        {"type": "stolen", "unit": "B", "by": "C", "side": 1},
        {"type": "tipped-out", "unit": "D", "mecha": "B", "side": 2, "to": [6, 4]},
    ):
        assert event in events

    rider = next(line for line in said if line["round"] == 2)["units"]["C"]
    assert rider.items() >= {"on_foot": True, "riding": "B", "at": [6, 5], "facing": None, "hp": 1}.items()
    last = {letter: (unit["side"], unit["status"]) for letter, unit in said[-1]["units"].items()}
    assert last == {"A": (1, "inactive"), "B": (1, "active"), "D": (2, "active")}


def test_a_pilot_boards_again_after_a_resume(tmp_path):
    (tmp_path / "raid.toml").write_text(RAID)
    save, typed = tmp_path / "raid.json", "6\n1\nclimb-out F8\npass\npass\n6\n1\n"
    before = lines("referee", tmp_path / "raid.toml", "--real-dice", "--save", save, typed=typed)
    first, after = lines("referee", "--resume", save, typed="board A\n")
    assert first == before[-1] | {"setup": before[0]["setup"]}
    assert after["events"] == [{"type": "boarded", "unit": "C", "mecha": "A"}]
    assert (list(after["units"]), after["units"]["A"]["status"]) == (["A", "B"], "active")
