"""`hexmecha design`, and matches with designs."""

import subprocess
import sys

import pytest

from game.rules import DEFAULT_RULEBOOK, RULEBOOKS
from tests.cli.running import lines, run
from tests.storage.test_designs import SAMPLES, STOCK, TEXT, written

SAMPLE = SAMPLES / "design-1.toml"


def test_check_gives_a_bill_that_adds_up():
    [price] = lines("design", "check", SAMPLE, "--json")
    assert (price["legal"], price["cost"], price["problems"]) == (True, 60, [])
    assert sum(line["points"] for line in price["bill"]) == 60
    assert "It is legal." in run("design", "check", SAMPLE).stdout


def test_an_illegal_design_is_an_answer_and_an_unreadable_one_an_error(tmp_path):
    dear = written(tmp_path / "dear.toml", TEXT.replace("armor = 2", "armor = 3"))
    [price] = lines("design", "check", dear, "--json")
    assert (price["legal"], price["cost"], len(price["problems"])) == (False, 70, 1)
    for more in (("--budget", 70), ("--rules", "super")):
        assert lines("design", "check", dear, "--json", *more)[0]["legal"]
    assert run("design", "test", dear).exit_code == 2
    result = run("design", "check", written(dear, TEXT.replace("shield", "sheild")), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert 'Did you mean "shield"' in result.stderr


def test_list_shows_the_stock_your_own_and_the_broken(home):
    written(home / "designs" / "flea.toml", TEXT)
    written(home / "designs" / "oops.toml", "armor =")
    rows = {line.split()[0]: line for line in run("design", "list").stdout.splitlines() if line}
    assert rows.keys() >= STOCK.keys()
    assert "Sand Flea: 60 points" in rows["flea"]
    assert "fault" in rows["oops"]


def test_a_feeble_design_loses_its_test_from_either_seat(tmp_path):
    text = 'rulebook = "risus"\nname = "Tin"\narmor = 1\nhandling = 1\nweapons = [{name = "Pin", dice = 1}]'
    options = "--games", 4, "--player", "random", "--jobs", 1, "--json"
    [result] = lines("design", "test", written(tmp_path / "tin.toml", text), *options)
    assert {name: it["games"] for name, it in result["rivals"].items()} == dict.fromkeys(STOCK, 4)
    assert result["score"] < 0.2


def test_the_referee_needs_no_map_and_says_so():
    result = run("referee", "--rulebook", "risus", "--designs", f"{SAMPLE},firefly", "--map", "ford")
    assert "--map: risus has no map" in result.stderr
    assert "Sand Flea" in result.stdout
    assert "bolly has no designs" in run("referee", "--designs", "firefly").stderr


@pytest.mark.parametrize("words", [("play", "--help"), ("referee", "bull-run")])
def test_help_and_the_usual_game_load_no_other_rulebook(words):
    code = "import atexit, sys, game.cli; atexit.register(lambda: print(*sys.modules)); game.cli.main()"
    done = subprocess.run([sys.executable, "-c", code, *words], input="", capture_output=True, text=True)
    loaded = done.stdout.splitlines()[-1].split()
    assert [name for name in RULEBOOKS if f"game.rules.{name}" in loaded] == [DEFAULT_RULEBOOK]


def test_check_rates_a_design_and_warns_of_one_that_is_harmless_or_huge(tmp_path):
    def checked(text):
        [price] = lines("design", "check", written(tmp_path / "odd.toml", text), "--json")
        assert price["legal"]
        return price["rating"], " ".join(price["warnings"])

    rating, warning = checked('rulebook = "giants"\nname = "Tall"\nsize = 100')
    assert rating > 500 and "a match for" in warning
    rating, warning = checked('rulebook = "risus"\nname = "Meek"\narmor = 3')
    assert rating == 0 and "no damage" in warning


def test_the_table_of_a_test_shows_draws_as_draws(tmp_path):
    meek = written(tmp_path / "meek.toml", 'rulebook = "risus"\nname = "Meek"\narmor = 6')
    args = ("design", "test", meek, "--games", 2, "--player", "rush", "--jobs", 1)
    [result], table = lines(*args, "--json"), run(*args).stdout.splitlines()
    assert table[2].split()[-3:] == ["Won", "Drawn", "Lost"]
    assert table[-1].split()[-3:] == [str(result[key]) for key in ("wins", "draws", "losses")]
