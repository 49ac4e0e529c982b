"""The vector memory path: a queue, the address unit, the L1's pool of lines in flight, L2 and HBM.

Only one CU is simulated. The others are taken to run the same kernel, so this CU gets an even share of the
bandwidth, and its own recent traffic tells how loaded each level is.
"""

from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass

from waitsim.sim.execute.reuse import Transfer
from waitsim.sim.target.machine import Machine
from waitsim.sim.target.profile import Profile
from waitsim.sim.timing.units import next_turn

_ADDRESS_UNIT_BYTES = 64  # the width that `Transfer.address_cycles` is stated for
_RECENT_CYCLES = 8000  # how long traffic counts towards a level's load: a few trips, not one burst
_LEAST_LATENCY = 0.1  # of the mean, whatever the jitter


@dataclass(frozen=True)
class LaunchContext:
    """How the rest of the launch affects this CU's memory accesses."""

    resident: int = 1  # workgroups on each CU
    is_cold: bool = False  # the launch has just begun
    has_burst_credit: bool = False  # no earlier workgroup has used up the CU's `hbm_burst_cycles`
    bandwidth_factor: float = 1.0  # above 1 if the grid leaves CUs idle
    footprint_bytes: float = math.inf  # what this CU alone reads and writes in the whole launch


class VectorMemory:
    def __init__(self, machine: Machine, profile: Profile, context: LaunchContext) -> None:
        self._machine, self._profile = machine, profile
        entries = machine.vmem_queue_entries
        self._leaving: deque[float] = deque([0] * entries, maxlen=entries)
        self._in_flight: deque[tuple[float, float]] = deque()
        self._free_lines = machine.vmem_pool_bytes / machine.line_bytes
        self._address_free = self._l2_free = self._last_done = 0.0
        self._hbm_free = -math.inf if context.has_burst_credit else 0.0
        self._l2_load = self._hbm_load = self._load_time = 0.0

        self._address_scale = _ADDRESS_UNIT_BYTES / machine.l1_bytes_per_cycle
        self._l2_line_cycles = machine.line_bytes / machine.l2_bytes_per_cycle
        share = profile.bandwidth_share * context.bandwidth_factor
        self._hbm_line_cycles = machine.line_bytes / (machine.hbm_bytes_per_cu_cycle * share)
        # Workgroups that tile a plane share each line with about the square root of their number.
        self._shared_hits: float = profile.hit_fraction ** (context.resident**-0.5)
        self._warming_cycles = machine.l2_warming_cycles if context.is_cold else 0
        # A small launch finds its data where the launch before it left them.
        retained = min(machine.l2_retained_bytes / max(context.footprint_bytes, 1), 1) ** 2
        self._private_misses = 1 - retained if profile.hit_fraction else 1

    def serve(self, time: int, transfer: Transfer, is_store: int) -> tuple[int, int]:
        """When the instruction issues, and when it is done. Results return in order."""
        address_cycles, reread, shared, private, jitter, _ = transfer
        lines, busy = reread + shared + private, address_cycles * self._address_scale
        if self._leaving[0] > time:
            time = next_turn(self._leaving[0])
        start = self._address_free if self._address_free > time else time
        self._free_lines -= lines
        while self._free_lines < 0 and self._in_flight:
            returned, freed = self._in_flight.popleft()
            self._free_lines += freed
            if returned > start:
                start = returned
        self._leaving.append(start)
        self._address_free = start + busy
        done = start + self._machine.l1_latency_cycles
        done = (done if done > self._last_done else self._last_done) + busy
        if lines:
            hits = self._shared_hits
            if self._warming_cycles:  # all CUs start in step, so at first none has fetched a line for another
                hits *= 1 - math.exp(-start / self._warming_cycles)
            misses = private * self._private_misses + shared * (1 - hits)
            done = max(done, self._fetch(start, lines, misses, None if is_store else jitter))
            self._in_flight.append((done, lines))
        self._last_done = done
        return time, next_turn(done)

    def _fetch(self, start: float, lines: float, misses: float, jitter: float | None) -> float:
        """When `lines` cache lines have arrived. A store has no `jitter`, and ends when acknowledged."""
        machine, profile = self._machine, self._profile
        l2_cycles, hbm_cycles = lines * self._l2_line_cycles, misses * self._hbm_line_cycles
        self._l2_free = max(self._l2_free, start) + l2_cycles
        # Not all CUs load at once, so after a pause one may exceed its share of the bandwidth for a while.
        self._hbm_free = max(self._hbm_free, start - machine.hbm_burst_cycles) + hbm_cycles
        arrival = max(self._address_free, self._l2_free, self._hbm_free)

        decay = math.exp((self._load_time - start) / _RECENT_CYCLES)
        l2_load, hbm_load = self._l2_load * decay, self._hbm_load * decay
        self._l2_load = l2_load + l2_cycles / _RECENT_CYCLES
        self._hbm_load = hbm_load + hbm_cycles / _RECENT_CYCLES
        self._load_time = start
        if jitter is None:
            return arrival + machine.store_latency_cycles
        # A load takes the mean of its lines' latencies, each level's longer the busier that level is.
        growth, beyond_l2 = (
            machine.loaded_latency_growth,
            profile.miss_latency_cycles - profile.hit_latency_cycles,
        )
        latency = profile.hit_latency_cycles * (1 + growth * (l2_load * l2_load if l2_load < 1 else 1))
        latency += beyond_l2 * misses / lines * (1 + growth * (hbm_load * hbm_load if hbm_load < 1 else 1))
        return arrival + latency * max(1 + machine.latency_spread * jitter, _LEAST_LATENCY)
