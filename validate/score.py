"""Sets a replay's cycles beside the measured ones: by row, wait, loop and cause."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from waitsim.base.arrays import Floats
from waitsim.sim.ir.records import Kernel, Wait
from waitsim.sim.target.counters import COUNTERS
from waitsim.sim.timing.account import Account, Cause, cause_of_waiting


@dataclass(frozen=True, eq=False)
class Measurement:
    """What a capture says, by instruction index. `hits` and `row_cycles` are sums over `waves`."""

    account: Account
    waves: int
    hits: Floats
    row_cycles: Floats
    rows: NDArray[np.int32]  # each instruction's row in the capture's listing
    has_lifetimes: bool  # False if only the listing's sums were recorded

    @property
    def cycles(self) -> float | None:
        return float(self.account.lifetimes.mean()) if self.has_lifetimes else None


@dataclass(frozen=True)
class RowScore:
    """Cycles are summed over waves."""

    row: int
    line: int  # in the kernel file if there is one, else the row again
    instruction: str
    source: str | None
    hits: int
    measured_cycles: float
    predicted_cycles: float


@dataclass(frozen=True)
class WaitScore:
    """Stall cycles, as means for one wave."""

    row: int
    line: int
    written: Wait
    measured_cycles: float
    predicted_cycles: float

    if not TYPE_CHECKING:  # results show `score.vmcnt`; the source goes by counter

        def __getattr__(self, name: str) -> int:
            if name not in COUNTERS:
                raise AttributeError(name)
            return self.written[name]

    def to_json(self) -> dict[str, float]:
        cycles = {"measured_cycles": self.measured_cycles, "predicted_cycles": self.predicted_cycles}
        return {"row": self.row, "line": self.line, **self.written.by_name(), **cycles}


@dataclass(frozen=True)
class LoopScore:
    """The cycles of one trip."""

    line: int
    last_line: int
    trips: float
    measured_cycles: float
    predicted_cycles: float


@dataclass(frozen=True)
class CauseScore:
    """Means for one wave."""

    cause: str
    measured_cycles: float
    predicted_cycles: float


def error_percent(predicted: float, measured: float) -> float:
    """Positive if the model is too slow."""
    return 100 * (predicted / measured - 1)


def shares(cycles: Floats) -> Floats:
    # A damaged trace, whose times go backwards, has negative rows.
    positive = np.maximum(cycles, 0)
    return positive / (positive.sum() or 1)


def profile_overlap(measured: Measurement, predicted: Account) -> float:
    common = np.minimum(shares(measured.row_cycles), shares(predicted_rows(measured, predicted)))
    return min(float(common.sum()), 1.0)


def predicted_rows(measured: Measurement, predicted: Account) -> Floats:
    """The predicted cycles of each instruction, summed over as many hits as were measured."""
    return predicted.row_cycles * measured.hits / np.where(predicted.hits > 0, predicted.hits, 1)


def row_scores(kernel: Kernel, measured: Measurement, predicted: Account) -> list[RowScore]:
    """The rows that ran, in the listing's order."""
    cycles = predicted_rows(measured, predicted)
    scores = [
        RowScore(
            int(measured.rows[index]),
            instruction.line,
            instruction.text,
            None if instruction.source is None else str(instruction.source),
            round(measured.hits[index]),
            round(float(measured.row_cycles[index]), 2),
            round(float(cycles[index]), 2),
        )
        for index, instruction in enumerate(kernel.instructions)
        if measured.hits[index]
    ]
    return sorted(scores, key=lambda score: score.row)


def wait_scores(kernel: Kernel, measured: Measurement, predicted: Account) -> list[WaitScore]:
    return [
        WaitScore(
            int(measured.rows[index]),
            kernel.instructions[index].line,
            wait,
            float(measured.account.stall_cycles[index]),
            float(predicted.stall_cycles[index]),
        )
        for index, wait in kernel.waits().items()
        if measured.hits[index]
    ]


def loop_scores(kernel: Kernel, measured: Measurement, predicted: Account) -> list[LoopScore]:
    code = kernel.instructions
    return [
        LoopScore(code[real.first].line, code[real.last].line, real.trips, real.trip_cycles, loop.trip_cycles)
        for real, loop in zip(measured.account.loops, predicted.loops, strict=True)
    ]


def cause_scores(kernel: Kernel, measured: Measurement, predicted: Account) -> list[CauseScore]:
    """A trace does not say which counter held a wait on both, so on both sides such a wait is `vmcnt`."""
    stalls = predicted.stalls | {Cause(counter): 0.0 for counter in COUNTERS}
    for index, wait in kernel.waits().items():
        stalls[cause_of_waiting(wait.counters)] += float(predicted.stall_cycles[index])
    return [CauseScore(str(cause), measured.account.stalls[cause], stalls[cause]) for cause in stalls]
