"""The gemm schedule against the compiled GEMMs, as bench/generated_vs_compiled.py publishes it."""

import importlib

import pytest

from support import ROOT, data_index

GEMMS = [name for name, entry in data_index("kernels/index.json").items() if "BK" in entry.get("config", {})]


@pytest.mark.parametrize("name", GEMMS)
def test_a_trip_on_a_full_cu_is_within_15_percent_but_for_gluons(name, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "bench")
    bench = importlib.import_module("generated_vs_compiled")
    compiled, generated = bench.Twins(name).trip_cycles()
    if name.startswith(
        "gluon"
    ):  # a known miss, which docs/schedules.md states: its loop also shuffles addresses
        assert 0.15 < 1 - generated / compiled < 0.16
        return
    assert generated == pytest.approx(compiled, rel=bench.TOLERANCE)
