"""The child process and rocprofv3's driver, through the real hip-python on the stand-ins."""

import os
import re
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from support import data_file, public_capture
from waitsim import WaitsimError
from waitsim.validation.hardware import installation, launcher, rocprof
from waitsim.validation.hardware.job import Job, read_json

FAULT = "each buffer is large enough"


@pytest.fixture
def job():
    path = Path("job.json")
    np.save("in.npy", np.arange(6, dtype=np.uint8).reshape(2, 3))
    code = str(data_file("kernels/hip_triple_buffer_gfx950_t256_l2_drained.hsaco"))
    kernarg = struct.pack("<QQi", 0, 0, -7).hex()
    buffers = {"0": "in.npy", "8": "1200000:u32:iota"}
    Job(code, "triple_buffer", (5, 3, 2), (64, 4, 1), 512, kernarg, buffers, repeats=2, keep=(0, 8)).write(
        path
    )
    return path


def failure(job, timeout_seconds=60):
    timings, error = launcher.time_jobs([job], Path("log"), timeout_seconds)
    assert timings == []
    return error


def trace(job, kernel="triple_buffer", **settings):
    return rocprof.trace(job, kernel, rocprof.TraceSettings(**settings), 60).folder


def assert_all_freed(standin):
    assert {c["address"] for c in standin.calls("allocated")} == {
        c["address"] for c in standin.calls("hipFree")
    }
    assert len(standin.calls("hipEventCreateWithFlags")) == len(standin.calls("hipEventDestroy"))


