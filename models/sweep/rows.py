"""What a sweep found for one point."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from waitsim.base.shapes import Dim3
from waitsim.models.parameters import ParameterValue
from waitsim.sim.advice.records import Advice
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.launch.options import Options

_NOT_CELLS = ("parameters", "status", "input", "options", "config")


class PointStatus(StrEnum):
    SIMULATED = "simulated"
    TOO_LARGE = "too_large"  # for the CU
    NOT_COMPILED = "not_compiled"  # Triton refuses it
    REFUSED = "refused"  # the point makes no sense, or its input cannot be read
    FAILED = "failed"  # a fault of ours, or of the worker


@dataclass(frozen=True)
class SweepRow:
    parameters: Mapping[str, ParameterValue]
    status: PointStatus
    reason: str | None = None  # why it was not simulated, or is not safe
    rank: int | None = None  # among the points with the same problem; those within the noise share one
    gpu: str | None = None
    grid: Dim3 | None = None
    launch_us: float | None = None
    clock_mhz: float | None = None
    tflops: float | None = None
    hit_rates: Mapping[str, float] | None = None
    noise_percent: float | None = None
    cycles: float | None = None
    cycles_per_workgroup: float | None = None
    launch_cycles: float | None = None
    cycles_per_gflop: float | None = None  # the CU's, for 10^9 operations of matrix instructions
    matrix_flops: int | None = None  # of the launch, or without a grid of one workgroup
    lds_bytes: int | None = None
    vgprs: int | None = None
    workgroups_per_cu: int | None = None
    verdict: str | None = None
    advice: Advice | None = None
    stalls: Mapping[str, float] = field(default_factory=dict)
    # `analyze(row.input, **row.options)` explains the row, for its waits as written.
    input: Input | None = field(default=None, repr=False)
    options: Options = field(default_factory=Options, repr=False)
    config: Any = field(default=None, repr=False)  # the `triton.Config` that it stands for

    @property
    def fits(self) -> bool:
        return self.status is PointStatus.SIMULATED

    @property
    def us_per_workgroup(self) -> float | None:
        return self._in_us(self.cycles_per_workgroup)

    @property
    def us_per_gflop(self) -> float | None:
        return self._in_us(self.cycles_per_gflop)

    def _in_us(self, cycles: float | None) -> float | None:
        return None if cycles is None or not self.clock_mhz else round(cycles / self.clock_mhz, 5)

    def to_json(self) -> dict[str, Any]:
        own = {f.name: getattr(self, f.name) for f in dataclasses.fields(self) if f.name not in _NOT_CELLS}
        own |= {
            "grid": self.grid and list(self.grid),
            "hit_rates": self.hit_rates and dict(self.hit_rates),
            "advice": self.advice and self.advice.to_json(),
            "us_per_workgroup": self.us_per_workgroup,
            "us_per_gflop": self.us_per_gflop,
            "path": None if self.input is None or isinstance(self.input, Assembly) else str(self.input),
        }
        cells = {"rank": self.rank, **self.parameters}
        cells |= {name: value for name, value in own.items() if name not in cells}
        return cells | {"fits": self.fits, "status": str(self.status), "stalls": dict(self.stalls)}
