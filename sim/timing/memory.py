"""The vector memory path: a queue, the address unit, the L1's pool of lines in flight, and the cache levels.

Only one CU is simulated. The others are taken to run the same kernel, so this CU gets its share of each
level's bandwidth, and its own recent traffic tells how loaded that level is.
"""

from __future__ import annotations

from math import ceil, exp
from typing import NamedTuple

import simpy

from waitsim.sim.execute.footprints import Request
from waitsim.sim.execute.reuse import ADDRESS_UNIT_BYTES, Transfer
from waitsim.sim.target.machine import TURN_CYCLES
from waitsim.sim.timing.hierarchy import Hierarchy, Route
from waitsim.sim.timing.parts import IssueQueue, Pool, Port

_BURST = 8  # instructions that traces show a wave to issue in a row while other SIMDs wait
_RECENT_CYCLES = 8000  # how long traffic counts towards a level's load: a few trips, not one burst
_LEAST_LATENCY = 0.1  # of the mean, whatever the jitter
_LINES_PER_SLOW_ONE = 16  # about one line in this many meets a refresh or a row conflict in HBM
# Looking a member up in its enum is slow enough to show.
_LOAD, _STORE, _ATOMIC, _FLUSH = Request.LOAD, Request.STORE, Request.ATOMIC, Request.FLUSH


class Client(NamedTuple):
    """What the memory path needs to know of the workgroup that asks."""

    routes: dict[int, Route]
    contention: float  # 1 while every CU is as busy as this one, and less if some are idle


class CacheLevel:
    """This CU's share of a level's bandwidth, and the latency that the level adds to the one before it.

    CUs do not all draw bandwidth at once, so after a pause one may exceed its share by `burst_cycles`.
    """

    __slots__ = ("_burst", "_free", "_growth", "_latency", "_line_cycles", "_load", "_load_time")

    def __init__(self, line_cycles: float, latency: float, growth: float, burst_cycles: float = 0) -> None:
        self._line_cycles, self._latency, self._growth, self._burst = (
            line_cycles,
            latency,
            growth,
            burst_cycles,
        )
        self._free = self._load = self._load_time = 0.0

    def serve(self, start: float, lines: float) -> tuple[float, float]:
        """When the lines have passed, and the latency under the present load."""
        cycles, earliest = lines * self._line_cycles, start - self._burst
        free = self._free = (self._free if self._free > earliest else earliest) + cycles
        load = self._load * exp((self._load_time - start) / _RECENT_CYCLES)
        self._load, self._load_time = load + cycles / _RECENT_CYCLES, start
        return free, self._latency * (1 + self._growth * (load * load if load < 1 else 1))


