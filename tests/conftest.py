import gc

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
# Left to itself, the collector takes a third of a screen test's time.
gc.set_threshold(500_000)


def pytest_runtest_setup():
    """What has outlived a test is mostly modules and caches, and need not be looked through again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves folder, or listens beyond this computer."""
    monkeypatch.setenv("HEXMECHA_HOST", "127.0.0.1")
    monkeypatch.setenv("HEXMECHA_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
