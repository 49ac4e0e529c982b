"""The launch as it was settled, and why: what the simulator and the proof take as given."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from waitsim.base.shapes import Dim3
from waitsim.sim.target.counters import WAVE_SIZE

DEFAULT_TRIPS = 32


def show_shape(size: Sequence[int], unit: int = 1) -> str:
    """X[xY[xZ]], without the trailing dimensions that equal `unit`."""
    return "x".join(map(str, size)).removesuffix(f"x{unit}").removesuffix(f"x{unit}")


class ShapeOrigin(StrEnum):
    """Where the workgroup's shape comes from."""

    REQUIRED = "required"  # the kernel's metadata, or Triton's JSON, allows no other
    STATED = "stated"  # by a flag, a launch file, a manifest or the profiler's record of the launch
    GUESSED = "guessed"  # from a size or by default; the real launch may have another shape


class Caches(StrEnum):
    """What the MALL and the instruction cache hold when the launch starts. The L2 is always empty."""

    COLD = "cold"  # nothing
    WARM = "warm"  # what the same launch, on the same buffers, has just left there


@dataclass(frozen=True)
class GatherTable:
    """What a kernel's gathers read. The k-th most popular row is picked in proportion to k ** -skew."""

    rows: int
    row_bytes: int
    skew: float


@dataclass(frozen=True)
class Launch:
    workgroup: Dim3  # work-items
    grid: Dim3 | None = None  # workgroups
    workgroup_id: Dim3 = (0, 0, 0)  # the one simulated; the proof holds for any
    lds_bytes: int | None = None  # static and dynamic; None if nothing states it
    lds_capacity_bytes: int = 65536  # the most that a workgroup can have on this GPU
    kernarg: Mapping[int, int] = field(default_factory=dict)  # known bytes by offset, hidden arguments too
    trips: int = DEFAULT_TRIPS  # simulated trips of a loop whose bound is unknown; the proof ignores it
    inferred: tuple[str, ...] = ()  # what was not stated, as phrases for the report
    workgroup_origin: ShapeOrigin = ShapeOrigin.STATED
    estimated_workgroups: int | None = None  # a trace's estimate of a grid that is not known; it has no shape
    is_id_stated: bool = False  # then every workgroup is taken to follow that one's path
    vgprs_are_recorded: bool = False  # a trace gave the kernel's count; otherwise a listing's is counted
    assume_no_global_sync: bool = False  # the user states that no wave synchronises through global memory

    @property
    def workgroups(self) -> int | None:
        """How many load the GPU. It can be an estimate, so addresses and the proof use only `grid`."""
        return self.estimated_workgroups if self.grid is None else math.prod(self.grid)

    gather_table: GatherTable | None = None  # a schedule may know it

    @property
    def waves(self) -> int:
        return -(-math.prod(self.workgroup) // WAVE_SIZE)

    def kernarg_dword(self, offset: int) -> int | None:
        if any(offset + k not in self.kernarg for k in range(4)):
            return None
        return sum(self.kernarg[offset + k] << 8 * k for k in range(4))