class VectorMemory:
    def __init__(self, env: simpy.Environment, hierarchy: Hierarchy) -> None:
        machine, profile = hierarchy.machine, hierarchy.profile
        self._hierarchy, self._machine = hierarchy, machine
        self.queue = IssueQueue(env, 0, machine.vmem_queue_entries, bool(machine.vmem_queue_by_rank), _BURST)
        self._address_unit = Port()
        self._in_flight = Pool(machine.vmem_pool_bytes / machine.line_bytes)  # marked: lines from HBM
        self._last_done = 0.0
        self._address_scale = ADDRESS_UNIT_BYTES / machine.l1_bytes_per_cycle
        self._least_l2_contention = min(machine.l2_bytes_per_cycle / machine.l1_bytes_per_cycle, 1)

        growth, burst = machine.loaded_latency_growth, machine.hbm_burst_cycles
        to_mall = hierarchy.beyond_l2(max(profile.miss_latency_cycles - profile.hit_latency_cycles, 0))
        fabric, written = map(hierarchy.line_cycles, (hierarchy.fabric_gb_per_s, hierarchy.write_gb_per_s))
        held_back = written * hierarchy.dirty_bytes / machine.cus / machine.line_bytes
        self._l2 = CacheLevel(hierarchy.l2_line_cycles, profile.hit_latency_cycles, growth)
        self._mall = CacheLevel(fabric, to_mall, growth, burst)
        self._hbm = CacheLevel(fabric, hierarchy.beyond_l2(machine.hbm_latency_cycles), growth, burst)
        self._writes = CacheLevel(written, 0, 0, held_back)
        # Atomics that all XCDs must agree on, write-backs and invalidates take turns behind the L2.
        self._coherence = CacheLevel(1, to_mall, 0, burst)
        self._atomic_line_cycles = hierarchy.line_cycles(machine.atomic_gb_per_s)
        self._flush_cycles = machine.l2_flush_cycles * machine.cus / machine.xcds
        self._hbm_tail = hierarchy.beyond_l2(machine.hbm_tail_cycles)

    def client(self, is_first_round: bool, bandwidth_factor: float) -> Client:
        return Client(self._hierarchy.routes[is_first_round], 1 / bandwidth_factor)

    def serve(self, time: int, transfer: Transfer, client: Client) -> int:
        """When an instruction is done that enters the queue at `time`. Results return in order."""
        index, address_cycles, _, l2_lines, new_lines, _, _, _ = transfer
        address_unit, in_flight = self._address_unit, self._in_flight
        busy = address_cycles * self._address_scale
        start = in_flight.take(address_unit.free if address_unit.free > time else time, l2_lines)
        address_unit.free = start + busy
        self.queue.add(start, time)
        done = start + self._machine.l1_latency_cycles
        done = (done if done > self._last_done else self._last_done) + busy
        route = client.routes.get(index) or _UNSEEN
        if l2_lines or route.request is _FLUSH:
            from_hbm = new_lines * route.waits_for_hbm if route.request is _LOAD else 0
            in_flight.marked += from_hbm
            if (arrival := self._beyond_l1(start, transfer, route, client.contention)) > done:
                done = arrival
            in_flight.give_back(done, l2_lines, from_hbm)
        self._last_done = done
        return ceil(done / TURN_CYCLES) * TURN_CYCLES

    def _beyond_l1(self, start: float, transfer: Transfer, route: Route, contention: float) -> float:
        _, _, _, lines, new_lines, crowding, jitter, _ = transfer
        request, _, _, fabric_lines, hbm_lines, waits_for_fabric, waits_for_hbm = route
        l2_contention = contention if contention > self._least_l2_contention else self._least_l2_contention
        passed, latency = self._l2.serve(start, lines * l2_contention)
        arrival = passed if passed > self._address_unit.free else self._address_unit.free
        if request is _ATOMIC or request is _FLUSH:
            cycles = self._flush_cycles if request is _FLUSH else lines * self._atomic_line_cycles
            passed, further = self._coherence.serve(start, cycles * contention)
            return max(arrival, passed) + latency + further
        shared_lines = new_lines * contention
        if request is _STORE:
            passed, _ = self._writes.serve(start, shared_lines * fabric_lines)
            in_hbm, _ = self._hbm.serve(start, shared_lines * hbm_lines)
            return max(arrival, passed, in_hbm) + self._machine.store_latency_cycles
        # Rows that fall into one set of the L1 also queue at one channel of the L2.
        latency += crowding * self._machine.l2_conflict_cycles
        # The instruction is done when its slowest line is, however few of them are new.
        if new_lines:
            passed, further = self._mall.serve(start, shared_lines * fabric_lines)
            arrival, latency = passed if passed > arrival else arrival, latency + further * waits_for_fabric
            if hbm_lines:
                passed, further = self._hbm.serve(start, shared_lines * hbm_lines)
                tail = (
                    self._hbm_tail * self._in_flight.marked / (self._in_flight.marked + _LINES_PER_SLOW_ONE)
                )
                arrival = passed if passed > arrival else arrival
                latency += (further + tail) * waits_for_hbm
        scale = 1 + self._machine.latency_spread * jitter
        return arrival + latency * (scale if scale > _LEAST_LATENCY else _LEAST_LATENCY)


# For an instruction that the simulated workgroup does not run, and a sampled one does.
_UNSEEN = Route(Request.LOAD, 1, 0, 1, 0, 1, 0)
