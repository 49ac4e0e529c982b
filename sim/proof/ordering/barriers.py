"""Which barriers are needed, alone and together."""

from __future__ import annotations

from collections.abc import Callable

from waitsim.sim.proof.ordering.conflicts import LdsRules
from waitsim.sim.proof.ordering.global_sync import GlobalSync
from waitsim.sim.proof.ordering.obligations import Obligation, ObligationFinder, Obligations
from waitsim.sim.proof.records import BarrierReport, Severity

_MOST_STEPS = 30_000  # for all the walks that leave out barriers. A barrier that is not tried stays.


class BarrierAnalysis:
    def __init__(
        self, finder: ObligationFinder, rules: LdsRules, obligations: Obligations, global_sync: GlobalSync
    ) -> None:
        self._finder, self._rules, self._obligations, self._global_sync = (
            finder,
            rules,
            obligations,
            global_sync,
        )
        self._instructions = finder.cfg.instructions
        finder.most_steps, finder.stopped_at = finder.steps + _MOST_STEPS, None
        self._known = {_pair(obligation) for obligation in obligations.unmet.values()}
        self._partners: dict[int, set[int]] = {}
        for vertex in finder.graph.vertices:
            for barrier in vertex.releases:
                self._partners.setdefault(barrier, set()).update(vertex.releases - {barrier})

    def reports(
        self, is_harmless: Callable[[int], bool | None], doubt: str | None
    ) -> dict[int, BarrierReport]:
        """`is_harmless` proves the kernel anew without one barrier, if it can; a `doubt` keeps all."""
        verdicts = {
            index: (True, doubt) if doubt else self._alone(index, is_harmless) for index in self._barriers()
        }
        redundant = [
            index
            for index, (needed, _) in verdicts.items()
            if not needed and not self._partners.get(index, True)
        ]
        removed: frozenset[int] = frozenset()
        for index in sorted(redundant, key=lambda barrier: (-self._depth(barrier), -barrier)):
            if not removed or (race := self._race_without(removed | {index})) is None:
                removed |= {index}
            else:
                others = [
                    barrier
                    for barrier in sorted(removed)
                    if self._race_without(removed - {barrier} | {index}) is None
                ] or sorted(removed)
                lines = ", ".join(str(self._instructions[barrier].line) for barrier in others)
                verdicts[index] = (
                    False,
                    f"it can go alone, but not together with line {lines}: {race}",
                )
        return {
            index: BarrierReport(index, self._instructions[index].line, needed, index in removed, reason)
            for index, (needed, reason) in verdicts.items()
        }

    def _barriers(self) -> list[int]:
        return sorted(
            {block.barrier for block in self._finder.cfg.blocks.values() if block.barrier is not None}
        )

    def _alone(self, index: int, is_harmless: Callable[[int], bool | None]) -> tuple[bool, str]:
        if index not in self._partners:
            return False, "no wave reaches it in this launch"
        if self._partners[index]:
            lines = ", ".join(
                str(self._instructions[barrier].line) for barrier in sorted(self._partners[index])
            )
            paired = f"other waves meet it at line {lines}"
            if self._global_sync.barrier_role(index) is None and is_harmless(index):
                return False, f"no LDS access needs it, but {paired}, so it sets their schedule"
            return True, f"{paired}, and without it the barriers would pair differently"
        if (race := self._race_without(frozenset((index,)))) is not None:
            return True, race
        role = self._global_sync.barrier_role(index)
        return (True, role) if role else (False, "the other barriers order every LDS access that it does")

    def _race_without(self, without: frozenset[int]) -> str | None:
        """A race that these barriers prevent."""
        sources = set().union(*(self._obligations.passed[index] for index in without))
        for source in (vertex for vertex in self._finder.graph.vertices if vertex in sources):
            trial = Obligations()
            self._finder.walk(self._rules, trial, [source], without)
            if self._finder.stopped_at is not None:
                return "there are too many paths to tell"
            if new := [
                obligation for obligation in trial.unmet.values() if _pair(obligation) not in self._known
            ]:
                return self._describe(min(new, key=_definite_first))
        return None

    def _describe(self, race: Obligation) -> str:
        consumer, producer = (
            self._instructions[i].line for i in (race.conflict.consumer, race.conflict.producer)
        )
        verb = "could" if race.conflict.severity is Severity.DOUBT else "would"
        return f"line {consumer} {verb} race with line {producer} in another wave ({race.conflict.kind})"

    def _depth(self, index: int) -> int:
        blocks = self._finder.cfg.blocks.values()
        return len({header for block in blocks if block.barrier == index for header in block.loops})


def _definite_first(obligation: Obligation) -> tuple[bool, int]:
    return obligation.conflict.severity is not Severity.HAZARD, obligation.conflict.consumer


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
