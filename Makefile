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

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/serve.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/develop.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[train,dev]'
	touch $@
