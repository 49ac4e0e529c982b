"""One wave as a SimPy process, and the SIMD and barrier that it shares with others.

A wave runs ahead of SimPy's clock for as long as no other wave can disturb it, and sleeps only before an
instruction that needs a unit which another might take first.
"""

from __future__ import annotations

from array import array
from bisect import insort
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any

import simpy
from simpy.events import Event, EventPriority

from waitsim.sim.execute.footprints import LdsUse
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.target.counters import COUNTERS
from waitsim.sim.target.machine import TURN_CYCLES, Machine
from waitsim.sim.timing.memory import Client, VectorMemory
from waitsim.sim.timing.ops import BARRIER, BRANCH, MEMORY, PRIORITY, SCALAR, SMEM, VECTOR, VMEM, WAIT
from waitsim.sim.timing.units import Lds, ScalarCache, next_turn

NEVER = 2**62
_RANKS_PER_LEVEL = 2**32
# A wave at a barrier, or not yet begun, has no wake time, so its neighbours look up again after this long.
# It can find its SIMD's pipes booked for as many cycles.
_LOOKAHEAD_CYCLES = 48


@dataclass(frozen=True)
class CuResources:
    """What all waves of a CU use."""

    env: simpy.Environment
    machine: Machine
    ops: list[tuple[int, int, tuple[Any, ...]]]  # plain tuples unpack faster than `DecodedOp`
    lds: Lds
    memory: VectorMemory
    scalar_cache: ScalarCache


@dataclass(eq=False, slots=True)
class Simd:
    number: int
    is_shared: bool  # more than one wave runs on it
    waves: list[WaveProcess] = field(default_factory=list)
    valu_free: int = 0
    matrix_free: int = 0
    scalar_turns: set[int] = field(default_factory=set)  # the issue cycles already booked


class Barrier:
    """Arrivals pair up by count, whichever `s_barrier` they come from. Ended waves drop out."""

    def __init__(self, waves: int, cycles: int) -> None:
        self._members, self._cycles = waves, cycles
        self._latest = 0
        self.waiting: list[WaveProcess] = []

    def arrive(self, wave: WaveProcess, time: int) -> None:
        wave.wake = NEVER
        self.waiting.append(wave)
        self._release(time)

    def leave(self, time: int) -> None:
        self._members -= 1
        self._release(time)

    def _release(self, time: int) -> None:
        self._latest = max(self._latest, time)
        if len(self.waiting) == self._members:
            for wave in self.waiting:
                wave.wake_at(self._latest + self._cycles)
            self.waiting = []


class _Alarm(Event):
    """An event that a wave schedules again and again, which is much cheaper than a `Timeout` each time."""

    def __init__(self, env: simpy.Environment) -> None:
        super().__init__(env)
        self._ok, self._value = True, None


