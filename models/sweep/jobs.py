"""One point of a sweep: what is sent to a worker, what the worker does, and the row that comes back."""

from __future__ import annotations

import dataclasses
import functools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from waitsim.base import limits
from waitsim.base.errors import WaitsimError
from waitsim.models import catalog
from waitsim.models.emit import finish, judge
from waitsim.models.parameters import ParameterValue
from waitsim.models.schedule import Schedule
from waitsim.models.source import DoesNotFit, KernelSource, Waits
from waitsim.models.sweep import axes as sweep_axes
from waitsim.sim.asm.inputs import Input
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.options import Options
from waitsim.sim.target.machine import Machine
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.summary import simulation_of, work_of
from waitsim.sim.transform import wait_modes


class PointStatus(StrEnum):
    SIMULATED = "simulated"
    TOO_LARGE = "too_large"  # for the CU
    REFUSED = "refused"  # the point makes no sense, or its input cannot be read
    FAILED = "failed"  # a fault of ours, or of the worker


@dataclass(frozen=True)
class SweepRow:
    parameters: Mapping[str, ParameterValue]
    status: PointStatus
    reason: str | None = None  # why it was not simulated, or is not safe
    rank: int | None = None  # among the points with the same problem
    gpu: str | None = None
    cycles: float | None = None
    cycles_per_workgroup: float | None = None
    launch_cycles: float | None = None
    cycles_per_gflop: float | None = None  # the CU's, for 10^9 operations of matrix instructions
    matrix_flops: int | None = None  # of the launch, or without a grid of one workgroup
    lds_bytes: int | None = None
    vgprs: int | None = None
    workgroups_per_cu: int | None = None
    verdict: str | None = None
    stalls: Mapping[str, float] = field(default_factory=dict)

    @property
    def fits(self) -> bool:
        return self.status is PointStatus.SIMULATED

    def to_json(self) -> dict[str, Any]:
        own = {field.name: getattr(self, field.name) for field in dataclasses.fields(self)[2:]}
        cells = {"rank": self.rank, **self.parameters}
        cells |= {name: value for name, value in own.items() if name not in cells}
        return cells | {"fits": self.fits, "status": str(self.status), "stalls": dict(self.stalls)}


@dataclass(frozen=True)
class SweepJob(ABC):
    point: Mapping[str, Any]
    parameters: Mapping[str, ParameterValue]  # as the row shows them
    options: Options
    exact: bool
    limits: limits.Limits

    @abstractmethod
    def prepare(self) -> tuple[Subject, Kernel, tuple[str, str | None]]:
        """The subject, the variant of its kernel to simulate, and that one's verdict with its reason."""

    def row(self) -> SweepRow:
        subject, kernel, (verdict, reason) = self.prepare()
        if (wanted := subject.workgroups_per_cu) and subject.kernel.has_descriptor:
            most = subject.occupancy
            if wanted > most.workgroups_per_cu:
                cause = f"a CU holds {most.workgroups_per_cu} workgroups, not {wanted}: too few {most.limit}"
                raise DoesNotFit(cause, lds_bytes=subject.lds_bytes)
        run = subject.run(kernel, self.exact, sweep_axes.tuned_profile(subject.profile, self.point))
        flops = work_of(simulation_of(subject, run), whole_launch=False).matrix_flops
        return SweepRow(
            self.parameters,
            PointStatus.SIMULATED,
            reason,
            gpu=subject.machine.name,
            cycles=round(run.cycles, 1),
            cycles_per_workgroup=round(run.cycles_per_workgroup, 1),
            launch_cycles=None if run.launch_cycles is None else round(run.launch_cycles, 1),
            cycles_per_gflop=round(run.cycles_per_workgroup * 1e9 / flops, 1) if flops else None,
            matrix_flops=flops * math.prod(subject.launch.grid or ()),
            lds_bytes=subject.lds_bytes,
            vgprs=subject.kernel.vgprs,
            workgroups_per_cu=run.workgroups_per_cu,
            verdict=verdict,
            stalls={str(cause): round(cycles, 1) for cause, cycles in run.stalls.items()},
        )


def evaluate(job: SweepJob) -> SweepRow:
    """Runs in a worker. Whatever goes wrong with one point becomes its row's reason."""
    try:
        with limits.limits(**dataclasses.asdict(job.limits)):
            return job.row()
    except DoesNotFit as error:
        return SweepRow(job.parameters, PointStatus.TOO_LARGE, str(error), lds_bytes=error.lds_bytes)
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

    def prepare(self) -> tuple[Subject, Kernel, tuple[str, str | None]]:
        if isinstance(self.schedule, Exception):
            raise self.schedule
        source = (
            self.schedule
            if isinstance(self.schedule, KernelSource)
            else catalog.build(self.schedule, self.machine)
        )
        subject = finish(source, self.waits, f"<{source.name}>", self.options)
        return subject, subject.kernel, judge(subject, source.mistakes)


@dataclass(frozen=True)
class KernelJob(SweepJob):
    input: Input
    open_subject: Callable[..., Subject]  # passed in, since reading a capture lies above this package
    token: str  # the same for the jobs of one sweep that open the same subject

    def prepare(self) -> tuple[Subject, Kernel, tuple[str, str | None]]:
        subject, kernel, verdict = _opened(_Opening(self.token, self.point.get("waits"), self))
        machine = sweep_axes.tuned_machine(subject.machine, self.point)
        if machine is not subject.machine:
            subject = dataclasses.replace(subject, machine=machine)
        return subject, kernel, verdict


@dataclass(frozen=True)
class _Opening:
    token: str
    waits: str | None
    job: KernelJob = field(compare=False)


@functools.lru_cache(maxsize=4)
def _opened(opening: _Opening) -> tuple[Subject, Kernel, tuple[str, str | None]]:
    """No machine value bears on the proof, so a worker reads and proves a kernel once for all of them."""
    subject = opening.job.open_subject(opening.job.input, **opening.job.options)
    kernel = subject.kernel
    if opening.waits == "conservative":
        kernel = wait_modes.conservative(kernel)
    elif opening.waits == "counted":
        kernel = wait_modes.counted(subject)
    return subject, kernel, judge(dataclasses.replace(subject, kernel=kernel))
