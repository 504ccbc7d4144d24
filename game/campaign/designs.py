"""The shipped designs that a run's friends and foes are made from.

`storage` reads them too, with the checks that a user's file needs, but a campaign may not import it.
"""

import tomllib
from functools import cache

from game.bundled import bundled
from game.engine.data import Data


@cache
def shipped(rulebook: str, folder: str = "") -> dict[str, Data]:
    """The stock, or those in a folder below it, by the names of their files."""
    designs = {}
    for path in sorted(bundled("assets", "designs", rulebook, folder).glob("*.toml")):
        keys = tomllib.loads(path.read_text(encoding="utf-8"))
        designs[path.stem] = Data({key: value for key, value in keys.items() if key != "rulebook"})
    return designs
