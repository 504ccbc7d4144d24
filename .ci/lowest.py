"""Prints each lower bound in pyproject.toml as a pin, for `pip install -r`."""

import re
import sys
import tomllib
from pathlib import Path

declared = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
project = declared["project"]
for need in (
    *declared["build-system"]["requires"],
    *project["dependencies"],
    *project["optional-dependencies"]["web"],
):
    if not (bound := re.match(r"([\w-]+)>=([\d.]+)", need)):
        sys.exit(f"pyproject.toml: give {need} a lower bound, as in name>=1.2.")
    print(f"{bound[1]}=={bound[2]}")
