"""What a release promises to every later one. Add to these lists; never take from them."""

import json
import tomllib

import pytest

import waitsim
from support import ROOT, cli
from waitsim.cli.main import COMMANDS
from waitsim.validation.baseline import read_baseline

EXAMPLE = ROOT / "examples" / "triple_buffer.s"
RELEASED = ROOT / "tests" / "project" / "released"
FUNCTIONS = (
    "analyze budget calibrate capture check compare describe doctor emit relax simulate sweep validate"
)
RUN = "cycles cycles_per_workgroup launch_cycles instructions workgroups_per_cu lds_conflict_cycles stalls"


def test_the_public_names():
    assert set(COMMANDS) == set(FUNCTIONS.split())
    assert set(waitsim.__all__) == {
        *COMMANDS,
        "Assembly",
        "ScheduleBuilder",
        "WaitsimError",
        "limits",
        "read_capture",
        "triton_pruner",
    }
    assert all(callable(getattr(waitsim, name)) for name in waitsim.__all__)


@pytest.mark.parametrize(
    ("words", "keys", "wait_keys"),
    [
        (
            ["analyze", EXAMPLE, "--trips=4"],
            "cycles verdict waits by_memory",
            "line vmcnt stall_cycles loosest_vmcnt reason gain_cycles",
        ),
        (["simulate", EXAMPLE, "--trips=4"], RUN, "line vmcnt lgkmcnt stall_cycles held_by"),
        (["check", EXAMPLE], "verdict hazards warnings waits", "line vmcnt loosest_vmcnt loosest_lgkmcnt"),
        (["relax", EXAMPLE, "--trips=4", "-o", "out.s"], "cycles_before cycles_after changes", ""),
        (["compare", EXAMPLE, EXAMPLE, "--trips=4"], "a b", ""),
        (["budget", "tile=64x64x32"], "lds_bytes fits", ""),
    ],
)
def test_the_json_keys(words, keys, wait_keys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = cli(*words, "--json").json
    assert set(keys.split()) <= set(printed)
    assert not wait_keys or set(wait_keys.split()) <= set(printed["waits"][0])


@pytest.mark.parametrize("folder", sorted(RELEASED.glob("[0-9]*")), ids=lambda each: f"format {each.name}")
def test_files_of_every_released_format_open_whole(folder):
    for name, described in (
        ("machine.toml", waitsim.describe(folder / "machine.toml")),
        ("profile.toml", waitsim.describe("gfx942", memory=folder / "profile.toml")),
    ):
        stored = tomllib.loads((folder / name).read_text())
        assert stored["format_version"] == int(folder.name)
        assert {
            key: each["value"] for key, each in stored.items() if isinstance(each, dict)
        }.items() <= described.values.items()
    scores = json.loads((folder / "baseline.json").read_text())["captures"]
    assert {name: vars(score) for name, score in read_baseline(folder / "baseline.json").items()} == scores
