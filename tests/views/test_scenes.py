"""What the pictures show, before anything is drawn."""

import numpy as np
import pytest

import waitsim
from replay_support import LOOP, loop_capture, without_waves, workgroup
from support import data_file, kernel_options
from synthetic_capture import edit_json, write_capture
from waitsim.sim.timing.account import CAUSES
from waitsim.views.timeline.lds import Phase


def panel_named(result, name):
    (panel,) = [each for each in result._scene().panels if name in each.name]
    return panel


def covered_lines(panel):
    lines = [each.line for each in panel.kernel.instructions]
    return {lines[wait]: [lines[each] for each in covered] for wait, covered in panel.covered.items()}


def drawn_stalls(panel):
    edges = np.linspace(-5, panel.end + 5, 37)
    cycles = sum(each.cycles_between(edges).sum(axis=1) for each in panel.tracks) / len(panel.tracks)
    return dict(zip(CAUSES, cycles, strict=True))


def test_a_wait_covers_what_no_earlier_wait_has(straight):
    assert covered_lines(panel_named(straight, "written")) == {2: [1], 7: [4], 9: [5, 6], 12: [8, 11]}
    assert covered_lines(panel_named(straight, "conservative")) == {2: [1], 7: [4, 5, 6], 12: [8, 11]}


def test_only_a_count_of_zero_covers_a_scalar_load():
    lines = "s_load_dword s2, s[0:1], 0", "ds_read_b32 v1, v0", "ds_read_b32 v2, v0"
    text = "\n".join([*lines, "s_waitcnt lgkmcnt(1)", "s_waitcnt lgkmcnt(0)", "s_endpgm"])
    result = waitsim.simulate(waitsim.Assembly(text), gpu="gfx942")
    assert covered_lines(result._scene().panels[0]) == {4: [2], 5: [1, 3]}


def test_variants_with_the_same_waits_share_a_panel(straight, ring):
    assert [each.title for each in straight._scene().panels] == [
        "conservative waits (predicted)",
        "written = counted waits (predicted)",
    ]
    assert [each.name.split()[0] for each in ring._scene().panels] == ["conservative", "written", "counted"]


def test_the_drawn_cycles_are_the_reported_ones(ring):
    for panel, run in zip(ring._scene().panels, ring.runs.values(), strict=True):
        assert drawn_stalls(panel) == pytest.approx(run.stalls, abs=1e-6)
        assert panel.cycles == pytest.approx(run.cycles)
        assert panel.omissions == ()


def test_an_arrow_agrees_with_the_engine_on_a_compiled_gemm():
    name = "triton_gemm_gfx950_128x128x64_s3_w4_async.s"
    result = waitsim.simulate(data_file(f"kernels/{name}"), **kernel_options(name))
    for track, timeline in zip(result._scene().panels[0].tracks, result.run.timelines, strict=True):
        is_covered = track.waited_at >= 0
        assert is_covered.mean() > 0.9
        assert (track.completed[is_covered] <= track.issued[track.waited_at[is_covered]]).all()
        waits, holders = timeline.holds.T
        assert len(waits) > 10
        assert (track.waited_at[np.searchsorted(track.operations, holders)] == waits).all()


def test_loads_in_flight_count_neither_stores_nor_lds(straight):
    times, loads = panel_named(straight, "written").loads_in_flight
    assert loads[:4].tolist() == [0, 1, 2, 3]
    assert (np.diff(loads[3:]) < 0).all() and loads[-1] == 0
    assert times[-1] == panel_named(straight, "written").tracks[0].issued[8]  # the release of vmcnt(0)


def test_lds_is_filled_then_held_then_read(straight):
    (slot,) = panel_named(straight, "written").slots
    (filling,), (holding,), (reading,) = (
        slot.phases[each] for each in (Phase.FILLING, Phase.HOLDING, Phase.READING)
    )
    assert (slot.low_bytes, slot.high_bytes) == (0, 256)
    assert filling[0] < filling[1] == holding[0] < holding[1] == reading[0] < reading[1]


def test_lds_that_is_filled_in_two_steps_holds_data_between_them():
    write, wait = "ds_write_b32 v0, v1", "s_waitcnt lgkmcnt(0)\ns_nop 7"
    text = "\n".join([write, wait, write, wait, "ds_read_b32 v1, v0", wait, write, "s_endpgm"])
    result = waitsim.simulate(
        waitsim.Assembly(f"v_lshlrev_b32 v0, 2, v0\n{text}"), gpu="gfx942", workgroup=64
    )
    (slot,) = result._scene().panels[0].slots
    (first, second, _), (read,) = slot.phases[Phase.FILLING], slot.phases[Phase.READING]
    assert slot.phases[Phase.HOLDING].tolist() == [[first[1], second[0]], [second[1], read[0]]]


