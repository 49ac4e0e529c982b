"""The recorded captures. Only the baseline depends on the model's constants."""

import dataclasses
import math
from pathlib import Path

import numpy as np
import pytest

import waitsim
from support import CAPTURE_LIST, cli, public_capture, public_captures
from waitsim.validation import workgroups

BASELINE = Path(__file__).with_name("baseline.json")


def test_no_capture_is_predicted_worse_than_in_the_baseline():
    """After a change that is meant to move the model, docs/ci.md says how to rewrite the baseline."""
    result = waitsim.validate(public_captures(), baseline=BASELINE)
    assert result.failures == []
    assert {each.name for each in result if not each.checks} == {"format-early-exit"}
    for each in result.compared:
        if each.measured_cycles is not None:
            assert each.measured_cycles == pytest.approx(CAPTURE_LIST[each.name]["mean_wave_cycles"], abs=1)
            assert each.setup.workgroup[: CAPTURE_LIST[each.name]["workgroup"].count("x") + 1] == shape(
                each.name
            )


def shape(name):
    return tuple(map(int, CAPTURE_LIST[name]["workgroup"].split("x")))


def test_the_size_of_workgroups_that_left_early():
    waves = waitsim.read_capture(public_capture("format-early-exit")).waves
    assert 64 * workgroups.infer_size(workgroups.by_cu(waves)) == math.prod(shape("format-early-exit"))


@pytest.mark.parametrize("name", ["gemm-1024", "gemm-blockscale", "loads-mixed-4waves"])
def test_sums_alone_give_the_rows_and_paths_of_the_waves(name):
    capture = waitsim.read_capture(public_capture(name))  # these keep every traced wave
    whole = waitsim.validate(capture)
    sums = waitsim.validate(dataclasses.replace(capture, waves=()), workgroup=whole.setup.workgroup)
    assert [each.measured_cycles for each in whole.rows] == [capture.row_cycles()[e.row] for e in whole.rows]
    a, b = (np.array([each.measured_cycles for each in side.rows]) for side in (whole, sums))
    assert np.abs(a - b).sum() < 0.002 * a.sum()
    assert sums.instructions == whole.instructions


def test_waves_that_left_early_are_not_simulated():
    outcome = cli("simulate", public_capture("format-early-exit"))
    assert outcome.status == 2
    assert "left early" in outcome.err
