"""Intervals, targets and the page, and that one section's failure loses no other."""

import tempfile

import pytest

from benchmarks import __main__ as command
from benchmarks import page
from benchmarks.bench import REHEARSAL_SEED, SEED
from benchmarks.figure import Figure, Target, checks, percentile, ratio, row, share


@pytest.mark.parametrize(
    ("won", "games", "farther_end"), [(0, 40, 0.0876), (40, 40, 0.9124), (50, 100, 0.4038), (81, 263, 0.3662)]
)
def test_a_share_s_margin_reaches_the_farther_end_of_wilson_s_interval(won, games, farther_end):
    figure = share("won", (game < won for game in range(games)))
    assert figure.count == games
    assert figure.margin == pytest.approx(abs(farther_end - won / games), abs=1e-4)


def test_a_share_of_nothing_misses_its_target():
    assert share("won", [], Target(under=0.02)).missed


def test_a_ratio_is_only_as_unsure_as_the_battles_disagree():
    assert ratio("lost", [1, 2, 3], [2, 4, 6], Target()).value_text == "50%±0"
    assert ratio("lost", [0, 2, 0, 2], [2, 2, 2, 2], Target()).margin == pytest.approx(0.49)


def test_percentiles():
    assert [percentile(range(100, 0, -1), percent) for percent in (50, 95, 100)] == [50, 95, 100]


@pytest.fixture
def sections(monkeypatch, tmp_path):
    """Two sections, of which the first fails while `broken` holds anything."""
    seeds, broken = [], [True]

    def first(bench):
        """First method."""
        yield row("Start", Figure("title", 12, "ms"))
        assert not broken

    def second(bench):
        """Second method."""
        seeds.append(bench.seed)
        yield row("good", share("won", [1] * 40, Target(0.5)))
        yield row("bad", share("won", [0] * 40, Target(0.5)))
        yield checks(Figure("quiet", 1, "s", Target(under=2)), Figure("loud", 2, "s", Target(under=2)))

    monkeypatch.setattr(command, "MEASURES", {"first": first, "second": second})
    monkeypatch.setattr(command, "RUNNING_ORDER", ("first", "second"))
    monkeypatch.setattr(page, "SECTIONS", {"first": ("First", first), "second": ("Second", second)})
    monkeypatch.setattr(command, "PAGE", tmp_path / "figures.md")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return seeds, broken


def test_the_page_shows_every_miss_and_outlasts_a_failure(sections):
    assert command.main([]) == 1
    text = command.PAGE.read_text(encoding="utf-8")
    assert "First method.\n\nStart: title 12ms.\n\n**This section failed" in text
    assert "| won (40) ≥50% |\n|---|---|\n| good | 100%±9 |\n| bad | **0%±9** ≥50% |" in text
    assert "Missed checks: loud **2s** <2s." in text
    assert "quiet" not in text


def test_resuming_measures_only_what_failed(sections):
    seeds, broken = sections
    command.main([])
    before = command.PAGE.read_text(encoding="utf-8")
    broken.clear()
    command.main(["--resume"])
    assert seeds == [SEED]
    failure = "**This section failed, so figures are missing.**\n\n"
    assert command.PAGE.read_text(encoding="utf-8") == before.replace(failure, "")


def test_neither_a_rehearsal_nor_a_named_section_touches_the_page(sections):
    command.main(["--rehearse", "0.1"])
    command.main(["second"])
    assert sections[0] == [REHEARSAL_SEED, SEED]
    assert not command.PAGE.exists()


def test_a_lead_that_is_just_on_its_target_meets_it():
    assert Target(0.2).met_by(0.35 - 0.15)
    assert not Target(0.2).met_by(0.35 - 0.16)
