"""Turns what is swept (a schedule, a function, a kernel or a folder of variants) into jobs."""

from __future__ import annotations

import inspect
import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from waitsim.base import limits
from waitsim.base.errors import WaitsimError
from waitsim.models import catalog
from waitsim.models.builder import DEFAULT_GPU, ScheduleBuilder
from waitsim.models.parameters import Choice, Domain, ParameterValue, domains, plain, values_of
from waitsim.models.schedule import Schedule
from waitsim.models.source import WAITS, KernelSource, Waits
from waitsim.models.sweep import axes as sweep_axes
from waitsim.models.sweep.jobs import KernelJob, ScheduleJob, SweepJob
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.launch.options import Options, StatedLaunch
from waitsim.sim.launch.table import read_launches, with_launch
from waitsim.sim.target.machine import Machine, load_machine
from waitsim.sim.timing.subject import Subject

Target = Input | Sequence[Input] | Callable[..., ScheduleBuilder]
_SUFFIXES = (".s", ".amdgcn", ".rocmasm", ".asm", ".isa", ".hsaco", ".co", ".objdump")  # best first
_SCHEDULE_OPTIONS = ("gpu", "memory", "workgroups_per_cu", "workgroup_id", "args")


class KernelWaits(StrEnum):
    CONSERVATIVE = "conservative"
    WRITTEN = "written"
    COUNTED = "counted"


@dataclass(frozen=True)
class SweepPlan:
    title: str
    jobs: Sequence[SweepJob]
    axes: Mapping[str, Sequence[ParameterValue]]
    family: type[Schedule] | None = None
    inputs: Sequence[Path] = ()


def _family(target: Target) -> type[Schedule] | None:
    return catalog.FAMILIES.get(target.lower()) if isinstance(target, str) else None


def own_parameters(target: Target) -> list[str]:
    if callable(target):
        return list(inspect.signature(target).parameters)[1:]
    return list(domains(family)) if (family := _family(target)) else []


def plan(
    target: Target,
    given: Mapping[str, object],
    options: Options,
    exact: bool,
    open_subject: Callable[..., Subject],
) -> SweepPlan:
    for name in sweep_axes.LAUNCH_AXES:
        if name in given and options.get(name) is not None:
            raise WaitsimError(f"give --{name.replace('_', '-')} or {name}=, not both")
    if callable(target):
        return _function_plan(target, given, options, exact)
    if family := _family(target):
        return _family_plan(family, given, options, exact)
    return _kernel_plan(target, given, options, exact, open_subject)


def _plain_axes(axes: Mapping[str, list[Any]]) -> dict[str, list[ParameterValue]]:
    return {name: [plain(value) for value in values] for name, values in axes.items()}


def _plain_point(point: Mapping[str, Any]) -> dict[str, ParameterValue]:
    return {name: plain(value) for name, value in point.items()}


def _schedule_launch(point: Mapping[str, Any], options: Options) -> tuple[Options, Machine]:
    for name, value in options.items():
        if value is not None and name not in _SCHEDULE_OPTIONS:
            raise WaitsimError(
                f"a schedule settles its own launch, so --{name.replace('_', '-')} does not apply"
            )
    effective = sweep_axes.launch_options(point, options)
    return effective, sweep_axes.tuned_machine(load_machine(effective.get("gpu") or DEFAULT_GPU), point)


def _family_plan(
    family: type[Schedule], given: Mapping[str, object], options: Options, exact: bool
) -> SweepPlan:
    own = domains(family)
    axes = sweep_axes.read_axes(given, own, family.NAME)
    jobs = []
    for point in sweep_axes.points(axes):
        effective, machine = _schedule_launch(point, options)
        schedule = family.create({name: value for name, value in point.items() if name in own}, machine)
        shown = _plain_point(point) | values_of(schedule)
        jobs.append(
            ScheduleJob(point, shown, effective, exact, limits.current(), schedule, schedule.waits, machine)
        )
    return SweepPlan(family.NAME, jobs, _plain_axes(axes), family)


