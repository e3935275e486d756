PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
LOCK := locks/python.txt
PIP_INSTALL := $(BIN)/pip install --no-compile --constraint $(LOCK)
UV_INSTALL := $(BIN)/uv pip install --python .venv --constraints $(LOCK) --build-constraints $(LOCK)
# uv is several times as fast as pip, but does not know a mirror that only pip has been told of.
with_uv = $(UV_INSTALL) $(1) || $(PIP_INSTALL) $(1)
RESOLVE := $(BIN)/uv pip compile --universal --python-version 3.11 --no-annotate --custom-compile-command 'make lock'
# Resolving within a lock must give that lock. The network is used only if uv's cache is not enough.
check_lock = ($(RESOLVE) -c $(1) $(2) --offline 2>/dev/null || $(RESOLVE) -c $(1) $(2)) | diff $(1) - \
	|| (echo "$(1) is out of step with pyproject.toml. Run: make lock" && false)
NPM := PATH="$(CURDIR)/.venv/node/bin:$$PATH" npm
TESTS ?= tests/assessments/engine tests/assessments/reading/test_numbers.py tests/assessments/reading/test_words.py \
	tests/assessments/reading/test_several_fields.py tests/assessments/reading/test_lexicons.py \
	tests/assessments/reading/test_times.py \
	tests/assessments/studio/test_banks.py tests/assessments/test_authoring.py

# The tests start many processes, each of which would otherwise compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo quick test test-long test-shared coverage lint lines pictures benchmark lock install models browser

demo: .venv/serving
	exec $(BIN)/plumbline up --demo --port $(PORT)

# For the edit loop: the rules, the typed readers and the importer. Name other tests with TESTS=.
quick: install
	$(BIN)/ruff check .
	$(BIN)/pytest --quiet $(TESTS)

# The downloads wait on the network and the conversions use one core, so they run side by side.
test: install
	$(MAKE) --jobs 2 models browser
	$(NPM) test
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

# The same tests, with the lines and branches that none of them reached. Measuring makes them slower.
coverage: models browser
	$(BIN)/coverage erase
	$(BIN)/coverage run --module pytest --numprocesses 2 --dist loadgroup
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report

# Other people's documents and question banks, which must lie in ../shared.
test-shared: models browser
	$(BIN)/pytest -m shared --numprocesses 2 --dist loadgroup

# Killing a cluster under load. Run it before a release.
test-long: install models
	$(BIN)/pytest -m long --numprocesses 2 --dist loadgroup

models: install
	$(BIN)/python -m tests.models

browser: install .venv/counterparts/installed
	$(BIN)/python -m tests.browser.chromium

lint: install
	@$(call check_lock,$(LOCK),--all-extras pyproject.toml)
	@$(call check_lock,locks/counterparts.txt,--group counterparts)
	$(NPM) run lint
	$(BIN)/python -m tests.templates
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	home=$$(mktemp -d) && trap 'rm -rf "$$home"' EXIT && export PLUMBLINE_HOME="$$home" && \
		$(BIN)/mypy && $(BIN)/plumbline makemigrations --check --dry-run

# After adding or changing a line that is said to learners. Then fill in what the catalogues lack.
lines: install
	$(BIN)/python -m tests.catalogues

# Takes the manual's pictures, by following the tutorial in a browser.
pictures: models browser
	SIMULATED=36 $(BIN)/pytest tests/browser/tutorial.py

benchmark: install
	$(BIN)/python -m tests.benchmarks.service
	$(BIN)/python -m tests.benchmarks.documents
	$(BIN)/python -m tests.benchmarks.simulation
	$(BIN)/python -m tests.benchmarks.programmes

# After changing a dependency. With RENEW=1 it also takes the newest releases that are allowed.
lock: $(BIN)/uv
	$(RESOLVE) $(if $(RENEW),--upgrade) --quiet --all-extras pyproject.toml --output-file $(LOCK)
	$(RESOLVE) $(if $(RENEW),--upgrade) --quiet --group counterparts --output-file locks/counterparts.txt
	$(MAKE) .venv/installed
	$(NPM) $(if $(RENEW),update,install)

install: .venv/installed node_modules/.installed

node_modules/.installed: package.json package-lock.json | .venv/installed
	$(NPM) ci --loglevel error
	touch $@

.venv/counterparts/installed: locks/counterparts.txt | .venv/installed
	$(BIN)/python -m venv --without-pip $(@D)/python
	$(BIN)/uv pip sync --quiet --python $(@D)/python $<
	touch $@

.venv/installed: .venv/serving tests/counterparts/installing.py
	$(call with_uv,--editable '.[dev]')
	$(BIN)/python -m tests.counterparts.installing
	touch $@

# On Linux the plain torch package is a CUDA build of several gigabytes. The CPU build is taken from wherever pip is
# set up to find one, or else from PyTorch's own index.
.venv/serving: pyproject.toml $(LOCK) | $(BIN)/uv
	$(PIP_INSTALL) --no-deps --no-index torch 2>/dev/null || $(UV_INSTALL) --no-deps --torch-backend cpu torch \
		|| echo "No CPU build of torch was found, so the plain one is installed."
	$(call with_uv,--editable '.[evaluation]')
	touch $@

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON.")'
	$(PYTHON) -m venv .venv
	$(PIP_INSTALL) uv
