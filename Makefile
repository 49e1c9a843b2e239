PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lab lint export docs

demo: .venv/installed
	$(BIN)/hagan demo --out synthetic.csv

test: .venv/installed
	$(BIN)/python .ci/run_notebooks.py

lab: .venv/installed
	$(BIN)/jupyter lab nbs/index.ipynb

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# From scratch, because a deleted notebook leaves its module behind.
export: .venv/installed
	find hagan -name '*.py' ! -name __init__.py -delete
	$(BIN)/nbdev-export

# Needs Quarto on the PATH.
docs: .venv/installed
	PATH="$(CURDIR)/$(BIN):$$PATH" nbdev-readme
	PATH="$(CURDIR)/$(BIN):$$PATH" nbdev-docs

.venv/installed: settings.ini setup.py pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
