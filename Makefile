BIN := .venv/bin
INSTALLED := .venv/.installed
MODEL := example_bot/models/travel.tar.gz
BOT := example_bot/config.yml example_bot/domain.yml \
	$(wildcard example_bot/data/*.yml example_bot/data/frames/*.yml rasa_frames/network/*.npz)

export RASA_TELEMETRY_ENABLED := false
export SQLALCHEMY_SILENCE_UBER_WARNING := 1
export TF_CPP_MIN_LOG_LEVEL ?= 2

# Rasa 3.6 runs on nothing newer. Each candidate is run, since a pyenv shim may lead nowhere.
IS_310 := -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' 2>/dev/null
CANDIDATES := $(PYTHON) python3.10 python3 \
	"$$(pyenv root 2>/dev/null)"/versions/3.10*/bin/python "$$(uv python find 3.10 2>/dev/null)"
PACKAGES := -c constraints.txt -e '.[dev,encoder]'

.PHONY: install shell test

install: $(INSTALLED)

shell: $(MODEL)
	@$(BIN)/python example_bot/shell.py

test: $(INSTALLED)
	$(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

$(INSTALLED): pyproject.toml constraints.txt
	@if [ ! -e $(BIN)/python ]; then \
		for python in $(CANDIDATES); do \
			if "$$python" $(IS_310); then exec "$$python" -m venv --clear .venv; fi; \
		done; \
		echo 'Rasa needs Python 3.10: run "uv python install 3.10" or "pyenv install 3.10", then make again.' >&2; \
		exit 1; \
	fi
	@$(BIN)/python $(IS_310) || { echo '.venv is not Python 3.10: remove it, then make again.' >&2; exit 1; }
	@$(BIN)/python -c 'import pip' 2>/dev/null || $(BIN)/python -m ensurepip
	@# uv is several times faster, but does not read pip's settings, such as a mirror.
	$(BIN)/python -m pip install -q -c constraints.txt uv \
		&& $(BIN)/uv pip install -q --python $(BIN)/python $(PACKAGES) \
		|| $(BIN)/python -m pip install $(PACKAGES)
	@touch $@

$(MODEL): $(INSTALLED) $(BOT)
	cd example_bot && ../$(BIN)/rasa train --fixed-model-name travel
