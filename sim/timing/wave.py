"""One wave as a SimPy process, and the SIMD and barrier that it shares with others.

In each cycle the waves act by rank: the higher `s_setprio` first, then the older wave. For speed, a wave
runs ahead of SimPy's clock for as long as no other can get to a unit before it. That changes no cycle.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import simpy
from simpy.events import Event, EventPriority

from waitsim.sim.execute.footprints import LdsUse
from waitsim.sim.execute.reuse import Use
from waitsim.sim.target.machine import TURN_CYCLES, Machine
from waitsim.sim.timing.memory import Client, VectorMemory
from waitsim.sim.timing.ops import (
    BarrierOp,
    BranchOp,
    MemoryOp,
    PauseOp,
    PriorityOp,
    ScalarMemoryOp,
    ScalarOp,
    TimedOp,
    VectorOp,
    WaitOp,
)
from waitsim.sim.timing.parts import NEVER, Alarm, IssueQueue
from waitsim.sim.timing.units import Lds, ScalarCache
from waitsim.sim.timing.wait_counters import WaitCounters

_RANKS_PER_LEVEL = 2**32
_MOST_WAVES = 16  # of a workgroup
_KEPT_TURNS = 1024
# Instructions in a row with their memory operations; or None, to wait until the clock has caught up.
Work = tuple[Iterable[TimedOp], Iterable[Use]] | None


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
    """Issues its instructions in order, each by the rule for its class of op.

    A rule gets the first turn at which the wave could issue, and returns the one at which it does. If that
    depends on what other waves have yet to do, it puts the wave to sleep and returns None, and is asked again
    when the wave wakes. The rules run for every instruction, so they compare where `max` would read better.
    """

    def __init__(
        self, cu: ComputeUnit, simd: Simd, barrier: Barrier, client: Client, workgroup: int, number: int
    ) -> None:
        self.simd, self.workgroup = simd, workgroup
        self._cu, self._env, self._barrier, self._client = cu, cu.env, barrier, client
        self._lds_queue = cu.lds.queue_of(simd.number)
        self._age = workgroup * _MOST_WAVES + number
        self._set_priority(0)

        self._alarm = Alarm(cu.env)
        self._resume: list[Callable[[Event], None]] = []
        self._wake = NEVER  # when it will next act; while it acts, that is SimPy's time
        self._held_by: Barrier | IssueQueue | None = None  # which will wake it, while `_wake` is NEVER
        self._waits_for_matrix = False  # if so, it will not act while that pipe is busy
        # No rival, another wave of the SIMD, acts sooner than these. A senior one wins a tie with this wave.
        self._senior_acts = self._junior_acts = 0

        self.counters = WaitCounters()
        # The first turns at which its earlier instructions let one of each kind issue.
        self._memory_ready = self._scalar_ready = self._branch_ready = 0
        self._own_valu_end = 0
        self._uses: Iterator[Any] = iter(())  # the footprints of the memory instructions to come
        self._use: Any = None  # that of one which has yet to enter its queue

        self.end: int | None = None  # once it has issued its last instruction
        self.issued = array("q")  # for each instruction; for a wait, barrier or nop, its release
        self.completed = array("q")  # for each memory instruction

    @property
    def now(self) -> float:
        return self._env.now

    def start(self, time: int, work: Iterable[Work]) -> Event:
        """`time` is that of its first turn. The event is its end."""
        ended = self._env.event()
        self._wake = time
        self.simd.waves.append(self)
        # The alarm resumes the generator itself, which saves a third of what a `simpy.Process` takes.
        steps = self._run(time, work, ended)
        next(steps)
        self._resume = self._alarm.callbacks = [steps.send]
        return ended

    def _run(self, time: int, work: Iterable[Work], ended: Event) -> Generator[None, Event, None]:
        rules, record = _ISSUE_RULES, self.issued.append
        yield
        self.wake_at(time)
        yield
        for stretch in work:
            if stretch is None:
                self._sleep_until(time)
                yield
                continue
            ops, uses = stretch
            self._uses = iter(uses)
            self.simd.forget_past_turns(self._wake)
            for op in ops:
                while (issue := rules[type(op)](self, op, time)) is None:
                    yield
                    time, self._waits_for_matrix = self._wake, False
                record(issue)
                time = issue + op.cycles
        self._drain(time)
        yield
        ended.succeed()
        yield

    # The issue rules.

    def _issue_vector(self, op: VectorOp, time: int) -> int | None:
        """It needs the VALU, and perhaps the matrix pipe."""
        simd = self.simd
        if simd.valu_free > time:
            time = simd.valu_free
        if op.needs_idle_matrix and simd.matrix_free > time:
            time = simd.matrix_free
        was_idle = time != self._own_valu_end  # only then can a junior wave have taken the VALU
        is_in_doubt = time >= self._senior_acts or (was_idle and time > self._junior_acts)
        if is_in_doubt and time != self._wake and self._may_be_overtaken(time, by_juniors=was_idle):
            self._waits_for_matrix = op.needs_idle_matrix
            self._sleep_until(time)
            return None
        simd.valu_free = self._own_valu_end = time + op.valu_cycles
        self._memory_ready = time + op.to_memory_cycles
        if op.matrix_cycles:
            simd.matrix_free = time + op.matrix_cycles
        elif op.to_scalar_cycles:
            self._scalar_ready = time + op.to_scalar_cycles
        return time

    def _issue_scalar(self, op: ScalarOp, time: int) -> int | None:
        """It takes the SIMD's next free turn at the scalar unit."""
        if self._scalar_ready > time:
            time = self._scalar_ready
        if self.simd.is_shared:
            booked = self.simd.scalar_turns
            while time in booked:
                time += TURN_CYCLES
            is_in_doubt = time >= self._senior_acts
            if is_in_doubt and time != self._wake and self._may_be_overtaken(time, by_juniors=False):
                self._sleep_until(time)
                return None
            booked.add(time)
        self._branch_ready = time + op.to_branch_cycles
        return time

    def _issue_memory(self, op: MemoryOp, time: int) -> int | None:
        """It needs room in the counters, and then in the queue of the LDS or of vector memory."""
        cu, use = self._cu, self._use
        if use is None:  # else it is being asked again, and the counters had room
            use = self._use = next(self._uses)
            time = self.counters.room_for(
                op.increments, self._memory_ready if self._memory_ready > time else time
            )
        is_lds = type(use) is LdsUse
        queue = self._lds_queue if is_lds else cu.memory.queue
        if time != self._wake or queue.room > time or queue.stalled:  # else it can enter here and now
            if (entry := self._enter(queue, time)) is None:
                return None
            time = entry
        if is_lds:
            done = cu.lds.serve(time, self.simd.number, op.cycles, use.cycles, op.returned_bytes)
        else:
            done = cu.memory.serve(time, use, self._client)
        self._use = self._held_by = None
        self.completed.append(done)
        self.counters.add(op.increments, done, len(self.issued))
        return time

    def _enter(self, queue: IssueQueue, time: int) -> int | None:
        """Other SIMDs use the queue, so the wave runs ahead of no event, unless it must stall anyway."""
        if self._held_by is queue:  # its arbiter has let the wave in
            return time
        must_stall = queue.by_rank and queue.room > time
        if not must_stall and time != self._wake and time >= self._env.peek():
            self._sleep_until(time)
            return None
        if must_stall or queue.stalled:
            self._wake, self._held_by = NEVER, queue
            queue.stall(self, self.simd.number, time)
            return None
        return queue.room if queue.room > time else time

    def _issue_scalar_memory(self, op: ScalarMemoryOp, time: int) -> int | None:
        """It needs room in the counters. All SIMDs use the scalar cache."""
        time = self.counters.room_for(op.increments, max(time, self._scalar_ready))
        if time != self._wake and time >= self._env.peek():
            self._sleep_until(time)
            return None
        done = self._cu.scalar_cache.serve(time, next(self._uses), self.workgroup)
        self.completed.append(done)
        self.counters.add(op.increments, done, len(self.issued))
        return time

    def _issue_wait(self, op: WaitOp, time: int) -> int:
        return self.counters.wait(op.counts, time, len(self.issued))

    def _issue_barrier(self, op: BarrierOp, time: int) -> int | None:
        if self._held_by is self._barrier:  # which has released the wave
            self._held_by = None
            return time
        self._wake, self._held_by = NEVER, self._barrier
        self._senior_acts = self._junior_acts = 0  # they leave out the rivals that this barrier holds
        self._barrier.arrive(self, time)
        return None

    def _issue_branch(self, op: BranchOp, time: int) -> int:
        return max(time, self._scalar_ready, self._branch_ready) if op.is_conditional else time

    def _issue_priority(self, op: PriorityOp, time: int) -> int:
        self._set_priority(op.level)
        self._senior_acts = self._junior_acts = 0  # they hold for one rank
        return time

    def _issue_pause(self, op: PauseOp, time: int) -> int:
        return time + op.held_cycles

    # Sleeping, waking and running ahead.

    def wake_at(self, time: int) -> None:
        """Sets the alarm of a wave that is not acting, and so does not know the time."""
        self._wake = int(self._env.now)
        self._sleep_until(time)

    def resume(self, now: int) -> None:
        """Acts at once, as a queue's arbiter has picked it."""
        self._wake = now
        self._resume[0](self._alarm)

    def _sleep_until(self, time: int) -> None:
        if time > self._barrier.latest:
            self._barrier.latest = time
        self._alarm.callbacks = self._resume
        self._env.schedule(self._alarm, self.rank, time - self._wake)
        self._wake = time

    def _set_priority(self, level: int) -> None:
        # Ranks lie above those of SimPy's own events, so the dispatcher acts first in a cycle.
        self.rank = EventPriority((4 - level) * _RANKS_PER_LEVEL + self._age)

    def _may_be_overtaken(self, time: int, by_juniors: bool) -> bool:
        """Whether a rival can act before this wave does at `time`. It also renews the two bounds."""
        cu, simd, now, rank = self._cu, self.simd, self._wake, self.rank
        if not cu.runs_ahead:
            return True
        senior, junior = NEVER, now + cu.newcomer_cycles if simd.is_shared else NEVER
        for rival in simd.waves:
            wake = rival._wake
            if wake == NEVER:
                if rival._held_by is None or rival._held_by is self._barrier:
                    continue
                wake = rival._held_by.earliest_release(now)
            elif rival._waits_for_matrix and simd.matrix_free > wake:
                wake = simd.matrix_free
            if rival.rank < rank:
                if wake < senior:
                    senior = wake
            elif wake < junior and rival is not self:
                junior = wake
        if cu.has_priorities and junior + TURN_CYCLES < senior:  # it takes a turn to gain rank
            senior = junior + TURN_CYCLES
        self._senior_acts, self._junior_acts = senior, junior
        return time >= senior or (by_juniors and time > junior)

    def _drain(self, time: int) -> None:
        """`s_endpgm` frees the barrier and the SIMD at once. The wave ends when its counters are zero."""
        self._barrier.leave(time)
        self.simd.waves.remove(self)
        self.end = max(time, self.counters.drained)
        self._alarm.callbacks = self._resume
        self._env.schedule(self._alarm, self.rank, self.end - self._env.now)


_ISSUE_RULES: dict[type[TimedOp], Callable[[WaveProcess, Any, int], int | None]] = {
    VectorOp: WaveProcess._issue_vector,
    ScalarOp: WaveProcess._issue_scalar,
    MemoryOp: WaveProcess._issue_memory,
    ScalarMemoryOp: WaveProcess._issue_scalar_memory,
    WaitOp: WaveProcess._issue_wait,
    BarrierOp: WaveProcess._issue_barrier,
    BranchOp: WaveProcess._issue_branch,
    PriorityOp: WaveProcess._issue_priority,
    PauseOp: WaveProcess._issue_pause,
}
