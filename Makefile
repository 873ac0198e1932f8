PYTHON ?= python3
BIN := .venv/bin
# Debug symbols for generated C double the build time and help nobody who is not debugging it.
INSTALL := CFLAGS="-g0 $(CFLAGS)" $(BIN)/pip install --quiet --constraint constraints.txt --editable
BUILD_INPUTS := pyproject.toml constraints.txt $(wildcard setup.py) \
	$(shell find service -name '*.pyx' -o -name '*.pxd' -o -name '*.pxi' -o -name '*.h')

.PHONY: install dev serve test lint openapi

install: .venv/installed
dev: .venv/installed-dev

serve: install
	$(BIN)/tripleword serve

# Tests start many processes, and without cached bytecode each would compile the source anew.
test: dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 2 --dist loadfile -ra

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry service clients/python/tripleword_client dictionaries
	$(BIN)/deptry clients/python/tripleword_client --config clients/python/pyproject.toml

openapi: install
	$(BIN)/tripleword openapi > openapi.yaml

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: $(BUILD_INPUTS) | $(BIN)/pip
	@echo "Installing Tripleword and compiling its engine. The first time takes a few minutes."
	$(INSTALL) .
	@touch $@

.venv/installed-dev: $(BUILD_INPUTS) | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch .venv/installed $@
