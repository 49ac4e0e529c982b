"""A sample of bench/mutants.py."""

import importlib
import random

import pytest

from support import ROOT


@pytest.mark.parametrize(
    "name",
    [
        "hip_triple_buffer_gfx950_t256_l2_overlapped.s",
        "hip_transpose_gfx942_32_pad1.s",
        "iree_matmul_gfx950_128x128x32_s3_direct.s",
        "triton_gemm_gfx950_128x128x64_s3_w4_async.s",
    ],
)
def test_mutants_that_race_are_caught_and_the_others_pass(name, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "bench")
    original = importlib.import_module("mutants").Original(name)
    outcomes = {
        each for mutant in original.mutants(random.Random(1), 1) for each in original.outcomes(mutant)
    }
    assert outcomes - {"equivalent, safe"} == {"caught"}
