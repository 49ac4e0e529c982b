"""Which orders a kernel's edits may give up: the table of harmless pairs, with what the proof has found."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kernel, Kind, Space
from waitsim.sim.proof.explore.footprints import LdsFootprint, overlaps
from waitsim.sim.proof.ordering.conflicts import lds_effect
from waitsim.sim.proof.ordering.guard import ANOTHER_SHAPE, Coverage, EditGuard
from waitsim.sim.proof.ordering.harmless import Danger, Order, PairTable
from waitsim.sim.proof.ordering.regions import missed_in, partners_in
from waitsim.sim.proof.records import Finding, Severity
from waitsim.sim.proof.shapes import Shapes

_MAY_BE_SKIPPED = "s_setvskip may skip operations that a looser count would rely on"


class Reordering:
    def __init__(
        self, cfg: ControlFlowGraph, shapes: Shapes, findings: Sequence[Finding], assume_no_global_sync: bool
    ) -> None:
        self._cfg, self._shapes, self._findings = cfg, shapes, findings
        self._graph, self._assume_no_global_sync = shapes.own.graph, assume_no_global_sync

    @cached_property
    def guard(self) -> EditGuard:
        return self._guard_for(self._cfg, {index: index for index in self._cfg.indices})

    def why_not_swapped(self, first: int, second: int) -> Order | None:
        """Why these two memory operations, or one and a barrier, must be issued in this order."""
        code, pairs = self._cfg.instructions, self.guard.pairs
        for barrier, other in ((first, second), (second, first)):
            if code[barrier].kind is Kind.BARRIER:
                return self._why_not_across(barrier, other, is_after=barrier == first)
        if self._may_share_lds(first, second):
            return pairs.order("orders", first, second, Danger.SAME_BYTES, False)
        return pairs.why_not_unordered(1 << first, 1 << second, between_waves=False)

    def lost_order(self, edited: Kernel) -> Order | None:
        """A pair that is not harmless, and that only the edited kernel leaves in flight."""
        code = self._cfg.instructions
        index_of = {instruction.id: index for index, instruction in enumerate(edited.instructions)}
        moved = {index: index_of[code[index].id] for index in self._cfg.indices if code[index].id in index_of}
        known = {
            (moved.get(earlier), moved.get(deadline)) for (earlier, deadline), _ in self.guard.unordered()
        }
        guard = self._guard_for(ControlFlowGraph(edited, inline_calls=True), moved)
        return next((order for crossing, order in guard.unordered() if crossing not in known), None)

    def _guard_for(self, cfg: ControlFlowGraph, moved: dict[int, int]) -> EditGuard:
        """`moved` gives the index in `cfg` of each instruction."""
        shapes = self._shapes
        coverage = Coverage.FULL_WAVES if shapes.is_guessed else Coverage.THIS_SHAPE
        pinned = dict(self._in_findings())
        in_lds = {index for run in self._footprints for index in run}
        if shapes.largest is None:  # at another shape, any of them may race or be a flag
            coverage = Coverage.GUESS
            pinned = dict.fromkeys(in_lds | self._lds_instructions(), ANOTHER_SHAPE) | pinned
        if any(self._cfg.instructions[index].access for index in shapes.modes.skippable):
            pinned = dict.fromkeys(self._cfg.indices, _MAY_BE_SKIPPED) | pinned
        pinned = {moved[index]: reason for index, reason in pinned.items() if index in moved}
        pairs = PairTable(cfg, self._assume_no_global_sync, {moved[i] for i in in_lds if i in moved}, pinned)
        graph = (shapes.largest or shapes.own).graph
        partners = {
            moved[barrier]: [moved[other] for other in others if other in moved]
            for barrier, others in partners_in(graph).items()
            if barrier in moved
        }
        missed = {moved[barrier] for barrier in missed_in(graph) if barrier in moved}
        return EditGuard(pairs, partners, missed, pinned, coverage)

    def _lds_instructions(self) -> set[int]:
        accesses = ((index, self._cfg.instructions[index].access) for index in self._cfg.indices)
        return {
            index for index, access in accesses if access and (access.to_lds or access.space is Space.LDS)
        }

    def _in_findings(self) -> Iterator[tuple[int, str]]:
        """The memory operations of every hazard and doubt, even those that a report folds into others."""
        code = self._cfg.instructions
        conflicts = (obligation.conflict for obligation in self._shapes.own.obligations.unmet.values())
        pairs = [(c.severity, c.producer, c.consumer, c.register is None) for c in conflicts]
        pairs += [
            (f.severity, f.index if f.other_index is None else f.other_index, f.index, f.register is None)
            for f in self._findings
        ]
        shaped = {f.index: f.other_index for f in self._findings if f.needs_shape}
        for severity, producer, consumer, is_in_lds in pairs:
            lines = sorted({code[producer].line, code[consumer].line})
            where = f"between lines {lines[0]} and {lines[1]}" if len(lines) > 1 else f"at line {lines[0]}"
            for index in (producer, consumer) if is_in_lds else (producer,):
                if severity is not Severity.WARNING and code[index].access is not None:
                    reason = f"it waits for the {code[index].opcode} of the {severity} {where}"
                    yield index, ANOTHER_SHAPE if consumer in shaped else reason

    @cached_property
    def _footprints(self) -> list[dict[int, LdsFootprint]]:
        """For each run of a block, by instruction."""
        graph = (self._shapes.largest or self._shapes.own).graph
        return [dict(run.accesses) for run in dict.fromkeys(vertex.run for vertex in graph.vertices) if run]

    def _may_share_lds(self, first: int, second: int) -> bool:
        """Whether one wave's two accesses may touch the same LDS byte, with one of them writing."""
        operations, code = self.guard.pairs.operations, self._cfg.instructions
        if not all(index in operations and operations[index].in_lds for index in (first, second)):
            return False
        if not any(
            access and lds_effect(access).writes for access in (code[first].access, code[second].access)
        ):
            return False
        if self._graph.doubts or self._shapes.largest is None:
            return True
        together = [(run[first], run[second]) for run in self._footprints if first in run and second in run]
        if not any(first in block.indices and second in block.indices for block in self._cfg.order):
            ones, others = (
                {run[index] for run in self._footprints if index in run} for index in (first, second)
            )
            together = [
                (LdsFootprint(one.by_wave), LdsFootprint(two.by_wave)) for one in ones for two in others
            ]
        return any(overlaps(*pair)[0] for pair in together)

    def _why_not_across(self, barrier: int, operation: int, is_after: bool) -> Order | None:
        """LDS bytes are left to the proof of the edited kernel."""
        others, pairs = self.guard.beside(barrier, after=not is_after), self.guard.pairs
        if is_after and (polling := self.guard.polling_before(barrier)):
            return polling
        if (
            operation in pairs.operations
            and pairs.operations[operation].in_lds
            and self._shapes.largest is None
        ):
            return Order(ANOTHER_SHAPE)
        earlier, later = (others, 1 << operation) if is_after else (1 << operation, others)
        return pairs.why_not_unordered(earlier, later, between_waves=True)
