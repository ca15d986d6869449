PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint mud

# Sorts a simulated belt, and installs no torch. Options: make demo ARGS="--seconds 30"
demo: .venv/serve.stamp
	$(BIN)/oresort demo $(ARGS)

test: .venv/develop.stamp
	$(BIN)/pytest $(ARGS)

lint: .venv/develop.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Trains the shipped model again, in about 35 minutes on two cores. Lower seeds score the line.
mud: .venv/develop.stamp
	rm -rf build/rendered-belt
	$(BIN)/oresort render build/rendered-belt --frames 3000 --seed 1000
	$(BIN)/oresort train build/rendered-belt --out models/oresort_models/shipped/mud --minutes 30

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/serve.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/develop.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[train,dev]'
	touch $@
