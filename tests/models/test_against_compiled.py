"""The gemm schedule against the compiled GEMMs, as bench/generated_vs_compiled.py publishes it."""

import importlib

import pytest

from support import ROOT, data_index

# Not the Gluon kernel: its loop shuffles addresses, which no parameter asks for. The manual has its figure.
GEMMS = [
    name for name in data_index("kernels/index.json") if name.startswith(("triton_gemm", "iree", "absent"))
]


@pytest.mark.parametrize("name", GEMMS)
def test_a_trip_is_within_15_percent_on_a_full_cu(name, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "bench")
    bench = importlib.import_module("generated_vs_compiled")
    compiled, generated = bench.Twins(name).trip_cycles()
    assert generated == pytest.approx(compiled, rel=bench.TOLERANCE)
