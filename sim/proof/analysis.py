"""Explores a kernel as precisely as its size allows, and finds what its waits must do."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Wait
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.execution import Executor
from waitsim.sim.proof.explore.explorer import explore
from waitsim.sim.proof.explore.graph import Graph
from waitsim.sim.proof.ordering.conflicts import LdsRules, RegisterRules
from waitsim.sim.proof.ordering.obligations import Obligations, Walker
from waitsim.sim.proof.records import Finding, Severity
from waitsim.sim.proof.report import findings

# A step is an instruction or a simplification, some 30 microseconds. A pipelined GEMM takes 2,000 to 8,000.
_FIRST_STEPS = 25_000
_MOST_STEPS = 150_000


class Analysis(NamedTuple):
    graph: Graph
    walker: Walker
    lds: LdsRules
    found: Obligations
    findings: list[Finding]


def analyse(cfg: ControlFlowGraph, launch: Launch, waits: Mapping[int, Wait]) -> Analysis:
    def of(graph: Graph) -> Analysis:
        walker, lds, found = Walker(cfg, graph, waits), LdsRules(cfg, graph), Obligations()
        walker.walk(RegisterRules(cfg, graph), found)
        walker.walk(lds, found)
        if walker.stopped_at is not None:
            graph.doubts[walker.stopped_at] = "too many paths lead from this operation to follow them all"
        return Analysis(graph, walker, lds, found, findings.collect(cfg, graph, found, launch))

    executor = Executor(cfg, launch)
    graph = explore(executor, _FIRST_STEPS)
    if graph.complete and not graph.hurried:
        return of(graph)
    # Most kernels with many paths do not need them told apart, so the cheap way is tried before the dear one.
    cheap = of(graph if graph.complete else explore(executor, _MOST_STEPS // 2, coarse=True))
    if executor.obstacles or all(each.severity is Severity.WARNING for each in cheap.findings):
        return cheap
    # More paths told apart can rule a conflict out, but hardly make an address known.
    is_sure = any(each.conflict.severity is Severity.HAZARD for each in cheap.found.unmet.values())
    is_vague = any(
        not each.exact for vertex in graph.vertices if vertex.run for _, each in vertex.run.accesses
    )
    if is_vague and cheap.graph.complete and not is_sure:
        return cheap
    dear = of(explore(executor, _MOST_STEPS))
    # A hazard on a path that was followed is one, whatever the other paths hold.
    return dear if dear.graph.complete or any(f.severity is Severity.HAZARD for f in dear.findings) else cheap
