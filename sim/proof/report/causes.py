"""Groups findings by the one change that fixes them: one missing wait can break hundreds of pairs."""

from __future__ import annotations

import bisect
import heapq
import itertools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.ir.records import Kernel, Kind, Wait
from waitsim.sim.proof.records import Finding, Problem, Severity
from waitsim.sim.target.counters import Counter, Queue

_FIXED_BY_A_WAIT = (
    *(Problem.REGISTER_RAW, Problem.REGISTER_WAW, Problem.LDS_RAW, Problem.LDS_WAR, Problem.LDS_WAW),
    *(Problem.DS_THEN_DIRECT_LOAD, Problem.FLAT_AS_GLOBAL),
)
_NEAREST_CHANGES = 4  # that a finding is tried against


@dataclass(frozen=True)
class RootCause:
    """Findings of one severity, and the change that fixes them all."""

    findings: tuple[Finding, ...]  # the one to show comes first
    fix: str | None
    fix_index: int | None
    fix_line: int | None
    wait: Wait | None = None  # that must stand at `fix_index`, or be put before it
    needs_barrier: bool = False  # after `wait`
    distance_cycles: int | None = None  # the model's least, from completion to use; negative if use is first
    is_accepted: bool = False  # by a baseline

    @property
    def first(self) -> Finding:
        return self.findings[0]

    @property
    def severity(self) -> Severity:
        return self.first.severity


@dataclass
class _Change:
    index: int
    counts: dict[Counter, int] = field(default_factory=dict)
    needs_barrier: bool = False
    findings: list[Finding] = field(default_factory=list)


def is_about_completion(finding: Finding) -> bool:
    return finding.kind in _FIXED_BY_A_WAIT and None not in (finding.other_index, finding.fix_index)


def needs_barrier(finding: Finding) -> bool:
    return "s_barrier" in (finding.fix or "")


def causes_of(kernel: Kernel, findings: Iterable[Finding]) -> list[RootCause]:
    """The most severe first, then in the kernel's order."""
    waited: dict[Severity, list[Finding]] = {}
    others: dict[object, list[Finding]] = {}
    for finding in findings:
        if is_about_completion(finding):
            waited.setdefault(finding.severity, []).append(finding)
        else:
            others.setdefault((finding.severity, finding.kind, _shared_part(finding)), []).append(finding)
    causes = []
    for group in others.values():
        group.sort(key=_nops_to_add, reverse=True)
        causes.append(RootCause(tuple(group), group[0].fix, group[0].fix_index, group[0].fix_line))
    if waited:
        paths = _Paths(kernel)
        for group in waited.values():
            on_one_path: list[Finding] = []
            on_two: list[Finding] = []
            for finding in group:
                assert finding.other_index is not None
                is_apart = needs_barrier(finding) and not paths.leads_to(finding.other_index, finding.index)
                (on_two if is_apart else on_one_path).append(finding)
            causes += [_cause(kernel, change) for change in _changes(paths, on_one_path)]
            causes += _between_roles(kernel, on_two)
    return closest_first(causes)


def closest_first(causes: Iterable[RootCause]) -> list[RootCause]:
    def rank(cause: RootCause) -> tuple[bool, int, bool, int, int]:
        severity, distance = list(Severity).index(cause.severity), cause.distance_cycles
        # What no distance can excuse, such as a deadlock, leads. What the model did not reach comes last.
        is_unmeasured = distance is None and is_about_completion(cause.first)
        return (
            cause.is_accepted,
            severity,
            is_unmeasured,
            -(2**62) if distance is None else distance,
            cause.first.index,
        )

    return sorted(causes, key=rank)


def _nops_to_add(finding: Finding) -> int:
    return sum(int(count) + 1 for count in re.findall(r"s_nop (\d+)", finding.fix or ""))


def _shared_part(finding: Finding) -> object:
    if finding.kind is Problem.OUT_OF_RANGE:  # the allocation
        return None
    if finding.kind is Problem.UNFOLLOWED:
        return finding.message
    return finding.index if finding.fix_index is None else finding.fix_index


