"""The vector memory path: a queue, the address unit, the L1's pool of lines in flight, and the cache levels.

Only one CU is simulated. The others are taken to run the same kernel, so this CU gets its share of each
level's bandwidth, and its own recent traffic tells how loaded that level is.
"""

from __future__ import annotations

from math import ceil, exp, inf
from typing import NamedTuple

import simpy

from waitsim.sim.execute.footprints import Request
from waitsim.sim.execute.reuse import ADDRESS_UNIT_BYTES, JITTER_PHASES, Transfer
from waitsim.sim.target.levels import L2, MALL, Level
from waitsim.sim.target.machine import TURN_CYCLES
from waitsim.sim.timing.hierarchy import WRITES, Hierarchy, Route
from waitsim.sim.timing.parts import IssueQueue, Pool, Port

_BURST = 8  # instructions that traces show a wave to issue in a row while other SIMDs wait
_RECENT_CYCLES = 8000  # how long traffic counts towards a level's load: a few trips, not one burst
_LEAST_LATENCY = 0.1  # of the mean, whatever the jitter
_LINES_PER_SLOW_ONE = 16  # about one line in this many meets a refresh or a row conflict in HBM
# Looking a member up in its enum is slow enough to show.
_LOAD, _STORE, _FLUSH = Request.LOAD, Request.STORE, Request.FLUSH


class Client(NamedTuple):
    """What the memory path needs to know of the workgroup that asks."""

    routes: dict[int, Route]
    contention: float  # 1 while every CU is as busy as this one, and less if some are idle
    jitter_phase: int


class CacheLevel:
    """This CU's share of a level's bandwidth, and the latency that the level adds to the one before it.

    CUs do not all draw bandwidth at once, so after a pause one may exceed its share by `burst_cycles`.
    However many others are idle, it gets no more than its share over `least_contention`.
    """

    __slots__ = ("_burst", "_free", "_growth", "_latency", "_least", "_line_cycles", "_load", "_load_time")

    def __init__(
        self,
        line_cycles: float,
        latency: float,
        growth: float,
        burst_cycles: float,
        least_contention: float = 0,
    ) -> None:
        self._line_cycles, self._latency, self._growth = line_cycles, latency, growth
        self._burst, self._least = burst_cycles, least_contention
        self._free = self._load = self._load_time = 0.0

    def serve(self, start: float, lines: float, contention: float) -> tuple[float, float]:
        """When the lines have passed, and the latency under the present load."""
        cycles = lines * (contention if contention > self._least else self._least) * self._line_cycles
        earliest = start - self._burst
        free = self._free = (self._free if self._free > earliest else earliest) + cycles
        load = self._load * exp((self._load_time - start) / _RECENT_CYCLES)
        self._load, self._load_time = load + cycles / _RECENT_CYCLES, start
        return free, self._latency * (1 + self._growth * (load * load if load < 1 else 1))


class PooledLevel:
    """A level with room for so many of this CU's lines, which hold it until their instruction is done."""

    def __init__(self, level: CacheLevel, lines: float, least_contention: float) -> None:
        self._level, self._pool, self._least, self._taken = level, Pool(lines), least_contention, 0.0

    def serve(self, start: float, lines: float, contention: float) -> tuple[float, float]:
        passed, latency = self._level.serve(start, lines, contention)
        self._taken = lines * max(contention, self._least)
        return max(passed, self._pool.take(start, self._taken)), latency

    def release(self, done: float) -> None:
        if self._taken:
            self._pool.give_back(done, self._taken, 0)
            self._taken = 0.0


def _part_for(level: Level, hierarchy: Hierarchy) -> CacheLevel | PooledLevel:
    machine = hierarchy.machine
    share = level.instances / machine.cus  # of an instance, for each CU
    least = min(machine.l2_bytes_per_cycle / machine.l1_bytes_per_cycle, 1) if level.name == L2 else share
    burst = 0 if level.is_before_l2 or level.name == L2 else machine.hbm_burst_cycles
    growth = machine.loaded_latency_growth * (machine.l2_growth_factor if level.name == L2 else 1)
    part = CacheLevel(hierarchy.line_cycles_at(level.name), level.latency_cycles, growth, burst, least)
    if level.in_flight_bytes == inf:
        return part
    return PooledLevel(part, level.in_flight_bytes * share / machine.line_bytes, share)


