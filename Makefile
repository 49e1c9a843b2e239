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

# Needs Quarto on the PATH. The README is read from the repository, so its links must lead to the notebooks.
docs: .venv/installed
	PATH="$(CURDIR)/$(BIN):$$PATH" nbdev-readme
	perl -pi -e 's{\[(`[^`]+`)\]\([^)]*\.html[^)]*\)}{$$1}g; s{\]\((?!http)}{](nbs/}g' README.md
	PATH="$(CURDIR)/$(BIN):$$PATH" nbdev-docs

.venv/installed: settings.ini setup.py pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