def _function_plan(
    function: Callable[..., ScheduleBuilder], given: Mapping[str, object], options: Options, exact: bool
) -> SweepPlan:
    title = getattr(function, "__name__", "the function")
    names = own_parameters(function)
    if not inspect.signature(function).parameters:
        raise WaitsimError(f"{title} must take the GPU as its first argument, and pass it to ScheduleBuilder")
    own: dict[str, Domain | None] = {**dict.fromkeys(names), "waits": WAITS}
    axes = sweep_axes.read_axes(given, own, title)
    jobs = []
    for point in sweep_axes.points(axes):
        effective, machine = _schedule_launch(point, options)
        built: KernelSource | Exception
        try:
            built = function(machine, **{name: point[name] for name in names if name in point}).source()
        except Exception as error:
            built = error
        waits = point.get("waits", Waits.COUNTED)
        jobs.append(
            ScheduleJob(point, _plain_point(point), effective, exact, limits.current(), built, waits, machine)
        )
    return SweepPlan(title, jobs, _plain_axes(axes))


def _kernel_plan(
    target: Input | Sequence[Input],
    given: Mapping[str, object],
    options: Options,
    exact: bool,
    open_subject: Callable[..., Subject],
) -> SweepPlan:
    variants = _variants(target)
    axes = sweep_axes.read_axes(given, {"waits": Choice(KernelWaits)}, "a compiled kernel")
    several, run = len(variants) > 1, secrets.token_hex(8)
    points = list(sweep_axes.points(axes, len(variants)))
    jobs = []
    for name, (input, launch) in variants.items():
        for point in points:
            effective = sweep_axes.launch_options(point, with_launch(options, launch))
            shown = {"variant": name, **_plain_point(point)}
            jobs.append(
                KernelJob(
                    point,
                    shown,
                    effective,
                    exact,
                    limits.current(),
                    input,
                    open_subject,
                    f"{run} {name} {effective}",
                )
            )
    title = f"{len(variants)} variants" if several else next(iter(variants))
    inputs = [Path(input) for input, _ in variants.values() if not isinstance(input, Assembly)]
    return SweepPlan(
        title, jobs, ({"variant": list(variants)} if several else {}) | _plain_axes(axes), None, inputs
    )


def _variants(target: Input | Sequence[Input]) -> dict[str, tuple[Input, StatedLaunch]]:
    """By name, each kernel with the launch options that are its own."""
    if isinstance(target, Assembly):
        return {target.name: (target, {})}
    if isinstance(target, str | os.PathLike):
        path = Path(target)
        if not path.exists():
            raise WaitsimError(f"'{target}' is no schedule, file or folder; {catalog.hint(str(target))}")
        return (_folder(path) if path.is_dir() else None) or {str(target): (path, {})}
    if not isinstance(target, Sequence) or not target:
        raise WaitsimError(
            "sweep takes a schedule's name, a function, a kernel, a folder or a list of kernels"
        )
    found: dict[str, tuple[Input, StatedLaunch]] = {}
    for number, member in enumerate(target, 1):
        for name, variant in _variants(member).items():
            found[f"{name} ({number})" if name in found else name] = variant
    return found


def _folder(folder: Path) -> dict[str, tuple[Input, StatedLaunch]]:
    """The kernels at any depth, as in a Triton cache. Empty for a capture."""
    files: dict[Path, Path] = {}
    paths = sorted(folder.rglob("*"))
    if any(path.name == "code.json" or path.name.startswith("stats_") for path in paths):
        return {}
    for suffix in _SUFFIXES:
        for path in paths:
            if path.suffix.lower() == suffix and not path.name.startswith(".") and path.is_file():
                files.setdefault(path.with_suffix(""), path)
    if not files:
        raise WaitsimError(
            f"this folder has no capture and no file that ends in {', '.join(_SUFFIXES)}", folder
        )
    named = {path.relative_to(folder).as_posix(): path for path in sorted(files.values())}
    launches = read_launches(folder, list(named))
    return {name: (path, launches.get(name, {})) for name, path in named.items()}
