"""Lays out the page of figures."""

from collections.abc import Iterator, Sequence
from inspect import getdoc
from itertools import groupby

from benchmarks.figure import Figure, Row
from benchmarks.results import Measured, Results
from benchmarks.sections.listing import BY_NAME_ONLY, SECTIONS

_OPENING = """# Figures

`make bench` wrote this page in {minutes:.0f} minutes: {machine}.
Nothing was tuned on its seed, {seed}.

A draw scores half. ± is the 95% interval in points (for shares, Wilson's wider side), taking trials as
independent. Brackets hold the sample's size, and any target follows. **Bold** is a miss. Of {checks} smaller
checks, only misses are shown. Scores are the same on any machine; times are not."""


def _words(*words: str) -> str:
    return " ".join(filter(None, words))


def _text(figure: Figure, said: Sequence[str] = ()) -> str:
    """Without what its column's heading has `said`, though a miss always has its target."""
    if figure.missed:
        count = "" if figure.count_text in said else figure.count_text
        return _words(f"**{figure.value_text}**", count, figure.target_text)
    return _words(
        figure.value_text, *(it for it in (figure.count_text, figure.target_text) if it not in said)
    )


def _in_common(figures: Sequence[Figure]) -> list[str]:
    counts, targets = {it.count_text for it in figures}, {it.target_text for it in figures}
    return [texts.pop() for texts in (counts, targets) if len(texts) == 1]


def _sentence(label: str, figures: Sequence[Figure]) -> str:
    return f"{label}: {'; '.join(_words(figure.name, _text(figure)) for figure in figures)}."


def _table(rows: Sequence[Row]) -> str:
    columns: dict[str, dict[str, Figure]] = {}
    for row in rows:
        for figure in row.figures:
            columns.setdefault(figure.name, {})[row.label] = figure
    said = {name: _in_common(list(column.values())) for name, column in columns.items()}
    lines = [["", *(_words(name, *said[name]) for name in columns)]]
    for row in rows:
        cells = (_text(it[row.label], said[name]) if row.label in it else "" for name, it in columns.items())
        lines.append([row.label, *cells])
    heading, *body = (f"| {' | '.join(cells)} |" for cells in lines)
    return "\n".join([heading, "|---" * len(lines[0]) + "|", *body])


def _checks(section: Measured) -> list[Figure]:
    return [figure for row in section.rows if not row.label for figure in row.figures if figure.target]


def _paragraphs(section: Measured) -> Iterator[str]:
    """Neighbouring rows make a table if their first figures have the same name."""
    for _, alike in groupby((row for row in section.rows if row.label), lambda row: row.figures[0].name):
        rows = list(alike)
        yield _table(rows) if len(rows) > 1 else _sentence(rows[0].label, rows[0].figures)
    if missed := [figure for figure in _checks(section) if figure.missed]:
        yield _sentence("Missed checks", missed)
    if section.failed:
        yield "**This section failed, so figures are missing.**"


def page(results: Results) -> str:
    checks = sum(len(_checks(section)) for section in results.sections.values())
    parts = [
        _OPENING.format(minutes=results.minutes, machine=results.machine, seed=results.seed, checks=checks)
    ]
    for name, (title, measure) in SECTIONS.items():
        parts += [f"## {title}", getdoc(measure) or "", *_paragraphs(results.sections[name])]
    parts += [
        "## Not measured",
        "These take too long. `make bench ONLY=name` prints one, or any section above. Expect misses in "
        "`long_adventure`, `critters`, `stock`, `long_hard` and `search`.",
        "\n".join(f"- `{name}`: {getdoc(measure)}" for name, measure in BY_NAME_ONLY.items()),
    ]
    return "\n\n".join(parts) + "\n"