def _between_roles(kernel: Kernel, findings: list[Finding]) -> list[RootCause]:
    """Waves that take different branches run two stretches of code at once, each between two barriers.

    All races between the same two stretches have one cause. A barrier in only one branch would not fix it.
    """
    barriers = [
        index for index, instruction in enumerate(kernel.instructions) if instruction.kind is Kind.BARRIER
    ]
    groups: dict[frozenset[int], list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: finding.index):
        stretches = frozenset(
            bisect.bisect(barriers, index or 0) for index in (finding.index, finding.other_index)
        )
        groups.setdefault(stretches, []).append(finding)
    fix = "other waves run the other access in another branch: put a wait and s_barrier between them, in both"
    return [
        RootCause(tuple(own), fix, own[0].index, own[0].line, needs_barrier=True) for own in groups.values()
    ]


def _changes(paths: _Paths, findings: list[Finding]) -> list[_Change]:
    """In the kernel's order, each finding joins an earlier change that all its paths pass, or starts one."""
    changes: dict[int, _Change] = {}
    for finding in sorted(findings, key=lambda finding: (finding.fix_index, not needs_barrier(finding))):
        assert finding.fix_index is not None
        counter, count = finding.fix_count
        index = finding.fix_index
        if index not in changes or needs_barrier(finding) != changes[index].needs_barrier:
            nearest = [changes[at] for at in heapq.nlargest(_NEAREST_CHANGES, changes) if at < index]
            joined = ((change.index, _count_at(paths, change, finding)) for change in nearest)
            index, count = next(((at, n) for at, n in joined if n is not None), (index, count))
        change = changes.setdefault(index, _Change(index))
        change.counts[counter] = min(count, change.counts.get(counter, count))
        change.needs_barrier |= needs_barrier(finding)
        change.findings.append(finding)
    ordered = sorted(changes.values(), key=lambda change: change.index)
    for change, following in itertools.pairwise(ordered):
        if all(_is_fixed_later(paths, change, following, finding) for finding in change.findings):
            following.findings += change.findings
            del changes[change.index]
    return list(changes.values())


def _is_fixed_later(paths: _Paths, change: _Change, following: _Change, finding: Finding) -> bool:
    """Whether `following`, as it is, comes soon enough to stand in for `change`."""
    assert finding.other_index is not None
    between = range(change.index, following.index)
    if change.needs_barrier or finding.index in between or finding.other_index in between:
        return False
    if not paths.is_straight(change.index, following.index):
        return False
    counter = finding.fix_count[0]
    count = paths.younger(finding.other_index, following.index, following.index, counter)
    return count is not None and following.counts.get(counter, counter.capacity) <= count


def _count_at(paths: _Paths, change: _Change, finding: Finding) -> int | None:
    """The count with which `change` would fix `finding` too, if it should."""
    assert finding.other_index is not None and finding.fix_index is not None
    if needs_barrier(finding) and not change.needs_barrier:
        return None
    counter = finding.fix_count[0]
    count = paths.younger(finding.other_index, change.index, finding.fix_index, counter)
    if count is None:
        return None
    # A wait that is too loose is a mistake of its own, unless the other change cures it at no extra cost.
    has_own_wait = paths.kernel.instructions[finding.fix_index].wait is not None
    return None if has_own_wait and count < change.counts.get(counter, counter.capacity) else count


def _cause(kernel: Kernel, change: _Change) -> RootCause:
    instruction = kernel.instructions[change.index]
    wait = (instruction.wait or Wait()).with_counts(change.counts)
    findings = sorted(
        change.findings, key=lambda finding: (finding.fix_index, finding.fix_count, finding.index)
    )
    if change.needs_barrier:
        fix = f"put s_waitcnt {wait} and then s_barrier before this instruction"
    elif instruction.wait is not None:
        fix = f"change this wait to {wait}"
    else:
        noun = "barrier" if instruction.kind is Kind.BARRIER else "instruction"
        fix = f"put s_waitcnt {wait} before this {noun}"
    return RootCause(tuple(findings), fix, change.index, instruction.line, wait, change.needs_barrier)


