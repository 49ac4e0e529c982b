"""Explores a kernel as precisely as its size allows, and finds what its waits must do."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Wait
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.execution import Executor
from waitsim.sim.proof.explore.explorer import explore
from waitsim.sim.proof.explore.graph import ExecutionGraph
from waitsim.sim.proof.ordering.conflicts import LdsRules, RegisterRules
from waitsim.sim.proof.ordering.obligations import ObligationFinder, Obligations
from waitsim.sim.proof.records import Finding, Severity
from waitsim.sim.proof.report import findings

# A step is an instruction or a simplification, some 30 microseconds. A pipelined GEMM takes 2,000 to 8,000.
_FIRST_STEPS = 25_000
_MOST_STEPS = 150_000


class ProofAttempt(NamedTuple):
    graph: ExecutionGraph
    finder: ObligationFinder
    lds: LdsRules
    obligations: Obligations
    findings: list[Finding]


def analyse(cfg: ControlFlowGraph, launch: Launch, waits: Mapping[int, Wait]) -> ProofAttempt:
    def attempt(graph: ExecutionGraph) -> ProofAttempt:
        finder, lds, obligations = ObligationFinder(cfg, graph, waits), LdsRules(cfg, graph), Obligations()
        finder.walk(RegisterRules(cfg, graph), obligations)
        finder.walk(lds, obligations)
        if finder.stopped_at is not None:
            graph.doubts[finder.stopped_at] = "too many paths lead from this operation to follow them all"
        return ProofAttempt(
            graph, finder, lds, obligations, findings.collect(cfg, graph, obligations, launch)
        )

    executor = Executor(cfg, launch)
    graph = explore(executor, _FIRST_STEPS)
    if graph.complete and not graph.widened_early:
        return attempt(graph)
    # Most kernels with many paths need no path sensitivity, so the coarse exploration is tried first.
    coarse = attempt(graph if graph.complete else explore(executor, _MOST_STEPS // 2, coarse=True))
    if executor.obstacles or all(finding.severity is Severity.WARNING for finding in coarse.findings):
        return coarse
    # Path sensitivity can rule a conflict out, but seldom makes an address known.
    is_definite = any(
        obligation.conflict.severity is Severity.HAZARD for obligation in coarse.obligations.unmet.values()
    )
    is_imprecise = any(
        not footprint.exact for vertex in graph.vertices if vertex.run for _, footprint in vertex.run.accesses
    )
    if is_imprecise and coarse.graph.complete and not is_definite:
        return coarse
    precise = attempt(explore(executor, _MOST_STEPS))
    # A hazard on an explored path is real even if the exploration did not finish.
    has_hazard = any(finding.severity is Severity.HAZARD for finding in precise.findings)
    return precise if precise.graph.complete or has_hazard else coarse
