name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          # .ci/run installs the game from this clone's git URL.
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run

  installed:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install ".[dev]"
      - run: python .ci/play_everything.py
      - name: Play in a pseudo-terminal, which Windows lacks
        if: runner.os != 'Windows'
        run: python .ci/play_installed.py
      - run: python -m pytest -n auto -q tests/hexes tests/engine tests/rules tests/ui/test_whole_games.py
        env:
          PYTHONUTF8: "1"
