PYTHON ?= python3
CLANG ?= clang-22
VENV := .venv
BIN := $(VENV)/bin
DEMO_LAUNCH := --grid 32x19 --arg 24=4096 --arg 28=4096

.PHONY: demo examples test captures lint types format clean

demo: $(VENV)/.installed
	$(BIN)/waitsim analyze examples/tiled_gemm.s $(DEMO_LAUNCH)
	$(BIN)/waitsim compare examples/tiled_gemm.s examples/tiled_gemm_swizzled.s $(DEMO_LAUNCH)

test: $(VENV)/.installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal

# Other people's thread traces, which some tests and examples read. FETCH="NAME ..." fetches only those.
captures:
	$(PYTHON) tests/fetch_captures.py $(FETCH)

lint: types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# mypy cannot follow setuptools' package-dir mapping, so it reads a tree of links with the installed layout.
types: $(VENV)/.installed-dev
	mkdir -p build/types/waitsim
	find build/types/waitsim -xtype l -delete 2>/dev/null || true
	ln -sfn $(addprefix $(CURDIR)/,$(filter-out %__pycache__,$(wildcard app/*)) base sim models traces) build/types/waitsim/
	ln -sfn $(CURDIR)/validate build/types/waitsim/validation
	cd build/types && ../../$(BIN)/mypy --config-file ../../pyproject.toml -p waitsim

format: $(VENV)/.installed-dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

$(VENV)/.installed: pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q -e .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(VENV)/.installed
	$(BIN)/pip install -q -e '.[dev]'
	touch $@

examples: examples/triple_buffer.s examples/tiled_gemm.s examples/tiled_gemm_swizzled.s

examples/tiled_gemm.s examples/tiled_gemm_swizzled.s: examples/tiled_gemm.hip
	cd examples && $(CLANG) -x hip --offload-arch=gfx942 --cuda-device-only -nogpulib -nogpuinc -O3 \
		-DSWIZZLE=$(if $(findstring swizzled,$@),1,0) -gline-directives-only -fdebug-compilation-dir=. \
		-fno-ident -fuse-cuid=none -S tiled_gemm.hip -o $(@F)

examples/triple_buffer.s: examples/triple_buffer.hip
	cd examples && $(CLANG) -x hip --offload-arch=gfx950 --cuda-device-only -nogpulib -nogpuinc -O3 \
		-fno-strict-aliasing -gline-directives-only -fdebug-compilation-dir=. -fno-ident -fuse-cuid=none \
		-S triple_buffer.hip -o triple_buffer.s

clean:
	rm -rf $(VENV) build dist *.egg-info
