"""The memory beyond the L1 as one launch meets it: each level's speed, and each instruction's way through."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from waitsim.sim.execute.footprints import LinePattern, Request
from waitsim.sim.launch.settled import Caches
from waitsim.sim.target.machine import Machine
from waitsim.sim.target.profile import Profile
from waitsim.sim.timing.sharing import Misses
from waitsim.sim.timing.traffic import Traffic

_MOST_IN_STEP = 2  # with more workgroups on a CU than this, they take turns and so fall out of step


class Route(NamedTuple):
    """For each of an instruction's new lines: the traffic that it causes, and the chance of waiting."""

    request: Request
    l2_misses: float  # as the L2's counters see them
    mall_misses: float
    fabric_lines: float  # between the L2 and the MALL, while the kernel runs
    hbm_lines: float  # in the time of lines that stream at full speed
    waits_for_fabric: float
    waits_for_hbm: float


@dataclass(frozen=True)
class Hierarchy:
    machine: Machine
    profile: Profile
    caches: Caches
    clock_mhz: float
    traffic: Traffic
    has_ideal_reuse: bool = False  # a what-if: only the first use of a line on the whole GPU misses the L2

    def beyond_l2(self, cycles_at_peak: float) -> float:
        """The L2 runs on the shader clock. All that lies behind it keeps its speed in nanoseconds."""
        return cycles_at_peak * self.clock_mhz / self.machine.clock_mhz

    def line_cycles(self, gb_per_s: float) -> float:
        """How long a line takes of one CU's even share of this bandwidth."""
        return self.machine.line_bytes * self.machine.cus * self.clock_mhz / (1000 * gb_per_s)

    @property
    def l2_line_cycles(self) -> float:
        return self.machine.line_bytes / self.machine.l2_bytes_per_cycle

    @property
    def fabric_gb_per_s(self) -> float:
        return self.machine.hbm_gb_per_s * self.profile.bandwidth_share

    @property
    def write_gb_per_s(self) -> float:
        return self.fabric_gb_per_s * self.machine.fabric_write_share

    @property
    def dirty_bytes(self) -> float:
        """What the L2s can hold back of the stores."""
        return self.machine.l2_bytes_per_cu * self.machine.cus * self.machine.l2_dirty_share

    @property
    def write_back_us(self) -> float:
        """At the end of the launch."""
        return min(self.traffic.stored_bytes, self.dirty_bytes) / (1000 * self.write_gb_per_s)

    @property
    def scalar_miss_cycles(self) -> int:
        return self.profile.hit_latency_cycles

    @property
    def first_fetch_cycles(self) -> int:
        """How long a CU's first waves wait for their code."""
        return (
            round(self.beyond_l2(self.machine.instruction_miss_cycles)) if self.caches is Caches.COLD else 0
        )

    @cached_property
    def routes(self) -> dict[bool, dict[int, Route]]:
        """By whether the workgroup is of the launch's first round, and by instruction index."""
        patterns = self.traffic.patterns
        return {
            is_first: {index: self._route(pattern, is_first) for index, pattern in patterns.items()}
            for is_first in (True, False)
        }

    def _route(self, pattern: LinePattern, is_first_round: bool) -> Route:
        machine, misses = self.machine, self._misses(pattern, is_first_round)
        if self.has_ideal_reuse and pattern.request is Request.LOAD:
            misses = dataclasses.replace(misses, l2_absent=misses.mall_absent, l2_fetched=misses.mall_fetched)
        beyond_mall = 1 - self._kept_in_mall(pattern)
        mall_absent, mall_fetched = misses.mall_absent * beyond_mall, misses.mall_fetched * beyond_mall
        efficiency = machine.hbm_efficiency / (1 + machine.hbm_scatter_cost * pattern.scatter)
        efficiency *= machine.hbm_streaming_gain if pattern.is_streaming else 1
        # A profile that overrides the addresses states one bandwidth, which loads and stores share.
        hbm_lines = mall_fetched / efficiency if self.profile.uses_addresses else misses.l2_fetched
        moved = 1.0
        if pattern.request is Request.STORE:  # the rest is written back when the launch ends
            moved = 1 - min(self.dirty_bytes / max(self.traffic.stored_bytes, 1), 1)
        # A workgroup that runs in step with the one that misses waits just as long for the line.
        in_step = machine.in_step_share * min(_MOST_IN_STEP / self.traffic.resident, 1)
        return Route(
            pattern.request,
            misses.l2_fetched,
            mall_fetched,
            misses.l2_fetched * moved,
            hbm_lines * moved,
            misses.l2_fetched + in_step * (misses.l2_absent - misses.l2_fetched),
            mall_fetched + in_step * (mall_absent - mall_fetched),
        )

    def _misses(self, pattern: LinePattern, is_first_round: bool) -> Misses:
        by_round = self.traffic.misses.get(pattern.index)
        if by_round is not None and self.profile.uses_addresses:
            return by_round[not is_first_round]
        # Workgroups that tile a plane share each line with about the square root of their number.
        fetched = 1 - self.profile.hit_fraction ** (self.traffic.resident**-0.5) if pattern.is_shared else 1.0
        absent = 1.0 if self.profile.uses_addresses else fetched  # a stated hit fraction is of real hits
        return Misses(absent, fetched, absent, fetched)

    def _kept_in_mall(self, pattern: LinePattern) -> float:
        """The share of first touches that need no HBM: lines that the launch before left, or stored ones."""
        is_warm, capacity = self.caches is Caches.WARM, self.machine.mall_bytes
        if not self.profile.uses_addresses:  # the profile speaks for all that lies beyond the L2
            return float(is_warm)
        if not capacity or not (is_warm or pattern.request is Request.STORE):
            return 0.0
        # A launch that does not fit evicts its own first lines before the next one comes to them.
        return min(max(3 - 2 * self.traffic.footprint_bytes / capacity, 0), 1)
