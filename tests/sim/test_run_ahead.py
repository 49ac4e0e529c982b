"""A wave runs ahead of SimPy's clock only for speed, and a full queue takes the older wave first."""

import numpy as np
import pytest
from generated_loops import bodies, looping
from hypothesis import given, settings
from hypothesis import strategies as st

import paper
import waitsim
from support import data_file, kernel_options
from waitsim.sim.target.machine import load_machine
from waitsim.validation.inputs import open_subject


def assert_no_cycle_changes(subject, exact=True):
    ahead = subject.run(exact=exact)
    subject.workload.runs_ahead = False
    in_step = subject.run(exact=exact)
    assert in_step.timelines is not ahead.timelines
    for a, b in zip(ahead.timelines, in_step.timelines, strict=True):
        assert (a.begin, a.end) == (b.begin, b.end)
        assert np.array_equal(a.issued, b.issued)
        assert np.array_equal(a.completed, b.completed)
    assert (ahead.cycles, ahead.makespan_cycles) == (in_step.cycles, in_step.makespan_cycles)


@settings(max_examples=16)
@given(
    body=bodies,
    waves=st.sampled_from((1, 3, 4, 8)),
    resident=st.sampled_from((1, 2, 3)),
    extra=st.sampled_from((0, 2)),
    by_rank=st.sampled_from((0, 1)),
)
def test_generated_kernels_give_the_same_cycles_without_it(body, waves, resident, extra, by_rank):
    gpu = load_machine("gfx950").with_values({"lds_queue_by_rank": by_rank, "vmem_queue_by_rank": by_rank})
    options = {"workgroup": 64 * waves, "workgroups_per_cu": resident, "grid": gpu.cus * (resident + extra)}
    assert_no_cycle_changes(open_subject(waitsim.Assembly(looping(body)), gpu=gpu, clock=2000, **options))


@pytest.mark.parametrize(
    ("name", "exact"),
    [
        ("hip_triple_buffer_gfx950_t256_l2_drained.s", False),
        ("triton_gemm_gfx950_128x128x64_s3_w4_async.s", True),
    ],
)
def test_compiled_kernels_do_too(name, exact):
    subject = open_subject(data_file(f"kernels/{name}"), clock=2000, **kernel_options(name))
    assert_no_cycle_changes(subject, exact)


@pytest.mark.parametrize(
    ("flag", "instruction"),
    [
        ("vmem_queue_by_rank", "global_load_dwordx4 v[4:7], v1, s[8:9]"),
        ("lds_queue_by_rank", "ds_read_b128 v[4:7], v1"),
    ],
)
def test_a_full_queue_lets_the_older_wave_run_on(flag, instruction):
    def issue_times(by_rank):
        gpu = paper.machine(vmem_queue_entries=2, lds_queue_entries=2, **{flag: by_rank})
        text = "v_lshlrev_b32 v1, 7, v0\n" + f"{instruction}\n" * 12
        timelines = paper.simulate(text, gpu=gpu, workgroup=320).run.timelines
        return timelines[0].issued, timelines[4].issued  # these two share a SIMD

    older, younger = issue_times(by_rank=1)
    assert younger[2] > older[12]
    older, younger = issue_times(by_rank=0)
    assert younger[7] < older[12]
