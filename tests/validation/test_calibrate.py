import dataclasses
import shutil

import pytest

import waitsim
from replay_support import idle_capture, loop_capture, without_waves
from support import CAPTURE_LIST, cli, public_capture
from synthetic_capture import SyntheticWave, write_capture
from waitsim.sim.target.profile import load_profile
from waitsim.validation.fitting import Case, fit_profile
from waitsim.validation.replay import replay


def test_a_fit_finds_a_profile_that_made_the_times():
    replayed = replay(waitsim.read_capture(public_capture("gemm-splitk")), {})
    subject, start = replayed.subject, replayed.subject.profile
    slower = {key: 2 * value for key, value in start.values().items() if "latency" in key}
    truth = subject.run(profile=start.with_values(slower), exact=True)
    measured = dataclasses.replace(
        replayed.measured, account=truth.account, row_cycles=truth.account.row_cycles
    )
    fitted = fit_profile([Case.of("synthetic", subject, replayed.run, measured)], start)
    assert replayed.run.cycles < 0.9 * truth.cycles
    assert subject.run(profile=fitted).cycles == pytest.approx(truth.cycles, rel=0.02)
    assert fitted.miss_latency_cycles > 1.3 * start.miss_latency_cycles


def test_what_the_capture_does_not_constrain_stays_put(tmp_path):
    one_slow_load = write_capture(tmp_path, waves=[SyntheticWave(stalls={2: 500, 4: 4000})])
    result = waitsim.calibrate(one_slow_load)
    assert abs(result.captures[0].error_percent) < 2
    assert result.values["bandwidth_share"] == pytest.approx(result.start.bandwidth_share, rel=0.1)
    assert result.values == waitsim.calibrate(tmp_path).values
    assert (
        waitsim.validate(tmp_path, memory=result.profile).predicted_cycles == result.captures[0].fitted_cycles
    )


def test_a_result_says_whether_it_is_a_prediction(tmp_path):
    own, other = (
        loop_capture(tmp_path / "own", stall=2000),
        loop_capture(tmp_path / "other", stall=2000, trips=9),
    )
    first, second = tmp_path / "typical.toml", tmp_path / "second.toml"
    outcome = cli("calibrate", own, "-o", first, "--json")
    assert load_profile(first, "gfx942").values() == outcome.json["values"]
    assert load_profile(first, "gfx942").name == "calibrated"
    renamed = shutil.copytree(own, tmp_path / "renamed")

    def standing(capture, **options):
        return waitsim.validate(capture, **options).standing

    assert [standing(each, memory=first) for each in (own, renamed, other)] == ["fit", "fit", "calibrated"]
    assert "not a prediction" in cli("validate", own, "--memory", first).out
    assert [standing(own), standing(own, gpu="mi355x"), standing(own, memory="hbm")] == [
        "blind",
        "blind",
        "custom",
    ]
    (tmp_path / "gpu.toml").write_text('based_on = "mi300x"\nlds_latency_cycles = 999\n')
    assert standing(own, gpu=tmp_path / "gpu.toml") == "custom"
    assert cli("calibrate", other, "--memory", first, "-o", second).status == 0
    assert [standing(each, memory=second) for each in (own, other)] == ["fit", "fit"]


def test_a_tree_is_fitted_together_without_what_has_no_lifetimes(tmp_path):
    loop_capture(tmp_path / "fast", stall=1000)
    loop_capture(tmp_path / "slow", stall=2000)
    result = waitsim.calibrate(without_waves(loop_capture(tmp_path / "sums")).parent)
    assert list(result.left_out) == ["sums"]
    fast, slow = result.to_frame().error_percent
    assert fast > 10 > -10 > slow
    assert "the captures need different profiles" in str(result)


def test_refusals(tmp_path):
    capture, output = loop_capture(tmp_path / "c"), tmp_path / "p.toml"
    for words, expected in [
        ((idle_capture(tmp_path / "idle"), "-o", output), "left early"),
        ((without_waves(loop_capture(tmp_path / "sums")), capture, "-o", output), "needs waves' lifetimes"),
        ((capture, "-o", capture / "code.json"), "overwrite"),
        ((capture, "-o", tmp_path / "no" / "p.toml"), "folder does not exist"),
        ((capture,), "required: -o"),
        (
            (public_capture("gemm-splitk"), public_capture("gemm-1024"), capture, "-o", output),
            "gfx942 and gfx950",
        ),
    ]:
        outcome = cli("calibrate", *words)
        assert outcome.status == 2
        assert expected in outcome.err
    assert not output.exists()


def launch_of(name):
    """Variants can differ in their tile order, which only the grid and arguments show."""
    launch = CAPTURE_LIST[name]["launch"]
    return {key: launch[key] for key in ("gpu", "grid", "args", "caches")} | {
        "workgroup": CAPTURE_LIST[name]["workgroup"]
    }


def predicted_and_measured(first, *others):
    """The lifetimes of `others`, with a profile fitted on `first`."""
    profile = waitsim.calibrate(public_capture(first), **launch_of(first)).profile
    replays = [
        replay(waitsim.read_capture(public_capture(name)), launch_of(name) | {"memory": profile})
        for name in others
    ]
    return [(each.run.cycles, each.measured.cycles) for each in replays]


def test_the_saving_of_a_counted_wait_is_predicted_from_the_conservative_build():
    names = "mxfp4-64-stages3-conservative", "mxfp4-64-stages3-counted"
    (before, _), (after, _) = predicted_and_measured(names[0], *names)
    assert 0.10 <= 1 - after / before <= 0.22


@pytest.mark.parametrize(
    "family",
    [
        ("mxfp4-128-original", "mxfp4-128-edit-a", "mxfp4-128-edit-b"),
        ("mxfp4-skinny-a", "mxfp4-skinny-b"),
        ("gemm-256x128-swizzled", "gemm-256x128-unswizzled"),
    ],
    ids=lambda family: family[0],
)
def test_one_variant_s_profile_predicts_the_others(family):
    for predicted, measured in predicted_and_measured(*family):
        assert predicted == pytest.approx(measured, rel=0.10)


def test_the_256x256_pair_is_missed_by_no_more_than_docs_accuracy_says():
    """The model has these two about equal, and they differ by 9%."""
    ((predicted, measured),) = predicted_and_measured("gemm-256x256-a", "gemm-256x256-b")
    assert 0 < predicted / measured - 1 < 0.125
