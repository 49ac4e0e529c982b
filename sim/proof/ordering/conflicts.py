"""Which instructions must not overtake an operation in flight: by its registers, or by its LDS bytes."""

from __future__ import annotations

import bisect
from operator import or_
from typing import NamedTuple, Protocol

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.ir.records import Access, Instruction, Space
from waitsim.sim.ir.slicing import address_registers
from waitsim.sim.proof.explore.footprints import LdsFootprint, are_exclusive, comparable, overlaps
from waitsim.sim.proof.explore.graph import BlockRun, ExecutionGraph
from waitsim.sim.proof.modes import VectorModes
from waitsim.sim.proof.ordering.queues import lds_queues_of, queues_of
from waitsim.sim.proof.records import Problem, Severity
from waitsim.sim.proof.symbolic.algebra import Algebra
from waitsim.sim.target.counters import Counter, Queue

_Producer = tuple[int, LdsFootprint, tuple[int, int]]  # an index, with the footprint and its extent


class Conflict(NamedTuple):
    consumer: int  # instruction indices
    producer: int
    kind: Problem
    severity: Severity
    waves: int  # those of the producer that it concerns
    between_waves: bool = False
    register: int | None = None
    footprints: tuple[LdsFootprint, LdsFootprint] | None = None  # the producer's, then the consumer's
    is_exclusive: bool = False  # within one trip, their masks keep them apart


class Rules(Protocol):
    between_waves: bool

    def producers(self, run: BlockRun) -> dict[Queue, list[int]]:
        """The operations of a run that something may have to wait for."""

    def conflicts(self, source: BlockRun, queue: Queue, later: BlockRun) -> list[Conflict]:
        """What in `later` conflicts with `source`'s producers in `queue`, in order of the consumers."""


