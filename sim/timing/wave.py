"""One wave as a SimPy process, and the SIMD and barrier that it shares with others.

In each cycle the waves act by rank: the higher `s_setprio` first, then the older wave. For speed, a wave
runs ahead of SimPy's clock for as long as no other can get to a unit before it. That changes no cycle.
"""

from __future__ import annotations

from array import array
from bisect import insort
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field
from typing import Any

import simpy
from simpy.events import Event, EventPriority

from waitsim.sim.execute.footprints import LdsUse
from waitsim.sim.execute.reuse import Use
from waitsim.sim.target.counters import COUNTERS
from waitsim.sim.target.machine import TURN_CYCLES, Machine
from waitsim.sim.timing.memory import Client, VectorMemory
from waitsim.sim.timing.ops import BARRIER, BRANCH, MEMORY, PRIORITY, SCALAR, SMEM, VECTOR, WAIT, PlainOp
from waitsim.sim.timing.parts import NEVER, Alarm, IssueQueue
from waitsim.sim.timing.units import Lds, ScalarCache

_RANKS_PER_LEVEL = 2**32
_MOST_WAVES = 16  # of a workgroup
_KEPT_TURNS = 1024
# Instructions in a row with their memory operations; or None, to wait until the clock has caught up.
Work = tuple[Iterable[PlainOp], Iterable[Use]] | None


@dataclass(eq=False, slots=True)
class Simd:
    """Its VALU, its matrix pipe, and its turns at the scalar unit."""

    number: int
    is_shared: bool  # it can hold more than one wave at a time
    waves: list[WaveProcess] = field(default_factory=list)
    valu_free: int = 0
    matrix_free: int = 0
    scalar_turns: set[int] = field(default_factory=set)  # those already booked

    def forget_past_turns(self, now: int) -> None:
        if len(self.scalar_turns) > _KEPT_TURNS:
            self.scalar_turns -= {turn for turn in self.scalar_turns if turn < now}


@dataclass(eq=False, slots=True)
class ComputeUnit:
    """What all waves of a CU use."""

    env: simpy.Environment
    machine: Machine
    simds: list[Simd]
    lds: Lds
    memory: VectorMemory
    scalar_cache: ScalarCache
    has_priorities: bool  # the kernel uses `s_setprio`
    runs_ahead: bool
    newcomer_cycles: int = 0  # no wave that is yet to be dispatched issues sooner than this from now


class Barrier:
    """Arrivals pair up by count, whichever `s_barrier` they come from. Ended waves drop out."""

    __slots__ = ("_cycles", "_members", "_waiting", "latest")

    def __init__(self, waves: int, cycles: int) -> None:
        self._members, self._cycles = waves, cycles
        self._waiting: list[WaveProcess] = []
        self.latest = 0  # the furthest that a member has come

    def arrive(self, wave: WaveProcess, time: int) -> None:
        self._waiting.append(wave)
        self._release(time)

    def leave(self, time: int) -> None:
        self._members -= 1
        self._release(time)

    def earliest_release(self, now: int) -> int:
        return (self.latest if self.latest > now else now) + self._cycles

    def _release(self, time: int) -> None:
        if time > self.latest:
            self.latest = time
        if len(self._waiting) == self._members:
            release, waiting, self._waiting = self.latest + self._cycles, self._waiting, []
            for wave in waiting:
                wave.wake_at(release)


