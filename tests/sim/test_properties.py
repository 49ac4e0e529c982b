"""What must hold for any kernel, tried on generated ones."""

import numpy as np
import pytest
from generated_loops import LOAD, MFMA, TRIPS, bodies, looping
from hypothesis import given, settings
from hypothesis import strategies as st

import paper
import waitsim


@settings(max_examples=40)
@given(
    body=bodies,
    waves=st.sampled_from((1, 2, 4, 8)),
    resident=st.sampled_from((1, 2, 3)),
    memory=st.sampled_from(("l2", "typical", "hbm")),
)
def test_a_run_of_any_kernel(body, waves, resident, memory):
    text = looping(body)
    options = {"gpu": "gfx950", "workgroup": 64 * waves, "workgroups_per_cu": resident, "memory": memory}
    result = waitsim.simulate(waitsim.Assembly(text), **options)
    every_cycle_has_one_cause_and_every_stalled_wait_a_holder(result)
    no_counter_leaves_its_range_and_no_wait_ends_early(result)
    no_run_beats_the_matrix_pipe_or_the_bandwidth(
        result, matrix_cycles=TRIPS * 16 * text.count(MFMA), loaded=TRIPS * 1024 * text.count(LOAD)
    )
    assert waitsim.simulate(waitsim.Assembly(text), **options).to_json() == result.to_json()


def every_cycle_has_one_cause_and_every_stalled_wait_a_holder(result):
    assert min(result.stalls.values()) >= 0
    lives = [each.end - each.begin for each in result.run.timelines]
    stalled = sum(cycles for cause, cycles in result.stalls.items() if cause != "issue")
    assert paper.issue_cycles(result) + stalled == pytest.approx(np.mean(lives))
    assert result.stalls["issue"] == pytest.approx(paper.issue_cycles(result))
    assert result.to_frame().cycles.sum() + 4 + result.stalls["drain"] == pytest.approx(result.cycles)
    assert sum(w.stall_cycles for w in result.waits) == pytest.approx(
        result.stalls["vmcnt"] + result.stalls["lgkmcnt"]
    )
    for wait in result.waits:
        assert sum(each.cycles for each in wait.held_by) == pytest.approx(wait.stall_cycles)


def no_counter_leaves_its_range_and_no_wait_ends_early(result):
    run = result.run
    code = run.kernel.instructions
    for timeline in run.timelines:
        assert (np.diff(timeline.issued) >= 4).all()
        positions, indices = timeline.program.memory_positions(run.kernel), timeline.program.indices
        in_flight = (timeline.issued[positions] <= timeline.issued[:, None]) & (
            timeline.completed > timeline.issued[:, None]
        )
        for counter, most in (("vmcnt", 63), ("lgkmcnt", 15)):
            counts = in_flight @ np.array(
                [code[i].access.increments.get(counter, 0) for i in indices[positions]], int
            )
            assert (counts <= [getattr(code[i].wait, counter, most) for i in indices]).all()


def no_run_beats_the_matrix_pipe_or_the_bandwidth(result, matrix_cycles, loaded):
    run, machine, profile = result.run, result.subject.machine, result.subject.profile
    waves = len(run.timelines)
    assert run.makespan_cycles >= -(-waves // 4) * matrix_cycles - 16
    assert run.makespan_cycles >= waves * loaded / machine.l1_bytes_per_cycle
    bytes_per_cycle = machine.hbm_bytes_per_cu_cycle * profile.bandwidth_share
    bytes_per_cycle *= machine.clock_mhz / result.clock_mhz
    assert run.makespan_cycles >= waves * loaded / bytes_per_cycle


@settings(max_examples=8)
@given(bodies)
def test_one_wave_never_gains_from_a_tighter_wait(body):
    text = looping(body)
    assert paper.simulate(text, waits="conservative").cycles >= paper.simulate(text).cycles
