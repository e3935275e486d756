PYTHON ?= python3
PORT ?= 8000
TORCH := torch==2.13.0
BIN := .venv/bin
PIP_INSTALL := $(BIN)/pip install --no-compile
# uv is several times as fast as pip, but does not know a mirror that only pip has been told of.
with_uv = $(BIN)/uv pip install --python .venv $(TORCH) $(1) || $(PIP_INSTALL) $(TORCH) $(1)
TESTS ?= tests/assessments/engine tests/assessments/reading/test_numbers.py tests/assessments/reading/test_words.py \
	tests/assessments/reading/test_several_fields.py tests/assessments/reading/test_lexicons.py \
	tests/assessments/reading/test_times.py \
	tests/assessments/studio/test_banks.py tests/assessments/test_authoring.py

# The tests start many processes, each of which would otherwise compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo quick test test-long lint lines benchmark install models browser

demo: .venv/serving
	exec $(BIN)/plumbline up --demo --port $(PORT)

# For the edit loop: the rules, the typed readers and the importer. Name other tests with TESTS=.
quick: install
	$(BIN)/ruff check .
	$(BIN)/pytest --quiet $(TESTS)

# The downloads wait on the network and the conversions use one core, so they run side by side.
test: install
	$(MAKE) --jobs 2 models browser
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

# Killing a cluster under load, and OCR of whole documents. Run it before a release.
test-long: install models
	$(BIN)/pytest -m long --numprocesses 2 --dist loadgroup

models: install
	$(BIN)/python -m tests.models

browser: install
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m tests.counterparts.installing

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	home=$$(mktemp -d) && trap 'rm -rf "$$home"' EXIT && export PLUMBLINE_HOME="$$home" && \
		$(BIN)/mypy && $(BIN)/plumbline makemigrations --check --dry-run

# After adding or changing a line that is said to learners. Then fill in what the catalogues lack.
lines: install
	$(BIN)/python -m tests.catalogues

benchmark: install
	$(BIN)/python -m tests.benchmarks.service
	$(BIN)/python -m tests.benchmarks.documents
	$(BIN)/python -m tests.benchmarks.simulation
	$(BIN)/python -m tests.benchmarks.programmes

install: .venv/installed

.venv/installed: .venv/serving
	$(call with_uv,--editable '.[dev]')
	touch $@

# On Linux the plain torch package is a CUDA build of several gigabytes. The CPU build is taken from wherever pip is
# set up to find one, or else from PyTorch's own index.
.venv/serving: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON.")'
	$(PYTHON) -m venv .venv
	$(PIP_INSTALL) --no-deps --no-index $(TORCH) 2>/dev/null \
		|| $(PIP_INSTALL) --no-deps --retries 1 --index-url https://download.pytorch.org/whl/cpu $(TORCH) \
		|| echo "No CPU build of torch was found, so the plain one is installed."
	$(PIP_INSTALL) uv
	$(call with_uv,--editable .)
	touch $@
