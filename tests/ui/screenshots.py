"""`make screenshots` paints the manual's pictures from the real screens, in DejaVu Sans Mono."""

import asyncio
import os
import tempfile
from pathlib import Path

from tests.ui.driver import playing
from tests.ui.painter import paint
from tests.ui.scenes import WAYS

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


async def shoot(name):
    way = WAYS[name]
    async with playing(way.scenario, way.size, **way.options) as person:
        await person.press(*way.keys.split())
        paint([list(strip) for strip in person.strips()], way.size[0]).save(
            FOLDER / f"{name}.png", optimize=True
        )


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in ("move-wide", "fight"):
        with tempfile.TemporaryDirectory() as os.environ["HEXMECHA_HOME"]:
            asyncio.run(shoot(name))
