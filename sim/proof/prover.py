"""Proves that a kernel's waits and barriers are sufficient, and finds how loose they can be.

Paths and addresses are worked out once. What they ask of the waits is then a list of clauses, from which
each loosest count follows without another look at the kernel.
"""

from __future__ import annotations

import bisect
import dataclasses
import math
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from functools import cached_property

from waitsim.base.shapes import Dim3
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kernel, Kind, Wait
from waitsim.sim.launch.settled import Launch, show_shape
from waitsim.sim.proof.analysis import ProofStrategy, with_witnesses
from waitsim.sim.proof.modes import VectorModes
from waitsim.sim.proof.ordering.barriers import BarrierAnalysis
from waitsim.sim.proof.ordering.excerpts import edge_waits, is_excerpt, open_ends
from waitsim.sim.proof.ordering.guard import ANOTHER_SHAPE, EditGuard, may_race_on_registers
from waitsim.sim.proof.ordering.harmless import GLOBAL_SYNC_FLAG, Order, PairTable
from waitsim.sim.proof.ordering.in_flight import Loosening
from waitsim.sim.proof.ordering.obligations import Obligation, report_rank
from waitsim.sim.proof.ordering.queues import COUNTED_INVALIDATE
from waitsim.sim.proof.records import BarrierReport, Finding, Limit, Proof, Severity, WaitReport
from waitsim.sim.proof.reordering import Reordering
from waitsim.sim.proof.report import wording
from waitsim.sim.proof.report.wait_states import wait_state_findings
from waitsim.sim.proof.shapes import Shapes
from waitsim.sim.target.counters import COUNTERS, WAVE_SIZE, Counter

__all__ = ["Prover", "counted_waits", "prove"]

_RETRY_STEPS = 25_000  # for all the proofs that each leave out one barrier
_UNFOLLOWED = "the proof cannot follow the whole kernel"
_IN_FUNCTION = "it is part of a function, whose other callers rely on it"
_WITH_FLAG = f"; {GLOBAL_SYNC_FLAG} frees it"
_ByWait = dict[tuple[int, Counter], list[tuple[int, Obligation]]]


def prove(kernel: Kernel, launch: Launch, barriers: bool = False) -> Proof:
    return Prover(kernel, launch).prove(barriers)


def counted_waits(kernel: Kernel, launch: Launch, order: Iterable[int] | None = None) -> dict[int, Wait]:
    return Prover(kernel, launch).counted_waits(order)


