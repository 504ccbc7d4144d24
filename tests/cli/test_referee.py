import pytest

from tests.cli.running import lines

DUEL = """
[[units]]
side = 1
at = "C5"
facing = "N"
weapon = "cannon"
special = "armour"

[[units]]
side = 2
at = "C2"
facing = "N"
weapon = "hatchet"
special = "more-engine"
hp = 1
"""


@pytest.fixture
def duel(tmp_path):
    (tmp_path / "duel.toml").write_text(DUEL)
    return tmp_path / "duel.toml"


def test_a_duel_with_real_dice(duel):
    answers = ["6", "1", "forward", "pass", "pass", "pass", "pass", "cannon B", "2", "4"]
    said = lines("referee", duel, "--real-dice", "--seed", 3, typed="\r\n".join(answers))
    assert [line.get("step") or line.get("for") for line in said] == [
        *["initiative"] * 2, *["move"] * 3, *["react"] * 2, "declare", "hit", "damage", None
    ]  # fmt: skip
    assert said[3]["events"] == [{"type": "walked", "unit": "A", "to": [3, 4], "facing": "N"}]
    assert said[7]["options"] == ["cannon B", "pass"]
    assert said[8].items() >= {"ask": "roll", "side": 1, "unit": "A", "dice": 1, "needs": 2}.items()
    over = {"ask": "over", "winner": 1, "winners": [1], "why": "last-standing", "seed": 3, "round": 1}
    assert said[-1].items() >= over.items()
    assert said[-1]["units"]["B"]["status"] == "destroyed"
    assert not any("seed" in line for line in said[:-1])


@pytest.mark.parametrize("dice", [[], ["--real-dice"]])
@pytest.mark.parametrize("bad", [b"fly", b"", b"7", b"\xff\xfe\0", b"pass" + b" " * 9000 + b"x"], ids=len)
def test_a_bad_answer_changes_nothing(duel, dice, bad):
    first, again = lines("referee", duel, *dice, typed=bad + b"\n")
    assert again.pop("error")
    assert again == first | {"events": []}


def test_the_error_goes_once_the_answer_is_good(duel):
    said = lines("referee", duel, typed="fly\n LEFT \n")
    assert ["error" in line for line in said] == [False, True, False]


def test_only_human_sides_are_asked(duel):
    said = lines("referee", duel, "--sides", "rush,human", "--seed", 1, typed="pass\n" * 99)
    assert {line["side"] for line in said[:-1]} == {2}
    assert said[-1]["winner"] == 1


def test_the_seed_on_the_over_line_plays_the_same_match_again():
    [over] = lines("referee", "--sides", "rush,rush")
    assert lines("referee", "--sides", "rush,rush", "--seed", over["seed"]) == [over]


def test_a_draw_has_no_winner():
    over = lines("referee", "--seed", 1, "--map", "open", typed="pass\n" * 99)[-1]
    assert (over["winner"], over["winners"], over["why"]) == (None, [], "stalemate")
