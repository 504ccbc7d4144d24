"""What a run has measured so far. It is kept in a file, so that the page can be laid out again."""

import platform
import re
from pathlib import Path

from attrs import Factory, define
from cattrs.preconf.json import make_converter

from benchmarks.figure import Row
from game.play.parallel import cores

_CONVERTER = make_converter()


@define
class Measured:
    """A section's. If it `failed`, these are the rows that came first."""

    rows: list[Row] = Factory(list)
    seconds: float = 0
    failed: bool = False

    @property
    def met_all(self) -> bool:
        return not (self.failed or any(figure.missed for row in self.rows for figure in row.figures))


def _machine() -> str:
    file = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", file.read_text(encoding="utf-8")) if file.exists() else None
    cpu = model[1] if model else platform.machine()
    return f"Python {platform.python_version()} on {platform.system()}, {cpu}, {cores()} cores"


@define
class Results:
    seed: int
    machine: str = Factory(_machine)
    sections: dict[str, Measured] = Factory(dict)

    @property
    def minutes(self) -> float:
        return sum(section.seconds for section in self.sections.values()) / 60

    def write(self, path: Path) -> None:
        path.write_text(_CONVERTER.dumps(self), encoding="utf-8")

    @staticmethod
    def read(path: Path) -> "Results":
        return _CONVERTER.loads(path.read_text(encoding="utf-8"), Results)
