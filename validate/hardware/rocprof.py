"""Traces one warm launch with rocprofv3, or counts its cache hits."""

from __future__ import annotations

import dataclasses
import os
import re
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, read_bytes
from waitsim.traces.dispatches import parse_dispatches
from waitsim.traces.manifest import MANIFEST_NAME
from waitsim.traces.occupancy import OCCUPANCY, WaveLog
from waitsim.validation.hardware import process
from waitsim.validation.hardware.installation import (
    DECODER,
    INSTALL_DECODER,
    INSTALL_ROCPROF,
    decoder_folder,
    find_rocprof,
)
from waitsim.validation.hardware.job import WARM_LAUNCHES, Task, reply_path
from waitsim.validation.hardware.launcher import child_command, launch_error, path_word
from waitsim.validation.hardware.process import ProcessExit, RunError

# One pass holds four counters of each block, so the L1's two kinds of atomic request are left out.
COUNTERS = (
    "TCC_HIT_sum",
    "TCC_MISS_sum",
    "TCP_TOTAL_CACHE_ACCESSES_sum",
    "TCP_TCC_READ_REQ_sum",
    "TCP_TCC_WRITE_REQ_sum",
)
_ALL_ENGINES = 2**32 - 1  # the profiler cuts the mask to 32 bits
_MOST_TRACES = 4
_EMPTY_REMEDY = "launch more workgroups, or try another --att-target-cu or --att-shader-engine-mask"

# What rocprofv3 prints, then the cause and the remedy. Each would stop the next run too.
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
# With these the trace lacks a part, so its times cannot be trusted.
_LOSSES = (
    (
        r"buffer (?:is )?full",
        "the trace buffer overflowed, so waves are cut short",
        "raise --att-buffer-size, trace fewer engines, or shorten the kernel",
    ),
    (
        r"data los[st]|packet loss",
        "part of the trace was dropped (Data Lost), since it competes with the kernel for bandwidth",
        "trace one engine with --att-shader-engine-mask 0x1; a larger --att-buffer-size seldom helps",
    ),
)
_DECODER_WARNING = re.compile(r"(?:stitch|wave) incomplete[^\n]{0,200}", re.IGNORECASE)


@dataclass(frozen=True)
class TraceSettings:
    """Each field is the rocprofv3 flag `--att-<field>`."""

    target_cu: int = 1
    shader_engine_mask: int = 0xF  # with one engine, a small grid often misses the traced CU
    buffer_size: int = 0x18000000  # the engines share it: 96 MiB each
    library_path: StrPath | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.target_cu <= 15:
            raise WaitsimError("--att-target-cu must be from 0 to 15")
        if not 0 < self.shader_engine_mask <= _ALL_ENGINES:
            raise WaitsimError("--att-shader-engine-mask has 32 bits, so it must be from 0x1 to 0xFFFFFFFF")
        if not 2**20 <= self.buffer_size <= 2**31:
            raise WaitsimError("--att-buffer-size is in bytes, from 1 MiB (0x100000) to 2 GiB")
        if self.library_path is not None and not os.path.isdir(self.library_path):
            raise WaitsimError(
                f"--att-library-path must be the folder that holds {DECODER}", self.library_path
            )


@dataclass(frozen=True)
class Traced:
    folder: Path  # of the decoded launch
    settings: TraceSettings  # those that caught a wave
    warnings: tuple[str, ...]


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


def _command(flags: Sequence[str], job: Path, kernel: str, folder: Path) -> list[str]:
    command = [find_rocprof() or "rocprofv3", *flags]
    command += ["--mangled-kernels", "--kernel-include-regex", name_filter(kernel)]
    command += ["--kernel-iteration-range", f"[{WARM_LAUNCHES + 1}]"]
    return [*command, "-d", path_word(folder), "-o", "run", "--", *child_command(Task.WARM, job)]


def trace_command(job: Path, kernel: str, settings: TraceSettings) -> list[str]:
    # No --att-gpu-index: its numbering need not be HIP's, and the child launches on one device anyway.
    # Always --att-library-path: without it, some versions take each character of ROCPROF_ATT_LIBRARY_PATH
    # for a folder, and so search all of `/`.
    library = Path(settings.library_path or decoder_folder(find_rocprof()))
    flags = ["--att", "--att-library-path", path_word(library)]
    flags += ["--att-target-cu", str(settings.target_cu), "--att-simd-select", "0xF"]
    flags += ["--att-shader-engine-mask", f"0x{settings.shader_engine_mask:X}"]
    flags += ["--att-buffer-size", hex(settings.buffer_size)]
    return _command(flags, job, kernel, trace_folder(job))


def counters_command(job: Path, kernel: str) -> list[str]:
    return _command(["--pmc", *COUNTERS, "--output-format", "csv"], job, kernel, job.with_name("counters"))


