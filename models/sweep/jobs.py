"""One point of a sweep: what is sent to a worker, what the worker does, and the row that comes back."""

from __future__ import annotations

import dataclasses
import functools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from waitsim.base import limits
from waitsim.base.errors import WaitsimError, WrongGpuError
from waitsim.models import catalog
from waitsim.models.emit import finish, judge
from waitsim.models.parameters import Choice, ParameterValue
from waitsim.models.schedule import Schedule
from waitsim.models.source import DoesNotFit, KernelSource, Waits
from waitsim.models.sweep import axes as sweep_axes
from waitsim.models.sweep.rows import PointStatus, SweepRow
from waitsim.models.sweep.triton_compiler import DoesNotCompile
from waitsim.sim.advice.ranking import first_advice
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.asm.triton_files import TritonLaunch
from waitsim.sim.launch.options import Options
from waitsim.sim.proof.prover import Prover
from waitsim.sim.target.machine import Machine, load_machine
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.summary import simulation_of, work_of
from waitsim.sim.transform import wait_modes


class KernelWaits(StrEnum):
    CONSERVATIVE = "conservative"
    WRITTEN = "written"
    COUNTED = "counted"


KERNEL_WAITS = Choice(KernelWaits)


@dataclass(frozen=True)
class PreparedPoint:
    subject: Subject
    verdict: str | None
    reason: str | None  # why it is not safe
    prover: Prover | None = None  # if its waits might be loosened
    input: Input | None = None
    options: Options = field(default_factory=Options)


@dataclass(frozen=True)
class SweepJob(ABC):
    point: Mapping[str, Any]
    parameters: Mapping[str, ParameterValue]  # as the row shows them
    options: Options
    exact: bool
    limits: limits.Limits
    is_proved: bool = field(default=True, kw_only=True)
    is_advised: bool = field(default=True, kw_only=True)

    @abstractmethod
    def prepare(self) -> PreparedPoint: ...

    def row(self) -> SweepRow:
        prepared = self.prepare()
        subject = prepared.subject
        if (profile := sweep_axes.tuned_profile(subject.profile, self.point)) is not subject.profile:
            subject = dataclasses.replace(subject, profile=profile)
        _check_room(subject)
        run = subject.run(exact=self.exact)
        flops = work_of(simulation_of(subject, run), whole_launch=False).matrix_flops
        return SweepRow(
            self.parameters,
            PointStatus.SIMULATED,
            prepared.reason,
            gpu=subject.machine.name,
            grid=subject.launch.grid,
            launch_us=None if run.launch_us is None else round(run.launch_us, 3),
            clock_mhz=run.clock_mhz,
            tflops=round(run.tflops, 2),
            hit_rates={level: round(rate, 4) for level, rate in run.hit_rates.items()},
            noise_percent=run.noise_percent,
            cycles=round(run.cycles, 1),
            cycles_per_workgroup=round(run.cycles_per_workgroup, 1),
            launch_cycles=None if run.launch_cycles is None else round(run.launch_cycles, 1),
            cycles_per_gflop=round(run.cycles_per_workgroup * 1e9 / flops, 1) if flops else None,
            matrix_flops=flops * math.prod(subject.launch.grid or ()),
            lds_bytes=subject.lds_bytes,
            vgprs=subject.kernel.vgprs,
            workgroups_per_cu=run.workgroups_per_cu,
            verdict=prepared.verdict,
            advice=first_advice(subject, run, prepared.prover) if self.is_advised else None,
            stalls={str(cause): round(cycles, 1) for cause, cycles in run.stalls.items()},
            input=prepared.input,
            options=prepared.options,
        )


@dataclass(frozen=True)
class SweepPlan:
    title: str
    jobs: Sequence[SweepJob]
    axes: Mapping[str, Sequence[ParameterValue]]
    family: type[Schedule] | None = None
    inputs: Sequence[Path] = ()
    configs: Sequence[Any] = ()  # Triton's, one for each job. They stay here: a hook may not pickle.
    has_own_grids: bool = False  # each variant's grid is its own, and so covers the whole problem
    sizes: Sequence[str] = ()  # the axes that change a Triton launch's problem, not how it is solved
    notes: Sequence[str] = ()


def _check_room(subject: Subject) -> None:
    lds_bytes = subject.lds_bytes
    try:
        most = subject.occupancy
    except WaitsimError as error:
        raise DoesNotFit(error.cause, lds_bytes=lds_bytes) from None
    wanted = subject.workgroups_per_cu
    if wanted and subject.kernel.has_descriptor and wanted > most.workgroups_per_cu:
        cause = f"a CU holds {most.workgroups_per_cu} workgroups, not {wanted}: too few {most.limit}"
        raise DoesNotFit(cause, lds_bytes=lds_bytes)


