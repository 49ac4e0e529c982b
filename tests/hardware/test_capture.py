"""`capture INPUT` from end to end: dry, without a GPU, and on the stand-ins."""

import json
import re
import shlex
import shutil
import struct
import subprocess
from pathlib import Path

import numpy as np
import pytest

import waitsim
from support import cli, data_file, data_index, kernel_options, unavailable
from waitsim.sim.asm import llvm as tools
from waitsim.sim.asm.reader import read_kernel
from waitsim.traces.manifest import read_manifest
from waitsim.validation.hardware.job import Digests, LaunchTimes
from waitsim.validation.hardware.session import compare_outputs

pytestmark = pytest.mark.usefixtures("llvm")

# The first wait could be vmcnt(2), and the second drains to vmcnt(0): all three variants differ.
SUM = """\
.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
.text
.globl sum.3
.p2align 8
.type sum.3,@function
sum.3:
  s_load_dwordx4 s[4:7], s[0:1], 0
  v_lshlrev_b32 v0, 2, v0
  s_waitcnt lgkmcnt(0)
  global_load_dword v1, v0, s[6:7]
  global_load_dword v2, v0, s[6:7] offset:1024
  global_load_dword v3, v0, s[6:7] offset:2048
  s_waitcnt vmcnt(1)
  v_add_f32 v1, v1, v1
  s_waitcnt vmcnt(0)
  v_add3_u32 v1, v1, v2, v3
  global_store_dword v0, v1, s[4:5]
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel sum.3
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 256
  .amdhsa_kernarg_size 24
  .amdhsa_next_free_vgpr 4
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: sum.3
    .symbol: sum.3.kd
    .args:
      - {.name: out, .offset: 0, .size: 8, .value_kind: global_buffer}
      - {.name: in, .offset: 8, .size: 8, .value_kind: global_buffer}
      - {.name: count, .offset: 16, .size: 4, .value_kind: by_value}
      - {.name: scale, .offset: 20, .size: 4, .value_kind: by_value}
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 256
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 8
    .vgpr_count: 4
    .max_flat_workgroup_size: 256
.end_amdgpu_metadata
"""
UNSAFE = SUM.replace("s_waitcnt vmcnt(1)", "s_waitcnt vmcnt(3)")
FLAGS = [
    "--arg",
    "count=7",
    "--arg",
    "20=0.5",
    "--buffer",
    "out=256:f32:zeros",
    "--buffer",
    "in=4KiB:i32:0..9",
]


@pytest.fixture(autouse=True)
def kernel_file(in_an_empty_folder):
    Path("sum.s").write_text(SUM)


def capture(*flags):
    return cli("capture", "sum.s", *FLAGS, "--repeats", 2, *flags)


def column(report, key):
    return [variant[key] for variant in report["variants"]]


def vmcnts(code_object):
    return [wait.vmcnt for wait in read_kernel(code_object).waits().values() if wait.lgkmcnt]


def test_the_variants_are_launched_timed_traced_and_validated(tracing):
    outcome = capture("--grid", "6x2", "--lds-bytes", 1280, "-o", "a b;c", "--max-error", 1000, "--json")
    assert outcome.status == 0, outcome.err
    report = outcome.json
    assert column(report, "name") == ["conservative", "written", "counted"]
    assert [vmcnts(path) for path in column(report, "code_object")] == [[0, 0], [1, 0], [2, 0]]
    assert (report["outputs_equal"], column(report, "median_us")) == (True, [125] * 3)
    assert all(column(report, "simulated_cycles"))
    for launch in tracing.launches():
        assert (launch["grid"], launch["workgroup"], launch["lds"]) == ([6, 2, 1], [256, 1, 1], 1280 - 256)
        assert bytes.fromhex(launch["kernarg"])[16:] == struct.pack("<if", 7, 0.5)
    assert json.loads(Path("a b;c/waitsim-report.json").read_text()) == {"format_version": 1, **report}

    manifest = waitsim.read_capture(report["variants"][2]["capture"]).manifest
    assert (manifest.gpu, manifest.rocm_version, manifest.variant) == ("Stand-in", "7.0.2", "counted")
    assert (manifest.grid, manifest.lds_bytes, manifest.args) == ((6, 2, 1), 1280, {16: 7, 20: 0.5})
    assert shlex.join(manifest.command) == report["commands"][-1]
    scores = cli("validate", "a b;c", "--json").json
    for key in ("measured_cycles", "predicted_cycles"):
        assert [score[key] for score in scores] == pytest.approx(column(report, key))

    again = capture("-o", "a b;c")
    assert (again.status, "measurements of an earlier run" in again.err) == (2, True)


