"""The LDS and the scalar cache, which the SIMDs of a CU share."""

from __future__ import annotations

from math import ceil

import simpy

from waitsim.sim.execute.footprints import ScalarUse
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import SIMDS, TURN_CYCLES, Machine
from waitsim.sim.timing.parts import IssueQueue, Port, next_turn


class Lds:
    """Two SIMDs share a queue to the banks, and a port for the results."""

    def __init__(self, env: simpy.Environment, machine: Machine) -> None:
        pairs = range(SIMDS // 2)
        self._queues = [
            IssueQueue(env, 1 + pair, machine.lds_queue_entries, bool(machine.lds_queue_by_rank))
            for pair in pairs
        ]
        self._result_ports = [Port() for _ in pairs]
        self._banks = Port()
        self._latency = machine.lds_latency_cycles
        self._port_cycles_per_byte = WAVE_SIZE / machine.lds_port_bytes_per_cycle

    def queue_of(self, simd: int) -> IssueQueue:
        return self._queues[simd >> 1]

    def serve(self, time: int, simd: int, issue_cycles: int, cycles: int, returned: int) -> int:
        """When an instruction is done that issues at `time`, and needs `cycles` in the banks."""
        sent = time + issue_cycles  # its data follows its addresses
        banks, ready = self._banks, sent - TURN_CYCLES
        start = banks.free if banks.free > ready else ready
        finish = banks.free = start + cycles
        if returned:  # the result leaves as the banks give it up
            port = self._result_ports[simd >> 1]
            carried = (port.free if port.free > start else start) + returned * self._port_cycles_per_byte
            finish = port.free = carried if carried > finish else finish
        self._queues[simd >> 1].add(finish, sent)
        return ceil((finish + self._latency) / TURN_CYCLES) * TURN_CYCLES


class ScalarCache:
    def __init__(self, machine: Machine, miss_cycles: int, is_cold: bool) -> None:
        self._hit_cycles = machine.scalar_hit_cycles
        self._argument_cycles = machine.scalar_cold_cycles if is_cold else 0
        self._miss_cycles = miss_cycles
        self._arrivals: dict[object, int] = {}

    def serve(self, time: int, use: ScalarUse, workgroup: int) -> int:
        """When a scalar load is done."""
        arrival = 0
        if use.line is not None:
            latency = self._argument_cycles if use.is_argument else self._miss_cycles
            arrival = self._arrivals.setdefault((use.line, use.is_private and workgroup), time + latency)
        return next_turn(max(arrival, time + self._hit_cycles))