def check_triton_lds(launch: TritonLaunch, machine: Machine) -> None:
    """Triton compiles such a kernel, and refuses it only at launch."""
    if launch.shared_bytes > machine.lds_bytes:
        cause = f"it needs {launch.shared_bytes:,} bytes of LDS, and {machine.name} has {machine.lds_bytes:,}"
        raise DoesNotFit(cause, lds_bytes=launch.shared_bytes)


def with_waits(subject: Subject, waits: str | None, is_proved: bool) -> PreparedPoint:
    if waits == KernelWaits.CONSERVATIVE:
        subject = dataclasses.replace(subject, kernel=wait_modes.conservative(subject.kernel))
    elif waits == KernelWaits.COUNTED:
        subject = dataclasses.replace(subject, kernel=wait_modes.counted(subject))
    return (
        _proved(subject, (), waits == KernelWaits.COUNTED)
        if is_proved
        else PreparedPoint(subject, None, None)
    )


def _proved(subject: Subject, mistakes: tuple[str, ...], is_counted: bool) -> PreparedPoint:
    prover = None if mistakes else Prover(subject.kernel, subject.launch)
    verdict, reason = judge(subject, mistakes, prover)
    return PreparedPoint(subject, verdict, reason, None if is_counted or verdict == "unsafe" else prover)


def evaluate(job: SweepJob) -> SweepRow:
    """Runs in a worker. Whatever goes wrong with one point becomes its row's reason."""
    try:
        with limits.limits(**dataclasses.asdict(job.limits)):
            return job.row()
    except DoesNotFit as error:
        return SweepRow(job.parameters, PointStatus.TOO_LARGE, str(error), lds_bytes=error.lds_bytes)
    except DoesNotCompile as error:
        return SweepRow(job.parameters, PointStatus.NOT_COMPILED, str(error))
    except WaitsimError as error:
        return SweepRow(job.parameters, PointStatus.REFUSED, str(error))
    except Exception as error:
        return failure(job, error)


def failure(job: SweepJob, error: BaseException) -> SweepRow:
    return SweepRow(job.parameters, PointStatus.FAILED, f"{type(error).__name__}: {error}")


@dataclass(frozen=True)
class ScheduleJob(SweepJob):
    """A shipped schedule, or what a user's function built or raised: the function need not pickle."""

    schedule: Schedule | KernelSource | Exception
    waits: Waits
    machine: Machine

    def prepare(self) -> PreparedPoint:
        if isinstance(self.schedule, Exception):
            raise self.schedule
        source = (
            self.schedule
            if isinstance(self.schedule, KernelSource)
            else catalog.build(self.schedule, self.machine)
        )
        subject = finish(source, self.waits, f"<{source.name}>", self.options)
        assembly = Assembly(subject.kernel.text or "", subject.kernel.path)
        args = {**source.args, **(self.options.get("args") or {})}
        options: Options = {**self.options, "grid": source.grid, "args": args}
        prepared = _proved(subject, source.mistakes, self.waits == Waits.COUNTED)
        return dataclasses.replace(prepared, input=assembly, options=options)


@dataclass(frozen=True)
class KernelJob(SweepJob):
    input: Input
    triton: TritonLaunch | None
    open_subject: Callable[..., Subject]  # passed in, since reading a capture lies above this package
    token: str  # the same for the jobs of one sweep that open the same subject

    def prepare(self) -> PreparedPoint:
        try:
            prepared = _opened(_Opening(self.token, self.point.get("waits"), self))
        except WrongGpuError:
            if self.triton and (gpu := self.options.get("gpu") or self.triton.options.get("arch")):
                check_triton_lds(self.triton, load_machine(gpu))
            raise
        subject = prepared.subject
        if (machine := sweep_axes.tuned_machine(subject.machine, self.point)) is not subject.machine:
            subject = dataclasses.replace(subject, machine=machine)
        return dataclasses.replace(prepared, subject=subject, input=self.input, options=self.options)


@dataclass(frozen=True)
class _Opening:
    token: str
    waits: str | None
    job: KernelJob = field(compare=False)


@functools.lru_cache(maxsize=4)
def _opened(opening: _Opening) -> PreparedPoint:
    """No machine value bears on the proof, so a worker reads and proves a kernel once for all of them."""
    job = opening.job
    return with_waits(job.open_subject(job.input, **job.options), opening.waits, job.is_proved)