def test_the_launch_model_is_held_against_times_clock_and_counters(tracing):
    tracing.set(
        ran="0:4 1:4", print="W0000 Stitch Incomplete: The parser could not fully match a trace token"
    )
    outcome = capture("--counters", "--grid", 512)
    assert outcome.status == 0, outcome.err
    written = json.loads(Path("sum-capture/waitsim-report.json").read_text())["variants"][1]
    for caches, time_us in {"warm": 125, "cold": 175}.items():
        score, launch = written["launches"][caches], {"grid": 512, "caches": caches, "gpu": "gfx950"}
        assert (score["measured_us"], score["measured_clock_mhz"]) == (pytest.approx(time_us), 1800)
        free, fixed = (waitsim.simulate("sum.s", **launch, clock=clock) for clock in (None, 1800))
        assert (score["predicted_us"], score["predicted_clock_mhz"]) == (free.launch_us, free.clock_mhz)
        assert score["predicted_us_at_measured_clock"] == fixed.launch_us
    assert written["measured_hit_rates"] == {"l1": 1 - 300 / 400, "l1_accesses": 0.5, "l2": 0.75}
    assert re.search(r"written +cold +175\.0 ", outcome.out)
    assert re.search(r"written +25\.0% +\S+ +75\.0% ", outcome.out)
    assert "conservative, written, counted: the decoder warns: Stitch Incomplete" in outcome.out
    assert "Warning: conservative: the first trace caught no wave" in outcome.out
    assert "--att-target-cu 4" in shlex.join(waitsim.read_capture("sum-capture/written").manifest.command)


def test_counters_that_are_missing_keep_the_times(standin):
    script = standin.root / "bin/rocprofv3"
    script.write_text(script.read_text().replace('"TCC_MISS_sum"', '"other"'))
    outcome = capture("--counters", "--no-trace", "--json")
    assert (outcome.status, column(outcome.json, "median_us")) == (2, [125] * 3)
    assert outcome.err.count("did not count TCC_MISS_sum") == 1


def bundle(*targets):
    """An offload bundle of `SUM` for these target ids."""
    names = [f"hipv4-amdgcn-amd-amdhsa--{target}".encode() for target in targets]
    objects = [tools.link(tools.assemble(SUM.replace("gfx950", target), "gfx950", "k")) for target in targets]
    table, offset = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(targets)), 4096
    for name, data in zip(names, objects, strict=True):
        table += struct.pack("<3Q", offset, len(data), len(name)) + name
        offset += len(data)
    Path("sum.hipfb").write_bytes(table.ljust(4096, b"\0") + b"".join(objects))
    return dict(zip(targets, objects, strict=True))


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("gpu", "chosen"), [(None, "-"), ("mi355x", "-"), ("gfx950:XNACK+", "+")])
def test_without_a_device_a_bundle_gives_its_code_without_xnack(order, gpu, chosen):
    objects = bundle(*["gfx950:xnack+", "gfx950:xnack-"][::order])
    result = waitsim.capture("sum.hipfb", dry_run=True, gpu=gpu)
    assert result.variants[1].code_object.read_bytes() == objects[f"gfx950:xnack{chosen}"]


def test_a_bundle_is_matched_with_the_devices_whole_target_id(standin):
    standin.set(target="gfx950:sramecc+:xnack+")
    bundle("gfx950:sramecc+:xnack-", "gfx950:sramecc-:xnack+", "gfx950:sramecc+:xnack+")
    assert cli("capture", "sum.hipfb", *FLAGS, "--repeats", 1, "--no-trace").status == 0
    bundle("gfx950:xnack-")
    outcome = cli("capture", "sum.hipfb", *FLAGS)
    assert outcome.status == 2
    assert (
        "which gfx950:sramecc+:xnack+ refuses; build it without xnack-, or run with HSA_XNACK=0"
        in outcome.err
    )