class RegisterRules:
    between_waves = False

    def __init__(self, modes: VectorModes, graph: ExecutionGraph) -> None:
        self._instructions = modes.within(graph.largest_index).instructions
        self._in_lds = graph.lds_accesses()
        self._producers: dict[Block, dict[Queue, list[int]]] = {}
        self._uses: dict[int, dict[int, list[int]]] = {}
        self._drains: dict[tuple[int, Counter], list[int]] = {}
        self._conflicts: dict[tuple[Block, Queue, Block], list[Conflict]] = {}

    def producers(self, run: BlockRun) -> dict[Queue, list[int]]:
        if run.block not in self._producers:
            found = self._producers[run.block] = {}
            for index in run.block.indices:
                instruction = self._instructions[index]
                if instruction.access is not None and instruction.writes:
                    lenient = (Queue.FLAT_AS_GLOBAL,) if self._may_be_global(index) else ()
                    for queue in (*queues_of(instruction), *lenient):
                        found.setdefault(queue, []).append(index)
        return self._producers[run.block]

    def conflicts(self, source: BlockRun, queue: Queue, later: BlockRun) -> list[Conflict]:
        key = (source.block, queue, later.block)
        if key not in self._conflicts:
            found, used = [], self._uses_in(later.block).keys()
            for producer in self.producers(source)[queue]:
                if not used.isdisjoint(self._instructions[producer].writes):
                    found += self._with(producer, queue, source.block, later.block)
            self._conflicts[key] = sorted(found, key=lambda conflict: (conflict.consumer, -conflict.producer))
        return self._conflicts[key]

    def _may_be_global(self, index: int) -> bool:
        access = self._instructions[index].access
        return access is not None and access.space is Space.FLAT and index not in self._in_lds

    def _with(self, producer: int, queue: Queue, origin: Block, block: Block) -> list[Conflict]:
        """From the block's start and from the producer on, up to the first that a count of 0 protects.

        A walk drops the producer there, and an unrolled epilogue uses each register hundreds of times.
        """
        uses, drains = self._uses_in(block), self._drains_in(block, queue.counter)
        users = sorted({index for r in self._instructions[producer].writes for index in uses.get(r, ())})
        found = {}
        for start in (block.start, producer + 1) if producer in block.indices else (block.start,):
            drain = next(iter(drains[bisect.bisect_left(drains, start) :]), block.stop)
            for index in users[bisect.bisect_left(users, start) :]:
                if conflict := self._conflict(producer, index, queue, origin, block):
                    found[index] = conflict
                    if index > drain:
                        break
        return list(found.values())

    def _conflict(
        self, producer: int, index: int, queue: Queue, origin: Block, block: Block
    ) -> Conflict | None:
        instruction, written = self._instructions[index], self._instructions[producer].writes
        kind, touched = Problem.REGISTER_RAW, [r for r in written if r in instruction.reads]
        if not touched:
            if instruction.access is not None and (
                _lands_after(instruction, queue) or self._loads_the_same(producer, index, origin, block)
            ):
                return None
            kind, touched = Problem.REGISTER_WAW, [r for r in written if r in instruction.writes]
        if queue is not Queue.FLAT_AS_GLOBAL and self._may_be_global(producer):
            return Conflict(
                index, producer, Problem.FLAT_AS_GLOBAL, Severity.WARNING, -1, register=min(touched)
            )
        return Conflict(index, producer, kind, Severity.HAZARD, -1, register=min(touched))

    def _drains_in(self, block: Block, counter: Counter) -> list[int]:
        if (block.start, counter) not in self._drains:
            waits = ((index, self._instructions[index].wait) for index in block.indices)
            self._drains[block.start, counter] = [
                i for i, wait in waits if wait is not None and not wait[counter]
            ]
        return self._drains[block.start, counter]

    def _loads_the_same(self, first: int, second: int, origin: Block, block: Block) -> bool:
        """Whether two scalar loads put the same dwords into the registers that they share."""
        code = self._instructions
        if not all(
            code[index].opcode.startswith("s_load_") and not code[index].modifiers.keys() - {"offset"}
            for index in (first, second)
        ):
            return False
        places = {
            (*address_registers(load), load.access.offsets[0] - 4 * load.writes[0])
            for load in (code[first], code[second])
            if load.access
        }
        if len(places) > 1:
            return False
        onward = reachable(origin.successors, lambda after: after.successors)
        if block in onward:
            leading = onward & reachable(block.predecessors, lambda before: before.predecessors)
            between = [*range(first, origin.stop), *range(block.start, second)]
            between += [index for passed in leading for index in passed.indices]
        else:
            between = [*range(first, second)]
        addresses = set(address_registers(code[first]))
        return all(addresses.isdisjoint(code[index].writes) for index in between)

    def _uses_in(self, block: Block) -> dict[int, list[int]]:
        if block.start not in self._uses:  # the inlined copies of a function share it
            uses = self._uses[block.start] = {}
            for index in block.indices:
                instruction = self._instructions[index]
                for register in {*instruction.reads, *instruction.writes}:
                    uses.setdefault(register, []).append(index)
        return self._uses[block.start]


