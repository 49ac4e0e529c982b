"""Finds rocprofv3 and its decoder, and traces one warm launch with them."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.validation.hardware import process
from waitsim.validation.hardware.job import WARM_LAUNCHES, Task, reply_path
from waitsim.validation.hardware.launcher import child_command, launch_error, path_word
from waitsim.validation.hardware.process import RunError

DECODER = "librocprof-trace-decoder.so"
INSTALL_ROCPROF = "install ROCm 7.0 or later (its package rocprofiler-sdk), and put its bin folder on PATH"
INSTALL_DECODER = (
    f"install {DECODER} from the releases of ROCm/rocprof-trace-decoder into ROCm's lib folder, "
    "or name its folder with --att-library-path or ROCPROF_ATT_LIBRARY_PATH"
)
EMPTY_REMEDY = (
    "launch more workgroups, or try another --att-target-cu, or --att-shader-engine-mask 0x11111111"
)
LOST_REMEDY = "raise --att-buffer-size, trace fewer engines, or shorten the kernel"

# What rocprofv3 prints, then the cause and the remedy. Each would stop the next trace too.
_SYMPTOMS = (
    (r"library path not found", "rocprofv3 finds no trace decoder", INSTALL_DECODER),
    (r"Error loading decoder", "the trace decoder does not match this ROCm", INSTALL_DECODER),
    (
        r"unrecognized arguments: .*--att|INVALID_SHADER_DATA|Agent not supported",
        "this rocprofv3 cannot trace this GPU's threads",
        INSTALL_ROCPROF,
    ),
    (
        r"AMDKFD_IOC_CREATE_QUEUE failed",
        "the driver is older than rocprofv3",
        "set ROCPROFILER_SQTT_FORCE_HSA=1",
    ),
)
_LOST = re.compile(r"data lost|buffer (?:is )?full", re.IGNORECASE)


@dataclass(frozen=True)
class TraceSettings:
    """Each field is the rocprofv3 flag `--att-<field>`."""

    target_cu: int = 1
    shader_engine_mask: int = 0x1
    buffer_size: int = 0x6000000
    library_path: StrPath | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.target_cu <= 15:
            raise WaitsimError("--att-target-cu must be from 0 to 15")
        if not 0 < self.shader_engine_mask < 2**64:
            raise WaitsimError("--att-shader-engine-mask must have at least one of its 64 bits set")
        if not 2**20 <= self.buffer_size <= 2**31:
            raise WaitsimError("--att-buffer-size is in bytes, from 1 MiB (0x100000) to 2 GiB")
        if self.library_path is not None and not os.path.isdir(self.library_path):
            raise WaitsimError(
                f"--att-library-path must be the folder that holds {DECODER}", self.library_path
            )


@dataclass(frozen=True)
class Versions:
    rocprofv3: str | None
    rocm: str | None


def _rocm_root() -> Path:
    return Path(os.environ.get("ROCM_PATH") or os.environ.get("ROCM_HOME") or "/opt/rocm")


def find_rocprof() -> str | None:
    return shutil.which("rocprofv3") or shutil.which("rocprofv3", path=_rocm_root() / "bin")


def versions(program: str) -> Versions:
    with tempfile.TemporaryDirectory(prefix="waitsim-") as folder:
        try:
            output = process.run([program, "--version"], Path(folder, "log"), 30).output
        except RunError:
            output = ""
    stated = dict(re.findall(r"^\s*(\w+): (\d\S*)", output, re.MULTILINE))
    return Versions(stated.get("version"), stated.get("rocm_version"))


def find_decoder(program: str | None) -> Path | None:
    """The decoder, sought where rocprofv3 seeks it."""
    if named := os.environ.get("ROCPROF_ATT_LIBRARY_PATH"):
        folders = named.split(os.pathsep)
    else:
        root = Path(program).resolve().parent.parent if program else _rocm_root()
        folders = [*os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep), str(root / "lib")]
    for folder in filter(None, folders):
        for parent, _, names in os.walk(folder):
            for name in names:
                if DECODER in name:
                    return Path(parent, name)
    return None


def name_filter(kernel: str) -> str:
    """A pattern for this kernel alone, in the dialect of C++'s std::regex, which rocprofv3 uses.

    With --mangled-kernels, rocprofv3 searches the descriptor's symbol, which ends in `.kd`.
    """
    return "^" + re.sub(r"[\\^$.|?*+()\[\]{}]", r"\\\g<0>", kernel) + r"(\.kd)?$"


def check_folder(folder: Path) -> None:
    if re.search(r"[%${}]", str(folder)):
        raise WaitsimError("rocprofv3 expands %, $ and {} in a folder's name; name another output", folder)


def trace_folder(job: Path) -> Path:
    return job.with_name("trace")


def trace_command(job: Path, kernel: str, settings: TraceSettings) -> list[str]:
    # No --att-gpu-index: its numbering need not be HIP's, and the child launches on one device anyway.
    command = [find_rocprof() or "rocprofv3", "--att"]
    if settings.library_path is not None:
        command += ["--att-library-path", path_word(Path(settings.library_path))]
    command += ["--att-target-cu", str(settings.target_cu), "--att-simd-select", "0xF"]
    command += ["--att-shader-engine-mask", hex(settings.shader_engine_mask)]
    command += ["--att-buffer-size", hex(settings.buffer_size)]
    command += ["--mangled-kernels", "--kernel-include-regex", name_filter(kernel)]
    command += ["--kernel-iteration-range", f"[{WARM_LAUNCHES + 1}]"]
    command += ["-d", path_word(trace_folder(job)), "-o", "run"]
    return [*command, "--", *child_command(Task.WARM, job)]


def trace(job: Path, command: Sequence[str], timeout_seconds: float) -> Path:
    """Run `trace_command`'s command, and return the folder of the decoded launch."""
    if find_rocprof() is None:
        remedy = f"{INSTALL_ROCPROF}, or only time the variants with --no-trace"
        raise RunError("rocprofv3 is not installed", remedy, persistent=True)
    log = job.with_name("trace.log")
    reply_path(job, Task.WARM).unlink(missing_ok=True)
    ending = process.run(command, log, timeout_seconds)
    decoded = sorted(path.parent for path in trace_folder(job).rglob("filenames.json"))
    if ending.status != 0 or not decoded:
        for symptom, cause, remedy in _SYMPTOMS:
            if re.search(symptom, ending.output):
                raise RunError(cause, remedy, log, persistent=True)
    if ending.status is None and reply_path(job, Task.WARM).exists():
        raise RunError("decoding the trace ran out of time", "raise --timeout, or shorten the kernel", log)
    if ending.status != 0:
        raise launch_error(job, Task.WARM, ending, log)
    if _LOST.search(ending.output):
        raise RunError("the trace buffer overflowed, so waves are cut short", LOST_REMEDY, log)
    if not decoded or not any(decoded[0].glob("se*_sm*.json")):
        raise RunError("the trace is empty: no wave ran on the traced CU", EMPTY_REMEDY, log)
    return decoded[0]