def test_numpy_arrays_go_in_and_changed_ones_come_back(standin):
    out = np.full((2, 128), 4, np.uint8)
    args = [out, np.arange(6.0)[::2], np.int32(7), 0.5]
    result = waitsim.capture(waitsim.Assembly(SUM), args=args, trace=False, repeats=1)
    assert (result.outputs_equal, result.problems, result.folder) == (True, [], Path("assembly-capture"))
    assert result.grid == (4, 1, 1)
    assert struct.pack("<3d", 0, 2, 4).hex() in {copy["head"] for copy in standin.calls("hipMemcpy")}
    ((offset, changed),) = result.variants[1].outputs().items()
    assert (offset, changed.shape, changed[0, :2].tolist(), out[0, 0]) == (0, (2, 128), [5, 4], 4)
    assert result.to_frame()["median_us"].tolist() == [125] * 3
    assert "Outputs are equal: bit for bit; the kernel wrote buffer 0." in str(result)


def test_a_variant_with_another_output_fails(standin):
    standin.set(kernel="wrong", only="counted/job")
    outcome = capture("--no-trace")
    assert outcome.status == 1
    assert "Outputs DIFFER: counted leaves buffer 0 different from conservative" in outcome.out


@pytest.mark.parametrize(
    ("first", "second", "equal", "why"),
    [
        ("abb", "abb", True, "wrote buffer 0"),
        ("abb", "abc", False, "second leaves buffer 0"),
        ("aaa", "abb", False, "second leaves buffer 0"),
        ("abc", "abc", None, "between two launches of first"),
        ("aaa", "aaa", None, "changed no buffer"),
    ],
)
def test_outputs_are_called_equal_only_on_evidence(first, second, equal, why):
    timings = {
        "first": LaunchTimes((), {0: Digests(*first)}),
        "second": LaunchTimes((), {0: Digests(*second)}),
    }
    agreement = compare_outputs(timings)
    assert agreement.equal is equal
    assert why in agreement.why
    assert compare_outputs({"first": timings["first"]}).equal is None


def test_a_fault_in_one_variant_keeps_the_others(tracing):
    tracing.set(kernel="fault", only="written/job")
    outcome = capture("--json")
    assert outcome.status == 2
    assert "error: written: the kernel faulted" in outcome.err
    assert [cycles is not None for cycles in column(outcome.json, "measured_cycles")] == [True, False, True]


def test_a_missing_decoder_keeps_the_times(tracing):
    (tracing.root / "lib/librocprof-trace-decoder.so").unlink()
    outcome = capture("--json")
    assert outcome.status == 2
    assert outcome.err.count("finds no trace decoder") == 1
    assert (column(outcome.json, "median_us"), column(outcome.json, "measured_cycles")) == (
        [125] * 3,
        [None] * 3,
    )


def test_after_a_hang_nothing_more_is_launched(standin):
    standin.set(kernel="hang")
    outcome = capture("--timeout", 1)
    assert outcome.status == 2
    assert "conservative: the launch did not end within the time limit" in outcome.err
    assert not Path("sum-capture/written/time.log").exists()


def test_an_unsafe_variant_is_launched_only_on_request(tracing):
    Path("sum.s").write_text(UNSAFE)
    outcome = capture("--no-trace")
    assert outcome.status == 1
    assert "Not proved safe, so not launched: written, counted." in outcome.out
    assert len({launch["pid"] for launch in tracing.launches()}) == 1
    allowed = capture("--allow-unproved", "--dry-run", "--json").json
    assert (column(allowed, "verdict"), len(allowed["commands"])) == (["safe", "unsafe", "unsafe"], 6)


def test_the_error_gate_fails(tracing):
    outcome = capture("--max-error", 0)
    assert outcome.status == 1
    assert "past --max-error 0" in outcome.err
    assert "counted against written: time +0.0%, measured +0.0%, simulated" in outcome.out


def test_a_dry_runs_commands_and_launch_file_work(tracing):
    np.save("in.npy", np.ones(768, np.float32))
    report = capture("--buffer", "in=in.npy", "--grid", 9, "--dry-run", "--json").json
    assert tracing.calls() == []
    assert not any(column(report, "measured_cycles") + column(report, "simulated_cycles"))
    subprocess.run(shlex.split(report["commands"][1]), check=True, capture_output=True)
    assert waitsim.read_capture("sum-capture/conservative").manifest.grid == (9, 1, 1)
    again = cli("capture", "sum.s", "--launch", "sum-capture/launch.toml", "--dry-run", "--json").json
    assert again["folder"] == "sum-capture-2"
    assert all(again[key] == report[key] for key in ("workgroup", "grid", "lds_bytes", "args", "buffers"))


