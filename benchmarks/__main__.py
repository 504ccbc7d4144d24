"""Measures every section and writes the page of figures, or prints only the named sections.

It exits 1 if a target is missed or a section fails.
"""

import argparse
import sys
import tempfile
import time
import traceback
from contextlib import closing
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.figure import Figure
from benchmarks.page import page
from benchmarks.results import Measured, Results
from benchmarks.sections.listing import MEASURES, RUNNING_ORDER
from game.bad_input import safe_line, suggest

PAGE = Path(__file__).parents[1] / "docs" / "development" / "figures.md"


def _line(label: str, figure: Figure) -> str:
    verdict = f"{figure.target_text} {'MISSED' if figure.missed else 'met'}" if figure.target else ""
    name = f"{label}: {figure.name}" if label else figure.name
    return f"  {name:<70} {figure.value_text:>10} {figure.count_text:<7} {verdict}".rstrip()


def measured(name: str, bench: Bench) -> Measured:
    print(name, flush=True)
    section, began = Measured(), time.perf_counter()
    try:
        for row in MEASURES[name](bench):
            section.rows.append(row)
            print(*(_line(row.label, figure) for figure in row.figures), sep="\n", flush=True)
    except Exception:
        traceback.print_exc()
        section.failed = True
        # A process may have died.
        bench.close()
    section.seconds = time.perf_counter() - began
    print(f"{name} {'FAILED after' if section.failed else 'took'} {section.seconds:.0f} s\n", flush=True)
    return section


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MEASURES))
    parser.add_argument(
        "--rehearse",
        type=float,
        metavar="SHARE",
        help="take this share of each sample, such as 0.01, on another seed, and write a temporary page",
    )
    parser.add_argument(
        "--resume",
        action="store_true",
        help="lay out the page from the last whole run, measuring only the sections that it did not finish",
    )
    return parser


def main(arguments: list[str]) -> int:
    given = (parser := _parser()).parse_args(arguments)
    kept = Path(
        tempfile.gettempdir(), f"hexmecha-{'figures' if given.rehearse is None else 'rehearsal'}.json"
    )
    for name in given.names:
        if name not in MEASURES:
            parser.error(f'There is no benchmark "{safe_line(name)}". {suggest(name, MEASURES)}')
    if given.rehearse is not None and not 0 < given.rehearse <= 1:
        parser.error("--rehearse takes a share above 0, and at most 1.")
    if given.resume and (given.names or not kept.exists()):
        parser.error(f"--resume takes no names, and needs {kept} from an earlier run.")
    bench = Bench(given.rehearse)
    results = Results.read(kept) if given.resume else Results(bench.seed)
    with closing(bench):
        for name in given.names or RUNNING_ORDER:
            if name not in results.sections or results.sections[name].failed:
                results.sections[name] = measured(name, bench)
                if not given.names:
                    results.write(kept)
    failed = [name for name, section in results.sections.items() if section.failed]
    print(f"In all: {results.minutes:.1f} minutes. Sections that failed: {', '.join(failed) or 'none'}.")
    if not given.names:
        path, text = PAGE if given.rehearse is None else kept.with_suffix(".md"), page(results)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        print(f"Wrote {path}, of {len(text.split())} words. The results are kept in {kept}.")
    return int(not all(section.met_all for section in results.sections.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