class WaveProcess:
    def __init__(
        self, cu: ComputeUnit, simd: Simd, barrier: Barrier, client: Client, workgroup: int, number: int
    ) -> None:
        self.simd, self.workgroup = simd, workgroup
        self._cu, self._barrier, self._client = cu, barrier, client
        self._age = workgroup * _MOST_WAVES + number
        self._env, self._alarm, self._ended = cu.env, Alarm(cu.env), cu.env.event()
        self._resume: list[Callable[[Event], None]] = []
        self._set_priority(0)
        self._wake = NEVER
        self._held_by: Barrier | IssueQueue | None = None  # which will wake it, while `_wake` is NEVER
        self.end: int | None = None  # once it has issued its last instruction
        self.issued = array("q")  # for each instruction; for a wait, barrier or nop, its release
        self.completed = array("q")  # for each memory instruction
        self.holds = array("q")  # pairs of positions: a wait that stalled, and the operation that held it

    @property
    def now(self) -> float:
        return self._env.now

    def start(self, time: int, work: Iterable[Work]) -> Event:
        """`time` is that of its first turn. The event is its end."""
        self._wake = time
        self.simd.waves.append(self)
        # The alarm resumes the generator itself, which saves a third of what a `simpy.Process` takes.
        steps = self._run(time, work)
        next(steps)
        self._resume = [steps.send]
        self._alarm.callbacks = self._resume
        return self._ended

    def wake_at(self, time: int) -> None:
        self._wake, alarm, env = time, self._alarm, self._env
        if time > self._barrier.latest:
            self._barrier.latest = time
        alarm.callbacks = self._resume
        env.schedule(alarm, self.rank, time - env.now)

    def _set_priority(self, level: int) -> None:
        # Ranks lie above those of SimPy's own events, so the dispatcher acts first in a cycle.
        self.rank = EventPriority((4 - level) * _RANKS_PER_LEVEL + self._age)

    def _horizons(self) -> tuple[int, int, int]:
        """Now, and the soonest that the SIMD's other waves act: those that win a tie, and the rest."""
        cu, now, rank = self._cu, self._wake, self.rank
        if not cu.runs_ahead:
            return now, now + 1, now
        if not self.simd.is_shared:
            return now, NEVER, NEVER
        before, after = NEVER, now + cu.newcomer_cycles
        for other in self.simd.waves:
            wake = other._wake
            if wake == NEVER:
                if other._held_by is None or other._held_by is self._barrier:
                    continue
                wake = other._held_by.earliest_release(now)
            if other.rank < rank:
                if wake < before:
                    before = wake
            elif wake < after and other is not self:
                after = wake
        if cu.has_priorities and after + TURN_CYCLES < before:  # it takes a turn to gain rank
            before = after + TURN_CYCLES
        return now, before if before > now else now + 1, after if after > now else now

    def _run(self, time: int, work: Iterable[Work]) -> Generator[None, Event, None]:
        """The simulator's hot loop. The state is kept in locals, and the commonest cases are written out."""
        simd, issued, peek = self.simd, self.issued, self._cu.env.peek
        record, turns, is_shared = issued.append, simd.scalar_turns, simd.is_shared
        lds, memory, complete = self._cu.lds, self._cu.memory, self.completed.append
        is_alone = self._cu.runs_ahead and not is_shared
        lds_queue, vmem_queue = lds.queue_of(simd.number), memory.queue
        # For each counter its latest operations as (completion, position), by completion, one more than it
        # can hold. The counter's value is the number that are not yet complete.
        counted = [[(0, 0)] * (counter.capacity + 1) for counter in COUNTERS]
        memory_ready = scalar_ready = branch_ready = own_valu_end = 0
        yield
        self.wake_at(time)
        yield
        now, before, after = self._horizons()

        for stretch in work:
            if stretch is None:
                self.wake_at(time)
                yield
                now, before, after = self._horizons()
                continue
            simd.forget_past_turns(now)
            next_use: Any = iter(stretch[1]).__next__
            for code, cycles, detail in stretch[0]:
                if code == VECTOR:  # the VALU, and perhaps the matrix pipe
                    valu_cycles, matrix_cycles, needs_matrix, to_memory, to_scalar = detail
                    while True:
                        if simd.valu_free > time:
                            time = simd.valu_free
                        if needs_matrix and simd.matrix_free > time:
                            time = simd.matrix_free
                        if time < before and (time <= after or time == own_valu_end):
                            break
                        self.wake_at(time)
                        yield
                        now, before, after = self._horizons()
                    simd.valu_free = own_valu_end = time + valu_cycles
                    memory_ready = time + to_memory
                    if matrix_cycles:
                        simd.matrix_free = time + matrix_cycles
                    elif to_scalar:
                        scalar_ready = time + to_scalar

                elif code == SCALAR:  # the SIMD's next free turn at the scalar unit
                    if scalar_ready > time:
                        time = scalar_ready
                    while is_shared:
                        while time in turns:
                            time += TURN_CYCLES
                        if time < before:
                            turns.add(time)
                            break
                        self.wake_at(time)
                        yield
                        now, before, after = self._horizons()
                    branch_ready = time + detail[0]

                elif code in MEMORY:  # room in the counters, then in the unit's queue
                    increments, returned = detail
                    if (ready := scalar_ready if code == SMEM else memory_ready) > time:
                        time = ready
                    for counter, count in increments:
                        if counted[counter][count][0] > time:
                            time = counted[counter][count][0]
                    use = next_use()
                    queue = lds_queue if type(use) is LdsUse else None if code == SMEM else vmem_queue
                    is_full = queue and queue.by_rank and queue.room > time  # no other wave can change that
                    if not is_full and time != now and time >= peek():
                        self.wake_at(time)
                        yield
                        now, before, after = (time, NEVER, NEVER) if is_alone else self._horizons()
                    if queue and (queue.room > time or queue.stalled):
                        if queue.by_rank:
                            self._stall_in(queue, time)
                            yield
                            now, before, after = self._horizons()
                        time = queue.room
                    if queue is lds_queue:
                        done = lds.serve(time, simd.number, cycles, use.cycles, returned)
                    elif queue:
                        done = memory.serve(time, use, self._client)
                    else:
                        done = self._cu.scalar_cache.serve(time, use, self.workgroup)
                    complete(done)
                    for counter, count in increments:
                        operations = counted[counter]
                        while count:
                            if done >= operations[-1][0]:
                                operations.append((done, len(issued)))
                            else:
                                insort(operations, (done, len(issued)))
                            del operations[0]
                            count -= 1

                elif code == WAIT:
                    latest = (0, 0)
                    for counter, count in detail:
                        if counted[counter][-1 - count] > latest:
                            latest = counted[counter][-1 - count]
                    if latest[0] > time:
                        time = latest[0]
                        self.holds.extend((len(issued), latest[1]))

                elif code == BARRIER:
                    self._arrive(time)
                    yield
                    now, before, after = self._horizons()
                    time = now

                elif code == BRANCH:
                    if detail[0]:
                        time = max(time, scalar_ready, branch_ready)

                elif code == PRIORITY:
                    self._set_priority(detail[0])
                    before = after = 0

                else:  # a nop or a sleep, whose time is that of its release
                    time += cycles - TURN_CYCLES
                    cycles = TURN_CYCLES
                record(time)
                time += cycles

        self._drain(time, max(operations[-1][0] for operations in counted))
        yield
        self._ended.succeed()
        yield

    def _stall_in(self, queue: IssueQueue, time: int) -> None:
        self._wake, self._held_by = NEVER, queue
        queue.stall(self, self.simd.number, time)

    def resume(self, now: int) -> None:
        self._wake = now
        self._resume[0](self._alarm)

    def _arrive(self, time: int) -> None:
        self._wake, self._held_by = NEVER, self._barrier
        self._barrier.arrive(self, time)

    def _drain(self, time: int, last_done: int) -> None:
        self._barrier.leave(time)
        self.simd.waves.remove(self)
        self.end = max(time, last_done)
        self._alarm.callbacks = self._resume
        self._env.schedule(self._alarm, self.rank, self.end - self._env.now)
