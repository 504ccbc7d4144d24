import json
import sys

from click.testing import CliRunner

from game.cli import main
from game.cli.arena import arena

WORDS = ["rush", "random", "--games", "2", "--jobs", "1"]


def test_the_table_has_every_card_in_words_and_as_json():
    words, data = (
        CliRunner().invoke(main, ["arena", *WORDS, "--cards-table", *more]) for more in ([], ["--json"])
    )
    rows = [row for deck in json.loads(data.stdout)["cards"].values() for row in deck]
    lines = [line.split()[:3] for line in words.stdout.splitlines()]
    assert len(rows) == 12
    assert {row["games"] for row in rows} == {0, 2}
    for row in rows:
        assert [row["card"], str(row["games"]), f"{row['score']:.1%}" if row["games"] else "-"] in lines


def test_the_progress_bar_goes_to_standard_error_and_only_on_a_terminal(capsys, monkeypatch):
    arena.main([*WORDS, "--json"], standalone_mode=False)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    arena.main([*WORDS, "--json"], standalone_mode=False)
    out, err = capsys.readouterr()
    assert "2/2" in err
    assert json.loads(out)["games"] == 2
