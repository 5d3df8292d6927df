PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# The tests and benchmarks start many processes, each of which would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test train-test lint wheel-check site site-test bench clean

demo: $(VENV)/with-app
	$(BIN)/cubalibre decide examples/card-13.yaml

test: $(VENV)/with-test
	$(BIN)/python -m pytest -q -n auto --dist worksteal

train-test: $(VENV)/with-test $(VENV)/with-train
	$(BIN)/python -m pytest -q tests/training

lint: $(VENV)/with-test $(VENV)/with-train $(VENV)/with-lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright --pythonpath $(BIN)/python
	$(BIN)/lint-imports --no-cache
	npx --no biome ci
	$(BIN)/python .ci/check_types.py

wheel-check: $(VENV)/with-lint
	$(BIN)/python .ci/check_install.py

site: $(VENV)/with-app node_modules
	$(BIN)/python -m publishing

site-test: site $(VENV)/with-test
	$(BIN)/python -m pytest -q -n 2 --dist worksteal tests/site

bench: $(VENV)/with-app
	$(BIN)/python benchmarks/run.py

clean:
	rm -rf $(VENV) node_modules build dist *.egg-info

node_modules: package.json
	npm install --no-audit --no-fund
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/with-app: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

$(VENV)/with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