def test_the_launch_gets_its_shape_and_argument_bytes_and_frees_everything(standin, job):
    (timing,), error = launcher.time_jobs([job], Path("log"), 60)
    assert error is None
    first, second = standin.calls("allocated")
    assert (first["size"], second["size"]) == (6, 4_800_000)
    launches = standin.launches()
    assert len(launches) == 2 + 3 + 2
    for launch in launches:
        assert (launch["grid"], launch["workgroup"], launch["lds"]) == ([5, 3, 2], [64, 4, 1], 512)
        assert launch["kernarg"] == struct.pack("<QQi", first["address"], second["address"], -7).hex()
    for copy in standin.calls("hipMemcpy"):
        if copy["kind"] == 1 and copy["size"] > 6:
            assert copy["head"].startswith(
                struct.pack("<I", (copy["address"] - second["address"]) // 4).hex()
            )
    assert timing.times_us == (125, 125)
    assert timing.digests[0].before != timing.digests[0].first == timing.digests[0].second
    assert timing.digests[8].before == timing.digests[8].first
    assert np.load("output-0.npy").tolist() == [[1, 1, 2], [3, 4, 5]]
    assert not Path("output-8.npy").exists()
    assert_all_freed(standin)
    assert len(standin.calls("hipModuleUnload")) == 1


@pytest.mark.parametrize(
    ("function", "status", "name", "remedy"),
    [
        ("hipModuleGetFunction", 500, "hipErrorNotFound", "descriptor"),
        ("hipMalloc", 2, "hipErrorOutOfMemory", "smaller buffers"),
        ("hipMemcpy", 1, "hipErrorInvalidValue", "waitsim doctor"),
        ("hipExtModuleLaunchKernel", 9, "hipErrorInvalidConfiguration", "--workgroup"),
        ("hipDeviceSynchronize", 700, "hipErrorIllegalAddress", FAULT),
        ("hipEventSynchronize", 719, "hipErrorLaunchFailure", FAULT),
        ("hipFree", 1, "hipErrorInvalidValue", "waitsim doctor"),
    ],
)
def test_a_failed_call_is_named_and_what_was_made_is_freed(standin, job, function, status, name, remedy):
    standin.set(fail=f"{function}:{status}")
    assert re.match(f"{function} returned {name}; .*{remedy}", str(failure(job)))
    assert_all_freed(standin)
    assert len(standin.calls("hipModuleUnload")) == 1


def test_a_fault_that_aborts_the_process_is_explained(standin, job):
    standin.set(kernel="fault")
    assert re.match(f"the kernel faulted .Memory access fault by GPU.*{FAULT}", str(failure(job)))


def test_a_hung_launch_is_ended(standin, job):
    standin.set(kernel="hang")
    error = failure(job, timeout_seconds=2)
    assert "--timeout" in str(error)
    assert error.persistent
    for pid in {call["pid"] for call in standin.calls()}:
        assert not os.path.exists(f"/proc/{pid}")


def test_a_warm_launch_is_traced(tracing, job):
    folder = trace(job, target_cu=3)
    assert (folder / "code.json").is_file()
    assert len(tracing.launches()) == 4
    assert_all_freed(tracing)


def test_a_filter_that_names_another_kernel_traces_nothing(tracing, job):
    with pytest.raises(WaitsimError, match=r"the trace is empty.*--att-target-cu"):
        trace(job, kernel="triple.buffer")


def test_a_trace_without_waves_is_empty(standin, job):
    standin.set(capture=public_capture("format-no-waves"))
    with pytest.raises(WaitsimError, match="the trace is empty"):
        trace(job)


def test_the_decoder_is_missed_and_then_found_by_flag(tracing, job):
    Path("my decoder").mkdir()
    (tracing.root / "lib" / installation.DECODER).rename(Path("my decoder", installation.DECODER))
    with pytest.raises(WaitsimError, match=r"no trace decoder.*--att-library-path"):
        trace(job)
    assert trace(job, library_path="my decoder").is_dir()


def test_the_decoder_is_named_by_flag_even_if_the_environment_names_it(tracing, job, monkeypatch):
    Path("decoder").mkdir()
    (tracing.root / "lib" / installation.DECODER).rename(Path("decoder", installation.DECODER))
    monkeypatch.setenv("ROCPROF_ATT_LIBRARY_PATH", f"/nowhere:{Path('decoder').resolve()}")
    bare = subprocess.run([tracing.root / "bin/rocprofv3", "--att", "--", "true"], capture_output=True)
    assert b"search all of /" in bare.stderr
    assert trace(job).is_dir()


@pytest.mark.parametrize(
    ("ran", "target_cu", "mask", "traces"),
    [
        ("0:6 2:1", 1, 0xF, 1),  # engine 0 alone would have missed it
        ("0:6 1:8 2:8", 8, 0xF, 2),
        ("9:5", 5, 0xFFFFFFFF, 3),
    ],
)
def test_an_empty_trace_is_made_again_where_waves_ran(tracing, job, ran, target_cu, mask, traces):
    tracing.set(ran=ran)
    traced = rocprof.trace(job, "triple_buffer", rocprof.TraceSettings(), 60)
    assert (traced.settings.target_cu, traced.settings.shader_engine_mask) == (target_cu, mask)
    assert len({launch["pid"] for launch in tracing.launches()}) == traces
    assert list(Path("trace").glob("ui_output_*")) == [traced.folder]
    assert len(traced.warnings) == (traces > 1)


def with_cold_launches(job, repeats):
    Job(
        **read_json(job)
        | {"evict_bytes": 2**24, "repeats": repeats, "buffers": {"0": "1000000:u8:0"}, "keep": ()}
    ).write(job)
    (timing,), _ = launcher.time_jobs([job], Path("log"), 60)
    return timing


@pytest.mark.parametrize(("memory", "sets"), [(2**30, 5), (2**24 + 2_000_000, 2)])
def test_every_cold_launch_finds_its_buffers_evicted(standin, job, memory, sets):
    standin.set(memory=memory)
    timing = with_cold_launches(job, 5)
    assert timing.times_us == pytest.approx([125] * 5)
    assert timing.cold_times_us == pytest.approx([175] * 5)
    assert len({launch["kernarg"] for launch in standin.launches()[-5:]}) == sets
    assert_all_freed(standin)


def test_without_memory_for_cold_launches_the_warm_times_are_kept(standin, job):
    standin.set(memory=2**23)
    timing = with_cold_launches(job, 2)
    assert (timing.times_us, timing.cold_times_us) == ((125, 125), ())
    assert "16 MiB more of free memory" in timing.cold_problem


@pytest.mark.parametrize(
    ("target", "khz", "mhz"),
    [("gfx90a", None, 25), ("gfx942", None, 100), ("gfx942", 27000, 27), ("gfx90a", 0, 25)],
)
def test_the_device_is_asked_for_its_constant_clock(standin, target, khz, mhz):
    standin.set(target=target, **({} if khz is None else {"wall_khz": khz}))
    assert launcher.probe().device(0).wall_clock_mhz == mhz


def test_the_real_runtime_has_the_launch_function(real_runtime):
    script = (
        "from waitsim.validation.hardware import runtime as r; r.hip.hipGetDeviceCount(); "
        "print(r._launch_function()(None, *[1] * 6, 0, *[None] * 5, 0), r.library_path())"
    )
    status, path = subprocess.check_output([sys.executable, "-c", script], text=True).split(maxsplit=1)
    assert int(status) != 0  # there is no device
    assert Path(path.strip()).is_relative_to(real_runtime.resolve())


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"print": "rocprofv3: error: unrecognized arguments: --att", "exit": 2}, "ROCm 7.0 or later"),
        ({"print": "Error loading decoder: 37", "exit": 1}, "does not match"),
        ({"print": "AMDKFD_IOC_CREATE_QUEUE failed", "exit": 1}, "ROCPROFILER_SQTT_FORCE_HSA"),
        ({"print": "something new", "exit": 5}, r"status 5 \(something new\).*trace\.log"),
        ({"print": "Data Lost: The profiler dropped part of the trace"}, "bandwidth.*engine-mask 0x1"),
        ({"print": "SQTT data buffer full"}, "overflowed.*raise --att-buffer-size"),
        ({"kernel": "fault"}, FAULT),
    ],
)
def test_a_failed_trace_has_a_cause_and_a_remedy(tracing, job, settings, message):
    tracing.set(**settings)
    with pytest.raises(WaitsimError, match=message):
        trace(job)


def test_the_standin_rejects_a_flag_that_rocprofv3_lacks(standin):
    done = subprocess.run(
        [standin.root / "bin/rocprofv3", "--att-cu", "1", "--", "true"], capture_output=True
    )
    assert b"unrecognized arguments" in done.stderr


@pytest.mark.parametrize("name", ["_Z4gemmPKf", "a.b$c", "f<int>(x[0])|.*", "odd name\\d"])
def test_the_filter_matches_its_kernel_alone(name):
    pattern = rocprof.name_filter(name)
    assert re.search(pattern, f"{name}.kd")
    assert not any(re.search(pattern, other) for other in (f"{name}2.kd", f"x{name}.kd", "aXb$c.kd"))
    assert not re.search(r"\\[\w <>]", pattern.replace("\\\\", ""))  # std::regex reads these as classes
