"""Explores a kernel as precisely as its size allows, and finds what its waits must do."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.ir.records import Kind, Wait
from waitsim.sim.ir.slicing import under_full_exec
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.execution import Executor
from waitsim.sim.proof.explore.explorer import explore
from waitsim.sim.proof.explore.footprints import FootprintCache
from waitsim.sim.proof.explore.graph import ExecutionGraph
from waitsim.sim.proof.explore.idle import IdleRegion, idle_regions
from waitsim.sim.proof.explore.lds_slice import lds_accesses, only_reads_lds
from waitsim.sim.proof.loops.merging import Merging
from waitsim.sim.proof.modes import VectorModes
from waitsim.sim.proof.ordering.conflicts import LdsRules, RegisterRules
from waitsim.sim.proof.ordering.obligations import ObligationFinder, Obligations
from waitsim.sim.proof.records import Finding, Problem, Severity
from waitsim.sim.proof.report import findings
from waitsim.sim.proof.symbolic.algebra import Algebra
from waitsim.sim.proof.witness.search import confirmed
from waitsim.sim.target.counters import WAVE_SIZE

# A step is an instruction or a simplification, some 30 microseconds. A pipelined GEMM takes 2,000 to 8,000.
_FIRST_STEPS = 25_000
_COARSE_STEPS = 50_000
_MOST_STEPS = 100_000
_FIRST_WITNESS_STEPS, _WITNESS_STEPS = 30_000, 160_000
# A kernel with more of both is seldom explored precisely within the first budget.
_FEW_BRANCHES, _FEW_INSTRUCTIONS = 8, 600
_TINY_INSTRUCTIONS = 120  # a larger kernel without LDS is first checked on its control flow alone
_MAY_OVERRUN = "only EXEC can tell whether this access leaves the LDS allocation"


class ProofAttempt(NamedTuple):
    graph: ExecutionGraph
    finder: ObligationFinder
    lds: LdsRules
    obligations: Obligations
    findings: list[Finding]

    def has(self, severity: Severity) -> bool:
        return any(finding.severity is severity for finding in self.findings)

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is not Severity.WARNING]

    @property
    def is_clean(self) -> bool:
        return not self.faults

    @property
    def fits_lds(self) -> bool:
        """A shape whose addresses leave the LDS allocation is not one that the kernel was written for."""
        return all(finding.kind is not Problem.OUT_OF_RANGE for finding in self.faults)

    @property
    def is_decided(self) -> bool:
        return self.has(Severity.HAZARD) or self.is_clean


class ProofStrategy:
    """`cfg` is that of `modes.kernel`."""

    def __init__(
        self,
        cfg: ControlFlowGraph,
        modes: VectorModes,
        launch: Launch,
        waits: Mapping[int, Wait],
        must_fit: bool = False,
    ) -> None:
        """With `must_fit`, an address beyond the LDS allocation ends the proof, and is all that it finds."""
        self._must_fit = must_fit
        self._cfg, self._modes, self._launch, self._waits = cfg, modes, launch, waits
        self._footprints = FootprintCache(Algebra(launch.waves), launch)
        self._in_lds = lds_accesses(cfg)

    def within(self, budget_steps: int) -> ProofAttempt | None:
        """One precise exploration, with no search for witnesses. None if it does not finish."""
        graph = explore(self._executor({}), budget_steps)
        return self._attempt(graph, 0) if graph.complete else None

    def run(
        self, like: ProofAttempt | None = None, is_enough: Callable[[ProofAttempt], bool] = lambda _: False
    ) -> ProofAttempt:
        """`like` is the proof at another shape, and this starts with the exploration that that one needed.

        An undecided attempt that `is_enough` for the caller ends the search.
        """
        cfg, first = self._cfg, None
        start = like.graph.merging if like and like.is_clean else Merging.NOTHING
        unmasked = self._without_masks() if start is Merging.MASKS else None
        if unmasked and (unmasked.is_clean or is_enough(unmasked)):
            return unmasked
        branches = sum(len(block.successors) > 1 for block in cfg.order)
        is_small = branches <= _FEW_BRANCHES or len(cfg.indices) <= _FEW_INSTRUCTIONS
        is_small = is_small and any(map(self._touches_lds, cfg.order))
        if start is Merging.NOTHING and (is_small or len(cfg.indices) <= _TINY_INSTRUCTIONS):
            first = explore(self._executor({}), _FIRST_STEPS, must_fit=self._must_fit)
            if first.complete and not first.widened_early:
                return self._attempt(first)
        # Most kernels with many paths need no path sensitivity, so the coarse exploration is tried first.
        executor = self._executor_for(Merging.TRIPS)
        coarse = self._attempt(
            first
            if first and first.complete
            else explore(executor, _COARSE_STEPS, Merging.TRIPS, self._must_fit),
            _FIRST_WITNESS_STEPS,
        )
        if coarse.is_decided or executor.obstacles or is_enough(coarse):
            return coarse
        if (unmasked := unmasked or self._without_masks()) and unmasked.is_clean:
            return unmasked
        if not coarse.graph.complete and (coarsest := self._clean(None, _COARSE_STEPS, Merging.ADDRESSES)):
            return coarsest
        # Path sensitivity can rule a conflict out, but seldom makes an address known.
        is_definite = any(
            unmet.conflict.severity is Severity.HAZARD for unmet in coarse.obligations.unmet.values()
        )
        runs = (vertex.run for vertex in first.vertices if vertex.run) if first else ()
        is_imprecise = any(not footprint.exact for run in runs for _, footprint in run.accesses)
        if is_imprecise and coarse.graph.complete and not is_definite:
            return coarse
        executor = self._executor(self._idle_despite(coarse))
        may_count_trips = is_definite and coarse.graph.complete and cfg.loops
        if may_count_trips and (counted := self._clean(executor, _FIRST_STEPS, Merging.BRANCHES)):
            return counted
        graph = explore(executor, _MOST_STEPS)
        if graph.complete or not coarse.graph.complete:
            precise = self._attempt(graph)
            return precise if graph.complete or precise.has(Severity.HAZARD) else coarse
        return self._attempt(coarse.graph) if is_definite else coarse

    def is_proved_with(self, merging: Merging) -> bool:
        """Whether that one exploration proves the kernel. It lets tests hold each against the oracle."""
        if merging is Merging.MASKS:
            return (unmasked := self._without_masks()) is not None and unmasked.is_clean
        return bool(self._clean(None, _FIRST_STEPS, merging))

    def _without_masks(self) -> ProofAttempt | None:
        has_masks = not self._cfg.indices <= under_full_exec(self._cfg)
        has_modes = self._modes.indexed or self._modes.skippable
        if not has_masks or has_modes or math.prod(self._launch.workgroup) % WAVE_SIZE:
            return None
        graph = explore(self._executor_for(Merging.MASKS), _COARSE_STEPS, Merging.MASKS, self._must_fit)
        if not graph.complete:
            return None
        attempt, code = self._attempt(graph, 0), self._cfg.instructions
        for index in {
            i for i, footprint in graph.footprints() if footprint.out_of_range and not footprint.exact
        }:
            attempt.findings.append(
                Finding(Severity.DOUBT, Problem.UNFOLLOWED, index, code[index].line, _MAY_OVERRUN)
            )
        return attempt

    def _clean(self, executor: Executor | None, budget_steps: int, merging: Merging) -> ProofAttempt | None:
        graph = explore(executor or self._executor_for(merging), budget_steps, merging)
        return attempt if graph.complete and (attempt := self._attempt(graph, 0)).is_clean else None

    def _touches_lds(self, block: Block) -> bool:
        return not self._in_lds.isdisjoint(block.indices)

    def _idle_despite(self, coarse: ProofAttempt) -> dict[Block, IdleRegion]:
        """The branches that have no bearing on what is still in doubt."""
        code, unmet = self._cfg.instructions, coarse.obligations.unmet.values()
        suspects = {index for obligation in unmet for index in obligation.conflict[:2]}
        involved = [block for block in self._cfg.order if not suspects.isdisjoint(block.indices)]
        ahead = reachable(involved, lambda block: block.predecessors)

        def matters(block: Block) -> bool:
            is_counted = any(code[index].kind in (Kind.MEMORY, Kind.WAIT) for index in block.indices)
            return self._touches_lds(block) or block in involved or (is_counted and block in ahead)

        return idle_regions(self._cfg, matters)

    def _executor_for(self, merging: Merging) -> Executor:
        if merging is not Merging.ADDRESSES:
            idle, with_masks = idle_regions(self._cfg, self._touches_lds), merging is not Merging.MASKS
            return Executor(
                self._cfg, self._modes, self._launch, idle, self._footprints, with_masks=with_masks
            )
        code = self._cfg.instructions
        writers = {index for index in self._in_lds if not only_reads_lds(code[index])}
        idle = idle_regions(self._cfg, lambda block: not writers.isdisjoint(block.indices))
        return Executor(self._cfg, self._modes, self._launch, idle, self._footprints, with_reads=False)

    def _executor(self, idle: Mapping[Block, IdleRegion]) -> Executor:
        return Executor(self._cfg, self._modes, self._launch, idle, self._footprints)

    def _attempt(self, graph: ExecutionGraph, witness_steps: int = _WITNESS_STEPS) -> ProofAttempt:
        cfg, modes, launch = self._cfg, self._modes, self._launch
        finder = ObligationFinder(cfg, graph, self._waits, modes.skippable)
        lds, obligations = LdsRules(cfg, graph, self._footprints.algebra), Obligations()
        if self._must_fit:
            beyond = [f for f in findings.out_of_range(cfg, graph, launch) if f.severity is Severity.HAZARD]
            if beyond:
                return ProofAttempt(graph, finder, lds, obligations, beyond)
        finder.walk(RegisterRules(modes, graph), obligations)
        finder.walk(lds, obligations)
        if finder.stopped_at is not None:
            graph.doubts[finder.stopped_at] = "too many paths lead from this operation to follow them all"
        found = findings.collect(cfg, graph, obligations, launch)
        if witness_steps:
            found = confirmed(found, cfg, modes, graph, launch, self._footprints, witness_steps)
        return ProofAttempt(graph, finder, lds, obligations, found)


def with_witnesses(
    found: list[Finding], cfg: ControlFlowGraph, modes: VectorModes, graph: ExecutionGraph, launch: Launch
) -> list[Finding]:
    """For findings that come from the control flow alone."""
    return confirmed(
        found, cfg, modes, graph, launch, FootprintCache(Algebra(launch.waves), launch), _WITNESS_STEPS
    )
