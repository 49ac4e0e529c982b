"""Proofs together with the kernels and inputs that they are about."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.records import BarrierReport, Finding, Proof, Severity, Verdict, WaitReport
from waitsim.sim.proof.report.causes import RootCause, causes_of


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=(Verdict.SAFE, Verdict.UNKNOWN, Verdict.UNSAFE).index, default=Verdict.UNKNOWN)


@dataclass(frozen=True)
class KernelCheck:
    kernel: Kernel
    launch: Launch
    proof: Proof
    ranked: tuple[RootCause, ...] | None = None  # by `check`, with distances and a baseline
    is_text: bool = True  # its lines are those of its file, unlike a code object's or a capture's
    source_paths: Mapping[str, str] = field(default_factory=dict, hash=False)  # of each `SourceLine.file`

    @cached_property
    def causes(self) -> tuple[RootCause, ...]:
        return tuple(causes_of(self.kernel, self.findings)) if self.ranked is None else self.ranked

    @property
    def verdict_of_new(self) -> Verdict:
        """The verdict without the findings that a baseline accepts."""
        new = {cause.severity for cause in self.causes if not cause.is_accepted}
        return (
            Verdict.UNSAFE
            if Severity.HAZARD in new
            else Verdict.UNKNOWN
            if Severity.DOUBT in new
            else Verdict.SAFE
        )

    @property
    def has_new_warnings(self) -> bool:
        return any(cause.severity is Severity.WARNING and not cause.is_accepted for cause in self.causes)

    def excerpt(self) -> KernelCheck:
        """For reporting only: the kernel's first instruction stands in for each that no report quotes."""
        code = self.kernel.instructions
        quoted = {index for f in self.findings for index in (f.index, f.other_index, f.fix_index)}
        quoted |= {*self.proof.waits, *self.proof.barriers}
        kept = tuple(instruction if index in quoted else code[0] for index, instruction in enumerate(code))
        return replace(self, kernel=replace(self.kernel, instructions=kept, text=None), ranked=self.causes)

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (*self.proof.hazards, *self.proof.doubts, *self.proof.warnings)

    @property
    def assumptions(self) -> tuple[str, ...]:
        inferred = self.launch.inferred
        if self.proof.has_guessed_tiles:
            others = (note for note in inferred if not note.endswith("(--workgroup)"))
            inferred = "these shapes, which are a guess (--workgroup)", *others
        return (*self.proof.assumptions, *inferred, *self.kernel.inferred)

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
            "witness": finding.witness and finding.witness.to_json(),
            "kernel": self.kernel.name,
        }

    def cause_json(self, cause: RootCause) -> dict[str, Any]:
        """The finding that is shown, with the change that fixes the whole group in place of its own."""
        return self.finding_json(cause.first) | {
            "severity": cause.severity.value,
            "fix": cause.fix,
            "fix_line": cause.fix_line,
            "fix_source": self.source(cause.fix_index),
            "distance_cycles": cause.distance_cycles,
            "accepted": cause.is_accepted,
            "findings": [
                {"kind": finding.kind.value, "line": finding.line, "other_line": finding.other_line}
                for finding in cause.findings
            ],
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


@dataclass(frozen=True)
class UncheckedKernel:
    """One that cannot be read or does not fit the GPU. It counts as unknown."""

    name: str
    reason: str
    is_accepted: bool = False  # by a baseline


@dataclass(frozen=True, repr=False)
class CheckRecord:
    """The proof of one input: of each of its kernels, unless one was named."""

    input: str
    kernels: tuple[KernelCheck, ...]
    error: str | None = None  # why one of several inputs could not be checked
    unchecked: tuple[UncheckedKernel, ...] = ()

    @property
    def is_bad_input(self) -> bool:
        """The file or the flags are at fault, and not single kernels."""
        return self.error is not None and all(self.error != kernel.reason for kernel in self.unchecked)

    @property
    def verdict(self) -> Verdict:
        """A string: "safe", "unsafe" or "unknown"."""
        is_whole = not self.unchecked and self.error is None
        return worst(
            [Verdict.SAFE if is_whole else Verdict.UNKNOWN, *(check.proof.verdict for check in self.kernels)]
        )

    @property
    def verdict_of_new(self) -> Verdict:
        """The verdict without what a baseline accepts. It sets the exit status."""
        is_whole = not self.is_bad_input and all(kernel.is_accepted for kernel in self.unchecked)
        return worst(
            [Verdict.SAFE if is_whole else Verdict.UNKNOWN, *(check.verdict_of_new for check in self.kernels)]
        )

    @property
    def causes(self) -> list[RootCause]:
        """The findings, grouped by the change that fixes them. In each kernel the closest come first."""
        return [cause for check in self.kernels for cause in check.causes]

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