class VectorMemory:
    def __init__(self, env: simpy.Environment, hierarchy: Hierarchy) -> None:
        machine = hierarchy.machine
        self._hierarchy, self._machine = hierarchy, machine
        self.queue = IssueQueue(env, 0, machine.vmem_queue_entries, bool(machine.vmem_queue_by_rank), _BURST)
        self._address_unit = Port()
        self._in_flight = Pool(machine.vmem_pool_bytes / machine.line_bytes)  # marked: lines from HBM
        self._last_done = 0.0
        self._address_scale = ADDRESS_UNIT_BYTES / machine.l1_bytes_per_cycle

        self._levels = {name: _part_for(level, hierarchy) for name, level in hierarchy.levels.items()}
        self._pooled = [part for part in self._levels.values() if isinstance(part, PooledLevel)]
        written = hierarchy.line_cycles(hierarchy.write_gb_per_s)
        held_back = written * hierarchy.dirty_bytes / machine.cus / machine.line_bytes
        self._levels[WRITES] = CacheLevel(written, 0, 0, held_back)
        # Atomics that all XCDs must agree on, write-backs and invalidates take turns behind the L2.
        self._coherence = CacheLevel(1, hierarchy.levels[MALL].latency_cycles, 0, machine.hbm_burst_cycles)
        self._atomic_line_cycles = hierarchy.line_cycles(machine.atomic_gb_per_s)
        self._flush_cycles = machine.l2_flush_cycles * machine.cus / machine.xcds
        self._hbm_tail = hierarchy.beyond_l2(machine.hbm_tail_cycles)

    def client(self, is_first_round: bool, bandwidth_factor: float, workgroup: int) -> Client:
        """The CU's workgroups have their slow trips at different times, or they would lock into a rhythm."""
        phase = workgroup % self._hierarchy.traffic.resident % JITTER_PHASES
        return Client(self._hierarchy.routes[is_first_round], 1 / bandwidth_factor, phase)

    def serve(self, time: int, transfer: Transfer, client: Client) -> int:
        """When an instruction is done that enters the queue at `time`. Results return in order."""
        index, address_cycles, _, l2_lines, new_lines, _, _, _ = transfer
        address_unit, in_flight = self._address_unit, self._in_flight
        route = client.routes.get(index) or self._hierarchy.unseen_route
        l2_lines -= new_lines * route.l1_hits
        busy = address_cycles * self._address_scale
        start = in_flight.take(address_unit.free if address_unit.free > time else time, l2_lines)
        address_unit.free = start + busy
        self.queue.add(start, time)
        done = start + self._machine.l1_latency_cycles
        done = (done if done > self._last_done else self._last_done) + busy
        if l2_lines or route.request is _FLUSH:
            from_hbm = new_lines * route.waits_for_hbm if route.request is _LOAD else 0
            in_flight.marked += from_hbm
            if (arrival := self._beyond_l1(start, transfer, route, client)) > done:
                done = arrival
            in_flight.give_back(done, l2_lines, from_hbm)
            for part in self._pooled:
                part.release(done)
        self._last_done = done
        return ceil(done / TURN_CYCLES) * TURN_CYCLES

    def _beyond_l1(self, start: float, transfer: Transfer, route: Route, client: Client) -> float:
        _, _, _, lines, new_lines, crowding, jitters, _ = transfer
        _, contention, jitter_phase = client
        request, _, visits, repeat_visits, waits_for_l2, waits_for_hbm, _ = route
        machine, levels, repeats = self._machine, self._levels, lines - new_lines
        arrival, latency = self._address_unit.free, 0.0
        # The instruction is done when its slowest line is, however few of them are new.
        for name, new_share, repeat_share, wait in visits if new_lines else repeat_visits:
            passed, further = levels[name].serve(
                start, new_lines * new_share + repeats * repeat_share, contention
            )
            latency += further * wait
            if passed > arrival:
                arrival = passed
        if request is _STORE:
            return arrival + latency + machine.store_latency_cycles
        if request is not _LOAD:
            cycles = self._flush_cycles if request is _FLUSH else lines * self._atomic_line_cycles
            passed, further = self._coherence.serve(start, cycles, contention)
            return max(arrival, passed) + latency + further
        if not new_lines:
            waits_for_l2 = name == L2
        elif waits_for_hbm:
            marked = self._in_flight.marked
            latency += self._hbm_tail * marked / (marked + _LINES_PER_SLOW_ONE) * waits_for_hbm
        if waits_for_l2 < 1:  # the L2's latency includes the L1's
            latency += machine.l1_latency_cycles * (1 - waits_for_l2)
        if crowding:  # rows that fall into one set of the L1 also queue at one channel of the L2
            latency += crowding * machine.l2_conflict_cycles * waits_for_l2
        scale = 1 + machine.latency_spread * jitters[jitter_phase]
        return arrival + latency * (scale if scale > _LEAST_LATENCY else _LEAST_LATENCY)