class Prover:
    def __init__(self, kernel: Kernel, launch: Launch) -> None:
        self.kernel = kernel
        self.launch = launch
        modes = VectorModes(kernel)
        self._cfg = ControlFlowGraph(modes.kernel, inline_calls=True)
        self._written = {index: wait for index, wait in kernel.waits().items() if index in self._cfg.indices}
        self._shapes = Shapes(self._cfg, modes, launch, self._written)
        self._graph, self._obligations = self._shapes.own.graph, self._shapes.own.obligations
        self.findings = [*self._shapes.findings(lambda: may_race_on_registers(self._cfg))]
        reached = self._graph.reached()
        indexed = modes.within(self._graph.largest_index)
        anywhere = wait_state_findings(indexed)
        runs_all = self._graph.doubts or reached.issuperset(self._cfg.indices)
        too_close = anywhere if runs_all or not anywhere else wait_state_findings(indexed, reached)
        self.findings += with_witnesses(too_close, self._cfg, modes, self._graph, launch)
        self.findings += self._shapes.wait_states_elsewhere(anywhere, reached)
        reported = self._shapes.reported()
        self._reached = {index for attempt in reported for index in attempt.graph.reached()}
        self._met_by_wait = _by_wait(met for attempt in reported for met in attempt.obligations.met.values())
        unmet = (unmet for attempt in reported for unmet in attempt.obligations.unmet.values())
        self._unmet_by_wait = _by_wait(
            obligation for obligation in unmet if obligation.conflict.severity is not Severity.WARNING
        )

    def prove(self, barriers: bool = False) -> Proof:
        """With `barriers`, also decide for each barrier whether it is needed, which takes longer."""
        hazards, doubts, warnings = (
            tuple(f for f in self.findings if f.severity is severity) for severity in Severity
        )
        waits = {index: self._report(index) for index in self._written}
        reports = self.barriers() if barriers else {}
        assumed, is_tiled = self._assumptions(), bool(self._shapes.tiles)
        return Proof(hazards, doubts, warnings, waits, reports, assumed, len(self._reached), is_tiled)

    def counted_waits(
        self, order: Iterable[int] | None = None, keep_global_sync: bool = True, fixed: Container[int] = ()
    ) -> dict[int, Wait]:
        """The waits that change when each in turn is loosened as far as the others then allow.

        Those in `order` go first, then the rest from first to last; those in `fixed` stay. Without
        `keep_global_sync`, it is as under `--assume-no-global-sync`.
        """
        waits, guard = dict(self._written), self._guard(keep_global_sync)
        changes = guard.start()
        for index in dict.fromkeys((*(wait for wait in order or () if wait in waits), *waits)):
            if index not in fixed:
                waits[index] = self._allowed(index, waits, keep_global_sync, changes)[0]
                for counter in COUNTERS:
                    if waits[index][counter] != self._written[index][counter]:
                        guard.commit(changes, index, counter, waits[index][counter])
        return {index: wait for index, wait in waits.items() if wait != self._written[index]}

    def finds_no_more_than(self, other: Prover) -> bool:
        """Whether a variant with the same instruction indices has no hazard, doubt or warning of its own."""
        return set(map(_identity, self.findings)) <= set(map(_identity, other.findings))

    def barriers(self) -> dict[int, BarrierReport]:
        count = sum(block.barrier is not None for block in self._cfg.blocks.values())
        is_safe = all(finding.severity is Severity.WARNING for finding in self.findings)

        def is_harmless(index: int) -> bool | None:
            if not is_safe or self._graph.coarse or self._graph.steps * count > _RETRY_STEPS:
                return None
            instructions = list(self.kernel.instructions)
            instructions[index] = dataclasses.replace(instructions[index], kind=Kind.COMPUTE)
            modes = VectorModes(dataclasses.replace(self.kernel, instructions=tuple(instructions)))
            cfg = ControlFlowGraph(modes.kernel, inline_calls=True)
            without = ProofStrategy(cfg, modes, self.launch, self._written).within(_RETRY_STEPS // count)
            return without and set(map(_identity, without.findings)) <= set(map(_identity, self.findings))

        if not count:
            return {}
        largest = self._shapes.largest
        doubt = _UNFOLLOWED if self._graph.doubts else ANOTHER_SHAPE if largest is None else None
        attempts = [self._shapes.own, *([largest] if largest and largest is not self._shapes.own else [])]
        analysis = BarrierAnalysis(attempts, self._why_barrier_stays)
        return analysis.reports(is_harmless, doubt, is_safe)

    def _why_barrier_stays(self, index: int, without: frozenset[int]) -> str | None:
        """Apart from LDS bytes."""
        if index in self._in_functions:
            return _IN_FUNCTION
        lost = self.reordering.guard.barrier_order(index, without)
        if lost is None:
            return None
        is_liftable = lost.is_global_sync and not self._guard(False).barrier_order(index, without)
        return lost.reason + _WITH_FLAG * is_liftable

    @property
    def workgroup(self) -> Dim3:
        """The shape that the verdict is about: the launch's, unless that is a guess that does not fit."""
        return self._shapes.proved()[0]

    @property
    def pairs(self) -> PairTable:
        return self.reordering.guard.pairs

    @cached_property
    def reordering(self) -> Reordering:
        return Reordering(self._cfg, self._shapes, self.findings, self.launch.assume_no_global_sync)

    def _guard(self, keep_global_sync: bool) -> EditGuard:
        return (self.reordering if keep_global_sync else self._without_global_sync).guard

    @cached_property
    def _without_global_sync(self) -> Reordering:
        return Reordering(self._cfg, self._shapes, self.findings, assume_no_global_sync=True)

    @cached_property
    def is_excerpt(self) -> bool:
        return is_excerpt(self._cfg)

    @cached_property
    def waits_at_edges(self) -> dict[tuple[int, Counter], str]:
        """The counts that the code around an excerpt may rely on, with the reason."""
        return edge_waits(self._cfg) if self.is_excerpt else {}

    @cached_property
    def _outside_pasted_loops(self) -> set[int]:
        """A pasted loop is reported on as it runs once it is under way, so its edges do not count."""
        blocks = self._cfg.order if open_ends(self._cfg) else ()
        return {index for block in blocks if not block.loops for index in block.indices}

    @cached_property
    def _in_functions(self) -> set[int]:
        return {index for block in self._cfg.blocks.values() if block.calls for index in block.indices}

    @cached_property
    def _met_at_largest_shape(self) -> _ByWait:
        largest = self._shapes.largest
        return (
            {}
            if largest is None or largest is self._shapes.own
            else _by_wait(largest.obligations.met.values())
        )

    def _tightest_obligation(
        self, index: int, counter: Counter, waits: Mapping[int, Wait], met: _ByWait | None = None
    ) -> tuple[int, Obligation | None]:
        """The loosest count that keeps every met obligation met, and the obligation that limits it."""
        best: tuple[int, Obligation | None] = (counter.capacity, None)
        for count, obligation in (self._met_by_wait if met is None else met).get((index, counter), ()):
            is_better = (
                count == best[0] and best[1] is not None and report_rank(obligation) > report_rank(best[1])
            )
            others = (waits[wait][counter] <= k for wait, k in obligation.clause if wait != index)
            if (count < best[0] or is_better) and not any(others):
                best = (count, obligation)
        return best

    def _allowed(
        self,
        index: int,
        waits: Mapping[int, Wait],
        keep_global_sync: bool = True,
        changes: list[Loosening] | None = None,
    ) -> tuple[Wait, Order | None]:
        """How far a wait may be loosened after `changes`, and what keeps it tighter than its clauses."""
        wait, kept = self._written[index], None
        for counter in COUNTERS:
            wanted = self._tightest_obligation(index, counter, waits)[0]
            if wanted <= wait[counter]:
                continue
            if reason := self._why_unchanged(index, counter):
                kept = kept or Order(reason)
                continue
            count = min(
                wanted, self._tightest_obligation(index, counter, waits, self._met_at_largest_shape)[0]
            )
            lost = Order(ANOTHER_SHAPE) if count < wanted else None
            if count > wait[counter]:
                guard = self._guard(keep_global_sync)
                count, order = guard.loosest(changes or guard.start(), index, counter, wait[counter], count)
                wait, lost = wait.with_counts({counter: count}), order or lost
            kept = kept or lost
        return wait, kept

    def _why_unchanged(self, index: int, counter: Counter) -> str | None:
        if self._graph.doubts:
            return _UNFOLLOWED
        if index not in self._reached:
            return "no wave reaches it in this launch"
        if failed := self._unmet_by_wait.get((index, counter)):
            conflict, code = failed[0][1].conflict, self.kernel.instructions
            if any(finding.needs_shape and finding.index == conflict.consumer for finding in self.findings):
                return ANOTHER_SHAPE
            lines = f"lines {code[conflict.producer].line} and {code[conflict.consumer].line}"
            return f"it affects the {conflict.severity} between {lines}"
        if index in self._outside_pasted_loops and (index, counter) in self.waits_at_edges:
            return self.waits_at_edges[index, counter]
        return _IN_FUNCTION if index in self._in_functions else None

    def _limit(self, index: int, counter: Counter) -> Limit:
        if self._graph.doubts:
            return Limit(self._written[index][counter], _UNFOLLOWED)
        count, obligation = self._tightest_obligation(index, counter, self._written)
        failed = self._unmet_by_wait.get((index, counter), [])
        if failed and self._hazards and self._hazards <= {id(failure) for _, failure in failed}:
            # This wait alone can make the kernel safe, so its loosest count is the one that does.
            count, obligation = min(failed, key=lambda need: (need[0], need[1].repeats))
        if obligation is not None:
            return wording.limit(obligation, count, self.kernel.instructions)
        if index not in self._reached:
            return Limit(count, "no wave reaches it in this launch")
        if not (needs := self._met_by_wait.get((index, counter))):
            return Limit(count, "nothing that follows depends on what it waits for")
        _, tightest = min(needs, key=lambda need: (need[0], len(need[1].clause), -need[1].trips))
        others = [w for w, k in tightest.clause if w != index and self._written[w][counter] <= k]
        return wording.met_by_other_wait(tightest, count, others[0], self.kernel.instructions)

    @cached_property
    def _hazards(self) -> set[int]:
        return {
            id(obligation)
            for obligation in self._obligations.unmet.values()
            if obligation.conflict.severity is Severity.HAZARD
        }

    def _report(self, index: int) -> WaitReport:
        instructions = self.kernel.instructions
        allowed, lost = self._allowed(index, self._written)
        kept, without_sync = lost and lost.reason, allowed
        if lost and not self.launch.assume_no_global_sync:
            without_sync = self._allowed(index, self._written, keep_global_sync=False)[0]
            kept = lost.reason + _WITH_FLAG * (without_sync != allowed)
        later = self._later(index) if allowed.counters and not kept else None
        return WaitReport(
            index,
            instructions[index].line,
            self._written[index],
            {counter: self._limit(index, counter) for counter in COUNTERS},
            allowed,
            kept,
            later,
            None if later is None else instructions[later].line,
            without_sync,
        )

    def _later(self, index: int) -> int | None:
        """The first instruction of its block that a wait must precede, if the wait could sink that far."""
        if (
            self._graph.doubts
            or index in self._in_functions
            or any((index, counter) in self._unmet_by_wait for counter in COUNTERS)
        ):
            return None
        instructions, uses = self.kernel.instructions, self._obligations.first_uses
        guard = self.reordering.guard
        if guard.is_pinned(index):
            return None
        stop = self._block_ends[bisect.bisect_right(self._block_ends, index)]
        later = index + 1
        while (
            later < stop - 1
            and later not in uses
            and instructions[later].kind in (Kind.COMPUTE, Kind.MEMORY)
            and not guard.must_precede(index, later)
        ):
            later += 1
        is_worthwhile = any(
            instructions[between].opcode not in ("s_nop", "s_setprio")
            for between in range(index + 1, min(later, stop))
        )
        return later if is_worthwhile and instructions[later].kind is not Kind.WAIT else None

    @cached_property
    def _block_ends(self) -> list[int]:
        return sorted({block.stop for block in self._cfg.blocks.values()})

    def _assumptions(self) -> tuple[str, ...]:
        launch = self.launch
        shape, *others = self._shapes.proved()
        waves = -(-math.prod(shape) // WAVE_SIZE)
        named = [
            a
            for a in self.kernel.arguments
            if a.offset in launch.kernarg and not a.value_kind.startswith("hidden")
        ]
        has_arguments = bool(named or (launch.kernarg and not self.kernel.arguments))
        footprints = (footprint for v in self._graph.vertices if v.run for _, footprint in v.run.accesses)
        is_range_open = any(not f.exact or (f.out_of_range and f.guard is not None) for f in footprints)
        counts_invalidate = any(op.opcode == COUNTED_INVALIDATE for op in self.kernel.instructions) and any(
            0 < wait[Counter.VMCNT] < Counter.VMCNT.capacity for wait in self._written.values()
        )
        loads_to_lds = any(op.access and op.access.to_lds for op in self.kernel.instructions)
        return (
            f"a workgroup of {show_shape(shape)} ({waves} wave{'s' * (waves > 1)}) with any id"
            + (f" in a grid of {math.prod(launch.grid):,}" if launch.grid else "")
            + (f", or of {wording.shapes(others)}" if others else ""),
            "the arguments given, and any value for the others" if has_arguments else "any arguments",
            "no races through global memory",
            *["scalar loads without glc that give all waves the same value"]
            * self._graph.trusts_scalar_loads,
            *["no synchronisation through global memory, as stated"] * launch.assume_no_global_sync,
            "hardware that follows its ISA guide (silicon errata are not covered)",
            "sizes and counters that stay below 2^31, and loops of fewer than 2^26 trips",
            *["LDS addresses that stay in range where they or their lanes are not known"] * is_range_open,
            *["direct-to-LDS loads that complete in order even when wholly out of range"] * loads_to_lds,
            *[f"{COUNTED_INVALIDATE} counts on vmcnt in order with loads, as LLVM takes it"]
            * counts_invalidate,
        )


def _identity(finding: Finding) -> tuple[object, ...]:
    return finding.severity, finding.kind, finding.index, finding.other_index


def _by_wait(obligations: Iterable[Obligation]) -> _ByWait:
    """For each counter of each wait, the obligations that it could meet, with the count that does."""
    result = defaultdict(list)
    for obligation in obligations:
        counter = obligation.queue.counter
        for wait, count in obligation.clause:
            result[wait, counter].append((count, obligation))
    return dict(result)
