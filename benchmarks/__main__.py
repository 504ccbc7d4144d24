"""`python -m benchmarks [NAME ...]` runs the named sections, or all. It exits 1 if a target is missed."""

import sys
from importlib import import_module

from game.bad_input import safe_line, suggest

SECTIONS = (
    "strength",
    "hard",
    "rivals",
    "wild",
    "fairness",
    "speed",
    "menus",
    "effort",
    "terminal",
    "saves",
    "two_screens",
    "maps",
    "campaign",
    "risus",
    "risus_run",
    "thrash",
    "thrash_stock",
    "book",
    "career",
    "giants",
    "giants_menus",
    "building",
)


def main(names: list[str]) -> int:
    for name in names:
        if name not in SECTIONS:
            print(f'There is no benchmark "{safe_line(name)}". {suggest(name, SECTIONS)}', file=sys.stderr)
            return 2
    missed = False
    for name in names or SECTIONS:
        section = import_module(f"benchmarks.{name}")
        print(f"{name}: {section.__doc__}", flush=True)
        for figure in section.measure():
            print(f"  {figure}", flush=True)
            missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
