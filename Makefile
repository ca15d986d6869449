PYTHON ?= python3
BIN := .venv/bin
PEER := build/yolo-venv
SHIPPED := models/oresort_models/shipped

.PHONY: demo test soak bench lint firmware mud mud-ssd512

# Sorts a simulated belt, and installs no torch. Options: make demo ARGS="--seconds 30"
demo: .venv/serve.stamp
	$(BIN)/oresort demo $(ARGS)

# Most tests wait for a belt more than they work, so three run at once. For some: .venv/bin/pytest PATH
test: .venv/develop.stamp
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 3 --dist loadgroup -m 'not soak and not alone'
	$(BIN)/pytest -m alone

# A hundred kills, and half an hour of faults.
soak: .venv/develop.stamp
	$(BIN)/pytest -m soak -s tests/faults $(ARGS)

# Oresort against YOLO26n and eager SSD512, over HTTP: ten minutes. Options: ARGS="--only yolo"
bench: .venv/develop.stamp $(PEER)/stamp
	$(BIN)/python -m benchmarks.race $(PEER)/bin/python $(ARGS)

lint: .venv/develop.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy firmware/camera/stack_use.py
	$(BIN)/lint-imports
	$(MAKE) -C firmware/camera --no-print-directory lint

# The camera node: build/firmware/camera.elf and camera.bin.
firmware:
	@$(MAKE) -C firmware/camera --no-print-directory

# Train a shipped model again. Lower seeds score the line.
mud: FRAMES := 3000
mud: TRAIN := --from build/mud-whole --recipe configs/pruned.toml
mud: FIRST := $(BIN)/oresort train build/rendered-belt --out build/mud-whole --minutes 20
mud-ssd512: FRAMES := 1000
mud-ssd512: TRAIN := --arch ssd512 --frozen-trunk --minutes 3  # on a GPU; give a CPU 30
mud mud-ssd512: .venv/develop.stamp
	rm -rf build/rendered-belt
	$(BIN)/oresort render build/rendered-belt --frames $(FRAMES) --seed 1000
	$(FIRST)
	$(BIN)/oresort train build/rendered-belt --out $(SHIPPED)/$@ $(TRAIN)
	rm -r $(SHIPPED)/$@/report

$(BIN)/python:
	$(PYTHON) -m venv .venv

# Ultralytics is AGPL, so it lives apart.
$(PEER)/stamp:
	$(PYTHON) -m venv $(PEER)
	$(PEER)/bin/pip install --quiet ultralytics openvino nncf litserve gunicorn flask
	touch $@

.venv/serve.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/develop.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[train,cluster,dev]'
	touch $@
