"""After a change that is meant, look at the report and run `pytest tests/ui --snapshot-update`."""

import pytest

from tests.ui.driver import Person, opened
from tests.ui.scenes import WAYS


@pytest.mark.parametrize("name", WAYS)
def test_screen(snap_compare, name, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    way = WAYS[name]

    async def get_there(pilot):
        await Person(pilot).wait()
        await Person(pilot).press(*way.keys.split())

    app = opened(way.scenario, **way.options)
    assert snap_compare(app, terminal_size=way.size, run_before=get_there)
