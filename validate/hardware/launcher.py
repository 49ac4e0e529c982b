"""Starts the child process, reads its replies, and turns its failures into a cause and a remedy."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.base.files import read_bytes, read_text
from waitsim.validation.hardware import process
from waitsim.validation.hardware.job import (
    Device,
    Digests,
    LaunchTimes,
    Task,
    read_json,
    reply_path,
    write_json,
)
from waitsim.validation.hardware.process import HangError, ProcessExit, RunError

DEFAULT_TIMEOUT_SECONDS = 300
INSTALL_HIP_PYTHON = "pip install 'waitsim[hip]'"
INSTALL_RUNTIME = "install ROCm, or set ROCM_PATH to the folder that holds lib/libamdhip64.so"
FIND_GPU = "check that /dev/kfd and /dev/dri are there and open to you, and HIP_VISIBLE_DEVICES"

_FAULT_REMEDY = (
    "check that each buffer is large enough for the grid and the scalars, "
    "and that a buffer of indices is filled with valid ones (--buffer OFFSET=SIZE:i32:0..N)"
)
_REBUILD = "build it for this GPU's target and features, in a code object version that this ROCm reads"
_SHAPE = "check --workgroup, --grid and --lds-bytes against the kernel's and the GPU's limits"
_REMEDIES = {
    "hipErrorOutOfMemory": "use smaller buffers, or another GPU with --device",
    "hipErrorNoBinaryForGpu": _REBUILD,
    "hipErrorInvalidImage": _REBUILD,
    "hipErrorInvalidKernelFile": _REBUILD,
    "hipErrorSharedObjectInitFailed": _REBUILD,
    "hipErrorNotFound": "the code object must hold the kernel's descriptor and metadata",
    "hipErrorIllegalAddress": _FAULT_REMEDY,
    "hipErrorLaunchFailure": _FAULT_REMEDY,
    "hipErrorNoDevice": FIND_GPU,
}
# The runtime aborts the process on these, and no status comes back.
_FAULT = re.compile(r"Memory access fault[^\n]*|HSA_STATUS_ERROR_\w*(?:VIOLATION|FAULT|EXCEPTION|ILLEGAL)\w*")


@dataclass(frozen=True)
class RuntimeProbe:
    """What was found of hip-python, the runtime and the GPUs. Steps after the first None were not tried."""

    hip_python: str | None
    runtime: str | None
    devices: tuple[Device, ...]
    stopped: str  # the error, if one step failed
    runtime_path: str | None = None

    def device(self, index: int) -> Device:
        """The device, or the error that says what is missing."""
        if 0 <= index < len(self.devices):
            return self.devices[index]
        if self.devices:
            listed = "; ".join(f"{device.index} is {device}" for device in self.devices)
            raise WaitsimError(f"there is no device {index}: {listed}")
        if self.hip_python is None:
            why = f"hip-python cannot be loaded ({self.stopped}); {INSTALL_HIP_PYTHON}"
        elif self.runtime is None:
            why = f"the HIP runtime cannot be loaded; {INSTALL_RUNTIME}"
        else:
            why = f"the HIP runtime finds no device ({self.stopped or 'it counts 0'}); {FIND_GPU}"
        raise WaitsimError(
            f"no AMD GPU to capture on: {why}. See 'waitsim doctor'. Without a GPU, --dry-run builds "
            "everything and prints the commands, and 'waitsim analyze' predicts"
        )


def path_word(path: Path) -> str:
    """A path as a command's word, which must not look like a flag."""
    return os.path.join(os.curdir, path) if str(path).startswith("-") else str(path)


def child_command(task: Task, *jobs: Path) -> list[str]:
    # -P: a user's hip.py in the current folder must not stand in for hip-python.
    return [
        sys.executable,
        "-P",
        "-m",
        "waitsim.validation.hardware.child",
        task.value,
        *map(path_word, jobs),
    ]