def test_an_infinite_scalar_leaves_every_file_readable():
    assert capture("--arg", "scale=-inf", "--dry-run", "--json").json["args"]["20"] == "-inf"
    assert read_manifest("sum-capture/written/trace/waitsim-manifest.json").args == {16: 7}
    assert waitsim.capture("sum.s", launch="sum-capture/launch.toml", dry_run=True).args[20] == -np.inf


def test_an_edited_launch_file_is_kept_and_flags_override_it():
    assert cli("capture", "sum.s", "--dry-run").status == 0
    path = Path("sum-capture/launch.toml")
    edited = path.read_text().replace("# 16 = ?", "16 = 3").replace("# 20 = ?", "20 = 1.5")
    path.write_text(edited)
    report = cli("capture", "sum.s", "--launch", path, "--arg", "count=4", "--dry-run", "--json").json
    assert (report["folder"], report["args"]) == ("sum-capture", {"16": 4, "20": 1.5})
    assert path.read_text() == edited


# A few that differ in kind: Triton's LDS and triple, IREE, a code object, several kernels.
@pytest.mark.parametrize(
    "name",
    [
        "triton_softmax_gfx942_4096_w4.s",
        "iree_matmul_gfx950_128x128x32_s3_direct.s",
        "hip_triple_buffer_gfx950_t256_l2_drained.hsaco",
        "hip_multi_kernel_gfx950_t256_r2.s",
    ],
)
def test_compiler_output_builds_with_no_flags(name):
    outcome = cli("capture", data_file(f"kernels/{name}"), "--dry-run", "--json")
    assert outcome.status == 0, outcome.err
    entry = data_index("kernels/index.json")[name.replace(".hsaco", ".s")]
    report = outcome.json
    assert (report["kernel"], report["workgroup"]) == (entry["kernel"], [64 * entry["waves"], 1, 1])
    assert report["lds_bytes"] >= entry["lds_bytes"]
    assert sorted(map(int, report["args"] | report["buffers"])) == [arg["offset"] for arg in entry["args"]]
    assert any("(--grid)" in phrase for phrase in report["assumed"])
    assert column(report, "verdict") == ["safe"] * 3


def test_tritons_json_gives_the_dynamic_lds():
    name = "triton_softmax_gfx942_4096_w4.s"
    shutil.copyfile(data_file(f"kernels/{name}"), "softmax.amdgcn")
    Path("softmax.json").write_text(json.dumps({"name": "softmax", "shared": 16, "num_warps": 4}))
    result = waitsim.capture("softmax.amdgcn", dry_run=True, args=kernel_options(name)["args"])
    assert result.dynamic_lds_bytes == 16
    assert read_manifest(result.folder / "written/trace/waitsim-manifest.json").lds_bytes == 16


def test_hip_source_gets_its_variants_from_real_hiprtc(real_runtime):
    Path("k.hip").write_text(
        'extern "C" __global__ void add(float *a, const float *b) {\n'
        "  a[threadIdx.x] = __sinf(b[threadIdx.x]) * b[threadIdx.x + STEP];\n}\n"
    )
    outcome = cli("capture", "k.hip", "--compile-flag=-DSTEP=512", "--dry-run", "--json")
    assert outcome.status == 0, outcome.err
    assert [vmcnts(path) for path in column(outcome.json, "code_object")[:2]] == [[0, 0], [1, 0]]


def test_a_crashing_hiprtc_does_not_take_waitsim_down(real_runtime):
    if not list(real_runtime.glob("lib/libhiprtc.so.6.[0-3].*")):
        unavailable("needs the hiprtc of ROCm 6.3, which does not know gfx950")
    Path("k.hip").write_text("__global__ void k() {}\n")
    outcome = cli("capture", "k.hip", "--gpu", "gfx950", "--dry-run")
    assert outcome.status == 2
    assert "k.hip: hiprtc crashed (Segmentation fault) while compiling for gfx950" in outcome.err


