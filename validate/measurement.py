"""The measured side of a comparison, from traced waves or from the listing's sums alone."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from waitsim.base.arrays import Floats
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.ir.records import Kind
from waitsim.sim.timing.account import WaveTimes
from waitsim.sim.timing.workload import Run
from waitsim.traces.records import ISSUE_CYCLES, Capture, ListingRow
from waitsim.validation.recording import Recording
from waitsim.validation.score import Measurement


def measure(capture: Capture, recording: Recording | None, run: Run) -> Measurement:
    """`run` is of the capture's kernel, whose lines are rows. Only its loops and stall causes are used."""
    rows = np.array([instruction.line for instruction in run.kernel.instructions], np.int32)
    if recording is None:
        return _from_sums(capture, run, rows)
    wave_times = recording.measured()
    account, waves = run.accountant.account(wave_times), len(wave_times)
    return Measurement(
        account, waves, np.rint(account.hits * waves), np.rint(account.row_cycles * waves), rows, True
    )


def _from_sums(capture: Capture, run: Run, rows: NDArray[np.int32]) -> Measurement:
    code = run.kernel.instructions
    listed = [capture.listing[row] if row < len(capture.listing) else ListingRow(row, "") for row in rows]
    hits = np.array([row.hits for row in listed], float)
    runs = np.maximum(hits, 1)
    before, after = np.array([_around_issue(row) for row in listed], float).T
    # What an instruction takes after its issue belongs to the next row. Which one follows a branch is not
    # recorded, but a branch takes one turn.
    is_followed = (hits > 0) & [instruction.kind in (Kind.COMPUTE, Kind.MEMORY) for instruction in code]
    lead = np.r_[0, np.where(is_followed, after / runs, ISSUE_CYCLES)[:-1]]
    lead[run.kernel.entry] = 0
    cycles = before + lead * hits
    ends = np.array([instruction.kind is Kind.END for instruction in code])
    waves = max(round(hits[run.kernel.entry]), 1)
    drain = round(after[ends].sum() / waves)
    wave_times = [_mean_times(timeline.program, cycles / runs, drain) for timeline in run.timelines]
    return Measurement(run.accountant.account(wave_times), waves, hits, cycles, rows, False)


def _around_issue(row: ListingRow) -> tuple[int, int]:
    """The cycles of all hits before the issue (for a wait or barrier, the release), and those after it."""
    turns = ISSUE_CYCLES * row.hits
    # The decoder counts all of a wait, barrier or nop as its stall. An 8-column listing has no stalls.
    stall = row.latency_cycles if row.stall_cycles is None else row.stall_cycles
    stall = max(min(stall, row.latency_cycles - turns), 0)
    return (row.idle_cycles or 0) + stall, row.latency_cycles - stall


def _mean_times(program: WaveProgram, cycles_per_hit: Floats, drain: int) -> WaveTimes:
    """A wave on this path, each of whose instructions takes its mean time."""
    issued = np.rint(np.cumsum(cycles_per_hit[program.indices])).astype(np.int64)
    return WaveTimes(0, int(issued[-1]) + drain, program.indices, issued, program.weights)