def probe(timeout_seconds: float = 60) -> RuntimeProbe:
    with tempfile.TemporaryDirectory(prefix="waitsim-") as folder:
        job = Path(folder, "job.json")
        ending = process.run(child_command(Task.PROBE, job), Path(folder, "log"), timeout_seconds)
        reply = _reply(job, Task.PROBE)
    if reply is None:
        unknown = "of unknown version"
        return RuntimeProbe(unknown, unknown, (), f"asking for its devices {ending}")
    devices = tuple(Device(**device) for device in reply.get("devices", ()))
    found = reply.get("hip_python"), reply.get("runtime"), devices
    return RuntimeProbe(*found, reply.get("stopped", ""), reply.get("runtime_path"))


def compile_hip(source: Path, target: str, flags: Sequence[str], timeout_seconds: float) -> bytes:
    """The code object that hiprtc makes of `source`."""
    options = [f"--offload-arch={target}", "-O3", f"-I{source.resolve().parent}", *flags]
    request = {"source": read_text(source), "name": source.name, "options": options, "code_object": "out"}
    with tempfile.TemporaryDirectory(prefix="waitsim-") as folder:
        job = Path(folder, "job.json")
        write_json(job, request)
        ending = process.run(child_command(Task.COMPILE, job), Path(folder, "log"), timeout_seconds)
        reply = _reply(job, Task.COMPILE)
        if reply is not None and "error" not in reply:
            return read_bytes(Path(folder, "out"))
    raise _compile_error(source, target, ending, reply)


def _compile_error(
    source: Path, target: str, ending: ProcessExit, reply: dict[str, Any] | None
) -> WaitsimError:
    instead = f"compile it yourself (hipcc --offload-arch={target} --cuda-device-only -S) and give that file"
    if reply is None:
        cause = f"hiprtc {ending} while compiling for {target}, which this ROCm may not know"
        return WaitsimError(f"{cause}; use a newer ROCm, or {instead}", source)
    if "status" not in reply:
        remedy = INSTALL_RUNTIME if "dlopen" in reply["error"] else INSTALL_HIP_PYTHON
        return WaitsimError(
            f"HIP source needs hiprtc, which cannot be loaded; {remedy}, or {instead}", source
        )
    log = reply["detail"].strip() or reply["error"]
    first = re.search(r"^(.*?):(\d+):\d+: (?:fatal )?error: (.*)", log, re.MULTILINE)
    if first is None:
        return WaitsimError(f"hiprtc cannot compile it for {target}: {log[:1000]}", source)
    # hiprtc compiles a copy in a folder of its own.
    path = source if Path(first[1]).name == source.name else first[1]
    return WaitsimError(f"hiprtc: {first[3]}", path, int(first[2]))


def time_jobs(
    jobs: Sequence[Path], log: Path, timeout_seconds: float
) -> tuple[list[LaunchTimes], RunError | None]:
    """Time the jobs in one child: the timings of those that finished, and what stopped the next."""
    for job in jobs:
        reply_path(job, Task.TIME).unlink(missing_ok=True)
    ending = process.run(child_command(Task.TIME, *jobs), log, timeout_seconds)
    timings: list[LaunchTimes] = []
    for job in jobs:
        reply = _reply(job, Task.TIME)
        if reply is None or "error" in reply:
            return timings, launch_error(job, Task.TIME, ending, log)
        digests = {int(offset): Digests(*digest) for offset, digest in reply["digests"].items()}
        times: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in reply.items()
        }
        times["digests"] = digests
        timings.append(LaunchTimes(**times))
    return timings, None


def launch_error(job: Path, task: Task, ending: ProcessExit, log: Path) -> RunError:
    """Why a job did not finish."""
    reply = _reply(job, task) or {}
    if "error" in reply:
        fallback = _SHAPE if reply.get("function") == "hipExtModuleLaunchKernel" else "see 'waitsim doctor'"
        return RunError(reply["error"], _REMEDIES.get(reply.get("status", ""), fallback), log)
    if fault := _FAULT.search(ending.output):
        return RunError(f"the kernel faulted ({fault[0][:200].rstrip('. ')})", _FAULT_REMEDY, log)
    if ending.status is None:
        remedy = "if the kernel hangs, check the scalars that bound its loops; if it is slow, raise --timeout"
        return HangError("the launch did not end within the time limit", remedy, log, persistent=True)
    return RunError(f"the launching process {ending}", "see 'waitsim doctor'", log)


def _reply(job: Path, task: Task) -> dict[str, Any] | None:
    path = reply_path(job, task)
    return read_json(path) if path.exists() else None
