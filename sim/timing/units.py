"""The LDS and the scalar cache, which the SIMDs of a CU share.

They, and the vector memory path, serve in the order of arrival. So when an instruction arrives, its issue
and completion times already follow from those before it, and the queue itself costs no event.
"""

from __future__ import annotations

import math
from collections import deque

from waitsim.sim.execute.footprints import ScalarUse
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import SIMDS, TURN_CYCLES, Machine


def next_turn(time: float) -> int:
    return math.ceil(time / TURN_CYCLES) * TURN_CYCLES


class _SimdPair:
    """Two SIMDs share a queue to the LDS and a port each way."""

    def __init__(self, entries: int) -> None:
        self.leaving: deque[float] = deque([0] * entries, maxlen=entries)
        self.inbound_free = 0
        self.outbound_free = 0.0


class Lds:
    def __init__(self, machine: Machine) -> None:
        self._pairs = [_SimdPair(machine.lds_queue_entries) for _ in range(SIMDS // 2)]
        self._banks_free = 0.0
        self._latency = machine.lds_latency_cycles
        self._port_cycles_per_byte = WAVE_SIZE / machine.lds_port_bytes_per_cycle

    def serve(self, time: int, simd: int, issue_cycles: int, cycles: int, returned: int) -> tuple[int, int]:
        """When an instruction that needs `cycles` in the banks issues, and when it is done."""
        pair = self._pairs[simd >> 1]
        if pair.leaving[0] > time:
            time = next_turn(pair.leaving[0])
        if pair.inbound_free > time:
            time = pair.inbound_free
        pair.inbound_free = time + issue_cycles
        start: float = time + issue_cycles - TURN_CYCLES  # its data follows its addresses
        if self._banks_free > start:
            start = self._banks_free
        finish = self._banks_free = start + cycles
        if returned:
            sent = (
                start if start > pair.outbound_free else pair.outbound_free
            ) + returned * self._port_cycles_per_byte
            finish = pair.outbound_free = sent if sent > finish else finish
        pair.leaving.append(finish)
        return time, next_turn(finish + self._latency)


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
