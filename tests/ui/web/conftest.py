import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.ui.web.tablet import QUIET, serving


@pytest.fixture
def address(home):
    with serving(home) as address:
        yield address


@pytest.fixture
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)
