"""Turns a Triton function and its configurations into a sweep's jobs."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from waitsim.base import limits
from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.shapes import Dim3, parse_shape
from waitsim.models.builder import DEFAULT_GPU
from waitsim.models.parameters import ParameterValue, find_name, plain
from waitsim.models.source import DoesNotFit
from waitsim.models.sweep import axes as sweep_axes
from waitsim.models.sweep.jobs import (
    KERNEL_WAITS,
    PreparedPoint,
    SweepJob,
    SweepPlan,
    check_triton_lds,
    with_waits,
)
from waitsim.models.sweep.triton_arguments import with_block_shapes
from waitsim.models.sweep.triton_compiler import (
    DoesNotCompile,
    TritonSource,
    compiled,
    layers_of,
    option_defaults,
    specialised,
)
from waitsim.sim.launch.opening import open_kernel
from waitsim.sim.launch.options import Options
from waitsim.sim.target.machine import Machine, load_machine
from waitsim.sim.timing.subject import Subject

_SETTLED_BY_TRITON = ("kernel", "workgroup", "lds_bytes")
_ALWAYS_SHOWN = ("num_warps", "num_stages")
_MOST_WARPS = 16


@dataclass(frozen=True)
class TritonJob(SweepJob):
    source: TritonSource | WaitsimError
    machine: Machine

    def prepare(self) -> PreparedPoint:
        if isinstance(self.source, WaitsimError):
            raise self.source
        if (warps := self.source.options["num_warps"]) > _MOST_WARPS:
            raise DoesNotFit(f"num_warps is {warps}, and a workgroup has at most {_MOST_WARPS} waves")
        assembly, machine = compiled(self.source), self.machine
        check_triton_lds(assembly.launch, machine)
        passed = {parameter.name for parameter in assembly.launch.parameters}
        args = {name: value for name, value in (self.options.get("args") or {}).items() if name in passed}
        options: Options = {**self.options, "args": args}
        subject = Subject.of(open_kernel(assembly, {**options, "gpu": machine}))
        prepared = with_waits(subject, self.point.get("waits"), self.is_proved)
        return dataclasses.replace(prepared, input=assembly, options=options)


def triton_plan(function: Any, given: Mapping[str, Any], options: Options, exact: bool) -> SweepPlan:
    """`given` holds `configs` and the axes. In `options`, `args` and `grid` are as Triton takes them."""
    *decorators, jit = layers_of(function)
    given, args, grid = dict(given), options.get("args") or {}, options.get("grid")
    for name in _SETTLED_BY_TRITON:
        if options.get(name) is not None:
            raise WaitsimError(f"Triton settles a kernel's {name}, so that option does not apply")
    configs = _configs(given.pop("configs", None), decorators)
    launch_names = [*jit.arg_names, *option_defaults("gfx942")]
    own = {name: _values(name, given.pop(name)) for name in list(given) if _is_own(name, launch_names)}
    for name in given:
        if find_name(name, ["waits", *sweep_axes.COMMON_AXES]) is None:
            known = [
                "configs",
                "args",
                "grid",
                "waits",
                *jit.arg_names,
                *_ALWAYS_SHOWN,
                *sweep_axes.COMMON_AXES,
            ]
            raise WaitsimError(f"a sweep of {jit.__name__} takes no '{name}'; {suggest(name, known)}")
    axes = sweep_axes.read_axes(given, {"waits": KERNEL_WAITS}, jit.__name__)
    combined = [
        (_settings(config) | point, getattr(config, "pre_hook", None))
        for config in configs
        for point in sweep_axes.points(own, len(configs))
    ]
    if own:  # configs that differ only in what a keyword sets become one
        combined = list({repr(sorted(pair[0].items())): pair for pair in combined}.values())
    settings, hooks = [setting for setting, _ in combined], [hook for _, hook in combined]
    _check_names(jit, decorators, args, settings, launch_names)

    keys = dict.fromkeys([key for setting in settings for key in setting if key not in _ALWAYS_SHOWN])
    sources = functools.cache(
        lambda number, arch: _source(function, args, settings[number], hooks[number], grid, arch)
    )
    defaults = {
        **option_defaults("gfx942"),
        **{p.name: p.default for p in jit.params if p.has_default},
        **args,
    }
    jobs: list[TritonJob] = []
    for point in sweep_axes.points(axes, len(settings)):
        effective = sweep_axes.launch_options(point, options)
        effective["gpu"] = effective.get("gpu") or DEFAULT_GPU
        machine = sweep_axes.tuned_machine(load_machine(effective["gpu"] or DEFAULT_GPU), point)
        for number, setting in enumerate(settings):
            source, launch = sources(number, machine.arch)
            shown = {key: _shown(setting.get(key, defaults.get(key))) for key in (*keys, *_ALWAYS_SHOWN)}
            shown |= {name: plain(value) for name, value in point.items()}
            stated = cast(Options, {**effective, "args": None, "grid": None, **launch})
            jobs.append(TritonJob(point, shown, stated, exact, limits.current(), source, machine))
    of_jobs = (settings if own else configs) * (len(jobs) // len(settings))
    tuning_keys = {key for layer in decorators for key in getattr(layer, "keys", ())}
    sizes = [p.name for p in jit.params if p.name in own and (p.name in tuning_keys or not p.is_constexpr)]
    return SweepPlan(jit.__name__, jobs, _shown_axes(jobs), configs=of_jobs, has_own_grids=True, sizes=sizes)


def _shown(value: Any) -> ParameterValue:
    if type(value).__name__ == "constexpr":
        value = value.value
    return str(value.__name__) if hasattr(value, "arg_names") else plain(value)


def _is_own(name: str, launch_names: Sequence[str]) -> bool:
    return name in launch_names and name not in (*sweep_axes.LAUNCH_AXES, "waits")


def _values(name: str, given: Any) -> list[Any]:
    values = list(given) if isinstance(given, list | tuple | range) else [given]
    if not values:
        raise WaitsimError(f"'{name}' has no values")
    return values


def _configs(given: Any, decorators: Sequence[Any]) -> list[Any]:
    if given is None:
        return next((list(layer.configs) for layer in decorators if hasattr(layer, "configs")), [{}])
    configs = list(given) if isinstance(given, Iterable) and not isinstance(given, Mapping | str) else [given]
    if not configs or not all(hasattr(one, "all_kwargs") or isinstance(one, Mapping) for one in configs):
        raise WaitsimError("configs is a list of triton.Config, with at least one")
    return configs


def _settings(config: Any) -> dict[str, Any]:
    settings = dict(config if isinstance(config, Mapping) else config.all_kwargs())
    return {key: value for key, value in settings.items() if (key, value) != ("num_ctas", 1)}


def _check_names(
    jit: Any,
    decorators: Sequence[Any],
    args: Any,
    settings: Sequence[Mapping[str, Any]],
    known: Sequence[str],
) -> None:
    """A mistake that every configuration shares is one error, not a table of them."""
    if not isinstance(args, Mapping):
        raise WaitsimError("args maps names to values, as in {'a_ptr': '*fp16', 'K': 4096}")
    configured = {key for setting in settings for key in setting}
    for name in (*args, *(key for key in configured if all(key in setting for setting in settings))):
        if name not in known:
            raise WaitsimError(
                f"{jit.__name__} has no argument '{name}'; {suggest(str(name), jit.arg_names)}"
            )
    if clashing := sorted(configured & args.keys()):
        raise WaitsimError(f"{', '.join(clashing)} is set both in args and by the configurations")
    supplied = {*args, *configured, *(name for layer in decorators for name in getattr(layer, "values", ()))}
    if missing := [p.name for p in jit.params if p.name not in supplied and not p.has_default]:
        cause = f"{jit.__name__} also takes {', '.join(missing)}"
        raise WaitsimError(f"{cause}; give each in args, as a number, a tensor or a type such as '*fp16'")


def _source(
    function: Any, args: Mapping[str, Any], setting: Mapping[str, Any], hook: Any, grid: Any, arch: str
) -> tuple[TritonSource | WaitsimError, Options]:
    """With the arguments and the grid of its launch."""
    try:
        special = specialised(
            function, with_block_shapes(args, setting, hook) if hook else args, setting, arch
        )
        return special.source, {"args": special.numbers, "grid": _grid(grid, special.meta)}
    except DoesNotCompile as error:
        return error, {}
    except WaitsimError as error:
        return WaitsimError(error.cause), {}
    except Exception as error:  # from Triton's binder
        return WaitsimError(f"its arguments cannot be bound: {type(error).__name__}: {error}"), {}


def _grid(grid: Any, meta: Mapping[str, Any]) -> Dim3 | None:
    try:
        shape = grid(dict(meta)) if callable(grid) else grid
    except Exception as error:
        raise WaitsimError(f"the grid function raised {type(error).__name__}: {error}") from None
    return None if shape is None else parse_shape(shape, "the grid")


def _shown_axes(jobs: Sequence[SweepJob]) -> dict[str, list[ParameterValue]]:
    return {name: list(dict.fromkeys(job.parameters[name] for job in jobs)) for name in jobs[0].parameters}
