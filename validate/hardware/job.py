"""The files through which waitsim and its child process talk: a job goes in, a reply comes out."""

from __future__ import annotations

import dataclasses
import json
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.base.files import read_text, write_atomic

FORMAT_VERSION = 1
WARM_LAUNCHES = 3
_USUAL_WALL_CLOCK_MHZ = {"gfx90a": 25}


class Task(StrEnum):
    PROBE = "probe"  # what the runtime and its devices are
    COMPILE = "compile"  # HIP source to a code object
    TIME = "time"  # digest the outputs, then time warm and cold launches
    WARM = "warm"  # the warm launches and one more, for rocprofv3 to trace


@dataclass(frozen=True)
class Job:
    """One kernel's launch. Paths are from the job file's folder, so that the folder can be moved."""

    code_object: str
    kernel: str
    grid: tuple[int, ...]  # workgroups
    workgroup: tuple[int, ...]
    dynamic_lds_bytes: int
    kernarg_hex: str
    buffers: dict[str, str]  # by offset, as `parse_buffer` reads them
    device: int = 0
    repeats: int = 20
    digest: bool = True  # hash every buffer
    keep: tuple[int, ...] = ()  # offsets of the buffers to save after the last launch from fresh inputs
    evict_bytes: int = 0  # what must be written to empty the caches; 0 times no cold launches
    clock_probe: str | None = None  # the code object of kernels/clock.hip

    def write(self, path: Path) -> None:
        write_json(path, dataclasses.asdict(self))


@dataclass(frozen=True)
class Digests:
    """Hashes of one buffer: before any launch, and after each of two launches from the same inputs."""

    before: str
    first: str
    second: str


@dataclass(frozen=True)
class LaunchTimes:
    times_us: tuple[float, ...]
    digests: dict[int, Digests]
    clock_mhz: float | None = None  # just after the last launch
    cold_times_us: tuple[float, ...] = ()
    cold_clock_mhz: float | None = None
    cold_problem: str | None = None


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    target: str  # with its features: gfx942:sramecc+:xnack-
    cus: int
    clock_mhz: int
    memory_bytes: int
    wall_clock_khz: int = 0  # the rate of s_memrealtime; 0 if the runtime does not tell, as for the next
    xcds: int = 0

    @property
    def wall_clock_mhz(self) -> float:
        return self.wall_clock_khz / 1000 or _USUAL_WALL_CLOCK_MHZ.get(self.arch, 100)

    @property
    def arch(self) -> str:
        return self.target.partition(":")[0]

    def __str__(self) -> str:
        return f"{self.name or 'AMD GPU'} ({self.arch}, {self.cus} CUs)"


class HipError(Exception):
    def __init__(self, function: str, status: str, detail: str = "") -> None:
        super().__init__(f"{function} returned {status}")
        self.function = function
        self.status = status
        self.detail = detail


def reply_path(job: Path, task: Task) -> Path:
    return job.with_name(f"{task}.json")


def output_path(job: Path, offset: int) -> Path:
    return job.with_name(f"output-{offset}.npy")


def write_json(path: Path, content: dict[str, Any]) -> None:
    write_atomic(path, json.dumps({"format_version": FORMAT_VERSION, **content}, indent=1) + "\n")


def read_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(read_text(path))
    except ValueError as error:
        raise WaitsimError(f"not valid JSON: {error}", path) from None
    if not isinstance(content, dict) or content.pop("format_version", None) != FORMAT_VERSION:
        raise WaitsimError("not written by this version of waitsim; run capture again", path)
    return content
