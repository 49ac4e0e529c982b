"""Which barriers are needed, alone and together."""

from __future__ import annotations

from collections.abc import Callable

from waitsim.sim.proof.ordering.conflicts import LdsRules
from waitsim.sim.proof.ordering.global_sync import Outside
from waitsim.sim.proof.ordering.obligations import Obligation, Obligations, Walker
from waitsim.sim.proof.records import BarrierReport, Severity


class Barriers:
    def __init__(self, walker: Walker, rules: LdsRules, found: Obligations, outside: Outside) -> None:
        self._walker, self._rules, self._found, self._outside = walker, rules, found, outside
        self._instructions = walker.cfg.instructions
        self._known = {_pair(each) for each in found.unmet.values()}
        self._partners: dict[int, set[int]] = {}
        for vertex in walker.graph.vertices:
            for barrier in vertex.releases:
                self._partners.setdefault(barrier, set()).update(vertex.releases - {barrier})

    def reports(
        self, is_harmless: Callable[[int], bool | None], doubt: str | None
    ) -> dict[int, BarrierReport]:
        """`is_harmless` proves the kernel anew without one barrier, if it can; `doubt` makes all stay."""
        verdicts = {
            index: (True, doubt) if doubt else self._alone(index, is_harmless) for index in self._barriers()
        }
        spare = [
            index
            for index, (needed, _) in verdicts.items()
            if not needed and not self._partners.get(index, True)
        ]
        gone: frozenset[int] = frozenset()
        for index in sorted(spare, key=lambda each: (-self._depth(each), -each)):
            if not gone or (loss := self._loss(gone | {index})) is None:
                gone |= {index}
            else:
                others = [
                    each for each in sorted(gone) if self._loss(gone - {each} | {index}) is None
                ] or sorted(gone)
                lines = ", ".join(str(self._instructions[each].line) for each in others)
                verdicts[index] = (
                    False,
                    f"it can go alone, but not together with line {lines}: {loss}",
                )
        return {
            index: BarrierReport(index, self._instructions[index].line, needed, index in gone, reason)
            for index, (needed, reason) in verdicts.items()
        }

    def _barriers(self) -> list[int]:
        return sorted(
            {block.barrier for block in self._walker.cfg.blocks.values() if block.barrier is not None}
        )

    def _alone(self, index: int, is_harmless: Callable[[int], bool | None]) -> tuple[bool, str]:
        if index not in self._partners:
            return False, "no wave reaches it in this launch"
        if self._partners[index]:
            lines = ", ".join(str(self._instructions[each].line) for each in sorted(self._partners[index]))
            paired = f"other waves meet it at line {lines}"
            if self._outside.barrier_duty(index) is None and is_harmless(index):
                return False, f"no LDS access needs it, but {paired}, so it sets their schedule"
            return True, f"{paired}, and without it the barriers would pair differently"
        if (loss := self._loss(frozenset((index,)))) is not None:
            return True, loss
        duty = self._outside.barrier_duty(index)
        return (True, duty) if duty else (False, "the other barriers order every LDS access that it does")

    def _loss(self, without: frozenset[int]) -> str | None:
        """A race that these barriers prevent."""
        sources = set().union(*(self._found.passed[index] for index in without))
        for source in (each for each in self._walker.graph.vertices if each in sources):
            trial = Obligations()
            self._walker.walk(self._rules, trial, [source], without)
            if self._walker.stopped_at is not None:
                return "there are too many paths to tell"
            if new := [each for each in trial.unmet.values() if _pair(each) not in self._known]:
                return self._describe(
                    min(
                        new,
                        key=lambda each: (
                            each.conflict.severity is not Severity.HAZARD,
                            each.conflict.consumer,
                        ),
                    )
                )
        return None

    def _describe(self, loss: Obligation) -> str:
        consumer, producer = (
            self._instructions[i].line for i in (loss.conflict.consumer, loss.conflict.producer)
        )
        verb = "could" if loss.conflict.severity is Severity.DOUBT else "would"
        return f"line {consumer} {verb} race with line {producer} in another wave ({loss.conflict.kind})"

    def _depth(self, index: int) -> int:
        blocks = self._walker.cfg.blocks.values()
        return len({header for block in blocks if block.barrier == index for header in block.loops})


def _pair(obligation: Obligation) -> tuple[int, int, Severity, bool, bool, int]:
    conflict = obligation.conflict
    return (
        conflict.consumer,
        conflict.producer,
        conflict.severity,
        obligation.barrier is None,
        obligation.trips > 0,  # a store that the waves replicate may still have to keep its trips apart
        obligation.producer_waves,
    )
