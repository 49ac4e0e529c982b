"""Opens any input for `analyze`, with what its trace measured if it is a capture."""

from __future__ import annotations

from os import PathLike

from waitsim.sim.advice.analysis import TracedCycles
from waitsim.sim.advice.by_source import by_source
from waitsim.sim.asm.inputs import Input
from waitsim.sim.launch.folders import one_kernel
from waitsim.sim.launch.opening import check_options
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.subject import Subject
from waitsim.traces.reader import is_capture, read_capture
from waitsim.traces.records import Capture
from waitsim.validation.comparison import cycles_per_workgroup
from waitsim.validation.inputs import open_input
from waitsim.validation.measurement import measure


def open_measured(input: Input | Capture, options: Options) -> tuple[Subject, TracedCycles | None]:
    """There is no measurement if the options ask about another launch than the one recorded."""
    check_options(options)
    input, options = one_kernel(input, options)
    if isinstance(input, str | PathLike) and is_capture(input):
        input = read_capture(input, options.get("engine"), options.get("dispatch"))
    subject, recording = open_input(input, options)
    if not isinstance(input, Capture) or not subject.recorded:
        return subject, None
    run = subject.run()
    measurement = measure(input, recording, run)
    account = measurement.account
    if not account.row_cycles.any():
        return subject, None
    per_workgroup = cycles_per_workgroup(recording) if recording else None
    return subject, TracedCycles(account, measurement.waves, per_workgroup, by_source(run, account))
