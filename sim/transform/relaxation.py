"""What `relax` reports."""

from __future__ import annotations

from dataclasses import dataclass

from waitsim.sim.proof.records import Verdict
from waitsim.sim.proof.report.checks import KernelCheck
from waitsim.sim.timing.setup import Setup
from waitsim.sim.transform.relax import Change, Kept, Move


@dataclass(frozen=True, repr=False)
class RelaxationRecord:
    text: str  # the relaxed assembly
    output: str | None  # where it was written
    setup: Setup
    check: KernelCheck  # of the input; the output has no finding that this lacks
    cycles_before: float
    cycles_after: float
    changes: tuple[Change, ...]
    kept: tuple[Kept, ...]
    moves: tuple[Move, ...]

    @property
    def verdict(self) -> Verdict:
        return self.check.proof.verdict
