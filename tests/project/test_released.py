"""Holds today's code to what each release showed its users, and to the files that they stored with it.

`released/surface-*.json` were recorded from the releases by tests/surface.py. They are never edited.
"""

import dataclasses
import json
import pickle
import shutil
import tomllib

import numpy as np
import pandas as pd
import pytest
import surface

import waitsim
from support import ROOT, cli, program, unavailable
from synthetic_capture import write_capture

RELEASED = ROOT / "tests" / "project" / "released"
RECORDS = {path.stem: json.loads(path.read_text()) for path in sorted(RELEASED.glob("surface-*.json"))}
STORED = RELEASED / "1"


def recorded(part):
    return [
        pytest.param(name, released, id=f"{release}-{name}")
        for release, record in RECORDS.items()
        for name, released in record[part].items()
    ]


def calls_that_break(released, today):
    """The calls that worked with the `released` parameters and do not with `today`'s."""
    old, new = ({kind: names.split() for kind, names in way.items()} for way in (released, today))
    broken = [f"keyword {name}" for name in old["keywords"] if name not in new["keywords"]]
    broken += [f"{name} is required" for name in new["required"][len(old["required"]) :]]
    for position, name in enumerate(old["positional"]):
        now = new["positional"][position : position + 1]
        if not now or (now != [name] and name != "_"):
            broken.append(f"{name} at position {position}")
    return broken


def need_llvm():
    for name in ("clang-22", "llvm-mc-22", "ld.lld-22"):
        program(name)


@pytest.mark.parametrize(("command", "released"), recorded("flags"))
def test_a_command_keeps_its_flags(command, released):
    assert set(released) - set(surface.flags(command)) == set()


@pytest.mark.parametrize(("name", "released"), recorded("parameters"))
def test_a_function_keeps_its_parameters(name, released):
    assert calls_that_break(released, surface.parameters(surface.functions()[name])) == []


@pytest.mark.parametrize(("use", "released"), recorded("results"))
def test_a_result_keeps_its_attributes_columns_and_keys(use, released):
    if use.startswith(("capture", "doctor")):
        need_llvm()
        program("cc")
        if reason := surface.why_no_standin():
            unavailable(reason)
    today = surface.observe(use, wanted=released)
    lost = []
    for path, steps in released.items():
        if any(path.startswith(above) for above in lost):
            continue
        for step, parameters in steps.items():
            if step not in today.get(path, ()):
                lost.append(path + step)
            elif parameters:
                lost += [f"{path}{step}: {call}" for call in calls_that_break(parameters, today[path][step])]
    assert not lost, "\n".join(["a program can no longer reach:", *lost])


@pytest.mark.parametrize(("gpu", "exp_cycles"), [("mi300x", 16), ("mi355x", 8)])
def test_an_instruction_has_its_cost_on_the_gpu_that_it_was_read_for(gpu, exp_cycles, tmp_path):
    path = tmp_path / "k.s"
    path.write_text("v_exp_f32 v0, v0\ns_nop 2\ns_sleep 2\nv_unheard_of v0\n")
    kernel = waitsim.check(path, gpu=gpu).kernels[0].kernel
    assert [code.cost.issue_cycles for code in kernel.instructions] == [exp_cycles, 12, 128, 4, 4]


def test_the_counts_of_a_wait_are_dataclass_fields(tmp_path):
    path = tmp_path / "k.s"
    loads = "global_load_dword v0, v[2:3], off\nglobal_load_dword v1, v[2:3], off offset:4\n"
    path.write_text(loads + "s_waitcnt vmcnt(0)\nv_mov_b32 v4, v0\ns_endpgm\n")
    (report,) = pickle.loads(pickle.dumps(waitsim.check(path, gpu="mi300x"))).waits
    fields = dataclasses.asdict(report)
    assert fields["written"] == {"vmcnt": 0, "lgkmcnt": 15, "expcnt": 7}
    assert (fields["vmcnt"]["count"], fields["lgkmcnt"]["count"]) == (1, 15)
    assert str(dataclasses.replace(report.written, lgkmcnt=3)) == "vmcnt(0) lgkmcnt(3)"
    frame = pd.DataFrame(waitsim.analyze(path, gpu="mi300x").waits)
    assert frame[["line", "vmcnt", "lgkmcnt", "loosest_vmcnt"]].values.tolist() == [[3, 0, 15, 1]]


@pytest.mark.parametrize(
    ("name", "workgroup", "buffers"),
    [
        ("launch.toml", [64, 2, 1], {"0": "256:f32:zeros", "8": "1024:i32:0..9"}),
        ("launch-by-hand.toml", [128, 1, 1], {"0": "256:f16:zeros", "8": "input-8.npy"}),
    ],
)
def test_a_launch_file_opens_whole(name, workgroup, buffers, tmp_path):
    need_llvm()
    np.save(tmp_path / "in.npy", np.ones(1024, np.float32))
    launch = shutil.copy(STORED / name, tmp_path)
    outcome = cli(
        "capture", STORED / "sum.s", "--launch", launch, "--dry-run", "-o", tmp_path / "out", "--json"
    )
    assert outcome.status == 0, outcome.err
    report = outcome.json
    assert (report["kernel"], report["workgroup"], report["grid"]) == ("sum.3", workgroup, [6, 2, 1])
    assert (report["lds_bytes"], report["args"]) == (1280, {"16": 7, "20": 0.5})
    assert report["buffers"] == buffers


def test_the_launches_of_a_folder_open_whole(tmp_path):
    launches = tomllib.loads((STORED / "launches.toml").read_text())
    assert launches.pop("format_version") == 1
    shutil.copy(STORED / "launches.toml", tmp_path)
    for name in launches:
        shutil.copy(surface.RING, tmp_path / name)
    rows = {row["variant"]: row for row in waitsim.sweep(tmp_path, jobs=1).to_json()}
    assert rows.keys() == launches.keys()
    for name, launch in launches.items():
        run = waitsim.simulate(surface.RING, **launch)
        assert rows[name]["launch_cycles"] == pytest.approx(run.launch_cycles, abs=0.1)
        assert rows[name]["cycles"] == pytest.approx(run.cycles, abs=0.1)
    assert rows["ring.s"]["lds_bytes"] == 65536


def test_a_manifest_opens_whole(tmp_path):
    folder = write_capture(tmp_path / "capture", kernel="sum.3")
    shutil.copy(STORED / "waitsim-manifest.json", folder)
    stored = json.loads((STORED / "waitsim-manifest.json").read_text())
    assert stored.pop("format_version") == 1
    manifest = waitsim.read_capture(folder).manifest
    assert manifest.args == {16: 7, 20: 0.5}
    assert json.loads(json.dumps({key: getattr(manifest, key) for key in stored})) == stored
