"""The real thing. Select with `pytest -m gpu` on a machine where `waitsim doctor` finds everything."""

from pathlib import Path

import numpy as np
import pytest

import waitsim
from support import cli

pytestmark = pytest.mark.gpu

ROWS, COLUMNS = 8, 256 * 4096
SOURCE = """
extern "C" __global__ __launch_bounds__(256) void column_sums(int *sums, const int *table, int columns) {
  int column = blockIdx.x * 256 + threadIdx.x, sum = 0;
  for (int row = 0; row < ROWS; ++row) sum = 3 * sum + table[row * columns + column];
  sums[column] = sum;
}
"""


@pytest.fixture
def column_sums():
    Path("sums.hip").write_text(SOURCE)
    return {"compile_flags": [f"-DROWS={ROWS}"], "workgroup": 256, "grid": COLUMNS // 256}


def test_doctor_finds_everything():
    diagnosis = waitsim.doctor()
    assert diagnosis.ready, diagnosis


def test_the_variants_compute_what_numpy_does_and_are_traced(column_sums):
    table = np.random.default_rng(0).integers(0, 100, (ROWS, COLUMNS), np.int32)
    result = waitsim.capture("sums.hip", args=[np.zeros(COLUMNS, np.int32), table, COLUMNS], **column_sums)
    assert (result.problems, result.outputs_equal) == ([], True)
    for variant in result.variants:
        assert np.array_equal(variant.outputs()[0], 3 ** np.arange(ROWS)[::-1] @ table)
        assert min(variant.median_us, variant.measured_cycles, variant.predicted_cycles) > 0
    assert len(cli("validate", result.folder, "--json").json) == 3


def test_a_real_fault_is_explained(column_sums):
    result = waitsim.capture("sums.hip", args=[None, None, COLUMNS], trace=False, **column_sums)
    assert "each buffer is large enough" in result.problems[0]


def test_the_suite_finds_ordered_loads_and_a_cache_hierarchy():
    result = waitsim.capture(suite=True)
    assert (result.problems, result.loads_in_order) == ((), True)
    rows = result.to_frame().set_index("name")
    assert not rows["wrong_values"].any()
    cycles = rows["step_cycles"]
    assert cycles["latency-lds"] < cycles["latency-l1"] < cycles["latency-l2"] < cycles["latency-hbm"]
    assert cycles["triple-buffer-vmcnt4"] < cycles["triple-buffer-vmcnt0"]
    flags = ["--gpu", result.machine_file, "--memory", result.profile_file]
    assert cli("simulate", result.folder / "triple_buffer.hsaco", *flags).status == 0
