"""What was captured of a kernel or of the suite, and the report that is stored with it."""

from __future__ import annotations

import dataclasses
import math
import shlex
import statistics
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.shapes import Dim3
from waitsim.validation.hardware.constants import Constant, Reading
from waitsim.validation.hardware.folder import REPORT_NAME
from waitsim.validation.hardware.job import Device, write_json
from waitsim.validation.hardware.launch_scores import LaunchScore
from waitsim.validation.hardware.session import Agreement


def _text(path: Path | None) -> str | None:
    return None if path is None else str(path)


def _scalar(value: int | float | None) -> int | float | str | None:
    """JSON has no infinity and no NaN."""
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


@dataclass(frozen=True)
class VariantRun:
    """One variant. What was not measured is None."""

    name: str  # conservative, written or counted
    verdict: str
    changed_waits: int
    code_object: Path
    commands: tuple[tuple[str, ...], ...]  # none if it is not to be launched
    times_us: tuple[float, ...] = ()
    capture: Path | None = None
    measured_cycles: float | None = None
    predicted_cycles: float | None = None  # on the paths that the traced waves took
    simulated_cycles: float | None = None  # from the code alone
    profile_overlap: float | None = None
    problem: str | None = None
    launches: tuple[LaunchScore, ...] = ()  # warm, then cold
    measured_hit_rates: Mapping[str, float | None] | None = None  # of a warm launch
    traced_clock_mhz: float | None = None
    warnings: tuple[str, ...] = ()

    @property
    def median_us(self) -> float | None:
        return statistics.median(self.times_us) if self.times_us else None

    @property
    def error_percent(self) -> float | None:
        if self.predicted_cycles is None or not self.measured_cycles:
            return None
        return 100 * (self.predicted_cycles / self.measured_cycles - 1)

    def outputs(self) -> dict[int, NDArray[Any]]:
        """Each array that the kernel changed, by its argument's offset, as it was after one launch."""
        files = self.code_object.parent.glob("output-*.npy")
        return dict(sorted((int(file.stem.removeprefix("output-")), np.load(file)) for file in files))

    def row(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "verdict": self.verdict,
            "changed_waits": self.changed_waits,
            "median_us": self.median_us,
            "min_us": min(self.times_us, default=None),
            "measured_cycles": self.measured_cycles,
            "predicted_cycles": self.predicted_cycles,
            "error_percent": self.error_percent,
            "profile_overlap": self.profile_overlap,
            "simulated_cycles": self.simulated_cycles,
            "code_object": str(self.code_object),
            "capture": _text(self.capture),
            "problem": self.problem,
            "traced_clock_mhz": self.traced_clock_mhz,
        }

    def report(self) -> dict[str, Any]:
        return self.row() | {
            "launches": {launch.caches: launch.to_json() for launch in self.launches},
            "measured_hit_rates": self.measured_hit_rates,
            "warnings": list(self.warnings),
        }


@dataclass(frozen=True)
class KernelCaptureRecord:
    kernel: str
    arch: str
    device: Device | None  # None in a dry run
    rocm_version: str | None
    folder: Path
    workgroup: Dim3
    grid: Dim3
    lds_bytes: int
    dynamic_lds_bytes: int
    args: dict[int, int | float | None]  # by offset; None in a dry run, for one that was not given
    buffers: dict[int, str]
    assumed: tuple[str, ...]
    variants: tuple[VariantRun, ...]
    agreement: Agreement | None = None
    warnings: tuple[str, ...] = ()

    @property
    def dry_run(self) -> bool:
        return self.device is None

    @property
    def outputs_equal(self) -> bool | None:
        return None if self.agreement is None else self.agreement.equal

    @property
    def commands(self) -> list[str]:
        return [shlex.join(command) for variant in self.variants for command in variant.commands]

    @property
    def problems(self) -> list[str]:
        return [f"{variant.name}: {variant.problem}" for variant in self.variants if variant.problem]

    def report(self) -> dict[str, Any]:
        return {
            "kernel": self.kernel,
            "arch": self.arch,
            "dry_run": self.dry_run,
            "gpu": self.device and self.device.name,
            "rocm_version": self.rocm_version,
            "folder": str(self.folder),
            "workgroup": list(self.workgroup),
            "grid": list(self.grid),
            "lds_bytes": self.lds_bytes,
            "args": {str(offset): _scalar(value) for offset, value in self.args.items()},
            "buffers": {str(offset): text for offset, text in self.buffers.items()},
            "assumed": list(self.assumed),
            "outputs_equal": self.outputs_equal,
            "variants": [variant.report() for variant in self.variants],
            "commands": self.commands,
            "problems": self.problems,
            "warnings": list(self.warnings),
        }


@dataclass(frozen=True)
class SuiteCaptureRecord:
    arch: str
    device: Device | None  # None in a dry run
    folder: Path
    benchmarks: tuple[str, ...]
    commands: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    predicted_step_cycles: dict[str, float] = dataclasses.field(default_factory=dict)
    constants: tuple[Constant, ...] = ()
    loads_in_order: bool | None = None
    machine_file: Path | None = None
    profile_file: Path | None = None
    problems: tuple[str, ...] = ()

    @property
    def dry_run(self) -> bool:
        return self.device is None

    def rows(self) -> list[dict[str, Any]]:
        by_name = {reading.benchmark.name: reading for reading in self.readings}
        return [
            {
                "name": name,
                "step_cycles": (reading := by_name.get(name)) and reading.step_cycles,
                "predicted_step_cycles": self.predicted_step_cycles.get(name),
                "bytes_per_cycle": (reading and reading.bytes_per_cycle) or None,
                "clock_mhz": reading and reading.clock_mhz,
                "launch_us": reading and reading.launch_us,
                "wrong_values": reading and reading.wrong_values,
            }
            for name in self.benchmarks
        ]

    def report(self) -> dict[str, Any]:
        return {
            "arch": self.arch,
            "dry_run": self.dry_run,
            "gpu": self.device and self.device.name,
            "folder": str(self.folder),
            "benchmarks": self.rows(),
            "constants": [dataclasses.asdict(constant) for constant in self.constants],
            "loads_in_order": self.loads_in_order,
            "machine_file": _text(self.machine_file),
            "profile_file": _text(self.profile_file),
            "commands": list(self.commands),
            "problems": list(self.problems),
        }


def write_report(folder: Path, record: KernelCaptureRecord | SuiteCaptureRecord) -> None:
    write_json(folder / REPORT_NAME, record.report())
