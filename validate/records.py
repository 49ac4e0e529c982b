"""The outcome of a validation, for one capture and for several."""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from waitsim.base.errors import suggest
from waitsim.sim.timing.setup import Setup
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run
from waitsim.validation.baseline import Score
from waitsim.validation.gates import CaptureStatus, GateResult
from waitsim.validation.holdout import PredictionKind
from waitsim.validation.recording import Recording
from waitsim.validation.score import CauseScore, LoopScore, Measurement, RowScore, WaitScore, error_percent
from waitsim.validation.traced_launch import LaunchFacts

CLOSE_PERCENT = 20  # the error up to which a summary counts a capture as close


@dataclass(frozen=True)
class WorkgroupScore:
    """The mean lifetime of its waves."""

    engine: int
    workgroup: int  # as --workgroups numbers them
    waves: int
    measured_cycles: float
    predicted_cycles: float


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class CaptureEntry:
    """A capture's line in a report. One that is no `ValidationRecord` was not compared, and says why."""

    name: str
    path: str | None
    status: CaptureStatus
    reason: str | None = None
    checks: tuple[GateResult, ...] = ()

    @property
    def failures(self) -> list[str]:
        return list(dict.fromkeys(check.message for check in self.checks if not check.passed))

    @property
    def passed(self) -> bool:
        """Whether no gate failed."""
        return not self.failures

    @property
    def score(self) -> Score | None:
        return None

    def summary(self) -> dict[str, Any]:
        numbers = ("standing", "measured_cycles", "predicted_cycles", "error_percent", "profile_overlap")
        head = {"name": self.name, "path": self.path, "status": str(self.status), "reason": self.reason}
        return head | {key: getattr(self, key, None) for key in numbers} | {"passed": self.passed}

    def to_json(self) -> dict[str, Any]:
        return self.summary() | {"failures": self.failures, "rows": []}

    def __repr__(self) -> str:
        return f"<{self.name}: {self.reason}>"


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class ValidationRecord(CaptureEntry):
    standing: PredictionKind
    measured_cycles: float | None  # None for a capture without waves
    predicted_cycles: float
    profile_overlap: float
    predicted_range: dict[str, float]  # by shipped memory profile
    waves: int
    instructions: int
    simulated_instructions: int
    rows: list[RowScore]
    waits: list[WaitScore]
    loops: list[LoopScore]
    causes: list[CauseScore]
    workgroups: list[WorkgroupScore]
    setup: Setup
    traced: LaunchFacts
    notes: tuple[str, ...]
    measured: Measurement = field(repr=False)
    # A large set of captures lets go of these three, which hold every instruction that ran.
    subject: Subject | None = field(repr=False)
    run: Run | None = field(repr=False)
    recording: Recording | None = field(repr=False)

    @property
    def error_percent(self) -> float | None:
        """Of the mean lifetime; positive if the model is too slow."""
        return error_percent(self.predicted_cycles, self.measured_cycles) if self.measured_cycles else None

    @property
    def spread_percent(self) -> float | None:
        """From the shortest-lived measured workgroup to the longest, as a share of the mean."""
        lives = [workgroup.measured_cycles for workgroup in self.workgroups]
        return (
            100 * (max(lives) - min(lives)) / self.measured_cycles
            if lives[1:] and self.measured_cycles
            else None
        )

    @property
    def score(self) -> Score:
        return Score(self.error_percent, self.profile_overlap)


@dataclass(frozen=True, repr=False, eq=False)
class ValidationsRecord:
    """A list of entries, which can also be looked up by name."""

    entries: tuple[CaptureEntry, ...]

    def __iter__(self) -> Iterator[CaptureEntry]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, key: int | str) -> CaptureEntry:
        if not isinstance(key, str):
            return self.entries[key]
        named = {entry.name: entry for entry in self.entries}
        if key not in named:
            raise KeyError(f"no capture is named '{key}'; {suggest(key, named)}")
        return named[key]

    @property
    def compared(self) -> list[ValidationRecord]:
        return [entry for entry in self.entries if isinstance(entry, ValidationRecord)]

    @property
    def failures(self) -> list[str]:
        return [f"{entry.name}: {failure}" for entry in self.entries for failure in entry.failures]

    @property
    def passed(self) -> bool:
        return not self.failures

    @property
    def absolute_errors(self) -> list[float]:
        return [
            abs(validation.error_percent)
            for validation in self.compared
            if validation.error_percent is not None
        ]

    @property
    def median_error_percent(self) -> float | None:
        return statistics.median(self.absolute_errors) if self.absolute_errors else None

    @property
    def share_within_20_percent(self) -> float | None:
        errors = self.absolute_errors
        return sum(error <= CLOSE_PERCENT for error in errors) / len(errors) if errors else None

    @property
    def median_overlap(self) -> float | None:
        return (
            statistics.median(validation.profile_overlap for validation in self.compared)
            if self.compared
            else None
        )
