"""The gemm schedule against the compiled GEMMs, as bench/generated_vs_compiled.py publishes it."""

import importlib

import pytest

from support import ROOT, data_index

# The Gluon kernel is at the limit: its loop also shuffles addresses, which no parameter asks for, so its twin
# is 14.99% faster. If a change takes it past the limit, docs/schedules.md must say so.
GEMMS = [name for name, entry in data_index("kernels/index.json").items() if "BK" in entry.get("config", {})]


@pytest.mark.parametrize("name", GEMMS)
def test_a_trip_is_within_15_percent_on_a_full_cu(name, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "bench")
    bench = importlib.import_module("generated_vs_compiled")
    compiled, generated = bench.Twins(name).trip_cycles()
    assert generated == pytest.approx(compiled, rel=bench.TOLERANCE)