def trace(job: Path, kernel: str, settings: TraceSettings, timeout_seconds: float) -> Traced:
    """A trace that catches no wave is made again, where it shows that waves did run."""
    log, folder = job.with_name("trace.log"), trace_folder(job)
    tried: list[TraceSettings] = []
    while True:
        tried.append(settings)
        decoded, output = _trace_once(job, trace_command(job, kernel, settings), log, timeout_seconds)
        if decoded is not None and any(decoded.glob("se*_sm*.json")):
            break
        better = _next_try(decoded, tried) if decoded and len(tried) < _MOST_TRACES else None
        if better is None:
            cus = ", ".join(dict.fromkeys(str(attempt.target_cu) for attempt in tried))
            raise RunError(f"the trace is empty: no wave ran on the traced CU ({cus})", _EMPTY_REMEDY, log)
        settings = better
        _discard_trace(folder)
    found = Counter(warning.strip() for warning in _DECODER_WARNING.findall(output))
    warnings = [f"the decoder warns: {warning}" for warning in found]
    if len(tried) > 1:
        flags = (
            f"--att-target-cu {settings.target_cu} --att-shader-engine-mask 0x{settings.shader_engine_mask:X}"
        )
        warnings.append(f"the first trace caught no wave, so it was made again with {flags}")
    return Traced(decoded, settings, tuple(warnings))


def _next_try(decoded: Path, tried: Sequence[TraceSettings]) -> TraceSettings | None:
    """CU ids have holes, which differ from chip to chip, so only the trace can tell which to take."""
    last = tried[-1]
    try:
        launches = WaveLog(read_bytes(decoded / OCCUPANCY), OCCUPANCY).launches
    except WaitsimError:
        launches = ()
    engines_by_cu = Counter(cu for launch in launches for _, cu in launch.waves_by_cu if cu <= 15)
    candidates = [dataclasses.replace(last, target_cu=cu) for cu, _ in engines_by_cu.most_common()]
    candidates.append(dataclasses.replace(last, shader_engine_mask=_ALL_ENGINES))
    return next((candidate for candidate in candidates if candidate not in tried), None)


def _discard_trace(folder: Path) -> None:
    """What the run just made wrote. Its process id is in the names, so the next would not replace it."""
    for entry in folder.iterdir():
        if entry.name.startswith("ui_output_"):
            shutil.rmtree(entry)
        elif entry.name != MANIFEST_NAME and entry.name.startswith(("run_", "stats_ui_output_")):
            entry.unlink()


def _trace_once(
    job: Path, command: Sequence[str], log: Path, timeout_seconds: float
) -> tuple[Path | None, str]:
    ending = _run(job, command, log, timeout_seconds, "only time the variants with --no-trace")
    decoded = sorted(path.parent for path in trace_folder(job).rglob("filenames.json"))
    if ending.status != 0 or not decoded:
        _raise_known(ending, log)
    if ending.status is None and reply_path(job, Task.WARM).exists():
        raise RunError("decoding the trace ran out of time", "raise --timeout, or shorten the kernel", log)
    if ending.status != 0:
        raise launch_error(job, Task.WARM, ending, log)
    for symptom, cause, remedy in _LOSSES:
        if re.search(symptom, ending.output, re.IGNORECASE):
            raise RunError(cause, remedy, log)
    return next(iter(decoded), None), ending.output


def count(job: Path, kernel: str, timeout_seconds: float) -> dict[str, float]:
    """The `COUNTERS` of one warm launch, summed over the GPU."""
    log = job.with_name("counters.log")
    ending = _run(job, counters_command(job, kernel), log, timeout_seconds, "leave out --counters")
    if ending.status != 0:
        _raise_known(ending, log)
        raise launch_error(job, Task.WARM, ending, log)
    values: dict[str, float] = {}
    for file in sorted(job.with_name("counters").rglob("*counter_collection.csv")):
        try:
            for dispatch in parse_dispatches(read_bytes(file), str(file)):
                values |= dispatch.counters
        except WaitsimError as error:
            raise RunError(f"cannot read the counters ({error})", "count again", log) from None
    if missing := [name for name in COUNTERS if name not in values]:
        remedy = "'rocprofv3 --list-avail' shows what this GPU counts; no other profiler may be running"
        raise RunError(f"rocprofv3 did not count {', '.join(missing)}", remedy, log, persistent=True)
    return values


def _run(job: Path, command: Sequence[str], log: Path, timeout_seconds: float, instead: str) -> ProcessExit:
    if find_rocprof() is None:
        raise RunError("rocprofv3 is not installed", f"{INSTALL_ROCPROF}, or {instead}", persistent=True)
    reply_path(job, Task.WARM).unlink(missing_ok=True)
    return process.run(command, log, timeout_seconds)


def _raise_known(ending: ProcessExit, log: Path) -> None:
    for symptom, cause, remedy in _SYMPTOMS:
        if re.search(symptom, ending.output):
            raise RunError(cause, remedy, log, persistent=True)
