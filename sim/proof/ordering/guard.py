"""Decides whether an edit gives up only pairs that are known to be harmless."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from functools import cached_property

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of, members_of, reachable
from waitsim.sim.ir.records import Instruction, Kind, Space
from waitsim.sim.proof.ordering.excerpts import open_ends
from waitsim.sim.proof.ordering.harmless import Order, PairTable, Role
from waitsim.sim.proof.ordering.in_flight import Crossing, Loosening, QueueFlow, queue_flows
from waitsim.sim.proof.ordering.regions import Partners, Regions
from waitsim.sim.target.counters import Counter

ANOTHER_SHAPE = "the workgroup's shape is a guess, and another may need it (--workgroup)"


class Coverage(Enum):
    """Which launches the proof's clauses stand for."""

    THIS_SHAPE = auto()  # which is known
    FULL_WAVES = auto()  # every shape, but a wave with fewer lanes may take other branches
    GUESS = auto()  # one shape of many


class EditGuard:
    """`pinned` gives, for each operation whose waits must stay, the reason.

    `missed` are the barriers that a wave may end without reaching.
    """

    def __init__(
        self,
        pairs: PairTable,
        partners: Partners,
        missed: Collection[int],
        pinned: Mapping[int, str],
        coverage: Coverage,
    ) -> None:
        self.pairs, self._cfg, self._pinned, self._coverage = pairs, pairs.cfg, pinned, coverage
        barriers = {block.barrier for block in self._cfg.order if block.barrier is not None}
        self._missed = barriers if coverage is Coverage.GUESS else missed
        self._regions = Regions(self._cfg, pairs.operations, self._missed)
        # Barriers pair by count, so other waves go on from any barrier that they can meet this one at.
        self._met_at = {
            barrier: barriers if coverage is Coverage.GUESS else {barrier, *partners.get(barrier, ())}
            for barrier in barriers
        }

    def start(self) -> list[Loosening]:
        """The state of a sequence of changes, for `loosest` and `commit`."""
        return [flow.start() for flow in self._flows]

    def loosest(
        self, state: list[Loosening], wait: int, counter: Counter, written: int, wanted: int
    ) -> tuple[int, Order | None]:
        """The highest count up to `wanted` that loses no order, and the order that one more would lose."""
        lost = self._crossing(state, wait, counter, wanted)
        if lost is None:
            return wanted, None
        while wanted - written > 1:
            middle = (written + wanted) // 2
            if crossing := self._crossing(state, wait, counter, middle):
                wanted, lost = middle, crossing
            else:
                written = middle
        return written, self._explain(lost)

    def commit(self, state: list[Loosening], wait: int, counter: Counter, count: int) -> None:
        for flow, loosening in zip(self._flows, state, strict=True):
            if flow.counter is counter:
                lost = flow.loosen(loosening, wait, count, commit=True)
                assert lost is None

    def is_pinned(self, wait: int) -> bool:
        """Whether it completes an operation whose waits must stay."""
        return any(self._pinned.keys() & flow.completed_by(wait) for flow in self._flows if self._pinned)

    def must_precede(self, wait: int, later: int) -> bool:
        """Whether it completes something that may not be in flight at `later`."""
        needed = self._deadlines.get(later, 0)
        return bool(needed) and any(needed & bits_of(flow.completed_by(wait)) for flow in self._flows)

    def barrier_order(self, barrier: int, without: frozenset[int] = frozenset()) -> Order | None:
        """What would be lost if this barrier went, besides those in `without`."""
        regions = (
            Regions(self._cfg, self.pairs.operations, self._missed, without) if without else self._regions
        )
        before, after = regions.before(barrier), regions.after(barrier)
        if open_ends(self._cfg) and (
            regions.follows_entry(barrier) or after & self.pairs.with_role(Role.OPEN_END)
        ):
            return Order("the code around this excerpt may need it")
        for previous in regions.previous_barriers(barrier):
            before |= self._in_flight_at(previous)
        found = self.pairs.why_not_unordered(before, after, between_waves=True)
        return found or (self.polling_before(barrier, regions) if after else None)

    def polling_before(self, barrier: int, regions: Regions | None = None) -> Order | None:
        """The others wait at a barrier for a wave that polls, and any loop with a load may be polling."""
        for body in (
            () if self.pairs.assume_no_global_sync else (regions or self._regions).loops_before(barrier)
        ):
            code = {index: self._cfg.instructions[index] for block in body for index in block.indices}
            if polls := [index for index, instruction in code.items() if self._may_poll(index, instruction)]:
                return Order(f"a wave may be polling with {self.pairs.name(min(polls))}", True)
        return None

    def beside(self, barrier: int, after: bool) -> int:
        """The operations that any wave may run on one side of a barrier."""
        found = 0
        for met in self._met_at.get(barrier, ()):
            found |= (
                self._regions.after(met) if after else self._regions.before(met) | self._in_flight_at(met)
            )
        return found

    def unordered(self) -> Iterator[tuple[Crossing, Order]]:
        """The pairs that are not harmless, and that the waits as written leave in flight on some path."""
        for crossing in dict.fromkeys(crossing for flow in self._flows for crossing in flow.unfinished()):
            if self._table_deadlines.get(crossing.deadline, 0) >> crossing.operation & 1:
                yield crossing, self._explain(crossing)

    def _may_poll(self, index: int, instruction: Instruction) -> bool:
        operation = self.pairs.operations.get(index)
        is_load = operation is not None and operation.role is Role.LOAD and not operation.to_lds
        return is_load or instruction.opcode == "s_sleep"

    def _in_flight_at(self, barrier: int) -> int:
        found = 0
        for block in self._cfg.order:
            for flow in self._flows if block.barrier == barrier else ():
                found |= flow.in_flight_after(block)
        return found

    def _crossing(self, state: list[Loosening], wait: int, counter: Counter, count: int) -> Crossing | None:
        for flow, loosening in zip(self._flows, state, strict=True):
            if flow.counter is counter and (crossing := flow.loosen(loosening, wait, count)):
                return crossing
        return None

    @cached_property
    def _flows(self) -> list[QueueFlow]:
        return queue_flows(self._cfg, self._deadlines, bits_of(self._pinned))

    @cached_property
    def _deadlines(self) -> dict[int, int]:
        deadlines = dict(self._table_deadlines)
        if self._coverage is not Coverage.THIS_SHAPE:
            for index, operations in (*register_deadlines(self._cfg).items(), *self._skips()):
                deadlines[index] = deadlines.get(index, 0) | operations
        return deadlines

    @cached_property
    def _table_deadlines(self) -> dict[int, int]:
        deadlines = {index: self.pairs.needed_before(index) for index in self.pairs.operations}
        for barrier in self._met_at:
            deadlines[barrier] = 0
            for _, needed in self._needed_at(barrier):
                deadlines[barrier] |= needed
        return deadlines

    def _needed_at(self, barrier: int) -> Iterator[tuple[int, int]]:
        """Each operation that other waves may run next, with what it needs done by this barrier."""
        pairs = self.pairs
        for later in members_of(self.beside(barrier, after=True)):
            needed = pairs.needed_before(later, between_waves=True)
            # One CU's vector operations keep their order, so a barrier alone puts a load before a store.
            # That is relied on only between a pipeline's loads and the stores that follow its loop.
            if pairs.operations[later].role is Role.STORE and pairs.on_one_cu:
                for body, loads in self._pipelines:
                    needed &= -1 if later in body else ~loads | pairs.needed_before(later)
            yield later, needed

    @cached_property
    def _pipelines(self) -> list[tuple[set[int], int]]:
        """For each loop with a barrier, its instructions, and the loads in it or ahead of it."""
        found = []
        for header in (block for block in self._cfg.order if block.latches):
            if any(block.barrier is not None for block in self._cfg.body(header)):
                ahead = reachable([header], lambda block: block.predecessors)
                loads = self.pairs.with_role(Role.LOAD) & bits_of(i for block in ahead for i in block.indices)
                found.append(({index for block in self._cfg.body(header) for index in block.indices}, loads))
        return found

    def _skips(self) -> Iterator[tuple[int, int]]:
        """Branches at which a wave with fewer lanes may skip operations that a count relies on."""
        code, operations = self._cfg.instructions, self.pairs.operations
        in_lds = {index: code[index].access for index, operation in operations.items() if operation.in_lds}
        for block in self._cfg.order:
            if (
                block.indices
                and block.last.opcode.startswith("s_cbranch_exec")
                and block.last.target is not None
            ):
                first, last = sorted((block.stop, block.last.target))
                skipped = {
                    queue for other in code[first:last] if other.access for queue in other.access.queues
                }
                counted = (index for index, access in in_lds.items() if access and skipped & {*access.queues})
                yield block.stop - 1, bits_of(counted)

    def _explain(self, crossing: Crossing) -> Order:
        earlier, deadline = crossing
        kind, pairs = self._cfg.instructions[deadline].kind, self.pairs
        if kind is Kind.WAIT:
            return Order(self._pinned[earlier])
        if not self._table_deadlines.get(deadline, 0) >> earlier & 1:
            return Order(ANOTHER_SHAPE)
        between_waves = kind is Kind.BARRIER
        candidates = [deadline]
        if between_waves:
            candidates = [later for later, needed in self._needed_at(deadline) if needed >> earlier & 1]
        causes = {later: pairs.why_not_in_flight(earlier, later, between_waves) for later in candidates}
        later, cause = min(
            ((later, cause) for later, cause in causes.items() if cause),
            key=lambda pair: pair[1].is_global_sync,
        )
        if self._coverage is Coverage.GUESS and (
            pairs.operations[earlier].is_racy or pairs.operations[later].is_racy
        ):
            return Order(ANOTHER_SHAPE)
        return pairs.order("completes", earlier, later, cause, between_waves)


def register_deadlines(cfg: ControlFlowGraph) -> dict[int, int]:
    """For each instruction, the loads whose destination it reads, or overwrites out of their order."""
    loads: dict[int, int] = defaultdict(int)
    in_queue: dict[object, int] = defaultdict(int)
    for index in cfg.indices:
        if (access := cfg.instructions[index].access) is not None:
            in_queue[access.queues] |= 1 << index
            for register in cfg.instructions[index].writes:
                loads[register] |= 1 << index
    deadlines = {}
    for index in cfg.indices:
        instruction, read, overwritten = cfg.instructions[index], 0, 0
        for register in instruction.reads:
            read |= loads.get(register, 0)
        for register in instruction.writes:
            overwritten |= loads.get(register, 0)
        if (access := instruction.access) is not None and access.space not in (Space.FLAT, Space.SCALAR):
            overwritten &= ~in_queue[access.queues]
        if read | overwritten:
            deadlines[index] = read | overwritten
    return deadlines


def may_race_on_registers(cfg: ControlFlowGraph) -> bool:
    """Whether any path of the graph, possible or not, uses a load's result too early."""
    return any(flow.at_deadlines for flow in queue_flows(cfg, register_deadlines(cfg)))
