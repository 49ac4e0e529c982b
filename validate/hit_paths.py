"""Paths for a capture without waves, rebuilt from how often each row ran.

The counts give each branch's odds, not which wave went which way or when. The rarer way is taken at even
intervals, which is right for loops with one trip count and an approximation for all else.
"""

from __future__ import annotations

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from waitsim.base import limits
from waitsim.sim.execute.path import Path, path_of
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.records import Kernel, Kind
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.timing.schedule import CuSchedule
from waitsim.sim.timing.subject import Subject
from waitsim.traces.records import Capture

Edge = tuple[int, int]


def on_counted_paths(subject: Subject, capture: Capture) -> Subject:
    """The subject with one round of workgroups on paths that match the hit counts, if the kernel ran."""
    kernel, launch = subject.kernel, subject.launch
    traced = capture.listing[kernel.instructions[kernel.entry].line].hits
    if not traced:
        return subject
    cfg, paths = paths_from_hits(capture, kernel, launch.waves)
    alone = dataclasses.replace(subject, recorded=(cfg, (CuSchedule.side_by_side(paths, 1),)))
    notes = ["paths from the rows' hit counts"]
    if subject.workgroups_per_cu is None:
        resident = max(min(alone.occupancy.workgroups_per_cu, traced // launch.waves), 1)
        notes.append("as many of the traced workgroups share a CU as fit (--workgroups-per-cu)")
    else:
        resident = subject.resident
    return dataclasses.replace(
        subject,
        launch=dataclasses.replace(launch, inferred=(*launch.inferred, *notes)),
        recorded=(cfg, (CuSchedule.side_by_side(paths, resident),)),
        workgroups_per_cu=resident,
    )


def paths_from_hits(capture: Capture, kernel: Kernel, waves: int) -> tuple[ControlFlowGraph, list[Path]]:
    """The paths of one workgroup of `waves` waves. The kernel's first instruction must have run."""
    cfg, listing = ControlFlowGraph(kernel), capture.listing
    rows = {start: kernel.instructions[start].line for start in cfg.blocks}
    hits = {start: listing[row].hits if row < len(listing) else 0 for start, row in rows.items()}
    traced = hits[kernel.entry]
    mean_length = sum(cfg.size([start]) * count for start, count in hits.items()) // traced
    limits.enforce("max_instructions", mean_length * waves, capture.path)
    walker = _EdgeWalker(cfg, hits)
    paths = [path_of(cfg, walker.walk()) for _ in range(waves)]
    # Successive walks take turns at a branch that half the waves take. In a ping-pong kernel those are the
    # two waves of a SIMD.
    places = sorted(range(waves), key=lambda wave: wave % SIMDS)
    return cfg, [paths[places.index(wave)] for wave in range(waves)]


def _edge_counts(cfg: ControlFlowGraph, hits: Mapping[int, int]) -> dict[Edge, int]:
    """How often each edge was taken, given that what enters a block leaves it."""
    leaving: dict[int, list[Edge]] = defaultdict(list)
    entering: dict[int, list[Edge]] = defaultdict(list)
    for start, block in cfg.blocks.items():
        for successor in dict.fromkeys(after.start for after in block.successors):
            if hits[start] and hits[successor]:
                leaving[start].append((start, successor))
                entering[successor].append((start, successor))
    entering.pop(cfg.kernel.entry, None)  # waves also start there
    pending = [(hits[start], edges) for side in (leaving, entering) for start, edges in side.items()]
    counts: dict[Edge, int] = {}
    while pending := [equation for equation in pending if any(edge not in counts for edge in equation[1])]:
        settled = len(counts)
        for total, edges in pending:
            if len(unknown := [edge for edge in edges if edge not in counts]) == 1:
                counts[unknown[0]] = max(total - sum(counts.get(edge, 0) for edge in edges), 0)
        if len(counts) == settled:  # the counts leave a choice
            source, target = edge = next(edge for edge in pending[0][1] if edge not in counts)
            ways = sum(hits[way] for _, way in leaving[source])
            counts[edge] = hits[source] * hits[target] // ways
    return counts


class _EdgeWalker:
    def __init__(self, cfg: ControlFlowGraph, hits: Mapping[int, int]) -> None:
        self._cfg, self._hits = cfg, hits
        self._edges = _edge_counts(cfg, hits)
        self._passes: Counter[int] = Counter()  # over all waves so far

    def walk(self) -> Iterator[int]:
        start: int | None = self._cfg.kernel.entry
        returns: list[int] = []
        # The counts of a trace that was cut short lead to no end, so a wave stops at twice its share.
        left = {
            block: 2 * -(-count // self._hits[self._cfg.kernel.entry]) for block, count in self._hits.items()
        }
        while start is not None and left.get(start):
            left[start] -= 1
            yield start
            start = self._successor(self._cfg.blocks[start], returns)

    def _successor(self, block: Block, returns: list[int]) -> int | None:
        if block.last.kind is Kind.CALL and block.last.target is not None:
            returns.append(block.stop)
            return block.last.target
        if block.last.kind is Kind.RETURN:
            return returns.pop() if returns else None
        counts = {way.start: self._edges.get((block.start, way.start), 0) for way in block.successors}
        ways = sorted(
            (way for way in counts if counts[way]), key=lambda way: (counts[way], way <= block.start)
        )
        if len(ways) < 2:
            return ways[0] if ways else None
        rare, common = ways
        self._passes[block.start] += 1
        total = counts[rare] + counts[common]
        return rare if self._passes[block.start] * counts[rare] % total < counts[rare] else common