class _Paths:
    """Asks of the control-flow graph, which has every path that the proof found, and others."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        cfg = ControlFlowGraph(kernel)
        self._successors = cfg.interprocedural_successors
        self._blocks = {index: block for block in cfg.blocks.values() for index in block.indices}
        self._totals: dict[Queue, list[int]] = {}
        self._fewest: dict[tuple[Block, Queue], dict[Block, int]] = {}
        self._reached: dict[Block, set[Block]] = {}
        self._around: dict[tuple[Block, Block], set[Block]] = {}

    def younger(self, producer: int, place: int, deadline: int, counter: Counter) -> int | None:
        """The loosest count that completes `producer` just before `place`; None unless it is on every path
        from there to `deadline`."""
        access = self.kernel.instructions[producer].access
        queue = next((queue for queue in access.queues if queue.counter is counter), None) if access else None
        if queue is None or not self._always_passes(producer, place, deadline):
            return None
        source, target, before = self._blocks[producer], self._blocks[place], self._issued_before(queue)
        if source is target and producer < place:
            count = before[place] - before[producer + 1]
        elif (between := self._fewest_between(source, queue).get(target)) is not None:
            count = (
                before[source.stop] - before[producer + 1] + between + before[place] - before[target.start]
            )
        else:  # as when the two run in different waves' branches
            return None
        return min(count, counter.capacity - 1) if queue.in_order else 0

    def leads_to(self, first: int, second: int) -> bool:
        source, target = self._blocks[first], self._blocks[second]
        return (source is target and first <= second) or target in self._reached_from(source)

    def _reached_from(self, source: Block) -> set[Block]:
        if source not in self._reached:
            self._reached[source] = reachable(self._successors[source], self._successors.__getitem__)
        return self._reached[source]

    def is_straight(self, first: int, last: int) -> bool:
        """Whether a wave goes from one to the other with no branch or barrier."""
        between = self.kernel.instructions[first:last]
        has_barrier = any(instruction.kind is Kind.BARRIER for instruction in between)
        return self._blocks[first] is self._blocks[last] and not has_barrier

    def _always_passes(self, producer: int, place: int, deadline: int) -> bool:
        source, gate, target = (self._blocks[index] for index in (producer, place, deadline))
        if source is target and producer < deadline:
            return producer < place <= deadline
        if gate is target or (gate is source and producer < place):
            return place <= deadline
        if (source, gate) not in self._around:
            self._around[source, gate] = set(
                reachable(
                    self._successors[source], lambda block: () if block is gate else self._successors[block]
                )
            )
        reached = self._around[source, gate]
        return target not in reached and target in self._reached_from(gate)

    def _issued_before(self, queue: Queue) -> list[int]:
        if queue not in self._totals:
            totals = self._totals[queue] = [0]
            for instruction in self.kernel.instructions:
                totals.append(totals[-1] + bool(instruction.access and queue in instruction.access.queues))
        return self._totals[queue]

    def _fewest_between(self, source: Block, queue: Queue) -> Mapping[Block, int]:
        """The fewest operations from the end of `source` to the start of each block."""
        if (source, queue) not in self._fewest:
            before, fewest = self._issued_before(queue), self._fewest.setdefault((source, queue), {})
            pending = sorted((0, block.start) for block in self._successors[source] if block.indices)
            while pending:
                count, start = heapq.heappop(pending)
                if (block := self._blocks[start]) not in fewest:
                    fewest[block] = count
                    for successor in self._successors[block]:
                        if successor.indices:
                            heapq.heappush(
                                pending, (count + before[block.stop] - before[start], successor.start)
                            )
        return self._fewest[source, queue]