@pytest.mark.parametrize(
    ("machine", "cause"),
    [("real_runtime", "hipErrorNoDevice"), ("no_hip_python", "pip install 'waitsim[hip]'")],
)
@pytest.mark.parametrize("what", ["sum.s", "--suite"])
def test_without_a_gpu_nothing_is_simulated_or_written(request, machine, cause, what):
    request.getfixturevalue(machine)
    outcome = cli("capture", what, "--json")
    assert (outcome.status, outcome.out) == (2, "")
    assert "no AMD GPU" in outcome.err
    assert cause in outcome.err
    assert [path.name for path in Path().iterdir()] == ["sum.s"]


@pytest.mark.parametrize(
    ("target", "flags", "message"),
    [
        ("gfx942", FLAGS, "this is gfx950 code, which cannot run on Stand-in (gfx942"),
        ("gfx1100", FLAGS, "waitsim models gfx90a"),
        ("gfx950", [*FLAGS, "--device", 1], "there is no device 1"),
        ("gfx950", [*FLAGS, "--gpu", "mi300x"], "--gpu names a gfx942 GPU"),
        ("gfx950", ["--arg", "count=1"], "give --arg 20=VALUE"),
    ],
)
def test_a_launch_that_cannot_be_right_is_not_made(standin, target, flags, message):
    standin.set(target=target)
    outcome = cli("capture", "sum.s", *flags)
    assert outcome.status == 2
    assert message in outcome.err
    assert standin.launches() == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "either an INPUT"),
        (["sum.s", "--suite"], "either an INPUT"),
        (["--suite", "--grid", 4], "--grid is for a kernel of yours"),
        (["absent.s"], "absent.s: cannot read it"),
        (["."], "cannot be launched"),
        (["sum.s", "--workgroup", 512], "sum.s: it was compiled for at most 256"),
        (["sum.s", "--lds-bytes", 128], "the static alone is 256"),
        (["sum.s", "--lds-bytes", 200_000], "error: sum.s: a workgroup needs 200,000"),
        (["sum.s", "--grid", 2**24], "--grid counts workgroups"),
        (["sum.s", "--buffer", "in=4:f33"], "buffer in: unknown dtype"),
        (["sum.s", "--compile-flag=-O1"], "is for HIP source"),
        (["sum.s", "--att-target-cu", 16], "from 0 to 15"),
        (["sum.s", "--att-shader-engine-mask", 2**32], "has 32 bits"),
        (["--suite", "--counters"], "--counters is for a kernel of yours"),
        (["sum.s", "--memory", "hmb"], "did you mean 'hbm'"),
        (["sum.s", "-o", "sum.s"], "is a file"),
        (["sum.s", "-o", "%pid%"], "rocprofv3 expands"),
        (["sum.s", "--no-trace", "--max-error", 5], "--max-error judges"),
    ],
)
def test_bad_usage_is_refused_and_writes_nothing(words, message):
    outcome = cli("capture", *words, "--dry-run")
    assert outcome.status == 2
    assert message in outcome.err
    assert [path.name for path in Path().iterdir()] == ["sum.s"]


@pytest.mark.parametrize(
    ("cut", "message"), [(".rodata", "no kernel descriptor"), (".amdgpu_metadata", "no entry")]
)
def test_assembly_that_hip_cannot_load_is_refused(cut, message):
    with pytest.raises(waitsim.WaitsimError, match=f"^cut.s: .*{message}"):
        waitsim.capture(waitsim.Assembly(SUM[: SUM.index(cut)], "cut.s"), dry_run=True)


def test_a_users_own_files_are_not_overwritten():
    Path("launch.toml").write_text("mine")
    outcome = capture("--dry-run", "-o", ".")
    assert (outcome.status, Path("launch.toml").read_text()) == (2, "mine")
    capture("--dry-run")
    outcome = cli("capture", "sum-capture/counted/kernel.hsaco", "--dry-run", "-o", "sum-capture")
    assert (outcome.status, "overwrite an input" in outcome.err) == (2, True)


@pytest.mark.parametrize("features", ["xnak+", "xnack", "xnack+:xnack-"])
def test_a_misspelt_target_feature_is_refused(features):
    with pytest.raises(waitsim.WaitsimError, match="the features are sramecc and xnack"):
        waitsim.capture(suite=True, dry_run=True, gpu=f"gfx950:{features}")


def test_a_target_feature_that_the_device_lacks_is_refused(standin):
    with pytest.raises(
        waitsim.WaitsimError, match=r"asks for xnack\+, and device 0 is gfx950:sramecc\+:xnack-"
    ):
        waitsim.capture(suite=True, gpu="gfx950:xnack+")
