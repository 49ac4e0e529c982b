"""The launch model against the GPU: microseconds and clock, cold and warm, and cache hit rates."""

from __future__ import annotations

import dataclasses
import statistics
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import Caches
from waitsim.sim.timing.subject import Subject
from waitsim.validation.hardware.job import LaunchTimes

_L1_ACCESS_BYTES = 64


@dataclass(frozen=True)
class LaunchScore:
    caches: str  # warm or cold
    measured_us: float  # the median
    predicted_us: float | None
    measured_clock_mhz: float | None
    predicted_clock_mhz: float
    predicted_us_at_measured_clock: float | None  # which parts an error of the clock from one of the cycles
    predicted_hit_rates: Mapping[str, float]

    @property
    def error_percent(self) -> float | None:
        if self.predicted_us is None or not self.measured_us:
            return None
        return 100 * (self.predicted_us / self.measured_us - 1)

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self) | {"error_percent": self.error_percent}


def launch_scores(subject: Subject, kernel: Kernel, timing: LaunchTimes) -> tuple[LaunchScore, ...]:
    measured = {
        Caches.WARM: (timing.times_us, timing.clock_mhz),
        Caches.COLD: (timing.cold_times_us, timing.cold_clock_mhz),
    }
    scores = []
    for caches, (times_us, clock_mhz) in measured.items():
        if not times_us:
            continue
        launched = subject if subject.caches is caches else dataclasses.replace(subject, caches=caches)
        run = launched.run(kernel)
        at_clock = dataclasses.replace(launched, clock_mhz=clock_mhz).run(kernel) if clock_mhz else None
        scores.append(
            LaunchScore(
                caches.value,
                statistics.median(times_us),
                run.launch_us,
                clock_mhz,
                run.clock_mhz,
                at_clock.launch_us if at_clock else None,
                dict(run.hit_rates),
            )
        )
    return tuple(scores)


def hit_rates(counters: Mapping[str, float], line_bytes: int) -> dict[str, float | None]:
    """`l1` and `l2` as the model states them, and `l1_accesses` as rocprof-compute does.

    The L1 counts accesses of 64 bytes, stores included, so there the second half of a line that has just
    been fetched is a hit. The model counts the lines that are loaded.
    """
    hits, misses = counters["TCC_HIT_sum"], counters["TCC_MISS_sum"]
    accesses = counters["TCP_TOTAL_CACHE_ACCESSES_sum"]
    reads, writes = counters["TCP_TCC_READ_REQ_sum"], counters["TCP_TCC_WRITE_REQ_sum"]
    loaded_lines = (accesses - writes) * _L1_ACCESS_BYTES / line_bytes
    return {
        "l1": _hit_rate(reads, loaded_lines),
        "l1_accesses": _hit_rate(reads + writes, accesses),
        "l2": _hit_rate(misses, hits + misses),
    }


def _hit_rate(missed: float, asked: float) -> float | None:
    return max(1 - missed / asked, 0.0) if asked > 0 else None
