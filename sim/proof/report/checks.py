"""Proofs together with the kernels and inputs that they are about."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.records import BarrierReport, Finding, Proof, Verdict, WaitReport


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=(Verdict.SAFE, Verdict.UNKNOWN, Verdict.UNSAFE).index, default=Verdict.UNKNOWN)


@dataclass(frozen=True)
class KernelCheck:
    kernel: Kernel
    launch: Launch
    proof: Proof

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (*self.proof.hazards, *self.proof.doubts, *self.proof.warnings)

    @property
    def assumptions(self) -> tuple[str, ...]:
        return (*self.proof.assumptions, *self.launch.inferred, *self.kernel.inferred)

    def source(self, index: int | None) -> str | None:
        return None if index is None else self.kernel.source_of(index)

    def finding_json(self, finding: Finding) -> dict[str, Any]:
        """The one JSON form of a finding, for every command."""
        other = None if finding.other_index is None else self.kernel.instructions[finding.other_index]
        return {
            "kind": finding.kind.value,
            "line": finding.line,
            "other_line": finding.other_line,
            "message": finding.message,
            "instruction": self.kernel.instructions[finding.index].text,
            "other_instruction": other and other.text,
            "source": self.source(finding.index),
            "other_source": self.source(finding.other_index),
            "waves": list(finding.waves),
            "other_waves": list(finding.other_waves),
            "register": finding.register,
            "lds_bytes": finding.lds_bytes and list(finding.lds_bytes),
            "fix": finding.fix,
            "fix_line": finding.fix_line,
            "kernel": self.kernel.name,
        }

    def wait_json(self, wait: WaitReport) -> dict[str, Any]:
        return {
            "line": wait.line,
            **wait.written.by_name(),
            **wait.loosest.by_name("loosest_"),
            "needless": wait.needless,
            "reason": wait.reason,
            "kept": wait.kept,
            "could_move_before_line": wait.later_line,
            "source": self.source(wait.index),
            "kernel": self.kernel.name,
        }

    def barrier_json(self, barrier: BarrierReport) -> dict[str, Any]:
        return {
            "line": barrier.line,
            "needed": barrier.needed,
            "removable": barrier.removable,
            "reason": barrier.reason,
            "kernel": self.kernel.name,
        }


@dataclass(frozen=True, repr=False)
class CheckRecord:
    """The proof of one input: of each of its kernels, unless one was named."""

    input: str
    kernels: tuple[KernelCheck, ...]
    error: str | None = None  # why one of several inputs could not be checked

    @property
    def verdict(self) -> Verdict:
        """A string: "safe", "unsafe" or "unknown"."""
        return worst(check.proof.verdict for check in self.kernels)

    @property
    def hazards(self) -> list[Finding]:
        return [finding for check in self.kernels for finding in check.proof.hazards]

    @property
    def doubts(self) -> list[Finding]:
        return [finding for check in self.kernels for finding in check.proof.doubts]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for check in self.kernels for finding in check.proof.warnings]

    @property
    def waits(self) -> list[WaitReport]:
        return [wait for check in self.kernels for wait in check.proof.waits.values()]

    @property
    def barriers(self) -> list[BarrierReport]:
        return [barrier for check in self.kernels for barrier in check.proof.barriers.values()]
