PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses auto --dist loadgroup $(if $(GAME),--game $(GAME))
# Kept for publishing: nothing is tuned, audited or piloted on it.
ATLAS_SEED := 7361

.PHONY: demo lab test test-all lint planted fresh atlas reports notebooks docs masters constraints

# One question, answered with fresh matches; then that game's page, which goes on from the same matches.
demo: $(VENV)/.run
	$(BIN)/tapete claims hearts-duel.ruff_low --effort quick
	$(BIN)/tapete report hearts-duel --effort quick

lab: $(VENV)/.lab
	$(BIN)/jupyter lab notebooks

test: lint
	$(PYTEST) --tier quick

# What `make test` leaves out: the slow tests, and every game compiled.
test-all: $(VENV)/.dev
	$(PYTEST) --tier rest

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

planted: $(VENV)/.dev
	$(BIN)/python tools/plant_bugs.py $(GAME)

# What is committed and generated: the results and their pages, the notebooks' outputs and the tables in docs/games/.
atlas: $(VENV)/.run
	$(BIN)/tapete report $(GAME) --effort full --seed $(ATLAS_SEED) --save data/results --out reports --lang es

fresh: $(VENV)/.run
	$(BIN)/python tools/check_atlas.py $(GAME)

reports: $(VENV)/.run
	$(BIN)/tapete report $(GAME) --results data/results --out reports --lang es

notebooks: $(VENV)/.dev
	$(BIN)/python tools/run_notebooks.py

docs: $(VENV)/.run
	$(BIN)/python tools/game_tables.py $(GAME)

masters: $(VENV)/.run
	$(BIN)/python tools/train_masters.py $(GAME)

# Pin whatever is installed, after an upgrade made by hand.
constraints:
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "tapete needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable ".[$*]"
	@touch $@
