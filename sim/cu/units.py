"""The queues that the SIMDs of a CU share.

Each serves in the order of arrival, so when an instruction arrives, its issue and completion times already
follow from those before it. That spends no event on the queue itself.
"""

from __future__ import annotations

from collections import deque

from waitsim.sim.isa.records import WAVE_SIZE
from waitsim.sim.lanes.footprints import ScalarUse
from waitsim.sim.lanes.reuse import Transfer
from waitsim.sim.machines.machine import SIMDS, TURN_CYCLES, Machine
from waitsim.sim.machines.profile import Profile

_ADDRESS_UNIT_BYTES = 64  # the width that `Transfer.address_cycles` is stated for


def next_turn(time: float) -> int:
    return int(-(-time // TURN_CYCLES)) * TURN_CYCLES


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


class VectorMemory:
    """A queue, the address unit, and the L1's pool of lines in flight. Results return in order."""

    def __init__(self, machine: Machine, profile: Profile, bandwidth_factor: float) -> None:
        self._machine, self._profile = machine, profile
        entries = machine.vmem_queue_entries
        self._leaving: deque[float] = deque([0] * entries, maxlen=entries)
        self._in_flight: deque[tuple[float, int]] = deque()
        self._free_lines = max(machine.vmem_pool_bytes // machine.line_bytes, 1)
        self._address_free = self._l2_free = self._memory_free = self._last_done = 0.0
        self._address_scale = _ADDRESS_UNIT_BYTES / machine.l1_bytes_per_cycle
        self._l2_line_cycles = machine.line_bytes / machine.l2_bytes_per_cycle
        bandwidth = machine.hbm_bytes_per_cu_cycle * profile.bandwidth_share * bandwidth_factor
        self._memory_line_cycles = machine.line_bytes / bandwidth

    def serve(self, time: int, transfer: Transfer, is_store: int) -> tuple[int, int]:
        """When the instruction issues, and when it is done."""
        machine, profile = self._machine, self._profile
        address_cycles, reread, shared, private, luck, _ = transfer
        lines, busy = reread + shared + private, address_cycles * self._address_scale
        if self._leaving[0] > time:
            time = next_turn(self._leaving[0])
        start = max(time, self._address_free)
        self._free_lines -= lines
        while self._free_lines < 0 and self._in_flight:
            returned, freed = self._in_flight.popleft()
            self._free_lines += freed
            start = max(start, returned)
        self._leaving.append(start)
        self._address_free = start + busy
        done = start + busy + machine.l1_latency_cycles
        if lines:
            missing = private + shared * (1 - profile.hit_fraction)
            arrival = self._l2_free = max(self._l2_free, start) + lines * self._l2_line_cycles
            if missing:
                self._memory_free = max(self._memory_free, start) + missing * self._memory_line_cycles
                arrival = max(arrival, self._memory_free)
            latency: float = machine.store_latency_cycles
            if not is_store:
                extra = (profile.miss_latency_cycles - profile.hit_latency_cycles) * missing / lines
                latency = (profile.hit_latency_cycles + extra) * (1 + machine.latency_spread * luck)
            done = max(done, arrival + latency)
        done = self._last_done = max(done, self._last_done + busy)
        if lines:
            self._in_flight.append((done, lines))
        return time, next_turn(done)


class ScalarCache:
    def __init__(self, machine: Machine, profile: Profile, is_cold: bool) -> None:
        self._hit_cycles = machine.scalar_hit_cycles
        self._argument_cycles = machine.scalar_cold_cycles if is_cold else 0
        self._miss_cycles = profile.hit_latency_cycles
        self._arrivals: dict[object, int] = {}

    def serve(self, time: int, use: ScalarUse, workgroup: int) -> int:
        """When a scalar load is done."""
        arrival = 0
        if use.line is not None:
            latency = self._argument_cycles if use.is_argument else self._miss_cycles
            arrival = self._arrivals.setdefault((use.line, use.is_private and workgroup), time + latency)
        return next_turn(max(arrival, time + self._hit_cycles))
