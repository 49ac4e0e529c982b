"""A replay takes no measured time and no name from its capture."""

import json
import random

import pytest

import waitsim
from replay_support import LOOP, loop_capture, retimed_copy, workgroup
from support import public_capture
from synthetic_capture import edit_json, write_capture, write_occupancy

# Several workgroups at a time and in turn; two waves on a SIMD; different paths; one wave alone;
# a later round of a launch in which the engine falls idle.
CAPTURES = ["vector-add", "wave-triple-buffer", "gemm-splitk", "loads-b64-1wave", "gemm-tensile"]


def prediction(result):
    tables = (result.rows, result.waits, result.loops, result.causes, result.workgroups)
    cycles = [[each.predicted_cycles for each in table] for table in tables]
    return result.predicted_cycles, result.predicted_range, result.setup.workgroup, result.traced, cycles


@pytest.mark.parametrize("name", CAPTURES)
def test_scrambled_stretched_and_renamed(name, tmp_path):
    source, rng = public_capture(name), random.Random(1)
    original = waitsim.validate(source)
    occupancy = json.loads((source / "occupancy.json").read_text())
    moments = {row[0] for key, rows in occupancy.items() if key.isdigit() for row in rows}
    moments = sorted(
        moments | {t for wave in waitsim.read_capture(source).waves for t in (wave.begin, wave.end)}
    )
    warped = dict(zip(moments, sorted(rng.sample(range(10**7), len(moments))), strict=True))
    stretches = {
        "sevenfold": (lambda time: 7 * time + 12_345, {}),
        "by-a-third": (lambda time: time * 4 // 3, {}),
        # Only the order is left, so nothing tells which waves began together.
        "at-random": (warped.__getitem__, {"workgroup": original.setup.workgroup}),
    }
    for label, (stretch, options) in stretches.items():
        altered = waitsim.validate(retimed_copy(source, tmp_path / label, stretch, rng), **options)
        assert altered.setup.kernel == "renamed_kernel"
        assert altered.measured_cycles > 1.3 * original.measured_cycles
        assert prediction(altered) == prediction(original)


@pytest.mark.parametrize("dispatches", [(), ({"time": 8}, {"time": 8000})])
def test_launches_are_told_apart_by_order_alone(dispatches, tmp_path):
    folder = write_capture(tmp_path / "twice", LOOP, [*workgroup(1000), *workgroup(9000)])
    original = waitsim.validate(write_occupancy(folder, dispatches))
    assert (original.traced.launches, original.waves) == (2, 4)

    def close_the_gap(time):
        return time if time < 8000 else time - 4840  # the first launch ends at 3,148

    altered = retimed_copy(folder, tmp_path / "copy", close_the_gap, random.Random(1))
    assert prediction(waitsim.validate(altered)) == prediction(original)


def test_times_that_lie_before_the_waves_began(tmp_path):
    folder = loop_capture(tmp_path)
    original = waitsim.validate(folder)

    def zero(document):
        for record in document["wave"]["instructions"]:
            record[0] = record[2] = record[3] = 0

    for file in folder.glob("se*.json"):
        edit_json(file, zero)
    altered = waitsim.validate(folder)
    assert prediction(altered) == prediction(original)
    assert altered.profile_overlap == 0
    assert "overlap is 0.00" in str(altered)
