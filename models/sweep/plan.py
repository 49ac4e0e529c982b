"""Turns what is swept (a schedule, a function, a Triton function, kernels or a folder of them) into jobs."""

from __future__ import annotations

import inspect
import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from waitsim.base import limits
from waitsim.base.errors import WaitsimError
from waitsim.models import catalog
from waitsim.models.builder import DEFAULT_GPU, ScheduleBuilder
from waitsim.models.parameters import Domain, ParameterValue, domains, plain, values_of
from waitsim.models.schedule import Schedule
from waitsim.models.source import WAITS, KernelSource, Waits
from waitsim.models.sweep import axes as sweep_axes
from waitsim.models.sweep.jobs import KERNEL_WAITS, KernelJob, ScheduleJob, SweepPlan
from waitsim.models.sweep.triton_compiler import is_triton_function
from waitsim.models.sweep.triton_plan import triton_plan
from waitsim.sim.asm.inputs import Assembly, GivenInput, as_input
from waitsim.sim.launch import folders
from waitsim.sim.launch.folders import NamedKernel
from waitsim.sim.launch.options import Options
from waitsim.sim.target.machine import Machine, load_machine
from waitsim.sim.timing.subject import Subject

Target = GivenInput | Sequence[GivenInput] | Callable[..., ScheduleBuilder]
_SCHEDULE_OPTIONS = ("gpu", "memory", "workgroups_per_cu", "workgroup_id", "args", "caches", "clock")


def _family(target: Target) -> type[Schedule] | None:
    return catalog.FAMILIES.get(target.lower()) if isinstance(target, str) else None


def own_parameters(target: Target) -> list[str]:
    if is_triton_function(target):
        return []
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
    if is_triton_function(target):
        return triton_plan(target, given, options, exact)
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
    target: GivenInput | Sequence[GivenInput],
    given: Mapping[str, object],
    options: Options,
    exact: bool,
    open_subject: Callable[..., Subject],
) -> SweepPlan:
    variants = folders.with_distinct_names(folders.with_triton_names(_variants(target, options)))
    folders.check_argument_names(variants, options.get("args"))
    axes = sweep_axes.read_axes(given, {"waits": KERNEL_WAITS}, "a compiled kernel")
    run, points = secrets.token_hex(8), list(sweep_axes.points(axes, len(variants)))
    jobs = []
    for variant in variants:
        for point in points:
            effective = sweep_axes.launch_options(point, variant.options(options))
            shown = {"variant": variant.name, **_plain_point(point)}
            token = f"{run} {variant.name} {effective}"
            jobs.append(
                KernelJob(
                    point,
                    shown,
                    effective,
                    exact,
                    limits.current(),
                    variant.input,
                    variant.triton,
                    open_subject,
                    token,
                )
            )
    names = [variant.name for variant in variants]
    return SweepPlan(
        f"{len(names)} variants" if len(names) > 1 else names[0],
        jobs,
        ({"variant": names} if len(names) > 1 else {}) | _plain_axes(axes),
        inputs=[Path(variant.input) for variant in variants if not isinstance(variant.input, Assembly)],
        has_own_grids=options.get("grid") is None or all("grid" in variant.launch for variant in variants),
        notes=[note for variant in variants if (note := folders.unpicked_dispatches(variant, options))],
    )


def _variants(target: GivenInput | Sequence[GivenInput], options: Options) -> list[NamedKernel]:
    input = as_input(target)
    if isinstance(input, Assembly):
        return [folders.named(input)]
    if isinstance(input, str | os.PathLike):
        if not os.path.exists(input):
            raise WaitsimError(f"'{input}' is no schedule, file or folder; {catalog.hint(str(input))}")
        found = folders.files_in(Path(input)) if os.path.isdir(input) else []
        if not found and os.path.isdir(input) and not folders.holds_capture(Path(input)):
            cause = f"this folder has no capture and no file that ends in {', '.join(folders.SUFFIXES)}"
            raise WaitsimError(cause, input)
        found = found or [folders.named(input)]
        picks_from_cache = options.get("kernel") is not None and all(file.triton for file in found)
        return folders.each_kernel(folders.with_triton_names(found), options) if picks_from_cache else found
    if not isinstance(input, Sequence) or not input:
        raise WaitsimError(
            "sweep takes a schedule's name, a function, a kernel, a folder or a list of kernels"
        )
    return [variant for member in input for variant in _variants(member, options)]
