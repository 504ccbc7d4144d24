PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: play serve test lint bench manual

play: $(VENV)/.game
	@$(BIN)/hexmecha

serve: $(VENV)/.web
	@$(BIN)/hexmecha serve $(OPTIONS)

test: $(VENV)/.dev
	$(BIN)/pytest -n auto --dist worksteal -q

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(ONLY)

manual: $(VENV)/.dev
	$(BIN)/python -m tests.manual.tables
	$(BIN)/python -m tests.ui.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "hexmecha needs Python 3.11 or newer. Try: make play PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.game: pyproject.toml | $(BIN)/python
	@echo "Setting up the game. This takes a minute, the first time only."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

# Every install is editable, which keeps the game's folder at saves/.
$(VENV)/.web: pyproject.toml | $(BIN)/python
	@echo "Setting up the game for browsers. This takes a minute, the first time only."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[web]'
	@touch $@ $(VENV)/.game

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@ $(VENV)/.game $(VENV)/.web