def test_the_three_slots_of_a_ring_are_filled_in_turn(ring):
    slots = panel_named(ring, "counted").slots
    assert (slots[0].low_bytes, slots[-1].high_bytes) == (0, 3 * 8192)
    starts = [each for each in slots if each.low_bytes % 8192 == 0]
    fills = sorted(
        (time, number) for number, each in enumerate(starts) for time, _ in each.phases[Phase.FILLING]
    )
    assert [number for _, number in fills] == [trip % 3 for trip in range(12 + 2)]


def test_skipped_trips_are_declared_and_still_counted(example):
    result = waitsim.simulate(example, args={16: 100_000}, workgroups_per_cu=1)
    (panel,) = result._scene().panels
    assert f"{result.simulated_instructions:,} of {result.instructions:,}" in panel.omissions[0]
    assert panel.cycles == pytest.approx(result.cycles)
    assert panel.end < result.cycles / 10


def test_a_panel_that_is_too_long_stops_early_and_says_so(ring):
    whole = panel_named(ring, "written")
    part = whole.within(500)
    assert 500 <= part.instructions <= 504 < whole.instructions
    assert part.end < whole.end / 2 and part.cycles == whole.cycles
    assert "drawn only as far as cycle" in part.omissions[0]
    assert all(len(each.completed) == len(each.operations) == len(each.uses) for each in part.tracks)


def test_measured_stands_above_predicted_with_the_traces_times(tmp_path):
    measured, predicted = waitsim.validate(loop_capture(tmp_path, stall=400, trips=5))._scene().panels
    assert (measured.title, predicted.title) == ("measured", "predicted")
    assert [(each.begin, each.end - each.begin) for each in measured.tracks] == [
        (4 * k, 2136) for k in range(4)
    ]
    assert drawn_stalls(measured)["vmcnt"] == pytest.approx(5 * 400)
    assert covered_lines(measured) == covered_lines(predicted) == {2: [1], 4: [3]}
    assert measured.slots == [] and measured.tracks[0].completed is None


def test_a_later_workgroup_takes_the_rows_of_an_ended_one(tmp_path):
    waves = [*workgroup(1000), *workgroup(1500, slot=1), *workgroup(3300)]
    measured, _ = waitsim.validate(write_capture(tmp_path, LOOP, waves))._scene().panels
    assert measured.rows == [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3]


def test_of_several_traced_cus_the_first_is_drawn(tmp_path):
    folder = write_capture(tmp_path, LOOP, [*workgroup(), *workgroup(engine=1, stall=900)])
    for panel in waitsim.validate(folder)._scene().panels:
        assert len(panel.tracks) == 4
        assert "first of 2 traced CUs" in panel.omissions[0]


def test_a_capture_without_waves_gets_no_measured_timeline(tmp_path):
    measured, predicted = waitsim.validate(without_waves(loop_capture(tmp_path)))._scene().panels
    assert not measured.tracks and "no waves" in measured.omissions[0]
    assert predicted.tracks


def test_times_that_go_backwards_give_no_negative_stall(tmp_path):
    def rewind(document):
        document["wave"]["instructions"][12][0] -= 700

    edit_json(min(loop_capture(tmp_path).glob("se*.json")), rewind)
    for track in waitsim.validate(tmp_path)._scene().panels[0].tracks:
        assert (np.diff(track.issued) >= track.stalled[1:]).all() and (track.stalled >= 0).all()


def test_a_comparison_shows_what_it_was_judged_by(tmp_path, straight_file):
    a, b = loop_capture(tmp_path / "old", stall=400), loop_capture(tmp_path / "new", stall=100)
    assert [each.title for each in waitsim.compare(a, b)._scene().panels] == [
        "A: old (measured)",
        "B: new (measured)",
    ]
    mixed = waitsim.compare(a, straight_file)._scene()
    assert [each.title for each in mixed.panels] == ["A: old (predicted)", "B: k.s (predicted)"]


def test_drawing_changes_no_result(ring, tmp_path):
    def state():
        return ring.to_json(), [t.issued.tobytes() for run in ring.runs.values() for t in run.run.timelines]

    before = state()
    ring.to_html(tmp_path / "page.html")
    ring.to_perfetto(tmp_path / "trace.json")
    assert state() == before