class WaveProcess:
    def __init__(
        self,
        shared: CuResources,
        program: WaveProgram,
        simd: Simd,
        barrier: Barrier,
        workgroup: int,
        age: int,
        client: Client,
    ) -> None:
        self._client = client
        self.program, self.simd, self.workgroup = program, simd, workgroup
        self._shared, self._barrier, self._age = shared, barrier, age
        self._alarm = _Alarm(shared.env)
        self._set_priority(0)
        self.wake = NEVER
        self.begin = self.end = 0
        self.issued = array("q")  # for each instruction; for a wait, barrier or nop, its release
        self.completed = array("q")  # for each memory instruction
        self.holds = array("q")  # pairs of positions: a wait that stalled, and the operation that held it

    def _set_priority(self, level: int) -> None:
        """The arbiter: in one cycle the higher `s_setprio` goes first, then the older wave."""
        self._rank = EventPriority((3 - level) * _RANKS_PER_LEVEL + self._age)

    def wake_at(self, time: int) -> Event:
        env = self._shared.env
        self.wake = time
        if self._alarm.callbacks is None:
            self._alarm.callbacks = []
        env.schedule(self._alarm, self._rank, time - env.now)
        return self._alarm

    def _horizons(self, now: int) -> tuple[int, int]:
        """The next wake times of the SIMD's other waves: of those that win a tie, and those that lose it."""
        before, after = now + _LOOKAHEAD_CYCLES, NEVER
        for other in self.simd.waves:
            if other._rank < self._rank:
                if other.wake < before:
                    before = other.wake
            elif other.wake < after and other is not self:
                after = other.wake
        return before if before > now else now + 1, after if after > now else now

    def run(self, begin: int, fetch_cycles: int) -> Generator[Event, Any, None]:
        """Runs the wave to its end. It is the simulator's hot loop, so its state is kept in locals."""
        shared, simd, issued, holds = self._shared, self.simd, self.issued, self.holds
        machine, peek, record = shared.machine, shared.env.peek, issued.append
        table, indices = shared.ops, self.program.indices.data
        next_use: Any = iter(self.program.uses).__next__
        # For each counter its latest operations as (completion, position), by completion, one more than it
        # can hold. The counter's value is the number that are not yet complete.
        counted = [[(0, 0)] * (counter.capacity + 1) for counter in COUNTERS]
        memory_ready = scalar_ready = branch_ready = own_valu_end = 0
        self.begin = begin
        time = begin + machine.wave_launch_cycles + next_turn(fetch_cycles)
        simd.waves.append(self)
        yield self.wake_at(time)
        before, after = self._horizons(time)

        for code, cycles, detail in map(table.__getitem__, indices):
            if code == VECTOR:
                valu_cycles, matrix_cycles, needs_matrix, to_memory, to_scalar = detail
                while True:
                    if simd.valu_free > time:
                        time = simd.valu_free
                    if needs_matrix and simd.matrix_free > time:
                        time = simd.matrix_free
                    if time < before and (time <= after or time == own_valu_end):
                        break
                    yield self.wake_at(time)
                    before, after = self._horizons(time)
                simd.valu_free = own_valu_end = time + valu_cycles
                memory_ready = time + to_memory
                if matrix_cycles:
                    simd.matrix_free = time + matrix_cycles
                elif to_scalar:
                    scalar_ready = time + to_scalar
            elif code == SCALAR:
                if scalar_ready > time:
                    time = scalar_ready
                if simd.is_shared:
                    time = _book_scalar_turn(simd, time)
                branch_ready = time + detail[0]
            elif code == WAIT:
                latest = (0, 0)
                for counter, count in detail:
                    if counted[counter][-1 - count] > latest:
                        latest = counted[counter][-1 - count]
                if latest[0] > time:
                    time = latest[0]
                    holds.extend((len(issued), latest[1]))
            elif code in MEMORY:
                increments, returned, _ = detail
                if (ready := scalar_ready if code == SMEM else memory_ready) > time:
                    time = ready
                # A full counter holds the instruction until an old operation is done.
                for counter, count in increments:
                    if counted[counter][count][0] > time:
                        time = counted[counter][count][0]
                if time > peek():
                    yield self.wake_at(time)
                    before, after = self._horizons(time)
                use = next_use()
                if type(use) is LdsUse:
                    time, done = shared.lds.serve(time, simd.number, cycles, use.cycles, returned)
                elif code == VMEM:
                    time, done = shared.memory.serve(time, use, self._client)
                else:
                    done = shared.scalar_cache.serve(time, use, self.workgroup)
                self.completed.append(done)
                for counter, count in increments:
                    while count:
                        insort(counted[counter], (done, len(issued)))
                        del counted[counter][0]
                        count -= 1
            elif code == BARRIER:
                self._alarm.callbacks = []
                self._barrier.arrive(self, time)
                yield self._alarm
                time = self.wake
                before, after = self._horizons(time)
            elif code == BRANCH:
                if detail[1]:
                    time = max(time, scalar_ready, branch_ready)
                following = len(issued) + 1
                if following < len(indices) and indices[following] != detail[0]:
                    cycles = machine.branch_cycles
            elif code == PRIORITY:
                self._set_priority(detail[0])
                before = after = 0
            else:
                time += cycles - TURN_CYCLES
                cycles = TURN_CYCLES
            record(time)
            time += cycles

        self._barrier.leave(time)
        simd.waves.remove(self)
        self.end = max(time, *(operations[-1][0] for operations in counted))
        yield self.wake_at(self.end)


def _book_scalar_turn(simd: Simd, time: int) -> int:
    """The SIMD's first free scalar turn from `time` on. Whoever asks first gets it, whatever its priority."""
    turns = simd.scalar_turns
    while time in turns:
        time += TURN_CYCLES
    if len(turns) > 4096:
        turns = simd.scalar_turns = set(sorted(turns)[-1024:])
    turns.add(time)
    return time
