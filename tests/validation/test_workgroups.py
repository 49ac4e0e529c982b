import dataclasses

import pytest

import waitsim
from replay_support import LOOP, workgroup
from synthetic_capture import PROGRAM, SyntheticWave, write_capture
from waitsim.validation import workgroups
from waitsim.validation.inputs import open_capture
from waitsim.validation.recording import place


def waves_of(folder, *waves):
    return workgroups.by_cu(waitsim.read_capture(write_capture(folder, LOOP, waves)).waves)[0]


def test_ties_follow_the_order_of_the_simds(tmp_path):
    begins = {(3, 1): 0, (0, 1): 0, (2, 1): 4, (1, 1): 8, (3, 0): 8, (0, 0): 12, (2, 0): 16, (1, 0): 16}
    waves = waves_of(tmp_path, *(SyntheticWave(0, *place, begin) for place, begin in begins.items()))
    (found,) = workgroups.group(waves, 8)
    assert [(each.simd, each.slot) for each in found] == list(begins)


@pytest.mark.parametrize(("sizes", "inferred"), [((4, 4, 8), 4), ((8, 4), 4), ((4, 3), 4), ((2, 1, 1), 1)])
def test_size(tmp_path, sizes, inferred):
    waves = [
        SyntheticWave(0, k % 4, k // 4, 5000 * n + 4 * k) for n, size in enumerate(sizes) for k in range(size)
    ]
    assert workgroups.infer_size([waves_of(tmp_path, *waves)]) == inferred


def test_a_workgroup_follows_the_one_whose_place_it_took(tmp_path):
    first, beside = workgroup(1000, slot=0), workgroup(1200, slot=1, stall=4000)
    in_its_slots, in_new_slots = workgroup(4000, slot=0), workgroup(8000, slot=2)
    waves = waves_of(tmp_path, *first, *beside, *in_its_slots, *in_new_slots)
    placements, resident = place(workgroups.group(waves, 4))
    assert [each.after for each in placements] == [(), (), (0, 1, 2, 3), (8, 9, 10, 11)]
    assert resident == 2


def test_one_traced_simd_is_not_one_workgroup(tmp_path):
    waves = [workgroup(1000 + 120 * slot, slot)[0] for slot in range(4)]
    result = waitsim.validate(write_capture(tmp_path, LOOP, waves), workgroup=256)
    assert [each.waves for each in result.workgroups] == [1, 1, 1, 1]
    assert "4 of 4 workgroups have fewer than 4 whole waves" in result.notes[0]


def test_a_doubtful_workgroup_flag_is_noted(tmp_path):
    folder = write_capture(tmp_path, LOOP, workgroup() + workgroup(1200, slot=1))
    assert "mostly 4 began together" in waitsim.validate(folder, workgroup=512).notes[0]


def test_unfinished_waves_are_left_out_but_show_the_size(tmp_path):
    capture = waitsim.read_capture(write_capture(tmp_path, LOOP, workgroup() + workgroup(5000)))
    waves = [dataclasses.replace(each, complete=number < 3) for number, each in enumerate(capture.waves)]
    capture = dataclasses.replace(capture, waves=tuple(waves))
    subject, recording = open_capture(capture, {})
    assert (subject.launch.waves, [len(each) for each in recording.workgroups]) == (4, [3])
    with pytest.raises(waitsim.WaitsimError, match="pick earlier ones"):
        open_capture(capture, {"workgroups": [1]})


def test_a_stray_wave_is_left_out(tmp_path):
    waves = [SyntheticWave(begin=0, rows=[6, 7]), *(SyntheticWave(simd=k) for k in range(4))]
    result = waitsim.validate(write_capture(tmp_path, PROGRAM, waves))
    assert (result.waves, result.measured_cycles) == (4, 28)
    assert "left out: 1" in result.notes[-1]
