"""The reader on recorded captures, against their index and against plain `json`."""

import json

import numpy as np
import pytest

from support import CAPTURE_LIST, public_capture, public_captures
from waitsim import read_capture
from waitsim.traces.reader import find_captures


@pytest.mark.parametrize("name", CAPTURE_LIST)
def test_a_recorded_capture(name):
    folder = public_capture(name)
    capture = read_capture(folder)
    assert len(capture.waves) == CAPTURE_LIST[name].get("waves_kept", 0)
    assert capture.left_early() == (name == "format-early-exit")
    assert bool(capture.notes) == (name in ("format-early-exit", "format-no-waves"))
    if not capture.waves:
        return
    assert np.mean([wave.cycles for wave in capture.waves]) == pytest.approx(
        CAPTURE_LIST[name]["mean_wave_cycles"], abs=1
    )
    assert all((wave.gaps > 0).all() for wave in capture.waves)
    assert (capture.row_hits() <= [row.hits for row in capture.listing]).all()

    plain = json.loads(min(folder.glob("se*.json")).read_text())["wave"]
    (wave,) = (
        w
        for w in capture.waves
        if (w.begin, w.simd, w.slot) == (plain["begin"], plain["simd"], plain["slot"])
    )
    records = np.array(plain["instructions"])[:, [0, 2, 3, 4]]
    assert np.array_equal(np.stack([wave.offered, wave.stall, wave.duration, wave.rows], axis=1), records)


def test_the_tree_holds_every_capture():
    assert {ref.name for ref in find_captures(public_captures())} == set(CAPTURE_LIST)


@pytest.mark.parametrize("name", ["wave-triple-buffer", "mxfp4-128-original", "gemm-tensile"])
def test_the_stats_csv_is_the_listing(name):
    folder = public_capture(name)
    assert read_capture(folder / "stats.csv").listing == find_captures(folder)[0].read_listing().listing


def test_rocprofv2_has_a_kernel_name_and_no_addresses():
    capture = read_capture(public_capture("format-v2"))
    assert capture.kernel.startswith("_Z28flash_fwd_splitkv_mla_kernel")
    assert {row.address for row in capture.listing} == {None}
