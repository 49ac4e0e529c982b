"""The memory beyond the L1 as one launch meets it: each level's speed, and each instruction's way through."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from waitsim.sim.execute.footprints import LinePattern, Request
from waitsim.sim.launch.settled import Caches
from waitsim.sim.target.levels import HBM, L1, L2, MALL, Level, next_cache
from waitsim.sim.target.machine import Machine
from waitsim.sim.target.profile import Profile
from waitsim.sim.timing.sharing import Miss, Misses
from waitsim.sim.timing.traffic import Traffic

_MOST_IN_STEP = 2  # with more workgroups on a CU than this, they take turns and so fall out of step
_ALL, _NONE = Miss(1.0, 1.0), Miss(0.0, 0.0)
WRITES = "mall writes"  # stores share the MALL's bandwidth with loads, and the way into it is narrower


class Visit(NamedTuple):
    """What an instruction asks of one level."""

    level: str
    new_share: float  # of its new lines; at HBM, in the time of lines that stream at full speed
    repeat_share: float  # of its other lines that miss the L1
    wait: float  # the chance that it waits for this level's latency


class Route(NamedTuple):
    request: Request
    l1_hits: float  # the share of its new lines that other workgroups bring into the L1
    visits: tuple[Visit, ...]
    repeat_visits: tuple[Visit, ...]  # for a run of the instruction that has no new lines
    waits_for_l2: float  # the chance, if it has new lines
    waits_for_hbm: float
    missed: dict[str, float]  # the share of its new lines, as each level's counters see them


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

    @cached_property
    def levels(self) -> dict[str, Level]:
        """Those beyond the L1, with the profile's speeds, and in cycles of this launch's clock."""
        hit, miss = self.profile.hit_latency_cycles, self.profile.miss_latency_cycles
        latencies = {L2: hit, MALL: max(miss - hit, 0)}
        bandwidths = dict.fromkeys((MALL, HBM), 1000 * self.fabric_gb_per_s / self.machine.clock_mhz)
        levels = {}
        for level in self.machine.levels()[1:]:
            cycles = 1 if level.shader_clock else self.beyond_l2(1)
            levels[level.name] = level._replace(
                latency_cycles=latencies.get(level.name, level.latency_cycles) * cycles,
                bytes_per_cycle=bandwidths.get(level.name, level.bytes_per_cycle) / cycles,
            )
        return levels

    def line_cycles_at(self, name: str) -> float:
        """How long a line takes of one CU's even share of a level."""
        level = self.levels[name]
        return self.machine.line_bytes * self.machine.cus / (level.instances * level.bytes_per_cycle)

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

    @cached_property
    def unseen_route(self) -> Route:
        """For an instruction that the simulated workgroup does not run, and a sampled one does."""
        misses = self._chain({MALL: _NONE})
        visits = self._visits(Request.LOAD, misses, L2, 0.0)
        return Route(Request.LOAD, 0.0, visits, self._repeat_visits(L2), 1.0, 0.0, {})

    def _route(self, pattern: LinePattern, is_first_round: bool) -> Route:
        machine, request, misses = self.machine, pattern.request, self._misses(pattern, is_first_round)
        efficiency = machine.hbm_efficiency / (1 + machine.hbm_scatter_cost * pattern.scatter)
        efficiency *= machine.hbm_streaming_gain if pattern.is_streaming else 1
        # A profile that overrides the addresses states one bandwidth, which loads and stores share.
        hbm_lines = misses[HBM].fetched / efficiency if self.profile.uses_addresses else misses[L2].fetched
        nearest = next_cache(self.levels.values()).name if pattern.stays_in_l1 else L2
        visits = self._visits(request, misses, nearest, hbm_lines)
        waits = {visit.level: visit.wait for visit in visits}
        absent = 1 - self.traffic.in_place.get(pattern.index, 0)  # a store hits the line that a load brought
        return Route(
            request,
            1 - misses[L1].fetched,
            visits,
            self._repeat_visits(nearest) if request is Request.LOAD else visits,
            waits[L2],
            waits.get(HBM, 0.0),
            {name: miss.fetched * absent for name, miss in misses.items()},
        )

    def _visits(self, request: Request, misses: Misses, nearest: str, hbm_lines: float) -> tuple[Visit, ...]:
        """The lines that the workgroup has had lately go as far as the level `nearest`."""
        # A workgroup that runs in step with the one that misses waits just as long for the line.
        in_step = self.machine.in_step_share * min(_MOST_IN_STEP / self.traffic.resident, 1)
        visits, asked, repeats, moved = [], misses[L1], 1.0, 1.0
        for name, level in self.levels.items():
            lines = (hbm_lines if name == HBM else asked.fetched) * moved
            if request is Request.STORE:  # the L2 acknowledges it
                ways = (MALL, WRITES) if name == MALL else (name,)
                visits += [Visit(way, lines, repeats, level.is_before_l2) for way in ways]
            elif lines or name != HBM:
                wait = asked.fetched + in_step * (asked.absent - asked.fetched)
                visits.append(Visit(name, lines, repeats, wait))
            asked, repeats = misses[name], 0.0 if name == nearest else repeats
            if name == L2 and request is Request.STORE:  # the rest is written back when the launch ends
                moved = 1 - min(self.dirty_bytes / max(self.traffic.stored_bytes, 1), 1)
            elif name == L2 and request is not Request.LOAD:
                break
        return tuple(visits)

    def _repeat_visits(self, nearest: str) -> tuple[Visit, ...]:
        names = list(self.levels)
        return tuple(Visit(name, 0.0, 1.0, 1.0) for name in names[: names.index(nearest) + 1])

    def _misses(self, pattern: LinePattern, is_first_round: bool) -> Misses:
        by_round, profile = self.traffic.misses.get(pattern.index), self.profile
        if by_round is not None and profile.uses_addresses:
            misses = dict(by_round[not is_first_round])
        else:
            # Workgroups that tile a plane share each line with about the square root of their number.
            fetched = 1 - profile.hit_fraction ** (self.traffic.resident**-0.5) if pattern.is_shared else 1.0
            absent = 1.0 if profile.uses_addresses else fetched  # a stated hit fraction is of real hits
            misses = self._chain({L2: Miss(absent, fetched)})
        if self.has_ideal_reuse and pattern.request is Request.LOAD:
            names = list(misses)
            misses |= dict.fromkeys(names[names.index(L2) : names.index(MALL)], misses[MALL])
        left, misses[L1] = 1.0, misses[L1] if pattern.stays_in_l1 else _ALL
        for name, level in self.levels.items():
            if level.is_before_l2 and not pattern.stays_in_l1:
                misses[name] = _ALL
            elif level.keeps_data or left < 1:
                left = min(left, 1 - self._kept(level, pattern))
                misses[name] = Miss(misses[name].absent * left, misses[name].fetched * left)
        return misses

    def _chain(self, stated: Misses) -> Misses:
        """With no hits in the levels that are not stated."""
        misses, miss = {L1: _ALL}, _ALL
        for name in self.levels:
            miss = misses[name] = stated.get(name, miss)
        return misses

    def _kept(self, level: Level, pattern: LinePattern) -> float:
        """The share of first touches that end here: lines that the launch before left, or stored ones."""
        is_warm, capacity = self.caches is Caches.WARM, level.capacity_bytes * level.instances
        if not self.profile.uses_addresses:  # the profile speaks for all that lies beyond the L2
            return float(is_warm and level.name == MALL)
        if not (level.keeps_data and capacity and (is_warm or pattern.request is Request.STORE)):
            return 0.0
        # A launch that does not fit evicts its own first lines before the next one comes to them.
        return min(max(3 - 2 * self.traffic.footprint_bytes / capacity, 0), 1)
