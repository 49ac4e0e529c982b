"""Which barriers are needed, alone and together."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from waitsim.sim.proof.analysis import ProofAttempt
from waitsim.sim.proof.ordering.obligations import Obligation, Obligations
from waitsim.sim.proof.ordering.regions import partners_in
from waitsim.sim.proof.records import BarrierReport, Severity

_MOST_STEPS = 30_000  # for all the walks that leave out barriers. A barrier that is not tried stays.
_Pair = tuple[int, int, Severity, bool, bool, int]


class BarrierAnalysis:
    """`attempts` are the proofs at each shape that matters.

    `why_stays` gives what, other than LDS bytes, needs a barrier once a set of others has gone.
    """

    def __init__(
        self, attempts: Sequence[ProofAttempt], why_stays: Callable[[int, frozenset[int]], str | None]
    ) -> None:
        self._attempts, self._why_stays = attempts, why_stays
        self._cfg = attempts[0].finder.cfg
        self._instructions = self._cfg.instructions
        self._known = [{_pair(unmet) for unmet in attempt.obligations.unmet.values()} for attempt in attempts]
        self._partners: dict[int, set[int]] = {}
        for attempt in attempts:
            attempt.finder.most_steps, attempt.finder.stopped_at = attempt.finder.steps + _MOST_STEPS, None
            for barrier, others in partners_in(attempt.graph).items():
                self._partners.setdefault(barrier, set()).update(others)

    def reports(
        self, is_harmless: Callable[[int], bool | None], doubt: str | None, is_safe: bool
    ) -> dict[int, BarrierReport]:
        """`is_harmless` proves the kernel anew without one barrier, if it can; a `doubt` keeps all.

        None is removable from a kernel that is not safe.
        """
        verdicts = {
            index: (True, doubt) if doubt else self._alone(index, is_harmless) for index in self._barriers()
        }
        redundant = [
            index
            for index, (needed, _) in verdicts.items()
            if is_safe and not needed and not self._partners.get(index, True)
        ]
        removed: frozenset[int] = frozenset()
        for index in sorted(redundant, key=lambda barrier: (-self._depth(barrier), -barrier)):
            if not removed or (race := self._why_needed(index, removed)) is None:
                removed |= {index}
            else:
                others = [
                    barrier
                    for barrier in sorted(removed)
                    if self._why_needed(index, removed - {barrier}) is None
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
        return sorted({block.barrier for block in self._cfg.blocks.values() if block.barrier is not None})

    def _alone(self, index: int, is_harmless: Callable[[int], bool | None]) -> tuple[bool, str]:
        if index not in self._partners:
            return False, "no wave reaches it in this launch"
        if self._partners[index]:
            lines = ", ".join(
                str(self._instructions[barrier].line) for barrier in sorted(self._partners[index])
            )
            paired = f"other waves meet it at line {lines}"
            if self._why_stays(index, frozenset()) is None and is_harmless(index):
                return False, f"no LDS access needs it, but {paired}, so it sets their schedule"
            return True, f"{paired}, and without it the barriers would pair differently"
        reason = self._why_needed(index, frozenset())
        return (True, reason) if reason else (False, "the other barriers order every access that it does")

    def _why_needed(self, index: int, removed: frozenset[int]) -> str | None:
        for attempt, known in zip(self._attempts, self._known, strict=True):
            if race := self._race_without(attempt, known, removed | {index}):
                return race + ("" if attempt is self._attempts[0] else " in a larger workgroup (--workgroup)")
        return self._why_stays(index, removed)

    def _race_without(self, attempt: ProofAttempt, known: set[_Pair], without: frozenset[int]) -> str | None:
        """A race that these barriers prevent."""
        sources = set().union(*(attempt.obligations.passed[index] for index in without))
        for source in (vertex for vertex in attempt.finder.graph.vertices if vertex in sources):
            trial = Obligations(
                lambda race: race.conflict.severity is Severity.HAZARD and _pair(race) not in known
            )
            attempt.finder.walk(attempt.lds, trial, [source], without)
            if attempt.finder.stopped_at is not None:
                return "there are too many paths to tell"
            if new := [obligation for obligation in trial.unmet.values() if _pair(obligation) not in known]:
                return self._describe(min(new, key=_definite_first))
        return None

    def _describe(self, race: Obligation) -> str:
        consumer, producer = (
            self._instructions[i].line for i in (race.conflict.consumer, race.conflict.producer)
        )
        verb = "could" if race.conflict.severity is Severity.DOUBT else "would"
        return f"line {consumer} {verb} race with line {producer} in another wave ({race.conflict.kind})"

    def _depth(self, index: int) -> int:
        blocks = self._cfg.blocks.values()
        return len({header for block in blocks if block.barrier == index for header in block.loops})


def _definite_first(obligation: Obligation) -> tuple[bool, int]:
    return obligation.conflict.severity is not Severity.HAZARD, obligation.conflict.consumer


def _pair(obligation: Obligation) -> _Pair:
    conflict = obligation.conflict
    return (
        conflict.consumer,
        conflict.producer,
        conflict.severity,
        obligation.barrier is None,
        obligation.trips > 0,  # a store that the waves replicate may still have to keep its trips apart
        obligation.producer_waves,
    )