class LdsRules:
    between_waves = True

    def __init__(self, cfg: ControlFlowGraph, graph: ExecutionGraph, algebra: Algebra) -> None:
        self._instructions, self._algebra = cfg.instructions, algebra
        self._producers: dict[BlockRun, dict[Queue, list[int]]] = {}
        self._conflicts: dict[tuple[BlockRun, Queue, BlockRun], list[Conflict]] = {}
        self._by_queue: dict[tuple[BlockRun, Queue], tuple[list[_Producer], list[_Producer]]] = {}
        self._overlaps: dict[tuple[LdsFootprint, LdsFootprint], tuple[int, int]] = {}
        self._effects = {
            i: lds_effect(instruction.access)
            for i, instruction in enumerate(self._instructions)
            if instruction.access
        }
        # For each kind of access, one of its instructions and all the bytes that it touches on any path.
        self._overall: dict[Effect, tuple[int, LdsFootprint]] = {}
        runs = {vertex.run: None for vertex in graph.vertices if vertex.run}
        for index, footprint in {access: None for run in runs for access in run.accesses}:
            _, before = self._overall.get(self._effects[index], (index, footprint))
            both = LdsFootprint(tuple(map(or_, before.by_wave, footprint.by_wave)))
            self._overall[self._effects[index]] = (index, both)

    def _may_conflict(self, index: int, footprint: LdsFootprint) -> bool:
        rivals = (
            access for effect, access in self._overall.items() if effect.writes or self._effects[index].writes
        )
        return any(self._between(index, footprint, *rival) for rival in rivals)

    def producers(self, run: BlockRun) -> dict[Queue, list[int]]:
        if run not in self._producers:
            found = self._producers[run] = {}
            for index, footprint in run.accesses:
                for queue in (
                    lds_queues_of(self._instructions[index]) if self._may_conflict(index, footprint) else ()
                ):
                    found.setdefault(queue, []).append(index)
        return self._producers[run]

    def conflicts(self, source: BlockRun, queue: Queue, later: BlockRun) -> list[Conflict]:
        if not later.accesses:
            return []
        key = (source, queue, later)
        if key not in self._conflicts:
            every, writers = self._in_flight(source, queue)
            self._conflicts[key] = [
                conflict
                for consumer, second in later.accesses
                for producer, first, (low, high) in (every if self._effects[consumer].writes else writers)
                if (low < second.extent[1] and second.extent[0] < high) or first.relative
                for conflict in self._between(producer, first, consumer, second)
            ]
        return self._conflicts[key]

    def _in_flight(self, source: BlockRun, queue: Queue) -> tuple[list[_Producer], list[_Producer]]:
        """The youngest first; then those of them that write."""
        if (source, queue) not in self._by_queue:
            wanted = set(self.producers(source)[queue])
            every = [(i, touched, touched.extent) for i, touched in reversed(source.accesses) if i in wanted]
            self._by_queue[source, queue] = every, [one for one in every if self._effects[one[0]].writes]
        return self._by_queue[source, queue]

    def _between(
        self, producer: int, first: LdsFootprint, consumer: int, second: LdsFootprint
    ) -> list[Conflict]:
        if (first, second) not in self._overlaps:
            self._overlaps[first, second] = overlaps(first, second)
        same, other = self._overlaps[first, second]
        before, after = self._effects[producer], self._effects[consumer]
        if not (same or other) or (before.is_atomic and after.is_atomic):
            return []
        kind = lds_kind(before, after)
        # Two masks that are not known may well exclude each other.
        masks_agree = first.guard is None or second.guard is None or first.guard is second.guard
        is_definite = masks_agree and all(footprint.exact for footprint in comparable(first, second))
        severity = Severity.HAZARD if is_definite else Severity.DOUBT
        found = []
        if other:
            found.append(Conflict(consumer, producer, kind, severity, other, True, None, (first, second)))
        # A wave's DS operations keep their order, and so do its direct-to-LDS loads; the two kinds do not.
        if same and before.is_direct != after.is_direct:
            if after.is_direct:
                kind, severity = Problem.DS_THEN_DIRECT_LOAD, Severity.WARNING
            is_exclusive = after.is_direct and are_exclusive(first, second, self._algebra)
            found.append(
                Conflict(consumer, producer, kind, severity, same, False, None, (first, second), is_exclusive)
            )
        return found


class Effect(NamedTuple):
    """What an instruction does to LDS, if it touches it."""

    reads: bool
    writes: bool
    is_direct: bool

    @property
    def is_atomic(self) -> bool:
        return self.reads and self.writes


def lds_effect(access: Access) -> Effect:
    return Effect(False, True, True) if access.to_lds else Effect(access.reads, access.writes, False)


def lds_kind(before: Effect, after: Effect) -> Problem:
    return Problem.LDS_WAR if not before.writes else Problem.LDS_RAW if after.reads else Problem.LDS_WAW


def _lands_after(load: Instruction, queue: Queue) -> bool:
    """Whether `load`'s result arrives after those of the older operations in `queue`."""
    return queue.in_order and queues_of(load) == (queue,)
