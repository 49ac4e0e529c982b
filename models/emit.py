"""Finishes a schedule: writes its assembly, reads that back as a kernel, and proves it."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, check_output, write_atomic
from waitsim.models import catalog
from waitsim.models.builder import DEFAULT_GPU, ScheduleBuilder
from waitsim.models.parameters import checked
from waitsim.models.source import WAITS, KernelSource, Waits
from waitsim.sim.asm.inputs import Assembly
from waitsim.sim.launch.opening import open_kernel
from waitsim.sim.launch.options import Options, merged
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Severity, Verdict
from waitsim.sim.target.machine import load_machine
from waitsim.sim.timing.subject import Subject


@dataclass(frozen=True, kw_only=True)
class EmitRecord(Assembly):
    gpu: str
    grid: tuple[int, int]
    workgroup: int
    args: Mapping[str, int]
    buffers: Mapping[str, int]  # the bytes of each array, for `capture`
    lds_bytes: int
    vgprs: int
    workgroups_per_cu: int  # that fit
    verdict: str
    reason: str | None  # why it is not safe
    output: str | None


def finish(source: KernelSource, waits: Waits, name: str, options: Options) -> Subject:
    """The kernel of a source, read back from its text, with the launch that it was written for."""
    own = {
        "gpu": source.machine,
        "grid": source.grid,
        "args": {**source.args, **(options.get("args") or {})},
    }
    opened = open_kernel(Assembly(source.text(waits), name), merged(options, own))
    launch = dataclasses.replace(opened.launch, gather_table=source.gather_table)
    return Subject.of(dataclasses.replace(opened, launch=launch))


def judge(
    subject: Subject, mistakes: tuple[str, ...] = (), prover: Prover | None = None
) -> tuple[str, str | None]:
    """The verdict, and the first reason if it is not safe. `mistakes` are the builder's."""
    if mistakes:
        return str(Verdict.UNSAFE), mistakes[0]
    # The findings alone: a whole proof also explains every wait, which takes longer than the rest.
    findings = (prover or Prover(subject.kernel, subject.launch)).findings
    for severity, verdict in ((Severity.HAZARD, Verdict.UNSAFE), (Severity.DOUBT, Verdict.UNKNOWN)):
        if first := next((finding for finding in findings if finding.severity is severity), None):
            return str(verdict), f"line {first.line}: {first.kind}: {first.message}"
    return str(Verdict.SAFE), None


def emit_schedule(
    schedule: str | ScheduleBuilder,
    output: StrPath | None,
    gpu: StrPath | None,
    parameters: Mapping[str, object],
) -> EmitRecord:
    inputs = [gpu] if gpu else []
    if output is not None:
        check_output(output, inputs)
    if isinstance(schedule, ScheduleBuilder):
        if gpu is not None or set(parameters) - {"waits"}:
            raise WaitsimError(
                "a builder has its GPU and parameters already; emit takes only waits and output"
            )
        source, waits = schedule.source(), checked("waits", WAITS, parameters.get("waits", Waits.COUNTED))
    else:
        machine = load_machine(gpu or DEFAULT_GPU)
        chosen = catalog.choose(catalog.find_family(str(schedule)), parameters, machine)
        source, waits = catalog.build(chosen, machine), chosen.waits
    subject = finish(source, waits, f"<{source.name}>" if output is None else str(output), {})
    verdict, reason = judge(subject, source.mistakes)
    text = subject.kernel.text
    assert text is not None
    if output is not None:
        write_atomic(output, text, inputs)
    return EmitRecord(
        text,
        subject.kernel.path,
        gpu=source.machine.name,
        grid=source.grid,
        workgroup=source.program.threads,
        args=source.args,
        buffers=source.buffers,
        lds_bytes=source.lds_bytes,
        vgprs=subject.kernel.vgprs,
        workgroups_per_cu=subject.occupancy.workgroups_per_cu,
        verdict=verdict,
        reason=reason,
        output=None if output is None else str(output),
    )
