"""Machine files and memory profiles, as users copy and edit them."""

import pytest

import waitsim
from support import ROOT, cli
from waitsim.sim.target.machine import load_machine, machine_names
from waitsim.sim.target.occupancy import occupancy
from waitsim.sim.target.profile import PROFILE_NAMES, load_profile

EXAMPLE = ROOT / "examples" / "triple_buffer.s"


@pytest.mark.parametrize("name", machine_names())
def test_what_is_shipped_names_its_sources_and_reads_back(name, tmp_path):
    machine = load_machine(name)
    assert cli("describe", name, "-o", tmp_path / "copy.toml").status == 0
    copy = load_machine(tmp_path / "copy.toml")
    assert (copy, copy.provenance) == (machine, machine.provenance)
    for each in (machine, *(load_profile(profile, machine.arch) for profile in PROFILE_NAMES)):
        assert all(each.provenance[key].source for key in each.values())
    assert len(waitsim.describe(name, memory="typical").to_frame()) == 4
    assert load_profile("typical", machine.arch).bandwidth_share * machine.hbm_efficiency <= 1


@pytest.mark.parametrize("spelling", ["MI355X", "gfx950", "gfx950:sramecc+:xnack-", "AMD Instinct MI355X"])
def test_a_gpu_has_several_names(spelling):
    assert load_machine(spelling).name == "MI355X"


def test_an_edited_value_changes_the_prediction(tmp_path):
    (tmp_path / "slow.toml").write_text('based_on = "mi355x"\nlds_latency_cycles = 400\n')
    usual, slow = (
        waitsim.simulate(EXAMPLE, gpu=gpu, workgroups_per_cu=1) for gpu in ("mi355x", tmp_path / "slow.toml")
    )
    assert slow.setup.gpu == "slow"
    assert slow.stalls["lgkmcnt"] > usual.stalls["lgkmcnt"] + 32 * 300


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_like_the_clean_one(encoding, tmp_path):
    text = load_machine("mi300x").to_toml().replace("\n", "\r\n").replace(" = ", "\u00a0= ")
    (tmp_path / "m.toml").write_bytes(text.encode(encoding))
    assert load_machine(tmp_path / "m.toml") == load_machine("mi300x")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "lds_latancy_cycles = 4",
            "for a machine file; did you mean 'lds_latency_cycles'",
        ),
        ("cus = 0", "m.toml:2: cus must be between 1 and"),
        ("cus = 1.5", "whole number"),
        ("clock_mhz = nan", "must be between"),
        ('cus = "many"', "must be a number"),
        ("cus = true", "must be a number"),
        ("cus = { valeu = 3 }", "did you mean 'value'"),
        ("lds_banks = 48", "32 or 64"),
        ('arch = "gfx1100"', "unknown arch"),
        ("format_version = 2", "upgrade waitsim"),
        ('format_version = "1"', "without quotes"),
        ("cus = ", "m.toml:2: not valid TOML"),
    ],
)
def test_a_bad_machine_file_names_line_and_cause(line, message, tmp_path):
    (tmp_path / "m.toml").write_text(f'based_on = "mi355x"\n{line}\n')
    outcome = cli("simulate", EXAMPLE, "--gpu", tmp_path / "m.toml")
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_file_with_no_parent_inherits_nothing(tmp_path):
    (tmp_path / "p.toml").write_text("hit_fraction = 0.5\n")
    assert "lacks hit_latency_cycles" in cli("simulate", EXAMPLE, "--memory", tmp_path / "p.toml").err


def test_any_value_in_range_still_simulates():
    machine, profile = load_machine("mi355x"), load_profile("typical", "gfx950")
    for option, shipped in (("gpu", machine), ("memory", profile)):
        for key, field in shipped.number_fields().items():
            for value in field.metadata["range"]:
                options = {option: shipped.with_values({key: value}), "trips": 2, "grid": 2}
                try:
                    assert waitsim.simulate(EXAMPLE, **options).cycles > 0
                except waitsim.WaitsimError:
                    assert key in ("lds_bytes", "lds_granule_bytes", "vgprs_per_simd")  # it no longer fits


@pytest.mark.parametrize(
    ("vgprs", "waves"), [(64, 8), (65, 7), (80, 6), (96, 5), (128, 4), (168, 3), (169, 2), (512, 1)]
)
def test_registers_allow_as_many_waves_as_llvm_says(vgprs, waves):
    assert occupancy(load_machine("gfx942"), 4, vgprs, 32, 0).workgroups_per_cu == waves


def test_lds_is_allocated_in_granules():
    assert occupancy(load_machine("gfx950"), 4, 8, 32, 32768).workgroups_per_cu == 4
    assert occupancy(load_machine("gfx950"), 4, 8, 32, 32000).workgroups_per_cu == 5
