"""What `check` returns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from waitsim.api.result import Result, frame
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.records import BarrierReport, Finding, Proof, Verdict, WaitReport
from waitsim.views import check as view
from waitsim.views import pull_request

if TYPE_CHECKING:
    import pandas as pd

_WAIT_COLUMNS = ["line", "vmcnt", "lgkmcnt", "loosest_vmcnt", "loosest_lgkmcnt", "needless", "reason", "kept"]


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
        # Registers are counted for occupancy, which the proof has no use for.
        inferred = (each for each in self.kernel.inferred if "registers, from their use" not in each)
        return (*self.proof.assumptions, *self.launch.inferred, *inferred)

    def source(self, index: int | None) -> str | None:
        source = None if index is None else self.kernel.instructions[index].source
        return None if source is None else str(source)

    def finding_json(self, finding: Finding) -> dict[str, Any]:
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
            "vmcnt": wait.written.vmcnt,
            "lgkmcnt": wait.written.lgkmcnt,
            "loosest_vmcnt": wait.vmcnt.count,
            "loosest_lgkmcnt": wait.lgkmcnt.count,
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
class Check(Result):
    """The proof of one input: of each of its kernels, unless one was named."""

    input: str
    kernels: tuple[KernelCheck, ...]
    error: str | None = None  # why one of several inputs could not be checked

    @property
    def verdict(self) -> Verdict:
        """A string: "safe", "unsafe" or "unknown"."""
        return worst(each.proof.verdict for each in self.kernels)

    @property
    def hazards(self) -> list[Finding]:
        return [finding for each in self.kernels for finding in each.proof.hazards]

    @property
    def doubts(self) -> list[Finding]:
        return [finding for each in self.kernels for finding in each.proof.doubts]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for each in self.kernels for finding in each.proof.warnings]

    @property
    def waits(self) -> list[WaitReport]:
        return [wait for each in self.kernels for wait in each.proof.waits.values()]

    @property
    def barriers(self) -> list[BarrierReport]:
        return [barrier for each in self.kernels for barrier in each.proof.barriers.values()]

    def to_json(self) -> dict[str, Any]:
        kernels = self.kernels
        return {
            "input": self.input,
            "verdict": self.verdict.value,
            "hazards": [each.finding_json(f) for each in kernels for f in each.proof.hazards],
            "doubts": [each.finding_json(f) for each in kernels for f in each.proof.doubts],
            "warnings": [each.finding_json(f) for each in kernels for f in each.proof.warnings],
            "waits": [each.wait_json(w) for each in kernels for w in each.proof.waits.values()],
            "barriers": [each.barrier_json(b) for each in kernels for b in each.proof.barriers.values()],
            "kernels": [
                {
                    "kernel": each.kernel.name,
                    "verdict": each.proof.verdict.value,
                    "instructions": each.proof.instructions,
                    "assumptions": list(each.assumptions),
                }
                for each in kernels
            ],
            "error": self.error,
        }

    def to_frame(self) -> pd.DataFrame:
        """One row for each wait. A count of 63 or 15 waits for nothing."""
        return frame(self.to_json()["waits"], [*_WAIT_COLUMNS, "source", "kernel"])

    def to_sarif(self) -> dict[str, Any]:
        return pull_request.sarif([self])

    def __str__(self) -> str:
        return view.report(self)


@dataclass(frozen=True, repr=False)
class Checks(Result, Sequence[Check]):
    """The proofs of several inputs, in order."""

    checks: tuple[Check, ...]
    skipped: tuple[str, ...] = ()  # files in a folder that turned out not to be AMD GPU code

    @property
    def verdict(self) -> Verdict:
        return worst(each.verdict for each in self.checks)

    @overload
    def __getitem__(self, position: int) -> Check: ...
    @overload
    def __getitem__(self, position: slice) -> Sequence[Check]: ...
    def __getitem__(self, position: int | slice) -> Check | Sequence[Check]:
        return self.checks[position]

    def __iter__(self) -> Iterator[Check]:
        return iter(self.checks)

    def __len__(self) -> int:
        return len(self.checks)

    def to_json(self) -> list[dict[str, Any]]:
        return [each.to_json() for each in self.checks]

    def to_frame(self) -> pd.DataFrame:
        """One row for each input."""
        counted = ("hazards", "doubts", "warnings", "waits")
        rows = [
            {
                "input": each.input,
                "verdict": each.verdict.value,
                **{k: len(getattr(each, k)) for k in counted},
                "error": each.error,
            }
            for each in self.checks
        ]
        return frame(rows)

    def to_sarif(self) -> dict[str, Any]:
        return pull_request.sarif(self.checks)

    def __str__(self) -> str:
        return view.report_of_several(self)
